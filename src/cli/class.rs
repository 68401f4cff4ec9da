//! `hanoi check` on a folder or a zip: a verdict a student.

use std::path::{MAIN_SEPARATOR, Path};

use walkdir::{DirEntry, WalkDir};

use super::Status;
use super::streams::{Progress, warn};
use crate::check::class::{
    Content, CsvRow, Entry, LINK, MOST_FILES, Mark, MarkedFile, Marking, Row, is_clutter, is_zip,
    roll,
};
use crate::check::{Hints, Report};
use crate::prose::Escaped;
use crate::puzzle::Task;

/// One line or row of the output.
pub struct Graded {
    pub student: String,
    /// The path of the file that was judged, if one was.
    pub file: Option<String>,
    pub report: Report,
    pub other_files: Vec<String>,
    /// What the line starts with.
    heading: String,
    /// A sentence on the other files.
    others: String,
}

impl Graded {
    pub fn of_file(path: &Path, student: String, report: Report) -> Graded {
        let file = path.to_string_lossy().into_owned();
        let (heading, student) = if file == "-" {
            ("standard input".into(), String::new())
        } else {
            (file.clone(), student)
        };
        Graded {
            student,
            file: Some(file),
            report,
            other_files: Vec::new(),
            heading,
            others: String::new(),
        }
    }

    fn of_row(row: Row, task: Task) -> Graded {
        let decision = row.decide(|_| false);
        let is_other =
            |file: &&MarkedFile| decision.file.is_none_or(|judged| judged.path != file.path);
        let report = decision.file.and_then(|file| file.report.as_deref().cloned());
        Graded {
            file: decision.file.map(|file| file.path.clone()),
            report: report
                .unwrap_or_else(|| Report::unreadable(decision.mark.details.clone(), &task)),
            other_files: row.files.iter().filter(is_other).map(|file| file.path.clone()).collect(),
            heading: match decision.file {
                Some(file) => format!("{} ({})", row.student, file.name),
                None => row.student.clone(),
            },
            others: row.other_files(decision.file),
            student: row.student.clone(),
        }
    }

    pub fn line(&self) -> String {
        let Graded { heading, report, others, .. } = self;
        let line =
            format!("{heading}: {}. {} {others}", report.verdict.name(), report.explanation());
        format!("{}\n", Escaped(line.trim_end()))
    }

    pub fn into_csv_row(self) -> CsvRow {
        let file = self.file.map(|file| if file == "-" { self.heading } else { file });
        let mark = Mark::of(&self.report);
        CsvRow { student: self.student, file: file.unwrap_or_default(), mark, others: self.others }
    }
}

pub fn is_a_class(path: &Path) -> bool {
    path.is_dir() || (path.is_file() && is_zip(&path.to_string_lossy()))
}

/// The status is bad if students may be missing.
pub fn mark(
    path: &Path,
    task: Task,
    hints: &Hints,
    is_among_others: bool,
) -> (impl Iterator<Item = Graded> + use<>, Status) {
    let name = slashed(path);
    let mut marking = if path.is_dir() {
        Marking::new(entries_under(path, &name), name.len() + 1, task, hints.clone())
    } else {
        let root = name.rfind('/').map_or(0, |slash| slash + 1);
        Marking::new(
            vec![Entry { path: name.clone(), content: Content::Disk(path.into()) }],
            root,
            task,
            hints.clone(),
        )
    };
    // A zip that was named along with other files may be one student's.
    marking.is_one_zip &= !is_among_others;
    marking.keeps_reports = true;
    let (mut progress, mut shown) = (Progress::new(Some(1000)), 0);
    while !marking.is_done() {
        marking.step();
        let reached = shown.max((marking.progress() * 1000.0) as u64);
        progress.advance(reached - shown);
        shown = reached;
    }
    if marking.rows.is_empty() {
        marking.problems.push(format!("{}: there are no files to check in it", Escaped(&name)));
    }
    marking.note.into_iter().for_each(warn);
    marking.problems.iter().for_each(|problem| warn(problem));
    let status = if marking.problems.is_empty() { Status::Done } else { Status::BadInput };
    (roll([marking.rows]).into_iter().map(move |row| Graded::of_row(row, task)), status)
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/").trim_end_matches('/').into()
}

/// One more than the limit, if there are so many.
fn entries_under(folder: &Path, name: &str) -> Vec<Entry> {
    let is_work = |found: &DirEntry| !is_clutter(&found.file_name().to_string_lossy());
    let path_of =
        |path: &Path| format!("{name}/{}", slashed(path.strip_prefix(folder).unwrap_or(path)));
    let entry = |found: Result<DirEntry, walkdir::Error>| match found {
        Ok(found) if found.file_type().is_dir() => {
            Entry { path: path_of(found.path()) + "/", content: Content::Folder }
        }
        Ok(found) => Entry {
            path: path_of(found.path()),
            content: match found.file_type() {
                kind if kind.is_file() => Content::Disk(found.into_path()),
                kind if kind.is_symlink() => Content::Unread(LINK.into()),
                _ => Content::Unread("it is not an ordinary file".into()),
            },
        },
        Err(error) => Entry {
            path: path_of(error.path().unwrap_or(folder)) + "/?",
            content: Content::Unread(error.to_string()),
        },
    };
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(is_work).take(MOST_FILES + 1).map(entry).collect()
}
