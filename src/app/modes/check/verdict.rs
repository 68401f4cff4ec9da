//! The card with the verdict on a move list.

use crate::exercise::building::sketch::Sketch;
use crate::exercise::check::{Culprit, Report, Task, Verdict};
use crate::notation::pairs::Pairs;
use crate::puzzle::AnyPeg;
use crate::view::explain;
use crate::view::markup::{Node, Tone, button, card, el};

pub fn verdict_card(report: &Report, task: Task) -> Node {
    let disks = task.start().disks();
    let card = match report.verdict {
        Verdict::Optimal => card(Tone::Good, "Optimal"),
        Verdict::Solved if report.fewest.is_none() => card(Tone::Good, "Solved"),
        Verdict::Solved => card(Tone::Fair, "Solved, but longer"),
        Verdict::Unfinished => card(Tone::Fair, "Unfinished"),
        Verdict::Illegal => card(Tone::Bad, "Illegal"),
        Verdict::Unreadable => card(Tone::Bad, "Unreadable"),
    };
    let mut actions = el("p.toolbar");
    if report.fault.as_ref().is_some_and(|fault| fault.line > 0) {
        actions.add(button("button.small", "check.fault", &"").text(&"Show the fault"));
    }
    if report.stray.is_some_and(|stray| stray.step <= report.moves) {
        actions.add(button("button.small", "check.stray", &"").text(&"Show where it strays"));
    }
    if let Some(peg) = report.solves_from {
        let label = format!("Check it from {peg}");
        actions.add(button("button.small", "check.start", &peg).text(&label));
    }
    if let Some(culprit) = report.culprits.iter().find(|it| it.mutant.is_all_in_program()) {
        actions.add(el("a").attr("href", &link_to_code(culprit, task)).text(&"Open in Code"));
    }
    let mut mismatch = String::new();
    if let Some(other) = report.disks_by_length() {
        mismatch = format!(
            "Disks is set to {disks}, but this list is as long as the solution for {other}."
        );
        let label = format!("Check it with {}", explain::disks(other));
        actions.add(button("button.small", "set.disks", &other).text(&label));
    }
    card.with("b", &mismatch)
        .with("p", &report.summary)
        .with("p", &report.correction)
        .with("p.mistake", &report.mistake.as_deref().unwrap_or_default())
        .with("p.muted", &report.reading)
        .child(actions)
}

fn link_to_code(culprit: &Culprit, task: Task) -> String {
    let mut link = Pairs::default();
    link.add("mode", &"code");
    link.add("n", &task.start().disks());
    // In Code the tower always starts on A.
    link.add("goal", &if culprit.goal == AnyPeg::A { AnyPeg::C } else { culprit.goal });
    link.add("fn", &Sketch::of(culprit.mutant.program.main()));
    format!("#{link}")
}
