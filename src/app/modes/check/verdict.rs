//! The card with the verdict on a move list.

use crate::exercise::check::{Report, Verdict};
use crate::notation::prose::sentence;
use crate::puzzle::DiskCount;
use crate::view::explain;
use crate::view::markup::{Node, Tone, button, card, el, jump};

pub fn verdict_card(report: &Report, disks: DiskCount) -> Node {
    let card = match report.verdict {
        Verdict::Optimal => card(Tone::Good, "Optimal"),
        Verdict::Solved => card(Tone::Fair, "Solved, but longer"),
        Verdict::Unfinished => card(Tone::Fair, "Unfinished"),
        Verdict::Illegal => card(Tone::Bad, "Illegal"),
        Verdict::Unreadable => card(Tone::Bad, "Unreadable"),
    };
    let mut actions = el("p.toolbar");
    if report.fault.as_ref().is_some_and(|fault| fault.line > 0) {
        actions.add(button("button.small", "check.fault", &"").text(&"Show the fault"));
    }
    if let Some(step) = report.strays_at.filter(|&step| step <= report.moves) {
        actions.add(jump("button.small", step).text(&"Show where it strays"));
    }
    let mut mismatch = String::new();
    if let Some(other) = report.disks_by_length()
        && other != disks
        && report.verdict != Verdict::Unreadable
    {
        mismatch = format!(
            "Disks is set to {disks}, but this list is as long as the solution for {other}."
        );
        let label = format!("Check it with {}", explain::disks(other));
        actions.add(button("button.small", "set.disks", &other).text(&label));
    }
    let worded = |text: &str| if text.is_empty() { String::new() } else { sentence(text) };
    card.with("b", &mismatch)
        .with("p", &worded(&report.summary))
        .with("p", &worded(report.mistake.as_deref().unwrap_or_default()))
        .with("p.muted", &worded(&report.reading))
        .child(actions)
}
