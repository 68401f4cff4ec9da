//! Code's commands, and the values that they carry.

use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::number::parse_within;
use crate::page::command::{Argument, commands};
use crate::puzzle::Peg;
use crate::recursion::MOST_LINES;
use crate::recursion::building::editing::{Choice, Field, Slot};
use crate::recursion::building::sketch::{LineKind, Row};
use crate::recursion::building::starters::BUGS;

commands! {
    pub enum Command {
        "code.choose" => Choose(Chosen),
        "code.add" => Add(LineKind),
        "code.remove" => Remove(LineIndex),
        "code.raise" => Raise(LineIndex),
        "code.lower" => Lower(LineIndex),
        /// Shows or hides the buttons that add, move and remove lines.
        "code.lines" => ToggleLineTools,
        "code.goal" => Goal(Peg),
        "code.undo" => Undo,
        "code.redo" => Redo,
        "code.start" => Start(Starter),
        /// Gives the next hint; after the last, makes the fix.
        "code.hint" => Hint,
        /// Runs the smallest case that shows the verdict.
        "code.case" => ShowCase,
        "code.python" => OpenInPython,
        "code.pane" => Pane(Pane),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Build,
    Debug,
    Trust,
}

impl Named for Pane {
    const KIND: &'static str = "pane";
    const NAMES: &'static [(&'static str, Self)] =
        &[("build", Pane::Build), ("debug", Pane::Debug), ("trust", Pane::Trust)];
}

/// Those that can be added.
impl Named for LineKind {
    const KIND: &'static str = "kind of line";
    const NAMES: &'static [(&'static str, Self)] =
        &[("call", LineKind::Call), ("move", LineKind::Move)];
}

/// Sent as the line's number, counted from 1.
pub struct LineIndex(pub usize);

impl Argument for LineIndex {
    fn read(text: &str) -> Result<LineIndex, ReadError> {
        let number = parse_within(text, 1..=MOST_LINES as u64, "a function has up to 7 lines")?;
        Ok(LineIndex(number as usize - 1))
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["1", "2", "3", "7"]
    }
}

/// What a menu's option stands for. `None` is the blank.
pub struct Chosen(pub Slot, pub Option<Choice>);

/// "2-from", or "base-test".
pub fn slot_name(Slot { row, field }: Slot) -> String {
    match row {
        Row::Base => format!("base-{}", field.name()),
        Row::Line(index) => format!("{}-{}", index + 1, field.name()),
    }
}

impl Chosen {
    /// "2-from-s"
    pub fn value(&self) -> String {
        format!("{}-{}", slot_name(self.0), self.1.map_or("x", Choice::name))
    }
}

impl Argument for Chosen {
    fn read(text: &str) -> Result<Chosen, ReadError> {
        let [row, field, choice] = text.split('-').collect::<Vec<_>>()[..] else {
            return Err(ReadError::quoting(text, "is not a line, a place in it and a choice"));
        };
        let row = if row == "base" { Row::Base } else { Row::Line(LineIndex::read(row)?.0) };
        let choice = if choice == "x" { None } else { Some(Choice::named(choice)?) };
        Ok(Chosen(Slot { row, field: Field::named(field)? }, choice))
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["base-test-if0", "base-action-return", "1-size-n", "3-size-m2", "2-to-s", "1-from-x"]
    }
}

#[derive(Clone, Copy)]
pub enum Starter {
    /// The menu's own heading.
    Unchosen,
    Skeleton,
    Shuffled,
    /// An index into `BUGS`.
    Bug(usize),
}

impl Starter {
    /// Its value in the menu.
    pub fn value(self) -> String {
        match self {
            Starter::Unchosen => String::new(),
            Starter::Skeleton => "skeleton".into(),
            Starter::Shuffled => "shuffled".into(),
            Starter::Bug(index) => (index + 1).to_string(),
        }
    }
}

impl Argument for Starter {
    fn read(text: &str) -> Result<Starter, ReadError> {
        match text {
            "" => Ok(Starter::Unchosen),
            "skeleton" => Ok(Starter::Skeleton),
            "shuffled" => Ok(Starter::Shuffled),
            _ => {
                let range = "start from skeleton, shuffled, or a bug's number";
                Ok(Starter::Bug(parse_within(text, 1..=BUGS.len() as u64, range)? as usize - 1))
            }
        }
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["skeleton", "shuffled", "1", "3", "5", "6", "7"]
    }
}
