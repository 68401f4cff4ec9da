//! The function being built: rows of choices, any of which may still be blank.

use super::editing::{Choice, Field, Slot};
use crate::recursion::source::Order;
use crate::recursion::{BaseCase, Procedure, Program, Role, Statement, Transfer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    pub(super) base: SketchLine,
    /// Never more than `MOST_LINES`.
    pub(super) lines: Vec<SketchLine>,
}

/// A part of the function. Lines are counted from 0, and shown counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Base,
    Line(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineKind {
    #[default]
    Base,
    Move,
    Call,
}

/// What a row holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SketchLine {
    pub kind: LineKind,
    /// By [`Field::index`]. `None` is a blank, or a field that the line does not have.
    choices: [Option<Choice>; 6],
}

impl Sketch {
    /// A procedure of three pegs, with every choice filled in.
    pub fn of(procedure: &Procedure) -> Sketch {
        let lines = procedure.lines.iter().map(|&line| SketchLine::of(line)).collect();
        Sketch { base: SketchLine::of_base(procedure.base), lines }
    }

    pub fn lines(&self) -> &[SketchLine] {
        &self.lines
    }

    /// Adds a last line and returns its row. The sketch must not be full.
    pub fn push(&mut self, line: SketchLine) -> Row {
        self.lines.push(line);
        Row::Line(self.lines.len() - 1)
    }

    /// The base case and then each line.
    pub fn rows(&self) -> impl Iterator<Item = Row> + use<> {
        std::iter::once(Row::Base).chain((0..self.lines.len()).map(Row::Line))
    }

    pub fn line_at(&self, row: Row) -> Option<SketchLine> {
        match row {
            Row::Base => Some(self.base),
            Row::Line(index) => self.lines.get(index).copied(),
        }
    }

    /// A row's slots as they are written.
    pub fn slots(&self, row: Row, order: Order) -> Vec<Slot> {
        let fields = self.line_at(row).map(|line| line.fields(order)).unwrap_or_default();
        fields.into_iter().map(|field| Slot { row, field }).collect()
    }

    /// What is in a slot, or `None` for a blank.
    pub fn chosen(&self, slot: Slot) -> Option<Choice> {
        self.line_at(slot.row)?.get(slot.field)
    }

    pub fn blanks(&self) -> impl Iterator<Item = Slot> {
        let slots = self.rows().flat_map(|row| self.slots(row, Order::default()));
        slots.filter(|&slot| self.chosen(slot).is_none())
    }

    /// The program, or else the first blank.
    pub fn program(&self) -> Result<Program, Slot> {
        use Choice::*;
        if let Some(blank) = self.blanks().next() {
            return Err(blank);
        }
        let base = match self.base.chosen()[..] {
            [StopAt(size), Move, Peg(from), Peg(to)] => {
                Some(BaseCase { size, transfer: Some(Transfer { from, to }) })
            }
            [StopAt(size), Nothing] => Some(BaseCase { size, transfer: None }),
            _ => None,
        };
        let statement = |line: &SketchLine| match line.chosen()[..] {
            [Peg(from), Peg(to)] => Some(Statement::moving(from, to)),
            [Size(size), Peg(from), Peg(to), Peg(spare)] => {
                Some(Statement::calling(0, size, [from, to, spare]))
            }
            _ => None,
        };
        Ok(Program::single(base, self.lines.iter().filter_map(statement).collect()))
    }
}

impl SketchLine {
    pub const fn blank(kind: LineKind) -> SketchLine {
        SketchLine { kind, choices: [None; 6] }
    }

    pub(super) fn of(line: Statement) -> SketchLine {
        use Choice::*;
        match line {
            Statement::Move(Transfer { from, to }) => filled(LineKind::Move, &[Peg(from), Peg(to)]),
            Statement::Call { size, pegs: [from, to, spare, _], .. } => {
                filled(LineKind::Call, &[Size(size), Peg(from), Peg(to), Peg(spare)])
            }
        }
    }

    pub(super) fn of_base(base: Option<BaseCase>) -> SketchLine {
        use Choice::*;
        match base {
            None => filled(LineKind::Base, &[NoBaseCase]),
            Some(BaseCase { size, transfer: None }) => {
                filled(LineKind::Base, &[StopAt(size), Nothing])
            }
            Some(BaseCase { size, transfer: Some(Transfer { from, to }) }) => {
                filled(LineKind::Base, &[StopAt(size), Move, Peg(from), Peg(to)])
            }
        }
    }

    /// As they are written. The base case has more as it is filled in.
    fn fields(self, order: Order) -> Vec<Field> {
        let ends = [Field::Peg(Role::From), Field::Peg(Role::To)];
        let pegs = order.roles(3).iter().map(|&role| Field::Peg(role));
        match (self.kind, self.get(Field::Test), self.get(Field::Action)) {
            (LineKind::Move, ..) => ends.into(),
            (LineKind::Call, ..) => [Field::Size].into_iter().chain(pegs).collect(),
            (LineKind::Base, Some(Choice::NoBaseCase), _) => vec![Field::Test],
            (LineKind::Base, _, Some(Choice::Move)) => {
                [[Field::Test, Field::Action], ends].concat()
            }
            (LineKind::Base, ..) => vec![Field::Test, Field::Action],
        }
    }

    pub(super) fn get(self, field: Field) -> Option<Choice> {
        *self.choices.get(field.index())?
    }

    /// Also blanks the fields that this choice takes away.
    pub(super) fn with(mut self, field: Field, choice: Option<Choice>) -> SketchLine {
        self.choices[field.index()] = choice;
        let mut line = SketchLine::blank(self.kind);
        for field in self.fields(Order::default()) {
            line.choices[field.index()] = self.get(field);
        }
        line
    }

    /// Without the blanks. Pegs are in the order of [`Role::THREE`], however they are shown.
    pub(super) fn chosen(self) -> Vec<Choice> {
        self.choices.into_iter().flatten().collect()
    }
}

fn filled(kind: LineKind, choices: &[Choice]) -> SketchLine {
    let mut line = SketchLine::blank(kind);
    for (index, &choice) in choices.iter().enumerate() {
        line = line.with(line.fields(Order::ToSpare)[index], Some(choice));
    }
    line
}
