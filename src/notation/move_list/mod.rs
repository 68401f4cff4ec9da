//! Reads a list of moves in whatever wording a program printed it.
//!
//! The first lines are held back as a sample, from which the list's dialect is learnt. The rest
//! then streams. Nothing here knows the rules of the puzzle, so no reading is chosen for being legal.
//!
//! | Term | Meaning | File |
//! |---|---|---|
//! | record | The text of one move: a line, or a part of one | `records` |
//! | token | A number, letter, word or mark | `tokens` |
//! | sense | What a known word means, such as "from" or "disk" | `words` |
//! | value | A token that may differ from move to move: a number, a letter, a peg's name | `tokens` |
//! | form | A line's tokens with the values left open: `Move disk _ from _ to _` | `tokens` |
//! | group | The sample's lines of one form, as a table | `group` |
//! | columns | Which tokens of a form are the source, the destination and the disk | `columns` |
//! | main form | The form that most moves have | `dialect` |
//! | dialect | The main form, how lines are cut into records, and any aliases of pegs | `dialect` |
//! | kind | What a line is beside the main form: a move, a remark, damage | `rules` |
//! | doubt | A guess that could explain a bad verdict, and so forbids one | `doubts` |

mod aliases;
mod columns;
mod dialect;
mod doubts;
mod evidence;
mod group;
mod line;
mod order;
mod overlap;
mod pegs;
mod quick;
mod reading;
mod records;
mod rules;
mod skipped;
mod tokens;
mod words;

use super::ReadError;
use super::lines::{LineSink, Lines, line_too_long};
use crate::puzzle::Peg;
use dialect::Dialect;
pub use doubts::{Doubts, Unreadable};
use reading::Reading;
use records::Record;

const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 128 * 1024;

/// A move as a list gives it, which may be against the rules.
#[derive(Clone, Copy)]
pub struct ListedMove {
    pub from: Peg,
    pub to: Peg,
    pub disk: Option<NamedDisk>,
}

#[derive(Clone, Copy)]
pub struct NamedDisk {
    /// In the list's own numbering.
    pub number: u64,
    /// A word or a header says that this number is a disk.
    pub is_certain: bool,
}

pub trait MoveSink {
    /// Shows the moves of the sample, before any is taken.
    fn preview(&mut self, moves: &[ListedMove]);

    /// Returns whether more moves are wanted.
    fn take(&mut self, line: u64, listed: ListedMove) -> bool;
}

pub struct MoveList<S> {
    lines: Lines,
    pub reader: Reader<S>,
}

/// What there is to say about a list, apart from its moves.
#[derive(Default)]
pub struct Ending {
    /// How the list was read. Empty if it was not.
    pub reading: String,
    /// What stopped the reading.
    pub unreadable: Option<Unreadable>,
    pub doubts: Doubts,
}

impl<S: MoveSink> MoveList<S> {
    pub fn new(sink: S) -> MoveList<S> {
        let reader = Reader {
            sink,
            sample: Vec::new(),
            sample_bytes: 0,
            reading: None,
            unreadable: None,
            has_stopped: false,
        };
        MoveList { lines: Lines::default(), reader }
    }

    /// Returns whether more of the file is wanted.
    pub fn feed(&mut self, chunk: &[u8]) -> bool {
        if !self.reader.has_stopped {
            let result = self.lines.feed(chunk, &mut self.reader);
            self.reader.stop_at_error(result);
        }
        !self.reader.has_stopped
    }

    pub fn finish(mut self) -> (S, Ending) {
        if !self.reader.has_stopped {
            let result = self.lines.finish(&mut self.reader);
            self.reader.stop_at_error(result);
        }
        let mut reader = self.reader;
        reader.end_sample();
        reader.read(&mut |reading, sink| reading.finish(sink));
        let (reading, doubts) = reader.reading.map(Reading::conclude).unwrap_or_default();
        (reader.sink, Ending { reading, unreadable: reader.unreadable, doubts })
    }
}

pub struct Reader<S> {
    pub sink: S,
    /// Each line comes with whether it ends there.
    sample: Vec<(Record, bool)>,
    sample_bytes: usize,
    reading: Option<Reading>,
    unreadable: Option<Unreadable>,
    has_stopped: bool,
}

/// Whether more is wanted, or else what cannot be read.
type Progress = Result<bool, Unreadable>;

impl<S: MoveSink> Reader<S> {
    fn text(&mut self, line: u64, text: &str, ends: bool) {
        if self.reading.is_some() || self.has_stopped {
            return self.read(&mut |reading, sink| reading.text(line, text, ends, sink));
        }
        self.sample.push((Record { line, text: text.into() }, ends));
        self.sample_bytes += text.len();
        if !ends || self.sample.len() == SAMPLE_LINES || self.sample_bytes > SAMPLE_BYTES {
            self.end_sample();
        }
    }

    fn end_sample(&mut self) {
        if self.reading.is_some() || self.has_stopped {
            return;
        }
        let sample = std::mem::take(&mut self.sample);
        let Some(dialect) = Dialect::of(&sample) else {
            return self.refuse(match sample.last() {
                Some((last, false)) => Unreadable::anywhere(line_too_long(last.line).0),
                _ => Unreadable::no_moves(sample.first().map(|(first, _)| &first.text[..])),
            });
        };
        let mut reading = Reading::new(dialect);
        self.sink.preview(&reading.preview(&sample));
        self.reading = Some(reading);
        sample.iter().for_each(|(record, ends)| self.text(record.line, &record.text, *ends));
    }

    fn read(&mut self, step: &mut dyn FnMut(&mut Reading, &mut S) -> Progress) {
        if let Some(reading) = self.reading.as_mut().filter(|_| !self.has_stopped) {
            match step(reading, &mut self.sink) {
                Ok(wants_more) => self.has_stopped = !wants_more,
                Err(unreadable) => self.refuse(unreadable),
            }
        }
    }

    fn stop_at_error(&mut self, result: Result<(), ReadError>) {
        if let (Err(error), false) = (result, self.has_stopped) {
            self.refuse(Unreadable::anywhere(error.0));
        }
    }

    fn refuse(&mut self, unreadable: Unreadable) {
        (self.unreadable, self.has_stopped) = (Some(unreadable), true);
    }
}

impl<S: MoveSink> LineSink for Reader<S> {
    fn line(&mut self, number: u64, text: &str) {
        self.text(number, text, true);
    }

    fn part_of_line(&mut self, number: u64, text: &str) -> bool {
        self.text(number, text, false);
        true
    }

    fn quick(&mut self, number: u64, text: &[u8]) -> (usize, u64) {
        let mut taken = (0, 0);
        self.read(&mut |reading, sink| Ok(reading.quick(number, text, sink, &mut taken)));
        taken
    }
}
