//! Try's canvases, and the moves that are made on them.

use super::{TARGET_PICTURE, Try};
use crate::draw::board::Board;
use crate::draw::{Scene, Viewport};
use crate::page::messages::Outcome;
use crate::page::mode::Pointing;
use crate::page::modes::hand::{Hand, foul};
use crate::page::playback::Glide;
use crate::page::pointer::{Gesture, Spot};
use crate::page::views::graph::GRAPH;
use crate::page::views::graph::picture::neighbours;
use crate::page::{Arrival, Stage};
use crate::puzzle::{Move, Position, Task};

impl Pointing for Try {
    fn scene(&self, id: &str, viewport: Viewport, stage: &Stage) -> Option<Scene> {
        match id {
            GRAPH => Some(self.graph.scene_of_walk(&self.walk()?, stage)),
            TARGET_PICTURE => {
                let small_type = Viewport { em: viewport.em * 0.9, ..viewport };
                Some(Board::still(self.target()).scene(small_type))
            }
            _ => None,
        }
    }

    fn hover(&mut self, spot: Option<Spot>, stage: &mut Stage) {
        if let Some(walk) = self.walk() {
            self.graph.point_at(spot, &walk, stage);
        }
        self.hand.hover(spot);
    }

    fn wants(&self, gesture: Gesture, spot: Spot) -> bool {
        self.hand.wants(gesture, spot) || (gesture == Gesture::Click && spot.id == GRAPH)
    }

    fn touch(&mut self, gesture: Gesture, spot: Spot, stage: &mut Stage) -> Outcome {
        if gesture == Gesture::Click {
            let node = self.walk().and_then(|walk| self.graph.node_at(spot, &walk, stage));
            return node.map_or(Ok(()), |node| self.go_to_node(node, stage));
        }
        let is_dragged = self.hand.grip.is_some_and(|grip| grip.dragged_to.is_some());
        let made = self.hand.touch(gesture, spot.at, &self.turn().position, stage)?;
        self.follow_hand(made, is_dragged, stage)
    }

    fn let_go(&mut self) {
        self.hand = Hand::default();
        self.wanted_help.clear();
    }
}

impl Try {
    pub(super) fn follow_hand(
        &mut self,
        made: Option<Move>,
        was_dragged: bool,
        stage: &mut Stage,
    ) -> Outcome {
        if let Some(made) = made {
            self.make_move(made, stage)?;
            // The disk is already in the air, so only the rest of its way is shown.
            let microseconds_flown = if was_dragged { 280_000 } else { 130_000 };
            stage.advance_glide(microseconds_flown);
        } else if self.hand.grip.is_some() {
            self.end_finish();
            stage.end_glide();
        }
        Ok(())
    }

    /// A neighbouring node of the graph is a move; any other is a fresh start.
    fn go_to_node(&mut self, node: Position, stage: &mut Stage) -> Outcome {
        let here = self.turn().position;
        self.take_over();
        match neighbours(&here, self.turn().task.rules).find(|(_, next)| *next == node) {
            Some((made, _)) => self.make_move(made, stage)?,
            None if node == here => {}
            None => {
                self.start_game(Task { start: node, ..self.turn().task }, stage);
                // The graph is in use, so it stays.
                self.revealed = Some(self.turn().task);
            }
        }
        Ok(())
    }

    fn make_move(&mut self, made: Move, stage: &mut Stage) -> Outcome {
        self.history.record(self.turn().after_move(made.from, made.to).map_err(foul)?);
        stage.arrive(Arrival::Onwards, Some(Glide::by_hand(made)));
        Ok(())
    }
}
