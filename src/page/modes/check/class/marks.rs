//! The marks of a class, a download at a time, so that late work marks nobody else again.

use std::cell::OnceCell;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Submission;
use super::downloads::Download;
use crate::check::class::{Mark, MarkedFile, Marking, Row, Standing, roll};
use crate::notation::pairs::Pairs;
use crate::page::files::Files;
use crate::page::task;
use crate::page::work::{WorkReader, WorkWriter};

/// Marks for other tasks and classes stay for Undo and Cancel, up to this many.
const MOST_SPARE: usize = 12;

const FILES_LOST: &str = "The files were too large to keep over a reload, but their marks were \
    kept. To replay them or to change the task, add the same download again.";
const CANNOT_MARK: &str = "Some files were too large to keep over a reload, so they cannot be \
    marked for this task, and their students are missing. Add the same download again, or Undo.";

#[derive(Default)]
pub struct Marks {
    /// The task and the reading that were last asked for, as text.
    basis: String,
    downloads: Vec<Download>,
    /// Oldest first.
    done: Vec<Marked>,
    under_way: Option<(u64, Marking)>,
    /// Both follow from the fields above.
    rows: OnceCell<Vec<Row>>,
    stored: OnceCell<Files>,
    revision: u64,
}

#[derive(Serialize, Deserialize)]
struct Marked {
    download: u64,
    basis: String,
    rows: Vec<Row>,
    problems: Vec<String>,
    note: Option<String>,
}

impl Marked {
    /// Whether this is the whole of a download that was only partly read.
    fn makes_up_for(&self, part: &Marked) -> bool {
        let students: HashSet<_> = self.rows.iter().map(|row| (&row.id, &row.student)).collect();
        self.problems.is_empty()
            && part.rows.iter().all(|row| students.contains(&(&row.id, &row.student)))
    }
}

impl Marks {
    /// Sets about marking whatever is not marked yet.
    pub fn ask_for(&mut self, now: &Submission) {
        let mut basis = Pairs::default();
        basis.add("task", &task::word(now.task));
        now.hints.write_link(&mut basis);
        let basis = basis.to_string();
        if (&basis, &now.class.downloads) != (&self.basis, &self.downloads) {
            (self.basis, self.downloads, self.under_way) =
                (basis, now.class.downloads.clone(), None);
            self.note_change();
        }
        let next = self.downloads.iter().find(|it| it.files.is_some() && self.of(it).is_none());
        if let Some(download) = next.filter(|_| self.under_way.is_none()) {
            let mut marking = Marking::new(download.entries(), 0, now.task, now.hints.clone());
            marking.runs_python = true;
            self.under_way = Some((download.id, marking));
        }
    }

    pub fn progress(&self) -> Option<f64> {
        self.under_way.as_ref().map(|(_, marking)| marking.progress())
    }

    pub fn read_on(&mut self) {
        let Some((_, marking)) = &mut self.under_way else { return };
        marking.step();
        if let Some((download, marking)) = self.under_way.take_if(|(_, it)| it.is_done()) {
            let (basis, note) = (self.basis.clone(), marking.note.map(String::from));
            let Marking { rows, problems, .. } = marking;
            self.done.push(Marked { download, basis, rows, problems, note });
            self.forget_oldest();
            self.note_change();
        }
    }

    /// In the order of their names.
    pub fn rows(&self) -> &[Row] {
        self.rows.get_or_init(|| roll(self.current().map(|marked| marked.rows.clone())))
    }

    /// The rows as they were without the last download, if there was a class before it.
    pub fn rows_before_late_work(&self) -> Option<Vec<Row>> {
        let (last, earlier) = self.downloads.split_last()?;
        let marked = earlier.iter().filter_map(|download| self.of(download));
        (!earlier.is_empty() && self.of(last).is_some())
            .then(|| roll(marked.map(|marked| marked.rows.clone())))
    }

    /// The programs that have yet to be run.
    pub fn waiting(&self) -> impl Iterator<Item = &MarkedFile> {
        let files = self.rows().iter().flat_map(|row| &row.files);
        files.filter(|file| file.mark.standing == Standing::Waiting)
    }

    /// Gives a program the mark of its run.
    pub fn settle(&mut self, digest: u64, mark: &Mark) {
        let current = self.done.iter_mut().filter(|marked| marked.basis == self.basis);
        let files = current.flat_map(|marked| &mut marked.rows).flat_map(|row| &mut row.files);
        files.filter(|file| file.digest == digest).for_each(|file| file.mark = mark.clone());
        self.note_change();
    }

    /// Changes whenever the rows do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Why students or their work may be missing.
    pub fn problems(&self) -> impl Iterator<Item = &str> {
        let is_lost = self.downloads.iter().any(|it| it.files.is_none() && self.of(it).is_none());
        let open = self.current().enumerate().filter(|&(index, marked)| {
            !marked.problems.is_empty()
                && !self.current().skip(index + 1).any(|later| later.makes_up_for(marked))
        });
        let problems = open.flat_map(|(_, marked)| &marked.problems).map(String::as_str);
        problems.chain(is_lost.then_some(CANNOT_MARK))
    }

    pub fn notes(&self) -> Vec<&str> {
        let has_only_marks =
            self.downloads.iter().any(|it| it.files.is_none() && self.of(it).is_some());
        let layout = self.current().find_map(|marked| marked.note.as_deref());
        layout.into_iter().chain(has_only_marks.then_some(FILES_LOST)).collect()
    }

    pub fn store(&self, work: &mut WorkWriter) {
        let stored = self.stored.get_or_init(|| {
            // Marks for another task are better than none, since Undo leads back to it.
            let latest = |it: &Download| self.done.iter().rfind(|marked| marked.download == it.id);
            let marked: Vec<_> =
                self.downloads.iter().filter_map(|it| self.of(it).or(latest(it))).collect();
            let json = serde_json::to_string(&marked).expect("marks are valid JSON");
            Files::typed(if marked.is_empty() { "" } else { &json })
        });
        work.add_files("class-marks", stored, 0);
    }

    pub fn restore(work: &WorkReader) -> Marks {
        let stored = work.all_files("class-marks").pop().unwrap_or_default();
        let done = stored.first().and_then(|file| serde_json::from_slice(file.bytes()).ok());
        Marks { done: done.unwrap_or_default(), ..Marks::default() }
    }

    fn of(&self, download: &Download) -> Option<&Marked> {
        self.done.iter().find(|marked| marked.download == download.id && marked.basis == self.basis)
    }

    fn current(&self) -> impl Iterator<Item = &Marked> {
        self.downloads.iter().filter_map(|download| self.of(download))
    }

    /// Marks whose files are lost cannot be made again, so they stay.
    fn forget_oldest(&mut self) {
        let is_needed = |marked: &Marked| {
            let is_its = |it: &Download| {
                it.id == marked.download && (it.files.is_none() || marked.basis == self.basis)
            };
            self.downloads.iter().any(is_its)
        };
        if self.done.iter().filter(|marked| !is_needed(marked)).count() > MOST_SPARE
            && let Some(oldest) = self.done.iter().position(|marked| !is_needed(marked))
        {
            self.done.remove(oldest);
        }
    }

    fn note_change(&mut self) {
        (self.rows, self.stored) = Default::default();
        self.revision += 1;
    }
}
