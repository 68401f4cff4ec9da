//! What the buttons and fields of Python do.

use super::replay::Replay;
use super::{Python, Work};
use crate::page::Stage;
use crate::page::command::commands;
use crate::page::messages::{Field, Outcome};
use crate::page::modes::check::ends::{self, RequiredPeg};
use crate::page::modes::check::wording;

pub const CALL: Field = Field { id: "python-call", label: "Call" };
pub const START: Field = Field { id: "python-start", label: "Start" };
pub const PATTERN: Field = Field { id: "python-pattern", label: "Pattern" };
pub const PEGS: Field = Field { id: "python-pegs", label: "Pegs" };

commands! {
    pub enum Command {
        "python.run" => Run,
        "python.stop" => Stop,
        "python.undo" => Undo,
        /// Opens the run for this number of disks.
        "python.size" => OpenSize(u64),
        "python.call" => Call(String),
        "python.start" => Start(String),
        "python.pattern" => Pattern(String),
        "python.pegs" => Pegs(String),
        "check.goal" => Goal(RequiredPeg),
        "call.into" => Into,
        "call.back" => Back,
        "call.over" => Over,
        "call.out" => Out,
        /// Highlights the call with this many outside it.
        "call.pick" => Pick(u64),
    }
}

impl Python {
    pub(super) fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        let now = self.work().clone();
        match command {
            Command::Run => {
                now.check_source()?;
                self.start_run(stage);
            }
            Command::Stop if self.running.is_none() => {}
            Command::Stop => {
                self.stop_run(stage);
                stage.tell("Stopped.");
            }
            Command::Undo => {
                self.is_typing = false;
                self.versions.undo();
                stage.start_afresh();
            }
            Command::OpenSize(disks) => {
                if let Some(replay) = self.verdict().and_then(|it| Replay::of_size(it, disks)) {
                    self.replay = Some(replay);
                    stage.start_afresh();
                }
            }
            Command::Call(call) => self.adjust(Work { call: call.trim().into(), ..now }, stage),
            Command::Start(text) => {
                let task =
                    ends::with_typed_start(now.task, &text).map_err(|it| it.in_field(START))?;
                self.adjust(Work { task, ..now }, stage);
            }
            Command::Pattern(text) => {
                let hints = wording::with_typed_pattern(&now.hints, &text);
                let hints = hints.map_err(|it| it.in_field(PATTERN))?;
                self.adjust(Work { hints, ..now }, stage);
            }
            Command::Pegs(text) => {
                let hints = wording::with_typed_pegs(&now.hints, &text, now.task.rules);
                let hints = hints.map_err(|it| it.in_field(PEGS))?;
                self.adjust(Work { hints, ..now }, stage);
            }
            Command::Goal(peg) => {
                self.adjust(Work { task: ends::with_required_peg(now.task, peg)?, ..now }, stage);
            }
            Command::Into => self.step_by(|replay| replay.stop() + 1, stage),
            Command::Back => self.step_by(|replay| replay.stop().saturating_sub(1), stage),
            Command::Over => self.step_by(Replay::stop_over, stage),
            Command::Out => self.step_by(Replay::stop_out, stage),
            Command::Pick(index) => {
                if let Some(replay) = self.replay_mut() {
                    replay.pick(usize::try_from(index).ok());
                    stage.pause();
                }
            }
        }
        Ok(())
    }

    fn step_by(&mut self, next: fn(&Replay) -> usize, stage: &mut Stage) {
        if let Some(replay) = self.replay_mut() {
            replay.step_to(next(replay), stage);
        }
    }
}
