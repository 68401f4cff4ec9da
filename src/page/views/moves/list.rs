//! A window on the move list or the call trace. Only the lines in sight exist.

use crate::page::markup::{Node, button, chip, el};
use crate::page::views::moment::Moment;
use crate::prose::Grouped;
use crate::puzzle::Disk;
use crate::recursion::Invocation;
use crate::recursion::source::call_text;
use crate::solution::Track;

/// A line of the list: a move, or one of the calls entered just before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub step: u64,
    /// How many lines further down the move is. 0 is the move itself.
    pub ahead: usize,
}

impl Line {
    pub fn of_move(step: u64) -> Line {
        Line { step: step.max(1), ahead: 0 }
    }
}

pub struct List {
    pub moment: Moment,
    pub with_calls: bool,
    /// It is marked in place of the last move.
    pub clicked_call: Option<Line>,
}

impl List {
    /// The line of the move that leads to a step. For step 0, the first line of all.
    pub fn line_at(&self, step: u64) -> Line {
        let ahead = if step == 0 { self.calls_before(1).len() } else { 0 };
        Line { ahead, ..Line::of_move(step) }
    }

    fn is_current(&self, line: Line) -> bool {
        line == self.clicked_call.unwrap_or(Line { step: self.moment.step, ahead: 0 })
    }

    pub fn is_all_in(&self, window: &[Line]) -> bool {
        window.first().is_some_and(|&first| self.before(first).is_none())
            && window.last().is_some_and(|&last| self.after(last).is_none())
    }

    /// `None` for a line that is a move.
    pub fn call(&self, line: Line) -> Option<Invocation> {
        let from_the_end = line.ahead.checked_sub(1)?;
        self.calls_before(line.step).into_iter().nth_back(from_the_end)
    }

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

    /// A line's words, and the disk that moves or that is its call's largest.
    pub fn entry(&self, line: Line) -> (String, Disk) {
        let solution = &self.moment.solution;
        let of_call = || {
            let call = self.call(line)?;
            let text = call_text(solution.run.program(), &call, self.moment.order);
            Some((text, Disk::largest_in(call.disks())?))
        };
        let of_move = || {
            let made = solution.move_at(line.step)?;
            Some((format!("from {} to {}", made.from, made.to), made.disk))
        };
        of_call().or_else(of_move).unwrap_or((String::new(), Disk::SMALLEST))
    }

    /// Only the five innermost levels of a trace are indented, so that it fits.
    fn indent(&self, disk: Disk) -> u8 {
        let levels = if self.with_calls { self.moment.solution.disks().get().min(6) } else { 0 };
        levels.saturating_sub(disk.number())
    }

    pub fn markup(&self, lines: &[Line]) -> Node {
        el("div").children(lines.iter().map(|&line| {
            let (text, disk) = self.entry(line);
            let row = match line.ahead {
                0 => button("button.row", "list.row", line.step),
                ahead => button("button.row", "list.call", format_args!("{} {ahead}", line.step)),
            };
            let row = row
                .flag("aria-current", self.is_current(line))
                .attr("data-step", line.step)
                .about(disk, self.moment.lit)
                .tab_stop(line == lines[lines.len() / 2]);
            let what = el("span.what").attr("data-depth", self.indent(disk));
            if line.ahead > 0 {
                return row.child(el("span.when")).child(what.with("code", &text));
            }
            row.with("span.when", Grouped(line.step))
                .child(what.text(" disk ").child(chip(disk)).text(format_args!(" {text}")))
        }))
    }

    /// Calls with no disks are left out, since they do nothing.
    fn calls_before(&self, step: u64) -> Vec<Invocation> {
        let mut calls = Vec::new();
        if self.with_calls {
            calls = self.moment.solution.run.calls_entered_at(step - 1);
            calls.retain(|call| call.size > 0);
        }
        calls
    }

    fn after(&self, line: Line) -> Option<Line> {
        if line.ahead > 0 {
            return Some(Line { ahead: line.ahead - 1, ..line });
        }
        let step = line.step.checked_add(1).filter(|&it| it <= self.moment.solution.last_step())?;
        Some(Line { step, ahead: self.calls_before(step).len() })
    }

    fn before(&self, line: Line) -> Option<Line> {
        if line.ahead < self.calls_before(line.step).len() {
            return Some(Line { ahead: line.ahead + 1, ..line });
        }
        (line.step > 1).then(|| Line::of_move(line.step - 1))
    }
}
