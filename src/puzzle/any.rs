//! Pegs, moves and positions on a board of three or four pegs. The public types in this folder
//! are for the classic puzzle, and convert into these.

use std::fmt::{self, Write};

use super::{Disk, DiskCount, Move, Peg, Position, Rules, low_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum AnyPeg {
    A,
    B,
    C,
    D,
}

impl AnyPeg {
    pub const ALL: [AnyPeg; 4] = [AnyPeg::A, AnyPeg::B, AnyPeg::C, AnyPeg::D];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }
}

impl From<Peg> for AnyPeg {
    fn from(peg: Peg) -> AnyPeg {
        AnyPeg::ALL[peg.index()]
    }
}

impl fmt::Display for AnyPeg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyMove {
    pub disk: Disk,
    pub from: AnyPeg,
    pub to: AnyPeg,
}

impl AnyMove {
    pub const fn reversed(self) -> AnyMove {
        AnyMove { disk: self.disk, from: self.to, to: self.from }
    }
}

impl From<Move> for AnyMove {
    fn from(Move { disk, from, to }: Move) -> AnyMove {
        AnyMove { disk, from: from.into(), to: to.into() }
    }
}

/// Where every disk is. It prints as a position word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnyPosition {
    sets: [u64; 4],
    peg_count: u8,
}

impl AnyPosition {
    /// All the disks on one peg of the board that these rules use.
    pub fn tower(rules: Rules, disks: DiskCount, peg: AnyPeg) -> AnyPosition {
        let mut sets = [0; 4];
        sets[peg.index()] = low_bits(disks.get());
        AnyPosition::from_sets(rules, sets)
    }

    /// The sets must share out the disks 1 to n among the pegs that these rules use.
    pub fn from_sets(rules: Rules, sets: [u64; 4]) -> AnyPosition {
        AnyPosition { sets, peg_count: rules.pegs().len() as u8 }
    }

    /// The same position of the classic puzzle, if the board has three pegs.
    pub fn classic(&self) -> Option<Position> {
        let [a, b, c, _] = self.sets;
        (self.peg_count == 3).then(|| Position::from_sets([a, b, c]))
    }

    /// The pegs of the board, from left to right.
    pub fn pegs(&self) -> &'static [AnyPeg] {
        &AnyPeg::ALL[..self.peg_count.into()]
    }

    pub fn disks(&self) -> DiskCount {
        let all = self.sets.iter().fold(0, |all, set| all | set);
        Disk::largest_in(all).unwrap_or(Disk::SMALLEST).tower()
    }

    /// A peg's disks, with bit k − 1 set for disk k.
    pub const fn set(&self, peg: AnyPeg) -> u64 {
        self.sets[peg.index()]
    }

    /// The disks on a peg, bottom to top.
    pub fn disks_on(&self, peg: AnyPeg) -> impl Iterator<Item = Disk> + use<> {
        Disk::each_in(self.set(peg))
    }

    pub fn top(&self, peg: AnyPeg) -> Option<Disk> {
        Disk::smallest_in(self.set(peg))
    }

    pub fn peg_of(&self, disk: Disk) -> Option<AnyPeg> {
        self.pegs().iter().copied().find(|&peg| self.set(peg) & disk.bit() != 0)
    }

    /// The peg that holds every disk of a set, if one does. An empty set lies nowhere.
    pub fn peg_holding(&self, disks: u64) -> Option<AnyPeg> {
        let peg = self.peg_of(Disk::smallest_in(disks)?)?;
        (self.set(peg) & disks == disks).then_some(peg)
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(&self) -> Option<AnyPeg> {
        self.peg_holding(low_bits(self.disks().get()))
    }

    /// The disk must be on `from`.
    pub(super) fn carry(&mut self, disk: Disk, from: AnyPeg, to: AnyPeg) {
        self.sets[from.index()] ^= disk.bit();
        self.sets[to.index()] |= disk.bit();
    }

    /// This position with a set of its disks put on `peg`, whatever the rules say.
    pub fn with(&self, disks: u64, peg: AnyPeg) -> AnyPosition {
        let mut sets = self.sets.map(|set| set & !disks);
        sets[peg.index()] |= disks;
        AnyPosition { sets, ..*self }
    }

    /// This position with a set of its disks put where they lie in `other`.
    pub fn with_as_in(&self, disks: u64, other: &AnyPosition) -> AnyPosition {
        let sets = AnyPeg::ALL.map(|peg| (self.set(peg) & !disks) | (other.set(peg) & disks));
        AnyPosition { sets, ..*self }
    }

    /// The set of disks that lie elsewhere in `other`, or that only one of the two has.
    pub fn differences(&self, other: &AnyPosition) -> u64 {
        AnyPeg::ALL.iter().fold(0, |all, &peg| all | (self.set(peg) ^ other.set(peg)))
    }
}

impl From<Position> for AnyPosition {
    fn from(position: Position) -> AnyPosition {
        let [a, b, c] = Peg::ALL.map(|peg| position.set(peg));
        AnyPosition { sets: [a, b, c, 0], peg_count: 3 }
    }
}

impl fmt::Display for AnyPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pegs = self.disks().largest_first().filter_map(|disk| self.peg_of(disk));
        pegs.try_for_each(|peg| f.write_char(peg.letter()))
    }
}
