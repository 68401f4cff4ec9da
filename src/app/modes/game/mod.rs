//! Try: the student moves the disks. (`try` cannot name a module.)

mod hand;
mod history;
mod show;

use std::rc::Rc;

use crate::app::Screen;
use crate::app::address::Visit;
use crate::app::command::{Sent, commands};
use crate::app::export::Figure;
use crate::app::messages::{Field, Outcome};
use crate::app::mode::{Mode, part};
use crate::app::playback::{Glide, Heading};
use crate::app::pointer::{Gesture, Spot, TOWERS};
use crate::app::puzzle::Puzzle;
use crate::app::stage::{Arrival, Fleeting, Stage};
use crate::app::views::View;
use crate::app::views::graph::{GRAPH, GraphPane, Walk};
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::notation::positions::parse_position;
use crate::puzzle::{AnyMove, Peg, Position};
use crate::route::Route;
use crate::scene::Scene;
use crate::solution::{Goal, Track};
use crate::view::board::Board;
use crate::view::explain;
use hand::Grip;
use history::{History, Turn};

const START_POSITION: Field = Field { id: "start-position", label: "" };

commands! {
    enum Command {
        "try.peg" => Peg(Peg),
        "try.undo" => Undo,
        "try.redo" => Redo,
        "try.hint" => Hint,
        "try.finish" => Finish,
        "try.stop" => TakeOver,
        /// Shows or hides what would give the puzzle away.
        "try.more" => More,
        "try.tower" => StartFromTower,
        "try.watched" => StartFromWatchedStep,
        "try.random" => StartAnywhere,
        "try.paste" => StartFromText(String),
    }
}

pub struct Try {
    history: History,
    /// The goal that the game was last played for, to go back to after another mode.
    goal: Goal,
    grip: Option<Grip>,
    wants_hint: Fleeting<()>,
    finish: Option<Finish>,
    wants_more: bool,
    graph: GraphPane,
}

/// "Finish it for me" while it plays. Its moves enter the history when it ends.
struct Finish {
    route: Rc<Route>,
    step: u64,
}

impl Default for Try {
    fn default() -> Try {
        let puzzle = Puzzle::default();
        Try {
            history: History::new(Position::tower(puzzle.disks, Peg::A)),
            goal: puzzle.goal,
            grip: None,
            wants_hint: Fleeting::default(),
            finish: None,
            wants_more: false,
            graph: GraphPane::default(),
        }
    }
}

impl Try {
    fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        let puzzle = stage.puzzle();
        match command {
            Command::Peg(peg) => self.touch_peg(peg, stage)?,
            Command::Undo => self.undo(stage),
            Command::Redo => self.redo(stage),
            Command::Hint => {
                self.take_over();
                self.wants_hint.set((), stage);
            }
            Command::Finish => self.start_finishing(stage),
            Command::TakeOver => {
                self.take_over();
                stage.focus(TOWERS);
            }
            Command::More => self.wants_more = !self.wants_more,
            Command::StartFromTower => {
                self.start_from(Position::tower(puzzle.disks, Peg::A), stage)
            }
            Command::StartFromWatchedStep => self.start_from(puzzle.position(), stage),
            Command::StartAnywhere => self.start_from(unsolved_position(stage), stage),
            Command::StartFromText(text) if text.trim().is_empty() => {}
            Command::StartFromText(text) => {
                let position = parse_position(&text).map_err(|it| START_POSITION.refuses(it))?;
                self.start_from(position, stage);
            }
        }
        Ok(())
    }

    fn turn(&self) -> Turn {
        let turn = self.history.turn();
        self.finish.as_ref().map_or(turn, |finish| turn.along(&finish.route, finish.step))
    }

    fn route_to_goal(&self, stage: &Stage) -> Route {
        Route::to_tower(&self.turn().position, stage.puzzle().destination())
    }

    fn is_solved(&self, stage: &Stage) -> bool {
        self.turn().moves > 0 && self.route_to_goal(stage).distance() == 0
    }

    fn shows_more(&self, stage: &Stage) -> bool {
        self.wants_more || self.is_solved(stage)
    }

    fn walk(&self) -> Walk {
        Walk { here: self.turn().position, trail: self.history.trail() }
    }

    fn undo(&mut self, stage: &mut Stage) {
        self.take_over();
        if self.history.can_undo() {
            let undone = self.history.turn().made.map(AnyMove::from);
            self.history.undo();
            self.match_puzzle_to_game(stage);
            let glide = undone.map(|made| Glide::by_hand(made.reversed()));
            stage.arrive(undone.map_or(Arrival::Onwards, Arrival::TakingBack), glide);
        }
    }

    fn redo(&mut self, stage: &mut Stage) {
        self.take_over();
        if self.history.can_redo() {
            self.history.redo();
            self.match_puzzle_to_game(stage);
            stage.arrive(Arrival::Onwards, self.history.turn().made.map(Glide::by_hand));
        }
    }

    fn start_from(&mut self, position: Position, stage: &mut Stage) {
        // What was in sight when the last game was solved stays, so the buttons do not move.
        self.wants_more = self.shows_more(stage);
        self.take_over();
        self.history.start_from(position);
        self.match_puzzle_to_game(stage);
        stage.start_afresh();
    }

    fn start_finishing(&mut self, stage: &mut Stage) {
        self.take_over();
        let route = self.route_to_goal(stage);
        if route.distance() > 0 {
            self.finish = Some(Finish { route: Rc::new(route), step: 0 });
            stage.clock.start(Heading::Forwards, true);
            stage.focus(TOWERS);
        }
    }

    /// Ends "Finish it for me" where it has got to, and puts back a lifted disk.
    fn take_over(&mut self) {
        self.grip = None;
        if let Some(finish) = self.finish.take() {
            self.history.follow(&finish.route, finish.step);
        }
    }

    fn match_puzzle_to_game(&self, stage: &mut Stage) {
        stage.set_puzzle(stage.puzzle().with_disks(self.turn().position.disks()));
    }

    /// A position that the student did not choose here: nobody would undo past it to a blank game.
    fn take_given(&mut self, position: Position) {
        if self.history.is_blank() {
            self.history = History::new(position);
        } else if self.turn().position != position {
            self.history.start_from(position);
        }
    }

    /// Takes up the game with its own disks and goal, whatever another mode made of them.
    fn resume(&self, stage: &mut Stage) {
        let (before, disks) = (stage.puzzle(), self.turn().position.disks());
        stage.set_puzzle(Puzzle { goal: self.goal, ..before.with_disks(disks) });
        if before.disks != disks || before.destination() != self.goal.peg(disks) {
            let (goal, disks) = (self.goal.peg(disks), explain::disks(disks));
            stage.messages.tell(&format!("Your game of {disks} to {goal} was kept for you."));
        }
    }
}

impl Mode for Try {
    fn name(&self) -> &'static str {
        "try"
    }

    fn label(&self) -> &'static str {
        "Try"
    }

    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        let own = sent.carry_out_if_shown(|command| self.carry_out(command, stage));
        own.or_else(|| self.graph.send(sent, stage))
    }

    fn board(&self, stage: &Stage) -> Board {
        self.game_board(stage)
    }

    fn caption(&self, stage: &Stage) -> String {
        self.game_caption(stage)
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        self.show_game(stage, screen);
    }

    fn parts(&self, stage: &Stage) -> Vec<&'static str> {
        let rest: &[_] =
            if self.shows_more(stage) { &["try-more", GRAPH, part::VIEW] } else { &["try-rules"] };
        [&[part::DISKS, part::GOAL], rest].concat()
    }

    fn can_be_compact(&self) -> bool {
        true
    }

    fn enter(&mut self, stage: &mut Stage) {
        let Turn { position, moves, .. } = self.turn();
        if moves > 0 && position.tower_peg() != Some(self.goal.peg(position.disks())) {
            self.resume(stage);
        } else if position.disks() != stage.puzzle().disks {
            self.take_given(Position::tower(stage.puzzle().disks, Peg::A));
        }
    }

    fn leave(&mut self, _stage: &mut Stage) {
        self.take_over();
    }

    fn settle(&mut self, stage: &mut Stage) {
        let puzzle = stage.puzzle();
        let has_new_disks = puzzle.disks != self.turn().position.disks();
        let has_finished = self.finish.as_ref().is_some_and(|it| it.step == it.route.distance());
        if has_new_disks || has_finished || puzzle.goal != self.goal {
            self.take_over();
        }
        if has_new_disks {
            self.history.start_from(Position::tower(puzzle.disks, Peg::A));
        }
        self.goal = puzzle.goal;
    }

    fn track(&self, _puzzle: Puzzle) -> Option<Rc<dyn Track>> {
        Some(self.finish.as_ref()?.route.clone())
    }

    fn step(&self, _stage: &Stage) -> u64 {
        self.finish.as_ref().map_or(0, |finish| finish.step)
    }

    fn set_step(&mut self, step: u64, _stage: &mut Stage) {
        if let Some(finish) = &mut self.finish {
            finish.step = step;
        }
    }

    fn clicker_commands(&self) -> Option<[&'static str; 2]> {
        Some(["try.undo", "try.redo"])
    }

    fn scene(&self, id: &str, stage: &Stage) -> Option<Scene> {
        (id == GRAPH).then(|| self.graph.scene_of_walk(&self.walk(), stage))
    }

    fn hover(&mut self, spot: Option<Spot>, stage: &mut Stage) {
        self.graph.point_at(spot, &self.turn().position, stage);
        if let (Some(grip), Some(Spot { id: TOWERS, at })) = (&mut self.grip, spot) {
            grip.drag_to(at);
        }
    }

    fn wants(&self, gesture: Gesture, spot: Spot) -> bool {
        match gesture {
            Gesture::Press => spot.id == TOWERS,
            Gesture::Release => self.grip.is_some_and(Grip::is_pressed),
            Gesture::Click => spot.id == GRAPH,
        }
    }

    fn touch(&mut self, gesture: Gesture, spot: Spot, stage: &mut Stage) -> Outcome {
        match gesture {
            Gesture::Press => self.press(spot.at, stage),
            Gesture::Release => self.release(spot.at, stage),
            Gesture::Click => match self.graph.node_at(spot, &self.turn().position, stage) {
                Some(node) => self.go_to_node(node, stage),
                None => Ok(()),
            },
        }
    }

    fn let_go(&mut self, _stage: &mut Stage) {
        self.grip = None;
        self.wants_hint.clear();
    }

    fn open_link(&mut self, link: &mut PairReader, visit: Visit, stage: &mut Stage) {
        let position = link.get("pos", str::parse);
        let wants_more = link.get("more", bool::named).unwrap_or(false);
        match (visit, position) {
            (Visit::Returning, _) if self.turn().moves > 0 => self.resume(stage),
            (_, Some(position)) => self.take_given(position),
            (Visit::Elsewhere, None) => {}
            (_, None) => self.take_given(stage.puzzle().position()),
        }
        if visit != Visit::Elsewhere {
            self.wants_more = wants_more;
            self.graph.open_link(link, true, stage);
        }
    }

    fn write_link(&self, link: &mut Pairs, is_shown: bool, stage: &Stage) {
        if is_shown {
            link.add("pos", &self.turn().position);
            if self.shows_more(stage) {
                link.add("more", &1);
            }
            self.graph.write_link(link, stage);
        }
    }

    fn store(&self, work: &mut Pairs) {
        if !self.history.is_blank() {
            self.history.store(work);
            work.add("game-goal", &self.goal);
        }
    }

    fn restore(&mut self, work: &mut PairReader) {
        if let (Some(history), Some(goal)) =
            (History::restore(work), work.get("game-goal", Goal::named))
        {
            *self = Try { history, goal, ..Try::default() };
        }
    }

    fn figure(&self, stage: &Stage) -> Option<Figure> {
        Some(self.graph.figure_of_walk(&self.walk(), stage))
    }
}

fn fewest_moves(from: &Position, stage: &Stage) -> u64 {
    Route::to_tower(from, stage.puzzle().destination()).distance()
}

fn unsolved_position(stage: &mut Stage) -> Position {
    let puzzle = stage.puzzle();
    loop {
        let position = stage.random.position(puzzle.disks);
        if position.tower_peg() != Some(puzzle.destination()) {
            return position;
        }
    }
}
