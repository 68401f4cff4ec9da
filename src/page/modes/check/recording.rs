//! A student's legal moves, as a track.

use crate::puzzle::{Disk, Move, Peg, Position};
use crate::solution::Track;

/// A position is kept after every so many moves, so that any step is near one.
const STRIDE: usize = 256;

pub struct Recording {
    moves: Vec<(Peg, Peg)>,
    waypoints: Vec<Position>,
}

impl Recording {
    pub fn new(start: Position, moves: Vec<(Peg, Peg)>) -> Recording {
        let mut waypoints = vec![start];
        for stretch in moves.chunks(STRIDE) {
            waypoints.push(after(waypoints[waypoints.len() - 1], stretch));
        }
        Recording { moves, waypoints }
    }
}

fn after(start: Position, moves: &[(Peg, Peg)]) -> Position {
    moves.iter().fold(start, |position, &(from, to)| {
        position.with(position.top(from).map_or(0, Disk::bit), to)
    })
}

impl Track for Recording {
    fn last_step(&self) -> u64 {
        self.moves.len() as u64
    }

    fn position_at(&self, step: u64) -> Position {
        let step = step.min(self.last_step()) as usize;
        after(self.waypoints[step / STRIDE], &self.moves[step - step % STRIDE..step])
    }

    fn move_at(&self, step: u64) -> Option<Move> {
        let &(from, to) = self.moves.get(usize::try_from(step.checked_sub(1)?).ok()?)?;
        Some(Move { disk: self.position_at(step).top(to)?, from, to })
    }
}
