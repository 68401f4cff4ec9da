use std::fmt;

use super::{BrokenRule, Disk, DiskCount, Move, Peg};

/// Where every disk is. Always legal, since a peg's disks are a set and stack by size.
///
/// It prints and parses as a position word: one peg letter a disk, largest first.
///
/// ```
/// use hanoiscope::puzzle::{Peg, Position};
///
/// let mut position: Position = "ABB".parse().unwrap();
/// assert!(position.play(Peg::A, Peg::B).is_err());
/// position.play(Peg::A, Peg::C).unwrap();
/// assert_eq!(position.to_string(), "CBB");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    sets: [u64; 3],
}

impl Position {
    /// All the disks on one peg.
    pub const fn tower(disks: DiskCount, peg: Peg) -> Position {
        let mut sets = [0; 3];
        sets[peg.index()] = disks.last_step();
        Position { sets }
    }

    /// The sets must share out the disks 1 to n among them.
    pub(crate) fn from_sets(sets: [u64; 3]) -> Position {
        let all = sets[0] | sets[1] | sets[2];
        debug_assert!(all != 0 && all & all.wrapping_add(1) == 0);
        debug_assert_eq!(sets.map(u64::count_ones).iter().sum::<u32>(), all.count_ones());
        Position { sets }
    }

    /// How many disks there are.
    pub fn disks(&self) -> DiskCount {
        let all = self.sets[0] | self.sets[1] | self.sets[2];
        Disk::largest_in(all).unwrap_or(Disk::SMALLEST).tower()
    }

    /// The disks on a peg, bottom to top.
    pub fn disks_on(&self, peg: Peg) -> impl Iterator<Item = Disk> + use<> {
        Disk::each_in(self.set(peg))
    }

    /// The peg a disk is on, or `None` if the puzzle has no such disk.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| self.set(peg) & disk.bit() != 0)
    }

    /// The top disk of a peg, or `None` if it is empty.
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        Disk::smallest_in(self.set(peg))
    }

    /// Moves the top disk of `from` onto `to`, or names the rule against it and changes nothing.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        if from == to {
            return Err(IllegalMove::SamePeg(from));
        }
        let disk = self.top(from).ok_or(IllegalMove::EmptyPeg(from))?;
        if let Some(onto) = self.top(to).filter(|&onto| onto < disk) {
            return Err(IllegalMove::OntoSmaller { disk, onto });
        }
        self.sets[from.index()] ^= disk.bit();
        self.sets[to.index()] |= disk.bit();
        Ok(Move { disk, from, to })
    }

    /// A peg's disks, with bit k − 1 set for disk k.
    pub(crate) const fn set(&self, peg: Peg) -> u64 {
        self.sets[peg.index()]
    }

    /// This position with a set of its disks put on `peg`, whatever the rules say.
    pub(crate) fn with(&self, disks: u64, peg: Peg) -> Position {
        let [a, b, c] = self.sets;
        let mut sets = [a & !disks, b & !disks, c & !disks];
        sets[peg.index()] |= disks;
        Position { sets }
    }

    /// Every disk with its peg, largest first.
    pub(crate) fn placements(&self) -> impl DoubleEndedIterator<Item = (Disk, Peg)> + use<> {
        let position = *self;
        self.disks().largest_first().filter_map(move |disk| Some((disk, position.peg_of(disk)?)))
    }

    /// The set of disks that lie elsewhere in `other`.
    pub(crate) fn differences(&self, other: &Position) -> u64 {
        (self.sets[0] ^ other.sets[0]) | (self.sets[1] ^ other.sets[1])
    }

    /// This position with the disks of B and C exchanged.
    pub(crate) fn mirrored(&self) -> Position {
        let [a, b, c] = self.sets;
        Position { sets: [a, c, b] }
    }
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move starts and ends on this peg.
    SamePeg(Peg),
    /// This peg has no disk to take.
    EmptyPeg(Peg),
    /// A larger disk would lie on a smaller one.
    OntoSmaller {
        /// The disk being moved.
        disk: Disk,
        /// The smaller disk on top of the destination.
        onto: Disk,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BrokenRule::from(*self).fmt(f)
    }
}

impl std::error::Error for IllegalMove {}
