//! The quick path. A long list repeats a few hundred lines, apart from its step counter, so what
//! a line came to is remembered by a hash of its bytes.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::tally::{Stop, Tally};
use super::{ListedMove, MoveSink};

/// With so few, the chance that another line has the hash of one is below 1 in 10^15.
const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 1024;

pub enum Known {
    Move(ListedMove),
    Moves(Vec<ListedMove>),
    Skipped { may_break_list: bool },
}

impl Known {
    pub fn of(moves: Vec<ListedMove>) -> Known {
        if let [only] = moves[..] { Known::Move(only) } else { Known::Moves(moves) }
    }
}

#[derive(Default)]
pub struct KnownLines {
    /// Which run of digits in a line is the step, and so no part of its key.
    counter: Option<usize>,
    lines: FxHashMap<u64, Known>,
}

impl KnownLines {
    /// `step` is the first byte of a number that the line's meaning does not depend on.
    pub fn learn(&mut self, line: &str, step: Option<usize>, meaning: Known) {
        let runs_in = |text: &str| {
            text.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty()).count()
        };
        let counter = step.map(|start| runs_in(&line[..start]));
        if self.counter.is_none() && counter.is_some() {
            self.counter = counter;
            self.lines.clear();
        }
        let (key, hides_digits) = self.key(line.as_bytes());
        let has_room = self.lines.len() < MOST_LINES && line.len() <= LONGEST_LINE;
        if has_room && (!hides_digits || counter == self.counter) {
            self.lines.insert(key, meaning);
        }
    }

    /// Takes lines from the start of `text` for as long as they are known, adding up their bytes
    /// and their number in `taken`. `first` is the number of the first.
    #[inline]
    pub fn take_known(
        &self,
        first: u64,
        text: &[u8],
        tally: &mut Tally<impl MoveSink>,
        taken: &mut (usize, u64),
    ) -> Result<(), Stop> {
        for end in memchr::memchr_iter(b'\n', text) {
            let (line, number) = (text[taken.0..end].trim_ascii(), first + taken.1);
            match self.lines.get(&self.key(line).0).filter(|_| number <= tally.last_line) {
                Some(Known::Move(listed)) => tally.take(number, *listed)?,
                Some(Known::Moves(all)) => all.iter().try_for_each(|it| tally.take(number, *it))?,
                Some(Known::Skipped { may_break_list }) => tally.skip(*may_break_list),
                None => break,
            }
            *taken = (end + 1, taken.1 + 1);
        }
        Ok(())
    }

    /// The hash of a line without its counter, and whether it has one.
    #[inline(always)]
    fn key(&self, line: &[u8]) -> (u64, bool) {
        let (mut start, mut end) = (0, 0);
        for _ in 0..self.counter.map_or(0, |counter| counter + 1) {
            start = end + line[end..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
            end = start + line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        }
        match start < end {
            true => (xxh3_64_with_seed(&line[end..], xxh3_64(&line[..start])), true),
            false => (xxh3_64(line), false),
        }
    }
}
