//! A stretch of moves as text, produced piece by piece from any starting move.

use std::collections::HashMap;
use std::io::Write;
use std::rc::Rc;

use super::ReadError;
use super::judge_text::judge_text;
use super::names::Named;
use super::number::parse_within;
use crate::puzzle::Move;
use crate::recursion::Invocation;
use crate::recursion::source::{Order, call_text};
use crate::solution::Track;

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
        parse_within(text, self.first()..=last, &range)
    }
}

const PIECE_BYTES: usize = 64 * 1024;

pub struct Listing {
    track: Rc<dyn Track>,
    format: Format,
    order: Order,
    next: u64,
    /// Every step of 64 disks is one more than a u64 holds.
    left: u128,
    heading: Option<u128>,
    piece: Vec<u8>,
    /// The text of each block met so far. A solution has only a few different ones.
    blocks: HashMap<Invocation, Vec<u8>>,
}

impl Listing {
    /// Lists from `start` to the end, or at most `count` items.
    pub fn new(track: Rc<dyn Track>, format: Format, start: u64, count: Option<u64>) -> Listing {
        let available = (u128::from(track.last_step()) + 1).saturating_sub(start.into());
        let left = count.map_or(available, |count| available.min(count.into()));
        let heading = (format == Format::Pairs).then_some(left);
        Listing {
            track,
            format,
            order: Order::default(),
            next: start,
            left,
            heading,
            piece: Vec::new(),
            blocks: HashMap::new(),
        }
    }

    /// Sets the order of the pegs in the calls of a trace.
    pub fn with_order(self, order: Order) -> Listing {
        Listing { order, ..self }
    }

    /// How many moves or steps are still to come.
    pub fn left(&self) -> u128 {
        self.left
    }

    pub fn next_piece(&mut self) -> Option<&[u8]> {
        if let Some((call, moves)) = self.block_ahead() {
            return Some(self.take_block(call, moves));
        }
        let mut piece = std::mem::take(&mut self.piece);
        piece.clear();
        if let Some(count) = self.heading.take() {
            piece.extend_from_slice(format!("{count}\n").as_bytes());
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
    fn block_ahead(&self) -> Option<(Invocation, u64)> {
        let repeats = matches!(self.format, Format::Text | Format::Colon | Format::Pairs);
        if !repeats || self.heading.is_some() {
            return None;
        }
        self.track.block_from(self.next).filter(|&(_, moves)| self.left >= moves.into())
    }

    fn take_block(&mut self, call: Invocation, moves: u64) -> &[u8] {
        if !self.blocks.contains_key(&call) {
            let mut text = Vec::new();
            for offset in 0..moves {
                self.write_item(self.next + offset, &mut text);
            }
            self.blocks.insert(call, text);
        }
        self.advance(moves);
        &self.blocks[&call]
    }

    fn write_item(&self, step: u64, out: &mut Vec<u8>) {
        self.try_write_item(step, out).expect("memory takes every write");
    }

    fn try_write_item(&self, step: u64, out: &mut Vec<u8>) -> std::io::Result<()> {
        if self.format == Format::Steps {
            let initial = if step == 0 { " (Initial Step)" } else { "" };
            let end = if step == self.track.last_step() { "End.\n" } else { "" };
            return write!(
                out,
                "Step {step}{initial}\n{}{end}",
                judge_text(&self.track.position_at(step))
            );
        }
        let Some(Move { disk, from, to }) = self.track.move_at(step) else {
            return Ok(());
        };
        match self.format {
            Format::Colon => writeln!(out, "Disk:{disk} moved from {from} to {to}"),
            Format::Pairs => writeln!(out, "{} {}", from.index() + 1, to.index() + 1),
            Format::Json => {
                writeln!(out, r#"{{"step":"{step}","disk":{disk},"from":"{from}","to":"{to}"}}"#)
            }
            Format::Trace => {
                self.write_calls(step - 1, out)?;
                writeln!(out, "\t\t\tStep {step:>3}: Move from {from} to {to}")?;
                // A call with no disks may follow the last move.
                if step == self.track.last_step() { self.write_calls(step, out) } else { Ok(()) }
            }
            Format::Text | Format::Steps => writeln!(out, "Disk {disk} moved from {from} to {to}"),
        }
    }

    /// The calls that are entered at a step, before the next move.
    fn write_calls(&self, step: u64, out: &mut Vec<u8>) -> std::io::Result<()> {
        if let Some(run) = self.track.as_run() {
            for call in run.calls_entered_at(step) {
                writeln!(out, "{}", call_text(run.program(), &call, self.order))?;
            }
        } else if let Some(solution) = self.track.as_solution()
            && step < solution.last_step()
            && step.is_multiple_of(2)
        {
            // As many calls begin here as the step has zeros at its end. They are the innermost.
            let entered = step.trailing_zeros() as u8;
            for call in solution.calls(step + 1).filter(|call| call.disks.get() <= entered) {
                writeln!(out, "Towers {call}")?;
            }
        }
        Ok(())
    }
}
