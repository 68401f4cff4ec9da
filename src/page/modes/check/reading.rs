//! Taking in a list or a class, and reading it.

use std::rc::Rc;

use super::recording::Recording;
use super::{BOX, Check, Submission};
use crate::check::Checker;
use crate::check::class::is_zip;
use crate::judge::input::JudgeInput;
use crate::page::files::{File, Files, Handed};
use crate::page::messages::Outcome;
use crate::page::mode::{Fit, Reading};
use crate::page::{Stage, text_box};
use crate::puzzle::DiskCount;
use crate::solution::Track;

impl Reading for Check {
    fn boxes(&self) -> &'static [&'static str] {
        &[BOX]
    }

    fn fit(&self, handed: &Handed) -> Fit {
        let has_table = self.class.shows_table(&self.submission().class);
        let is_late = |file: &File| has_table && file.name.ends_with(".py");
        let is_likely = |file: &File| is_zip(&file.name) || is_late(file) || looks_like_moves(file);
        if handed.only_file().is_some_and(is_likely) { Fit::Likely } else { Fit::Possible }
    }

    fn take(&mut self, handed: Handed, stage: &mut Stage) -> Outcome {
        let now = self.submission().clone();
        let is_a_list = |file: &&File| !is_zip(&file.name) && !self.class.shows_table(&now.class);
        match handed.only_file().filter(is_a_list) {
            Some(File { content: Err(cause), .. }) => return Err((*cause).into()),
            Some(_) => self.record(Submission { list: handed.files, ..now }),
            None => return self.take_download(handed.files, stage),
        }
        self.class.show_own_list();
        Ok(())
    }

    fn take_typing(&mut self, _id: &str, list: Files) {
        let now = self.submission().clone();
        self.class.show_own_list();
        if text_box::is_small_edit(&now.list, &list) {
            self.versions.amend(Submission { list, ..now });
        } else {
            self.record(Submission { list, ..now });
        }
    }

    fn progress(&self) -> Option<f64> {
        self.list_mark.progress().or(self.class.progress())
    }

    fn read_on(&mut self, stage: &mut Stage) {
        if self.list_mark.progress().is_none() {
            self.class.read_on();
        } else if self.list_mark.read_on() {
            let start = self.submission().task.start;
            self.recording = Rc::new(Recording::new(start, self.list_mark.take_replay()));
            // A new replay opens at its end, which for an illegal list is the moment of the fault.
            self.step = self.kept_step.take().unwrap_or(u64::MAX).min(self.recording.last_step());
            stage.start_afresh();
        }
    }

    fn take_python_message(&mut self, id: u32, message: &str, stage: &mut Stage) {
        self.class.take_python_message(id, message, self.versions.current(), stage);
    }

    fn cancel_reading(&mut self) {
        if self.progress().is_some() {
            self.versions.return_to(self.marked.clone());
        }
    }
}

/// Lines such as `1 3` could be moves or a judge's cases, but few lists of moves are all valid cases.
fn looks_like_moves(file: &File) -> bool {
    let mut checker = Checker::new(const { DiskCount::new(64).unwrap() }, None);
    checker.feed(file.beginning());
    !JudgeInput::begins_with_cases(file.beginning()) && checker.finish().moves > 0
}
