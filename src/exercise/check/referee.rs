//! Plays listed moves on a board, up to the first that cannot be made.

use super::Fault;
use super::numbering::Numbering;
use crate::notation::move_list::{ListedMove, MoveSink, NamedDisk};
use crate::puzzle::{Disk, DiskCount, Move, Peg, Position};
use crate::solution::Goal;

/// An illegal list is counted only this far, unless it is recorded: it may be endless.
const MOST_COUNTED: u64 = 1 << 16;

pub struct Referee {
    pub disks: DiskCount,
    pub goal: Option<Peg>,
    pub position: Position,
    pub moves: u64,
    pub listed: u64,
    pub fault: Option<Fault>,
    /// The fault is a wrong number that may not have been meant as a disk.
    pub fault_is_doubtful: bool,
    pub numbering: Numbering,
    pub sample: Vec<ListedMove>,
    pub recorded: Option<Vec<(Peg, Peg)>>,
    /// How many moves follow the optimal solution in which disk 1 goes round A, B, C, and how
    /// many follow the one in which it goes round A, C, B.
    followed: [u64; 2],
}

impl Referee {
    pub fn new(disks: DiskCount, goal: Option<Peg>) -> Referee {
        Referee {
            disks,
            goal,
            position: Position::tower(disks, Peg::A),
            moves: 0,
            listed: 0,
            fault: None,
            fault_is_doubtful: false,
            numbering: Numbering::USUAL,
            sample: Vec::new(),
            recorded: None,
            followed: [0; 2],
        }
    }

    /// How many of the first moves are those of the optimal solution to a peg.
    pub fn followed(&self, goal: Peg) -> u64 {
        self.followed[usize::from(goal != Goal::Judge.peg(self.disks))].min(self.disks.last_step())
    }

    /// In an optimal solution the step gives the disk, and disk 1 keeps going round one way.
    /// Any other disk has only one legal move.
    #[inline]
    fn follow(&mut self, Move { disk, from, to }: Move) {
        let is_due = Disk::smallest_in(self.moves + 1) == Some(disk);
        let goes_forward = matches!(to.index() as i8 - from.index() as i8, 1 | -2);
        for (followed, forward) in self.followed.iter_mut().zip([true, false]) {
            let is_on_course = disk != Disk::SMALLEST || goes_forward == forward;
            *followed += u64::from(*followed == self.moves && is_due && is_on_course);
        }
    }

    #[cold]
    fn refuse(&mut self, line: u64, listed: ListedMove, reason: String) {
        let pegs = Some((listed.from, listed.to));
        self.fault = Some(Fault { step: self.moves + 1, line, reason, pegs });
    }

    #[cold]
    fn refuse_disk(&mut self, line: u64, listed: ListedMove, named: NamedDisk, top: Disk) {
        let (from, top) = (listed.from, self.numbering.number(top.number()));
        self.fault_is_doubtful = !named.is_certain && !self.numbering.fits;
        let reason = match named.number {
            _ if self.fault_is_doubtful => {
                format!("it is not clear what {} stands for; disk {top} moves here", named.number)
            }
            u64::MAX => format!("the top of {from} is disk {top}, not the one named"),
            number => format!("the top of {from} is disk {top}, not {number}"),
        };
        self.refuse(line, listed, reason);
    }
}

impl MoveSink for Referee {
    fn preview(&mut self, moves: &[ListedMove]) {
        self.numbering = Numbering::of(moves, self.disks);
        self.sample = moves.to_vec();
    }

    #[inline]
    fn take(&mut self, line: u64, listed: ListedMove) -> bool {
        self.listed += 1;
        if self.fault.is_some() {
            return self.recorded.is_some() || self.listed < MOST_COUNTED;
        }
        let mut next = self.position;
        match (next.play(listed.from, listed.to), listed.disk) {
            (Err(rule), _) => self.refuse(line, listed, rule.to_string()),
            (Ok(made), Some(named))
                if named.number != self.numbering.number(made.disk.number()) =>
            {
                self.refuse_disk(line, listed, named, made.disk);
            }
            (Ok(made), _) => {
                self.follow(made);
                (self.position, self.moves) = (next, self.moves + 1);
                if let Some(recorded) = &mut self.recorded {
                    recorded.push((made.from, made.to));
                }
            }
        }
        true
    }
}
