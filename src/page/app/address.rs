//! Links: one function opens them and one writes them, for the address and for Share alike.
//! Users store links, so what a key means never changes.

use super::App;
use super::draft::Draft;
use super::settings::{ModeIndex, offered};
use super::share::Start;
use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::{Argument, commands, parse_own_disk};
use crate::page::messages::{Messages, Outcome};
use crate::page::mode::Visit;
use crate::page::playback::{Heading, Speed};
use crate::page::{lesson, task};
use crate::prose::{Quoted, sentence};
use crate::recursion::source::Dialect;

/// Every key that some mode or view reads. Any other is reported.
const KEYS: &[&str] = &[
    "rules", "n", "m", "goal", "mode", "view", "pos", "start", "target", "topic", "seed", "q",
    "more", "code", "order", "stop", "call", "fn", "pane", "line", "disk", "zoom", "format", "log",
    "speed", "play", "loop", "embed", "lesson", "pattern", "pegs", "rebuilt", "row",
];

/// What the bare address opens.
const FIRST_SCREEN: &str = "view=none";

commands! {
    /// Each takes the address after the `#`.
    pub enum Command {
        "set.link" => Open(String),
        /// Back, Forward or a reload, to an address that the page wrote itself.
        "set.return" => Return(String),
        /// A link within the page was clicked.
        "set.follow" => Follow(String),
    }
}

impl App {
    pub(super) fn follow_address(&mut self, command: Command) -> Outcome {
        match command {
            Command::Open(fragment) => self.open_address(&fragment, false),
            Command::Return(fragment) => self.open_address(&fragment, true),
            Command::Follow(fragment) => self.begin_action().and_then(|()| self.follow(&fragment)),
        }
    }

    /// An address says everything, down to whether a lesson is under way.
    fn open_address(&mut self, fragment: &str, is_return: bool) -> Outcome {
        let fragment = fragment.trim_start_matches('#');
        let mut link = PairReader::new(fragment);
        match link.get("lesson", lesson::parse_stop) {
            None => self.lesson = None,
            Some(index) => self.lesson.get_or_insert_default().open(index, &link),
        }
        // Of two values for a key, the later counts.
        let defaults = match &self.lesson {
            Some(lesson) => lesson.stop().link,
            None if fragment.is_empty() => FIRST_SCREEN,
            None => "",
        };
        self.open_link(&format!("{defaults}&{fragment}"), is_return)
    }

    /// A link within the page changes the screen, but not the lesson, the embedding or the dialect.
    pub(super) fn follow(&mut self, fragment: &str) -> Outcome {
        let mut kept = Pairs::default();
        self.stage.dialect.write(&mut kept);
        kept.add("embed", &self.stage.is_embedded);
        self.open_link(&format!("{kept}&{}", fragment.trim_start_matches('#')), false)
    }

    /// Uses what it can. A bad value leaves its default, and is named.
    fn open_link(&mut self, fragment: &str, is_return: bool) -> Outcome {
        let link = &mut PairReader::new(fragment);
        let task = task::from_link(link);
        let index = link.get("mode", |text| offered(ModeIndex::read(text)?.0, task.rules));
        let index = index.unwrap_or(0);
        let had_row = PairReader::new(&self.address()).has("row");
        let is_another_screen = index != self.shown || link.has("row") != had_row;
        let visit = if is_return && is_another_screen { Visit::Returning } else { Visit::Asked };
        self.let_go();
        self.draft = Draft::default();
        self.before_rules = None;
        self.stage.is_embedded = link.get("embed", bool::named).unwrap_or(false);
        self.stage.dialect = Dialect::read(link);
        for (other, mode) in self.modes.iter_mut().enumerate() {
            if other != index && !mode.has_work() {
                let own_copy = &mut PairReader::new(fragment);
                mode.open_link(own_copy, task, Visit::Elsewhere, &mut self.stage);
            }
        }
        self.stage.messages = Messages::default();
        self.stage.start_afresh();
        self.shown = index;
        self.modes[index].open_link(link, task, visit, &mut self.stage);
        if !is_return {
            self.last_chooser = index;
        }
        let chosen = self.modes[self.last_chooser].chosen_task();
        self.last_task = self.mode().chosen_task().or(chosen).unwrap_or(task);
        self.update();
        let disks = self.task().disks();
        self.stage.selected = link.get("disk", |text| parse_own_disk(text, disks));
        self.stage.clock.speed = link.get("speed", str::parse).unwrap_or_default();
        self.stage.clock.loops = link.get("loop", bool::named).unwrap_or(false);
        if link.get("play", bool::named) == Some(true) && !self.stage.reduces_motion {
            self.play(Heading::Forwards);
        }
        link.get("lesson", lesson::parse_stop);
        link.skip(KEYS);
        self.report_on(link)
    }

    /// An old copy of the page must not show a newer link's puzzle wrongly in silence.
    fn report_on(&mut self, link: &PairReader) -> Outcome {
        if let keys @ [_, ..] = &link.unknown_keys()[..] {
            self.stage.tell(&format!(
                "This copy of the page does not know the link's {}, and ignored it.",
                Quoted(&keys.join(", "))
            ));
        }
        let worded =
            |(key, error): &(_, _)| sentence(&format!("the link's {key} was not used: {error}"));
        let problems: Vec<_> = link.problems().iter().map(worded).collect();
        if problems.is_empty() { Ok(()) } else { Err(ReadError(problems.join(" ")).into()) }
    }

    /// A loop stays in the address, so that a slide goes on moving after Back or a reload.
    pub fn address(&self) -> String {
        let start = if self.stage.clock.loops { self.playing_now() } else { Start::Paused };
        self.fragment(start, self.stage.is_embedded)
    }

    pub(super) fn fragment(&self, start: Start, is_embedded: bool) -> String {
        let (mut link, clock) = (Pairs::default(), self.stage.clock);
        if let Some(task) = self.mode().task() {
            task::write_link(&mut link, task, self.mode().step_in_link());
        }
        link.add("mode", &self.tab().name);
        self.mode().write_link(&mut link, &self.stage);
        self.stage.dialect.write(&mut link);
        if let Some(disk) = self.stage.selected {
            link.add("disk", &disk);
        }
        if clock.speed != Speed::default() {
            link.add("speed", &clock.speed);
        }
        if start != Start::Paused {
            link.add("play", &1);
        }
        if start == Start::Looping || (start == Start::Paused && clock.loops) {
            link.add("loop", &1);
        }
        if is_embedded {
            link.add("embed", &1);
        }
        if let Some(lesson) = &self.lesson {
            lesson.write_link(&mut link);
        }
        format!("#{link}")
    }
}
