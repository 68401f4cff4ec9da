//! The function as rows of menus.

use super::commands::{Chosen, Starter, slot_name};
use crate::page::Screen;
use crate::page::markup::{Node, button, el};
use crate::recursion::Role;
use crate::recursion::building::editing::{Choice, Field, Slot};
use crate::recursion::building::sketch::{LineKind, Row, Sketch};
use crate::recursion::building::starters::BUGS;
use crate::recursion::source::Order;

pub struct Editor<'a> {
    pub sketch: &'a Sketch,
    pub order: Order,
    /// The row that the run is at.
    pub running: Option<Row>,
    /// The row that a hint is about, or those at which the run goes wrong.
    pub faulty: Vec<Row>,
    /// Whether lines can be added, moved and removed.
    pub has_tools: bool,
}

pub fn menu_id(slot: Slot) -> String {
    format!("slot-{}", slot_name(slot))
}

impl Editor<'_> {
    pub fn show(&self, screen: &mut Screen) {
        let parameters: Vec<_> = self.order.roles(3).iter().map(|role| role.word()).collect();
        screen.text("code-heading", format_args!("hanoi(n, {}):", parameters.join(", ")));
        screen.fill("code-rows", el("div").children(self.sketch.rows().map(|row| self.row(row))));
        for slot in self.sketch.rows().flat_map(|row| self.sketch.slots(row, self.order)) {
            screen.value(&menu_id(slot), Chosen(slot, self.sketch.chosen(slot)).value());
        }
        screen.attr("code-lines", "aria-pressed", self.has_tools);
        screen.flag("code-adding", "hidden", !self.has_tools);
        for id in ["code-add-call", "code-add-move"] {
            screen.flag(id, "aria-disabled", self.sketch.is_full());
        }
    }

    fn row(&self, row: Row) -> Node {
        let piece = |(index, slot)| {
            el("span").with("code", self.words_before(slot, index)).child(self.menu(slot))
        };
        let slots = self.sketch.slots(row, self.order).into_iter().enumerate();
        let statement = el("span.statement").children(slots.map(piece));
        let node = el("div.code-row")
            .flag("aria-current", self.running == Some(row))
            .flag("data-fault", self.faulty.contains(&row));
        let statement = statement.with("code", if self.is_call(row) { ")" } else { "" });
        match row {
            Row::Base => node.with("small", "base").child(statement),
            Row::Line(index) => {
                let tools = self.has_tools.then(|| self.tools(index));
                node.with("small", index + 1).child(statement).children(tools)
            }
        }
    }

    fn is_call(&self, row: Row) -> bool {
        self.sketch.line_at(row).is_some_and(|line| line.kind == LineKind::Call)
    }

    fn words_before(&self, slot @ Slot { row, field }: Slot, index: usize) -> &'static str {
        match field {
            Field::Test if self.sketch.chosen(slot) == Some(Choice::NoBaseCase) => "",
            Field::Test => "if",
            Field::Action => ":",
            Field::Size => "hanoi(",
            Field::Peg(_) if self.is_call(row) => ",",
            Field::Peg(Role::From) if index == 0 => "move disk n",
            Field::Peg(Role::From) => "",
            Field::Peg(_) => "→",
        }
    }

    /// A menu under a word that says what it chooses.
    fn menu(&self, slot: Slot) -> Node {
        let purpose = match slot.field {
            Field::Test => "when",
            Field::Action => "do, then return",
            Field::Size => "disks",
            Field::Peg(Role::From) => "start",
            Field::Peg(Role::To) => "end",
            Field::Peg(_) => "using",
        };
        let option = |choice: Option<Choice>| {
            let label = choice.map_or("?", Choice::label);
            el("option").attr("value", Chosen(slot, choice).value()).text(label)
        };
        let menu = el("select")
            .attr("id", menu_id(slot))
            .attr("data-do", "code.choose")
            .attr("aria-label", format_args!("{purpose}, in {}", slot.row))
            .flag("data-blank", self.sketch.chosen(slot).is_none())
            .child(option(None))
            .children(slot.field.options().into_iter().map(Some).map(option));
        el("span.slot").with("small", purpose).child(menu)
    }

    fn tools(&self, index: usize) -> Node {
        let number = index + 1;
        let tool = |command, sign: &str, label: String, is_possible: bool| {
            button("button.small", command, number)
                .attr("id", tool_id(command, index))
                .attr("aria-label", &label)
                .flag("aria-disabled", !is_possible)
                .text(sign)
        };
        let is_last = number == self.sketch.lines().len();
        el("span.line-tools").flag("data-single-click", true).children([
            tool("code.raise", "↑", format!("Move line {number} up"), index > 0),
            tool("code.lower", "↓", format!("Move line {number} down"), !is_last),
            tool("code.remove", "×", format!("Remove line {number}"), true),
        ])
    }
}

pub fn tool_id(command: &str, index: usize) -> String {
    format!("{}-{}", command.replace('.', "-"), index + 1)
}

pub fn starters(has_bugs: bool) -> Node {
    let option = |starter: Starter, label| el("option").attr("value", starter.value()).text(label);
    let bugs = BUGS.iter().enumerate().map(|(index, bug)| option(Starter::Bug(index), bug.title));
    el("div")
        .child(option(Starter::Unchosen, "Choose…"))
        .child(option(Starter::Skeleton, "Blanks to fill in"))
        .child(option(Starter::Shuffled, "Shuffled lines"))
        .children(has_bugs.then(|| el("optgroup").attr("label", "A bug to find").children(bugs)))
}
