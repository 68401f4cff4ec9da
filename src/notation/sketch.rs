//! A sketch as a link holds it: `if1-move-ft.call-m1-fst.move-ft.call-m1-stf`.
//!
//! Full stops part the rows, and the base case comes first. A row lists its choices by name, with
//! `x` for a blank. Pegs are the letters f, t and s, always in the order from, to, spare.

use std::fmt;
use std::str::FromStr;

use super::names::Named;
use super::{ReadError, within_field_limit};
use crate::recursion::building::editing::{Choice, Edit, Field, Slot};
use crate::recursion::building::sketch::{LineKind, Row, Sketch, SketchLine};
use crate::recursion::source::Order;
use crate::recursion::{MOST_LINES, Role, Size};

const BLANK: &str = "x";
const MOVE: &str = "move";
const CALL: &str = "call";

impl Named for Field {
    const KIND: &'static str = "field";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("test", Field::Test),
        ("action", Field::Action),
        ("size", Field::Size),
        ("from", Field::Peg(Role::From)),
        ("to", Field::Peg(Role::To)),
        ("spare", Field::Peg(Role::Spare)),
    ];
}

/// Links hold these names, so they must not change.
impl Named for Choice {
    const KIND: &'static str = "choice";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("if1", Choice::StopAt(1)),
        ("if0", Choice::StopAt(0)),
        ("nobase", Choice::NoBaseCase),
        ("move", Choice::Move),
        ("return", Choice::Nothing),
        ("m1", Choice::Size(Size::OneFewer)),
        ("m2", Choice::Size(Size::TwoFewer)),
        ("n", Choice::Size(Size::Same)),
        ("p1", Choice::Size(Size::OneMore)),
        ("f", Choice::Peg(Role::From)),
        ("t", Choice::Peg(Role::To)),
        ("s", Choice::Peg(Role::Spare)),
    ];
}

/// What is written before a choice. A row's pegs run together as one word.
fn separator(field: Field) -> &'static str {
    match field {
        Field::Test | Field::Peg(Role::To | Role::Spare) => "",
        _ => "-",
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            if let Row::Line(index) = row {
                let is_move = self.lines()[index].kind == LineKind::Move;
                write!(f, ".{}", if is_move { MOVE } else { CALL })?;
            }
            for slot in self.slots(row, Order::ToSpare) {
                f.write_str(separator(slot.field))?;
                f.write_str(self.chosen(slot).map_or(BLANK, Choice::name))?;
            }
        }
        Ok(())
    }
}

impl FromStr for Sketch {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Sketch, ReadError> {
        within_field_limit(text)?;
        let mut rows = text.split('.');
        let mut sketch = Sketch::default();
        let base = rows.next().unwrap_or_default();
        if read_choices(&mut sketch, Row::Base, base).is_none() {
            let cause = "is not a base case such as if1-move-ft, if0-return or nobase";
            return Err(ReadError::quoting(base, cause));
        }
        for (index, line) in rows.enumerate() {
            if sketch.is_full() {
                return Err(ReadError(format!("the function has more than {MOST_LINES} lines")));
            }
            if read_line(&mut sketch, line).is_none() {
                let cause = "is not a line such as move-ft or call-m1-fst";
                return Err(ReadError::quoting(line, cause).at_line(index as u64 + 1));
            }
        }
        Ok(sketch)
    }
}

fn read_line(sketch: &mut Sketch, text: &str) -> Option<()> {
    let (kind, choices) = match text.strip_prefix(MOVE) {
        Some(choices) => (LineKind::Move, choices),
        None => (LineKind::Call, text.strip_prefix(CALL)?),
    };
    let row = sketch.push(SketchLine::blank(kind));
    read_choices(sketch, row, choices)
}

/// Fills in a blank row. Its slots are listed afresh each time, as a choice can add to them.
fn read_choices(sketch: &mut Sketch, row: Row, mut text: &str) -> Option<()> {
    let mut filled = 0;
    while let Some(&slot) = sketch.slots(row, Order::ToSpare).get(filled) {
        text = read_choice(sketch, slot, text.strip_prefix(separator(slot.field))?)?;
        filled += 1;
    }
    text.is_empty().then_some(())
}

/// Reads one choice from the start of a text, and returns the rest.
fn read_choice<'a>(sketch: &mut Sketch, slot: Slot, text: &'a str) -> Option<&'a str> {
    for choice in slot.field.options() {
        if let Some(rest) = text.strip_prefix(choice.name()) {
            sketch.apply(Edit::Choose(slot, Some(choice)));
            return Some(rest);
        }
    }
    text.strip_prefix(BLANK)
}
