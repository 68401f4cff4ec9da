//! The function and its task, as they are undone and stored together.

use super::Code;
use super::trial::exercise_for;
use crate::notation::setup::parse_disks;
use crate::page::mode::Working;
use crate::page::versions::Versions;
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Stage, task};
use crate::puzzle::Task;
use crate::recursion::building::sketch::Sketch;

/// A function and what it is for, which are undone together.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub sketch: Sketch,
    pub task: Task,
}

impl Version {
    pub fn blank(task: Task) -> Version {
        let exercise = exercise_for(task).expect("Code takes only tasks that it can set");
        Version { sketch: exercise.skeleton(), task }
    }
}

/// The task, without its start and goal if they would take a second function.
pub fn settable(task: Task, stage: &mut Stage) -> Task {
    if exercise_for(task).is_some() {
        return task;
    }
    let (start, usual) = (task.start.short_name(), task.rules.last_peg());
    stage.tell(&format!(
        "The tower now goes from A to {usual}: under these rules, {start} to {} is no job for one function.",
        task.target().short_name()
    ));
    Task::from_a(task.rules, task.disks(), None)
}

impl Code {
    pub(super) fn sketch(&self) -> &Sketch {
        &self.versions.current().sketch
    }

    pub(super) fn shown_task(&self) -> Task {
        let task = self.versions.current().task;
        self.case.map_or(task, |disks| task.resized(task.rules, disks))
    }

    pub(super) fn shown(&self) -> Version {
        Version { sketch: self.sketch().clone(), task: self.shown_task() }
    }

    pub(super) fn record(&mut self, sketch: Sketch) {
        self.case = None;
        self.versions.record(Version { sketch, task: self.versions.current().task });
    }

    pub(super) fn take_given(&mut self, version: Version) {
        self.case = None;
        self.versions.replace(version, self.has_work());
    }
}

impl Working for Code {
    fn task(&self) -> Option<Task> {
        Some(self.shown_task())
    }

    fn set_task(&mut self, task: Task, stage: &mut Stage) {
        let mut version = Version::blank(settable(task, stage));
        if self.has_work() {
            version.sketch = self.sketch().clone();
        }
        self.take_given(version);
    }

    fn has_work(&self) -> bool {
        let current = self.versions.current();
        self.versions.can_redo() || *current != Version::blank(current.task)
    }

    fn store(&self, work: &mut WorkWriter) {
        let (all, now) = self.versions.parts();
        for Version { sketch, task } in all {
            work.add("fn", sketch);
            work.add("fn-task", task::word(*task));
        }
        work.add("fn-version", now);
        if let Some(disks) = self.case {
            work.add("fn-case", disks);
        }
    }

    fn restore(&mut self, work: &mut WorkReader) {
        let version = |(sketch, task): (String, String)| {
            let task = task::parse_word(&task)?;
            let task = if exercise_for(task).is_some() { task } else { Task::default() };
            Some(Version { sketch: sketch.parse().ok()?, task })
        };
        let all = work.all("fn").into_iter().zip(work.all("fn-task")).map(version).collect();
        let parts = Option::zip(all, work.index("fn-version"));
        if let Some(versions) = parts.and_then(|(all, now)| Versions::from_parts(all, now)) {
            self.case =
                work.get("fn-case", |text| parse_disks(text, versions.current().task.rules));
            self.versions = versions;
        }
    }
}
