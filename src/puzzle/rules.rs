//! Which pegs there are, and between which of them a disk may move.

use super::{AnyPeg, DiskCount};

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

    pub fn allows(self, from: AnyPeg, to: AnyPeg) -> bool {
        if !self.pegs().contains(&from) || !self.pegs().contains(&to) {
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
