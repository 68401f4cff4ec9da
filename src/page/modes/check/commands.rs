//! What the buttons and fields of Check do.

use super::ends::{self, RequiredPeg};
use super::{BOX, Check, Submission, wording};
use crate::check::FAULTY_EXAMPLE;
use crate::page::command::commands;
use crate::page::files::Files;
use crate::page::messages::Outcome;
use crate::page::mode::Working;
use crate::page::{Stage, text_box};
use crate::solution::Track;

commands! {
    pub enum Command {
        "check.goal" => Goal(RequiredPeg),
        "check.start" => Start(String),
        "check.target" => Target(String),
        "check.pattern" => Pattern(String),
        "check.pegs" => Pegs(String),
        /// Takes the other reading that the report offers.
        "check.offer" => AcceptOffer,
        "check.correct" => CorrectReading,
        "check.fault" => ShowFault,
        "check.stray" => ShowStray,
        "check.example" => Example,
        "check.python" => RunAsPython,
        "check.clear" => Clear,
        "check.undo" => Undo,
    }
}

impl Check {
    pub(super) fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        let now = self.submission().clone();
        match command {
            Command::Goal(peg) => self.set_task(ends::with_required_peg(now.task, peg)?, stage),
            Command::Start(text) => self.set_task(ends::with_typed_start(now.task, &text)?, stage),
            Command::Target(text) => {
                self.set_task(ends::with_typed_target(now.task, &text)?, stage)
            }
            Command::Pattern(text) => {
                let hints = wording::with_typed_pattern(&now.hints, &text)?;
                self.record(Submission { hints, ..now });
            }
            Command::Pegs(text) => {
                let hints = wording::with_typed_pegs(&now.hints, &text, now.task.rules)?;
                self.record(Submission { hints, ..now });
            }
            Command::AcceptOffer => {
                if let Some(hints) = self.report().and_then(|report| report.offer.clone()) {
                    self.record(Submission { hints, ..now });
                }
            }
            Command::CorrectReading => stage.focus(wording::PATTERN.id),
            Command::ShowFault => {
                if let Some(fault) = self.report().and_then(|report| report.fault.as_ref()) {
                    self.show_move(fault.step, fault.line, stage);
                }
            }
            Command::ShowStray => {
                if let Some(stray) = self.report().and_then(|report| report.stray) {
                    self.show_move(stray.step, stray.line, stage);
                }
            }
            // It brings its own task, for which a class would be marked again.
            Command::Example if self.has_class() => {}
            Command::Example => {
                self.record(Submission {
                    list: Files::typed(FAULTY_EXAMPLE),
                    ..Default::default()
                });
            }
            Command::RunAsPython if self.report().is_none_or(|it| it.source_code.is_none()) => {}
            Command::RunAsPython => {
                stage.hand_over("python", self.list().clone(), now.task, now.hints)
            }
            Command::Clear => {
                self.class.show_own_list();
                self.record(Submission { list: Files::default(), ..now });
            }
            Command::Undo => self.versions.undo(),
        }
        Ok(())
    }

    /// Goes to a move, or as near as the legal moves come, and marks its line.
    fn show_move(&mut self, step: u64, line: u64, stage: &mut Stage) {
        let step = step.min(self.recording.last_step());
        stage.jump(&*self.recording, self.step, step);
        text_box::mark_line(BOX, self.list(), line, stage);
        self.step = step;
    }
}
