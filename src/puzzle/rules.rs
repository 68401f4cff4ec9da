//! Which pegs there are, and between which of them a disk may move.

use super::{AnyMove, AnyPeg, AnyPosition, BrokenRule, DiskCount};

/// Under every set of rules, one disk moves at a time and never onto a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Between any two of three pegs.
    #[default]
    Classic,
    /// Between A and B, or between B and C.
    Adjacent,
    /// From A to B, from B to C, or from C to A.
    Cyclic,
    /// Between any two of four pegs.
    FourPegs,
}

impl Rules {
    /// The pegs from left to right.
    pub fn pegs(self) -> &'static [AnyPeg] {
        match self {
            Rules::Classic | Rules::Adjacent | Rules::Cyclic => &AnyPeg::ALL[..3],
            Rules::FourPegs => &AnyPeg::ALL,
        }
    }

    pub fn last_peg(self) -> AnyPeg {
        AnyPeg::ALL[self.pegs().len() - 1]
    }

    /// The pegs as a choice, for messages.
    pub fn peg_letters(self) -> &'static str {
        match self {
            Rules::Classic | Rules::Adjacent | Rules::Cyclic => "A, B or C",
            Rules::FourPegs => "A, B, C or D",
        }
    }

    /// Where the goal `judge` takes a tower. The judge knows only the classic puzzle, so under
    /// other rules it is the last peg.
    pub fn judges_peg(self, disks: DiskCount) -> AnyPeg {
        match self {
            Rules::Classic if disks.get() % 2 == 1 => AnyPeg::B,
            _ => self.last_peg(),
        }
    }

    /// The pegs on which a tower may end where an exercise names none.
    pub fn open_goals(self) -> &'static [AnyPeg] {
        match self {
            Rules::Classic => self.pegs(),
            _ => &self.pegs()[self.last_peg().index()..],
        }
    }

    /// Whether that peg is the same for every number of disks.
    pub fn has_one_usual_goal(self) -> bool {
        self != Rules::Classic
    }

    pub fn bars_some_moves(self) -> bool {
        !self.allows(AnyPeg::A, self.last_peg())
    }

    /// The peg of this board that a letter names, in either case.
    pub fn peg_lettered(self, letter: char) -> Option<AnyPeg> {
        self.pegs().iter().copied().find(|peg| peg.letter() == letter.to_ascii_uppercase())
    }

    pub fn title(self) -> &'static str {
        match self {
            Rules::Classic => "Classic",
            Rules::Adjacent => "Adjacent",
            Rules::Cyclic => "Cyclic",
            Rules::FourPegs => "Four pegs",
        }
    }

    /// The base in which counting up names the disk of each move, if there is one.
    pub fn counter_base(self) -> Option<u64> {
        match self {
            Rules::Classic => Some(2),
            Rules::Adjacent => Some(3),
            Rules::Cyclic | Rules::FourPegs => None,
        }
    }

    /// The fewest moves from A to a peg, as a formula in a sentence.
    pub fn closed_form(self, goal: AnyPeg) -> &'static str {
        match (self, goal) {
            (Rules::Classic, _) => "For any n, that comes to 2ⁿ − 1.",
            (Rules::Adjacent, AnyPeg::B) => "For any n, that comes to (3ⁿ − 1) / 2.",
            (Rules::Adjacent, _) => "For any n, that comes to 3ⁿ − 1.",
            (Rules::Cyclic, AnyPeg::B) => "For any n: ((1 + √3)ⁿ⁺¹ − (1 − √3)ⁿ⁺¹) / (2√3) − 1.",
            (Rules::Cyclic, _) => "For any n: ((1 + √3)ⁿ⁺² − (1 − √3)ⁿ⁺²) / (4√3) − 1.",
            (Rules::FourPegs, _) => {
                "With r the largest for which 1 + 2 + … + r ≤ n, the best k is n − r, \
                 and the sum is (n − 1 − r(r − 1)/2) × 2ʳ + 1."
            }
        }
    }

    /// Where a move may go, for a beginner.
    pub fn sentence(self) -> String {
        format!("A disk may move {}.", self.ways())
    }

    pub(super) fn ways(self) -> &'static str {
        match self {
            Rules::Classic => "between any two of the three pegs",
            Rules::Adjacent => "only to a neighbouring peg (A↔B, B↔C)",
            Rules::Cyclic => "only one way round (A→B, B→C, C→A)",
            Rules::FourPegs => "between any two of the four pegs",
        }
    }

    /// Moves the top disk of `from` onto `to`, or names the rule against it and changes nothing.
    #[inline]
    pub fn play(
        self,
        position: &mut AnyPosition,
        from: AnyPeg,
        to: AnyPeg,
    ) -> Result<AnyMove, BrokenRule> {
        if from == to {
            return Err(BrokenRule::SamePeg(from));
        }
        let disk = position.top(from).ok_or(BrokenRule::EmptyPeg(from))?;
        if !self.allows(from, to) {
            return Err(BrokenRule::NotAllowed { rules: self, from, to });
        }
        if let Some(onto) = position.top(to).filter(|&onto| onto < disk) {
            return Err(BrokenRule::OntoSmaller { disk, onto });
        }
        position.carry(disk, from, to);
        Ok(AnyMove { disk, from, to })
    }

    #[inline]
    pub fn allows(self, from: AnyPeg, to: AnyPeg) -> bool {
        if from.max(to) > self.last_peg() {
            return false;
        }
        match self {
            Rules::Classic | Rules::FourPegs => from != to,
            Rules::Adjacent => from.index().abs_diff(to.index()) == 1,
            Rules::Cyclic => to.index() == (from.index() + 1) % 3,
        }
    }

    /// The most disks for which every step of the shortest solution fits a `u64`.
    pub const fn disk_limit(self) -> DiskCount {
        match self {
            Rules::Classic | Rules::FourPegs => const { DiskCount::new(64).unwrap() },
            Rules::Adjacent => const { DiskCount::new(40).unwrap() },
            Rules::Cyclic => const { DiskCount::new(44).unwrap() },
        }
    }
}
