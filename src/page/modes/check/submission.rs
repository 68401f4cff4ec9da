//! What has been handed to Check, with the task that it is marked against.

use super::class::Class;
use crate::check::Hints;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::files::Files;
use crate::page::task;
use crate::page::versions::Versions;
use crate::page::work::{WorkReader, WorkWriter};
use crate::puzzle::Task;

/// The verdicts follow from this alone. It is kept, undone and stored as one.
#[derive(Clone, Default, PartialEq)]
pub struct Submission {
    pub task: Task,
    /// How the user says that the list and the class are worded.
    pub hints: Hints,
    /// What the box holds.
    pub list: Files,
    pub class: Class,
}

impl Submission {
    pub fn is_blank(&self) -> bool {
        let is_usual = self.task == self.task.plain() && self.hints == Hints::default();
        self.list.is_empty() && self.class.is_empty() && is_usual
    }
}

pub fn store(versions: &Versions<Submission>, work: &mut WorkWriter) {
    for (undos_away, Submission { task, hints, list, .. }) in versions.undoable() {
        work.add("check-task", task::word(*task));
        let mut pairs = Pairs::default();
        hints.write_link(&mut pairs);
        work.add("check-hints", pairs);
        work.add_files("check-list", list, undos_away);
    }
}

pub fn restore(work: &WorkReader) -> Option<Versions<Submission>> {
    let files = work.all_files("check-list");
    let mut classes = Class::restore_all(work).into_iter();
    let mut all_hints = work.all("check-hints").into_iter();
    let submission = |(task, list): (&String, _)| {
        let class = classes.next().unwrap_or_default();
        let Task { rules, start, goal } = task::parse_word(task)?;
        let hints = Hints::from_link(&mut PairReader::new(&all_hints.next().unwrap_or_default()));
        Some(Submission { task: Task::new(rules, start, goal).ok()?, hints, list, class })
    };
    Versions::at_last(
        work.all("check-task").iter().zip(files).map(submission).collect::<Option<_>>()?,
    )
}
