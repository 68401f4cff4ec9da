use super::Solution;
use crate::puzzle::{AnyMove, AnyPosition};
use crate::recursion::Run;

/// A sequence of moves that can be entered at any step: what is played, listed or drawn.
pub(crate) trait Track {
    fn last_step(&self) -> u64;

    /// The position at a step from 0 to the last.
    fn board_at(&self, step: u64) -> AnyPosition;

    /// The move that leads to a step, if there is one.
    fn move_to(&self, step: u64) -> Option<AnyMove>;

    /// The set of disks that go with that move's disk, where a step stands for many moves.
    fn carried_along(&self, _step: u64) -> u64 {
        0
    }

    /// Only the recursive solution has calls and repeating blocks.
    fn as_solution(&self) -> Option<Solution> {
        None
    }
}

impl Track for Run {
    fn last_step(&self) -> u64 {
        self.moves()
    }

    fn board_at(&self, step: u64) -> AnyPosition {
        self.position_at(step)
    }

    fn move_to(&self, step: u64) -> Option<AnyMove> {
        self.move_at(step)
    }
}
