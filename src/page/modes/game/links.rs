//! Try's keys in a link. A link never costs the game under way: Undo brings it back.

use super::Try;
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::notation::positions::parse_word;
use crate::page::mode::{Visit, Working};
use crate::page::playhead::Playhead;
use crate::page::{Stage, task};
use crate::puzzle::Task;

impl Try {
    pub(super) fn read_link(
        &mut self,
        link: &mut PairReader,
        task: Task,
        visit: Visit,
        stage: &mut Stage,
    ) {
        let position = link.get("pos", |text| parse_word(text, task.rules));
        if visit == Visit::Elsewhere {
            if let Some(start) = position {
                self.assumes_goal = false;
                self.take_given(Task { start, ..task });
            }
            return;
        }
        self.take_over();
        self.graph.zoom.read(link, task.disks());
        let [start, target] = task::ends_in_link(link, task);
        let at_step = Playhead::from_link(link, task).position();
        let task = Task { goal: target.or(task.goal), ..task };
        // A solved game is no use to whoever is sent it, so they get its start.
        let unsolved = position.filter(|&it| start.is_none() || it != task.target());
        let given = Task { start: unsolved.or(start).unwrap_or(at_step), ..task };
        let turn = self.turn();
        let start_in_address = if self.is_solved() { turn.task.start } else { turn.position };
        let is_this_game = position == Some(turn.position)
            && given == Task { start: start_in_address, ..turn.task };
        if !(is_this_game || (visit == Visit::Returning && self.has_work())) {
            self.mention_unfinished_game(stage);
            self.assumes_goal = false;
            self.take_given(given);
        }
        let wants_fewest = link.get("more", bool::named).unwrap_or(false);
        self.revealed = wants_fewest.then(|| self.turn().task);
    }

    pub(super) fn write_game(&self, link: &mut Pairs) {
        let turn = self.turn();
        link.add("pos", &turn.position);
        if self.is_solved() {
            link.add("start", &turn.task.start.short_name());
        }
        task::write_target(link, turn.task);
        if self.shows_fewest() {
            link.add("more", &1);
        }
        self.graph.zoom.write(link, turn.task.disks());
    }
}
