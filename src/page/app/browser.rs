//! What the shell has seen or failed to do. It is no action of the user's, so the draft and the
//! messages stay.

use super::App;
use crate::draw::palette::Theme;
use crate::notation::ReadError;
use crate::page::command::{commands, parse_own_disk};
use crate::page::messages::Outcome;

commands! {
    pub enum BrowserEvent {
        "sense.theme" => Theme(Theme),
        "sense.reduced-motion" => ReducedMotion(bool),
        "sense.disk" => Pointing(String),
        "sense.pause" => Pause,
        /// The page is being left, perhaps to be come back to.
        "sense.leave" => Leave,
        "sense.left-full-screen" => LeftFullScreen,
        "tell.copied" => Copied,
        "tell.cancelled" => Cancelled,
        "tell.not-copied" => NotCopied,
        "tell.too-large" => TooLargeToCopy,
    }
}

const NOT_COPIED: &str =
    "the browser refused to copy, and the text is too long to show; download it instead";
const TOO_LARGE_TO_COPY: &str =
    "that is more than the 10 MB that the page will copy; download it instead";

impl App {
    pub(super) fn handle(&mut self, event: BrowserEvent) -> Outcome {
        match event {
            BrowserEvent::Theme(theme) => self.theme = theme,
            BrowserEvent::ReducedMotion(is_reduced) => self.stage.reduces_motion = is_reduced,
            BrowserEvent::Pointing(text) => {
                self.stage.pointed = parse_own_disk(&text, self.task().disks()).ok();
            }
            BrowserEvent::Leave if self.stage.clock.loops => {}
            BrowserEvent::Pause | BrowserEvent::Leave => self.stage.pause(),
            BrowserEvent::LeftFullScreen => self.is_presenting = false,
            BrowserEvent::Copied => self.stage.tell("Copied."),
            BrowserEvent::Cancelled => self.cancel(),
            BrowserEvent::NotCopied => return Err(ReadError(NOT_COPIED.into()).into()),
            BrowserEvent::TooLargeToCopy => return Err(ReadError(TOO_LARGE_TO_COPY.into()).into()),
        }
        Ok(())
    }

    fn cancel(&mut self) {
        self.arriving = None;
        self.modes[self.shown].cancel_reading();
        self.stage.start_afresh();
        self.stage.messages = Default::default();
        self.stage.tell("Cancelled. Everything is as it was before.");
    }
}
