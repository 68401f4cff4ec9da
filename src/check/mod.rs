//! Replays a student's move list and gives a verdict on it.
//!
//! The `reader` finds the moves, `runs` splits them where the program was run again, and a
//! `referee` plays each run. `judgement` decides the verdict, and `report` explains it.

mod blame;
mod breaks;
pub mod class;
mod course;
mod example;
mod hints;
mod judgement;
mod lengths;
mod mistakes;
mod numbering;
pub mod program;
mod reader;
mod referee;
mod report;
mod runs;
mod wording;

#[cfg(test)]
mod tests;

use crate::check::reader::{MoveList, When};
use crate::puzzle::{DiskCount, Peg, Rules, Task};
#[cfg(not(target_arch = "wasm32"))]
pub use course::Stray;
pub use example::FAULTY_EXAMPLE;
pub use hints::Hints;
pub use mistakes::Culprit;
pub use reader::{Language, Pattern, PegNames};
pub use report::{Fault, Report, Verdict};
use runs::Runs;

/// Checks one file, which arrives in chunks cut anywhere.
pub struct Checker {
    list: MoveList<Runs>,
    was_run_here: bool,
}

impl Checker {
    /// The tower starts on A. With no goal, it may end on B or on C.
    pub fn new(disks: DiskCount, goal: Option<Peg>) -> Checker {
        Checker::for_task(Task::from_a(Rules::Classic, disks, goal))
    }

    pub fn for_task(task: Task) -> Checker {
        let runs = Runs::new(task);
        let fewest =
            runs.whole.courses.iter().filter_map(|course| course.fewest).max().unwrap_or(0);
        Checker { list: MoveList::new(runs, task, fewest), was_run_here: false }
    }

    /// Reads the list as the user says, instead of guessing.
    pub fn with_hints(mut self, hints: Hints) -> Checker {
        self.list.set_hints(hints);
        self
    }

    /// The text is surely a program's output, so other text around the list does not make it a quotation.
    pub fn of_a_run(self) -> Checker {
        Checker { was_run_here: true, ..self }
    }

    /// Also keeps the legal moves, and counts an illegal list as far as a legal one.
    pub fn recording(mut self) -> Checker {
        self.list.sink().whole.recorded = Some(Vec::new());
        self
    }

    /// Returns false once the rest of the file cannot change the report.
    pub fn feed(&mut self, chunk: &[u8]) -> bool {
        self.list.feed(chunk)
    }

    pub fn finish(self) -> Report {
        let (runs, mut ending) = self.list.finish();
        if self.was_run_here {
            ending.doubts.lines.retain(|doubt| doubt.when != When::OffTopic);
        }
        let (referee, selection) = runs.finish();
        Report::new(referee, selection, ending)
    }
}
