//! All that the middle knows of a mode.
//!
//! A mode owns its task and its work. It is handed no other mode, and `Stage` holds no task or
//! work, so one mode cannot change another.

use std::rc::Rc;

use super::command::Sent;
use super::export::{Export, Fields, Figure};
use super::files::{Files, Handed, MOST_BYTES};
use super::messages::Outcome;
use super::playhead::Playhead;
use super::pointer::{Gesture, Spot};
use super::work::{WorkReader, WorkWriter};
use super::{Screen, Stage};
use crate::draw::board::Board;
use crate::draw::{Scene, Viewport};
use crate::notation::pairs::{PairReader, Pairs};
use crate::puzzle::{Rules, Task};
use crate::solution::Track;

/// The parts of the frame that a mode may ask for, as named by `data-part` in the markup.
pub mod part {
    pub const DISKS: &str = "disks";
    pub const STEP: &str = "step";
    pub const GOAL: &str = "goal";
    pub const RULES: &str = "rules";
    pub const TRANSPORT: &str = "transport";
    /// The sentence on why a disk is where it is.
    pub const WHY: &str = "why";
    /// What is offered wherever the solution is on the board.
    pub const SOLUTION: &str = "solution";
    /// Unfolds the judge text, which an exercise keeps folded away.
    pub const JUDGE_TEXT: &str = "judge-text";
    /// What is offered wherever a picture stands beside the board.
    pub const VIEW: &str = "view";
}

/// What is true of a mode whatever its state.
pub struct Tab {
    /// Its name in links, and of its files in `www/modes`.
    pub name: &'static str,
    /// The word on its tab. Modes with the same label share a tab, and must be neighbours in `TABS`.
    pub label: &'static str,
    /// The words under that word, which make a phrase with it.
    pub tagline: &'static str,
    /// What it is for, in a few words. Where modes share a tab, this tells them apart.
    pub purpose: &'static str,
    /// False for rules under which it has nothing true to show.
    pub accepts: fn(Rules) -> bool,
    /// Whether it makes sense with its board alone, which is what an embed shows.
    pub can_be_compact: bool,
    pub create: fn() -> Box<dyn Mode>,
}

/// What a link means for one mode.
#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    /// The link says what this mode is to show.
    Asked,
    /// The user is coming back, so work done since the address was written counts for more.
    Returning,
    /// The link is to another mode, and this one has no work. It may take keys that are its alone.
    Elsewhere,
}

/// A tab of the page. One that has no use for a supertrait implements it with `{}`.
pub trait Mode: Working + Playing + Pointing + Reading {
    /// Carries out a command. `None` if the command is not this mode's.
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome>;

    /// Brings whatever it derives from its state up to date. Called after each action while shown.
    fn update(&mut self, _stage: &mut Stage) {}

    /// The board at rest. The middle adds the disk in flight, the blur and the lit disk.
    fn board(&self, stage: &Stage) -> Board;

    fn caption(&self, stage: &Stage) -> String;

    /// The parts of the page that it shows, besides those that carry its name.
    fn parts(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Writes its own elements.
    fn show(&self, stage: &Stage, screen: &mut Screen);

    /// Reads its own keys. `task` is what the link's `rules`, `n` and `goal` come to.
    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage);

    fn write_link(&self, _link: &mut Pairs, _stage: &Stage) {}

    /// Something to copy or save. `None` if `what` is not this mode's.
    fn export(&self, _what: &str, _: Fields, _stage: &Stage) -> Option<Outcome<Export>> {
        None
    }

    /// The picture beside the board, for saving.
    fn figure(&self, _stage: &Stage) -> Option<Figure> {
        None
    }
}

/// What the transport plays.
pub trait Playing {
    /// Its moves for a task. The task is its own, or one that is being typed along with a step.
    fn track(&self, _task: Task) -> Option<Rc<dyn Track>> {
        None
    }

    fn step(&self) -> u64 {
        0
    }

    fn set_step(&mut self, _step: u64) {}

    /// The step that a link's `m` holds.
    fn step_in_link(&self) -> u64 {
        self.playhead().map_or(0, |playhead| playhead.step)
    }

    /// The step of the shortest solution on the board, if that is what the board shows.
    fn playhead(&self) -> Option<Playhead> {
        None
    }

    /// Play has ended, or the last step or one past it was asked for.
    fn reach_end(&mut self, _stage: &mut Stage) {}

    /// Lets time pass for work of its own, and returns whether it needs more frames.
    fn tick(&mut self, _microseconds: u32, _stage: &mut Stage) -> bool {
        false
    }

    /// The commands that Previous and Next stand for while there is no track, so that a
    /// clicker's two keys are useful everywhere.
    fn clicker_commands(&self) -> Option<[&'static str; 2]> {
        None
    }
}

/// Its canvases, and the pointer on them.
pub trait Pointing {
    /// The picture for a canvas. For the board's canvas, `None` leaves the usual board.
    fn scene(&self, _id: &str, _viewport: Viewport, _stage: &Stage) -> Option<Scene> {
        None
    }

    /// The pointer has moved to a spot, or left.
    fn hover(&mut self, _spot: Option<Spot>, _stage: &mut Stage) {}

    fn wants(&self, gesture: Gesture, _spot: Spot) -> bool {
        gesture == Gesture::Click
    }

    /// Carries out a gesture that it wants.
    fn touch(&mut self, _gesture: Gesture, _spot: Spot, _stage: &mut Stage) -> Outcome {
        Ok(())
    }

    /// Drops what is held or picked, on Esc and when another mode is opened.
    fn let_go(&mut self) {}
}

/// The user's work and its task, which outlast other modes and a reload.
pub trait Working {
    /// What the fields above the board show. `None` if it has no such fields.
    fn task(&self) -> Option<Task> {
        None
    }

    /// Takes a task from those fields.
    fn set_task(&mut self, _task: Task, _stage: &mut Stage) {}

    /// Takes up the task of the mode before, while it has no work.
    fn follow_task(&mut self, task: Task, stage: &mut Stage) {
        if self.task() != Some(task) {
            self.set_task(task, stage);
        }
    }

    /// What other modes take up from it: its task, less anything that the user did not choose.
    fn chosen_task(&self) -> Option<Task> {
        self.task()
    }

    /// A mode with work keeps its task. One with none follows the page.
    fn has_work(&self) -> bool {
        false
    }

    fn store(&self, _work: &mut WorkWriter) {}

    /// Damaged work is left unused.
    fn restore(&mut self, _work: &mut WorkReader) {}
}

/// How well some files suit a mode.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    Possible,
    Likely,
    /// They go to this mode, even if they are possible for the one on show.
    Certain,
}

/// Texts and files that are handed in, and read a slice at a time.
pub trait Reading {
    /// The ids of its text boxes.
    fn boxes(&self) -> &'static [&'static str] {
        &[]
    }

    /// Larger files are not even opened. `id` is the box that they are for, or empty.
    fn most_bytes(&self, _id: &str) -> usize {
        MOST_BYTES
    }

    fn fit(&self, _handed: &Handed) -> Fit {
        Fit::No
    }

    fn take(&mut self, _handed: Handed, _stage: &mut Stage) -> Outcome {
        Ok(())
    }

    /// One of its boxes now holds this, as typed.
    fn take_typing(&mut self, _id: &str, _typed: Files) {}

    /// From 0 to 1, while there is reading to do.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// Reads on for a few milliseconds.
    fn read_on(&mut self, _stage: &mut Stage) {}

    /// Goes back to the last work that was read to its end.
    fn cancel_reading(&mut self) {}

    /// A message for `check::program::Run`, from the run with this id, which may be another mode's.
    fn take_python_message(&mut self, _id: u32, _message: &str, _stage: &mut Stage) {}
}
