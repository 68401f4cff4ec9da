//! The card with the verdict and a mark for each size, or with the run's progress.

use super::Python;
use super::running::Judged;
use crate::check::Verdict;
use crate::check::program::{Progress, SizeReport, Standing};
use crate::page::Screen;
use crate::page::markup::{Node, Tone, button, card, el};
use crate::page::views::explain;
use crate::puzzle::DiskCount;

const INVITATION: &str = "Write a program, paste one in, or drop its .py file. Run tries it for \
    1 to 6 disks, here in your browser, and gives one verdict.";

fn tone(verdict: Standing) -> Tone {
    match verdict {
        Standing::Judged(Verdict::Optimal) => Tone::Good,
        Standing::Judged(Verdict::Illegal) | Standing::Crashed => Tone::Bad,
        _ => Tone::Fair,
    }
}

impl Python {
    pub(super) fn show_verdict(&self, screen: &mut Screen) {
        match self.verdict() {
            Some(judged) => {
                screen.attr("python-verdict", "data-verdict", judged.report.verdict.name())
            }
            None => screen.flag("python-verdict", "data-verdict", false),
        }
        let missing = self.warm_up.as_ref().and_then(|warm_up| warm_up.run.why_unavailable());
        let content = el("div");
        let content = match (self.run_progress(), &self.judged) {
            (Some(progress), _) => content.child(progress_bar(progress, self.running.is_some())),
            (None, Some(judged)) => content.child(self.verdict_card(judged)),
            (None, None) => content.with("p", missing.unwrap_or(INVITATION)),
        };
        screen.fill("python-verdict", content);
    }

    fn verdict_card(&self, judged: &Judged) -> Node {
        let report = &judged.report;
        let (tone, heading) = (tone(report.verdict), report.verdict.heading());
        if self.verdict().is_none() {
            return card(tone, &format!("Before your change: {heading}"))
                .with("p", &report.summary)
                .with("p.mistake", &report.mistake)
                .with("p.muted", "Press Run to judge it as it is now.");
        }
        let open = self.replay().map(|replay| replay.report());
        let open_disks = open.map(|size| size.task.disks());
        let marks = report.sizes.iter().map(|size| size_mark(size, open_disks));
        let sizes = el("span.sizes").attr("role", "group").attr("aria-label", "Sizes");
        // Another size that fails has its own story, which the board is then showing.
        let other = open.filter(|size| {
            !report.summary.ends_with(&size.summary)
                && size.verdict.is_none_or(|verdict| !verdict.solves())
        });
        card(tone, &heading)
            .child(sizes.children(marks))
            .with("p", &report.summary)
            .with("p.mistake", &report.mistake)
            .with("p", other.map_or("", |size| &size.summary))
            .with("p.muted", &report.method)
    }
}

fn size_mark(size: &SizeReport, open: Option<DiskCount>) -> Node {
    let disks = size.task.disks();
    let (sign, tone) = match size.verdict {
        None => ("–", "none"),
        Some(Standing::Judged(Verdict::Optimal)) => ("✓", "good"),
        Some(Standing::Judged(Verdict::Solved)) => ("+", "fair"),
        Some(Standing::Judged(Verdict::Unreadable)) => ("?", "fair"),
        Some(_) => ("✗", "bad"),
    };
    let label =
        format!("{}: {}", explain::disks(disks), size.verdict.map_or("not taken", |it| it.name()));
    button("button.small", "python.size", disks)
        .attr("data-tone", tone)
        .attr("aria-pressed", open == Some(disks))
        .attr("aria-label", &label)
        .attr("title", label)
        .text(format_args!("{disks} {sign}"))
}

fn progress_bar(progress: Progress, has_a_program: bool) -> Node {
    let doing = match progress {
        Progress::Loading => "Loading Python, which is 18 MB…".into(),
        Progress::Running(disks) if has_a_program => {
            format!("Running it for {}…", explain::disks(disks))
        }
        Progress::Searching if has_a_program => "Finding how to call it…".into(),
        _ => "Starting Python…".into(),
    };
    el("p").text(doing).child(el("progress").attr("aria-label", "Progress of Python"))
}
