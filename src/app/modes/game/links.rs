//! Coming to the game, by a link or from another mode, without losing the one under way.

use super::Try;
use super::aim::Aim;
use super::history::History;
use crate::app::address::Visit;
use crate::app::puzzle::Puzzle;
use crate::app::stage::Stage;
use crate::app::views::View;
use crate::exercise::check::{parse_place, place_name};
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::puzzle::Position;
use crate::view::explain;

impl Try {
    pub(super) fn come_back(&mut self, stage: &mut Stage) {
        if self.turn().moves > 0 && !self.is_solved() {
            self.resume(stage);
        } else if self.turn().position.disks() != stage.puzzle().disks {
            self.take_given(self.fresh_tower(stage));
        }
    }

    pub(super) fn read_link(&mut self, link: &mut PairReader, visit: Visit, stage: &mut Stage) {
        let puzzle = stage.puzzle();
        let position = link.get("pos", str::parse);
        let wants_more = link.get("more", bool::named).unwrap_or(false);
        if visit == Visit::Elsewhere {
            return position.into_iter().for_each(|position| self.take_given(position));
        }
        let [start, target] =
            ["start", "target"].map(|key| link.get(key, |text| parse_place(text, puzzle.disks)));
        self.wants_more = wants_more;
        self.graph.open_link(link, true, stage);
        if visit == Visit::Returning && self.turn().moves > 0 {
            return self.resume(stage);
        }
        self.take_given(position.or(start).unwrap_or(puzzle.position()));
        self.aim = Aim { goal: puzzle.goal, target };
    }

    pub(super) fn write_game(&self, link: &mut Pairs, stage: &Stage) {
        link.add("pos", &self.turn().position);
        if let Some(target) = self.aim.own_target(stage.puzzle().disks) {
            link.add("target", &place_name(&target));
        }
        if self.shows_more() {
            link.add("more", &1);
        }
        self.graph.write_link(link, stage);
    }

    /// Nobody would want to undo past a given position to a game in which nothing happened.
    fn take_given(&mut self, position: Position) {
        if self.history.is_blank() {
            self.history = History::new(position);
        } else if self.turn().position != position {
            self.history.start_from(position);
        }
    }

    /// Takes up the game with its own disks and goal, whatever another mode made of them.
    fn resume(&self, stage: &mut Stage) {
        let (before, disks) = (stage.puzzle(), self.turn().position.disks());
        stage.set_puzzle(Puzzle { goal: self.aim.goal, ..before.with_disks(disks) });
        if before.solution() != stage.puzzle().solution() {
            stage
                .messages
                .tell(&format!("Your game with {} was kept for you.", explain::disks(disks)));
        }
    }
}
