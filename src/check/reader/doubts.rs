//! What is unsure in a reading. `judgement` weighs it against how the list fares.

use super::ListedMove;
use super::reading::{ListReading, Whereabouts};
use super::refusal::{Cause, Refusal};
use super::tokens::{TextLine, tokenize};
use crate::puzzle::Position;

/// Of one kind. A longer list with as many has them with every move.
const MOST_DOUBTS: usize = 200;

/// When a doubt makes the list unreadable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// Its line is within the list, or where a move is missing.
    Within,
    /// Its line is where a move is missing.
    MoveMissing,
    /// Both: its line is within the list, where a move is missing.
    MoveMissingWithin,
    /// The same, or the list passes and has several such lines outside it.
    OffTopic,
    /// Such lines are few. Where most moves have one, it only says the move again.
    Rare,
    /// The list fails, and has as many moves too many as there are such lines.
    MoveTooMany,
    /// The list fails, and has too few moves.
    Short,
    Fails,
    /// The list has just one move, which may be a title.
    OnlyMove,
    /// No move is illegal.
    Legal,
    /// No move is illegal, and it matters which peg is B and which is C.
    PegsDiffer,
}

pub struct Doubt {
    pub refusal: Refusal,
    pub when: When,
    pub moves_before: u64,
}

/// The sample's moves under another guess, and what to say if they do better.
pub struct Rival {
    pub moves: Vec<ListedMove>,
    pub refusal: Refusal,
}

#[derive(Default)]
pub struct Doubts {
    pub lines: Vec<Doubt>,
    /// The text goes on after the sample.
    pub is_partial: bool,
    /// The lines of the sample that were played.
    pub(super) played: Vec<TextLine>,
    /// The other readings that they allow.
    pub(super) readings: Vec<ListReading>,
}

impl Doubts {
    /// Returns whether there was room for it.
    pub(super) fn add(&mut self, refusal: Refusal, when: When, moves_before: u64) -> bool {
        let has_room = self.lines.iter().filter(|known| known.when == when).count() < MOST_DOUBTS;
        self.lines.extend(has_room.then_some(Doubt { refusal, when, moves_before }));
        has_room
    }

    pub fn rivals(&self, reading: &ListReading, start: &Position) -> Vec<Rival> {
        let Some(first) = self.played.first() else { return Vec::new() };
        let rival = |cause, moves| Rival { moves, refusal: Refusal::of(first, cause) };
        let without_steps = |moves: Vec<(_, ListedMove)>| moves.iter().map(|it| it.1).collect();
        let offer =
            |other| rival(Cause::other_reading(other), without_steps(self.read(other, start)));
        let mut all: Vec<Rival> = self.readings.iter().map(offer).collect();
        let mut numbered = self.read(reading, start);
        let as_played: Vec<_> = without_steps(numbered.clone());
        numbered.sort_by_key(|(step, _)| *step);
        all.push(rival(Cause::StepsOutOfOrder, without_steps(numbered)));
        if !self.is_partial {
            all.push(rival(Cause::OtherNumbering, by_rank(as_played.clone())));
        }
        all.retain(|rival| rival.moves != as_played);
        all
    }

    /// The moves, each with its step.
    fn read(&self, reading: &ListReading, start: &Position) -> Vec<(Option<i64>, ListedMove)> {
        let mut disks = Whereabouts::at(start);
        let matches = self.played.iter().flat_map(|it| reading.find(&tokenize(&it.text), true));
        matches.map(|it| (it.step.map(|step| step.0), reading.move_of(&it, &mut disks))).collect()
    }
}

/// The moves with their disks numbered 1, 2, 3, where they have other numbers, such as their widths.
fn by_rank(mut moves: Vec<ListedMove>) -> Vec<ListedMove> {
    let mut numbers: Vec<i16> = moves.iter().filter_map(|made| made.disk).collect();
    numbers.sort_unstable();
    numbers.dedup();
    if numbers.len() > 1 && numbers[0] > 0 {
        for disk in moves.iter_mut().filter_map(|made| made.disk.as_mut()) {
            *disk = numbers.partition_point(|number| number <= disk) as i16;
        }
    }
    moves
}
