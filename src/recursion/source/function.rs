//! Writes one procedure.

use super::{Language, Order, SourceLine, size_text};
use crate::recursion::{BaseCase, Place, Procedure, Program, Role, Size, Statement, Transfer};

/// A longer heading is broken in two, so that the text fits a phone.
const WIDTH: usize = 40;

pub struct Writer<'a> {
    program: &'a Program,
    index: usize,
    procedure: &'a Procedure,
    language: Language,
    order: Order,
    lines: Vec<SourceLine>,
}

impl<'a> Writer<'a> {
    pub fn new(program: &'a Program, index: usize, language: Language, order: Order) -> Self {
        let procedure = &program.procedures[index];
        Writer { program, index, procedure, language, order, lines: Vec::new() }
    }

    pub fn lines(mut self) -> Vec<SourceLine> {
        self.heading();
        if let Some(base) = self.procedure.base {
            self.base_case(base);
        }
        if splits_its_tower(self.procedure) {
            let declaration = match self.language {
                Language::Pseudocode | Language::Python => "",
                Language::Java | Language::C => "int ",
                Language::JavaScript => "const ",
            };
            self.statement(1, &format!("{declaration}k = split(n)"), None);
        }
        for (index, &line) in self.procedure.lines.iter().enumerate() {
            let text = match line {
                Statement::Move(transfer) => self.move_text(transfer),
                Statement::Call { procedure, size, pegs } => self.call_text(procedure, size, pegs),
            };
            self.statement(1, &text, Some(Place::Line(index)));
        }
        if self.language.has_braces() {
            self.line(0, "}", Some(Place::End));
        } else {
            // The language does not need this, but the debugger needs a line to stop on.
            self.line(1, "return", Some(Place::End));
        }
        self.lines
    }

    /// The heading in two halves: as far as the numbers, and the pegs up to the closing bracket.
    pub fn signature(&self) -> [String; 2] {
        let (keyword, number, peg) = match self.language {
            Language::Pseudocode => ("", "", ""),
            Language::Python => ("def ", "", ""),
            Language::Java => ("static void ", "int ", "char "),
            Language::C => ("void ", "int ", "char "),
            Language::JavaScript => ("function ", "", ""),
        };
        let mut numbers = format!("{keyword}{}({number}n,", self.procedure.name);
        if self.procedure.skips_disks {
            numbers += &format!(" {number}k,");
        }
        let roles = self.order.roles(self.procedure.peg_count).iter();
        let pegs = roles.map(|&role| format!("{peg}{}", self.language.parameter(role)));
        [numbers, pegs.collect::<Vec<_>>().join(", ") + ")"]
    }

    fn heading(&mut self) {
        let [numbers, pegs] = self.signature();
        let opening = if self.language.has_braces() { " {" } else { ":" };
        let whole = format!("{numbers} {pegs}{opening}");
        if whole.len() <= WIDTH {
            self.line(0, &whole, None);
        } else {
            self.line(0, &numbers, None);
            self.line(2, &format!("{pegs}{opening}"), None);
        }
    }

    fn base_case(&mut self, BaseCase { size, transfer }: BaseCase) {
        let test = match self.language {
            Language::Pseudocode | Language::Python => format!("if n == {size}:"),
            Language::Java | Language::C => format!("if (n == {size})"),
            Language::JavaScript => format!("if (n === {size})"),
        };
        if transfer.is_none() && self.language != Language::Python {
            return self.statement(1, &format!("{test} return"), Some(Place::BaseReturn));
        }
        let opening = if self.language.has_braces() { " {" } else { "" };
        self.line(1, &format!("{test}{opening}"), None);
        if let Some(transfer) = transfer {
            self.statement(2, &self.move_text(transfer), Some(Place::BaseMove));
        }
        self.statement(2, "return", Some(Place::BaseReturn));
        if self.language.has_braces() {
            self.line(1, "}", None);
        }
    }

    fn move_text(&self, transfer: Transfer) -> String {
        let disk = if self.procedure.skips_disks { "k + n" } else { "n" };
        let from = self.language.parameter(transfer.from);
        let to = self.language.parameter(transfer.to);
        match self.language {
            Language::Pseudocode => format!("move disk {disk}: {from} → {to}"),
            _ => format!("move({disk}, {from}, {to})"),
        }
    }

    fn call_text(&self, procedure: usize, size: Size, pegs: [Role; 4]) -> String {
        let callee = &self.program.procedures[procedure];
        let mut arguments = vec![size_text(size)];
        if callee.skips_disks {
            arguments.push("k");
        }
        for role in self.order.roles(callee.peg_count) {
            arguments.push(self.language.parameter(pegs[role.index()]));
        }
        format!("{}({})", callee.name, arguments.join(", "))
    }

    fn statement(&mut self, depth: usize, text: &str, place: Option<Place>) {
        let end = if self.language.has_braces() { ";" } else { "" };
        self.line(depth, &format!("{text}{end}"), place);
    }

    fn line(&mut self, depth: usize, text: &str, place: Option<Place>) {
        let indent = if self.language == Language::Python { "    " } else { "  " };
        let text = indent.repeat(depth) + text;
        self.lines.push(SourceLine { text, procedure: self.index, place });
    }
}

/// Whether a procedure needs Frame–Stewart's k.
pub fn splits_its_tower(procedure: &Procedure) -> bool {
    let needs_k = |line: &Statement| {
        matches!(line, Statement::Call { size: Size::SmallerPart | Size::LargerPart, .. })
    };
    procedure.lines.iter().any(needs_k)
}
