//! One file a picture: state in, a scene or markup out, and what lies under a point.

pub mod binary;
pub mod board;
pub mod board_layout;
pub mod explain;
pub mod figures;
pub mod graph;
pub mod markup;
pub mod moves;
pub mod stack;
pub mod tree;

#[cfg(test)]
mod tests;

use crate::puzzle::Disk;
use crate::solution::Solution;

/// A step of the solution, with what the user is attending to. Every view is a function of it.
#[derive(Clone, Copy)]
pub struct Moment {
    pub solution: Solution,
    pub step: u64,
    /// The disk, bit and call that are lit up together.
    pub lit: Option<Disk>,
    /// The call that the user chose to follow, rather than the innermost.
    pub pinned: Option<Disk>,
    /// How many of the smallest disks move too fast to follow.
    pub blurred: u8,
}

impl Moment {
    pub fn moved(&self) -> Option<Disk> {
        Disk::smallest_in(self.step)
    }

    /// The disk of the innermost call that can be followed. Before move 1 that is the first call.
    pub fn innermost(&self) -> Disk {
        let largest = self.solution.disks().largest();
        let slow_enough = Disk::new(self.blurred + 1).unwrap_or(largest);
        self.moved().unwrap_or(largest).max(slow_enough).min(largest)
    }

    /// The disk of the call whose code and peg roles are shown.
    pub fn followed(&self) -> Disk {
        self.pinned.map_or(self.innermost(), |pinned| pinned.max(self.innermost()))
    }

    /// A zoom widened until its window no longer changes too fast to follow.
    pub fn zoom_to_follow(&self, zoom: Disk) -> Disk {
        let largest = self.solution.disks().largest();
        match self.blurred {
            0 => zoom.min(largest),
            blurred => Disk::new(blurred + 4).unwrap_or(largest).max(zoom).min(largest),
        }
    }
}
