//! A student builds the recursive function by choosing, and is told how it fares.

pub mod assessment;
pub mod editing;
pub mod hints;
pub mod sketch;
pub mod starters;
pub mod trust;
mod wording;

#[cfg(test)]
mod tests;

use super::{Pegs, Program, Run};
use crate::puzzle::{DiskCount, Peg, Rules};

/// What the function must do: take a tower from its start to a goal, under some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    rules: Rules,
    pub start: Peg,
    pub goal: Peg,
    /// A right answer, and as short as any.
    model: Program,
}

impl Exercise {
    /// `None` where the solver needs two procedures, which a student cannot build. Only the classic
    /// rules treat all pegs alike, so under others the tower must start on A.
    pub fn new(rules: Rules, start: Peg, goal: Peg) -> Option<Exercise> {
        let is_a_goal = rules.pegs().contains(&goal) && goal != start;
        let model = rules.solver(if start == Peg::A { goal } else { Peg::C });
        let can_be_built =
            model.procedures.len() == 1 && (start == Peg::A || rules == Rules::Classic);
        (is_a_goal && can_be_built).then_some(Exercise { rules, start, goal, model })
    }

    /// The pegs of the outermost call.
    pub fn pegs(&self) -> Pegs {
        Pegs::between(self.start, self.goal)
    }

    pub fn run(&self, program: Program, disks: DiskCount) -> Run {
        Run::new(program, self.rules, disks, self.pegs())
    }
}
