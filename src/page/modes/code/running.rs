//! Running the function: to its fault, to its end, or down a stack that never stops growing.

use std::rc::Rc;

use super::Code;
use super::commands::Pane;
use super::trial::Trial;
use super::work::Version;
use crate::draw::{Scene, Viewport};
use crate::page::Stage;
use crate::page::command::Sent;
use crate::page::messages::Outcome;
use crate::page::mode::{Mode, Playing, Pointing};
use crate::page::pointer::{Gesture, Spot, TOWERS};
use crate::puzzle::Task;
use crate::recursion::building::assessment::Grade;
use crate::recursion::{Ending, Stop};
use crate::solution::Track;

/// An endless stack grows to its limit in about this long, however deep that is.
const GROWTH_MICROSECONDS: u32 = 4_000_000;

impl Code {
    /// The run and the plan count their steps differently, so each is entered at its start.
    pub(super) fn open_pane(&mut self, pane: Pane, stage: &mut Stage) {
        if (pane == Pane::Trust) != (self.pane == Pane::Trust) {
            self.rewind(stage);
        }
        if pane == Pane::Trust {
            // A failing case may have too few disks to show a plan.
            self.case = None;
        }
        self.pane = pane;
    }

    pub(super) fn rewind(&mut self, stage: &mut Stage) {
        self.step = 0;
        self.is_running = false;
        self.debugger.let_go();
        stage.start_afresh();
    }

    pub(super) fn note_running(&mut self, stage: &mut Stage) {
        if !self.is_running {
            self.is_running = true;
            stage.scroll_to("code-rows-end");
        }
    }

    /// A fault is shown where it happens. Anything else is played from the start.
    pub(super) fn show_case(&mut self, stage: &mut Stage) {
        let Ok(findings) = &self.trial.findings else { return };
        let grade = findings.assessment.grade();
        self.case = match grade {
            Grade::Shortest => None,
            Grade::Wrong(disks) | Grade::Longer(disks) => Some(disks),
        };
        stage.scroll_to(TOWERS);
        self.open_pane(Pane::Build, stage);
        self.update(stage);
        self.rewind(stage);
        self.note_running(stage);
        match grade {
            Grade::Wrong(_) => {
                self.step = self.trial.run.moves();
                self.reach_end(stage);
            }
            _ => stage.play(),
        }
    }

    /// A key can step from Build too, which opens Debug.
    pub(super) fn send_to_debugger(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        if self.pane == Pane::Trust {
            return None;
        }
        let mut subject = self.subject();
        let outcome = self.debugger.send(sent, &mut subject, stage)?;
        self.step = subject.step;
        Some(outcome.map(|()| self.pane = Pane::Debug))
    }

    fn go_to(&mut self, stop: Stop, stage: &mut Stage) {
        let mut subject = self.subject();
        self.debugger.go_to(stop, &mut subject, stage);
        self.step = subject.step;
    }
}

impl Playing for Code {
    fn track(&self, task: Task) -> Option<Rc<dyn Track>> {
        let track = |trial: &Trial| -> Option<Rc<dyn Track>> {
            trial.findings.as_ref().ok()?;
            Some(match self.pane {
                Pane::Trust => trial.plan()?.clone(),
                _ => Rc::new(trial.run.clone()),
            })
        };
        let version = Version { task, ..self.shown() };
        if self.trial.of == version { track(&self.trial) } else { track(&Trial::new(version)) }
    }

    fn step(&self) -> u64 {
        self.step
    }

    fn set_step(&mut self, step: u64) {
        self.step = step;
    }

    fn step_in_link(&self) -> u64 {
        if self.pane == Pane::Trust { 0 } else { self.step }
    }

    /// A faulty run may go on calling after its last move, or never move at all.
    fn reach_end(&mut self, stage: &mut Stage) {
        if self.pane == Pane::Trust {
            return;
        }
        let is_endless = matches!(self.trial.run.ending(), Ending::Endless { .. });
        if is_endless && self.pane != Pane::Debug {
            self.pane = Pane::Debug;
            stage.focus("pane-debug");
        }
        if is_endless && !stage.reduces_motion() {
            self.growing.set(0, stage);
        } else {
            self.go_to(self.trial.run.last_stop(), stage);
        }
    }

    /// Enters the calls that never return, one by one.
    fn tick(&mut self, microseconds: u32, stage: &mut Stage) -> bool {
        let Some(waited) = self.growing.get(stage).map(|before| before + microseconds) else {
            return false;
        };
        let (run, stop) = (self.trial.run.clone(), self.debugger.stop(&self.subject(), stage));
        let last = run.last_stop();
        if waited < GROWTH_MICROSECONDS / last.depth().max(1) as u32 {
            self.growing.set(waited, stage);
            return true;
        }
        let mut entries = run.frames(&last).into_iter().map(|frame| frame.branch.first_stop());
        let next = entries.find(|entry| stop.is_before(entry));
        self.go_to(next.clone().unwrap_or(last), stage);
        self.growing.set(next.map(|_| 0), stage);
        true
    }
}

impl Pointing for Code {
    fn scene(&self, id: &str, _viewport: Viewport, stage: &Stage) -> Option<Scene> {
        self.debugger.scene(id, &self.subject(), stage)
    }

    fn hover(&mut self, spot: Option<Spot>, stage: &mut Stage) {
        self.debugger.hover(spot, &self.subject(), stage);
    }

    fn touch(&mut self, _gesture: Gesture, spot: Spot, stage: &mut Stage) -> Outcome {
        if self.pane == Pane::Debug {
            let mut subject = self.subject();
            self.debugger.click(spot, &mut subject, stage);
            self.step = subject.step;
        }
        Ok(())
    }

    fn let_go(&mut self) {
        self.debugger.let_go();
    }
}
