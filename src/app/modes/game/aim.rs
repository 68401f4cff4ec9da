//! Where a game must end.

use crate::app::puzzle::Puzzle;
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::puzzle::{DiskCount, Position};
use crate::solution::Goal;

/// The puzzle's goal, unless the student or a link has given a target.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aim {
    pub goal: Goal,
    pub target: Option<Position>,
}

impl Aim {
    /// The target, if it means anything with this many disks.
    pub fn own_target(self, disks: DiskCount) -> Option<Position> {
        resized(self.target?, disks)
    }

    pub fn position(self, disks: DiskCount) -> Position {
        self.own_target(disks).unwrap_or(Position::tower(disks, self.goal.peg(disks)))
    }

    /// Choosing another goal gives up the target.
    pub fn following(self, puzzle: Puzzle) -> Aim {
        if puzzle.goal == self.goal { self } else { Aim { goal: puzzle.goal, target: None } }
    }

    pub fn store(self, work: &mut Pairs) {
        work.add("game-goal", &self.goal);
        if let Some(target) = self.target {
            work.add("game-target", &target);
        }
    }

    pub fn restore(work: &mut PairReader) -> Option<Aim> {
        Some(Aim {
            goal: work.get("game-goal", Goal::named)?,
            target: work.get("game-target", str::parse),
        })
    }
}

/// A tower can have any number of disks. Any other position has only its own.
fn resized(position: Position, disks: DiskCount) -> Option<Position> {
    match position.tower_peg() {
        Some(peg) => Some(Position::tower(disks, peg)),
        None => (position.disks() == disks).then_some(position),
    }
}
