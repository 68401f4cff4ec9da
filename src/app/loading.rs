//! Reading users' files a slice at a time. Results replace the old ones only at the end, so
//! cancelling loses nothing.

use std::rc::Rc;

use super::App;
use crate::exercise::check::Checker;
use crate::exercise::compare::Comparison;
use crate::notation::ReadError;
use crate::notation::judge_input::{Case, JudgeInput};
use crate::notation::names::Named;

/// What is kept of a file stays in wasm memory, which never shrinks.
const MOST_BYTES: f64 = 64e6;
const MOST_CASES: usize = 8_000_000;

/// The three things that users hand in, by the ids of their text boxes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Cases,
    Output,
    Moves,
}

impl Named for Source {
    const KIND: &'static str = "kind of file";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("batch-input", Source::Cases),
        ("compare-input", Source::Output),
        ("check-input", Source::Moves),
    ];
}

pub struct Loading {
    source: Source,
    /// `None` for an empty box, which clears the result.
    reader: Option<Reader>,
    readable: bool,
}

enum Reader {
    Cases(Box<JudgeInput>),
    Output { comparison: Box<Comparison>, cases: Rc<Vec<Case>>, taken: usize },
    Moves(Box<Checker>),
}

impl App {
    /// Returns whether the file will be read.
    pub fn begin_reading(&mut self, source: &str, bytes: f64) -> bool {
        self.attempt(&mut |app| {
            let source = Source::named(source)?;
            if bytes > MOST_BYTES && source != Source::Output {
                return Err(ReadError("that file is over the page's limit of 64 MB; the hanoi program reads files of any size".into()));
            }
            let reader = (bytes > 0.0).then(|| match source {
                Source::Cases => Reader::Cases(Box::default()),
                Source::Output => Reader::Output { comparison: Box::default(), cases: app.batch.cases.clone(), taken: 0 },
                Source::Moves => Reader::Moves(Box::new(Checker::new(app.disks, app.check.goal).recording())),
            });
            app.loading = Some(Loading { source, reader, readable: true });
            Ok(())
        })
    }

    /// Returns whether more is wanted.
    pub fn read(&mut self, chunk: &[u8]) -> bool {
        let Some(Loading { reader: Some(reader), readable: readable @ true, .. }) =
            &mut self.loading
        else {
            return false;
        };
        let reading = match reader {
            Reader::Moves(checker) => Ok(checker.feed(chunk)),
            Reader::Cases(input) => match input.feed(chunk) {
                _ if input.table.cases.len() > MOST_CASES => {
                    Err(ReadError("that input is over the page's limit of 8,000,000 cases; the hanoi program takes any number".into()))
                }
                more => Ok(more),
            },
            Reader::Output { comparison, cases, taken } => {
                let mut rest = cases[*taken..].iter().copied();
                let fed = comparison.feed(chunk, &mut rest);
                *taken = cases.len() - rest.len();
                fed.map(|()| true)
            }
        };
        match reading {
            Ok(more) => {
                *readable = more;
                more
            }
            Err(refusal) => {
                if self.loading.take().is_some_and(|loading| loading.source == Source::Output) {
                    self.batch.verdict = None;
                }
                self.attempt(&mut |_| Err(refusal.clone()))
            }
        }
    }

    pub fn finish_reading(&mut self) {
        let Some(Loading { source, reader, readable }) = self.loading.take() else { return };
        match (reader, source) {
            (Some(Reader::Cases(mut input)), _) => {
                if readable {
                    input.finish();
                }
                self.set_cases(input.table);
            }
            (Some(Reader::Moves(checker)), _) => self.set_report(Some(checker.finish())),
            (Some(Reader::Output { comparison, cases, taken }), _) => {
                let verdict = comparison.finish(&mut cases[taken..].iter().copied());
                self.attempt(&mut |_| verdict.as_ref().map(|_| ()).map_err(ReadError::clone));
                self.batch.verdict = verdict.ok().filter(|_| !cases.is_empty());
                self.show_difference();
            }
            (None, Source::Cases) => self.set_cases(Default::default()),
            (None, Source::Moves) => self.set_report(None),
            (None, Source::Output) => self.batch.verdict = None,
        }
    }

    /// Drops a reading whose result would be out of date.
    pub(super) fn abandon(&mut self, source: Source) {
        self.loading.take_if(|loading| loading.source == source);
    }

    /// Asks the shell to hand in again what it has for a source.
    pub(super) fn request_reading(&mut self, source: Source) {
        self.requests.push(("read", source.name(), String::new()));
    }

    /// Asks the shell to put text into a source's box, and hand it in.
    pub(super) fn request_text(&mut self, source: Source, text: String) {
        self.requests.push(("fill", source.name(), text));
    }
}
