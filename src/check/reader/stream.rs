//! Takes a file in chunks: holds back the sample, has a reading proposed, then streams the rest.

use super::account::Account;
use super::guess::Guesser;
use super::not_output::Sieve;
use super::refusal::{Cause, Refusal};
use super::tally::{Stop, Tally};
use super::tokens::{TextLine, tokenize};
use super::{Ending, MoveSink};
use crate::check::Hints;
use crate::notation::ReadError;
use crate::notation::lines::{LINE_LIMIT, LineSink, Lines};
use crate::puzzle::Task;

const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 128 * 1024;
/// A move that JSON spreads over several lines has no more than this many.
const MOST_FIELD_LINES: usize = 8;

pub struct MoveList<S> {
    lines: Lines,
    reader: Reader<S>,
}

impl<S: MoveSink> MoveList<S> {
    /// `fewest` is the length of a shortest solution, or 0 if that is not known.
    pub fn new(sink: S, task: Task, fewest: u64) -> MoveList<S> {
        let reader = Reader {
            tally: Tally::new(sink, fewest),
            task,
            hints: Hints::default(),
            sieve: Sieve::default(),
            fields: Vec::new(),
            sample: Vec::new(),
            sample_size: (0, 0),
            account: None,
            unfinished: String::new(),
            stop: None,
        };
        MoveList { lines: Lines::default(), reader }
    }

    pub fn set_hints(&mut self, hints: Hints) {
        self.reader.hints = hints;
    }

    pub fn sink(&mut self) -> &mut S {
        &mut self.reader.tally.sink
    }

    /// Returns whether more of the file is wanted.
    pub fn feed(&mut self, chunk: &[u8]) -> bool {
        if self.reader.stop.is_none() {
            let result = self.lines.feed(chunk, &mut self.reader);
            // Blank lines never reach the reader.
            self.reader.stop_past_limit(self.lines.count());
            self.reader.stop_at_error(result);
        }
        self.reader.stop.is_none()
    }

    pub fn finish(mut self) -> (S, Ending) {
        if self.reader.stop.is_none() {
            let result = self.lines.finish(&mut self.reader);
            self.reader.stop_at_error(result);
        }
        self.reader.finish()
    }
}

struct Reader<S> {
    tally: Tally<S>,
    task: Task,
    hints: Hints,
    sieve: Sieve,
    /// An opening bracket and the lines since, which may be the fields of one move.
    fields: Vec<TextLine>,
    sample: Vec<TextLine>,
    /// The lines and bytes that have gone by, whether or not they were output.
    sample_size: (usize, usize),
    account: Option<Account>,
    /// What was left over from the last part of a very long line.
    unfinished: String,
    stop: Option<Stop>,
}

impl<S: MoveSink> Reader<S> {
    /// Joins the lines of `{`, `"from": "A",`, `"to": "C"` and `}` into one.
    fn join_fields(&mut self, line: TextLine) {
        if self.fields.len() > 2 && line.text.starts_with(['}', ']', ')']) {
            let texts: Vec<&str> =
                self.fields.iter().chain([&line]).map(|it| &it.text[..]).collect();
            let joined = TextLine { number: self.fields[1].number, text: texts.join(" ") };
            self.fields.clear();
            self.pass_on(joined);
            if line.text.ends_with(['{', '[']) {
                self.fields.push(TextLine { text: "{".into(), ..line });
            }
            return;
        }
        if !self.fields.is_empty() && self.fields.len() < MOST_FIELD_LINES && is_field(&line.text) {
            return self.fields.push(line);
        }
        self.release_fields();
        if line.text.ends_with(['{', '[', '(']) {
            self.fields.push(line)
        } else {
            self.pass_on(line)
        }
    }

    fn release_fields(&mut self) {
        for line in std::mem::take(&mut self.fields) {
            self.pass_on(line);
        }
    }

    fn pass_on(&mut self, line: TextLine) {
        match &mut self.account {
            _ if self.stop.is_some() => {}
            Some(account) => self.stop = account.line(&line, &mut self.tally).err(),
            None => self.sample.push(line),
        }
    }

    /// `long_line` is the start of a line that ends the sample by its length.
    fn end_sample(&mut self, is_whole: bool, long_line: Option<&TextLine>) {
        if self.account.is_some() || self.stop.is_some() {
            return;
        }
        let whole_lines = self.sample.len();
        self.sample.extend(long_line.cloned());
        let guesser =
            Guesser { task: &self.task, hints: &self.hints, fewest: self.tally.fewest, is_whole };
        match self.sieve.refusal.take().map_or_else(|| guesser.propose(&self.sample), Err) {
            Ok(proposal) => {
                let account = self.account.insert(Account::new(self.task, proposal));
                let mut lines = self.sample[..whole_lines].iter();
                self.stop = lines.try_for_each(|line| account.line(line, &mut self.tally)).err();
                account.doubts.is_partial = !is_whole;
            }
            Err(refusal) => self.stop = Some(Stop::Refused(refusal)),
        }
    }

    fn stop_past_limit(&mut self, line: u64) {
        if line > self.tally.last_line {
            // The moves of the sample have yet to raise the limit.
            self.end_sample(false, None);
        }
        if line > self.tally.last_line {
            self.stop.get_or_insert(Stop::Endless);
        }
    }

    fn stop_at_error(&mut self, result: Result<(), ReadError>) {
        if let Err(error) = result {
            self.stop.get_or_insert(Stop::Refused(Refusal::at(0, Cause::NotText(error.0))));
        }
    }

    fn finish(mut self) -> (S, Ending) {
        self.release_fields();
        self.end_sample(true, None);
        let is_complete = self.stop.is_none();
        let mut ending =
            self.account.map(|it| it.finish(&self.tally, is_complete)).unwrap_or_default();
        match self.stop {
            Some(Stop::Endless) => ending.is_endless = true,
            Some(Stop::Refused(refusal)) => ending.refusal = Some(refusal),
            Some(Stop::EnoughMoves) | None => {}
        }
        if let Some(refusal) = &mut ending.refusal {
            let is_late = refusal.line == 0
                || self.sample.last().is_none_or(|last| refusal.line >= last.number);
            ending.is_cut_off = is_late && refusal.cause.may_end_a_list();
            if let (Cause::NoMoves | Cause::NoMatch, Some(crash)) =
                (&refusal.cause, &self.sieve.crash)
            {
                refusal.cause = Cause::Crashed(crash.to_string());
            }
        }
        ending.crash = self.sieve.crash;
        (self.tally.sink, ending)
    }
}

/// A value, with or without a key.
fn is_field(text: &str) -> bool {
    let value = text.split_once(':').map_or(text, |(_, value)| value);
    !text.contains(['[', ']', '{', '}']) && tokenize(value.trim_end_matches(',')).len() == 1
}

impl<S: MoveSink> LineSink for Reader<S> {
    fn line(&mut self, number: u64, text: &str) {
        self.stop_past_limit(number);
        if self.stop.is_some() {
            return;
        }
        if let Some(output) = self.sieve.output_in(number, text) {
            let text = std::mem::take(&mut self.unfinished) + output;
            self.join_fields(TextLine { number, text });
        }
        self.sample_size = (self.sample_size.0 + 1, self.sample_size.1.saturating_add(text.len()));
        if self.account.is_some() {
            self.stop = self.stop.take().or(self.sieve.refusal.take().map(Stop::Refused));
        } else if self.sample_size.0 >= SAMPLE_LINES && !self.sample.is_empty()
            || self.sample_size.1 > SAMPLE_BYTES
        {
            self.end_sample(false, None);
        }
    }

    fn part_of_line(&mut self, number: u64, text: &str) -> bool {
        self.release_fields();
        let output = self.sieve.output_in(number, text).unwrap_or_default();
        let part = TextLine { number, text: std::mem::take(&mut self.unfinished) + output };
        self.end_sample(false, Some(&part));
        if let (Some(account), None) = (&mut self.account, &self.stop) {
            match account.part_of_line(&part, &mut self.tally) {
                Ok(rest) if rest.len() < LINE_LIMIT => self.unfinished = rest,
                Ok(_) => return false,
                Err(stop) => self.stop = Some(stop),
            }
        }
        true
    }

    fn quick(&mut self, number: u64, text: &[u8]) -> (usize, u64) {
        let mut taken = (0, 0);
        let is_between_lines = self.fields.is_empty() && !self.sieve.expects_quotation;
        if let (Some(account), None, true) = (&mut self.account, &self.stop, is_between_lines) {
            self.stop = account.known.take_known(number, text, &mut self.tally, &mut taken).err();
        }
        taken
    }
}
