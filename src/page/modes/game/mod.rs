//! Try: the student moves the disks. (`try` cannot name a module.)

mod bests;
mod commands;
mod hand;
mod history;
mod links;
mod pointing;
mod show;
mod work;

use std::fmt;
use std::rc::Rc;

use crate::draw::board::Board;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::export::Figure;
use crate::page::messages::{Field, Outcome};
use crate::page::mode::{Mode, Playing, Reading, Tab, Visit, part};
use crate::page::playhead::Playhead;
use crate::page::views::graph::{self, GRAPH, GraphPane, Walk};
use crate::page::{Fleeting, Screen, Stage};
use crate::puzzle::{Peg, Position, Task};
use crate::route::{Planner, Way};
use crate::solution::Track;
use bests::Bests;
use hand::Grip;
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
    grip: Option<Grip>,
    /// Whether the goal is the last peg only because none was chosen.
    assumes_goal: bool,
    /// The empty peg under a press. It is refused on release, since the press may be a swipe.
    pressed_empty_peg: Option<Peg>,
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

/// Why there is no hint or finish.
#[derive(Debug)]
struct NoRoute(&'static str);

impl fmt::Display for NoRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the shortest way from here is not known: {}. Undo leads back", self.0)
    }
}

impl std::error::Error for NoRoute {}

impl Try {
    fn new() -> Try {
        let task = Task::default();
        Try {
            history: History::new(task),
            grip: None,
            assumes_goal: false,
            pressed_empty_peg: None,
            wanted_help: Fleeting::default(),
            finish: None,
            revealed: None,
            graph: GraphPane::default(),
            planner: Planner::new(task.rules, task.target()),
            bests: Bests::default(),
        }
    }

    fn turn(&self) -> Turn {
        let turn = self.history.turn();
        self.finish.as_ref().map_or(turn, |finish| turn.along(&*finish.route, finish.step))
    }

    /// The shortest way from here, or `None` while it is being sought.
    fn route(&self) -> Result<Option<Rc<dyn Track>>, NoRoute> {
        match self.planner.route_from(&self.turn().position) {
            Way::Known(route) => Ok(Some(route)),
            Way::Searching => Ok(None),
            Way::Unknown => Err(NoRoute(self.planner.why_unknown())),
        }
    }

    /// The solution from A that the game is compared with.
    fn usual_solution(&self) -> Playhead {
        Playhead::at_start(self.history.turn().task.plain())
    }

    fn target(&self) -> Position {
        self.history.turn().task.target()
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

    /// Ends "Finish it for me" where it has got to, and puts back a lifted disk.
    fn take_over(&mut self) {
        self.grip = None;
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

    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage) {
        self.read_link(link, task, visit, stage);
    }

    fn write_link(&self, link: &mut Pairs, _stage: &Stage) {
        self.write_game(link);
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
