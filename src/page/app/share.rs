//! Share: a link and the code for a course page, and how they open.

use quick_xml::escape::escape;

use super::App;
use crate::notation::names::Named;
use crate::page::Screen;
use crate::page::mode::part;
use crate::page::playback::Heading;

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Paused,
    Playing,
    Looping,
}

impl Named for Start {
    const KIND: &'static str = "way to start";
    const NAMES: &'static [(&'static str, Self)] =
        &[("paused", Start::Paused), ("play", Start::Playing), ("loop", Start::Looping)];
}

/// What the user has chosen in the dialog. Until then, each follows the screen.
#[derive(Default)]
pub struct Choices {
    pub start: Option<Start>,
    /// Whether an embed shows the board alone.
    pub is_compact: Option<bool>,
}

impl App {
    pub(super) fn show_share(&self, screen: &mut Screen) {
        screen.flag("share-warning", "hidden", self.can_be_reached());
        if self.stage.is_out_of_sight("share") {
            return;
        }
        screen.value("share-link", self.shared_link());
        screen.value("share-embed", self.embed_code());
        screen.value("share-start", self.shared_start().name());
        screen.value("share-extent", self.shares_compact());
        screen.flag("share-extent", "disabled", !self.can_be_compact());
    }

    pub(super) fn shared_link(&self) -> String {
        self.base.clone() + &self.fragment(self.shared_start(), false)
    }

    pub(super) fn embed_code(&self) -> String {
        let address =
            self.base.clone() + &self.fragment(self.shared_start(), self.shares_compact());
        let (address, height) = (escape(address), if self.shares_compact() { 520 } else { 720 });
        format!(
            "<iframe src=\"{address}\" title=\"Tower of Hanoi\" width=\"100%\" height=\"{height}\" \
             allow=\"clipboard-write; fullscreen\"></iframe>"
        )
    }

    /// A link cannot ask for play backwards.
    pub(super) fn playing_now(&self) -> Start {
        match self.stage.clock.direction {
            Some(Heading::Forwards) if self.stage.clock.loops => Start::Looping,
            Some(Heading::Forwards) => Start::Playing,
            _ => Start::Paused,
        }
    }

    fn shared_start(&self) -> Start {
        match self.track() {
            Some(_) => self.sharing.start.unwrap_or(self.playing_now()),
            None => Start::Paused,
        }
    }

    fn shares_compact(&self) -> bool {
        let has_view = self.mode().parts().contains(&part::VIEW);
        self.can_be_compact() && self.sharing.is_compact.unwrap_or(!has_view)
    }

    /// Whether the page's address means anything on another computer.
    pub(in crate::page) fn can_be_reached(&self) -> bool {
        let Some(("http" | "https", rest)) = self.base.split_once("://") else { return false };
        let host = rest.split(['/', ':']).next().unwrap_or_default();
        let is_loopback = host.starts_with("127.") || rest.starts_with("[::1]");
        !(is_loopback || host == "0.0.0.0" || host == "localhost" || host.ends_with(".localhost"))
    }
}
