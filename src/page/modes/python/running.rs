//! Taking in a program, and having the shell run it.

use std::rc::Rc;

use super::replay::Replay;
use super::work::Work;
use super::{EDITOR, Python};
use crate::check::program::{Job, ProgramReport, Progress, Run, judge};
use crate::page::Stage;
use crate::page::files::{File, Files, Handed};
use crate::page::messages::{Outcome, Refusal};
use crate::page::mode::{Fit, Reading};

/// An edit that changes the length by more than this is a paste or a cut, with an Undo of its own.
const MOST_TYPED_BYTES: usize = 40;

pub struct Running {
    id: u32,
    work: Work,
    pub run: Run,
}

pub struct Judged {
    pub work: Work,
    pub run: Run,
    pub report: ProgramReport,
}

impl Running {
    fn start(work: Work, stage: &mut Stage) -> Running {
        let id = stage.run_python(Job::new(&work.source(), work.task, &work.call), false);
        Running { id, run: Run::new(work.task), work }
    }
}

impl Python {
    pub(super) fn start_run(&mut self, stage: &mut Stage) {
        self.stop_run(stage);
        self.is_typing = false;
        if self.work().check_source().is_ok() {
            (self.judged, self.replay) = (None, None);
            self.running = Some(Running::start(self.work().clone(), stage));
            stage.start_afresh();
        }
    }

    pub(super) fn stop_run(&mut self, stage: &mut Stage) {
        if let Some(running) = self.running.take() {
            stage.stop_python(running.id);
        }
    }

    /// This changes the board, so it waits until the mode is on show.
    pub(super) fn follow_runs(&mut self, stage: &mut Stage) {
        if self.warm_up.is_none() {
            let nothing = Work { program: Files::default(), ..Work::default() };
            self.warm_up = Some(Running::start(nothing, stage));
        }
        if self.running.as_ref().is_some_and(|running| running.work != *self.work()) {
            self.stop_run(stage);
        }
        if let Some(Running { work, run, .. }) = self.running.take_if(|it| it.run.is_finished()) {
            let judged = Rc::new(Judged { report: judge(&run, &work.hints), work, run });
            self.replay = Replay::of_the_verdict(&judged);
            self.judged = Some(judged);
            stage.start_afresh();
        }
    }

    /// A run waits for the warm-up, which is then the one with something to tell.
    pub(super) fn run_progress(&self) -> Option<Progress> {
        let runs = self.warm_up.iter().chain(&self.running);
        runs.map(|it| it.run.progress).find(|&progress| progress != Progress::Finished)
    }
}

impl Reading for Python {
    fn boxes(&self) -> &'static [&'static str] {
        &[EDITOR]
    }

    fn fit(&self, handed: &Handed) -> Fit {
        let is_python = |file: &File| file.name.to_lowercase().ends_with(".py");
        match handed.only_file() {
            Some(file) if is_python(file) || handed.place == EDITOR => Fit::Certain,
            _ => Fit::No,
        }
    }

    fn take(&mut self, handed: Handed, stage: &mut Stage) -> Outcome {
        let several =
            || Refusal::because("one program is run at a time; Check marks a whole class");
        handed.only_file().ok_or_else(several)?.content.clone()?;
        let hints = handed.hints.unwrap_or_else(|| self.work().hints.clone());
        // A call that was typed for another program would not suit this one.
        let work = Work { program: handed.files, call: String::new(), hints, ..*self.work() };
        work.check_source()?;
        self.record(work);
        self.start_run(stage);
        Ok(())
    }

    fn take_typing(&mut self, _id: &str, program: Files) {
        let is_small = program.size().abs_diff(self.work().program.size()) <= MOST_TYPED_BYTES;
        let work = Work { program, ..self.work().clone() };
        if self.is_typing && is_small {
            self.versions.amend(work)
        } else {
            self.record(work)
        }
        self.is_typing = is_small;
    }

    fn take_python_message(&mut self, id: u32, message: &str, _stage: &mut Stage) {
        for running in self.warm_up.iter_mut().chain(&mut self.running).filter(|it| it.id == id) {
            running.run.take(message);
        }
    }
}
