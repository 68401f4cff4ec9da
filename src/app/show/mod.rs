//! From the app's state to what is on the page. Nothing here changes the state.

mod batch;
mod board;
mod check;
mod game;
mod quiz;
mod views;

use super::playback::{Direction, Speed};
use super::transport::{slider_length, to_slider};
use super::{App, Screen, Surface};
use crate::notation::judge_text;
use crate::notation::link::{Mode, View};
use crate::notation::names::Named;
use crate::notation::prose::Grouped;
use crate::puzzle::Peg;
use crate::scene::Scene;
use crate::solution::Goal;
use crate::view::explain;

impl App {
    /// `base` is the page's address without its fragment.
    pub fn show(&mut self, screen: &mut Screen, base: &str) {
        self.show_frame(screen, base);
        self.show_transport(screen);
        self.show_caption(screen);
        match self.mode {
            Mode::Watch => self.show_view(screen),
            Mode::Try => self.show_game(screen),
            Mode::Quiz => self.show_quiz(screen),
            Mode::Check => self.show_check(screen),
            Mode::Batch => self.show_batch(screen),
        }
        for (action, subject, text) in self.requests.drain(..) {
            screen.request(action, subject, &text);
        }
    }

    /// The picture for a canvas, unless it is out of sight.
    pub fn scene(&self, surface: Surface) -> Option<Scene> {
        let viewport = self.viewport(surface);
        match surface {
            _ if !self.is_in_sight(surface) => None,
            Surface::Towers => {
                Some(self.board_scene(viewport, self.glide.map(|glide| glide.flight)))
            }
            Surface::Tree => Some(self.tree().scene()),
            Surface::Graph => Some(self.graph_scene(viewport)),
            Surface::MoveList => None,
        }
    }

    pub(super) fn is_in_sight(&self, surface: Surface) -> bool {
        let is_chosen = matches!(
            (surface, self.mode, self.view),
            (Surface::Towers, ..)
                | (Surface::Tree, Mode::Watch, View::Recursion)
                | (Surface::Graph, Mode::Watch, View::Graph)
                | (Surface::Graph, Mode::Try, _)
        );
        is_chosen && self.viewport(surface).width >= 1.0 && self.viewport(surface).height >= 1.0
    }

    fn show_frame(&self, screen: &mut Screen, base: &str) {
        let position = self.position();
        screen.attr("app", "data-mode", &self.mode.name());
        screen.attr("app", "data-view", &self.view.name());
        screen.attr(
            "app",
            "data-size",
            &if position.disks().get() <= 8 {
                "few"
            } else if position.disks().get() <= 20 {
                "some"
            } else {
                "many"
            },
        );
        screen.flag("app", "data-embed", self.embed && self.can_be_compact());
        screen.flag("app", "data-track", self.has_track());
        screen.flag("app", "data-handout", self.quiz.handout.is_some());
        for (id, (_, mode)) in ["mode-watch", "mode-try", "mode-quiz", "mode-check", "mode-batch"]
            .into_iter()
            .zip(Mode::NAMES)
        {
            screen.attr(id, "aria-pressed", &(*mode == self.mode));
        }
        screen.value("disks", &self.disks);
        screen.value("goal", &self.goal);
        let (peg, parity) =
            if Goal::Judge.peg(self.disks) == Peg::B { ('B', "odd") } else { ('C', "even") };
        screen.text("goal-judge", &format_args!("Judge's rule: ends on {peg} ({parity})"));
        screen.text("judge-text", &judge_text(&position));
        screen.text("problem", &self.problem);
        screen.text("notice", &self.notice);
        screen.attr("towers", "aria-label", &explain::position(&position.into()));
        screen.flag("towers", "data-pointing", self.views.pointed.is_some());
        // Browsers ration changes of address, so it waits for a pause.
        if self.playback().direction.is_none() {
            screen.attr("app", "address", &self.link());
        }
        screen.attr("sheet-from", "placeholder", &self.first_figure());
        screen.flag("share-warning", "hidden", !base.starts_with("file:"));
        screen.value("share-link", &self.shared_link(base));
        screen.value("share-embed", &self.embed_code(base));
    }

    fn show_transport(&self, screen: &mut Screen) {
        let (playback, last) = (self.playback(), self.last_step());
        screen.value(
            "step",
            &if self.has_track() { playback.step.to_string() } else { String::new() },
        );
        screen.text("last-step", &format_args!("of {}", Grouped(last)));
        screen.attr("timeline", "max", &slider_length(last));
        screen.value("timeline", &to_slider(playback.step, last));
        let place = format!("Step {} of {}", Grouped(playback.step), Grouped(last));
        screen.attr("timeline", "aria-valuetext", &place);
        screen.text("place", &if self.embed { &place[..] } else { "" });
        screen.text("play-label", &if playback.direction.is_some() { "Pause" } else { "Play" });
        screen.flag("play", "data-playing", playback.direction.is_some());
        screen.attr("rewind", "aria-pressed", &(playback.direction == Some(Direction::Backwards)));
        screen.attr("speed", "max", &Speed::FASTEST.stop());
        screen.value("speed", &self.speed.stop());
        screen.attr("speed", "aria-valuetext", &self.speed.describe());
        screen.text("rate", &self.speed.describe());
        let left = playback.moves_left(last);
        screen.text(
            "time-left",
            &if left == 0 { "at the end".into() } else { self.speed.time_for(left) + " left" },
        );
    }
}
