//! Pegs, disks, positions and the rules.

mod any;
mod broken_rule;
mod pieces;
mod position;
mod rules;

pub(crate) use any::{AnyMove, AnyPeg, AnyPosition};
pub(crate) use broken_rule::BrokenRule;
pub(crate) use pieces::low_bits;
pub use pieces::{Disk, DiskCount, Move, Peg};
pub use position::{IllegalMove, Position};
pub(crate) use rules::Rules;
