//! What the page is doing. It takes commands and elapsed time, and knows nothing of browsers.

mod batch;
mod check;
mod debugger;
mod export;
mod game;
mod loading;
mod playback;
mod pointer;
mod quiz;
mod screen;
mod settings;
mod show;
mod transport;
mod views;

#[cfg(test)]
mod tests;

pub use screen::Screen;

use crate::notation::ReadError;
use crate::notation::link::{Link, Mode, View};
use crate::notation::names::Named;
use crate::notation::prose::sentence;
use crate::puzzle::{DiskCount, Peg, Position};
use crate::scene::Viewport;
use crate::scene::palette::Theme;
use crate::solution::{Goal, Solution};
use crate::view::Moment;
use playback::{Glide, Playback, Speed};

/// What a command came to. A refusal changes nothing, and its message is shown.
type Outcome = Result<(), ReadError>;

/// The parts of the page whose size matters to Rust, by their element ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Towers,
    Tree,
    Graph,
    MoveList,
}

impl Named for Surface {
    const KIND: &'static str = "surface";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("towers", Surface::Towers),
        ("tree", Surface::Tree),
        ("graph", Surface::Graph),
        ("move-list", Surface::MoveList),
    ];
}

pub struct App {
    mode: Mode,
    view: View,
    embed: bool,
    disks: DiskCount,
    goal: Goal,
    /// The place in the solution. It is kept while another mode plays something else.
    watch: Playback,
    /// The place in a student's move list, or in the route that finishes a game.
    replay: Playback,
    speed: Speed,
    glide: Option<Glide>,
    views: views::Views,
    game: game::Game,
    quiz: quiz::Quiz,
    check: check::Check,
    batch: batch::Batch,
    loading: Option<loading::Loading>,
    export: Option<export::Export>,
    problem: String,
    notice: String,
    /// Things for the shell to do, as (action, subject, text).
    requests: Vec<(&'static str, &'static str, String)>,
    viewports: [Viewport; 4],
    reduced_motion: bool,
    pub theme: Theme,
    random: crate::exercise::random::Random,
}

impl App {
    /// `entropy` seeds random positions and new quizzes.
    pub fn new(entropy: u64) -> App {
        let Link { disks, goal, mode, view, embed, .. } = Link::default();
        App {
            mode,
            view,
            embed,
            disks,
            goal,
            watch: Playback::default(),
            replay: Playback::default(),
            speed: Speed::default(),
            glide: None,
            views: views::Views::new(disks),
            game: game::Game::new(Position::tower(disks, Peg::A)),
            quiz: quiz::Quiz::new(quiz::FIRST_SEED),
            check: check::Check::default(),
            batch: batch::Batch::default(),
            loading: None,
            export: None,
            problem: String::new(),
            notice: String::new(),
            requests: Vec::new(),
            viewports: Default::default(),
            reduced_motion: false,
            theme: Theme::default(),
            random: crate::exercise::random::Random(entropy),
        }
    }

    /// Carries out a command such as `go.next`. Returns false if it was refused.
    pub fn send(&mut self, command: &str, value: &str) -> bool {
        let (group, verb) = command.split_once('.').unwrap_or((command, ""));
        if group == "sense" {
            self.sense(verb, value);
            return true;
        }
        self.attempt(&mut |app| match group {
            "set" => app.set(verb, value),
            "example" => app.open_example(verb),
            "go" => app.go(verb, value),
            "call" => app.debug(verb, value),
            "disk" | "bit" | "zoom" | "list" => app.adjust_view(command, value),
            "try" => app.play_by_hand(verb, value),
            "quiz" => app.take_quiz(verb, value),
            "check" => app.adjust_check(verb, value),
            "batch" => app.browse_batch(verb, value),
            "tell" => app.tell(verb),
            _ => Err(unknown(command)),
        })
    }

    pub fn resize(&mut self, surface: Surface, viewport: Viewport) {
        self.viewports[surface as usize] = viewport;
    }

    /// Runs an action of the user's, which replaces the last messages with its own.
    fn attempt(&mut self, action: &mut dyn FnMut(&mut App) -> Outcome) -> bool {
        self.problem.clear();
        self.notice.clear();
        let outcome = action(self);
        if let Err(refusal) = &outcome {
            self.problem = sentence(&refusal.0);
        }
        outcome.is_ok()
    }

    /// News of the surroundings, which is no action and leaves messages alone.
    fn sense(&mut self, what: &str, value: &str) {
        match what {
            "theme" => self.theme = Theme::named(value).unwrap_or_default(),
            "reduced-motion" => self.reduced_motion = value == "true",
            "disk" => self.views.pointed = self.disk_named(value).ok(),
            "pause" => self.pause(),
            "printed" => self.quiz.handout = None,
            _ => {}
        }
    }

    /// Words what happened in the shell.
    fn tell(&mut self, what: &str) -> Outcome {
        let refusal = match what {
            "copied" => {
                self.notice = "Copied.".into();
                return Ok(());
            }
            "cancelled" => {
                (self.loading, self.export) = (None, None);
                self.notice = "Cancelled. Nothing has changed.".into();
                return Ok(());
            }
            "not-copied" => "the browser refused to copy; select the text, or download it instead",
            "too-large" => {
                "that is more than the 10 MB that the page will copy; download it instead"
            }
            "not-read" => {
                "the browser could not read that file; if it has changed, choose it again"
            }
            _ => return Err(unknown(what)),
        };
        Err(ReadError(refusal.into()))
    }

    /// For when the control that had the focus goes away.
    fn request_focus(&mut self, id: &'static str) {
        self.requests.push(("focus", id, String::new()));
    }

    fn viewport(&self, surface: Surface) -> Viewport {
        self.viewports[surface as usize]
    }

    fn solution(&self) -> Solution {
        Solution::new(self.disks, self.goal)
    }

    /// Whether the board shows the solution, rather than a student's work or a question.
    fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watch | Mode::Batch)
    }

    /// The other modes are nothing without their panels, so they ignore `embed`.
    fn can_be_compact(&self) -> bool {
        matches!(self.mode, Mode::Watch | Mode::Try)
    }

    fn moment(&self) -> Moment {
        Moment {
            solution: self.solution(),
            step: self.watch.step,
            lit: self.views.pointed.or(self.views.selected),
            pinned: self.views.pinned,
            blurred: self.blurred(),
        }
    }

    /// The position on the board and in the judge text. A disk in flight counts as landed.
    fn position(&self) -> Position {
        match self.mode {
            Mode::Watch | Mode::Batch => self.solution().position_at(self.watch.step),
            Mode::Try => self.game.turn(self.replay.step).position,
            Mode::Quiz => self.quiz.position(),
            Mode::Check => self.check.position(self.disks, self.replay.step),
        }
    }
}

fn unknown(command: &str) -> ReadError {
    ReadError::quoting(command, "is not a command")
}
