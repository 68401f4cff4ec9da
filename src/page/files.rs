//! What users hand in: typed, pasted, picked or dropped.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use xxhash_rust::xxh3::Xxh3;

use crate::check::Hints;

/// Files stay in wasm memory, which never shrinks.
pub const MOST_BYTES: usize = 64_000_000;
/// For all the files of one drop, and for all that one mode keeps for Undo.
pub const MOST_BYTES_TOGETHER: usize = 768_000_000;
/// Reading this much takes a millisecond or two.
const SLICE_BYTES: usize = 128 << 10;

#[derive(Clone, Hash)]
pub struct File {
    /// Empty for typed text.
    pub name: String,
    pub content: Result<Rc<Vec<u8>>, Unread>,
}

/// Why the page does not have a file's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Unread {
    Over { megabytes: usize },
    NotOpened,
    NotKept,
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unread::Over { megabytes } => write!(
                f,
                "that is over the page's limit of {megabytes} MB; \
                 the hanoi program reads files of any size"
            ),
            Unread::NotOpened => f.write_str(
                "the browser could not read this file; if it has changed, choose it again",
            ),
            Unread::NotKept => f.write_str("too large to keep over a reload; hand it in again"),
        }
    }
}

impl std::error::Error for Unread {}

impl Unread {
    pub fn over(bytes: usize) -> Unread {
        Unread::Over { megabytes: bytes / 1_000_000 }
    }
}

impl File {
    /// Empty if the file was not read.
    pub fn bytes(&self) -> &[u8] {
        self.content.as_ref().map_or(&[], |bytes| bytes)
    }

    /// Enough to tell what kind of text it is.
    pub fn beginning(&self) -> &[u8] {
        &self.bytes()[..self.bytes().len().min(4096)]
    }

    /// The slice that starts at `offset`, which is moved past it. `None` at the end.
    pub fn next_slice(&self, offset: &mut usize) -> Option<&[u8]> {
        let slice = self.bytes().get(*offset..)?.chunks(SLICE_BYTES).next()?;
        *offset += slice.len();
        Some(slice)
    }

    /// From 0 to 1.
    pub fn share_before(&self, offset: usize) -> f64 {
        offset as f64 / self.bytes().len().max(1) as f64
    }
}

/// What a box holds, which is one file or none, or the files of a class. It is cheap to clone and
/// to compare.
#[derive(Clone, Default)]
pub struct Files {
    /// Of the names and the bytes. It is 0 for no files.
    hash: u64,
    files: Rc<[File]>,
}

impl PartialEq for Files {
    fn eq(&self, other: &Files) -> bool {
        self.hash == other.hash
    }
}

impl std::ops::Deref for Files {
    type Target = [File];

    fn deref(&self) -> &[File] {
        &self.files
    }
}

impl Files {
    pub fn new(files: Vec<File>) -> Files {
        let mut hasher = Xxh3::new();
        files.hash(&mut hasher);
        Files { hash: if files.is_empty() { 0 } else { hasher.finish() }, files: files.into() }
    }

    pub fn one(file: &File) -> Files {
        Files::new(vec![file.clone()])
    }

    pub fn typed(text: &str) -> Files {
        let file = File { name: String::new(), content: Ok(Rc::new(text.into())) };
        Files::new(if text.is_empty() { Vec::new() } else { vec![file] })
    }

    /// Stands in for files that a reload lost, so that the page can say so.
    pub fn not_kept() -> Files {
        Files::new(vec![File { name: String::new(), content: Err(Unread::NotKept) }])
    }

    pub fn were_kept(&self) -> bool {
        self.first().is_none_or(|file| file.content != Err(Unread::NotKept))
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn size(&self) -> usize {
        self.iter().map(|file| file.bytes().len()).sum()
    }
}

/// Whether these need more memory than one mode may have. Repeats share their bytes.
pub fn are_too_large<'a>(all: impl Iterator<Item = &'a Files>) -> bool {
    let distinct: HashMap<_, _> = all.map(|files| (files.hash, files)).collect();
    distinct.values().map(|files| files.size()).sum::<usize>() > MOST_BYTES_TOGETHER
}

/// One pick, drop or large paste.
#[derive(Default)]
pub struct Handed {
    pub files: Files,
    /// The id of the box that it was meant for, or empty.
    pub place: String,
    pub is_folder: bool,
    /// The wording of moves, if it comes with work from another mode.
    pub hints: Option<Hints>,
}

impl Handed {
    /// The file, if it came alone.
    pub fn only_file(&self) -> Option<&File> {
        match &self.files[..] {
            [file] if !self.is_folder => Some(file),
            _ => None,
        }
    }
}
