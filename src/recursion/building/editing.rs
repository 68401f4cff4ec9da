//! The choices that a sketch offers, and the changes that can be made to it.

use super::sketch::{Row, Sketch, SketchLine};
use crate::recursion::source::{Order, size_text};
use crate::recursion::{MOST_LINES, Role, Size};

/// One of the things to choose in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Test,
    Action,
    Size,
    /// An end of a move, or what a call passes as this parameter.
    Peg(Role),
}

impl Field {
    pub(super) fn index(self) -> usize {
        match self {
            Field::Test => 0,
            Field::Action => 1,
            Field::Size => 2,
            Field::Peg(role) => 3 + role.index(),
        }
    }

    pub fn options(self) -> Vec<Choice> {
        use Size::{OneFewer, OneMore, Same, TwoFewer};
        match self {
            Field::Test => vec![Choice::StopAt(1), Choice::StopAt(0), Choice::NoBaseCase],
            Field::Action => vec![Choice::Move, Choice::Nothing],
            Field::Size => [OneMore, Same, OneFewer, TwoFewer].map(Choice::Size).into(),
            Field::Peg(_) => Role::THREE.map(Choice::Peg).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The base case is for this many disks.
    StopAt(i16),
    NoBaseCase,
    /// What the base case does before it returns.
    Move,
    Nothing,
    Size(Size),
    Peg(Role),
}

impl Choice {
    /// How it reads in a menu.
    pub fn label(self) -> &'static str {
        match self {
            Choice::StopAt(0) => "n == 0",
            Choice::StopAt(_) => "n == 1",
            Choice::NoBaseCase => "no base case",
            Choice::Move => "move disk n",
            Choice::Nothing => "do nothing",
            Choice::Size(size) => size_text(size),
            Choice::Peg(role) => role.word(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub row: Row,
    pub field: Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Fills a slot in, or blanks it.
    Choose(Slot, Option<Choice>),
    Insert {
        at: usize,
        line: SketchLine,
    },
    Remove(usize),
    /// Takes a line out and puts it back so that it has the index `to`.
    Reorder {
        from: usize,
        to: usize,
    },
    Replace(Row, SketchLine),
}

impl Sketch {
    pub fn is_full(&self) -> bool {
        self.lines.len() >= MOST_LINES
    }

    /// Returns false, and changes nothing, if the edit does not fit this sketch.
    pub fn apply(&mut self, edit: Edit) -> bool {
        let count = self.lines.len();
        match edit {
            Edit::Choose(slot, choice) if self.offers(slot, choice) => {
                let line = self.line_at(slot.row).map(|line| line.with(slot.field, choice));
                return line.is_some_and(|line| self.apply(Edit::Replace(slot.row, line)));
            }
            Edit::Insert { at, line } if at <= count && !self.is_full() => {
                self.lines.insert(at, line);
            }
            Edit::Remove(at) if at < count => _ = self.lines.remove(at),
            Edit::Reorder { from, to } if from < count && to < count => {
                let line = self.lines.remove(from);
                self.lines.insert(to, line);
            }
            Edit::Replace(Row::Line(at), line) if at < count => self.lines[at] = line,
            Edit::Replace(Row::Base, base) => self.base = base,
            _ => return false,
        }
        true
    }

    fn offers(&self, slot: Slot, choice: Option<Choice>) -> bool {
        self.slots(slot.row, Order::default()).contains(&slot)
            && choice.is_none_or(|choice| slot.field.options().contains(&choice))
    }
}
