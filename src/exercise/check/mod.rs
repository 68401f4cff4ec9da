//! Replays a student's move list and gives a verdict on it.

mod mistakes;
mod numbering;
mod referee;
mod report;

#[cfg(test)]
mod tests;

use crate::notation::move_list::MoveList;
use crate::puzzle::{DiskCount, Peg};
pub use mistakes::faulty_example;
use referee::Referee;
pub use report::{Fault, Report, Verdict};

/// Checks one file, which arrives in chunks cut anywhere.
pub struct Checker {
    list: MoveList<Referee>,
}

impl Checker {
    /// With no goal, the tower may end on B or on C.
    pub fn new(disks: DiskCount, goal: Option<Peg>) -> Checker {
        Checker { list: MoveList::new(Referee::new(disks, goal)) }
    }

    /// Also keeps the legal moves, and counts an illegal list to its very end.
    pub fn recording(mut self) -> Checker {
        self.list.reader.sink.recorded = Some(Vec::new());
        self
    }

    /// Returns false once the rest of the file cannot change the report.
    pub fn feed(&mut self, chunk: &[u8]) -> bool {
        self.list.feed(chunk)
    }

    pub fn finish(self) -> Report {
        let (replay, ending) = self.list.finish();
        Report::new(replay, ending)
    }
}
