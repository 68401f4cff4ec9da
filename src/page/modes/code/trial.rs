//! All that follows from the function as it stands. It is worked out once for each edit.

use std::rc::Rc;

use super::work::Version;
use crate::puzzle::{Disk, Move, Position, Task};
use crate::recursion::building::Exercise;
use crate::recursion::building::assessment::Assessment;
use crate::recursion::building::editing::Slot;
use crate::recursion::building::trust::{GENERAL_CASE, Plan};
use crate::recursion::{Program, Run};
use crate::solution::Track;

pub struct Trial {
    pub of: Version,
    pub exercise: Exercise,
    /// With a blank in the function, a run that does nothing.
    pub run: Run,
    /// The first blank, or else the verdicts.
    pub findings: Result<Findings, Slot>,
}

pub struct Findings {
    pub assessment: Assessment,
    pub plan: Rc<Plan>,
}

/// A function has one goal for every number of disks, so where none is chosen it is the last peg.
/// `None` if the task takes more than one function.
pub fn exercise_for(task: Task) -> Option<Exercise> {
    let goal = task.goal.map_or(Some(task.rules.last_peg()), |goal| goal.tower_peg())?;
    Exercise::new(task.rules, task.start.tower_peg()?, goal)
}

impl Trial {
    pub fn new(of: Version) -> Trial {
        let exercise = exercise_for(of.task).expect("Code takes only tasks that it can set");
        let (disks, program) = (of.task.disks(), of.sketch.program());
        let findings = program.as_ref().map_err(|blank| *blank).map(|program| Findings {
            assessment: exercise.assess(program),
            plan: Rc::new(exercise.trust(program, disks)),
        });
        let run =
            exercise.run(program.unwrap_or_else(|_| Program::single(None, Vec::new())), disks);
        Trial { of, exercise, run, findings }
    }

    /// `None` with a blank, and with one disk, where there is no inner call to trust.
    pub fn plan(&self) -> Option<&Rc<Plan>> {
        let findings = self.findings.as_ref().ok().filter(|_| self.run.disks() >= GENERAL_CASE)?;
        Some(&findings.plan)
    }
}

/// The plan is played a line at a time, so a trusted call is one step.
impl Track for Plan {
    fn last_step(&self) -> u64 {
        self.steps.len() as u64
    }

    fn position_at(&self, step: u64) -> Position {
        let done = &self.steps[..step.min(self.last_step()) as usize];
        done.last().map_or(self.start, |last| last.after)
    }

    fn move_at(&self, step: u64) -> Option<Move> {
        let block = self.steps.get(usize::try_from(step.checked_sub(1)?).ok()?)?.carried;
        Some(Move { disk: Disk::largest_in(block.disks)?, from: block.from, to: block.to })
    }

    fn carried_along(&self, step: u64) -> u64 {
        self.position_at(step.saturating_sub(1)).differences(&self.position_at(step))
    }
}
