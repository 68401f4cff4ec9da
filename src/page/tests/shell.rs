//! Stands in for `www/`: it sends commands, keeps what the page would show, and holds the storage.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::program::{self, Job};
use crate::draw::board::Board;
use crate::draw::{Viewport, point};
use crate::page::markup::Node;
use crate::page::playback::Glide;
use crate::page::screen::{Change, Request};
use crate::page::work::Entries;
use crate::page::{App, Screen};

pub const SURFACES: [&str; 6] = ["towers", "tree", "graph", "move-list", "plot", "target"];

pub struct Shell {
    pub app: App,
    screen: Screen,
    /// By id.
    pub nodes: BTreeMap<String, Node>,
    /// Attributes, values and the last requests, by (id, name).
    pub properties: BTreeMap<(String, &'static str), String>,
    storage: Entries,
    /// Every mode that has been on show since this was last cleared.
    pub modes_shown: BTreeSet<String>,
    /// While true, files are taken but not read, as if they were large.
    pub is_slow: bool,
    /// By id. They wait for `finish_python`.
    pub python_jobs: BTreeMap<u32, Job>,
}

pub fn open(link: &str) -> Shell {
    Shell::opening(Entries::new(), "set.link", link)
}

/// The bare address, in a tab that kept these pairs.
pub fn with_work(pairs: &str) -> Shell {
    Shell::opening([("modes".into(), pairs.into())].into(), "set.link", "")
}

impl Shell {
    pub fn new() -> Shell {
        let mut app = App::new("https://example.org/".into(), 1);
        for id in SURFACES {
            app.resize(id, Viewport { width: 600.0, height: 400.0, em: 16.0 });
        }
        let (screen, nodes, properties, storage, modes_shown) = Default::default();
        Shell {
            app,
            screen,
            nodes,
            properties,
            storage,
            modes_shown,
            is_slow: false,
            python_jobs: BTreeMap::new(),
        }
    }

    /// `how` is `set.link` or `set.return`.
    #[track_caller]
    pub fn opening(storage: Entries, how: &str, link: &str) -> Shell {
        let mut shell = Shell { storage, ..Shell::new() };
        shell.app.restore(shell.storage.clone(), link);
        assert!(shell.send(how, link), "{link}: {}", shell.text("problem"));
        shell
    }

    /// A new page in the same tab, at the same address.
    #[track_caller]
    pub fn reopened(&self, how: &str) -> Shell {
        Shell::opening(self.storage.clone(), how, &self.address())
    }

    pub fn send(&mut self, command: &str, value: &str) -> bool {
        let is_accepted = self.app.send(command, value);
        self.draw();
        is_accepted
    }

    /// Sends commands such as `go.step=5`, none of which may be refused. Returns the position word.
    #[track_caller]
    pub fn run(&mut self, commands: &str) -> String {
        for command in commands.split_whitespace() {
            let (name, value) = command.split_once('=').unwrap_or((command, ""));
            assert!(self.send(name, value), "{command}: {}", self.text("problem"));
        }
        self.word()
    }

    /// Sends a command that must be refused, and returns the message.
    #[track_caller]
    pub fn refused(&mut self, command: &str) -> String {
        let (name, value) = command.split_once('=').unwrap_or((command, ""));
        assert!(!self.send(name, value), "{command} was accepted");
        self.text("problem")
    }

    pub fn type_in(&mut self, id: &str, text: &str) {
        let command = [("disks", "set.disks"), ("step", "go.step"), ("quiz-seed", "quiz.seed")];
        let (_, command) = command.into_iter().find(|(known, _)| *known == id).unwrap();
        self.set(id, "value", text);
        assert!(self.send("draft.type", &format!("{id}\n{command}\n{text}")));
    }

    pub fn pointer(&mut self, id: &str, events: &str, x: f64, y: f64) {
        for event in events.split(' ') {
            self.app.pointer(id, event, point(x, y));
            self.draw();
        }
    }

    /// Returns whether anything is still moving.
    pub fn pass(&mut self, frames: u32, milliseconds: f64) -> bool {
        let is_moving = (0..frames).fold(true, |_, _| self.app.tick(milliseconds));
        self.draw();
        is_moving
    }

    pub fn type_in_box(&mut self, id: &str, text: &str) {
        self.app.type_in(id, text);
        self.draw();
    }

    /// Opens a file in a box.
    pub fn hand_in(&mut self, id: &str, text: &str) {
        self.give_files(id, &[("work.txt", Some(text))]);
    }

    /// Drops files on the page. One with no text cannot be opened.
    pub fn drop_files(&mut self, files: &[(&str, Option<&str>)]) {
        self.give_files("", files);
    }

    fn give_files(&mut self, place: &str, files: &[(&str, Option<&str>)]) {
        self.app.begin_files(place, false);
        for &(name, text) in files {
            self.app.add_file(name.into(), text.map_or(0, str::len), text.map(Vec::from));
        }
        self.app.finish_files();
        self.draw();
    }

    /// Does the waiting jobs with the machine's `python3`.
    pub fn finish_python(&mut self) {
        for (id, job) in std::mem::take(&mut self.python_jobs) {
            for message in program::tests::messages(&job) {
                self.app.take_python_message(id, &message);
            }
        }
        self.draw();
    }

    pub fn export(&mut self, what: &str, fields: &str) -> Option<(String, String)> {
        let export = self.app.export(what, fields, None);
        self.draw();
        export.map(|export| {
            let bytes = export.pieces.flat_map(|(bytes, _)| bytes).collect();
            (export.file_name, String::from_utf8(bytes).unwrap())
        })
    }

    pub fn draw(&mut self) {
        while !self.is_slow && self.app.reading_progress().is_some() {
            self.app.read_on();
        }
        self.app.show(&mut self.screen);
        let update = self.screen.take_update();
        for change in update.changes {
            match change {
                Change::Children { id, node } => _ = self.nodes.insert(id, node),
                Change::Attribute { id, name, value } => {
                    self.set(&id, name, &value.unwrap_or_default())
                }
                Change::Parts { names } => self.set("app", "parts", &names.join(" ")),
            }
        }
        update.requests.into_iter().for_each(|request| self.carry_out(request));
        self.modes_shown.insert(self.get("app", "data-mode"));
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::SetValue { id, value } => self.set(&id, "value", &value),
            Request::SetTextBox { id, text } => self.set(&id, "text", &text),
            Request::MarkLine { id, line, .. } => self.set(&id, "marked-line", &line.to_string()),
            Request::MarkInvalid { id } => self.set("app", "invalid", id.unwrap_or_default()),
            Request::Focus { id } | Request::RevealRow { id } | Request::ScrollTo { id } => {
                self.set(&id, "sought", "");
            }
            Request::OpenLink { fragment } => self.set("app", "link", &fragment),
            Request::SetAddress { fragment } => self.set("app", "address", &fragment),
            Request::Keep { name, text: Some(text) } => _ = self.storage.insert(name, text),
            Request::Keep { name, text: None } => _ = self.storage.remove(&name),
            Request::Print | Request::FullScreen { .. } | Request::ReadOn => {}
            Request::RunPython { id, job, .. } => {
                self.set("app", "python-started", &id.to_string());
                self.python_jobs.insert(id, job);
            }
            Request::StopPython { id } => {
                self.set("app", "python-stopped", &id.to_string());
                self.python_jobs.remove(&id);
            }
            Request::SetProgram { text } => self.set("python-editor", "text", &text),
            Request::MarkProgram { marks } => {
                let marks = marks.iter().map(|mark| format!("{:?} {}", mark.kind, mark.line));
                self.set("python-editor", "marks", &marks.collect::<Vec<_>>().join(", "));
            }
        }
    }

    fn set(&mut self, id: &str, name: &'static str, value: &str) {
        self.properties.insert((id.into(), name), value.into());
    }

    pub fn get(&self, id: &str, name: &'static str) -> String {
        self.properties.get(&(id.into(), name)).cloned().unwrap_or_default()
    }

    pub fn text(&self, id: &str) -> String {
        self.nodes.get(id).map(Node::words).unwrap_or_default()
    }

    /// An element's content as JSON, with its attributes.
    pub fn markup(&self, id: &str) -> String {
        serde_json::to_string(&self.nodes[id]).unwrap()
    }

    pub fn address(&self) -> String {
        self.get("app", "address")
    }

    pub fn stored(&self) -> &Entries {
        &self.storage
    }

    pub fn board(&self) -> Board {
        let (mode, stage) = self.app.inside();
        mode.board(stage)
    }

    pub fn glide(&self) -> Option<Glide> {
        self.app.inside().1.glide()
    }

    pub fn step(&self) -> u64 {
        self.get("step", "value").parse().unwrap()
    }

    pub fn word(&self) -> String {
        self.board().position.to_string()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.get("app", "parts").split(' ').any(|shown| shown == part)
    }
}

#[track_caller]
pub fn assert_has(text: impl AsRef<str>, part: &str) {
    assert!(text.as_ref().contains(part), "{:?} lacks {part:?}", text.as_ref());
}
