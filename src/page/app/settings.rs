//! The commands that choose the mode, its task, the source text's dialect, a disk and what to share.

use super::App;
use super::draft::parse_disks;
use super::share::Start;
use crate::notation::ReadError;
use crate::notation::names::{Named, choose};
use crate::notation::setup::parse_goal;
use crate::page::Arrival;
use crate::page::command::{Argument, commands, not_offered};
use crate::page::messages::Outcome;
use crate::page::modes::TABS;
use crate::page::views::explain;
use crate::puzzle::{Disk, DiskCount, Rules, Task};
use crate::recursion::source::{Language, Order};

commands! {
    pub enum Command {
        "set.disks" => Disks(String),
        "set.goal" => Goal(String),
        "set.rules" => Rules(Rules),
        "set.language" => Language(Language),
        "set.order" => Order(Order),
        "set.mode" => Mode(ModeIndex),
        "disk.smaller" => SelectSmaller,
        "disk.larger" => SelectLarger,
        "share.start" => ShareStart(Start),
        "share.compact" => ShareCompact(bool),
    }
}

pub struct ModeIndex(pub usize);

impl Argument for ModeIndex {
    fn read(text: &str) -> Result<ModeIndex, ReadError> {
        choose(text, "mode", &mode_names()).map(ModeIndex)
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        mode_names()
    }
}

fn mode_names() -> Vec<&'static str> {
    TABS.iter().map(|tab| tab.name).collect()
}

/// Refuses a mode that has nothing to show under these rules.
pub fn offered(index: usize, rules: Rules) -> Result<usize, ReadError> {
    let tab = &TABS[index];
    if (tab.accepts)(rules) { Ok(index) } else { Err(not_offered(tab.name, rules)) }
}

impl App {
    pub(super) fn change_setting(&mut self, command: Command) -> Outcome {
        let before_rules = self.before_rules.filter(|_| self.draft.is_empty());
        self.begin_action()?;
        let task = self.task();
        match command {
            Command::Disks(text) => {
                self.resize_task(task, task.rules, parse_disks(&text, task.rules)?)
            }
            Command::Rules(rules) => {
                offered(self.shown, rules)?;
                self.change_rules(rules, before_rules.unwrap_or((task, self.mode().step())));
            }
            Command::Goal(name) => {
                let goal = parse_goal(&name, task.rules)?.map(|peg| task.tower(peg));
                self.set_task(Task { goal, ..task });
            }
            Command::Language(language) => self.stage.dialect.language = language,
            Command::Order(order) => self.stage.dialect.order = order,
            Command::Mode(ModeIndex(index)) => self.activate(index),
            Command::SelectSmaller => self.select_neighbour(Disk::smaller),
            Command::SelectLarger => self.select_neighbour(Disk::larger),
            Command::ShareStart(start) => self.sharing.start = Some(start),
            Command::ShareCompact(is_compact) => self.sharing.is_compact = Some(is_compact),
        }
        Ok(())
    }

    fn change_rules(&mut self, rules: Rules, (task, step): (Task, u64)) {
        let disks = task.disks().min(rules.disk_limit());
        if disks != task.disks() {
            self.stage.tell(&format!("Disks went down to {disks}, the most for these rules."));
        }
        self.resize_task(task, rules, disks);
        if self.mode().playhead().is_some_and(|playhead| step <= playhead.last_step()) {
            self.modes[self.shown].set_step(step);
        }
        self.before_rules = Some((task, step));
    }

    /// Gives the mode this task on another board, and says what does not fit there.
    pub(super) fn resize_task(&mut self, task: Task, rules: Rules, disks: DiskCount) {
        let board = format!("{} on {} pegs", explain::disks(disks), rules.pegs().len());
        for (end, position) in [("start", Some(task.start)), ("goal", task.goal)] {
            if let Some(lost) = position.filter(|it| it.resized(rules, disks).is_none()) {
                let lost = lost.short_name();
                self.stage
                    .tell(&format!("The {end} {lost} does not fit {board}, and was dropped."));
            }
        }
        self.set_task(task.resized(rules, disks));
    }

    /// A new goal alone does not stop the play.
    fn set_task(&mut self, task: Task) {
        let before = self.task();
        if task == before {
            return;
        }
        if (Task { goal: before.goal, ..task }) == before {
            self.stage.arrive(Arrival::Onwards, None);
        } else {
            self.stage.start_afresh();
        }
        self.modes[self.shown].set_task(task, &mut self.stage);
        self.update();
    }

    /// Brings a mode into sight. If it has no work, it takes up the task that was on the page.
    pub(super) fn activate(&mut self, index: usize) {
        if index == self.shown {
            return;
        }
        self.let_go();
        self.stage.start_afresh();
        // A notice speaks of the mode that gave it.
        self.stage.messages = Default::default();
        self.shown = index;
        if index != self.last_chooser && !self.mode().has_work() {
            self.follow_last_task();
        }
        self.modes[index].update(&mut self.stage);
        self.last_task = self.chosen_task();
    }

    fn follow_last_task(&mut self) {
        let (Some(own), mut task) = (self.mode().task(), self.last_task.plain()) else { return };
        if !(self.tab().accepts)(task.rules) {
            let (label, wanted, kept) = (self.tab().label, task.rules.name(), own.rules.name());
            self.stage
                .tell(&format!("{label} lacks the {wanted} rules, so it uses the {kept} ones."));
            task = task.resized(own.rules, task.disks().min(own.rules.disk_limit()));
        }
        self.modes[self.shown].follow_task(task, &mut self.stage);
    }

    pub(super) fn let_go(&mut self) {
        self.stage.pointed = None;
        self.stage.selected = None;
        self.modes[self.shown].let_go();
    }

    pub(super) fn select(&mut self, disk: Option<Disk>) {
        self.stage.selected = disk;
        self.has_fresh_selection.set((), &self.stage);
    }

    fn select_neighbour(&mut self, neighbour: fn(Disk) -> Option<Disk>) {
        let next = self.stage.selected.map_or(Disk::SMALLEST, |it| neighbour(it).unwrap_or(it));
        self.stage.pointed = None;
        self.select(Some(next.min(self.task().disks().largest())));
    }
}
