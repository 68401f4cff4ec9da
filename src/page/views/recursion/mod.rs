//! The debugger, on the solution.

pub mod debugger;
pub mod figure;
pub mod halt;
pub mod narration;
pub mod stack;
pub mod tree;

use super::View;
use crate::draw::Scene;
use crate::draw::board::Board;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::export::{Export, Fields, Figure};
use crate::page::messages::Outcome;
use crate::page::playhead::Playhead;
use crate::page::pointer::Spot;
use crate::page::{Screen, Stage};
use crate::puzzle::Rules;
use debugger::{Debugger, PANE, Subject, program_file};

#[derive(Default)]
pub struct Recursion {
    debugger: Debugger,
}

fn subject(at: Playhead) -> Subject {
    Subject { run: at.solution().run, step: at.step }
}

impl View for Recursion {
    fn name(&self) -> &'static str {
        PANE
    }

    fn label(&self, _rules: Rules) -> Option<&'static str> {
        Some("Recursion")
    }

    fn send(&mut self, sent: Sent, at: &mut Playhead, stage: &mut Stage) -> Option<Outcome> {
        let mut subject = subject(*at);
        let outcome = self.debugger.send(sent, &mut subject, stage)?;
        at.step = subject.step;
        Some(outcome)
    }

    fn show(&self, at: Playhead, stage: &Stage, screen: &mut Screen) {
        self.debugger.show(&subject(at), stage, screen);
    }

    fn figure(&self, at: Playhead, stage: &Stage) -> Figure {
        self.debugger.figure(&subject(at), stage)
    }

    fn update(&mut self, at: Playhead, stage: &Stage) {
        self.debugger.update(&subject(at), stage);
    }

    fn caption(&self, at: Playhead, stage: &Stage) -> Option<String> {
        let subject = subject(at);
        let caption = self.debugger.caption(&subject, stage)?;
        Some(if subject.step == subject.run.moves() { caption + " Solved!" } else { caption })
    }

    fn annotate(&self, board: Board, at: Playhead, stage: &Stage) -> Board {
        self.debugger.annotate(board, &subject(at), stage)
    }

    fn scene(&self, id: &str, at: Playhead, stage: &Stage) -> Option<Scene> {
        self.debugger.scene(id, &subject(at), stage)
    }

    fn hover(&mut self, spot: Option<Spot>, at: Playhead, stage: &mut Stage) {
        self.debugger.hover(spot, &subject(at), stage);
    }

    fn click(&mut self, spot: Spot, at: &mut Playhead, stage: &mut Stage) {
        let mut subject = subject(*at);
        self.debugger.click(spot, &mut subject, stage);
        at.step = subject.step;
    }

    fn let_go(&mut self) {
        self.debugger.let_go();
    }

    fn open_link(&mut self, link: &mut PairReader, at: &mut Playhead, stage: &Stage) {
        let given = link.has("m").then_some(at.step);
        if let Some(step) = self.debugger.open_link(link, &at.solution().run, given, stage) {
            at.step = step;
        }
    }

    fn write_link(&self, link: &mut Pairs, at: Playhead, stage: &Stage) {
        self.debugger.write_link(link, &subject(at), stage);
    }

    fn export(
        &self,
        what: &str,
        _: Fields,
        at: Playhead,
        stage: &Stage,
    ) -> Option<Outcome<Export>> {
        (what == "program").then(|| Ok(program_file(&at.solution().run, stage)))
    }
}
