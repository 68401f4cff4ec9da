//! "Trust the inner calls": runs only the outermost call, and takes each call that it makes to
//! do its job. This is the step of a proof by induction.

use super::Exercise;
use super::sketch::Row;
use super::wording::{Parameter, refused_move};
use crate::prose::{Counted, sentence};
use crate::puzzle::{Disk, DiskCount, Move, Peg, Position};
use crate::recursion::{
    Action, BaseCase, Block, Breach, Invocation, Pegs, PrintedMove, Program, Role, Size, Statement,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanStep {
    pub row: Row,
    /// The one disk of a move, or the disks of an inner call, which may be none.
    pub carried: Block,
    is_trusted: bool,
    pub after: Position,
}

/// Why a row would go wrong even if every inner call worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Illegal(PrintedMove, Breach),
    /// To trust a call that is no smaller would be to assume what is to be shown.
    NotSmaller,
    NegativeSize,
    RepeatedPeg(Peg),
    /// The call's disks are not a tower on this, its `from` peg.
    NoTowerOn(Peg),
    /// The rules make the call's job a different one from the outermost call's.
    DifferentJob(Block),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanEnding {
    Solved,
    /// Every row can be carried out, but the tower does not end on the goal.
    Unsolved,
    Flawed(Row, Flaw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub start: Position,
    /// The rows that could be carried out.
    pub steps: Vec<PlanStep>,
    pub ending: PlanEnding,
    pub base_holds: bool,
    /// Whether the base case and this plan show the function right for every number of disks.
    pub is_proof: bool,
    base: Option<BaseCase>,
    goal: Peg,
}

/// The fewest disks for which no block is empty. A plan that works with them works with more,
/// since a block of n − 1 disks behaves the same whatever n is.
pub const GENERAL_CASE: DiskCount = DiskCount::new(2).unwrap();

impl Exercise {
    /// The plan says nothing about the function unless `disks` is [`GENERAL_CASE`] or more.
    pub fn trust(&self, program: &Program, disks: DiskCount) -> Plan {
        let base = program.main().base;
        let base_holds = match base {
            Some(BaseCase::NO_DISKS) => true,
            Some(BaseCase::ONE_DISK) => self.rules.allows(self.start, self.goal),
            _ => false,
        };
        // With any other size, some n would lean on a case that the base case does not cover.
        let steps_by_one = program.main().lines.iter().all(|line| match line {
            Statement::Move(_) => true,
            Statement::Call { size, .. } => *size == Size::OneFewer,
        });
        let (_, general_ending) = self.follow(program, GENERAL_CASE);
        let is_proof = base_holds && steps_by_one && general_ending == PlanEnding::Solved;
        let (steps, ending) = self.follow(program, disks);
        let start = self.rules.tower(disks, self.start);
        Plan { start, steps, ending, base_holds, is_proof, base, goal: self.goal }
    }

    fn follow(&self, program: &Program, disks: DiskCount) -> (Vec<PlanStep>, PlanEnding) {
        let outermost = Invocation::outermost(disks, self.pegs());
        let mut position = self.rules.tower(disks, self.start);
        let mut steps = Vec::new();
        loop {
            let (place, action) = program.next_in(&outermost, steps.len());
            let carried = match action {
                Action::Move(attempt) => match attempt.checked(self.rules, &position) {
                    Ok(Move { disk, from, to }) => Ok(Block { disks: disk.bit(), from, to }),
                    Err(breach) => Err(Flaw::Illegal(attempt, breach)),
                },
                Action::Call(inner) => self.trusted(&inner, &outermost, &position),
                Action::Return if position.tower_peg() == Some(self.goal) => {
                    return (steps, PlanEnding::Solved);
                }
                Action::Return => return (steps, PlanEnding::Unsolved),
            };
            let row = Row::of(place).unwrap_or(Row::Base);
            let carried = match carried {
                Ok(carried) => carried,
                Err(flaw) => return (steps, PlanEnding::Flawed(row, flaw)),
            };
            position = position.with(carried.disks, carried.to);
            let is_trusted = matches!(action, Action::Call(_));
            steps.push(PlanStep { row, carried, is_trusted, after: position });
        }
    }

    /// The job of an inner call, if it is a smaller case of the outer call's job.
    fn trusted(
        &self,
        inner: &Invocation,
        outer: &Invocation,
        position: &Position,
    ) -> Result<Block, Flaw> {
        let [from, to, spare] = Role::THREE.map(|role| inner.pegs.of(role));
        let block = Block { disks: inner.disks(), from, to };
        if inner.size >= outer.size {
            Err(Flaw::NotSmaller)
        } else if inner.size < 0 {
            Err(Flaw::NegativeSize)
        } else if from == to || from == spare {
            Err(Flaw::RepeatedPeg(from))
        } else if to == spare {
            Err(Flaw::RepeatedPeg(to))
        } else if position.set(from) & block.disks != block.disks {
            Err(Flaw::NoTowerOn(from))
        } else if !self.allows_the_same_moves(inner.pegs) {
            Err(Flaw::DifferentJob(block))
        } else {
            Ok(block)
        }
    }

    /// Whether the rules join a call's pegs just as they join the outermost call's.
    fn allows_the_same_moves(&self, pegs: Pegs) -> bool {
        let allows = |pegs: Pegs, from, to| self.rules.allows(pegs.of(from), pegs.of(to));
        Role::THREE.into_iter().all(|from| {
            Role::THREE
                .into_iter()
                .all(|to| allows(pegs, from, to) == allows(self.pegs(), from, to))
        })
    }
}

impl PlanStep {
    /// "Line 1 is trusted to carry 2 disks from A to B."
    pub fn sentence(&self) -> String {
        let PlanStep { row, carried: Block { disks, from, to }, .. } = *self;
        let deed = match Disk::largest_in(disks) {
            Some(disk) if !self.is_trusted => format!("moves disk {disk}"),
            _ => format!("is trusted to carry {}", Counted(disks.count_ones().into(), "disk")),
        };
        sentence(&format!("{row} {deed} from {from} to {to}"))
    }
}

impl Plan {
    /// Whether the plan works, and if not, why.
    pub fn plan_sentence(&self) -> String {
        let goal = self.goal;
        sentence(&match self.ending {
            PlanEnding::Solved => format!("the plan works: every disk ends on {goal}"),
            PlanEnding::Unsolved => match self.steps.last() {
                Some(PlanStep { row, .. }) => {
                    format!("the plan falls short: after {row}, not every disk is on {goal}")
                }
                None => "the plan falls short: it moves nothing".to_owned(),
            },
            PlanEnding::Flawed(row, flaw) => format!("the plan fails: {row} {}", flaw.account()),
        })
    }

    pub fn base_sentence(&self) -> String {
        let Some(base) = self.base else {
            return "There is no base case, so the trust has nothing to rest on.".to_owned();
        };
        let (from, to) = (Parameter(Role::From), Parameter(Role::To));
        match (self.base_holds, base.size) {
            (true, 0) => "The base case does its job: with no disks there is nothing to do.".into(),
            (true, _) => {
                format!("The base case does its job: it moves one disk from {from} to {to}.")
            }
            (false, 0) => "The base case fails: with no disks, there is none to move.".into(),
            (false, _) if base == BaseCase::ONE_DISK => {
                format!("The base case fails: these rules allow no move from {from} to {to}.")
            }
            (false, _) => format!("The base case fails: its one disk must go from {from} to {to}."),
        }
    }

    /// The proof by induction; or, if both halves seem to hold, why they are not yet one.
    pub fn conclusion(&self) -> Option<&'static str> {
        if self.is_proof {
            Some(
                "This is the proof by induction. The base case is right, and if the function is \
                 right for n − 1 disks then it is right for n. So it is right for every n.",
            )
        } else if !self.base_holds || self.ending != PlanEnding::Solved {
            None
        } else {
            Some("This is no proof yet: a call with n − 2 disks can jump past the base case.")
        }
    }
}

impl Flaw {
    /// Words that follow "line 2".
    fn account(self) -> String {
        match self {
            Flaw::Illegal(attempt, breach) => refused_move(attempt, breach),
            Flaw::NotSmaller => "cannot be trusted, since only a call with fewer disks can".into(),
            Flaw::NegativeSize => "asks for fewer than no disks".into(),
            Flaw::RepeatedPeg(peg) => {
                format!("passes {peg} twice, but a call needs three different pegs")
            }
            Flaw::NoTowerOn(peg) => {
                format!("asks to carry disks from {peg}, but they are not all there")
            }
            Flaw::DifferentJob(Block { from, to, .. }) => format!(
                "asks to carry disks from {from} to {to}, which under these rules is a different \
                 job from this function's"
            ),
        }
    }
}
