//! Every turn of a student's games. Fresh starts are turns too, so that they can be undone.

use std::fmt::Write;

use crate::notation::positions::parse_word;
use crate::page::task;
use crate::page::versions::Versions;
use crate::page::work::{WorkReader, WorkWriter};
use crate::puzzle::{IllegalMove, Move, Peg, Position, Task};
use crate::solution::Track;

/// A longer finish enters the history as one leap, and no more of a path is drawn.
const MOST_MOVES_KEPT_SINGLY: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Its start is where this game began.
    pub task: Task,
    pub position: Position,
    /// The move that led here, unless this is a start or a leap.
    pub made: Option<Move>,
    /// The moves since the start.
    pub moves: u64,
    /// How many of those the page made.
    pub helped: u64,
    /// Whether a hint was given in this game, even at a turn that has been undone.
    pub is_hinted: bool,
}

impl Turn {
    pub fn starting(task: Task) -> Turn {
        Turn { task, position: task.start, made: None, moves: 0, helped: 0, is_hinted: false }
    }

    /// The same game, played on for another goal.
    fn aiming_for(self, goal: Option<Position>) -> Turn {
        Turn { task: Task { goal, ..self.task }, made: None, ..self }
    }

    pub fn after_move(mut self, from: Peg, to: Peg) -> Result<Turn, IllegalMove> {
        self.made = Some(self.task.rules.play(&mut self.position, from, to)?);
        self.moves = self.moves.saturating_add(1);
        Ok(self)
    }

    /// After the page has made so many moves of a route from here.
    pub fn along(self, route: &dyn Track, moves: u64) -> Turn {
        if moves == 0 {
            return self;
        }
        Turn { made: route.move_at(moves), ..self.after_leap(route.position_at(moves), moves) }
    }

    fn after_leap(self, position: Position, moves: u64) -> Turn {
        Turn {
            position,
            made: None,
            moves: self.moves.saturating_add(moves),
            helped: self.helped.saturating_add(moves),
            ..self
        }
    }
}

/// A game may be undone to its start, however long it is.
pub type History = Versions<Turn, { usize::MAX }>;

impl History {
    pub fn change_goal(&mut self, goal: Option<Position>) {
        if goal != self.current().task.goal {
            self.record(self.current().aiming_for(goal));
        }
    }

    pub fn note_hint(&mut self) {
        let (turns, now) = self.parts_mut();
        let start = turns[..=now].iter().rposition(|turn| turn.moves == 0).unwrap_or(0);
        let later = turns[start + 1..].iter().take_while(|turn| turn.moves > 0).count();
        turns[start..=start + later].iter_mut().for_each(|turn| turn.is_hinted = true);
    }

    /// Enters the first moves of a route as made by the page.
    pub fn follow(&mut self, route: &dyn Track, moves: u64) {
        let first = *self.current();
        if moves <= MOST_MOVES_KEPT_SINGLY {
            (1..=moves).for_each(|made| self.record(first.along(route, made)));
        } else {
            self.record(first.after_leap(route.position_at(moves), moves));
        }
    }

    /// This game's latest moves, as pairs of positions.
    pub fn trail(&self) -> Vec<[Position; 2]> {
        let (turns, now) = self.parts();
        let latest_first = turns[..=now].windows(2).rev();
        let this_game = latest_first.take_while(|pair| pair[1].moves > 0);
        let moves = this_game.filter(|pair| pair[1].made.is_some());
        let ends = moves.map(|pair| [pair[0].position, pair[1].position]);
        ends.take(MOST_MOVES_KEPT_SINGLY as usize).collect()
    }

    /// Each turn is a word: `s` and a task is a start, or `t` if the game was hinted; `mAC` is a
    /// move, `hAC` a move by the page, `lCCC-7` a leap of 7 moves, and `gBBB` or `g` a new goal.
    pub fn store(&self, work: &mut WorkWriter) {
        let start = |turn: &Turn| {
            format!("{}{}", if turn.is_hinted { 't' } else { 's' }, task::word(turn.task))
        };
        let (turns, now) = self.parts();
        let mut words = start(&turns[0]);
        for (before, turn) in turns.iter().zip(&turns[1..]) {
            _ = match turn.made {
                Some(made) if turn.helped > before.helped => {
                    write!(words, ".h{}{}", made.from, made.to)
                }
                Some(made) => write!(words, ".m{}{}", made.from, made.to),
                None if turn.moves == 0 => write!(words, ".{}", start(turn)),
                None if turn.task != before.task => {
                    let goal = turn.task.goal.map(|goal| goal.to_string());
                    write!(words, ".g{}", goal.unwrap_or_default())
                }
                None => write!(words, ".l{}-{}", turn.position, turn.helped - before.helped),
            };
        }
        work.add("game", &words);
        work.add("turn", now);
    }

    /// The moves are played again, so damage cannot make an impossible game.
    pub fn restore(work: &WorkReader) -> Option<History> {
        let mut turns: Vec<Turn> = Vec::new();
        for word in work.all("game").first()?.split('.') {
            turns.push(read_turn(word, turns.last().copied())?);
        }
        History::from_parts(turns, work.index("turn")?)
    }
}

fn read_turn(word: &str, before: Option<Turn>) -> Option<Turn> {
    let (kind, rest) = word.split_at_checked(1)?;
    let position = |word| {
        let task = before?.task;
        parse_word(word, task.rules).ok().filter(|position| position.disks() == task.disks())
    };
    let after_move = || {
        let mut pegs = rest.chars().map(|letter| before?.task.rules.peg_lettered(letter));
        before?.after_move(pegs.next()??, pegs.next()??).ok()
    };
    match kind {
        "s" => task::parse_word(rest).map(Turn::starting),
        "t" => task::parse_word(rest).map(|task| Turn { is_hinted: true, ..Turn::starting(task) }),
        "g" if rest.is_empty() => Some(before?.aiming_for(None)),
        "g" => Some(before?.aiming_for(Some(position(rest)?))),
        "m" => after_move(),
        "h" => after_move().map(|turn| Turn { helped: turn.helped.saturating_add(1), ..turn }),
        "l" => {
            let (word, moves) = rest.split_once('-')?;
            Some(before?.after_leap(position(word)?, moves.parse().ok()?))
        }
        _ => None,
    }
}
