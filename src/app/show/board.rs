//! The board in each mode, and the sentences under it.

use crate::app::playback::Direction;
use crate::app::{App, Screen, Surface};
use crate::notation::link::Mode;
use crate::notation::prose::Grouped;
use crate::puzzle::{AnyMove, Disk};
use crate::scene::{Ink, Scene, Viewport};
use crate::view::board::Board;
use crate::view::board_layout::Flight;
use crate::view::markup::{Node, el, jump};
use crate::view::{explain, stack};

impl App {
    pub(in crate::app) fn board_scene(&self, viewport: Viewport, flight: Option<Flight>) -> Scene {
        if let Some(both) = self.both_boards(viewport) {
            return both;
        }
        let moment = self.moment();
        let lit = moment.lit.filter(|disk| disk.number() > moment.blurred);
        let flying = flight.and_then(|flight| Disk::largest_in(flight.block));
        let mut board = Board {
            flight,
            blurred: moment.blurred,
            lit: lit.map_or(0, Disk::bit),
            named: lit.or(flying),
            goal: Some(self.solution().destination().into()),
            ..Board::still(self.position())
        };
        match self.mode {
            // Without the stack beside them, the roles of an inner call would only mislead.
            Mode::Watch if self.is_in_sight(Surface::Tree) => {
                board.roles = Some(stack::followed(&moment).0)
            }
            Mode::Watch | Mode::Batch => {}
            Mode::Try => {
                board.held = self.game.grip.map(|grip| (grip.peg.into(), grip.dragged_to));
                board.named = self
                    .game
                    .grip
                    .and_then(|grip| board.position.top(grip.peg.into()))
                    .or(board.named);
                board.arrow = self
                    .game
                    .hint
                    .filter(|_| board.held.is_none())
                    .map(|hint| (hint.from.into(), hint.to.into(), Ink::Accent));
            }
            Mode::Quiz => board.goal = Some(self.quiz.question().solution.destination().into()),
            Mode::Check => {
                board.goal = self.check.goal.map(Into::into);
                board.arrow = self
                    .fault_here()
                    .and_then(|fault| fault.pegs)
                    .map(|(from, to)| (from.into(), to.into(), Ink::Fault));
            }
        }
        board.scene(viewport)
    }

    pub(super) fn show_caption(&self, screen: &mut Screen) {
        let taken_back = self.move_to(self.playback().step.wrapping_add(1)).filter(|_| {
            self.playback().direction == Some(Direction::Backwards) && self.blurred() == 0
        });
        let caption = match self.mode {
            Mode::Watch | Mode::Batch => {
                self.leap_caption().unwrap_or_else(|| explain::last_move(&self.moment()))
            }
            Mode::Try => self.game_caption(),
            Mode::Quiz => self.quiz_caption(),
            Mode::Check => self.check_caption(),
        };
        let caption = taken_back.map_or(caption, |AnyMove { disk, from, to }| {
            format!("Running backwards: disk {disk} returns from {to} to {from}.")
        });
        screen.text("caption", &caption);
        screen.fill("why", self.why());
        let spoken = match (self.playback().direction, self.views.selected) {
            (Some(_), _) if !self.speed.is_speakable() => "Playing.".into(),
            (None, Some(disk)) if self.is_watching() => {
                format!("{caption} {}", explain::why_there(&self.moment(), disk))
            }
            _ if self.has_track() => format!("Step {}. {caption}", Grouped(self.playback().step)),
            _ => caption,
        };
        screen.text("announcer", &spoken);
    }

    /// After the debugger has run a whole call, the block is what moved.
    fn leap_caption(&self) -> Option<String> {
        let (step, block) = self.views.leap;
        let is_tower = block > 1 && block & block.wrapping_add(1) == 0;
        let disk = Disk::largest_in(block)
            .filter(|_| is_tower && step == self.watch.step && self.views.pinned.is_some())?;
        let call = self.solution().call_for(disk, step)?;
        let (from, to) = (call.source, call.destination);
        Some(format!(
            "Disks 1 to {disk} went from {from} to {to} as one block: hanoi{call} takes {} moves.",
            Grouped(block)
        ))
    }

    fn why(&self) -> Node {
        let moment = self.moment();
        let why = el("div");
        let Some(disk) = moment.lit.filter(|_| self.is_watching()) else {
            let invitation = if self.is_watching() {
                "Point at a disk, or tap it, to see why it is where it is."
            } else {
                ""
            };
            return why.with("span.muted", &invitation);
        };
        let why = why.with("span", &explain::why_there(&moment, disk));
        if self.views.selected != Some(disk) {
            return why;
        }
        let steps = moment.solution.moves_around(disk, moment.step);
        let buttons =
            steps.into_iter().zip(["Its previous move", "Its next move"]).map(|(step, label)| {
                jump("button.small", step.unwrap_or(moment.step))
                    .flag("aria-disabled", step.is_none())
                    .text(&label)
            });
        why.child(buttons.fold(el("span.together"), Node::child))
    }
}

pub fn made_sentence(made: AnyMove) -> String {
    explain::moved(made) + "."
}
