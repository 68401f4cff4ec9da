//! The step as a counter.

pub mod counter;

use super::{View, explain};
use crate::page::command::{Sent, commands, own_disk};
use crate::page::export::Figure;
use crate::page::messages::Outcome;
use crate::page::playhead::Playhead;
use crate::page::{Fleeting, Screen, Stage};
use crate::puzzle::{Disk, Rules};
use counter::Counter;

commands! {
    enum Command {
        "bit.flip" => Flip(Disk),
    }
}

#[derive(Default)]
pub struct Binary {
    /// What came of pressing a digit, in words.
    flip: Fleeting<String>,
}

impl View for Binary {
    fn name(&self) -> &'static str {
        "binary"
    }

    fn label(&self, rules: Rules) -> Option<&'static str> {
        rules.counter_base().map(|base| if base == 2 { "Binary" } else { "Base 3" })
    }

    fn send(&mut self, sent: Sent, at: &mut Playhead, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|Command::Flip(disk)| {
            let moment = at.moment(stage);
            let (step, sentence) = Counter::new(&moment).flip(own_disk(disk, at.task.disks())?);
            at.go_to(step, stage);
            self.flip.set(sentence, stage);
            Ok(())
        })
    }

    fn show(&self, at: Playhead, stage: &Stage, screen: &mut Screen) {
        let moment = at.moment(stage);
        let counter = Counter::new(&moment);
        screen.flag("counter", "data-whole", counter.is_in_one_piece());
        screen.fill("counter", counter.markup());
        screen.text("bit-sum", counter.sum());
        screen.text("bit-text", counter.what_turns());
        screen.text("bit-reading", counter.reading());
        screen.text("bit-invitation", format_args!("Press a {} to flip it.", counter.unit()));
    }

    fn figure(&self, at: Playhead, stage: &Stage) -> Figure {
        let moment = at.moment(stage);
        let counter = Counter::new(&moment);
        Figure { kind: self.name(), scene: counter.figure(), title: counter.what_turns() }
    }

    fn caption(&self, at: Playhead, stage: &Stage) -> Option<String> {
        let arrival =
            || explain::arrival(stage, at.step, Counter::new(&at.moment(stage)).last_move());
        self.flip.get(stage).cloned().or_else(arrival)
    }
}
