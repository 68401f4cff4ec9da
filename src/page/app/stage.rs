//! All that a mode can reach beyond itself: the clock, the disk in flight, the disk being attended
//! to and the messages. It holds no task and no work, and its fields are the middle's alone.

use std::collections::HashMap;

use crate::check::Hints;
use crate::check::program::Job;
use crate::draw::Viewport;
use crate::page::blur::Blur;
use crate::page::files::{Files, Handed};
use crate::page::messages::Messages;
use crate::page::playback::{Clock, Glide, Heading};
use crate::page::screen::Request;
use crate::page::views::explain;
use crate::puzzle::{Disk, Move, Task};
use crate::random::Random;
use crate::recursion::Block;
use crate::recursion::source::Dialect;
use crate::solution::Track;

#[derive(Default)]
pub struct Stage {
    pub(super) clock: Clock,
    pub(super) glide: Option<Glide>,
    arrival: Arrival,
    /// Counts the changes of the board, to date what is `Fleeting`.
    pub(super) board_revision: u64,
    /// What would be too fast to follow, at this speed.
    blur: Blur,
    pub(super) pointed: Option<Disk>,
    pub(super) selected: Option<Disk>,
    pub(super) messages: Messages,
    pub(super) requests: Vec<Request>,
    /// Work on its way to the mode of this name.
    pub(super) hand_over: Option<(&'static str, Task, Handed)>,
    python_runs: u32,
    /// By element id, as the shell measured them.
    pub(super) viewports: HashMap<String, Viewport>,
    pub(super) dialect: Dialect,
    pub(super) is_embedded: bool,
    pub(super) is_compact: bool,
    pub(super) reduces_motion: bool,
    random: Random,
}

/// How the board came to be as it is. Captions tell it, so that they name the move that was seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrival {
    /// By a move, or by nothing that the user saw.
    #[default]
    Onwards,
    /// By undoing this move.
    TakingBack(Move),
    /// By skipping from this step.
    LeapFrom(u64),
    /// By running a whole call of this many moves, which carried a tower.
    Carrying(Block, u64),
}

/// A value that holds only for the board as it is now, such as a hint or a chosen frame. Any
/// change of the board ends it, so nobody has to remember to clear it.
pub struct Fleeting<T>(Option<(u64, T)>);

impl<T> Default for Fleeting<T> {
    fn default() -> Self {
        Fleeting(None)
    }
}

impl<T> Fleeting<T> {
    pub fn set(&mut self, value: impl Into<Option<T>>, stage: &Stage) {
        self.0 = value.into().map(|value| (stage.board_revision, value));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn get(&self, stage: &Stage) -> Option<&T> {
        let (revision, value) = self.0.as_ref()?;
        (*revision == stage.board_revision).then_some(value)
    }
}

impl Stage {
    pub(super) fn new(entropy: u64) -> Stage {
        Stage { random: Random(entropy), ..Stage::default() }
    }

    /// Follows a change of the speed, or of the task or the step of its solution on show.
    pub(super) fn fit_to(&mut self, task: Task, step: Option<u64>) {
        match self.clock.speed.moves_in_a_blur() {
            Some(moves) => self.blur.fit_to(moves, task, step),
            None => self.blur = Blur::default(),
        }
        self.selected = self.selected.filter(|disk| disk.tower() <= task.disks());
    }

    /// Pauses after a mode has gone from one step of its track to another.
    pub fn jump(&mut self, track: &dyn Track, before: u64, step: u64) {
        self.clock.direction = None;
        if step.abs_diff(before) == 1 {
            let (arrival, glide) = last_move(track, before, step);
            self.arrive(arrival, glide);
        } else {
            self.arrive(Arrival::LeapFrom(before), None);
        }
    }

    /// Notes that the board has changed.
    pub fn arrive(&mut self, arrival: Arrival, glide: Option<Glide>) {
        self.board_revision += 1;
        self.arrival = arrival;
        self.glide = if self.reduces_motion { None } else { glide };
    }

    /// For a board that has nothing to do with the one before.
    pub fn start_afresh(&mut self) {
        self.clock.direction = None;
        self.arrive(Arrival::Onwards, None);
        self.pointed = None;
        self.selected = None;
    }

    /// Starts to play forwards, with a move at once.
    pub fn play(&mut self) {
        self.clock.start(Heading::Forwards, true);
    }

    pub fn is_playing(&self) -> bool {
        self.clock.direction.is_some()
    }

    /// Moves the disk in flight on, for one that the user has carried part of the way.
    pub fn advance_glide(&mut self, microseconds: u32) {
        self.glide = self.glide.and_then(|glide| glide.after(microseconds));
    }

    pub fn end_glide(&mut self) {
        self.glide = None;
    }

    #[cfg(test)]
    pub fn glide(&self) -> Option<Glide> {
        self.glide
    }

    pub fn pause(&mut self) {
        self.clock.direction = None;
        if let Some(glide) = &mut self.glide {
            glide.hurry();
        }
    }

    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    /// The caption for a board that was reached by undoing a move.
    pub fn taken_back(&self) -> Option<String> {
        match self.arrival {
            Arrival::TakingBack(made) if self.blurred() == 0 => Some(explain::taken_back(made)),
            _ => None,
        }
    }

    /// Calls for up to this many disks come and go too fast to follow.
    pub fn blurred(&self) -> u8 {
        if self.is_playing() { self.blur.call_size } else { 0 }
    }

    /// The set of disks that move too fast to follow.
    pub fn blurred_disks(&self) -> u64 {
        if self.is_playing() { self.blur.disks } else { 0 }
    }

    /// The disk that is lit up, together with its bit and its call.
    pub fn lit(&self) -> Option<Disk> {
        self.pointed.or(self.selected)
    }

    pub fn selected(&self) -> Option<Disk> {
        self.selected
    }

    pub fn is_pointing(&self) -> bool {
        self.pointed.is_some()
    }

    pub fn point_at(&mut self, disk: Option<Disk>) {
        self.pointed = disk;
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Whether the page is an embed that shows the board alone.
    pub fn is_compact(&self) -> bool {
        self.is_compact
    }

    pub fn reduces_motion(&self) -> bool {
        self.reduces_motion
    }

    pub fn random_below(&mut self, bound: u64) -> u64 {
        self.random.below(bound)
    }

    /// Adds a sentence to the notice.
    pub fn tell(&mut self, sentence: &str) {
        self.messages.tell(sentence);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Once this action is over, opens the mode of this name with a task and these files, as if
    /// they had been dropped on it.
    pub fn hand_over(&mut self, mode: &'static str, files: Files, task: Task, hints: Hints) {
        self.hand_over =
            Some((mode, task, Handed { files, hints: Some(hints), ..Handed::default() }));
    }

    /// Returns the id with which the run's messages come to `Reading::take_python_message`.
    /// Only a fresh interpreter is safe from a program that sets out to affect the next.
    pub fn run_python(&mut self, job: Job, is_fresh: bool) -> u32 {
        self.python_runs += 1;
        self.request(Request::RunPython { id: self.python_runs, job, is_fresh });
        self.python_runs
    }

    pub fn stop_python(&mut self, id: u32) {
        self.request(Request::StopPython { id });
    }

    /// For when the control that had the focus goes away.
    pub fn focus(&mut self, id: &str) {
        self.request(Request::Focus { id: id.into() });
    }

    pub fn scroll_to(&mut self, id: &str) {
        self.request(Request::ScrollTo { id: id.into() });
    }

    /// The room that the element with this id has. It has none while it is out of sight.
    pub fn viewport(&self, id: &str) -> Viewport {
        self.viewports.get(id).copied().unwrap_or_default()
    }

    /// True if it was measured at zero size.
    pub fn is_out_of_sight(&self, id: &str) -> bool {
        self.viewports.contains_key(id) && !self.has_room_for(id)
    }

    pub(super) fn has_room_for(&self, id: &str) -> bool {
        let Viewport { width, height, .. } = self.viewport(id);
        width >= 1.0 && height >= 1.0
    }
}

/// The last of the moves that lead from `before` to `step`, in the direction in which it went.
pub fn last_move(track: &dyn Track, before: u64, step: u64) -> (Arrival, Option<Glide>) {
    let number = if step < before { step + 1 } else { step };
    let Some(made) = track.move_at(number) else { return (Arrival::Onwards, None) };
    let glide = |made| Some(Glide::carrying(made, track.carried_along(number)));
    if step < before {
        (Arrival::TakingBack(made), glide(made.reversed()))
    } else {
        (Arrival::Onwards, glide(made))
    }
}
