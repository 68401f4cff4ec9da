//! The step as a binary counter.

use super::View;
use crate::app::Screen;
use crate::app::command::{Sent, commands};
use crate::app::export::Figure;
use crate::app::messages::Outcome;
use crate::app::stage::{Arrival, Stage};
use crate::puzzle::Disk;
use crate::view::{binary, figures};

commands! {
    enum Command {
        "bit.flip" => Flip(Disk),
    }
}

pub struct Binary;

impl View for Binary {
    fn name(&self) -> &'static str {
        "binary"
    }

    fn label(&self) -> &'static str {
        "Binary"
    }

    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|Command::Flip(disk)| {
            stage.go_to_solution_step(stage.puzzle().step ^ stage.own_disk(disk)?.bit());
            Ok(())
        })
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        let moment = stage.moment();
        let has_room_for_sum = stage.puzzle().disks.get() <= 32;
        screen.flag("counter", "data-whole", binary::is_in_one_piece(&moment));
        screen.fill("counter", binary::counter(&moment));
        screen
            .text("bit-sum", &if has_room_for_sum { binary::sum(&moment) } else { String::new() });
        screen.text("bit-text", &flip(stage).unwrap_or_else(|| binary::what_turns(&moment)));
    }

    fn figure(&self, stage: &Stage) -> Figure {
        let moment = stage.moment();
        Figure { kind: self.name(), scene: figures::counter(&moment), title: binary::sum(&moment) }
    }

    fn caption(&self, stage: &Stage) -> Option<String> {
        stage.taken_back().or_else(|| flip(stage)).or_else(|| binary::moved_by_bit(&stage.moment()))
    }
}

/// What happened, if the step was reached by changing one bit and no other.
fn flip(stage: &Stage) -> Option<String> {
    let step = stage.puzzle().step;
    let changed = match stage.arrival() {
        Arrival::Onwards => return None,
        Arrival::TakingBack(_) => step ^ step.wrapping_add(1),
        Arrival::LeapFrom(before) => step ^ before,
    };
    if changed.is_power_of_two() && stage.clock.direction.is_none() {
        Some(binary::flipped(Disk::smallest_in(changed)?, step))
    } else {
        None
    }
}
