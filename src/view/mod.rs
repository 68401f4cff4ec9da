//! One file a picture: state in, a scene or markup out, and what lies under a point.

pub mod binary;
pub mod board;
pub mod board_layout;
pub mod count;
pub mod explain;
pub mod figures;
pub mod graph;
pub mod halt;
pub mod markup;
pub mod moves;
pub mod narration;
pub mod stack;
pub mod tree;

#[cfg(test)]
mod tests;

use crate::notation::source::Order;
use crate::puzzle::Disk;
use crate::solution::{Shortest, Track};

/// A step of the solution, with what the user is attending to. Every view is a function of it.
#[derive(Clone)]
pub struct Moment {
    pub solution: Shortest,
    pub step: u64,
    /// The disk, bit and call that are lit up together.
    pub lit: Option<Disk>,
    pub order: Order,
    /// How many of the smallest disks move too fast to follow.
    pub blurred: u8,
}

impl Moment {
    /// The disk that has just moved, unless the moves are too fast to follow.
    pub fn moved(&self) -> Option<Disk> {
        if self.blurred > 0 { None } else { Some(self.solution.move_to(self.step)?.disk) }
    }
}

/// A zoom widened until its window no longer changes too fast to follow.
fn zoom_to_follow(zoom: Disk, blurred: u8) -> Disk {
    match blurred {
        0 => zoom,
        _ => Disk::new((blurred + 4).min(64)).map_or(zoom, |wide| wide.max(zoom)),
    }
}
