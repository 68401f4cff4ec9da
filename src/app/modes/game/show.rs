//! Try's board, score and advice.

use super::history::Turn;
use super::{START_POSITION, Try, fewest_moves};
use crate::app::Screen;
use crate::app::stage::Stage;
use crate::notation::prose::{Counted, Grouped};
use crate::puzzle::{Move, Peg};
use crate::scene::Ink;
use crate::solution::Solution;
use crate::view::board::Board;
use crate::view::explain;

impl Try {
    pub(super) fn show_game(&self, stage: &Stage, screen: &mut Screen) {
        let (turn, watched) = (self.turn(), stage.puzzle().step);
        let is_solved = self.is_solved(stage);
        screen.text("moves-made", &Grouped(turn.moves));
        screen.text("moves-needed", &Grouped(fewest_moves(&turn.position, stage)));
        screen.text("standing", &standing(turn, stage));
        screen.text("try-goal", &stage.puzzle().destination());
        screen.attr("try-more", "aria-expanded", &self.shows_more(stage));
        screen.flag("try-more", "aria-disabled", is_solved);
        match watched {
            ..10_000 => screen.text("start-watched", &format_args!("Step {watched}")),
            _ => screen.text("start-watched", &"Watched step"),
        }
        screen.value(START_POSITION.id, &"");
        screen.flag("start-watched", "hidden", watched == 0);
        screen.flag("undo", "aria-disabled", !self.history.can_undo() && self.finish.is_none());
        screen.flag("redo", "aria-disabled", !self.history.can_redo());
        screen.flag("hint", "aria-disabled", is_solved);
        screen.flag("finish", "aria-disabled", is_solved || self.finish.is_some());
        for (id, peg) in [("peg-a", Peg::A), ("peg-b", Peg::B), ("peg-c", Peg::C)] {
            screen.attr(id, "aria-pressed", &self.grip.is_some_and(|grip| grip.peg == peg));
        }
        self.graph.show_walk(&turn.position, stage, screen);
    }

    pub(super) fn game_board(&self, stage: &Stage) -> Board {
        let position = self.turn().position;
        Board {
            goal: Some(stage.puzzle().destination().into()),
            held: self.grip.map(|grip| (grip.peg.into(), grip.dragged_to)),
            named: self.grip.and_then(|grip| position.top(grip.peg)),
            arrow: self.hint(stage).map(|hint| (hint.from.into(), hint.to.into(), Ink::Accent)),
            ..Board::still(position)
        }
    }

    pub(super) fn game_caption(&self, stage: &Stage) -> String {
        let (turn, goal) = (self.turn(), stage.puzzle().destination());
        if let Some(grip) = self.grip
            && let Some(disk) = turn.position.top(grip.peg)
        {
            return format!("Disk {disk} is lifted from {}. Choose a peg for it.", grip.peg);
        }
        if let Some(Move { disk, from, to }) = self.hint(stage) {
            return format!("Hint: move disk {disk} from {from} to {to}.");
        }
        let left = fewest_moves(&turn.position, stage);
        match (stage.taken_back(), turn.made) {
            (Some(caption), _) => caption,
            _ if left == 0 => result(turn, stage),
            _ if stage.blurred() > 0 => "Finishing by the shortest route.".into(),
            (_, Some(made)) if self.shows_more(stage) => {
                format!(
                    "{}. {} to go, at best.",
                    explain::moved(made.into()),
                    Counted(left, "move")
                )
            }
            (_, Some(made)) => explain::moved(made.into()) + ".",
            (_, None) => format!(
                "Bring every disk to {goal}. \
                 Drag a top disk, tap one peg and then another, or press 1, 2 and 3."
            ),
        }
    }

    /// Worked out when shown, so it is right for the goal as it is now.
    fn hint(&self, stage: &Stage) -> Option<Move> {
        self.wants_hint.get(stage)?;
        if self.grip.is_some() { None } else { self.route_to_goal(stage).move_at(1) }
    }
}

/// The words for a finished game.
fn result(turn: Turn, stage: &Stage) -> String {
    let (moves, fewest) = (Counted(turn.moves, "move"), fewest_moves(&turn.start, stage));
    let from_where = if turn.start.tower_peg().is_some() { "" } else { " from that start" };
    match turn.helped {
        _ if turn.moves == 0 => {
            format!("The tower is already on {}.", stage.puzzle().destination())
        }
        0 if turn.moves == fewest => {
            format!("Solved in {moves}: nobody can do better{from_where}!")
        }
        0 => format!("Solved in {moves}. It can be done in {}{from_where}.", Grouped(fewest)),
        helped if helped == turn.moves => format!("Finished for you, in {moves} in all."),
        helped => format!(
            "Solved in {moves}: {} made by you and {} made for you.",
            Grouped(turn.moves - helped),
            Grouped(helped)
        ),
    }
}

/// How the game compares with the shortest route from its own start.
fn standing(turn: Turn, stage: &Stage) -> String {
    let solution = stage.puzzle().solution();
    let at_best = u128::from(turn.moves) + u128::from(fewest_moves(&turn.position, stage));
    let lost = at_best.saturating_sub(fewest_moves(&turn.start, stage).into());
    let detour = match u64::try_from(lost).unwrap_or(u64::MAX) {
        0 => String::new(),
        lost => format!(" Detours have cost {}.", Counted(lost, "move")),
    };
    let place = match (solution.follow(&turn.position), Solution::through(&turn.position)) {
        (Ok(step), _) => format!("On the optimal solution, at step {}.", Grouped(step)),
        _ if lost == 0 => "On a shortest route from where you started.".into(),
        _ if solution.step_of(&turn.start).is_none() => {
            "Off the shortest route from your start.".into()
        }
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
    place + &detour
}
