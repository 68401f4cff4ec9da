//! Moving along whichever track the mode has: play, step, scrub.

use super::playback::{Direction, Glide, Playback, Speed};
use super::{App, Outcome, unknown};
use crate::notation::link::Mode;
use crate::notation::number::{out_of_range, parse_number, parse_up_to, step_range};
use crate::puzzle::AnyMove;
use crate::solution::Track;

/// A hidden tab comes back with a long gap, which must not become a leap.
const LONGEST_FRAME_MS: f64 = 250.0;

/// A slider holds a float, so it gets a small range that is mapped with integers.
pub fn slider_length(last: u64) -> u64 {
    last.min(10_000)
}

pub fn to_slider(step: u64, last: u64) -> u64 {
    rescale(step, last, slider_length(last))
}

pub fn from_slider(value: &str, last: u64) -> Result<u64, crate::notation::ReadError> {
    let length = slider_length(last);
    Ok(rescale(parse_number(value)?.min(length), length, last))
}

fn rescale(value: u64, from: u64, to: u64) -> u64 {
    ((u128::from(value) * u128::from(to) + u128::from(from / 2)) / u128::from(from.max(1))) as u64
}

impl App {
    /// Lets time pass, and returns whether more frames are needed.
    pub fn tick(&mut self, milliseconds: f64) -> bool {
        let microseconds = ((milliseconds * 1000.0) as u32).min(LONGEST_FRAME_MS as u32 * 1000);
        self.glide = self.glide.and_then(|glide| glide.after(microseconds));
        let (before, speed, last) = (self.playback().step, self.speed, self.last_step());
        self.playback_mut().advance(microseconds, speed, last);
        if self.playback().step != before {
            let made = self.move_into_place(before).filter(|_| speed.blurred() == 0);
            self.start_glide(made.map(|made| Glide::in_playback(made, speed)));
            self.after_moving();
        }
        self.glide.is_some() || self.playback().direction.is_some()
    }

    /// Goes to a step that was clicked. `None` is a number that does not fit 64 bits.
    pub fn seek(&mut self, step: Option<u64>) -> bool {
        self.attempt(&mut |app| match step.filter(|&step| step <= app.last_step()) {
            Some(step) => {
                // A clicked row stays under the pointer and keeps the focus.
                let (middle, in_sight) =
                    (app.list_middle(), app.list_window().iter().any(|line| line.step == step));
                app.jump(step);
                app.views.list_middle = (in_sight && app.is_watching()).then_some(middle);
                Ok(())
            }
            None => Err(out_of_range(
                &step.map(|step| step.to_string()).unwrap_or_default(),
                &app.range(),
            )),
        })
    }

    pub(super) fn go(&mut self, verb: &str, value: &str) -> Outcome {
        let (step, last) = (self.playback().step, self.last_step());
        match verb {
            "next" | "previous" if !self.has_track() => self.step_without_track(verb == "next")?,
            _ if !self.has_track() => {}
            "first" => self.jump(0),
            "previous" => self.jump(step.saturating_sub(1)),
            "next" => self.jump(step.saturating_add(1).min(last)),
            "last" => self.jump(last),
            "step" => self
                .jump(parse_up_to(value, last, &self.range()).map_err(|error| error.of("Step"))?),
            "scrub" => self.jump(from_slider(value, last)?),
            "play" if self.playback().direction.is_some() => self.pause(),
            "play" => self.play(Direction::Forwards),
            "rewind" if self.playback().direction == Some(Direction::Backwards) => self.pause(),
            "rewind" => self.play(Direction::Backwards),
            "speed" => self.speed = Speed::at_stop(parse_number(value)?),
            "faster" => self.speed = Speed::at_stop(self.speed.stop() + 1),
            "slower" => self.speed = Speed::at_stop(self.speed.stop().saturating_sub(1)),
            _ => return Err(unknown(verb)),
        }
        Ok(())
    }

    /// A clicker's two keys stay useful in every mode.
    fn step_without_track(&mut self, forwards: bool) -> Outcome {
        match self.mode {
            Mode::Try => self.play_by_hand(if forwards { "redo" } else { "undo" }, ""),
            _ => self.take_quiz(if forwards { "next" } else { "previous" }, ""),
        }
    }

    pub(super) fn play(&mut self, direction: Direction) {
        let (before, last) = (self.playback().step, self.last_step());
        self.playback_mut().play(direction, last);
        if self.playback().step != before {
            self.glide = None;
        }
    }

    pub(super) fn pause(&mut self) {
        self.playback_mut().direction = None;
        if let Some(glide) = &mut self.glide {
            glide.hurry();
        }
    }

    /// Pauses at a step. The disk glides if that is one move away.
    pub(super) fn jump(&mut self, step: u64) {
        let before = std::mem::replace(self.playback_mut(), Playback::paused_at(step)).step;
        let made = self.move_into_place(before).filter(|_| step.abs_diff(before) == 1);
        self.start_glide(made.map(Glide::by_hand));
        self.views.pinned = None;
        self.after_moving();
    }

    pub(super) fn start_glide(&mut self, glide: Option<Glide>) {
        self.glide = glide.filter(|_| !self.reduced_motion);
    }

    fn after_moving(&mut self) {
        self.views.list_middle = None;
        self.batch.comparing = false;
        if self.mode == Mode::Try && self.replay.step == self.last_step() {
            self.take_over();
        }
    }

    /// The last move of those that led here from step `before`, in the direction it was made.
    fn move_into_place(&self, before: u64) -> Option<AnyMove> {
        match self.playback().step {
            step if step < before => self.move_to(step + 1).map(AnyMove::reversed),
            step => self.move_to(step),
        }
    }

    pub(super) fn move_to(&self, step: u64) -> Option<AnyMove> {
        if self.is_watching() {
            self.solution().move_to(step)
        } else {
            self.replayed()?.move_to(step)
        }
    }

    fn replayed(&self) -> Option<&dyn Track> {
        match self.mode {
            Mode::Try => Some(self.game.finishing.as_ref()?),
            Mode::Check => Some(&self.check.checked.as_ref()?.replay),
            _ => None,
        }
    }

    pub(super) fn has_track(&self) -> bool {
        self.is_watching() || self.mode == Mode::Check || self.replayed().is_some()
    }

    pub(super) fn last_step(&self) -> u64 {
        if self.is_watching() {
            self.disks.last_step()
        } else {
            self.replayed().map_or(0, Track::last_step)
        }
    }

    fn range(&self) -> String {
        if self.is_watching() {
            step_range(self.disks)
        } else {
            format!("these moves have steps 0 to {}", self.last_step())
        }
    }

    pub(super) fn playback(&self) -> &Playback {
        if self.is_watching() { &self.watch } else { &self.replay }
    }

    fn playback_mut(&mut self) -> &mut Playback {
        if self.is_watching() { &mut self.watch } else { &mut self.replay }
    }

    pub(super) fn blurred(&self) -> u8 {
        self.playback().direction.map_or(0, |_| self.speed.blurred().min(self.disks.get()))
    }
}
