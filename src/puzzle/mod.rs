//! Pegs, disks, positions and the rules.

mod pieces;
mod position;

pub(crate) use pieces::low_bits;
pub use pieces::{Disk, DiskCount, Move, Peg};
pub use position::{IllegalMove, Position};
