//! The puzzle that every mode shares, and its keys in a link.

use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::number::parse_step;
use crate::notation::pairs::{PairReader, Pairs};
use crate::puzzle::{DiskCount, Peg, Position};
use crate::solution::{Goal, Solution};
use crate::view::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub disks: DiskCount,
    pub goal: Goal,
    /// The place in the solution. It is kept while a mode plays something else.
    pub step: u64,
}

impl Default for Puzzle {
    fn default() -> Puzzle {
        Puzzle { disks: const { DiskCount::new(3).unwrap() }, goal: Goal::default(), step: 0 }
    }
}

impl Puzzle {
    pub fn solution(self) -> Solution {
        Solution::new(self.disks, self.goal)
    }

    pub fn destination(self) -> Peg {
        self.goal.peg(self.disks)
    }

    pub fn position(self) -> Position {
        self.solution().position_at(self.step)
    }

    pub fn board(self) -> Board {
        Board { goal: Some(self.destination().into()), ..Board::still(self.position()) }
    }

    /// Keeps the step where it fits, and otherwise goes back to the start.
    pub fn with_disks(self, disks: DiskCount) -> Puzzle {
        let step = if self.step <= disks.last_step() { self.step } else { 0 };
        Puzzle { disks, step, ..self }
    }

    /// A bad value leaves its default.
    pub fn read(link: &mut PairReader) -> Puzzle {
        let default = Puzzle::default();
        let of_position = link.get("pos", str::parse::<Position>).map(|position| position.disks());
        let given = link.get("n", |text| match text.parse()? {
            disks if of_position.is_none_or(|count| count == disks) => Ok(disks),
            _ => Err(ReadError::quoting(text, "is not the number of letters in pos")),
        });
        let disks = of_position.or(given).unwrap_or(default.disks);
        Puzzle {
            disks,
            step: link.get("m", |text| parse_step(text, disks)).unwrap_or(default.step),
            goal: link.get("goal", Goal::named).unwrap_or(default.goal),
        }
    }

    pub fn write(self, link: &mut Pairs) {
        link.add("n", &self.disks);
        link.add("m", &self.step);
        link.add("goal", &self.goal);
    }
}
