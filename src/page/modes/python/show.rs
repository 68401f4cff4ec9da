//! The editor, the debugger's pane and the caption.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::commands::{CALL, PATTERN, PEGS, START};
use super::replay::Replay;
use super::{EDITOR, Python};
use crate::check::Hints;
use crate::check::program::trace::StopKind;
use crate::page::markup::{Node, el};
use crate::page::modes::check::ends;
use crate::page::screen::{Mark, MarkKind, Request};
use crate::page::views::explain;
use crate::page::views::recursion::stack;
use crate::page::{Screen, Stage};
use crate::prose::{Counted, Escaped, Grouped, sentence};
use crate::solution::Track;

impl Python {
    pub(super) fn show_program(&self, screen: &mut Screen) {
        let work = self.work();
        let marks = match (self.replay(), self.verdict()) {
            (Some(replay), _) => replay.marks(),
            (None, Some(judged)) => {
                vec![Mark { line: judged.report.line, kind: MarkKind::Fault, label: String::new() }]
            }
            (None, None) => Vec::new(),
        };
        let mut hasher = DefaultHasher::new();
        (&marks, work.program.hash()).hash(&mut hasher);
        screen.request_once(EDITOR, work.program.hash(), || Request::SetProgram {
            text: work.source(),
        });
        screen.request_once("python-marks", hasher.finish(), || Request::MarkProgram { marks });

        let about = work.program.first().map(|file| match file.content {
            Ok(_) => Escaped(&file.name).to_string(),
            Err(cause) => sentence(&cause.to_string()),
        });
        screen.text("python-about", about.unwrap_or_default());
        screen.flag("python-undo", "aria-disabled", !self.versions.can_undo());
        screen.flag("python-stop", "aria-disabled", self.running.is_none());

        ends::show(work.task, screen);
        screen.value(START.id, work.task.start.short_name());
        screen.value(CALL.id, &work.call);
        let Hints { pattern, pegs } = &work.hints;
        screen.value(PATTERN.id, pattern.as_ref().map_or(String::new(), ToString::to_string));
        screen.value(PEGS.id, pegs.as_ref().map_or(String::new(), ToString::to_string));
        let calls = self.judged.iter().flat_map(|judged| judged.run.calls.iter());
        let option = |call| el("option").attr("value", call);
        screen.fill("python-calls", el("div").children(calls.map(option)));
    }
}

pub fn debugger(replay: Option<&Replay>, screen: &mut Screen) {
    let frames = el("div").children(replay.map(frames).unwrap_or_default());
    let is_at_the_start = replay.is_none_or(|it| it.stop() == 0);
    stack::show(frames, is_at_the_start, replay.is_none_or(Replay::is_at_the_end), screen);
    // The editor takes the place of the pane's own source text.
    screen.text("code", "");
    screen.text("python-output", replay.map(Replay::output).unwrap_or_default());
    let before_a_run = || "After a run, these buttons step through your own lines.".into();
    screen.prose("call-text", &replay.map_or_else(before_a_run, narration));
    let calls =
        replay.map(|replay| format!(" of {}", Counted(replay.trace.calls.len() as u64, "call")));
    screen.text("tree-text", format_args!("Call tree{}", calls.unwrap_or_default()));
}

fn frames(replay: &Replay) -> Vec<Node> {
    let (stack, highlighted) = (replay.stack(), replay.highlighted_depth());
    let frame = |(index, &(call, line)): (usize, &(usize, u32))| {
        stack::frame_button(index, index + 1 == highlighted, index + 1 == stack.len())
            .with("code", replay.trace.calls[call].text(replay.record()))
            .text(" ")
            .with("small", format_args!("line {line}"))
    };
    stack.iter().enumerate().map(frame).collect()
}

/// What the stop is.
fn narration(replay: &Replay) -> String {
    let Some(stop) = replay.here() else { return "This run left no record of its lines.".into() };
    let record = replay.record();
    let text = |call: usize| replay.trace.calls[call].text(record);
    if record.is_cut && replay.stop() + 1 == replay.trace.stops.len() {
        return "The run goes on, but no more of its lines were kept.".into();
    }
    match (stop.kind, stop.call) {
        (StopKind::Entered, Some(call)) => format!("{} begins.", text(call)),
        (StopKind::Returned { call, value }, _) => {
            match record.values.get(value).filter(|value| !value.is_empty()) {
                Some(value) => format!("{} gives back {value}.", text(call)),
                None => format!("{} has ended.", text(call)),
            }
        }
        (_, Some(call)) => format!("Line {} runs, in {}.", stop.line, text(call)),
        (_, None) => format!("Line {} runs, outside any function.", stop.line),
    }
}

pub fn caption(replay: &Replay, stage: &Stage) -> String {
    let report = replay.report();
    let on_line = match replay.here().filter(|stop| stop.line > 0 && replay.is_making_moves()) {
        Some(stop) => format!(", on line {},", stop.line),
        None => String::new(),
    };
    let made = replay.moves.move_at(replay.step());
    let news = if let Some(fault) = replay.fault_here() {
        format!("Move {}{on_line} is illegal: {}.", Grouped(fault.step), fault.reason)
    } else if replay.crash_here().is_some() {
        format!("The program is cut short here, after {}.", Counted(replay.step(), "move"))
    } else if let Some(caption) = stage.taken_back() {
        caption
    } else if let Some(made) = made.filter(|_| replay.strays_here()) {
        format!("{}, which strays from the shortest way.", explain::moved(made))
    } else if let Some(verdict) = report.verdict.filter(|_| replay.is_at_the_end()) {
        let moved = made.map_or("No disk has moved".into(), explain::moved);
        format!("{moved}. For this size: {}.", verdict.heading())
    } else {
        made.map_or("No disk has moved yet".into(), explain::moved) + "."
    };
    format!("With {}. {news}", explain::disks(report.task.disks()))
}
