//! The middle: it routes commands, runs the clock and writes the frame of the page. It knows the
//! modes only through the `Mode` trait, and never asks which of them is on.

mod address;
mod browser;
mod draft;
mod export;
mod handing_in;
mod migration;
mod pointer;
mod settings;
mod share;
mod show;
pub mod stage;
mod storage;
mod teaching;
mod transport;

use super::command::Sent;
use super::lesson::Lesson;
use super::messages::Outcome;
use super::mode::{Mode, Tab};
use super::modes::TABS;
use crate::draw::Viewport;
use crate::draw::palette::Theme;
use crate::puzzle::Task;
use stage::{Fleeting, Stage};

#[derive(Default)]
pub struct App {
    stage: Stage,
    /// In the order of `TABS`.
    modes: Vec<Box<dyn Mode>>,
    /// The index of the mode on show.
    shown: usize,
    /// The task that was last on the page, which a mode with no work takes up.
    last_task: Task,
    /// The index of the mode whose task was last changed. Coming back to it never undoes that.
    last_chooser: usize,
    /// The task and the step before a run of changes of Rules. The arrow keys pass through rules
    /// that allow fewer disks, which must cost nothing.
    before_rules: Option<(Task, u64)>,
    lesson: Option<Lesson>,
    /// A lesson that was closed before its end, and goes on from there when it is started again.
    closed_lesson: Option<Lesson>,
    is_presenting: bool,
    draft: draft::Draft,
    sharing: share::Choices,
    /// Files that the shell is still opening.
    arriving: Option<handing_in::Arriving>,
    storage: storage::Storage,
    theme: Theme,
    /// The page's address without its fragment.
    base: String,
    /// The fragment that the shell was last given.
    written_address: String,
    /// Whether the disk was selected since the last move.
    has_fresh_selection: Fleeting<()>,
    /// Whether the address and the stored work may be out of date.
    is_unsaved: bool,
    revision: u64,
    /// Counts the frames in which only a disk in flight moved.
    frames_of_flight: u64,
}

impl App {
    /// `base` is the page's address without its fragment. `entropy` seeds what is random.
    pub fn new(base: String, entropy: u64) -> App {
        let modes = TABS.iter().map(|tab| (tab.create)()).collect();
        App {
            stage: Stage::new(entropy),
            modes,
            base,
            is_unsaved: true,
            revision: 1,
            ..App::default()
        }
    }

    /// Carries out a command such as `go.next`. Returns false if it was refused.
    pub fn send(&mut self, name: &str, value: &str) -> bool {
        let outcome = self.dispatch(Sent { name, value });
        self.conclude(outcome).is_some()
    }

    pub fn resize(&mut self, id: &str, viewport: Viewport) {
        self.stage.viewports.insert(id.into(), viewport);
        self.mark_changed();
    }

    /// Grows whenever the page's elements may have changed, so that other frames cost nothing.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The same for the canvases.
    pub fn picture_revision(&self) -> u64 {
        self.revision + self.frames_of_flight
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    fn dispatch(&mut self, sent: Sent) -> Outcome {
        sent.carry_out(|event| self.handle(event))
            .or_else(|| sent.carry_out(|command| self.edit_draft(command)))
            .or_else(|| sent.carry_out(|command| self.follow_address(command)))
            .or_else(|| sent.carry_out(|command| self.transport(command)))
            .or_else(|| sent.carry_out(|command| self.change_setting(command)))
            .or_else(|| sent.carry_out(|command| self.teach(command)))
            .unwrap_or_else(|| self.begin_action().and_then(|()| self.send_to_mode(sent)))
    }

    /// Keys send their commands whatever is on show, so another mode's command is no error.
    fn send_to_mode(&mut self, sent: Sent) -> Outcome {
        self.modes[self.shown].send(sent, &mut self.stage).unwrap_or(Ok(()))?;
        self.complete_hand_over()
    }

    /// Every action of the user's starts here, so that none goes ahead past a refused draft.
    fn begin_action(&mut self) -> Outcome {
        self.stage.messages.clear();
        self.before_rules = None;
        self.apply_draft()
    }

    /// Every action ends here: the mode catches up, and a refusal is shown.
    fn conclude<T>(&mut self, outcome: Outcome<T>) -> Option<T> {
        self.mark_changed();
        self.update();
        let refusal = match outcome {
            Ok(result) => return Some(result),
            Err(refusal) => refusal,
        };
        if let Some(field) = refusal.field {
            self.stage.scroll_to(field.id);
        }
        self.stage.messages.problem = Some(refusal);
        None
    }

    fn mark_changed(&mut self) {
        self.is_unsaved = true;
        self.revision += 1;
    }

    fn update(&mut self) {
        self.modes[self.shown].update(&mut self.stage);
        if self.chosen_task() != self.last_task {
            self.last_task = self.chosen_task();
            self.last_chooser = self.shown;
        }
        self.stage.is_compact = self.stage.is_embedded && self.can_be_compact();
        self.stage.fit_to(self.task(), self.mode().playhead().map(|playhead| playhead.step));
        if self.stage.is_playing() && self.track().is_none() {
            self.stage.clock.direction = None;
        }
    }

    fn mode(&self) -> &dyn Mode {
        &*self.modes[self.shown]
    }

    fn tab(&self) -> &'static Tab {
        &TABS[self.shown]
    }

    /// The lesson needs the panes beside the board.
    fn can_be_compact(&self) -> bool {
        self.tab().can_be_compact && self.lesson.is_none()
    }

    fn task(&self) -> Task {
        self.mode().task().unwrap_or(self.last_task)
    }

    fn chosen_task(&self) -> Task {
        self.mode().chosen_task().unwrap_or(self.last_task)
    }

    #[cfg(test)]
    pub(super) fn inside(&self) -> (&dyn Mode, &Stage) {
        (self.mode(), &self.stage)
    }
}
