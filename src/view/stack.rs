//! The call stack, and the algorithm with its current line.

use super::Moment;
use super::markup::{Node, button, chip, el};
use crate::solution::{Call, Phase};

/// The followed call, and its phase once it has begun.
pub fn followed(moment: &Moment) -> (Call, Option<Phase>) {
    let call =
        moment.solution.call_for(moment.followed(), moment.step).unwrap_or(moment.solution.root());
    (call, phase(moment, call))
}

fn phase(moment: &Moment, call: Call) -> Option<Phase> {
    moment
        .moved()
        .filter(|&moved| moved <= call.disk())
        .map(|_| Phase::of(call.disk(), moment.step))
}

pub fn frames(moment: &Moment) -> Node {
    let mut list = el("div");
    for call in moment.solution.calls(moment.step) {
        let disk = call.disk();
        if disk < moment.innermost() && moment.lit != Some(disk) {
            continue;
        }
        let (part, doing) = match phase(moment, call) {
            None => (0, "next"),
            Some(Phase::Carry) if disk.number() == 1 => (2, "base"),
            Some(Phase::Clear) => (1, "clear"),
            Some(Phase::Carry) => (2, "move"),
            Some(Phase::Restack) => (3, "restack"),
        };
        let Call { source, destination, spare, .. } = call;
        let label = format!("hanoi{call}: {doing}. From {source} to {destination}, spare {spare}");
        list.add(
            button("button.frame", "call.follow", &disk)
                .about(disk, moment.lit)
                .tab_stop(disk == moment.followed())
                .attr("aria-label", &label)
                .attr("aria-pressed", &(disk == moment.followed()))
                .flag("aria-current", disk == moment.innermost())
                .flag("data-reveal", disk == moment.lit.unwrap_or(moment.followed()))
                .child(
                    el("code")
                        .text(&"hanoi(")
                        .child(chip(disk))
                        .text(&format_args!(", {source}, {destination}, {spare})")),
                )
                .child(el("span.phase").attr("data-pip", &part).text(&doing)),
        );
    }
    list
}

pub fn code(moment: &Moment) -> Node {
    const LINES: [(&str, &str); 6] = [
        ("hanoi(n, from, to, spare):", ""),
        (" if n == 1:", ""),
        ("   move disk 1; return", "base"),
        (" hanoi(n−1, from, spare, to)", "clear"),
        (" move disk n: from → to", "move"),
        (" hanoi(n−1, spare, to, from)", "restack"),
    ];
    let current = match followed(moment) {
        (_, None) => 0,
        (call, _) if call.disks.get() == 1 => 2,
        (_, Some(phase)) => 3 + phase as usize,
    };
    let mut list = el("div");
    for (index, (line, name)) in LINES.into_iter().enumerate() {
        list.add(
            el("div.line")
                .flag("aria-current", index == current)
                .with("code", &line)
                .with("small", &name),
        );
    }
    list
}
