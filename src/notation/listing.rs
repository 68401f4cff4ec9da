//! A stretch of moves as text, produced piece by piece from any starting move.

use std::io::Write;

use super::ReadError;
use super::judge_output::board_text;
use super::names::Named;
use super::number::{out_of_range, parse_up_to};
use crate::puzzle::{AnyMove, Disk, low_bits};
use crate::solution::{Call, Solution, Track};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Colon,
    Pairs,
    Json,
    Steps,
    Trace,
}

impl Named for Format {
    const KIND: &'static str = "format";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("text", Format::Text),
        ("colon", Format::Colon),
        ("pairs", Format::Pairs),
        ("json", Format::Json),
        ("steps", Format::Steps),
        ("trace", Format::Trace),
    ];
}

impl Format {
    /// `steps` lists positions, which count from 0. The others list moves.
    pub fn first(self) -> u64 {
        u64::from(self != Format::Steps)
    }

    /// Reads where a listing should start.
    pub fn parse_start(self, text: &str, last: u64) -> Result<u64, ReadError> {
        let unit = if self == Format::Steps { "steps" } else { "moves" };
        let range = format!("this solution has {unit} {} to {last}", self.first());
        match parse_up_to(text, last, &range)? {
            start if start < self.first() => Err(out_of_range(text, &range)),
            start => Ok(start),
        }
    }
}

/// The moves of this many disks are written once, then reused.
const BLOCK_DISKS: u8 = 12;
const PIECE_BYTES: usize = 64 * 1024;

pub struct Listing {
    track: Box<dyn Track>,
    format: Format,
    next: u64,
    /// Every step of 64 disks is one more than a u64 holds.
    left: u128,
    heading: Option<u128>,
    piece: Vec<u8>,
    /// By source peg, since the source fixes the rest for one size in one solution.
    blocks: [Vec<u8>; 3],
}

impl Listing {
    /// Lists from `start` to the end, or at most `count` items.
    pub fn new(track: Box<dyn Track>, format: Format, start: u64, count: Option<u64>) -> Listing {
        let available = (u128::from(track.last_step()) + 1).saturating_sub(start.into());
        let left = count.map_or(available, |count| available.min(count.into()));
        let heading = (format == Format::Pairs).then_some(left);
        Listing {
            track,
            format,
            next: start,
            left,
            heading,
            piece: Vec::new(),
            blocks: Default::default(),
        }
    }

    /// How many moves or steps are still to come.
    pub fn left(&self) -> u128 {
        self.left
    }

    pub fn next_piece(&mut self) -> Option<&[u8]> {
        if let Some(call) = self.block_ahead() {
            return Some(self.take_block(call));
        }
        let mut piece = std::mem::take(&mut self.piece);
        piece.clear();
        if let Some(count) = self.heading.take() {
            piece.extend_from_slice(format!("{}\n", count as u64).as_bytes());
        }
        while self.left > 0 && piece.len() < PIECE_BYTES && self.block_ahead().is_none() {
            self.write_item(self.next, &mut piece);
            self.advance(1);
        }
        self.piece = piece;
        Some(&self.piece[..]).filter(|piece| !piece.is_empty())
    }

    fn advance(&mut self, items: u64) {
        self.next = self.next.wrapping_add(items);
        self.left -= u128::from(items);
    }

    /// The call whose moves come next, if they can be reused whole.
    fn block_ahead(&self) -> Option<Call> {
        let length = low_bits(BLOCK_DISKS);
        let repeats = matches!(self.format, Format::Text | Format::Colon | Format::Pairs);
        if !repeats
            || self.heading.is_some()
            || self.next & length != 1
            || self.left < length.into()
        {
            return None;
        }
        self.track.as_solution()?.call_for(Disk::new(BLOCK_DISKS)?, self.next)
    }

    fn take_block(&mut self, call: Call) -> &[u8] {
        let (index, length) = (call.source.index(), call.disks.last_step());
        if self.blocks[index].is_empty() {
            let mut block = Vec::new();
            (0..length).for_each(|offset| self.write_item(self.next + offset, &mut block));
            self.blocks[index] = block;
        }
        self.advance(length);
        &self.blocks[index]
    }

    fn write_item(&self, step: u64, out: &mut Vec<u8>) {
        self.try_write_item(step, out).unwrap_or_else(|_| unreachable!("memory takes every write"));
    }

    fn try_write_item(&self, step: u64, out: &mut Vec<u8>) -> std::io::Result<()> {
        if self.format == Format::Steps {
            let initial = if step == 0 { " (Initial Step)" } else { "" };
            let end = if step == self.track.last_step() { "End.\n" } else { "" };
            return write!(
                out,
                "Step {step}{initial}\n{}{end}",
                board_text(&self.track.board_at(step))
            );
        }
        let Some(AnyMove { disk, from, to }) = self.track.move_to(step) else {
            return Ok(());
        };
        match self.format {
            Format::Colon => writeln!(out, "Disk:{disk} moved from {from} to {to}"),
            Format::Pairs => writeln!(out, "{} {}", from.index() + 1, to.index() + 1),
            Format::Json => {
                writeln!(out, r#"{{"step":"{step}","disk":{disk},"from":"{from}","to":"{to}"}}"#)
            }
            Format::Trace => {
                for call in self
                    .track
                    .as_solution()
                    .iter()
                    .flat_map(|solution| calls_entered(solution, step))
                {
                    writeln!(out, "Towers {call}")?;
                }
                writeln!(out, "\t\t\tStep {step:>3}: Move from {from} to {to}")
            }
            Format::Text | Format::Steps => writeln!(out, "Disk {disk} moved from {from} to {to}"),
        }
    }
}

/// How many calls are entered between the move before `step` and move `step`.
pub fn entered_count(solution: &Solution, step: u64) -> u8 {
    (step.wrapping_sub(1).trailing_zeros() as u8).min(solution.disks().get())
}

fn calls_entered(solution: &Solution, step: u64) -> impl Iterator<Item = Call> + use<> {
    let count = entered_count(solution, step);
    let depth = if count == 0 { 0 } else { usize::MAX };
    solution.calls(step).take(depth).filter(move |call| call.disks.get() <= count)
}
