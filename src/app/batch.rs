//! Batch mode: the cases of a judge input. Answers are worked out when they are shown or saved.

use std::rc::Rc;

use super::loading::Source;
use super::playback::Playback;
use super::{App, Outcome, unknown};
use crate::exercise::compare::Verdict;
use crate::notation::judge_input::{Case, Table};
use crate::notation::link::Mode;
use crate::notation::number::parse_number;
use crate::solution::Goal;

/// So many answers make a preview of under 20 KB.
pub const CASES_A_PAGE: usize = 100;

#[derive(Default)]
pub struct Batch {
    /// Shared with a download or a comparison that is under way.
    pub cases: Rc<Vec<Case>>,
    pub messages: Vec<String>,
    pub page: usize,
    pub verdict: Option<Verdict>,
    /// Whether the board shows the first wrong answer beside the right one.
    pub comparing: bool,
}

impl Batch {
    pub fn on_page(&self) -> &[Case] {
        self.cases.chunks(CASES_A_PAGE).nth(self.page).unwrap_or_default()
    }

    pub fn last_page(&self) -> usize {
        self.cases.len().saturating_sub(1) / CASES_A_PAGE
    }
}

impl App {
    pub(super) fn browse_batch(&mut self, verb: &str, value: &str) -> Outcome {
        match verb {
            "case" => self.show_case(parse_number(value)?),
            "earlier" => self.batch.page = self.batch.page.saturating_sub(1),
            "later" => self.batch.page = (self.batch.page + 1).min(self.batch.last_page()),
            "difference" => self.show_difference(),
            _ => return Err(unknown(verb)),
        }
        Ok(())
    }

    pub(super) fn set_cases(&mut self, table: Table) {
        self.batch = Batch {
            cases: Rc::new(table.cases),
            messages: table.reports.messages,
            ..Batch::default()
        };
        self.show_case(0);
        self.request_reading(Source::Output);
    }

    pub(super) fn show_difference(&mut self) {
        if let Some(number) =
            self.batch.verdict.as_ref().and_then(Verdict::difference).map(|first| first.number)
        {
            self.show_case(number - 1);
        }
        self.batch.comparing = self.batch.verdict.is_some();
    }

    fn show_case(&mut self, index: u64) {
        let index = usize::try_from(index).unwrap_or(usize::MAX);
        if let (Some(&case), Mode::Batch) = (self.batch.cases.get(index), self.mode) {
            self.watch = Playback::default();
            self.set_disks(case.disks);
            (self.goal, self.watch.step, self.glide) = (Goal::Judge, case.step, None);
            (self.batch.page, self.batch.comparing) = (index / CASES_A_PAGE, false);
        }
    }
}
