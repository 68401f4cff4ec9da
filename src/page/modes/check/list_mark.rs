//! Marks the list in the box, a slice at a time.

use crate::check::{Checker, Hints, Report};
use crate::page::files::Files;
use crate::puzzle::{Peg, Task};

/// A task, how its list is worded, and the list, which is one file or none.
type Question = (Task, Hints, Files);

/// The last report stays until another is complete, so cancelling loses nothing.
#[derive(Default)]
pub struct ListMark {
    answered: Question,
    report: Option<Report>,
    /// With the number of bytes that have been read.
    under_way: Option<(Question, Checker, usize)>,
}

impl ListMark {
    /// Sets about marking a list, unless that is done or begun.
    pub fn ask(&mut self, question: Question) {
        if question == self.answered {
            self.under_way = None;
        } else if self.under_way.as_ref().is_none_or(|(asked, ..)| *asked != question) {
            let checker = Checker::for_task(question.0).with_hints(question.1.clone());
            self.under_way = Some((question, checker.recording(), 0));
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref().filter(|_| self.under_way.is_none())
    }

    pub fn progress(&self) -> Option<f64> {
        let ((.., list), _, read) = self.under_way.as_ref()?;
        Some(list.first().map_or(0.0, |file| file.share_before(*read)))
    }

    /// Reads a slice, and returns whether that was the last.
    pub fn read_on(&mut self) -> bool {
        let Some((question, mut checker, mut read)) = self.under_way.take() else { return false };
        let file = question.2.first();
        let wants_more =
            file.and_then(|it| it.next_slice(&mut read)).is_some_and(|it| checker.feed(it));
        if wants_more && file.is_some_and(|file| read < file.bytes().len()) {
            self.under_way = Some((question, checker, read));
            return false;
        }
        self.report = file.map(|file| match file.content {
            Ok(_) => checker.finish(),
            Err(cause) => Report::unreadable(cause.to_string(), &question.0),
        });
        self.answered = question;
        true
    }

    /// The legal moves, which the report then no longer holds.
    pub fn take_replay(&mut self) -> Vec<(Peg, Peg)> {
        self.report.as_mut().map(|report| std::mem::take(&mut report.replay)).unwrap_or_default()
    }
}
