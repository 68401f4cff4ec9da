//! The puzzle, the mode and the view: set one at a time, or all at once by a link.

use super::game::Game;
use super::loading::Source;
use super::playback::{Playback, Speed};
use super::quiz::{FIRST_SEED, Quiz};
use super::views::Views;
use super::{App, Outcome, unknown};
use crate::notation::ReadError;
use crate::notation::link::{Link, Mode, View};
use crate::notation::names::Named;
use crate::notation::number::step_range;
use crate::notation::prose::sentence;
use crate::puzzle::{DiskCount, Peg, Position};
use crate::solution::Goal;

const JUDGE_SAMPLE: &str = "3 0\n3 1\n3 2\n3 7\n63 9223372036854775807\n";

impl App {
    pub(super) fn set(&mut self, what: &str, value: &str) -> Outcome {
        match what {
            "link" => return self.open_link(value),
            "disks" => self.set_disks(value.parse().map_err(|error: ReadError| error.of("Disks"))?),
            "goal" => {
                let goal = Goal::named(value)?;
                self.take_over();
                (self.goal, self.glide) = (goal, None);
                if self.mode == Mode::Batch && goal != Goal::Judge {
                    self.notice =
                        "This goal is for the board. Answers always follow the judge's rule."
                            .into();
                }
            }
            "mode" => self.set_mode(Mode::named(value)?),
            "view" => (self.view, self.views.pointed_node) = (View::named(value)?, None),
            _ => return Err(unknown(what)),
        }
        Ok(())
    }

    /// Keeps the step where it fits.
    pub(super) fn set_disks(&mut self, disks: DiskCount) {
        if disks == self.disks {
            return;
        }
        self.take_over();
        let fits = self.watch.step <= disks.last_step();
        if !fits && self.is_watching() {
            self.notice = format!(
                "Back at step 0: step {} does not exist, since {}.",
                self.watch.step,
                step_range(disks)
            );
        }
        self.watch = Playback::paused_at(if fits { self.watch.step } else { 0 });
        (self.disks, self.glide, self.views) = (disks, None, Views::new(disks));
        self.batch.comparing = false;
        self.check_again();
        if self.mode == Mode::Try && self.position().disks() != disks {
            self.game.start_from(Position::tower(disks, Peg::A));
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        self.pause();
        self.take_over();
        (self.mode, self.glide, self.game.grip) = (mode, None, None);
        self.views.forget_attention();
        self.replay = Playback::paused_at(if mode == Mode::Check { self.last_step() } else { 0 });
        match mode {
            Mode::Try if self.position().disks() != self.disks => {
                self.game = Game::new(Position::tower(self.disks, Peg::A))
            }
            Mode::Check if self.check.checked.is_none() => self.check_again(),
            _ => {}
        }
    }

    fn open_link(&mut self, fragment: &str) -> Outcome {
        let (link, problems) = Link::parse(fragment);
        let played = self.game.turn(self.replay.step).position;
        self.set_disks(link.disks);
        self.set_mode(link.mode);
        self.take_over();
        self.views.forget_attention();
        self.notice.clear();
        (self.goal, self.view, self.embed, self.glide) = (link.goal, link.view, link.embed, None);
        self.watch = Playback::paused_at(link.step);
        let walked = (link.mode == Mode::Try).then(|| self.solution().position_at(link.step));
        if let Some(position) = link
            .position
            .or(walked)
            .filter(|&position| position != played || position != self.game.turn(0).position)
        {
            self.game = Game::new(position);
        }
        let seed = link.seed.or((link.mode == Mode::Quiz).then_some(FIRST_SEED));
        if let Some(seed) = seed.filter(|&seed| seed != self.quiz.seed) {
            self.quiz = Quiz::new(seed);
        }
        let problems: Vec<_> = problems.iter().map(|problem| sentence(problem)).collect();
        if problems.is_empty() { Ok(()) } else { Err(ReadError(problems.join(" "))) }
    }

    pub(super) fn link(&self) -> Link {
        Link {
            disks: self.disks,
            step: self.watch.step,
            goal: self.goal,
            mode: self.mode,
            view: self.view,
            position: (self.mode == Mode::Try).then(|| self.position()),
            seed: (self.mode == Mode::Quiz).then_some(self.quiz.seed),
            embed: self.embed,
        }
    }

    pub(super) fn open_example(&mut self, name: &str) -> Outcome {
        match name {
            "sample" => {
                self.set_mode(Mode::Batch);
                self.request_text(Source::Cases, JUDGE_SAMPLE.into());
            }
            "halfway" => {
                self.set_mode(Mode::Watch);
                let halfway = self.disks.largest().bit();
                self.watch.step = halfway - 1;
                self.jump(halfway);
                self.notice = "The largest disk moves once, exactly halfway, when all the others are out of its way.".into();
            }
            "legend" => {
                self.open_link("n=64&goal=C")?;
                self.speed = Speed::ONE_A_SECOND;
                self.notice = "In the legend, the world ends when 64 golden disks have moved. Press Play, then speed up.".into();
            }
            _ => return Err(unknown(name)),
        }
        Ok(())
    }
}
