//! Reads a list of moves in whatever wording a program printed it.
//!
//! The first lines are held back as a sample, which shows the list's style and dialect. The rest
//! then streams. Nothing here knows the rules of the puzzle, so no reading is chosen for being legal.
//!
//! | Term | Meaning | File |
//! |---|---|---|
//! | style | Whether a list gives pairs of pegs, boards, or disks and sides | `style` |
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
mod board;
mod boards;
mod columns;
mod dialect;
mod doubts;
mod evidence;
mod group;
mod limit;
mod line;
mod not_a_list;
mod order;
mod overlap;
mod pegs;
mod quick;
mod reading;
mod records;
mod rules;
mod sideways;
mod skipped;
mod stacks;
mod style;
mod tokens;
mod words;

use std::fmt;

use super::ReadError;
use super::lines::{LineSink, Lines};
use crate::puzzle::{Disk, Peg, Position};
pub use doubts::{Doubts, Unreadable};
use limit::Limited;
pub use limit::SPARE_LINES;
use not_a_list::{SAVE_AS_UTF_8, has_legacy_encoding};
use records::Record;
use style::Style;

const SAMPLE_LINES: usize = 1000;
const SAMPLE_BYTES: usize = 128 * 1024;

/// A move as a list gives it, which may be against the rules.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct ListedMove {
    pub from: Peg,
    pub to: Peg,
    pub disk: Option<NamedDisk>,
    /// The list is known to start afresh with this move.
    pub starts_run: bool,
}

#[derive(Clone, Copy)]
pub struct NamedDisk {
    /// In the list's own numbering. It is short so that a whole move fits a register.
    number: i16,
    /// A word or a header says that this number is a disk.
    pub is_certain: bool,
}

impl NamedDisk {
    fn new(number: i64, is_certain: bool) -> NamedDisk {
        NamedDisk { number: number.try_into().unwrap_or(i16::MAX), is_certain }
    }

    pub fn number(self) -> i64 {
        self.number.into()
    }
}

impl fmt::Display for NamedDisk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            i16::MAX => f.write_str("the huge number given"),
            ..0 => write!(f, "disk -{}", self.number.unsigned_abs()),
            number => number.unsigned_abs().fmt(f),
        }
    }
}

pub trait MoveSink {
    /// Lines never go down from one move to the next. Returns whether more moves are wanted.
    fn take(&mut self, line: u64, listed: ListedMove) -> bool;
}

/// What there is to say about a list, apart from its moves.
#[derive(Default)]
pub struct Ending {
    /// How the list was read. Empty if it was not.
    pub reading: String,
    /// What stopped the reading.
    pub unreadable: Option<Unreadable>,
    /// The reading stopped at the limit of lines.
    pub is_endless: bool,
    pub count: Option<Count>,
    pub doubts: Doubts,
}

/// A number alone above the moves, as judges ask for.
#[derive(Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub moves: u64,
}

pub struct MoveList<S> {
    lines: Lines,
    reader: Reader<S>,
}

impl<S: MoveSink> MoveList<S> {
    /// `start` is for the styles that do not say where a disk comes from, and `fewest_moves` sets
    /// the limit for a list that never ends.
    pub fn new(sink: S, start: Position, fewest_moves: u64) -> MoveList<S> {
        let reader = Reader {
            sink: Limited::new(sink, fewest_moves),
            start,
            sample: Vec::new(),
            sample_bytes: 0,
            has_legacy_encoding: false,
            style: None,
            stop: None,
        };
        MoveList { lines: Lines::default(), reader }
    }

    pub fn sink(&mut self) -> &mut S {
        &mut self.reader.sink.sink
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
    sink: Limited<S>,
    start: Position,
    /// Each line comes with whether it ends there.
    sample: Vec<(Record, bool)>,
    sample_bytes: usize,
    has_legacy_encoding: bool,
    style: Option<Style>,
    stop: Option<Stop>,
}

/// Why a file is not read to its end.
enum Stop {
    EnoughMoves,
    Endless,
    Unreadable(Unreadable),
}

/// Whether more is wanted, or else what cannot be read.
type Progress = Result<bool, Unreadable>;

impl<S: MoveSink> Reader<S> {
    fn text(&mut self, line: u64, text: &str, ends: bool) {
        self.stop_past_limit(line);
        if self.style.is_some() || self.stop.is_some() {
            return self.read(&mut |style, sink| style.text(line, text, ends, sink));
        }
        self.sample.push((Record { line, text: text.into() }, ends));
        self.sample_bytes += text.len();
        if !ends || self.sample.len() == SAMPLE_LINES || self.sample_bytes > SAMPLE_BYTES {
            self.end_sample();
        }
    }

    fn end_sample(&mut self) {
        if self.style.is_some() || self.stop.is_some() {
            return;
        }
        let sample = std::mem::take(&mut self.sample);
        let garbled = sample.iter().filter(|(record, _)| has_legacy_encoding(&record.text)).count();
        self.has_legacy_encoding = 3 * garbled > sample.len();
        match Style::of(&sample, &self.start) {
            Ok(style) => self.style = Some(style),
            Err(unreadable) => self.stop = Some(Stop::Unreadable(unreadable)),
        }
        for (record, ends) in &sample {
            self.read(&mut |style, sink| style.text(record.line, &record.text, *ends, sink));
        }
    }

    fn read(&mut self, step: &mut dyn FnMut(&mut Style, &mut Limited<S>) -> Progress) {
        if let (Some(style), None) = (&mut self.style, &self.stop) {
            self.stop = match step(style, &mut self.sink) {
                Ok(true) => None,
                Ok(false) => Some(Stop::EnoughMoves),
                Err(unreadable) => Some(Stop::Unreadable(unreadable)),
            };
        }
    }

    fn stop_past_limit(&mut self, line: u64) {
        if !self.sink.allows(line) {
            // The moves of the sample have yet to raise the limit.
            self.end_sample();
        }
        if !self.sink.allows(line) {
            self.stop.get_or_insert(Stop::Endless);
        }
    }

    fn stop_at_error(&mut self, result: Result<(), ReadError>) {
        if let Err(error) = result {
            self.stop.get_or_insert(Stop::Unreadable(Unreadable::anywhere(error.0)));
        }
    }

    fn finish(mut self) -> (S, Ending) {
        self.end_sample();
        self.read(&mut |style, sink| style.finish(sink));
        let mut ending = self.style.map(Style::conclude).unwrap_or_default();
        if self.stop.is_some() {
            // The moves that were not read may make up the count.
            ending.count = None;
        }
        match self.stop {
            Some(Stop::Endless) => ending.is_endless = true,
            Some(Stop::Unreadable(unreadable)) => ending.unreadable = Some(unreadable),
            Some(Stop::EnoughMoves) | None => {}
        }
        if self.has_legacy_encoding {
            let Doubts { columns, order, skipped, .. } = &mut ending.doubts;
            for refusal in [&mut ending.unreadable, columns, order, skipped].into_iter().flatten() {
                refusal.cause += SAVE_AS_UTF_8;
            }
        }
        (self.sink.sink, ending)
    }
}

impl<S: MoveSink> LineSink for Reader<S> {
    fn line(&mut self, number: u64, text: &str) {
        self.text(number, text, true);
    }

    fn part_of_line(&mut self, number: u64, text: &str) -> bool {
        self.sink.count_part_of_line();
        self.text(number, text, false);
        true
    }

    fn quick(&mut self, number: u64, text: &[u8]) -> (usize, u64) {
        let mut taken = (0, 0);
        self.read(&mut |style, sink| match style {
            Style::Moves(reading) => Ok(reading.quick(number, text, sink, &mut taken)),
            Style::Boards(_) | Style::Sideways(_) => Ok(true),
        });
        taken
    }
}

/// Where a disk starts. A list may be for more disks than the puzzle has, and those lie under the
/// largest.
fn first_peg(start: &Position, disk: u8) -> Peg {
    let disk = Disk::new(disk.clamp(1, start.disks().get()));
    disk.and_then(|disk| start.peg_of(disk)).unwrap_or(Peg::A)
}
