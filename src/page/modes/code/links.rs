//! Code's keys in a link: the function, the pane and the place in the run.

use super::Code;
use super::commands::Pane;
use super::work::{Version, settable};
use crate::notation::names::Named;
use crate::notation::number::{parse_up_to, steps_up_to};
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::mode::{Mode, Visit, Working};
use crate::page::playhead::Playhead;
use crate::page::{Stage, task};
use crate::puzzle::Task;
use crate::solution::Track;

impl Code {
    pub(super) fn read_link(
        &mut self,
        link: &mut PairReader,
        task: Task,
        visit: Visit,
        stage: &mut Stage,
    ) {
        let task = match task::ends_in_link(link, task) {
            [Some(start), target] => Task { start, goal: target.or(task.goal), ..task },
            [None, _] => task,
        };
        let mut given = Version::blank(settable(task, stage));
        if link.has("fn") {
            given.sketch = link.get("fn", str::parse).unwrap_or_else(|| self.sketch().clone());
        }
        let is_shown =
            |code: &Code| (code.sketch(), code.shown_task()) == (&given.sketch, given.task);
        let keeps_own = is_shown(self) || (visit == Visit::Returning && self.has_work());
        if !keeps_own {
            if self.has_work() && given.sketch != *self.sketch() {
                stage.tell("Another function was opened. Undo brings back the one before.");
            }
            self.take_given(given.clone());
            self.given_hint = None;
        }
        self.update(stage);
        if is_shown(self) {
            self.open_place(link, stage);
            if link.get("rebuilt", bool::named) == Some(true) {
                self.open_reconstruction(stage);
            }
        }
    }

    pub(super) fn write_function(&self, link: &mut Pairs, stage: &Stage) {
        let task = self.shown_task();
        if task.start != task.plain().start {
            link.add("start", &task.start.short_name());
            task::write_target(link, task);
        }
        link.add("fn", self.sketch());
        if self.is_reconstruction() {
            link.add("rebuilt", &1);
        }
        if self.pane != Pane::Build {
            link.add("pane", &self.pane.name());
        }
        match self.pane {
            Pane::Trust if self.step > 0 => link.add("line", &self.step),
            Pane::Trust => {}
            _ => self.debugger.write_link(link, &self.subject(), stage),
        }
    }

    /// Check has already named the wrong line, so it is no secret here.
    fn open_reconstruction(&mut self, stage: &mut Stage) {
        self.reconstruction = Some(self.sketch().clone());
        if self.given_hint.is_none() {
            self.give_next_stage();
        }
        stage.scroll_to("modes");
    }

    fn open_place(&mut self, link: &mut PairReader, stage: &mut Stage) {
        self.pane = link.get("pane", Pane::named).unwrap_or(Pane::Build);
        let (run, task) = (&self.trial.run, self.shown_task());
        // A step of the solution that the function never gets to stands for its last.
        let last = run.moves().max(Playhead::at_start(task.plain()).last_step());
        let step = link.get("m", |text| parse_up_to(text, last, &steps_up_to(task.disks(), last)));
        self.step = match self.trial.plan().filter(|_| self.pane == Pane::Trust) {
            Some(plan) => {
                let read =
                    |text: &str| parse_up_to(text, plan.last_step(), "the plan has fewer lines");
                link.get("line", read).unwrap_or(0)
            }
            None => {
                let of_stop = self.debugger.open_link(link, run, None, stage);
                of_stop.or(step).unwrap_or(0).min(run.moves())
            }
        };
    }
}
