//! Runs a class's Python programs, a few at once and each in a fresh interpreter.

use super::marks::Marks;
use super::student::text_of;
use super::{Class, Submission};
use crate::check::class::{Mark, MarkedFile};
use crate::check::program::{self, Job, MOST_SOURCE_BYTES, Run};
use crate::notation::decode::file_to_text;
use crate::page::{Screen, Stage};
use crate::prose::Counted;

/// With more than a small laptop has cores, a right program could run into the limit on time.
const AT_ONCE: usize = 2;

#[derive(Default)]
pub struct Programs {
    running: Vec<Running>,
    /// Why no more are started: empty if the teacher cancelled.
    pause: Option<String>,
}

struct Running {
    id: u32,
    /// Of the file.
    digest: u64,
    run: Run,
}

impl Programs {
    /// Stops the runs that nobody waits for any more, and starts others.
    pub fn update(&mut self, marks: &mut Marks, now: &Submission, stage: &mut Stage) {
        let is_stale = |running: &mut Running| {
            let is_awaited = marks.waiting().any(|file| file.digest == running.digest);
            self.pause.is_some() || running.run.task != now.task || !is_awaited
        };
        self.running.extract_if(.., is_stale).for_each(|running| stage.stop_python(running.id));
        while self.pause.is_none() && self.running.len() < AT_ONCE {
            let is_new =
                |file: &&MarkedFile| self.running.iter().all(|it| it.digest != file.digest);
            let Some(file) = marks.waiting().find(is_new) else { return };
            let digest = file.digest;
            match source(file, &now.class) {
                Ok(source) => {
                    let id = stage.run_python(Job::new(&source, now.task, ""), true);
                    self.running.push(Running { id, digest, run: Run::new(now.task) });
                }
                Err(cause) => marks.settle(digest, &Mark::unreadable(cause)),
            }
        }
    }

    /// Returns whether the message ended one of these runs.
    pub fn take_message(
        &mut self,
        id: u32,
        message: &str,
        marks: &mut Marks,
        now: &Submission,
    ) -> bool {
        self.running.iter_mut().filter(|it| it.id == id).for_each(|it| it.run.take(message));
        let Some(index) = self.running.iter().position(|it| it.run.is_finished()) else {
            return false;
        };
        let Running { digest, run, .. } = self.running.remove(index);
        let report = program::judge(&run, &now.hints);
        if run.why_unavailable().is_some() {
            // That is no fault of the student's, so it is no mark.
            self.pause = Some(report.summary);
        } else if run.task == now.task {
            marks.settle(digest, &Mark::of_program(&report, run.task));
        }
        true
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.pause = is_paused.then(String::new);
    }

    pub fn show(&self, marks: &Marks, screen: &mut Screen) {
        let left = marks.waiting().count() as u64;
        let programs = Counted(left, "program");
        screen.flag("class-python", "hidden", left == 0);
        screen.text(
            "class-python-state",
            match &self.pause {
                None => format!("Running Python: {programs} to go."),
                Some(cause) => format!("{programs} not run. {cause}"),
            },
        );
        screen.flag("class-python-cancel", "hidden", self.pause.is_some());
        screen.flag("class-python-choices", "hidden", self.pause.is_none());
    }
}

fn source(file: &MarkedFile, class: &Class) -> Result<String, &'static str> {
    let text = text_of(file, class)
        .ok_or("the program was too large to read, or to keep over a reload")?;
    if text.size() > MOST_SOURCE_BYTES {
        return Err("the program is over the limit of 1 MB");
    }
    Ok(file_to_text(text[0].bytes()).into_owned())
}
