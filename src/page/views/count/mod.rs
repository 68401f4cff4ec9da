//! Why the solution takes as many moves as it does.

pub mod account;
mod plot;

use super::View;
use crate::draw::{Ink, Scene, Viewport};
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::{Sent, commands};
use crate::page::export::Figure;
use crate::page::figures::{MARGIN, SLIDE, paragraph, side_by_side, stacked};
use crate::page::markup::{Node, el};
use crate::page::messages::Outcome;
use crate::page::playhead::Playhead;
use crate::page::{Screen, Stage, table_figure};
use crate::puzzle::Rules;
use plot::plot;

const PLOT: &str = "plot";

commands! {
    enum Command {
        "count.log" => Log(bool),
    }
}

#[derive(Default)]
pub struct Count {
    is_log: bool,
}

impl View for Count {
    fn name(&self) -> &'static str {
        "count"
    }

    fn label(&self, _rules: Rules) -> Option<&'static str> {
        Some("Count")
    }

    fn send(&mut self, sent: Sent, _at: &mut Playhead, _stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|Command::Log(is_log)| {
            self.is_log = is_log;
            Ok(())
        })
    }

    fn show(&self, at: Playhead, _stage: &Stage, screen: &mut Screen) {
        let recurrences = account::recurrences(at.solution().run.program());
        screen.fill("recurrence", recurrences.iter().fold(el("div"), |all, it| all.with("p", it)));
        screen.fill("count-sum", account::sum(at));
        screen.text("closed-form", at.task.rules.closed_form(at.task.destination()));
        screen.fill("count-table", account::sizes(at));
        screen.fill("count-times", account::times(at.task));
        screen.attr("plot-linear", "aria-pressed", !self.is_log);
        screen.attr("plot-log", "aria-pressed", self.is_log);
    }

    fn figure(&self, at: Playhead, _stage: &Stage) -> Figure {
        let mut sentences = account::recurrences(at.solution().run.program());
        sentences.push(account::sum(at).words());
        sentences.push(at.task.rules.closed_form(at.task.destination()).into());
        let mut parts: Vec<_> = sentences.iter().map(|text| paragraph(text, Ink::Text)).collect();
        let table = |node: Node| table_figure::draw(node.elements().flat_map(Node::elements));
        parts.push(side_by_side(table(account::sizes(at)), table(account::times(at.task))));
        let room = Viewport { width: SLIDE.width - 2.0 * MARGIN, height: 360.0, ..SLIDE };
        parts.push(plot(at.task, self.is_log, room));
        let title = "Moves against disks, under each set of rules".into();
        Figure { kind: self.name(), scene: stacked(parts), title }
    }

    fn scene(&self, id: &str, at: Playhead, stage: &Stage) -> Option<Scene> {
        (id == PLOT).then(|| plot(at.task, self.is_log, stage.viewport(PLOT)))
    }

    fn open_link(&mut self, link: &mut PairReader, _at: &mut Playhead, _stage: &Stage) {
        self.is_log = link.get("log", bool::named).unwrap_or(false);
    }

    fn write_link(&self, link: &mut Pairs, _at: Playhead, _stage: &Stage) {
        if self.is_log {
            link.add("log", &1);
        }
    }
}
