//! All that Count says beside its plot.

use std::fmt::Display;

use super::plot::{Series, all_series};
use crate::page::markup::{Node, el, jump};
use crate::page::playhead::Playhead;
use crate::page::slider::{slider_length, to_slider};
use crate::page::views::explain;
use crate::prose::{Grouped, duration};
use crate::puzzle::Task;
use crate::recursion::branch::Child;
use crate::recursion::source::{size_text, splits_its_tower};
use crate::recursion::{Procedure, Program, Statement};

const TABLE_ROWS: usize = 5;

/// "moves(n) = moves(n−1) + 1 + moves(n−1), and moves(1) = 1", for each procedure.
pub fn recurrences(program: &Program) -> Vec<String> {
    let name = |index: usize| match program.procedures.len() {
        1 => "moves",
        _ => program.procedures[index].name,
    };
    let term = |line: &Statement| match *line {
        Statement::Move(_) => "1".into(),
        Statement::Call { procedure, size, .. } => {
            format!("{}({})", name(procedure), size_text(size).replace(" - ", "−"))
        }
    };
    let recurrence = |(index, procedure): (usize, &Procedure)| {
        let (name, terms) = (name(index), Vec::from_iter(procedure.lines.iter().map(term)));
        let sum = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
        let base = procedure.base.map(|it| (it.size, u8::from(it.transfer.is_some())));
        let base = base.map(|(size, moves)| format!(", and {name}({size}) = {moves}"));
        format!("{name}(n) = {sum}{}", base.unwrap_or_default())
    };
    program.procedures.iter().enumerate().map(recurrence).collect()
}

/// "31 = 15 + 1 + 15". Each term goes to its end, and knows its stretch of the timeline.
pub fn sum(at: Playhead) -> Node {
    let run = at.solution().run;
    let (children, last) = (run.outermost().children(), run.moves());
    let mut sum = el("div").with("b", Grouped(last));
    for (index, child) in children.iter().enumerate() {
        let (began, moves) = match child {
            Child::Move { step } => (step - 1, 1),
            Child::Call(call) => (call.began(), call.moves()),
        };
        let [from, to] = [began, began + moves].map(|step| to_slider(step, last));
        let term = jump("button.term", began + moves)
            .attr("data-band", format_args!("{from} {to} {}", slider_length(last)))
            .flag("aria-current", began < at.step && at.step <= began + moves)
            .text(Grouped(moves));
        sum.add(el("span").text(if index == 0 { " = " } else { " + " }).child(term));
    }
    match children.first() {
        Some(Child::Call(first)) if splits_its_tower(run.program().main()) => {
            sum.with("small", format_args!(" with k = {}", first.call().size))
        }
        _ => sum,
    }
}

/// The rows around the puzzle's own.
pub fn sizes(at: Playhead) -> Node {
    let (lengths, own) = (at.solution().lengths, usize::from(at.task.disks().get()));
    let last = (own + 1).clamp(TABLE_ROWS, lengths.len());
    let of_size = |disks: usize| row(disks, Grouped(lengths[disks - 1]), disks == own);
    table("n", "Moves", (last + 1 - TABLE_ROWS..=last).map(of_size))
}

pub fn times(task: Task) -> Node {
    let of_rules = |Series { rules, goal, moves }| {
        let time = match moves.get(usize::from(task.disks().get()) - 1) {
            Some(&moves) => duration(moves.into()),
            None => format!("too long above {} disks", moves.len()),
        };
        row(format!("{}, to {goal}", rules.title()), time, rules == task.rules)
    };
    let rows = all_series(task).into_iter().map(of_rules);
    table(explain::disks(task.disks()), "At a move a second", rows)
}

fn row(name: impl Display, value: impl Display, is_on_the_board: bool) -> Node {
    el("tr").flag("aria-current", is_on_the_board).with("td", name).with("td", value)
}

fn table(left: impl Display, right: &str, rows: impl Iterator<Item = Node>) -> Node {
    let head = el("thead").child(el("tr").with("th", left).with("th", right));
    el("table").child(head).child(el("tbody").children(rows))
}
