//! Try's board, score and advice.

use super::{Help, START_POSITION, TARGET, TARGET_PICTURE, Try};
use crate::draw::Ink;
use crate::draw::board::Board;
use crate::page::pointer::TOWERS;
use crate::page::views::explain;
use crate::page::views::graph::GRAPH;
use crate::page::{Screen, Stage};
use crate::prose::{Counted, Grouped, sentence};
use crate::puzzle::{Move, Peg, Position};
use crate::solution::Track;

const SEEKING: &str = "Looking for the shortest way…";

impl Try {
    pub(super) fn show_game(&self, stage: &Stage, screen: &mut Screen) {
        let turn = self.turn();
        let is_solved = self.is_solved();
        screen.text("moves-made", Grouped(turn.moves));
        let left = self.fewest_moves(&turn.position);
        screen.text(
            "moves-needed",
            left.map_or("not known".into(), |left| Grouped(left).to_string()),
        );
        let (from, to) = (turn.task.start.tower_peg().unwrap_or(Peg::A), self.target().tower_peg());
        let to = to.unwrap_or(turn.task.rules.last_peg());
        screen.fill("bests", self.bests.table(turn.task.rules, from, to));
        screen.text("try-ways", turn.task.rules.sentence());
        screen.flag("peg-d", "hidden", turn.task.rules.last_peg() != Peg::D);
        screen.text("standing", self.standing());
        let own_target = turn.task.unusual_goal();
        screen.text("try-task", if is_solved { "Solved".into() } else { self.instruction() });
        screen.flag("try-task", "data-solved", is_solved);
        screen.value(TARGET.id, own_target.as_ref().map(Position::short_name).unwrap_or_default());
        screen.attr(TARGET.id, "placeholder", self.target().short_name());
        screen.text("try-target", self.target().short_name());
        screen.attr(TARGET_PICTURE, "aria-label", explain::position(&self.target()));
        screen.attr("try-fewest", "aria-pressed", self.shows_fewest());
        let next = self.next_size().filter(|_| is_solved);
        screen
            .text("try-next", next.map_or(String::new(), |disks| format!("Now try {disks} disks")));
        screen.flag("try-next", "hidden", next.is_none());
        screen.flag("try-help", "hidden", next.is_some());
        screen.flag(TOWERS, "data-holding", self.hand.is_pressed_on_disk());
        screen.value(START_POSITION.id, "");
        screen.flag("undo", "aria-disabled", !self.history.can_undo() && self.finish.is_none());
        screen.flag("redo", "aria-disabled", !self.history.can_redo());
        screen.flag("try-again", "aria-disabled", turn.moves == 0 && !turn.is_hinted);
        screen.flag("hint", "aria-disabled", is_solved);
        screen.flag("finish", "aria-disabled", is_solved || self.finish.is_some());
        for (id, peg) in ["peg-a", "peg-b", "peg-c", "peg-d"].into_iter().zip(Peg::FOUR) {
            screen.attr(id, "aria-pressed", self.hand.grip.is_some_and(|grip| grip.peg == peg));
        }
        if let Some(walk) = self.walk().filter(|_| !stage.is_out_of_sight(GRAPH)) {
            self.graph.show_walk(&walk, stage, screen);
        }
    }

    pub(super) fn game_board(&self, stage: &Stage) -> Board {
        Board {
            goal: self.target().tower_peg(),
            held: self.hand.held(),
            named: self.hand.grip.map(|grip| grip.disk),
            arrow: self.hint(stage).map(|hint| (hint.from, hint.to, Ink::Accent)),
            ..Board::still(self.turn().position)
        }
    }

    pub(super) fn game_caption(&self, stage: &Stage) -> String {
        let turn = self.turn();
        if let Some(grip) = self.hand.grip {
            return format!("Disk {} is lifted from {}. Choose a peg for it.", grip.disk, grip.peg);
        }
        if let Some(Move { disk, from, to }) = self.hint(stage) {
            return format!("Hint: move disk {disk} from {from} to {to}.");
        }
        if self.wanted_help.get(stage).is_some() && matches!(self.route(), Ok(None)) {
            return SEEKING.into();
        }
        match (stage.taken_back(), turn.made) {
            (Some(caption), _) => caption,
            _ if turn.position == self.target() => self.result(),
            _ if stage.blurred() > 0 => "Finishing by the shortest route.".into(),
            (_, Some(made)) => self.after_move(made),
            // An embed has no room for the target's picture.
            (_, None) if stage.is_compact() && self.target().tower_peg().is_none() => {
                format!("Reach the position {}, largest disk first.", self.target())
            }
            (_, None) if turn.task.rules.bars_some_moves() => {
                self.instruction() + "." + &explain::special_rule(turn.task.rules)
            }
            (_, None) => {
                format!("{}. Drag a top disk, or tap one peg and then another.", self.instruction())
            }
        }
    }

    fn after_move(&self, made: Move) -> String {
        let turn = self.turn();
        let mut caption = explain::moved(made) + ".";
        if let Some(peg) = turn.position.tower_peg()
            && turn.position != turn.task.start
        {
            let goal = self.target().short_name();
            caption += &format!(" The tower is on {peg}, but the goal is {goal}.");
        }
        if self.shows_fewest()
            && let Some(left) = self.fewest_moves(&turn.position)
        {
            caption += &format!(" {} to go, at best.", Counted(left, "move"));
        }
        caption
    }

    /// Worked out when shown, so it is right for the goal as it is now.
    fn hint(&self, stage: &Stage) -> Option<Move> {
        self.wanted_help.get(stage).filter(|&&help| help == Help::Hint)?;
        if self.hand.grip.is_some() { None } else { self.route().ok()??.move_at(1) }
    }

    /// The words for a finished game.
    fn result(&self) -> String {
        let turn = self.turn();
        let (moves, fewest) = (Counted(turn.moves, "move"), self.fewest_moves(&turn.task.start));
        let from_where =
            if turn.task.start.tower_peg().is_some() { "" } else { " from that start" };
        match turn.helped {
            _ if turn.moves == 0 => "The disks are already where they should end.".into(),
            0 if turn.is_hinted => format!("Solved in {moves}, with hints. Can you do it without?"),
            0 if Some(turn.moves) == fewest => {
                format!("Solved in {moves}: nobody can do better{from_where}!")
            }
            0 => match fewest {
                Some(fewest) => {
                    format!("Solved in {moves}. It can be done in {}{from_where}.", Grouped(fewest))
                }
                None => format!("Solved in {moves}."),
            },
            helped if helped == turn.moves => format!("Finished for you, in {moves} in all."),
            helped => format!(
                "Solved in {moves}: {} made by you and {} made for you.",
                Grouped(turn.moves - helped),
                Grouped(helped)
            ),
        }
    }

    /// `None` while it is sought, or if it is not known.
    fn fewest_moves(&self, from: &Position) -> Option<u64> {
        self.planner.route_from(from).distance()
    }

    /// "Bring every disk to C"
    fn instruction(&self) -> String {
        match self.target().tower_peg() {
            Some(peg) => format!("Bring every disk to {peg}"),
            None => "Match the target".into(),
        }
    }

    /// How the game compares with the shortest route from its own start.
    fn standing(&self) -> String {
        let (turn, solution) = (self.turn(), self.usual_solution().solution());
        let (Some(left), Some(fewest)) =
            (self.fewest_moves(&turn.position), self.fewest_moves(&turn.task.start))
        else {
            return match self.route() {
                Ok(Some(_)) => String::new(),
                Ok(None) => SEEKING.into(),
                Err(cause) => sentence(&cause.to_string()),
            };
        };
        let lost = (u128::from(turn.moves) + u128::from(left)).saturating_sub(fewest.into());
        let ends_as_usual = self.target().tower_peg() == Some(solution.goal);
        let is_usual_game = ends_as_usual && solution.step_of(&turn.task.start).is_some();
        let stray = solution.as_solution().and_then(|it| it.follow(&turn.position).err());
        let place = match (solution.step_of(&turn.position), stray) {
            (Some(step), _) if ends_as_usual => {
                format!("On the optimal solution, at step {}.", Grouped(step))
            }
            _ if lost == 0 => "On a shortest route from where you started.".into(),
            (_, Some(call)) if is_usual_game => format!(
                "Off the optimal solution: disk {} is on {}, but here the solution has it on {} or {}.",
                call.disk(),
                call.spare,
                call.source,
                call.destination
            ),
            _ => "Off the shortest route from your start.".into(),
        };
        match u64::try_from(lost).unwrap_or(u64::MAX) {
            0 => place,
            lost => format!("{place} Detours have cost {}.", Counted(lost, "move")),
        }
    }
}
