//! A program run with some number of disks: its length, its ending and any of its steps.

use std::ops::Range;
use std::rc::Rc;

use super::tree::{Builder, Node, Part, Tree};
use super::{Branch, Ending, Invocation, Pegs, Program, Stop};
use crate::puzzle::{Disk, DiskCount, Move, Peg, Position, Rules};

/// Clones share everything. No method's cost depends on the number of moves.
#[derive(Clone)]
pub struct Run(Rc<Shared>);

struct Shared {
    program: Program,
    disks: DiskCount,
    tree: Tree,
}

impl Run {
    /// The tower starts on the outermost call's `from` peg.
    pub fn new(program: Program, rules: Rules, disks: DiskCount, pegs: Pegs) -> Run {
        let outermost = Invocation::outermost(disks, pegs);
        let tree = Builder::new(&program, rules, u64::MAX.into()).build(disks, outermost);
        Run(Rc::new(Shared { program, disks, tree }))
    }

    /// The shortest solution from A to `goal`.
    pub fn solving(rules: Rules, disks: DiskCount, goal: Peg) -> Run {
        Run::new(rules.solver(goal), rules, disks, Pegs::towards(goal))
    }

    pub fn program(&self) -> &Program {
        &self.0.program
    }

    pub fn disks(&self) -> DiskCount {
        self.0.disks
    }

    pub fn ending(&self) -> Ending {
        self.0.tree.ending
    }

    /// How many moves can be played, which is also the last step.
    pub fn moves(&self) -> u64 {
        counted(self.root().moves)
    }

    /// The outermost call, at the top of the call tree.
    pub fn outermost(&self) -> Branch {
        Branch::outermost(Rc::clone(&self.0.tree.root))
    }

    /// The position at a step. Past the last step it stays as it is.
    pub fn position_at(&self, step: u64) -> Position {
        let after = self.find_move(step.min(self.moves()), |_| {});
        after.map_or(self.root().before, |(_, position)| position)
    }

    /// The move that leads to a step, or `None` for step 0 and past the last one.
    pub fn move_at(&self, step: u64) -> Option<Move> {
        self.find_move(step, |_| {}).map(|(made, _)| made)
    }

    /// The step at which a position occurs, if it does. This is only for shortest solutions: they
    /// never come back to a position, so the first part that could hold it is the only one.
    pub fn step_reaching(&self, wanted: &Position) -> Option<u64> {
        let mut parts = self.root().parts.iter();
        let mut position = self.root().before;
        let mut step = 0;
        while position != *wanted {
            match parts.next()? {
                Part::Call(inner) if position.differences(wanted) & !inner.moved == 0 => {
                    parts = inner.parts.iter();
                }
                part => {
                    step += part.moves();
                    position = part.applied_to(&position);
                }
            }
        }
        Some(counted(step))
    }

    /// The outermost call of at most `most_moves` moves that holds move `step`, with its number
    /// of moves, if that move is its first.
    pub fn short_call_from(&self, step: u64, most_moves: u64) -> Option<(Invocation, u64)> {
        let mut moves_to_pass = u128::from(step.checked_sub(1)?);
        let mut parts = self.root().parts.iter();
        loop {
            match parts.next()? {
                part if part.moves() <= moves_to_pass => moves_to_pass -= part.moves(),
                Part::Move(_) => return None,
                Part::Call(inner) if inner.moves > most_moves.into() => parts = inner.parts.iter(),
                Part::Call(inner) => {
                    let is_whole = moves_to_pass == 0 && inner.returns;
                    return is_whole.then_some((inner.call, counted(inner.moves)));
                }
            }
        }
    }

    /// The calls that are entered at a step, in order: after its move and before the next.
    pub fn calls_entered_at(&self, step: u64) -> Vec<Invocation> {
        let mut calls = Vec::new();
        collect_calls(self.root(), step.into(), &mut calls);
        calls
    }

    /// Where going to a step lands: the first stop for step 0, the last stop for the last step,
    /// and otherwise the stop just after that move.
    pub fn stop_at(&self, step: u64) -> Stop {
        if step == 0 {
            return Stop::first();
        }
        match self.stop_after_move(step) {
            Some(stop) if step < self.moves() => stop,
            _ => self.last_stop(),
        }
    }

    /// The stop just after a move, in the call that made it.
    pub fn stop_after_move(&self, step: u64) -> Option<Stop> {
        let mut path = Vec::new();
        self.find_move(step, |done| path.push(done as u8))?;
        Some(Stop::along(path).after_line())
    }

    /// The empty stack if the run finishes, or else the line that it cannot carry out.
    pub fn last_stop(&self) -> Stop {
        Stop::along(self.0.tree.last_path.clone())
    }

    /// A disk's last move before a step, and its first after it.
    pub fn moves_around(&self, disk: Disk, step: u64) -> [Option<u64>; 2] {
        let step = u128::from(step);
        let nearest =
            |within, is_latest| moves_of(self.root(), disk, 0, &within, is_latest).map(counted);
        [nearest(0..step, true), nearest(step + 1..u128::MAX, false)]
    }

    pub(super) fn root(&self) -> &Node {
        &self.0.tree.root
    }

    /// Descends to a move, passing over whole calls, and reports the part taken at each depth.
    /// Returns the move and the position after it.
    fn find_move(&self, step: u64, mut taken: impl FnMut(usize)) -> Option<(Move, Position)> {
        let mut moves_to_pass = u128::from(step.checked_sub(1)?);
        let mut node = self.root();
        let mut position = node.before;
        let mut done = 0;
        loop {
            let part = node.parts.get(done)?;
            if part.moves() <= moves_to_pass {
                moves_to_pass -= part.moves();
                position = part.applied_to(&position);
                done += 1;
                continue;
            }
            taken(done);
            match part {
                Part::Move(made) => return Some((*made, part.applied_to(&position))),
                Part::Call(inner) => node = inner,
            }
            done = 0;
        }
    }
}

/// Adds the calls that `node` enters once it has made `moves` moves, itself included.
fn collect_calls(node: &Node, mut moves: u128, calls: &mut Vec<Invocation>) {
    if moves == 0 {
        calls.push(node.call);
    }
    for part in &node.parts {
        if let Part::Call(inner) = part
            && moves <= inner.moves
        {
            collect_calls(inner, moves, calls);
        }
        let Some(left) = moves.checked_sub(part.moves()) else { return };
        moves = left;
    }
}

/// The latest or the earliest step `within` at which a call that began at `began` moves a disk.
fn moves_of(
    node: &Node,
    disk: Disk,
    mut began: u128,
    within: &Range<u128>,
    is_latest: bool,
) -> Option<u128> {
    let mut candidates = Vec::new();
    for part in &node.parts {
        if began + 1 < within.end && within.start <= began + part.moves() {
            candidates.push((began, part));
        }
        began += part.moves();
    }
    if is_latest {
        candidates.reverse();
    }
    candidates.into_iter().find_map(|(began, part)| match part {
        Part::Move(made) => (made.disk == disk).then_some(began + 1),
        Part::Call(inner) if inner.moved & disk.bit() != 0 => {
            moves_of(inner, disk, began, within, is_latest)
        }
        Part::Call(_) => None,
    })
}

/// A run is cut off at `u64::MAX` moves, so every count within it fits.
pub(super) fn counted(moves: u128) -> u64 {
    u64::try_from(moves).unwrap_or(u64::MAX)
}

/// How a program fares with one number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub disks: DiskCount,
    /// The legal moves made, or `None` if a `u64` cannot count them.
    pub moves: Option<u64>,
    /// Never `TooLong`: a survey follows a run to its real end.
    pub ending: Ending,
}

/// A summary for each number of disks from 1 to the rules' limit. The runs share their calls,
/// so this costs far less than a `Run` for each.
pub fn survey(program: &Program, rules: Rules, pegs: Pegs) -> Vec<Summary> {
    let mut builder = Builder::new(program, rules, u128::MAX);
    let mut summaries = Vec::new();
    for disks in (1..=rules.disk_limit().get()).filter_map(DiskCount::new) {
        let Tree { root, ending, .. } = builder.build(disks, Invocation::outermost(disks, pegs));
        summaries.push(Summary { disks, moves: u64::try_from(root.moves).ok(), ending });
    }
    summaries
}
