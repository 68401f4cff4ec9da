//! The call stack, and the source text with its current line.

use super::halt::Halt;
use crate::page::Screen;
use crate::page::markup::{Node, button, chip, el};
use crate::recursion::StackFrame;
use crate::recursion::source::{SourceLine, listing};

/// The call stack and the four buttons, which Python's debugger has too.
pub fn show(frames: Node, is_at_the_start: bool, is_at_the_end: bool, screen: &mut Screen) {
    screen.flag("step-back", "aria-disabled", is_at_the_start);
    for id in ["step-into", "step-over", "step-out"] {
        screen.flag(id, "aria-disabled", is_at_the_end);
    }
    screen.text("stack-title", title(frames.children.len()));
    screen.fill("stack", frames);
}

pub fn title(depth: usize) -> String {
    if depth == 0 { "Call stack, empty".into() } else { format!("Call stack, {depth} deep") }
}

pub fn frame_button(depth: usize, is_highlighted: bool, is_innermost: bool) -> Node {
    button("button.frame", "call.pick", depth)
        .tab_stop(is_highlighted)
        .attr("aria-pressed", is_highlighted)
        .flag("aria-current", is_innermost)
        .flag("data-reveal", is_highlighted)
}

pub fn frames(halt: &Halt) -> Node {
    let lines = lines(halt);
    el("div").children(halt.frames.iter().enumerate().map(|(depth, it)| {
        let index = lines.iter().position(|line| is_at(it, line));
        let place = index.map(|index| format!("line {}", index + 1));
        frame(halt, depth, it).with("small", place.unwrap_or_default())
    }))
}

fn frame(halt: &Halt, depth: usize, frame: &StackFrame) -> Node {
    let call = frame.branch.call();
    let (name, disk) = (halt.name(&call), halt.disk_of(&call));
    let is_highlighted = halt.highlighted_depth() == Some(depth);
    let mut row = frame_button(depth, is_highlighted, depth + 1 == halt.frames.len());
    let mut code = el("code").text(&name);
    if let Some(disk) = disk {
        row = row.about(disk, halt.lit);
        if let Some((before, after)) = name.split_once(&format!("({disk},")) {
            code = el("code")
                .text(format_args!("{before}("))
                .child(chip(disk))
                .text(format_args!(",{after}"));
        }
    }
    row.child(code).text(" ")
}

/// The highlighted call's line is marked, and as a fault if it cannot go on from there.
pub fn source(halt: &Halt) -> Node {
    let has_failed = halt.failure().is_some() && halt.picked.is_none();
    el("div").children(lines(halt).iter().zip(1..).map(|(line, number)| {
        let is_current = halt.highlighted().is_some_and(|frame| is_at(frame, line));
        el("div.line")
            .attr("data-number", number)
            .flag("aria-current", is_current)
            .flag("data-reveal", is_current)
            .flag("data-fault", is_current && has_failed)
            .with("code", &line.text)
    }))
}

fn lines(halt: &Halt) -> Vec<SourceLine> {
    listing(halt.run.program(), halt.dialect.language, halt.dialect.order)
}

fn is_at(frame: &StackFrame, line: &SourceLine) -> bool {
    line.place == Some(frame.place) && line.procedure == frame.branch.call().procedure
}
