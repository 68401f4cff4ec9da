//! The form in which modes store their work: `key=value` pairs, and files beside them.
//!
//! The pairs are written after every action. Files are large and seldom change, so a pair holds
//! only their hash, and each has an entry of its own.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::files::{File, Files, Unread};
use crate::notation::ReadError;
use crate::notation::pairs::{PairReader, Pairs};

/// What the browser keeps for the tab, by name.
pub type Entries = BTreeMap<String, String>;

/// Names, and bytes in Base64, since a verdict can depend on a file's encoding.
type StoredFiles = Vec<(String, Result<String, Unread>)>;

pub fn entry_name(files: &Files) -> String {
    format!("files {}", files.hash())
}

pub fn entry_text(files: &Files) -> String {
    let encoded = |file: &File| file.content.clone().map(|bytes| BASE64_STANDARD.encode(&*bytes));
    let stored: StoredFiles = files.iter().map(|file| (file.name.clone(), encoded(file))).collect();
    serde_json::to_string(&stored).expect("names and text are valid JSON")
}

fn parse_entry(text: &str) -> Option<Files> {
    let decoded = |(name, content): (String, Result<String, Unread>)| {
        let content = match content {
            Ok(text) => Ok(Rc::new(BASE64_STANDARD.decode(text).ok()?)),
            Err(cause) => Err(cause),
        };
        Some(File { name, content })
    };
    let stored: StoredFiles = serde_json::from_str(text).ok()?;
    stored.into_iter().map(decoded).collect::<Option<_>>().map(Files::new)
}

#[derive(Default)]
pub struct WorkWriter {
    pub pairs: Pairs,
    /// Each with the number of Undos that it takes to reach it.
    pub files: Vec<(usize, Files)>,
}

impl WorkWriter {
    pub fn add(&mut self, key: &str, value: impl Display) {
        self.pairs.add(key, &value);
    }

    /// Where there is no room for all files, those fewest Undos away are kept.
    pub fn add_files(&mut self, key: &str, files: &Files, undos_away: usize) {
        self.add(key, files.hash());
        if !files.is_empty() {
            self.files.push((undos_away, files.clone()));
        }
    }
}

pub struct WorkReader<'a> {
    pairs: PairReader<'a>,
    /// By the names of their entries.
    files: BTreeMap<&'a str, Files>,
}

impl<'a> WorkReader<'a> {
    pub fn new(pairs: &'a str, entries: &'a Entries) -> WorkReader<'a> {
        let files = entries.iter().filter_map(|(name, text)| Some((&name[..], parse_entry(text)?)));
        WorkReader { pairs: PairReader::new(pairs), files: files.collect() }
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Option<T> {
        self.pairs.get(key, parse)
    }

    pub fn index(&self, key: &'static str) -> Option<usize> {
        self.all(key).first()?.parse().ok()
    }

    pub fn all(&self, key: &'static str) -> Vec<String> {
        self.pairs.all(key)
    }

    pub fn all_files(&self, key: &'static str) -> Vec<Files> {
        let kept = |hash: &str| self.files.get(&format!("files {hash}")[..]).cloned();
        let named = |hash: &String| match &hash[..] {
            "0" => Files::default(),
            _ => kept(hash).unwrap_or_else(Files::not_kept),
        };
        self.all(key).iter().map(named).collect()
    }
}
