//! The game's task, and how it is kept.

use super::Try;
use super::bests::Bests;
use super::history::{History, Turn};
use crate::notation::names::Named;
use crate::page::Stage;
use crate::page::mode::Working;
use crate::page::work::{WorkReader, WorkWriter};
use crate::puzzle::Task;

pub fn to_last_peg(task: Task) -> Task {
    Task { goal: Some(task.tower(task.rules.last_peg())), ..task }
}

impl Try {
    pub(super) fn take_given(&mut self, task: Task) {
        self.take_over();
        self.history.replace(Turn::starting(task), self.has_work());
    }

    pub(super) fn mention_unfinished_game(&self, stage: &mut Stage) {
        if self.turn().moves > 0 && !self.is_solved() {
            stage.tell("A new game began. Undo brings back the last.");
        }
    }
}

impl Working for Try {
    fn task(&self) -> Option<Task> {
        Some(self.history.current().task)
    }

    fn set_task(&mut self, mut task: Task, stage: &mut Stage) {
        self.take_over();
        let turn = self.turn();
        let is_new_goal = task == Task { goal: task.goal, ..turn.task };
        let has_lost_goal = turn.task.goal.is_some() && task.goal.is_none();
        self.assumes_goal = !is_new_goal && (has_lost_goal || self.has_assumed_goal());
        if self.assumes_goal {
            task = to_last_peg(task);
        }
        if is_new_goal && turn.moves > 0 {
            self.history.change_goal(task.goal);
        } else {
            self.mention_unfinished_game(stage);
            self.take_given(task);
        }
    }

    fn follow_task(&mut self, task: Task, _stage: &mut Stage) {
        self.assumes_goal = task.goal.is_none();
        let task = if self.assumes_goal { to_last_peg(task) } else { task };
        if task != self.turn().task {
            self.take_given(task);
        }
    }

    fn chosen_task(&self) -> Option<Task> {
        let task = self.turn().task;
        Some(if self.has_assumed_goal() { Task { goal: None, ..task } } else { task })
    }

    fn has_work(&self) -> bool {
        let Turn { task, moves, .. } = self.turn();
        let is_finishing = self.finish.as_ref().is_some_and(|finish| finish.step > 0);
        moves > 0 || is_finishing || self.history.can_redo() || task != task.plain()
    }

    fn store(&self, work: &mut WorkWriter) {
        // What "Finish it for me" has played so far is not in the history yet.
        let mut history = self.history.clone();
        if let Some(finish) = &self.finish {
            history.follow(&*finish.route, finish.step);
        }
        history.store(work);
        work.add("goal-assumed", self.assumes_goal.name());
        self.bests.store(work);
    }

    fn restore(&mut self, work: &mut WorkReader) {
        if let Some(history) = History::restore(work) {
            self.history = history;
        }
        self.assumes_goal = work.get("goal-assumed", bool::named).unwrap_or(false);
        self.bests = Bests::restore(work);
    }
}
