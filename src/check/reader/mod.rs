//! Reads a list of moves in whatever wording a program printed it, by four rules.
//!
//! | Rule | Files |
//! |---|---|
//! | A reading is a value, which one matcher applies | `reading`, `pattern`, `pegs`, `matcher`, `boards` |
//! | Guessing only proposes a reading | `guess`, `table`, `columns`, `choices` |
//! | Every line is accounted for | `not_output`, `signs`, `damage`, `line_kind`, `account` |
//! | A failing mark needs a sure reading | `doubts` |
//!
//! `stream` holds back the first lines as a sample, from which the reading is guessed. The rest
//! then passes through in flat memory.

mod account;
mod boards;
mod choices;
mod columns;
mod damage;
mod doubts;
mod guess;
mod known_lines;
mod line_kind;
mod matcher;
mod not_output;
mod pattern;
mod pegs;
mod reading;
mod refusal;
mod signs;
mod stream;
mod table;
mod tally;
mod tokens;
mod words;

pub use doubts::{Doubt, Doubts, When};
pub use not_output::{Crash, Language};
pub use pattern::Pattern;
pub use pegs::PegNames;
pub use reading::ListReading;
pub use refusal::{Cause, Refusal};
pub use stream::MoveList;
pub use tally::SPARE_LINES;

use crate::puzzle::Peg;

/// A move as a list gives it, which may be against the rules. It fits a register.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(8))]
pub struct ListedMove {
    pub from: Peg,
    pub to: Peg,
    /// In the list's own numbering. [`HUGE_DISK`] stands for any number that does not fit.
    pub disk: Option<i16>,
    /// How many lines after the last move it comes, not counting boards.
    pub gap: u8,
    /// The list is known to start afresh with this move.
    pub starts_run: bool,
}

pub const HUGE_DISK: i16 = i16::MAX;

impl ListedMove {
    fn new(from: Peg, to: Peg, disk: Option<i16>) -> ListedMove {
        ListedMove { from, to, disk, gap: 1, starts_run: false }
    }
}

pub trait MoveSink {
    /// Lines never go down from one move to the next. Returns whether more moves are wanted.
    fn take(&mut self, line: u64, listed: ListedMove) -> bool;
}

/// What there is to say about a list, apart from its moves.
#[derive(Default)]
pub struct Ending {
    pub reading: Option<ListReading>,
    /// The lines that were found to hold no move.
    pub skipped_lines: u64,
    /// What stopped the reading.
    pub refusal: Option<Refusal>,
    /// The refusal is only of the text's tail, which cannot excuse an illegal move before it.
    pub is_cut_off: bool,
    /// The reading stopped at the limit of lines or moves.
    pub is_endless: bool,
    pub crash: Option<Crash>,
    pub count: Option<Count>,
    pub doubts: Doubts,
}

/// A number alone above the moves, as judges ask for.
#[derive(Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub moves: u64,
}
