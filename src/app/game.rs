//! Try mode: the student moves the disks.

use super::playback::{Direction, Glide, Playback};
use super::{App, Outcome, unknown};
use crate::notation::ReadError;
use crate::notation::link::Mode;
use crate::notation::positions::parse_position;
use crate::puzzle::{IllegalMove, Move, Peg, Position};
use crate::route::Route;
use crate::scene::Point;
use crate::view::graph::neighbours;

/// A longer finish enters the history as one leap, and no more of a path is drawn.
const MOST_MOVES_KEPT_SINGLY: u64 = 1024;

#[derive(Clone, Copy)]
pub struct Turn {
    pub position: Position,
    /// Moves since the game was last started from somewhere.
    pub moves: u64,
    pub made: Option<Move>,
    /// Where that start was.
    pub start: Position,
    /// Whether the page has made any of the moves since.
    pub helped: bool,
}

/// A lifted disk.
#[derive(Clone, Copy)]
pub struct Grip {
    pub peg: Peg,
    pub dragged_to: Option<Point>,
    pressed_at: Option<Point>,
}

pub struct Game {
    /// Fresh starts are turns too, so that they can be undone.
    history: Vec<Turn>,
    now: usize,
    pub grip: Option<Grip>,
    pub hint: Option<Move>,
    /// The route being played by "finish it for me".
    pub finishing: Option<Route>,
}

impl Turn {
    fn starting(position: Position) -> Turn {
        Turn { position, moves: 0, made: None, start: position, helped: false }
    }
}

impl Game {
    pub fn new(position: Position) -> Game {
        let history = vec![Turn::starting(position)];
        Game { history, now: 0, grip: None, hint: None, finishing: None }
    }

    /// The current turn, after `finished` moves of the finishing route if there is one.
    pub fn turn(&self, finished: u64) -> Turn {
        let turn = self.history[self.now];
        self.finishing.as_ref().filter(|_| finished > 0).map_or(turn, |route| Turn {
            position: route.position_at(finished),
            moves: turn.moves.saturating_add(finished),
            made: route.move_at(finished),
            helped: true,
            ..turn
        })
    }

    pub fn start_from(&mut self, position: Position) {
        self.record(Turn::starting(position));
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.history.len()
    }

    /// The student's latest moves, as pairs of positions.
    pub fn trail(&self) -> Vec<[Position; 2]> {
        let latest_first =
            self.history[..=self.now].windows(2).rev().take(MOST_MOVES_KEPT_SINGLY as usize);
        let this_game = latest_first.take_while(|pair| pair[1].moves > 0);
        this_game
            .filter(|pair| pair[1].made.is_some())
            .map(|pair| [pair[0].position, pair[1].position])
            .collect()
    }

    pub fn drag_to(&mut self, at: Point) {
        if let Some(grip) = &mut self.grip
            && grip
                .pressed_at
                .is_some_and(|start| grip.dragged_to.is_some() || start.distance(at) > 8.0)
        {
            grip.dragged_to = Some(at);
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.grip.is_some_and(|grip| grip.dragged_to.is_some())
    }

    /// A press that did not become a drag leaves the disk lifted, for a second tap.
    pub fn end_press(&mut self) {
        if let Some(grip) = &mut self.grip {
            grip.pressed_at = None;
        }
    }

    fn record(&mut self, turn: Turn) {
        self.history.truncate(self.now + 1);
        self.history.push(turn);
        self.go_to_turn(self.now + 1);
    }

    fn go_to_turn(&mut self, index: usize) {
        (self.now, self.grip, self.hint) = (index, None, None);
    }
}

impl App {
    pub(super) fn play_by_hand(&mut self, verb: &str, value: &str) -> Outcome {
        if self.mode != Mode::Try {
            return Ok(());
        }
        self.take_over();
        let (now, route) = (self.game.now, self.route_to_goal());
        match verb {
            "peg" => self.touch(value.chars().next().and_then(Peg::from_letter))?,
            "undo" if self.game.can_undo() => {
                self.revisit(now - 1, self.game.turn(0).made.map(Move::reversed))
            }
            "redo" if self.game.can_redo() => {
                self.revisit(now + 1, self.game.history[now + 1].made)
            }
            "finish" if route.distance() > 0 => {
                (self.game.finishing, self.game.grip, self.game.hint) = (Some(route), None, None);
                self.play(Direction::Forwards);
                self.request_focus("towers");
            }
            "hint" => (self.game.hint, self.game.grip) = (route.move_at(1), None),
            "stop" => self.request_focus("towers"),
            "undo" | "redo" | "finish" => {}
            "tower" => self.start_game(Position::tower(self.disks, Peg::A)),
            "watched" => self.start_game(self.solution().position_at(self.watch.step)),
            "random" => {
                let solved = Position::tower(self.disks, self.solution().destination());
                let fresh = std::iter::repeat_with(|| self.random.position(self.disks))
                    .find(|&position| position != solved);
                self.start_game(fresh.unwrap_or(solved));
            }
            "paste" => self.start_game(parse_position(value)?),
            _ => return Err(unknown(verb)),
        }
        Ok(())
    }

    pub(super) fn route_to_goal(&self) -> Route {
        Route::to_tower(&self.position(), self.solution().destination())
    }

    /// Ends "finish it for me" where it has got to.
    pub(super) fn take_over(&mut self) {
        if self.game.finishing.is_none() {
            return;
        }
        let turns: Vec<_> = match std::mem::take(&mut self.replay).step {
            made @ ..=MOST_MOVES_KEPT_SINGLY => {
                (1..=made).map(|step| self.game.turn(step)).collect()
            }
            made => vec![Turn { made: None, ..self.game.turn(made) }],
        };
        self.game.finishing = None;
        turns.into_iter().for_each(|turn| self.game.record(turn));
    }

    pub(super) fn press(&mut self, peg: Option<Peg>, at: Point) -> Outcome {
        self.take_over();
        self.touch(peg)?;
        if let Some(grip) = &mut self.game.grip {
            grip.pressed_at = Some(at);
        }
        Ok(())
    }

    /// Lifts a peg's top disk, or puts the lifted disk down there.
    fn touch(&mut self, peg: Option<Peg>) -> Outcome {
        let (None, Some(peg)) = (self.game.grip, peg) else {
            return self.put_down(peg);
        };
        self.position().top(peg).ok_or(broken_rule(IllegalMove::EmptyPeg(peg)))?;
        (self.game.grip, self.glide) =
            (Some(Grip { peg, dragged_to: None, pressed_at: None }), None);
        Ok(())
    }

    /// Beside the pegs or on its own peg, the disk just goes back.
    pub(super) fn put_down(&mut self, peg: Option<Peg>) -> Outcome {
        match (self.game.grip.take(), peg) {
            (Some(grip), Some(to)) if to != grip.peg => {
                self.make_move(grip.peg, to)?;
                // The disk is already in the air, so only the rest of its way is shown.
                let head_start = if grip.dragged_to.is_some() { 280_000 } else { 130_000 };
                self.glide = self.glide.and_then(|glide| glide.after(head_start));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn make_move(&mut self, from: Peg, to: Peg) -> Outcome {
        let mut turn = self.game.turn(0);
        let made = turn.position.play(from, to).map_err(broken_rule)?;
        self.game.record(Turn { moves: turn.moves.saturating_add(1), made: Some(made), ..turn });
        self.start_glide(Some(Glide::by_hand(made)));
        Ok(())
    }

    /// A neighbouring node is a move; any other is a fresh start.
    pub(super) fn go_to_node(&mut self, node: Position) {
        self.take_over();
        let here = self.position();
        let step = neighbours(&here)
            .find(|(_, next)| *next == node)
            .and_then(|(disk, _)| here.peg_of(disk).zip(node.peg_of(disk)));
        if node != here && step.is_none_or(|(from, to)| self.make_move(from, to).is_err()) {
            self.start_game(node);
        }
    }

    fn start_game(&mut self, position: Position) {
        self.game.start_from(position);
        self.revisit(self.game.now, None);
    }

    fn revisit(&mut self, index: usize, made: Option<Move>) {
        self.game.go_to_turn(index);
        self.replay = Playback::default();
        self.set_disks(self.position().disks());
        self.start_glide(made.map(Glide::by_hand));
    }
}

fn broken_rule(illegal: IllegalMove) -> ReadError {
    let rule = match illegal {
        IllegalMove::OntoSmaller { .. } => "a larger disk never lies on a smaller one",
        _ => "a move takes the top disk of a peg",
    };
    ReadError(format!("{illegal}: {rule}"))
}
