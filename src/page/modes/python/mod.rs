//! Python: a student's own program, run for several sizes, judged and stepped through.

mod commands;
mod replay;
mod running;
mod show;
mod tree;
mod verdict;
mod work;

use std::rc::Rc;

use super::check::ends;
use super::check::recording::Recording;
use crate::check::Hints;
use crate::draw::board::Board;
use crate::draw::{Scene, Viewport};
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::messages::Outcome;
use crate::page::mode::{Mode, Playing, Pointing, Tab, Visit, Working, part};
use crate::page::pointer::{Gesture, Spot};
use crate::page::versions::Versions;
use crate::page::views::recursion::debugger;
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Screen, Stage};
use crate::puzzle::Task;
use crate::solution::Track;
use replay::Replay;
use running::{Judged, Running};
use tree::{TREE, Tree};
use work::Work;

pub const TAB: Tab = Tab {
    name: "python",
    label: "Code",
    tagline: "the recursion",
    purpose: "Your own Python",
    accepts: |_| true,
    can_be_compact: false,
    create: || Box::<Python>::default(),
};

const EDITOR: &str = "python-editor";

#[derive(Default)]
pub struct Python {
    versions: Versions<Work>,
    /// The last change was typed, so that more typing belongs to the same Undo.
    is_typing: bool,
    /// A run of nothing, which loads Python while the user reads or types.
    warm_up: Option<Running>,
    running: Option<Running>,
    /// The last run to finish. It stays to be read while the program is being mended.
    judged: Option<Rc<Judged>>,
    replay: Option<Replay>,
}

impl Python {
    fn work(&self) -> &Work {
        self.versions.current()
    }

    fn record(&mut self, work: Work) {
        self.is_typing = false;
        // Undo leads back to the skeleton, but not to a task that nothing was written for.
        let is_worth_undoing = self.has_work() || work.program != self.work().program;
        self.versions.replace(work, is_worth_undoing);
    }

    /// Changes how the program is run. One that has just been run is run again.
    fn adjust(&mut self, work: Work, stage: &mut Stage) {
        let was_run = self.running.is_some() || self.replay().is_some() || self.verdict().is_some();
        if work != *self.work() {
            self.record(work);
            if was_run {
                self.start_run(stage);
            }
        }
    }

    /// The last run, if it is of the work as it is now.
    fn verdict(&self) -> Option<&Rc<Judged>> {
        self.judged.as_ref().filter(|judged| judged.work == *self.work())
    }

    fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|replay| replay.judged.work == *self.work())
    }

    fn replay_mut(&mut self) -> Option<&mut Replay> {
        self.replay.as_mut().filter(|replay| replay.judged.work == *self.versions.current())
    }
}

impl Mode for Python {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, stage))
    }

    fn update(&mut self, stage: &mut Stage) {
        self.follow_runs(stage);
    }

    fn board(&self, _stage: &Stage) -> Board {
        let task = self.work().task;
        let board = self.replay().map_or(Board::still(task.start), Replay::board);
        Board { goal: task.only_end().and_then(|end| end.tower_peg()), ..board }
    }

    fn caption(&self, stage: &Stage) -> String {
        match (self.replay(), self.verdict()) {
            (Some(replay), _) => show::caption(replay, stage),
            (None, Some(judged)) => {
                format!(
                    "There is no move to replay. The verdict: {}.",
                    judged.report.verdict.heading()
                )
            }
            (None, None) => "Press Run, and your program's moves will be replayed here.".into(),
        }
    }

    fn parts(&self) -> Vec<&'static str> {
        vec![part::DISKS, part::STEP, part::RULES, debugger::PANE]
    }

    fn show(&self, _stage: &Stage, screen: &mut Screen) {
        self.show_program(screen);
        self.show_verdict(screen);
        show::debugger(self.replay(), screen);
    }

    /// It never runs the program.
    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage) {
        if visit == Visit::Elsewhere || (visit == Visit::Returning && self.has_work()) {
            return;
        }
        let (task, hints) = (ends::from_link(link, task), Hints::from_link(link));
        let work = Work { task, hints, ..self.work().clone() };
        if self.has_work() && work != *self.work() {
            stage.tell("The link set another task. Undo, over the program, brings back yours.");
        }
        self.record(work);
    }

    fn write_link(&self, link: &mut Pairs, _stage: &Stage) {
        ends::write_link(link, self.work().task);
        self.work().hints.write_link(link);
    }
}

impl Playing for Python {
    fn track(&self, task: Task) -> Option<Rc<dyn Track>> {
        Some(match self.replay() {
            Some(replay) if task == self.work().task => replay.moves.clone(),
            _ => Rc::new(Recording::new(task.start, Vec::new())),
        })
    }

    fn step(&self) -> u64 {
        self.replay().map_or(0, Replay::step)
    }

    fn set_step(&mut self, step: u64) {
        if let Some(replay) = self.replay_mut() {
            replay.go_to_step(step);
        }
    }

    fn reach_end(&mut self, _stage: &mut Stage) {
        if let Some(replay) = self.replay_mut() {
            replay.go_to_stop(replay.last_stop());
        }
    }
}

impl Pointing for Python {
    fn scene(&self, id: &str, viewport: Viewport, _stage: &Stage) -> Option<Scene> {
        let tree = |replay| Tree::new(replay, viewport).scene();
        (id == TREE).then(|| self.replay().map_or(Scene::new(viewport), tree))
    }

    fn touch(&mut self, _gesture: Gesture, spot: Spot, stage: &mut Stage) -> Outcome {
        if let Some(replay) = self.replay_mut().filter(|_| spot.id == TREE)
            && let Some(stop) = Tree::new(replay, stage.viewport(TREE)).hit(spot.at)
        {
            replay.step_to(stop, stage);
        }
        Ok(())
    }

    fn let_go(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.pick(None);
        }
    }
}

impl Working for Python {
    fn task(&self) -> Option<Task> {
        Some(self.work().task)
    }

    fn set_task(&mut self, task: Task, stage: &mut Stage) {
        let task = Task { goal: task.goal.filter(|&goal| goal != task.start), ..task };
        self.adjust(Work { task, ..self.work().clone() }, stage);
    }

    fn has_work(&self) -> bool {
        !self.work().is_blank()
    }

    fn store(&self, work: &mut WorkWriter) {
        work::store(&self.versions, work);
    }

    fn restore(&mut self, work: &mut WorkReader) {
        if let Some(versions) = work::restore(work) {
            self.versions = versions;
        }
    }
}
