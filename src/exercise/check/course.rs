//! Finds where a list first leaves the shortest way to one end.

use super::referee::Entry;
use super::task::Task;
use crate::puzzle::{Move, Position};

/// The first move, legal or not, that does not bring the end nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stray {
    pub step: u64,
    pub line: u64,
    /// What it should have been. `None` if the list should have stopped before it.
    pub expected: Option<Move>,
}

#[derive(Clone)]
pub struct Course {
    pub end: Position,
    pub fewest: u64,
    pub stray: Option<Stray>,
}

/// Moves that were played together.
pub struct Stretch<'a> {
    /// How many moves came before them.
    pub earlier: u64,
    pub before: Position,
    pub entries: &'a [Entry],
    /// The position after them, unless the last is illegal.
    pub after: Option<Position>,
}

impl Course {
    pub fn new(task: &Task, end: Position) -> Course {
        Course { end, fewest: task.distance(&task.start(), &end), stray: None }
    }

    /// A lost move is never made up for, so one distance clears a whole stretch. Only the stretch
    /// that strays is searched move by move.
    pub fn follow(&mut self, task: &Task, stretch: &Stretch) {
        let is_on_course = |position: &Position, moves: u64| {
            self.fewest.checked_sub(moves) == Some(task.distance(position, &self.end))
        };
        let moves = stretch.earlier + stretch.entries.len() as u64;
        if self.stray.is_some() || stretch.after.is_some_and(|after| is_on_course(&after, moves)) {
            return;
        }
        let mut position = stretch.before;
        for (&(line, listed), step) in stretch.entries.iter().zip(stretch.earlier + 1..) {
            let before = position;
            let is_legal = task.play(&mut position, listed.from, listed.to).is_ok();
            if !is_legal || !is_on_course(&position, step) {
                let expected = task.best_move(&before, &self.end, 1);
                self.stray = Some(Stray { step, line, expected });
                return;
            }
        }
    }

    /// How many moves keep to this course, with a list that never strays ahead of all others.
    pub fn followed(&self) -> u64 {
        self.stray.map_or(u64::MAX, |stray| stray.step - 1)
    }
}
