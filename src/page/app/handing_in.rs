//! Taking users' texts and files from the shell, and letting the mode read them.

use std::rc::Rc;

use super::App;
use super::settings::ModeIndex;
use crate::check::class::{is_clutter, is_zip, without_clutter};
use crate::notation::ReadError;
use crate::page::command::Argument;
use crate::page::files::{File, Files, Handed, MOST_BYTES_TOGETHER, Unread};
use crate::page::messages::Outcome;
use crate::page::mode::Fit;

/// Chromium lists no dropped folder for a page that was opened from a disk.
const FOLDER_NOT_LISTED: &str =
    "the browser would not open that folder; use Open folder in Check, or hand in a zip";

pub struct Arriving {
    files: Vec<File>,
    bytes: usize,
    place: String,
    is_folder: bool,
}

impl App {
    /// The box with this id holds this text, as typed.
    pub fn type_in(&mut self, id: &str, text: &str) {
        self.begin_handing_in();
        // The shell reports typing after a pause, by when Back may have opened another mode.
        if let Some(mode) = self.modes.iter_mut().find(|mode| mode.boxes().contains(&id)) {
            mode.take_typing(id, Files::typed(text));
        }
        self.conclude(Ok(()));
    }

    /// Starts on one pick or drop. `place` is the id of the box that it is for, or empty.
    pub fn begin_files(&mut self, place: &str, is_folder: bool) {
        let place = place.into();
        self.arriving = Some(Arriving { files: Vec::new(), bytes: 0, place, is_folder });
    }

    /// Whether the next file is worth opening, and small enough.
    pub fn wants_file(&self, name: &str, size: usize) -> bool {
        wanted_part(name) == name && self.limit_passed_by(name, size).is_none()
    }

    /// There are no bytes if the file was too large, or could not be opened.
    pub fn add_file(&mut self, name: String, size: usize, bytes: Option<Vec<u8>>) {
        let cause = self.limit_passed_by(&name, size).map_or(Unread::NotOpened, Unread::over);
        if let Some(arriving) = &mut self.arriving {
            arriving.bytes += bytes.as_ref().map_or(0, Vec::len);
            arriving.files.push(File {
                name: wanted_part(&name).into(),
                content: bytes.map(Rc::new).ok_or(cause),
            });
        }
    }

    pub fn finish_files(&mut self) {
        let Some(Arriving { mut files, place, is_folder, .. }) = self.arriving.take() else {
            return;
        };
        if files.len() > 1 {
            files.retain(|file| file.name.contains('/') || !is_clutter(&file.name));
        }
        // A folder has no order of its own, and must be known when it is handed in again.
        if is_folder {
            files.sort_by(|one, other| one.name.cmp(&other.name));
            files.dedup_by(|one, other| one.name == other.name && one.name.ends_with('/'));
        }
        self.begin_handing_in();
        let files = Files::new(files);
        let outcome = self.hand_to_mode(Handed { files, place, is_folder, hints: None });
        self.conclude(outcome);
    }

    /// From 0 to 1, while the mode on show has reading to do.
    pub fn reading_progress(&self) -> Option<f64> {
        self.mode().progress()
    }

    /// Reads on for a few milliseconds.
    pub fn read_on(&mut self) {
        self.modes[self.shown].read_on(&mut self.stage);
        self.conclude(Ok(()));
    }

    /// A run goes on while its mode is out of sight, so every mode is told.
    pub fn take_python_message(&mut self, id: u32, message: &str) {
        for mode in &mut self.modes {
            mode.take_python_message(id, message, &mut self.stage);
        }
        self.conclude(Ok(()));
    }

    /// A refused draft must not cost the user a text or a file, so here it is dropped.
    fn begin_handing_in(&mut self) {
        if self.begin_action().is_err() {
            self.draft = Default::default();
        }
    }

    fn limit_passed_by(&self, name: &str, size: usize) -> Option<usize> {
        let arriving = self.arriving.as_ref()?;
        let most = self.mode().most_bytes(&arriving.place);
        if size > most && !is_zip(name) {
            return Some(most);
        }
        (arriving.bytes + size > MOST_BYTES_TOGETHER).then_some(MOST_BYTES_TOGETHER)
    }

    /// To the mode on show if it can use them, and otherwise to the one that they suit best.
    fn hand_to_mode(&mut self, handed: Handed) -> Outcome {
        let mut files = handed.files.iter().filter(|file| !file.name.ends_with('/'));
        if files.clone().next().is_none() {
            self.stage.tell("There are no files to check in that.");
            return Ok(());
        }
        if handed.is_folder && files.all(|file| file.content == Err(Unread::NotOpened)) {
            return Err(ReadError(FOLDER_NOT_LISTED.into()).into());
        }
        let own = self.mode().fit(&handed);
        let is_claimed = handed.place.is_empty()
            && self.modes.iter().any(|mode| mode.fit(&handed) == Fit::Certain);
        if own == Fit::No || (own == Fit::Possible && is_claimed) {
            let best = (0..self.modes.len()).max_by_key(|&index| self.modes[index].fit(&handed));
            self.activate(best.unwrap_or(self.shown));
        }
        self.modes[self.shown].take(handed, &mut self.stage)?;
        self.complete_hand_over()
    }

    pub(super) fn complete_hand_over(&mut self) -> Outcome {
        let Some((mode, task, handed)) = self.stage.hand_over.take() else {
            return Ok(());
        };
        self.activate(ModeIndex::read(mode)?.0);
        self.modes[self.shown].set_task(task, &mut self.stage);
        self.modes[self.shown].take(handed, &mut self.stage)
    }
}

/// The path without its clutter. The outermost folder was chosen on purpose, whatever its name.
fn wanted_part(path: &str) -> &str {
    let Some((folder, inside)) = path.split_once('/') else { return path };
    &path[..folder.len() + 1 + without_clutter(inside).len()]
}
