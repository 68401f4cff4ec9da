//! Mouse, pen and touch on the canvases.

use super::{App, Outcome, Surface};
use crate::notation::link::Mode;
use crate::puzzle::Peg;
use crate::scene::Point;
use crate::view::board_layout::Layout;

impl App {
    /// `event` is the name of a DOM pointer event, or `click`.
    pub fn pointer(&mut self, surface: Surface, event: &str, at: Point) {
        let by_hand = self.mode == Mode::Try && surface == Surface::Towers;
        match event {
            _ if !self.is_in_sight(surface) => {}
            "pointermove" => {
                self.hover(surface, at);
                if by_hand {
                    self.game.drag_to(at);
                }
            }
            "pointerleave" => (self.views.pointed, self.views.pointed_node) = (None, None),
            "pointercancel" => self.game.grip = None,
            "pointerdown" if by_hand => _ = self.attempt(&mut |app| app.press(app.peg_at(at), at)),
            "pointerup" if by_hand && self.game.is_dragging() => {
                let on_board = (0.0..=self.viewport(surface).height).contains(&at.y);
                self.attempt(&mut |app| app.put_down(app.peg_at(at).filter(|_| on_board)));
            }
            "pointerup" => self.game.end_press(),
            "click" if !by_hand => _ = self.attempt(&mut |app| app.click(surface, at)),
            _ => {}
        }
    }

    fn layout(&self) -> Layout {
        Layout::new(self.viewport(Surface::Towers), &self.position().into())
    }

    fn peg_at(&self, at: Point) -> Option<Peg> {
        Peg::from_letter(self.layout().peg_at(at)?.letter())
    }

    fn hover(&mut self, surface: Surface, at: Point) {
        match surface {
            Surface::Towers if !self.batch.comparing || self.mode != Mode::Batch => {
                self.views.pointed = self.layout().disk_at(&self.position().into(), at);
            }
            Surface::Tree => self.views.pointed = self.tree().hit(at).and_then(|(_, disk)| disk),
            Surface::Graph => self.views.pointed_node = self.graph(self.viewport(surface)).hit(at),
            _ => {}
        }
    }

    fn click(&mut self, surface: Surface, at: Point) -> Outcome {
        self.hover(surface, at);
        match (surface, self.views.pointed_node) {
            (Surface::Towers, _) => self.views.selected = self.views.pointed.filter(|&disk| Some(disk) != self.views.selected),
            (Surface::Tree, _) => {
                if let Some((step, _)) = self.tree().hit(at) {
                    self.jump(step);
                }
            }
            (Surface::Graph, Some(node)) if self.mode == Mode::Try => self.go_to_node(node),
            (Surface::Graph, Some(node)) => match self.solution().step_of(&node) {
                Some(step) => self.jump(step),
                None => self.notice = "The solution never passes through that position. In Try you can start from any.".into(),
            },
            _ => {}
        }
        Ok(())
    }
}
