//! The few kinds of answer, and how each is written.

use crate::prose::Grouped;
use crate::puzzle::{Move, Peg, Position};
use crate::recursion::Role;
use crate::recursion::source::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A number, and the singular of what it counts.
    Count(u64, &'static str),
    /// One of the three lines after the base case, counted from 1.
    Line(u64),
    Move(Move),
    Position(Position),
    /// A call's n, and its pegs in the order of [`Role::THREE`].
    Call(u64, [Peg; 3]),
    /// What a line passes as each peg, in the order of [`Role::THREE`].
    Arguments([Role; 3]),
}

impl Answer {
    pub fn written(self, order: Order) -> String {
        match self {
            Answer::Count(count, _) => Grouped(count).to_string(),
            Answer::Line(number) => format!("line {number}"),
            Answer::Move(Move { from, to, .. }) => format!("{from} → {to}"),
            Answer::Position(position) => position.to_string(),
            Answer::Call(disks, pegs) => {
                format!("({disks}, {})", in_order(order, |role| pegs[role.index()].to_string()))
            }
            Answer::Arguments(passed) => in_order(order, |role| passed[role.index()].word().into()),
        }
    }

    /// What an answer of this kind looks like. It gives nothing away.
    pub(super) fn form(self, order: Order) -> String {
        match self {
            Answer::Count(..) => "A number".into(),
            Answer::Line(_) => "A line's number: 1, 2 or 3".into(),
            Answer::Move(_) => "Two peg letters: where from, then where to".into(),
            Answer::Position(position) => {
                format!("{} peg letters: one for each disk, largest disk first", position.disks())
            }
            Answer::Call(..) => {
                let roles = in_order(order, |role| role.word().into());
                format!("A number and three peg letters: disks, {roles}")
            }
            Answer::Arguments(_) => "The names from, to and spare, in the right order".into(),
        }
    }
}

/// A list with an entry for each of a call's pegs.
fn in_order(order: Order, entry: impl Fn(Role) -> String) -> String {
    order.roles(3).iter().map(|&role| entry(role)).collect::<Vec<_>>().join(", ")
}
