//! What a list is asked to do.

use crate::notation::ReadError;
use crate::notation::prose::Counted;
use crate::puzzle::{DiskCount, IllegalMove, Move, Peg, Position};
use crate::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    start: Position,
    /// With none, the disks may be gathered on any peg that does not have them all at the start.
    end: Option<Position>,
}

impl Task {
    /// The tower on A goes to `goal`, or else to either other peg.
    pub fn classic(disks: DiskCount, goal: Option<Peg>) -> Task {
        let tower = |peg| Position::tower(disks, peg);
        Task { start: tower(Peg::A), end: goal.map(tower) }
    }

    /// The disks may be gathered on any other peg.
    pub fn open(start: Position) -> Task {
        Task { start, end: None }
    }

    /// With no end, the disks may be gathered on any other peg.
    pub fn new(start: Position, end: Option<Position>) -> Result<Task, ReadError> {
        match end {
            Some(end) if end.disks() != start.disks() => {
                Err(ReadError("the start and the goal have different numbers of disks".into()))
            }
            Some(end) if end == start => Err(ReadError(format!(
                "the disks start at {}, so the goal must be somewhere else",
                place_name(&start)
            ))),
            _ => Ok(Task { start, end }),
        }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn end(&self) -> Option<Position> {
        self.end
    }

    /// Every position in which a list may end. There is at least one.
    pub fn ends(&self) -> Vec<Position> {
        match self.end {
            Some(end) => vec![end],
            None => {
                let towers = Peg::ALL.map(|peg| Position::tower(self.start.disks(), peg));
                towers.into_iter().filter(|&tower| tower != self.start).collect()
            }
        }
    }

    /// Makes a move if it is legal. The checker knows the rules through this alone.
    #[inline]
    pub fn play(&self, position: &mut Position, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        position.play(from, to)
    }

    /// The fewest moves between two positions.
    pub fn distance(&self, from: &Position, to: &Position) -> u64 {
        self.route(from, to).map_or(0, |route| route.distance())
    }

    /// A move of a shortest route, counted from 1, unless the route is shorter than that.
    pub fn best_move(&self, from: &Position, to: &Position, step: u64) -> Option<Move> {
        self.route(from, to)?.move_at(step)
    }

    /// The checker knows what is shortest through this alone.
    fn route(&self, from: &Position, to: &Position) -> Option<Route> {
        Route::between(from, to)
    }
}

/// Reads a start or a goal: a peg's letter for the whole tower there, or a position word.
pub fn parse_place(text: &str, disks: DiskCount) -> Result<Position, ReadError> {
    let count = Counted(disks.get().into(), "disk");
    match text.parse::<Position>() {
        Ok(position) if position.disks() == disks => Ok(position),
        Ok(position) => match position.tower_peg() {
            Some(peg) if position.disks().get() == 1 => Ok(Position::tower(disks, peg)),
            _ => {
                let letters = Counted(position.disks().get().into(), "letter");
                Err(ReadError::quoting(text, &format!("has {letters}, but the puzzle has {count}")))
            }
        },
        Err(_) => Err(ReadError::quoting(
            text,
            "is not a peg or a position; give A, B or C, or one of those for each disk, largest first",
        )),
    }
}

/// What `parse_place` reads: a letter for a tower, and otherwise the position word.
pub fn place_name(position: &Position) -> String {
    position.tower_peg().map_or_else(|| position.to_string(), |peg| peg.to_string())
}
