//! Try: the student moves the disks. (`try` cannot name a module.)

mod bests;
mod commands;
mod history;
mod pointing;
mod show;
mod work;

use std::rc::Rc;

use super::hand::Hand;
use crate::draw::board::Board;
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::notation::positions::parse_word;
use crate::page::command::Sent;
use crate::page::export::Figure;
use crate::page::messages::{Field, Outcome, Refusal};
use crate::page::mode::{Mode, Playing, Reading, Tab, Visit, Working, part};
use crate::page::playhead::Playhead;
use crate::page::views::graph::{self, GRAPH, GraphPane, Walk};
use crate::page::{Fleeting, Screen, Stage, task};
use crate::puzzle::{Position, Task};
use crate::route::{Planner, Way};
use crate::solution::Track;
use bests::Bests;
use history::{History, Turn};
use work::to_last_peg;

pub const TAB: Tab = Tab {
    name: "try",
    label: "Try",
    tagline: "it by hand",
    purpose: "Solve it by hand",
    accepts: |_| true,
    can_be_compact: true,
    create: || Box::new(Try::new()),
};

const START_POSITION: Field = Field { id: "start-position", label: "" };
const TARGET: Field = Field { id: "target-position", label: "End at" };
const TARGET_PICTURE: &str = "target";

pub struct Try {
    history: History,
    hand: Hand,
    /// Whether the goal is the last peg only because none was chosen.
    assumes_goal: bool,
    /// What was asked for. It is given as soon as the shortest way is known.
    wanted_help: Fleeting<Help>,
    finish: Option<Finish>,
    /// The task whose fewest moves were asked for. Any other keeps them hidden.
    revealed: Option<Task>,
    graph: GraphPane,
    /// Knows the way to the target. `update` keeps it up to date.
    planner: Planner,
    bests: Bests,
}

#[derive(Clone, Copy, PartialEq)]
enum Help {
    Hint,
    Finish,
}

/// "Finish it for me" while it plays. Its moves enter the history when it ends.
struct Finish {
    route: Rc<dyn Track>,
    step: u64,
}

impl Try {
    fn new() -> Try {
        let task = Task::default();
        Try {
            history: History::new(Turn::starting(task)),
            hand: Hand::default(),
            assumes_goal: false,
            wanted_help: Fleeting::default(),
            finish: None,
            revealed: None,
            graph: GraphPane::default(),
            planner: Planner::new(task.rules, task.target()),
            bests: Bests::default(),
        }
    }

    fn turn(&self) -> Turn {
        let turn = *self.history.current();
        self.finish.as_ref().map_or(turn, |finish| turn.along(&*finish.route, finish.step))
    }

    /// The shortest way from here, or `None` while it is being sought.
    fn route(&self) -> Outcome<Option<Rc<dyn Track>>> {
        match self.planner.route_from(&self.turn().position) {
            Way::Known(route) => Ok(Some(route)),
            Way::Searching => Ok(None),
            Way::Unknown => Err(Refusal::because(format_args!(
                "the shortest way from here is not known: {}. Undo leads back",
                self.planner.why_unknown()
            ))),
        }
    }

    /// The solution from A that the game is compared with.
    fn usual_solution(&self) -> Playhead {
        Playhead::at_start(self.history.current().task.plain())
    }

    fn target(&self) -> Position {
        self.history.current().task.target()
    }

    fn is_solved(&self) -> bool {
        self.turn().moves > 0 && self.turn().position == self.target()
    }

    fn shows_fewest(&self) -> bool {
        self.revealed == Some(self.turn().task)
    }

    fn has_assumed_goal(&self) -> bool {
        let task = self.turn().task;
        self.assumes_goal && task == to_last_peg(task)
    }

    /// The game on the graph, where there is one.
    fn walk(&self) -> Option<Walk> {
        let Turn { task, position: here, .. } = self.turn();
        let walk = || Walk { solution: self.usual_solution(), here, trail: self.history.trail() };
        graph::can_be_drawn(task.rules).then(walk)
    }

    /// Puts back a lifted disk, and ends any finish.
    fn take_over(&mut self) {
        self.hand = Hand::default();
        self.end_finish();
    }

    /// Ends "Finish it for me" where it has got to.
    fn end_finish(&mut self) {
        if let Some(finish) = self.finish.take() {
            self.history.follow(&*finish.route, finish.step);
        }
    }
}

impl Mode for Try {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        let own = sent.carry_out(|command| self.carry_out(command, stage));
        own.or_else(|| self.graph.change_zoom(sent, self.target().disks()))
    }

    fn update(&mut self, _stage: &mut Stage) {
        if self.finish.as_ref().is_some_and(|finish| finish.step == finish.route.last_step()) {
            self.take_over();
        }
        let rules = self.turn().task.rules;
        if !self.planner.is_for(rules, &self.target()) {
            self.planner = Planner::new(rules, self.target());
        }
        if self.is_solved() {
            self.bests.note_solved(self.turn());
        }
    }

    fn board(&self, stage: &Stage) -> Board {
        self.game_board(stage)
    }

    fn caption(&self, stage: &Stage) -> String {
        self.game_caption(stage)
    }

    fn parts(&self) -> Vec<&'static str> {
        let task = self.turn().task;
        let goal = if task.unusual_goal().is_some() { "try-target" } else { part::GOAL };
        let pane = if self.shows_fewest() { "try-fewest" } else { "try-bests" };
        let mut parts = vec![part::DISKS, part::RULES, goal, pane];
        parts.push(if self.target().tower_peg().is_none() { "try-picture" } else { "try-rules" });
        if self.shows_fewest() && graph::can_be_drawn(task.rules) {
            parts.extend([GRAPH, part::VIEW]);
        }
        parts
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        self.show_game(stage, screen);
    }

    /// A link never costs the game under way: Undo brings it back.
    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage) {
        let position = link.get("pos", |text| parse_word(text, task.rules));
        if visit == Visit::Elsewhere {
            if let Some(start) = position {
                self.assumes_goal = false;
                self.take_given(Task { start, ..task });
            }
            return;
        }
        self.take_over();
        self.graph.zoom.read(link, task.disks());
        let [start, target] = task::ends_in_link(link, task);
        let at_step = Playhead::from_link(link, task).position();
        let task = Task { goal: target.or(task.goal), ..task };
        // A solved game is no use to whoever is sent it, so they get its start.
        let unsolved = position.filter(|&it| start.is_none() || it != task.target());
        let given = Task { start: unsolved.or(start).unwrap_or(at_step), ..task };
        let turn = self.turn();
        let start_in_address = if self.is_solved() { turn.task.start } else { turn.position };
        let is_this_game = position == Some(turn.position)
            && given == Task { start: start_in_address, ..turn.task };
        if !(is_this_game || (visit == Visit::Returning && self.has_work())) {
            self.mention_unfinished_game(stage);
            self.assumes_goal = false;
            self.take_given(given);
        }
        let wants_fewest = link.get("more", bool::named).unwrap_or(false);
        self.revealed = wants_fewest.then(|| self.turn().task);
    }

    fn write_link(&self, link: &mut Pairs, _stage: &Stage) {
        let turn = self.turn();
        link.add("pos", &turn.position);
        if self.is_solved() {
            link.add("start", &turn.task.start.short_name());
        }
        task::write_target(link, turn.task);
        if self.shows_fewest() {
            link.add("more", &1);
        }
        self.graph.zoom.write(link, turn.task.disks());
    }

    fn figure(&self, stage: &Stage) -> Option<Figure> {
        Some(self.graph.figure_of_walk(&self.walk()?, stage))
    }
}

impl Playing for Try {
    fn track(&self, _task: Task) -> Option<Rc<dyn Track>> {
        Some(self.finish.as_ref()?.route.clone())
    }

    fn step(&self) -> u64 {
        self.finish.as_ref().map_or(0, |finish| finish.step)
    }

    fn set_step(&mut self, step: u64) {
        if let Some(finish) = &mut self.finish {
            finish.step = step;
        }
    }

    fn tick(&mut self, _microseconds: u32, stage: &mut Stage) -> bool {
        let ends = [self.turn().position, self.turn().task.start];
        let is_searching =
            ends.iter().any(|from| matches!(self.planner.route_from(from), Way::Searching));
        if is_searching {
            self.planner.work();
            self.finish_if_wanted(stage);
        }
        is_searching
    }

    fn clicker_commands(&self) -> Option<[&'static str; 2]> {
        Some(["try.undo", "try.redo"])
    }
}

impl Reading for Try {}
