//! A text box that also takes files. Its tools have the ids `<id>-about`, `-undo` and `-clear`.

use super::files::{File, Files};
use super::screen::Request;
use super::{Screen, Stage};
use crate::notation::decode::file_to_text;
use crate::prose::{Counted, Escaped, sentence};

/// A text box takes seconds to lay out a megabyte.
const MOST_SHOWN_BYTES: usize = 100_000;
const EXCERPT_LINES: usize = 100;
const EXCERPT_LETTERS: usize = 500;

pub fn show(id: &str, content: &Files, can_undo: bool, screen: &mut Screen) {
    let file = content.first();
    screen.request_once(id, content.hash(), || {
        let shown = file.filter(|file| !is_large(file)).map_or(&[][..], File::bytes);
        Request::SetTextBox { id: id.into(), text: file_to_text(shown).into_owned() }
    });
    screen.flag(id, "readonly", file.is_some_and(is_large));
    screen.text(&format!("{id}-about"), file.map(about).unwrap_or_default());
    screen.flag(&format!("{id}-undo"), "aria-disabled", !can_undo);
    screen.flag(&format!("{id}-clear"), "aria-disabled", file.is_none());
}

fn is_large(file: &File) -> bool {
    file.bytes().len() > MOST_SHOWN_BYTES
}

fn about(file: &File) -> String {
    let (name, size) = (Escaped(&file.name), Counted(file.bytes().len() as u64, "byte"));
    match file.content {
        Err(cause) if file.name.is_empty() => sentence(&cause.to_string()),
        Err(_) => name.to_string(),
        Ok(_) if is_large(file) => format!("Read, but too large to show: {size}. {name}"),
        Ok(_) if file.name.is_empty() => String::new(),
        Ok(_) => format!("{name}, {size}"),
    }
}

/// Marks a line, counted from 1. A file that is too large to show gives the lines around it.
pub fn mark_line(id: &str, content: &Files, line: u64, stage: &mut Stage) {
    let large = content.first().filter(|file| is_large(file));
    let skipped = large.map_or(0, |_| (line as usize).saturating_sub(EXCERPT_LINES / 2));
    let excerpt = large.map(|file| {
        let text = file_to_text(file.bytes());
        let lines = text.lines().skip(skipped).take(EXCERPT_LINES);
        let cut = |line: &str| line.chars().take(EXCERPT_LETTERS).collect();
        lines.map(cut).collect::<Vec<String>>().join("\n")
    });
    stage.request(Request::MarkLine { id: id.into(), line, excerpt, first_line: skipped + 1 });
}

/// Whether one text follows from another by a few keys. A paste or a cut changes more, and should
/// be a step of its own for Undo.
pub fn is_small_edit(before: &Files, after: &Files) -> bool {
    const FEW_BYTES: usize = 4;
    let (Some(before), Some(after)) = (before.first(), after.first()) else { return false };
    let (old, new) = (before.bytes(), after.bytes());
    let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let (removed, added) = (old.len() - same_end, new.len() - same_end);
    before.name.is_empty() && removed.max(added) <= FEW_BYTES && removed.min(added) == 0
}
