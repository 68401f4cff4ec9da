//! Builds the tree of a run's calls, in which equal calls share one node.
//!
//! A call always announces the same moves, and whether they are legal depends only on the disks
//! up to the largest that it moves. With three pegs, just one arrangement of those disks can
//! work. So a tree of 2^64 calls has a few hundred distinct nodes.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Action, Ending, Invocation, Program, Role, Runaway};
use crate::puzzle::{Disk, DiskCount, Move, Position, Rules, low_bits};

/// What a call does. A call that is cut short has only the parts that began.
pub struct Node {
    pub call: Invocation,
    pub parts: Vec<Part>,
    pub returns: bool,
    /// Stays at `u128::MAX` rather than wrap.
    pub moves: u128,
    /// The set of disks that it moves.
    pub moved: u64,
    /// The most calls that it has open at once, itself included.
    height: usize,
    /// The positions before and after the first time that it ran.
    pub before: Position,
    pub after: Position,
}

pub enum Part {
    Move(Move),
    Call(Rc<Node>),
}

impl Node {
    fn is_legal_from(&self, position: &Position) -> bool {
        let concerned = low_bits(Disk::largest_in(self.moved).map_or(0, Disk::number));
        self.before.differences(position) & concerned == 0
    }

    fn add(&mut self, part: Part) {
        self.moves = self.moves.saturating_add(part.moves());
        self.after = part.applied_to(&self.after);
        match &part {
            Part::Move(made) => self.moved |= made.disk.bit(),
            Part::Call(inner) => {
                self.moved |= inner.moved;
                self.height = self.height.max(inner.height + 1);
            }
        }
        self.parts.push(part);
    }
}

impl Part {
    pub fn moves(&self) -> u128 {
        match self {
            Part::Move(_) => 1,
            Part::Call(node) => node.moves,
        }
    }

    pub fn applied_to(&self, position: &Position) -> Position {
        match self {
            Part::Move(made) => position.with(made.disk.bit(), made.to),
            Part::Call(node) => position.with_as_in(node.moved, &node.after),
        }
    }
}

pub struct Tree {
    pub root: Rc<Node>,
    pub ending: Ending,
    /// For each call open at the end, outermost first, how many of its parts are done.
    pub last_path: Vec<u8>,
}

/// Runs one program, and keeps what it learns for the next number of disks.
pub struct Builder<'a> {
    program: &'a Program,
    rules: Rules,
    move_limit: u128,
    depth_limit: usize,
    /// The calls that have returned, by their size. Hashing whole calls would take twice as long.
    known: BTreeMap<i16, Vec<Rc<Node>>>,
    open: Vec<OpenCall>,
    moves_made: u128,
    /// Set when the run is cut short.
    halt: Option<Ending>,
}

struct OpenCall {
    call: Invocation,
    done: usize,
}

impl<'a> Builder<'a> {
    pub fn new(program: &'a Program, rules: Rules, move_limit: u128) -> Builder<'a> {
        Builder {
            program,
            rules,
            move_limit,
            depth_limit: 0,
            known: BTreeMap::new(),
            open: Vec::new(),
            moves_made: 0,
            halt: None,
        }
    }

    /// Runs a call from a tower on its `from` peg.
    pub fn build(&mut self, disks: DiskCount, outermost: Invocation) -> Tree {
        self.depth_limit = self.program.depth_limit(disks.get());
        self.moves_made = 0;
        let start = self.rules.tower(disks, outermost.pegs.of(Role::From));
        let root = self.run(outermost, start);
        let end = start.with_as_in(root.moved, &root.after);
        let ending = self.halt.take().unwrap_or(Ending::Finished(end));
        let last_path = self.open.drain(..).map(|open| open.done as u8).collect();
        Tree { root, ending, last_path }
    }

    /// Recurses no deeper than the depth limit.
    fn run(&mut self, call: Invocation, before: Position) -> Rc<Node> {
        if let Some(node) = self.recall(&call, &before) {
            self.moves_made = self.moves_made.saturating_add(node.moves);
            return node;
        }
        let mut node = Node {
            call,
            parts: Vec::new(),
            returns: false,
            moves: 0,
            moved: 0,
            height: 1,
            before,
            after: before,
        };
        let depth = self.open.len();
        self.open.push(OpenCall { call, done: 0 });
        while self.halt.is_none() && !node.returns {
            self.open[depth].done = node.parts.len();
            self.advance(&mut node);
        }
        let node = Rc::new(node);
        if node.returns {
            self.open.pop();
            self.known.entry(call.size).or_default().push(Rc::clone(&node));
        }
        node
    }

    /// An earlier run of this call, if it would go the same way here and pass neither limit.
    fn recall(&self, call: &Invocation, position: &Position) -> Option<Rc<Node>> {
        let node = self
            .known
            .get(&call.size)?
            .iter()
            .find(|node| node.call == *call && node.is_legal_from(position))?;
        let fits = self.open.len() + node.height <= self.depth_limit
            && self.moves_made.saturating_add(node.moves) <= self.move_limit;
        fits.then(|| Rc::clone(node))
    }

    /// Carries out the next line of the innermost open call.
    fn advance(&mut self, node: &mut Node) {
        let (place, action) = self.program.next_in(&node.call, node.parts.len());
        match action {
            Action::Return => node.returns = true,
            Action::Call(inner) if self.open.len() == self.depth_limit => {
                let cause = self.runaway(&inner);
                self.halt = Some(Ending::Endless { cause, depth: self.depth_limit });
            }
            Action::Call(inner) => node.add(Part::Call(self.run(inner, node.after))),
            Action::Move(attempt) => match attempt.checked(self.rules, &node.after) {
                Err(breach) => self.halt = Some(Ending::Illegal { attempt, breach, place }),
                Ok(_) if self.moves_made.saturating_add(1) > self.move_limit => {
                    self.halt = Some(Ending::TooLong);
                }
                Ok(made) => {
                    self.moves_made = self.moves_made.saturating_add(1);
                    node.add(Part::Move(made));
                }
            },
        }
    }

    /// Blames the outermost open call that has lost its way to the base case.
    fn runaway(&self, refused: &Invocation) -> Runaway {
        let callees = self.open.iter().skip(1).map(|open| &open.call).chain([refused]);
        for (caller, callee) in self.open.iter().zip(callees) {
            let line = caller.done;
            let Some(base) = self.program.procedures[callee.procedure].base else {
                break;
            };
            if callee.size >= caller.call.size {
                return Runaway::NeverShrinks { line };
            }
            if callee.size < base.size {
                return Runaway::SkipsBaseCase { line, from: caller.call.size, to: callee.size };
            }
        }
        Runaway::NoBaseCase
    }
}
