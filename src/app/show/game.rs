//! Try mode's score and advice.

use super::board::made_sentence;
use crate::app::{App, Screen};
use crate::notation::prose::{Counted, Grouped};
use crate::puzzle::Move;
use crate::route::Route;
use crate::solution::Solution;

impl App {
    pub(super) fn show_game(&self, screen: &mut Screen) {
        let turn = self.game.turn(self.replay.step);
        screen.text("moves-made", &Grouped(turn.moves));
        screen.text("moves-needed", &Grouped(self.route_to_goal().distance()));
        let standing = match (
            self.solution().follow(&turn.position),
            Solution::through(&turn.position),
        ) {
            (Ok(step), _) => format!("On the optimal solution, at step {}.", Grouped(step)),
            (Err(call), Some((other, step))) => format!(
                "Off the optimal solution: disk {} is on {}. This is step {} of the way to {} instead.",
                call.disk(),
                call.spare,
                Grouped(step),
                other.destination()
            ),
            (Err(call), None) => format!(
                "Off the optimal solution: disk {} is on {}, but here the solution has it on {} or {}.",
                call.disk(),
                call.spare,
                call.source,
                call.destination
            ),
        };
        screen.text("standing", &standing);
        screen.text(
            "start-watched",
            &if self.watch.step < 10_000 {
                format!("Step {}", self.watch.step)
            } else {
                "Watched step".into()
            },
        );
        screen.flag("start-watched", "hidden", self.watch.step == 0);
        screen.flag("undo", "aria-disabled", !self.game.can_undo());
        screen.flag("redo", "aria-disabled", !self.game.can_redo());
        for (id, peg) in ["peg-a", "peg-b", "peg-c"].into_iter().zip(crate::puzzle::Peg::ALL) {
            screen.attr(id, "aria-pressed", &self.game.grip.is_some_and(|grip| grip.peg == peg));
        }
        self.show_graph(screen);
    }

    pub(super) fn game_caption(&self) -> String {
        let (turn, goal) = (self.game.turn(self.replay.step), self.solution().destination());
        if let Some((grip, disk)) =
            self.game.grip.and_then(|grip| Some((grip, turn.position.top(grip.peg)?)))
        {
            return format!("Disk {disk} is lifted from {}. Choose a peg for it.", grip.peg);
        }
        if let Some(Move { disk, from, to }) = self.game.hint {
            return format!("Hint: move disk {disk} from {from} to {to}.");
        }
        let (fewest, left) =
            (Route::to_tower(&turn.start, goal).distance(), self.route_to_goal().distance());
        match turn.made {
            _ if left == 0 && turn.moves == 0 => format!("The tower is already on {goal}."),
            _ if left == 0 && turn.helped => {
                format!("Finished for you, in {} in all.", Counted(turn.moves, "move"))
            }
            _ if left == 0 && turn.moves == fewest => {
                format!("Solved in {}: nobody can do better!", Counted(turn.moves, "move"))
            }
            _ if left == 0 => format!(
                "Solved in {}. It can be done in {}.",
                Counted(turn.moves, "move"),
                Grouped(fewest)
            ),
            _ if self.blurred() > 0 => "Finishing by the shortest route.".into(),
            Some(made) => {
                format!("{} {} to go, at best.", made_sentence(made.into()), Counted(left, "move"))
            }
            None => format!(
                "Bring every disk to {goal}. Drag a top disk, tap one peg and then another, or press 1, 2 and 3."
            ),
        }
    }
}
