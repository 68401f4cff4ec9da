//! A program as source text, in the languages that courses use.

mod function;
pub mod runnable;

pub use function::splits_its_tower;

use super::{Invocation, Place, Program, Role, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Pseudocode,
    Python,
    Java,
    C,
    JavaScript,
}

impl Language {
    /// A peg's parameter. `from` is a keyword in Python.
    pub fn parameter(self, role: Role) -> &'static str {
        if (self, role) == (Language::Python, Role::From) { "from_" } else { role.word() }
    }

    fn has_braces(self) -> bool {
        !matches!(self, Language::Pseudocode | Language::Python)
    }
}

/// A call's first argument.
pub fn size_text(size: Size) -> &'static str {
    match size {
        Size::OneFewer => "n - 1",
        Size::TwoFewer => "n - 2",
        Size::Same => "n",
        Size::OneMore => "n + 1",
        Size::SmallerPart => "k",
        Size::LargerPart => "n - k",
    }
}

/// The order of a call's last two pegs. Real programs use the two equally often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    ToSpare,
    SpareTo,
}

impl Order {
    /// The peg parameters as they are written, for a procedure of three pegs or of four.
    pub fn roles(self, peg_count: usize) -> &'static [Role] {
        match (self, peg_count) {
            (Order::ToSpare, 4) => &Role::ALL,
            (Order::ToSpare, _) => &Role::THREE,
            (Order::SpareTo, 4) => &[Role::From, Role::Spare, Role::Extra, Role::To],
            (Order::SpareTo, _) => &[Role::From, Role::Spare, Role::To],
        }
    }
}

/// How calls and source text are written on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    pub language: Language,
    pub order: Order,
}

/// One line of a procedure as it is shown. Its text begins with its indentation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub text: String,
    /// An index into the program's procedures.
    pub procedure: usize,
    /// The place at which a call stops on this line. Each place has exactly one line.
    pub place: Option<Place>,
}

/// The program's procedures and nothing else, with an empty line between two.
pub fn listing(program: &Program, language: Language, order: Order) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    for procedure in 0..program.procedures.len() {
        if procedure > 0 {
            lines.push(SourceLine { text: String::new(), procedure, place: None });
        }
        lines.extend(function::Writer::new(program, procedure, language, order).lines());
    }
    lines
}

/// A call with its arguments filled in: `hanoi(3, A, C, B)`.
pub fn call_text(program: &Program, call: &Invocation, order: Order) -> String {
    quoted_call(program, call, order, "")
}

fn quoted_call(program: &Program, call: &Invocation, order: Order, quote: &str) -> String {
    let procedure = &program.procedures[call.procedure];
    let mut text = format!("{}({}", procedure.name, call.size);
    if procedure.skips_disks {
        text += &format!(", {}", call.skipped);
    }
    for &role in order.roles(procedure.peg_count) {
        text += &format!(", {quote}{}{quote}", call.pegs.of(role));
    }
    text + ")"
}
