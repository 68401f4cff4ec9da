//! Passes moves on, and keeps count of them and of the lines between.

use super::refusal::Refusal;
use super::{ListedMove, MoveSink};

/// How many lines or moves a list may go on for, after as many moves as the shortest solution has.
/// Until then it is how far the next move may be, so a long list can have any number of lines a move.
pub const SPARE_LINES: u64 = 10_000_000;

/// Why a text is not read to its end.
pub enum Stop {
    EnoughMoves,
    Endless,
    Refused(Refusal),
}

pub struct Tally<S> {
    pub sink: S,
    /// The moves in a shortest solution, or 0 if that is not known.
    pub fewest: u64,
    pub moves: u64,
    pub skipped_lines: u64,
    /// The line of the last move, plus one for each line since that is no break in a list.
    pub gap_start: u64,
    /// The next move starts another run.
    pub has_run_ended: bool,
    /// The last line that is worth reading.
    pub last_line: u64,
}

impl<S: MoveSink> Tally<S> {
    pub fn new(sink: S, fewest: u64) -> Tally<S> {
        Tally {
            sink,
            fewest,
            moves: 0,
            skipped_lines: 0,
            gap_start: 0,
            has_run_ended: false,
            last_line: SPARE_LINES,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, line: u64, listed: ListedMove) -> Result<(), Stop> {
        let gap = line.saturating_sub(self.gap_start).min(255) as u8;
        let starts_run = std::mem::take(&mut self.has_run_ended);
        self.gap_start = line;
        self.moves += 1;
        if self.moves <= self.fewest {
            self.last_line = line + SPARE_LINES;
        } else if self.moves - self.fewest > SPARE_LINES {
            return Err(Stop::Endless);
        }
        let wants_more = self.sink.take(line, ListedMove { gap, starts_run, ..listed });
        if wants_more { Ok(()) } else { Err(Stop::EnoughMoves) }
    }

    /// A title may stand between two runs, and a picture does not.
    pub fn skip(&mut self, may_break_list: bool) {
        self.skipped_lines += 1;
        self.gap_start += u64::from(!may_break_list);
    }
}
