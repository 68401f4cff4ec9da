//! What the buttons and fields of Try do.

use super::work::to_last_peg;
use super::{Finish, Help, START_POSITION, TARGET, Try, Turn};
use crate::notation::positions::parse_position;
use crate::notation::setup::parse_place;
use crate::page::command::commands;
use crate::page::messages::Outcome;
use crate::page::mode::Pointing;
use crate::page::playback::Glide;
use crate::page::pointer::TOWERS;
use crate::page::{Arrival, Stage, task};
use crate::puzzle::{Disk, DiskCount, Peg, Position, Task};

commands! {
    pub enum Command {
        "try.peg" => Peg(Peg),
        "try.undo" => Undo,
        "try.redo" => Redo,
        "try.hint" => Hint,
        "try.finish" => Finish,
        "try.stop" => TakeOver,
        /// Shows or hides what would give the puzzle away.
        "try.fewest" => ToggleFewest,
        "try.again" => StartAgain,
        /// The same kind of puzzle, with one disk more.
        "try.next" => NextSize,
        "try.tower" => TowerToTower,
        "try.random-start" => RandomStart,
        "try.random-target" => RandomTarget,
        "try.paste" => StartFromText(String),
        "try.target" => Target(String),
    }
}

impl Try {
    pub(super) fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        let task = self.turn().task;
        match command {
            Command::Peg(peg) => {
                let made = self.hand.touch_peg(peg, &self.turn().position)?;
                self.follow_hand(made, false, stage)?;
            }
            Command::Undo => self.undo(stage),
            Command::Redo => self.redo(stage),
            Command::Hint => self.ask_for(Help::Hint, stage)?,
            Command::Finish => self.ask_for(Help::Finish, stage)?,
            Command::TakeOver => {
                self.take_over();
                stage.focus(TOWERS);
            }
            Command::ToggleFewest => self.revealed = (!self.shows_fewest()).then_some(task),
            Command::StartAgain => self.start_game(task, stage),
            Command::NextSize => {
                if let Some(disks) = self.next_size() {
                    self.start_game(alike(task, disks, stage), stage);
                    stage.focus(TOWERS);
                }
            }
            Command::TowerToTower if task.unusual_goal().is_some() => {
                self.assumes_goal = true;
                self.start_game(to_last_peg(task.plain()), stage);
            }
            Command::TowerToTower => self.start_game(task.plain(), stage),
            Command::RandomStart => {
                let start = scattered_unlike(task.target(), stage);
                self.start_game(Task { start, ..task }, stage);
            }
            Command::RandomTarget => {
                let goal = Some(scattered_unlike(task.start, stage));
                self.start_game(Task { goal, ..task }, stage);
            }
            Command::StartFromText(text) if text.trim().is_empty() => {}
            Command::StartFromText(text) => {
                let start = parse_position(&text, task.rules);
                let task = start.and_then(|start| task::with_start(task, start));
                self.start_game(task.map_err(|it| START_POSITION.refuses(it))?, stage);
            }
            Command::Target(text) => {
                let goal =
                    (!text.trim().is_empty()).then(|| parse_place(&text, task.rules, task.disks()));
                let goal = goal.transpose().map_err(|it| TARGET.refuses(it))?;
                self.take_over();
                self.assumes_goal = goal.is_none();
                self.history.change_goal(goal.or(to_last_peg(task).goal));
                stage.start_afresh();
            }
        }
        Ok(())
    }

    fn undo(&mut self, stage: &mut Stage) {
        self.take_over();
        if self.history.can_undo() {
            let undone = self.history.current().made;
            self.history.undo();
            let glide = undone.map(|made| Glide::by_hand(made.reversed()));
            stage.arrive(undone.map_or(Arrival::Onwards, Arrival::TakingBack), glide);
        }
    }

    fn redo(&mut self, stage: &mut Stage) {
        self.take_over();
        if self.history.can_redo() {
            self.history.redo();
            stage.arrive(Arrival::Onwards, self.history.current().made.map(Glide::by_hand));
        }
    }

    pub(super) fn start_game(&mut self, task: Task, stage: &mut Stage) {
        self.take_over();
        self.history.record(Turn::starting(task));
        stage.start_afresh();
    }

    /// `None` at the most disks that the rules allow.
    pub(super) fn next_size(&self) -> Option<DiskCount> {
        let task = self.turn().task;
        DiskCount::new(task.disks().get() + 1).filter(|&disks| disks <= task.rules.disk_limit())
    }

    fn ask_for(&mut self, help: Help, stage: &mut Stage) -> Outcome {
        self.route()?;
        self.take_over();
        if self.turn().position != self.target() {
            if help == Help::Hint {
                self.history.note_hint();
            }
            self.wanted_help.set(help, stage);
            self.finish_if_wanted(stage);
        }
        Ok(())
    }

    pub(super) fn finish_if_wanted(&mut self, stage: &mut Stage) {
        if self.wanted_help.get(stage) == Some(&Help::Finish)
            && let Ok(Some(route)) = self.route()
        {
            self.let_go();
            self.finish = Some(Finish { route, step: 0 });
            stage.play();
            stage.focus(TOWERS);
        }
    }
}

/// A tower stays on its peg, and a scattered start or target is drawn afresh.
fn alike(task: Task, disks: DiskCount, stage: &mut Stage) -> Task {
    let mut next = task.resized(task.rules, disks);
    if task.start.tower_peg().is_none() {
        next.start = scattered_unlike(next.target(), stage);
    }
    if task.target().tower_peg().is_none() {
        next.goal = Some(scattered_unlike(next.start, stage));
    }
    next
}

/// A random position other than this one. It is no tower, unless there is only one disk.
fn scattered_unlike(other: Position, stage: &mut Stage) -> Position {
    loop {
        let pegs = other.pegs();
        let scatter = |position: Position, disk: Disk| {
            position.with(disk.bit(), pegs[stage.random_below(pegs.len() as u64) as usize])
        };
        let position = other.disks().largest_first().fold(other, scatter);
        if position != other && (position.tower_peg().is_none() || other.disks().get() == 1) {
            return position;
        }
    }
}
