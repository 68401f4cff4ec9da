//! Hints that lead any sketch to a right answer, one row at a time.
//!
//! The lines come first, from the top, since they hold the idea; then the base case. Each fix
//! makes one more leading line right or removes a line, so the hints always come to an end.

use super::Exercise;
use super::editing::{Choice, Edit, Field};
use super::sketch::{LineKind, Row, Sketch, SketchLine};
use super::wording::Parameter;
use crate::recursion::{BaseCase, Size, Statement, Transfer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The row to mark. A missing last line is one past the sketch's lines.
    pub row: Row,
    /// Which line, why, and the fix: to be shown one at a time.
    pub stages: [String; 3],
    /// The fix, ready to apply.
    pub edit: Edit,
}

/// Why each line of the classic solver is there.
const STRAIGHT_ACROSS: [&str; 3] = [
    "Disk n, the largest, cannot move while the n − 1 smaller disks are on top of it. One call \
     can carry them all away. Which peg keeps them off both “from” and “to”?",
    "The smaller disks are now out of the way on “spare”, so disk n is free. Where must it end up?",
    "Disk n is now in place, and the n − 1 smaller disks are waiting on “spare”. One call can \
     carry them all. Where must they end up?",
];

/// The same for the solver whose disks must pass over the middle peg.
const BY_THE_MIDDLE: [&str; 5] = [
    "Disk n, the largest, can only step to the middle peg, “spare”. First one call must carry the \
     n − 1 smaller disks away. Which peg keeps them off both “from” and “spare”?",
    "The smaller disks are now on “to”, so disk n is free. Which peg is next to it?",
    "Disk n is now on “spare” and needs “to”, where the n − 1 smaller disks are. One call can \
     carry them away. Which peg keeps them off both?",
    "The smaller disks are back on “from”, so disk n is free to leave “spare”. Where must it end \
     up?",
    "Disk n is now in place, and the n − 1 smaller disks are waiting on “from”. One call can carry \
     them all. Where must they end up?",
];

impl Exercise {
    /// `None` once the sketch is right and as short as can be.
    pub fn hint(&self, sketch: &Sketch) -> Option<Hint> {
        let model = &self.model.main().lines;
        let is_right =
            |index: usize| sketch.lines.get(index) == Some(&SketchLine::of(model[index]));
        match (0..model.len()).find(|&index| !is_right(index)) {
            Some(index) => Some(self.line_hint(sketch, index)),
            None if sketch.lines.len() > model.len() => Some(surplus_hint(model.len())),
            None => self.base_hint(sketch.base),
        }
    }

    fn can_move_straight(&self) -> bool {
        self.rules.allows(self.start, self.goal)
    }

    /// The lines before `at` are right, and that one is not.
    fn line_hint(&self, sketch: &Sketch, at: usize) -> Hint {
        let wanted = self.model.main().lines[at];
        let edit = line_fix(&sketch.lines, &self.answer().lines, at);
        let row = Row::Line(at);
        let purposes: &[&str] =
            if self.can_move_straight() { &STRAIGHT_ACROSS } else { &BY_THE_MIDDLE };
        let mut why = purposes[at].to_owned();
        let which = match edit {
            Edit::Insert { .. } if at > 0 => {
                format!("A line is missing after {}.", Row::Line(at - 1))
            }
            Edit::Insert { .. } => "A line is missing at the start, after the base case.".into(),
            _ => format!("Look at {row}."),
        };
        let fix = match edit {
            Edit::Insert { .. } => format!("Add {} as {row}.{}", kind(wanted), choices(wanted)),
            Edit::Remove(_) => format!("Remove {row}. The line after it does that job."),
            Edit::Reorder { from, .. } => {
                format!("Move {} up to be {row}. It does that job.", Row::Line(from))
            }
            _ if sketch.lines[at].kind == SketchLine::of(wanted).kind => {
                why.insert_str(0, misconception(sketch.lines[at]));
                format!("Change the choices in {row}.{}", choices(wanted))
            }
            _ => format!("Replace {row} with {}.{}", kind(wanted), choices(wanted)),
        };
        Hint { row, stages: [which, why, fix], edit }
    }

    fn base_hint(&self, base: SketchLine) -> Option<Hint> {
        let test = base.get(Field::Test);
        // Either base case will do for the classic puzzle, so follow the student's choice.
        let (wanted, why, fix) = if test == Some(Choice::StopAt(0)) {
            let why = "When n is 0 there are no disks. Is there anything to move?";
            (BaseCase::NO_DISKS, why, STOP_AT_NONE)
        } else if !self.can_move_straight() {
            let why = "The calls must stop at a tower so small that it needs no plan. Under these \
                       rules even one disk takes two moves. Which tower is smaller still?";
            (BaseCase::NO_DISKS, why, STOP_AT_NONE)
        } else if test == Some(Choice::StopAt(1)) {
            let why = "When n is 1 the whole job is one disk, with nothing on top of it. Which \
                       peg is it on, and where must it end up?";
            (BaseCase::ONE_DISK, why, STOP_AT_ONE)
        } else {
            let why = "Each call makes smaller calls, so they must stop at a tower so small that \
                       it needs no plan. How many disks can you carry in a single move?";
            (BaseCase::ONE_DISK, why, STOP_AT_ONE)
        };
        let (row, wanted) = (Row::Base, SketchLine::of_base(Some(wanted)));
        let stages = ["The lines are right. Look at the base case.", why, fix].map(String::from);
        (base != wanted).then_some(Hint { row, stages, edit: Edit::Replace(row, wanted) })
    }
}

const STOP_AT_NONE: &str = "Make the base case n == 0, and have it do nothing.";
const STOP_AT_ONE: &str =
    "Make the base case n == 1, and have it move the disk from “from” to “to”.";

/// The edit that puts the right line at `at`, and keeps as much of the student's work as it can.
fn line_fix(lines: &[SketchLine], answer: &[SketchLine], at: usize) -> Edit {
    let line = answer[at];
    let Some(&present) = lines.get(at) else {
        return Edit::Insert { at, line };
    };
    let is_needed_later = answer[at + 1..].contains(&present);
    // With too many or too few lines, an index says nothing about a line being in its place.
    let is_in_place = |index: usize| lines.len() == answer.len() && lines[index] == answer[index];
    let misplaced =
        (at + 1..lines.len()).find(|&index| lines[index] == line && !is_in_place(index));
    let is_other_kind = present.kind != line.kind;
    match misplaced {
        Some(next) if next == at + 1 && lines.len() > answer.len() => Edit::Remove(at),
        Some(from) => Edit::Reorder { from, to: at },
        None if lines.len() < answer.len() && (is_needed_later || is_other_kind) => {
            Edit::Insert { at, line }
        }
        None => Edit::Replace(Row::Line(at), line),
    }
}

fn surplus_hint(at: usize) -> Hint {
    let row = Row::Line(at);
    let why = "The lines before it already bring every disk to “to”, so nothing is left to do.";
    let stages = [format!("Look at {row}."), why.to_owned(), format!("Remove {row}.")];
    Hint { row, stages, edit: Edit::Remove(at) }
}

/// Why a line would be wrong in any place, followed by a space; empty if it would not be.
fn misconception(line: SketchLine) -> &'static str {
    let chosen = line.chosen();
    let repeats_a_peg = (1..chosen.len()).any(|index| chosen[..index].contains(&chosen[index]));
    match line.get(Field::Size) {
        Some(Choice::Size(Size::Same | Size::OneMore)) => {
            "A call must be given fewer disks than n, or the calls never end. "
        }
        Some(Choice::Size(Size::TwoFewer)) => {
            "A call with n − 2 disks leaves one of the smaller disks behind. "
        }
        _ if !repeats_a_peg => "",
        _ if line.kind == LineKind::Call => "A call needs three different pegs. ",
        _ => "A move needs two different pegs. ",
    }
}

fn kind(line: Statement) -> &'static str {
    match line {
        Statement::Move(_) => "a move",
        Statement::Call { .. } => "a call",
    }
}

/// A sentence with a leading space. It names pegs by role, so it suits either parameter order.
fn choices(line: Statement) -> String {
    match line {
        Statement::Move(Transfer { from, to }) => {
            format!(" It should take disk n from {} to {}.", Parameter(from), Parameter(to))
        }
        Statement::Call { pegs, .. } => {
            let [from, to, spare, _] = pegs.map(Parameter);
            format!(
                " It should carry n − 1 disks from {from} to {to}, with {spare} as its spare peg."
            )
        }
    }
}
