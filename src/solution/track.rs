use super::Solution;
use crate::puzzle::{AnyMove, AnyPosition};

/// A sequence of moves that can be entered at any step: what is played, listed or drawn.
pub(crate) trait Track {
    fn last_step(&self) -> u64;

    /// The position at a step from 0 to the last.
    fn board_at(&self, step: u64) -> AnyPosition;

    /// The move that leads to a step, if there is one.
    fn move_to(&self, step: u64) -> Option<AnyMove>;

    /// Only the recursive solution has calls and repeating blocks.
    fn as_solution(&self) -> Option<Solution> {
        None
    }
}
