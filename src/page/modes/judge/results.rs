//! The cases of an input and the verdict on an output, worked out a slice at a time.

use std::rc::Rc;

use crate::judge::compare::{Comparison, Difference, OutputVerdict};
use crate::judge::input::{Case, JudgeInput};
use crate::notation::ReadError;
use crate::page::files::Files;

const MOST_CASES: usize = 8_000_000;
const TOO_MANY_CASES: &str =
    "that input is over the page's limit of 8,000,000 cases; the hanoi program takes any number";

#[derive(Default)]
pub struct Results {
    pub input: Files,
    pub output: Files,
    /// Shared with a download that is under way.
    pub cases: Rc<Vec<Case>>,
    /// On the input's bad lines.
    pub messages: Vec<String>,
    /// `None` without an output, or without a case to hold it against.
    pub verdict: Option<Result<OutputVerdict, ReadError>>,
}

impl Results {
    pub fn are_of(&self, input: &Files, output: &Files) -> bool {
        self.input == *input && self.output == *output
    }

    pub fn difference(&self) -> Option<&Difference> {
        self.verdict.as_ref()?.as_ref().ok()?.difference()
    }
}

/// Results in the making: first the input is read, and then the output.
#[derive(Default)]
pub struct Judging {
    pub results: Results,
    /// `None` once the input has been read.
    reader: Option<JudgeInput>,
    comparison: Comparison,
    cases_compared: usize,
    /// Within the file that is being read.
    offset: usize,
}

impl Judging {
    /// The earlier results spare a second reading of the same input.
    pub fn new(input: &Files, output: &Files, earlier: &Results) -> Judging {
        let mut results =
            Results { input: input.clone(), output: output.clone(), ..Results::default() };
        let reader = (earlier.input != *input).then(JudgeInput::default);
        if reader.is_none() {
            (results.cases, results.messages) = (earlier.cases.clone(), earlier.messages.clone());
        }
        Judging { results, reader, ..Judging::default() }
    }

    pub fn progress(&self) -> f64 {
        let text = if self.reader.is_some() { &self.results.input } else { &self.results.output };
        text.first().map_or(0.0, |file| file.share_before(self.offset))
    }

    /// Returns the results once they are complete.
    pub fn read_on(&mut self) -> Option<Results> {
        if self.reader.is_none() {
            return (!self.compare()).then(|| std::mem::take(&mut self.results));
        }
        if !self.read_cases() {
            (self.reader, self.offset) = (None, 0);
        }
        None
    }

    /// Reads a slice, and returns whether more is left.
    fn read_cases(&mut self) -> bool {
        let Judging { results, reader, offset, .. } = self;
        let file = results.input.first().filter(|file| file.content.is_ok());
        let (Some(file), Some(reader)) = (file, reader) else { return false };
        let goes_on = reader.read(file.next_slice(offset));
        if reader.found.cases.len() > MOST_CASES {
            results.messages = vec![TOO_MANY_CASES.into()];
            return false;
        }
        if goes_on {
            return true;
        }
        results.cases = Rc::new(std::mem::take(&mut reader.found.cases));
        results.messages = std::mem::take(&mut reader.found.reports.messages);
        false
    }

    /// Compares a slice, and returns whether more is left.
    fn compare(&mut self) -> bool {
        let Judging { results, comparison, cases_compared, offset, .. } = self;
        let file = results.output.first().filter(|file| file.content.is_ok());
        let Some(file) = file.filter(|_| !results.cases.is_empty()) else { return false };
        let mut rest = results.cases[*cases_compared..].iter().copied();
        results.verdict = match file.next_slice(offset).filter(|_| comparison.wants_more()) {
            Some(slice) => comparison.feed(slice, &mut rest).err().map(Err),
            None => Some(std::mem::take(comparison).finish(&mut rest)),
        };
        *cases_compared = results.cases.len() - rest.len();
        results.verdict.is_none()
    }
}
