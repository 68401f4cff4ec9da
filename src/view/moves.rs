//! A window on the move list or the call trace. Only the lines in sight exist.

use super::Moment;
use super::markup::{Node, button, chip, el};
use crate::notation::listing::entered_count;
use crate::notation::prose::Grouped;
use crate::notation::source::Order;
use crate::puzzle::Disk;
use crate::solution::{Solution, Track};

/// A line of the list: a move, or one of the calls entered just before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub step: u64,
    pub call: Option<Disk>,
}

impl Line {
    pub fn of_move(step: u64) -> Line {
        Line { step: step.max(1), call: None }
    }

    pub fn disk(self) -> Disk {
        self.call.or(Disk::smallest_in(self.step)).unwrap_or(Disk::SMALLEST)
    }
}

#[derive(Clone, Copy)]
pub struct List {
    pub solution: Solution,
    pub with_calls: bool,
    pub order: Order,
}

impl List {
    /// The line `offset` lines away, or the end of the list if that is nearer.
    pub fn shift(&self, line: Line, offset: i32) -> Line {
        let neighbour = if offset < 0 { List::before } else { List::after };
        (0..offset.unsigned_abs()).fold(line, |line, _| neighbour(self, line).unwrap_or(line))
    }

    /// Up to `rows` lines, with `middle` as near the middle as the ends allow.
    pub fn window(&self, middle: Line, rows: u8) -> Vec<Line> {
        let rows = i32::from(rows.max(1));
        let last = self.shift(self.shift(middle, -rows / 2), rows - 1);
        let lines =
            std::iter::successors(Some(self.shift(last, 1 - rows)), |&line| self.after(line));
        lines.take(rows as usize).collect()
    }

    pub fn text(&self, line: Line) -> String {
        match (line.call, self.solution.move_at(line.step)) {
            (Some(disk), _) => self
                .solution
                .call_for(disk, line.step)
                .map(|call| format!("hanoi{}", self.order.arguments(call))),
            (None, made) => made.map(|made| format!("from {} to {}", made.from, made.to)),
        }
        .unwrap_or_default()
    }

    pub fn markup(&self, moment: &Moment, lines: &[Line]) -> Node {
        let mut rows = el("div");
        for line in lines {
            let disk = line.disk();
            let row = button("button.row", "list.row", &line.step)
                .attr("data-step", &line.step)
                .about(disk, moment.lit)
                .tab_stop(*line == lines[lines.len() / 2]);
            let what = el("span.what").attr("data-depth", &self.indent(*line));
            rows.add(match line.call {
                Some(_) => row.child(el("span.when")).child(what.with("code", &self.text(*line))),
                None => row
                    .flag("aria-current", line.step == moment.step)
                    .with("span.when", &Grouped(line.step))
                    .child(
                        what.text(&" disk ")
                            .child(chip(disk))
                            .text(&format_args!(" {}", self.text(*line))),
                    ),
            });
        }
        rows
    }

    /// Only the five innermost levels of a trace are indented, so that it fits.
    pub fn indent(&self, line: Line) -> u8 {
        let levels = if self.with_calls { self.solution.disks().get().min(6) } else { 0 };
        levels.saturating_sub(line.disk().number())
    }

    fn calls_before(&self, step: u64) -> u8 {
        if self.with_calls { entered_count(&self.solution, step) } else { 0 }
    }

    fn after(&self, line: Line) -> Option<Line> {
        if let Some(disk) = line.call {
            return Some(Line { call: Disk::new(disk.number() - 1), ..line });
        }
        let step = line.step.checked_add(1).filter(|&step| step <= self.solution.last_step())?;
        Some(Line { step, call: Disk::new(self.calls_before(step)) })
    }

    fn before(&self, line: Line) -> Option<Line> {
        let level = line.call.map_or(0, Disk::number);
        if level < self.calls_before(line.step) {
            return Some(Line { call: Disk::new(level + 1), ..line });
        }
        (line.step > 1).then(|| Line::of_move(line.step - 1))
    }
}
