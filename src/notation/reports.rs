//! Reading a file whose bad lines are reported and passed over.

use super::ReadError;
use super::lines::{LineSink, Lines};
use crate::prose::{Counted, Grouped};

/// Bad lines past this many are only counted.
const REPORT_LIMIT: u64 = 20;

/// What is made of one kind of such file.
pub trait ReportingSink: LineSink + Default {
    fn reports(&mut self) -> &mut Reports;

    /// Deals with the end of the file. An error refuses the file as a whole.
    fn conclude(&mut self) -> Result<(), ReadError>;
}

/// Reads a file in chunks. The caller drains what is `found` as often as it likes.
#[derive(Default)]
pub struct FileReader<S> {
    lines: Lines,
    pub found: S,
}

impl<S: ReportingSink> FileReader<S> {
    /// Reads a file that is in memory.
    #[cfg(any(test, fuzzing))]
    pub fn read_all<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> S {
        let mut reader = Self::default();
        if chunks.into_iter().all(|chunk| reader.read(Some(chunk))) {
            reader.read(None);
        }
        reader.found
    }

    /// Takes the next chunk, or `None` at the end of the file. Returns whether to go on.
    pub fn read(&mut self, chunk: Option<&[u8]>) -> bool {
        let reading = match chunk {
            Some(chunk) => self.lines.feed(chunk, &mut self.found),
            None => self.lines.finish(&mut self.found).and_then(|()| self.found.conclude()),
        };
        let goes_on = chunk.is_some() && reading.is_ok();
        if !goes_on {
            self.found.reports().close(reading);
        }
        goes_on
    }
}

#[derive(Default)]
pub struct Reports {
    /// Messages that the caller has not taken yet.
    pub messages: Vec<String>,
    pub faults: u64,
    /// How many of the faults have had a message.
    named: u64,
    skipped: u64,
}

impl Reports {
    pub fn fault(&mut self, error: ReadError) {
        self.faults += 1;
        if self.faults <= REPORT_LIMIT {
            self.named += 1;
            self.messages.push(error.0);
        }
    }

    /// Whether further bad lines need no message.
    pub fn only_counts(&self) -> bool {
        self.faults >= REPORT_LIMIT
    }

    pub fn warn(&mut self, warning: &str) {
        self.messages.push(format!("warning: {warning}"));
    }

    /// Warns of a line that was left out, though it might have mattered.
    pub fn skipped(&mut self, warning: String) {
        self.skipped += 1;
        if self.skipped <= REPORT_LIMIT {
            self.warn(&warning);
        }
    }

    /// Ends the reports, with the error that stopped the reading if there was one.
    fn close(&mut self, reading: Result<(), ReadError>) {
        if self.skipped > REPORT_LIMIT {
            let rest = Counted(self.skipped - REPORT_LIMIT, "more such line");
            self.warn(&format!("{rest} left out"));
        }
        if self.faults > REPORT_LIMIT {
            let rest = Counted(self.faults - self.named, "more bad line");
            self.messages.push(format!("{rest}, {} in all", Grouped(self.faults)));
        }
        if let Err(error) = reading {
            self.faults += 1;
            self.messages.push(error.0);
        }
    }
}
