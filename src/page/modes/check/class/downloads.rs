//! What has been handed in for a class, and what the teacher has chosen in it.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use crate::check::class::{Content, Decision, Entry, Row};
use crate::page::files::{File, Files, Unread};
use crate::page::work::{WorkReader, WorkWriter};

#[derive(Clone, Default, PartialEq)]
pub struct Class {
    /// Oldest first, so late work comes last.
    pub downloads: Vec<Download>,
    /// The digests of the files that the teacher chose to have judged.
    pub chosen: Rc<BTreeSet<u64>>,
}

/// One drop or pick.
#[derive(Clone, PartialEq)]
pub struct Download {
    /// The hash of the files, which outlasts them.
    pub id: u64,
    /// `None` if they were too large to keep over a reload.
    pub files: Option<Files>,
}

impl Download {
    pub fn entries(&self) -> Vec<Entry> {
        self.files.iter().flat_map(|files| files.iter()).map(entry).collect()
    }
}

pub fn entry(file: &File) -> Entry {
    let content = match &file.content {
        _ if file.name.ends_with('/') => Content::Folder,
        Ok(bytes) => Content::Memory(bytes.clone()),
        Err(Unread::Over { megabytes }) => {
            Content::Unread(format!("the file is past the page's limit of {megabytes} MB"))
        }
        Err(cause) => Content::Unread(cause.to_string()),
    };
    Entry { path: file.name.clone(), content }
}

impl Class {
    pub fn is_empty(&self) -> bool {
        self.downloads.is_empty()
    }

    pub fn files(&self) -> impl Iterator<Item = &Files> {
        self.downloads.iter().flat_map(|download| &download.files)
    }

    /// The same files again only take the place of those that a reload lost.
    pub fn with_download(mut self, files: Files) -> Class {
        let new = Download { id: files.hash(), files: Some(files) };
        match self.downloads.iter_mut().find(|known| known.id == new.id) {
            Some(known) => *known = new,
            None => self.downloads.push(new),
        }
        self
    }

    pub fn with_choice(mut self, row: &Row, digest: u64) -> Class {
        let chosen = Rc::make_mut(&mut self.chosen);
        row.files.iter().for_each(|file| _ = chosen.remove(&file.digest));
        chosen.insert(digest);
        self
    }

    pub fn decide<'a>(&self, row: &'a Row) -> Decision<'a> {
        row.decide(|file| self.chosen.contains(&file.digest))
    }

    /// Nothing of a `cleared` download is kept.
    pub fn store(&self, cleared: &BTreeSet<u64>, undos_away: usize, work: &mut WorkWriter) {
        let kept = self.downloads.iter().filter(|download| !cleared.contains(&download.id));
        let ids = kept.clone().map(|download| format!("{}.", download.id));
        work.add("class-downloads", ids.collect::<String>());
        work.add("class-chosen", self.chosen.iter().map(|it| format!("{it}.")).collect::<String>());
        for files in kept.flat_map(|download| &download.files) {
            work.add_files("class-files", files, undos_away);
        }
    }

    /// The class of each stored version, oldest first.
    pub fn restore_all(work: &WorkReader) -> Vec<Class> {
        let kept = work.all_files("class-files").into_iter().filter(Files::were_kept);
        let kept: HashMap<_, _> = kept.map(|files| (files.hash(), files)).collect();
        let numbers = |text: &str| text.split('.').flat_map(str::parse).collect::<Vec<u64>>();
        let download = |id| Download { id, files: kept.get(&id).cloned() };
        let class = |(ids, chosen): (&String, String)| Class {
            downloads: numbers(ids).into_iter().map(download).collect(),
            chosen: Rc::new(numbers(&chosen).into_iter().collect()),
        };
        work.all("class-downloads").iter().zip(work.all("class-chosen")).map(class).collect()
    }
}
