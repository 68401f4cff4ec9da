//! Check mode: a student's move list, judged and replayed.

use super::loading::Source;
use super::playback::Playback;
use super::{App, Outcome, unknown};
use crate::exercise::check::{Report, faulty_example};
use crate::notation::link::Mode;
use crate::notation::names::Named;
use crate::puzzle::{AnyMove, AnyPosition, DiskCount, Move, Peg, Position};
use crate::solution::Track;

#[derive(Default)]
pub struct Check {
    /// `None` accepts either peg.
    pub goal: Option<Peg>,
    pub checked: Option<Checked>,
}

pub struct Checked {
    pub report: Report,
    pub replay: Replay,
}

impl Check {
    pub fn position(&self, disks: DiskCount, step: u64) -> Position {
        self.checked
            .as_ref()
            .map_or(Position::tower(disks, Peg::A), |checked| checked.replay.position_at(step))
    }
}

/// Legal moves, with a position kept every so often so that any step is near one.
pub struct Replay {
    moves: Vec<(Peg, Peg)>,
    waypoints: Vec<Position>,
}

const STRIDE: usize = 256;

impl Replay {
    fn new(disks: DiskCount, moves: Vec<(Peg, Peg)>) -> Replay {
        let mut waypoints = vec![Position::tower(disks, Peg::A)];
        for stretch in moves.chunks(STRIDE) {
            waypoints.push(after(waypoints[waypoints.len() - 1], stretch));
        }
        Replay { moves, waypoints }
    }

    fn position_at(&self, step: u64) -> Position {
        let step = step.min(self.last_step()) as usize;
        after(self.waypoints[step / STRIDE], &self.moves[step - step % STRIDE..step])
    }
}

fn after(start: Position, moves: &[(Peg, Peg)]) -> Position {
    moves.iter().fold(start, |position, &(from, to)| {
        position.with(position.top(from).map_or(0, |disk| disk.bit()), to)
    })
}

impl Track for Replay {
    fn last_step(&self) -> u64 {
        self.moves.len() as u64
    }

    fn board_at(&self, step: u64) -> AnyPosition {
        self.position_at(step).into()
    }

    fn move_to(&self, step: u64) -> Option<AnyMove> {
        let &(from, to) = self.moves.get(usize::try_from(step.checked_sub(1)?).ok()?)?;
        Some(Move { disk: self.position_at(step).top(to)?, from, to }.into())
    }
}

impl App {
    pub(super) fn adjust_check(&mut self, verb: &str, value: &str) -> Outcome {
        match verb {
            "goal" => {
                self.check.goal = value.chars().next().and_then(Peg::from_letter);
                self.check_again();
            }
            "fault" => {
                self.jump(self.last_step());
                let fault =
                    self.check.checked.as_ref().and_then(|checked| checked.report.fault.as_ref());
                self.requests
                    .extend(fault.map(|fault| {
                        ("select-line", Source::Moves.name(), fault.line.to_string())
                    }));
            }
            "example" => {
                self.set_disks(const { DiskCount::new(3).unwrap() });
                self.request_text(Source::Moves, faulty_example(self.disks));
            }
            _ => return Err(unknown(verb)),
        }
        Ok(())
    }

    /// A verdict holds for one number of disks and one goal. The shell still has the list.
    pub(super) fn check_again(&mut self) {
        self.set_report(None);
        self.abandon(Source::Moves);
        if self.mode == Mode::Check {
            self.request_reading(Source::Moves);
        }
    }

    /// The replay opens at its end, which for an illegal list is the moment of the fault.
    pub(super) fn set_report(&mut self, report: Option<Report>) {
        self.check.checked = report.map(|mut report| {
            let replay = Replay::new(self.disks, std::mem::take(&mut report.replay));
            Checked { report, replay }
        });
        if self.mode == Mode::Check {
            (self.replay, self.glide) = (Playback::paused_at(self.last_step()), None);
        }
    }
}
