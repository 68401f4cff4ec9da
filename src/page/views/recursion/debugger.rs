//! Stepping through a run's calls, moves and returns. Watch does it for the solution, and Code
//! for the student's function.

use super::halt::Halt;
use super::tree::{Hit, Tree};
use super::{figure, narration, stack};
use crate::draw::Scene;
use crate::draw::board::Board;
use crate::draw::board_layout::Flight;
use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::notation::stops::parse_stop;
use crate::page::command::{Sent, commands};
use crate::page::export::{Export, Figure};
use crate::page::messages::Outcome;
use crate::page::playback::Glide;
use crate::page::pointer::Spot;
use crate::page::views::explain;
use crate::page::views::zoom::{Zoom, ZoomChange};
use crate::page::{Arrival, Fleeting, Screen, Stage};
use crate::recursion::source::Language;
use crate::recursion::source::runnable::whole_program;
use crate::recursion::{Run, Stop};

/// The name of the pane.
pub const PANE: &str = "recursion";
const TREE: &str = "tree";

commands! {
    enum Command {
        "call.into" => Into,
        "call.back" => Back,
        "call.over" => Over,
        "call.out" => Out,
        /// Highlights the call at this depth.
        "call.pick" => Pick(u64),
        "zoom.tree" => Zoom(ZoomChange),
    }
}

/// A run and the step that its mode is at. The debugger may change the step.
pub struct Subject {
    pub run: Run,
    pub step: u64,
}

#[derive(Default)]
pub struct Debugger {
    /// Where it has stepped to. Without this it is wherever going to the step lands.
    rest: Fleeting<Rest>,
    /// The first stop of the call that the user picked, which tells it from all others.
    picked: Option<Stop>,
    zoom: Zoom,
}

struct Rest {
    stop: Stop,
    came_from: Option<Stop>,
}

impl Debugger {
    pub fn send(
        &mut self,
        sent: Sent,
        subject: &mut Subject,
        stage: &mut Stage,
    ) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, subject, stage))
    }

    fn carry_out(&mut self, command: Command, subject: &mut Subject, stage: &mut Stage) -> Outcome {
        let halt = self.halt(subject, stage);
        let Halt { run, stop, .. } = &halt;
        let depth = halt.highlighted_depth().unwrap_or(0);
        match command {
            Command::Into => self.go_to(run.step_into(stop), subject, stage),
            Command::Back => self.go_to(run.step_back(stop), subject, stage),
            Command::Over => self.go_to(run.step_over(stop, depth), subject, stage),
            Command::Out => self.go_to(run.step_out(stop, depth), subject, stage),
            Command::Pick(depth) => {
                let frame = usize::try_from(depth).ok().and_then(|depth| halt.frames.get(depth));
                self.picked = frame.map(|it| it.branch.first_stop()).or(self.picked.take());
            }
            Command::Zoom(change) => return Ok(self.zoom.change(change, run.disks())?),
        }
        stage.pause();
        self.update(subject, stage);
        self.zoom_to_highlighted(subject, stage);
        Ok(())
    }

    /// A block glides only if a whole call ran; a disk, only if there was just one move.
    pub fn go_to(&mut self, stop: Stop, subject: &mut Subject, stage: &mut Stage) {
        let came_from = self.stop(subject, stage);
        if stop == came_from {
            return;
        }
        let before = std::mem::replace(&mut subject.step, subject.run.step_of(&stop));
        stage.jump(&subject.run, before, subject.step);
        if let Some(block) = subject.run.block_between(&came_from, &stop) {
            let flight =
                Flight { block: block.disks, from: block.from, to: block.to, progress: 0.0 };
            stage.arrive(Arrival::Carrying(block, subject.step - before), Some(Glide::of(flight)));
        }
        self.rest.set(Rest { stop, came_from: Some(came_from) }, stage);
    }

    /// A pick ends when its call returns, or is itself the innermost again.
    pub fn update(&mut self, subject: &Subject, stage: &Stage) {
        if self.picked.is_some() && self.halt(subject, stage).picked.is_none() {
            self.picked = None;
        }
    }

    pub fn let_go(&mut self) {
        self.picked = None;
    }

    fn zoom_to_highlighted(&mut self, subject: &Subject, stage: &Stage) {
        let halt = self.halt(subject, stage);
        let disk = halt.highlighted().and_then(|frame| halt.disk_of(&frame.branch.call()));
        self.zoom.take_in(disk.unwrap_or(subject.run.disks().largest()), subject.run.disks());
    }

    pub fn stop(&self, subject: &Subject, stage: &Stage) -> Stop {
        match self.rest.get(stage) {
            Some(rest) => rest.stop.clone(),
            None => subject.run.stop_at(subject.step),
        }
    }

    pub fn halt(&self, subject: &Subject, stage: &Stage) -> Halt {
        let (stop, blurred) = (self.stop(subject, stage), stage.blurred());
        let mut frames = subject.run.frames(&stop);
        if blurred > 0 {
            let slow =
                frames.iter().take_while(|it| it.branch.call().size > blurred.into()).count();
            frames.truncate(slow.max(1));
        }
        let picked = self.picked.as_ref().and_then(|first_stop| {
            let depth = first_stop.depth() - 1;
            let is_outer = depth + 1 < frames.len();
            (is_outer && frames[depth].branch.first_stop() == *first_stop).then_some(depth)
        });
        let (run, step) = (subject.run.clone(), subject.step);
        let (lit, dialect) = (stage.lit(), stage.dialect());
        Halt { run, stop, step, frames, picked, lit, blurred, dialect }
    }

    pub fn show(&self, subject: &Subject, stage: &Stage, screen: &mut Screen) {
        let halt = self.halt(subject, stage);
        let is_at_the_end = halt.stop == subject.run.last_stop();
        stack::show(stack::frames(&halt), halt.stop == Stop::first(), is_at_the_end, screen);
        screen.fill("code", stack::source(&halt));
        screen.attr("code", "data-language", stage.dialect().language.name());
        screen.value("language", stage.dialect().language.name());
        screen.value("order", stage.dialect().order.name());
        screen.prose("call-text", &narration::what_comes_next(&halt));
        screen.text("tree-text", self.tree(&halt, stage).describe());
        screen.flag(TREE, "data-pointing", stage.is_pointing());
        self.zoom.show("tree-zoom", subject.run.disks(), screen);
    }

    /// `None` at the start, and while the moves are too fast to follow.
    pub fn caption(&self, subject: &Subject, stage: &Stage) -> Option<String> {
        let halt = self.halt(subject, stage);
        match self.rest.get(stage) {
            _ if halt.blurred > 0 => None,
            Some(Rest { stop, came_from: Some(later) }) if stop.is_before(later) => {
                stage.taken_back().or_else(|| narration::undone(&halt))
            }
            Some(Rest { came_from: Some(earlier), .. }) => narration::passage(&halt, Some(earlier)),
            Some(rest) if Some(&rest.stop) != halt.run.stop_after_move(halt.step).as_ref() => {
                narration::passage(&halt, None)
            }
            _ => explain::arrival(stage, halt.step, narration::last_move(&halt)),
        }
    }

    pub fn annotate(&self, board: Board, subject: &Subject, stage: &Stage) -> Board {
        self.halt(subject, stage).annotate(board, !stage.is_playing())
    }

    pub fn scene(&self, id: &str, subject: &Subject, stage: &Stage) -> Option<Scene> {
        (id == TREE).then(|| self.tree(&self.halt(subject, stage), stage).scene())
    }

    pub fn hover(&self, spot: Option<Spot>, subject: &Subject, stage: &mut Stage) {
        if let Some(hit) = spot.and_then(|spot| self.hit(spot, subject, stage)) {
            stage.point_at(hit.disk);
        }
    }

    /// A call that is clicked becomes the innermost, and so the highlighted one.
    pub fn click(&mut self, spot: Spot, subject: &mut Subject, stage: &mut Stage) {
        if let Some(Hit { step, stop, .. }) = self.hit(spot, subject, stage) {
            let before = std::mem::replace(&mut subject.step, step);
            stage.jump(&subject.run, before, step);
            self.rest.set(stop.map(|stop| Rest { stop, came_from: None }), stage);
            self.picked = None;
        }
    }

    pub fn figure(&self, subject: &Subject, stage: &Stage) -> Figure {
        let halt = self.halt(subject, stage);
        let scene = figure::debugger(&halt, self.zoom.get(halt.run.disks()));
        Figure { kind: PANE, scene, title: narration::what_comes_next(&halt) }
    }

    /// Reads the place in the run, and returns the step that it is at.
    pub fn open_link(
        &mut self,
        link: &mut PairReader,
        run: &Run,
        step: Option<u64>,
        stage: &Stage,
    ) -> Option<u64> {
        self.zoom.read(link, run.disks());
        let stop = link.get("stop", |text| match parse_stop(text, run)? {
            stop if step.is_none_or(|step| step == run.step_of(&stop)) => Ok(stop),
            _ => Err(ReadError::quoting(text, "is not a stop at the link's step")),
        });
        self.picked = link.get("call", |text| parse_stop(text, run)).filter(|it| it.depth() > 0);
        self.rest.set(stop.clone().map(|stop| Rest { stop, came_from: None }), stage);
        stop.map(|stop| run.step_of(&stop))
    }

    /// The stop is left out where the step leads to it.
    pub fn write_link(&self, link: &mut Pairs, subject: &Subject, stage: &Stage) {
        self.zoom.write(link, subject.run.disks());
        let stop = self.stop(subject, stage);
        if stop != subject.run.stop_at(subject.step) {
            link.add("stop", &stop);
        }
        if let Some(call) = &self.picked {
            link.add("call", call);
        }
    }

    fn tree<'a>(&self, halt: &'a Halt, stage: &Stage) -> Tree<'a> {
        Tree::new(halt, self.zoom.get(halt.run.disks()), stage.viewport(TREE))
    }

    fn hit(&self, spot: Spot, subject: &Subject, stage: &Stage) -> Option<Hit> {
        (spot.id == TREE).then(|| self.tree(&self.halt(subject, stage), stage).hit(spot.at))?
    }
}

/// A run's program as a file that runs.
pub fn program_file(run: &Run, stage: &Stage) -> Export {
    let (language, order) = (stage.dialect().language, stage.dialect().order);
    let text =
        whole_program(run.program(), language, order, run.disks(), run.outermost().call().pegs);
    let name = match language {
        Language::Pseudocode => "hanoi.txt",
        Language::Python => "hanoi.py",
        Language::Java => "Hanoi.java",
        Language::C => "hanoi.c",
        Language::JavaScript => "hanoi.js",
    };
    Export::of_text(name.into(), text)
}
