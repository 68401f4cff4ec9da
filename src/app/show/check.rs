//! The verdict on a student's move list.

use super::board::made_sentence;
use crate::app::{App, Screen};
use crate::exercise::check::{Fault, Report, Verdict};
use crate::notation::prose::{Grouped, sentence};
use crate::view::explain;
use crate::view::markup::{Node, button, el, jump};

impl App {
    pub(super) fn show_check(&self, screen: &mut Screen) {
        screen.value("check-goal", &self.check.goal.map_or("either".into(), |peg| peg.to_string()));
        let card = self.check.checked.as_ref().map(|checked| self.verdict_card(&checked.report));
        screen.fill("check-verdict", card.into_iter().fold(el("div"), Node::child));
    }

    fn verdict_card(&self, report: &Report) -> Node {
        let (title, tone) = match report.verdict {
            Verdict::Optimal => ("Optimal", "good"),
            Verdict::Solved => ("Solved, but longer", "fair"),
            Verdict::Unfinished => ("Unfinished", "fair"),
            Verdict::Illegal => ("Illegal", "bad"),
            Verdict::Unreadable => ("Unreadable", "bad"),
        };
        let mut actions = el("p.toolbar");
        if report.fault.as_ref().is_some_and(|fault| fault.line > 0) {
            actions.add(button("button.small", "check.fault", &"").text(&"Show the fault"));
        }
        if let Some(step) = report.strays_at.filter(|&step| step <= report.moves) {
            actions.add(jump("button.small", step).text(&"Show where it strays"));
        }
        let mut mismatch = String::new();
        if let Some(disks) = report
            .disks_by_length()
            .filter(|&disks| disks != self.disks && report.verdict != Verdict::Unreadable)
        {
            mismatch = format!(
                "Disks is set to {}, but this list is as long as the solution for {disks}.",
                self.disks
            );
            actions.add(
                button("button.small", "set.disks", &disks)
                    .text(&format_args!("Check it with {}", explain::disks(disks))),
            );
        }
        let worded = |text: &str| if text.is_empty() { String::new() } else { sentence(text) };
        el("div.verdict")
            .attr("data-tone", &tone)
            .with("h2", &title)
            .with("b", &mismatch)
            .with("p", &worded(&report.summary))
            .with("p", &worded(report.mistake.as_deref().unwrap_or_default()))
            .with("p.muted", &worded(&report.reading))
            .child(actions)
    }

    /// The illegal move, when the replay has reached it.
    pub(super) fn fault_here(&self) -> Option<&Fault> {
        let report = &self.check.checked.as_ref()?.report;
        report
            .fault
            .as_ref()
            .filter(|_| report.verdict == Verdict::Illegal && self.replay.step == report.moves)
    }

    pub(super) fn check_caption(&self) -> String {
        match (self.fault_here(), self.move_to(self.replay.step)) {
            (Some(fault), _) => format!(
                "Move {}, on line {}, is illegal: {}.",
                Grouped(fault.step),
                fault.line,
                fault.reason
            ),
            (None, Some(made)) => made_sentence(made),
            (None, None) if self.last_step() > 0 => {
                "The start. Press Play to replay your moves.".into()
            }
            (None, None) => format!(
                "Your program's moves for {} will be replayed here.",
                explain::disks(self.disks)
            ),
        }
    }
}
