//! Why a move is refused, under any set of rules.

use std::fmt;

use super::{AnyPeg, Disk, IllegalMove, Rules};

/// It prints as a clause that names the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    SamePeg(AnyPeg),
    EmptyPeg(AnyPeg),
    OntoSmaller {
        disk: Disk,
        onto: Disk,
    },
    /// These rules do not join the two pegs, or not in this direction.
    NotAllowed {
        rules: Rules,
        from: AnyPeg,
        to: AnyPeg,
    },
}

impl From<IllegalMove> for BrokenRule {
    fn from(illegal: IllegalMove) -> BrokenRule {
        match illegal {
            IllegalMove::SamePeg(peg) => BrokenRule::SamePeg(peg.into()),
            IllegalMove::EmptyPeg(peg) => BrokenRule::EmptyPeg(peg.into()),
            IllegalMove::OntoSmaller { disk, onto } => BrokenRule::OntoSmaller { disk, onto },
        }
    }
}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SamePeg(peg) => write!(f, "the move goes from peg {peg} to itself"),
            Self::EmptyPeg(peg) => write!(f, "peg {peg} is empty"),
            Self::OntoSmaller { disk, onto } => {
                write!(f, "disk {disk} cannot go onto the smaller disk {onto}")
            }
            Self::NotAllowed { rules, from, to } => {
                write!(f, "a disk may move {}, not from {from} to {to}", rules.ways())
            }
        }
    }
}
