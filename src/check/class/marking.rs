//! Marks a download a file at a time, so that the page can show progress and be cancelled.

use std::io::{self, Read};

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::archive::{self, TOO_MANY_FILES, is_zip};
use super::entry::{Budget, Content, Entry, MOST_FILES};
use super::kind::{Kind, file_name};
use super::layout::{self, Student, Upload};
use super::link;
use super::mark::Mark;
use super::row::{MarkedFile, Row};
use super::typed_answer::{self, is_typed_answer};
use crate::check::{Checker, Hints, Language, Report, Verdict};
use crate::notation::decode::file_to_text;
use crate::prose::{Escaped, sentence};
use crate::puzzle::Task;

const CHUNK_BYTES: u64 = 64 * 1024;

const A_ROW_A_FILE: &str = "Files that are in no student's folder, and are not named as Moodle, \
    Canvas or Blackboard names them, have a row each.";

#[derive(Default)]
pub struct Marking {
    task: Task,
    hints: Hints,
    /// Keeps each file's whole report, beside its mark.
    pub keeps_reports: bool,
    /// Leaves each Python program waiting, for the caller to run.
    pub runs_python: bool,
    budget: Budget,
    files_listed: usize,
    /// Whether the first zip is all that was handed in, and so is the class whatever it holds.
    pub is_one_zip: bool,
    /// Last first, as are each student's files.
    waiting: Vec<Student>,
    pub rows: Vec<Row>,
    /// Why students or their work may be missing, in sentences.
    pub problems: Vec<String>,
    /// Says so if the layout was not known.
    pub note: Option<&'static str>,
}

impl Marking {
    /// `root` is the length of the folder that holds the entries, if it was chosen by name.
    pub fn new(mut entries: Vec<Entry>, root: usize, task: Task, hints: Hints) -> Marking {
        let problems =
            Vec::from_iter((entries.len() > MOST_FILES).then(|| sentence(TOO_MANY_FILES)));
        entries.truncate(MOST_FILES);
        let mut marking =
            Marking { task, hints, files_listed: entries.len(), problems, ..Marking::default() };
        let mut files = entries.iter().filter(|entry| !entry.is_folder());
        marking.is_one_zip =
            files.next().is_some_and(|file| is_zip(&file.path)) && files.next().is_none();
        marking.enrol(entries, root);
        marking
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.rows.len() as f64 / (self.rows.len() + self.waiting.len()).max(1) as f64
    }

    /// Marks one more file, or opens one more zip.
    pub fn step(&mut self) {
        let Some(mut student) = self.waiting.pop() else { return };
        match student.files.pop() {
            Some(upload) if is_zip(&upload.entry.path) => return self.open_zip(upload, student),
            Some(upload) => student.row.files.push(self.mark(upload)),
            None => {}
        }
        if !student.files.is_empty() {
            return self.waiting.push(student);
        }
        if student.is_lone_file && !is_zip(&student.row.origin) {
            self.note = Some(A_ROW_A_FILE);
        }
        self.rows.push(student.row);
    }

    fn enrol(&mut self, entries: Vec<Entry>, root: usize) {
        for mut student in layout::students(entries, root).into_iter().rev() {
            student.files.sort_by(|one, other| natord::compare(&other.entry.path, &one.entry.path));
            self.waiting.push(student);
        }
    }

    /// A zip holds either a class, or more files of this student's.
    fn open_zip(&mut self, zip: Upload, mut student: Student) {
        let root = zip.entry.path.len() + 1;
        let listing = if self.files_listed > MOST_FILES {
            Err(io::Error::other(TOO_MANY_FILES))
        } else {
            archive::list(&zip.entry, &self.budget)
        };
        let problem = match listing {
            Err(cause) => Some(cause.to_string()),
            Ok(archive::Listing { entries, problem }) => {
                let is_alone = std::mem::take(&mut self.is_one_zip);
                if student.is_lone_file && (is_alone || layout::is_a_class(&entries, root)) {
                    let name = Escaped(file_name(&zip.entry.path));
                    self.problems.extend(problem.map(|cause| format!("{name}: {cause}.")));
                    self.files_listed += entries.len();
                    return self.enrol(entries, root);
                }
                let files: Vec<_> =
                    entries.into_iter().filter(|entry| !entry.is_folder()).collect();
                // One student's zip must not use up the files of the whole class.
                if self.files_listed + files.len() > MOST_FILES {
                    Some(
                        "with this zip there are more than 50,000 files, which is the limit".into(),
                    )
                } else {
                    self.files_listed += files.len();
                    let upload = |it| Upload { is_replaced: zip.is_replaced, ..Upload::new(it) };
                    student.files.extend(files.into_iter().rev().map(upload));
                    problem
                }
            }
        };
        if let Some(cause) = problem {
            let unread = Entry { content: Content::Unread(cause), ..zip.entry };
            student.row.files.push(self.mark(Upload { entry: unread, kind: Kind::Answer, ..zip }));
        }
        self.waiting.push(student);
    }

    fn mark(&self, Upload { entry, name, mut kind, is_replaced }: Upload) -> MarkedFile {
        let (mut start, mut function, mut is_unread) = (Vec::new(), None, false);
        let read = match kind {
            Kind::Binary => Ok(None),
            _ => read_text(&entry, &self.budget, |text| {
                text.take(CHUNK_BYTES).read_to_end(&mut start)?;
                let is_text = matches!(kind, Kind::Answer | Kind::Notes);
                is_text.then(|| self.check(&start, text)).transpose()
            }),
        };
        let report = match read {
            Ok(Some(_)) if is_blank(&start) => {
                let is_typed = is_typed_answer(&entry.path);
                let cause = if is_typed { "the answer has no text" } else { "the file is empty" };
                Report::unreadable(cause.into(), &self.task)
            }
            Ok(Some(list)) => {
                kind = match (kind, list.source_code) {
                    (Kind::Answer, Some(Language::Python)) => Kind::Python,
                    (Kind::Answer, Some(Language::Other)) => Kind::Source,
                    _ => kind,
                };
                let functions = link::functions_in(&file_to_text(&start));
                function = functions.first().cloned();
                self.with_links(list, &functions)
            }
            Ok(None) => Report::unreadable(why_not_a_list(kind).into(), &self.task),
            Err(cause) => {
                is_unread = true;
                Report::unreadable(cause.to_string(), &self.task)
            }
        };
        if function.is_some() && kind != Kind::Notes {
            kind = Kind::Answer;
        }
        // One move may be a remark in a note, but more are an answer that was only half read.
        let is_an_attempt = report.verdict != Verdict::Unreadable
            || report.moves > 1
            || is_unread
            || function.is_some();
        let is_run = kind == Kind::Python && self.runs_python;
        MarkedFile {
            digest: digest(&entry.path, &start),
            counts: is_run || (kind == Kind::Answer && is_an_attempt),
            path: entry.path,
            name,
            kind,
            is_replaced,
            function,
            mark: if is_run && !is_unread { Mark::waiting() } else { Mark::of(&report) },
            report: self.keeps_reports.then(|| Box::new(report)),
        }
    }

    fn check(&self, start: &[u8], rest: &mut dyn Read) -> io::Result<Report> {
        let mut checker = Checker::for_task(self.task).with_hints(self.hints.clone());
        let (mut wants_more, mut chunk) = (checker.feed(start), Vec::new());
        while wants_more && rest.take(CHUNK_BYTES).read_to_end(&mut chunk)? > 0 {
            wants_more = checker.feed(&chunk);
            chunk.clear();
        }
        Ok(checker.finish())
    }

    /// A link is the answer, unless the same file gives another that fares differently.
    fn with_links(&self, list: Report, functions: &[String]) -> Report {
        let mut reports = functions.iter().map(|function| link::report(function, self.task));
        let Some(first) = reports.next() else { return list };
        let list = Some(list).filter(|list| list.verdict != Verdict::Unreadable);
        match reports.chain(list).find(|other| other.verdict != first.verdict) {
            None => first,
            Some(other) => {
                let [one, other] = [first.verdict, other.verdict].map(Verdict::name);
                let cause =
                    format!("the file holds two answers, of which one is {one} and one {other}");
                Report::unreadable(cause, &self.task)
            }
        }
    }
}

/// Whether a file that starts so has nothing but white space.
fn is_blank(start: &[u8]) -> bool {
    start.len() < CHUNK_BYTES as usize && file_to_text(start).trim().is_empty()
}

fn why_not_a_list(kind: Kind) -> &'static str {
    match kind {
        Kind::Python => "this is a Python program; the page runs Python, but hanoi runs nothing",
        Kind::Source => "this is a program in a language that is not run here; hand in the output",
        _ => "this is not a text file; hand in the output as plain text",
    }
}

fn digest(path: &str, text: &[u8]) -> u64 {
    xxh3_64_with_seed(&text[..text.len().min(CHUNK_BYTES as usize)], xxh3_64(path.as_bytes()))
}

/// Lends out a file as it is judged: a typed answer without its HTML.
fn read_text<T>(
    entry: &Entry,
    budget: &Budget,
    take: impl FnOnce(&mut dyn Read) -> io::Result<T>,
) -> io::Result<T> {
    entry.read(budget, |source| {
        if !is_typed_answer(&entry.path) {
            return take(source);
        }
        let mut html = Vec::new();
        source.take(typed_answer::MOST_BYTES as u64 + 1).read_to_end(&mut html)?;
        take(&mut typed_answer::text_of(&html)?.as_bytes())
    })
}

/// The text that was judged, if it is among these entries. Another download may have its path.
pub fn text_at(entries: &[Entry], file: &MarkedFile) -> Option<Vec<u8>> {
    let (budget, path) = (Budget::default(), &file.path[..]);
    if let Some(entry) = entries.iter().find(|entry| entry.path == path) {
        let mut bytes = Vec::new();
        read_text(entry, &budget, |text| text.read_to_end(&mut bytes)).ok()?;
        return (digest(path, &bytes) == file.digest).then_some(bytes);
    }
    let holds_it = |zip: &&Entry| {
        is_zip(&zip.path) && path.strip_prefix(&zip.path).is_some_and(|rest| rest.starts_with('/'))
    };
    text_at(&archive::list(entries.iter().find(holds_it)?, &budget).ok()?.entries, file)
}

/// The cause, if nothing at all can be had from a zip.
pub fn why_not_a_zip(zip: &Entry) -> Option<String> {
    archive::list(zip, &Budget::default()).err().map(|cause| cause.to_string())
}
