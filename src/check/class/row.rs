//! One student's marked files, and which of them counts.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::spreadsheet::CsvRow;
use super::{Kind, Mark, Standing};
use crate::check::Report;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    pub student: String,
    /// Given by a course system, and the same in a later download.
    pub id: Option<String>,
    /// What tells the student from a namesake.
    pub origin: String,
    pub is_late: bool,
    pub files: Vec<MarkedFile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MarkedFile {
    pub path: String,
    /// As the student named it.
    pub name: String,
    /// Of the path and the file's start, which tells it from a later file of that path.
    pub digest: u64,
    pub kind: Kind,
    /// Whether a later attempt took its place.
    pub is_replaced: bool,
    /// Whether it holds a link to Code, and with which function.
    pub function: Option<String>,
    /// An answer counts if it has a verdict, or may have had one but could not be read to its end.
    /// A program counts where programs are run.
    pub counts: bool,
    pub mark: Mark,
    /// The whole of it, where that was asked for.
    #[serde(skip)]
    pub report: Option<Box<Report>>,
}

pub struct Decision<'a> {
    /// The file that was judged. There is none if nothing was handed in, or the files disagree.
    pub file: Option<&'a MarkedFile>,
    pub mark: Cow<'a, Mark>,
}

const FILES_DISAGREE: &str = "whose files disagree";

impl Decision<'_> {
    pub fn needs_a_choice(&self) -> bool {
        self.mark.group == FILES_DISAGREE
    }
}

impl Row {
    /// The same in another download. Without an id, only the very same files are surely the same
    /// student's.
    pub fn key(&self) -> String {
        let digests = || self.files.iter().map(|file| file.digest).collect::<Vec<_>>();
        self.id.clone().unwrap_or_else(|| format!("{} {:?}", self.origin, digests()))
    }

    /// `is_chosen` says which file the teacher chose, if any.
    pub fn decide(&self, is_chosen: impl Fn(&MarkedFile) -> bool) -> Decision<'_> {
        let chosen = self.files.iter().find(|file| is_chosen(file));
        let contenders = chosen.map_or_else(|| self.contenders(), |file| vec![file]);
        let Some(&first) = contenders.first() else {
            let mark = Mark::unreadable(&self.why_no_answer());
            return Decision { file: None, mark: Cow::Owned(mark) };
        };
        let waiting = contenders.iter().find(|file| file.mark.standing == Standing::Waiting);
        let agree = contenders.iter().all(|file| file.mark.standing == first.mark.standing);
        if let Some(file) = waiting.copied().or(agree.then_some(first)) {
            return Decision { file: Some(file), mark: Cow::Borrowed(&file.mark) };
        }
        let said = |file: &&MarkedFile| format!("{} is {}", file.name, file.mark.standing.name());
        let each = some_of(contenders.iter().map(said));
        let mark = Mark::unreadable(&format!("the files disagree, so choose one: {each}"));
        Decision { file: None, mark: Cow::Owned(Mark { group: FILES_DISAGREE.into(), ..mark }) }
    }

    /// The files that have the best claim to be the answer. They are never ranked by verdict.
    pub fn contenders(&self) -> Vec<&MarkedFile> {
        let rank = |file: &MarkedFile| match file.kind {
            // A module that only helps has no moves of its own.
            Kind::Python if file.counts && file.mark.standing != Standing::UNREADABLE => Some(0),
            // An output cannot pass for the program beside it.
            Kind::Python if file.counts => Some(1),
            Kind::Answer if file.counts => Some(2),
            Kind::Notes if file.function.is_some() => Some(3),
            Kind::Answer => Some(4),
            Kind::Python => Some(5),
            Kind::Source => Some(6),
            Kind::Binary => Some(7),
            Kind::Notes => None,
        };
        let latest = self.files.iter().filter(|file| !file.is_replaced);
        let best = latest.clone().filter_map(rank).min();
        latest.filter(|file| best.is_some() && rank(file) == best).collect()
    }

    /// What would be judged if no program were run, unless that needs a choice.
    pub fn output(&self) -> Option<&MarkedFile> {
        let is_output =
            |file: &&MarkedFile| file.kind == Kind::Answer && file.counts && !file.is_replaced;
        let mut outputs = self.files.iter().filter(is_output);
        outputs.next().filter(|first| outputs.all(|it| it.mark.standing == first.mark.standing))
    }

    /// Whether a README or the like holds a list, which the teacher may want to count.
    pub fn has_moves_in_notes(&self) -> bool {
        let mut notes = self.files.iter().filter(|it| it.kind == Kind::Notes && !it.is_replaced);
        notes.any(|file| file.mark.standing != Standing::UNREADABLE)
    }

    fn why_no_answer(&self) -> String {
        let latest = self.files.iter().filter(|file| !file.is_replaced);
        match &some_of(latest.map(|file| file.name.clone()))[..] {
            "" => "nothing was handed in".into(),
            names if self.has_moves_in_notes() => format!(
                "the only moves are in a README or other notes, which count if you choose them in \
                 the page; handed in: {names}"
            ),
            names => format!("no answer was handed in, only {names}"),
        }
    }

    pub fn csv_row(&self, decision: &Decision) -> CsvRow {
        CsvRow {
            student: self.student.clone(),
            file: decision.file.map(|file| file.path.clone()).unwrap_or_default(),
            mark: decision.mark.clone().into_owned(),
            others: self.other_files(decision.file),
        }
    }

    /// The files that were not judged, as a sentence. Empty if there are none.
    pub fn other_files(&self, judged: Option<&MarkedFile>) -> String {
        let others =
            self.files.iter().filter(|file| judged.is_some_and(|it| !std::ptr::eq(it, *file)));
        let named = |file: &MarkedFile| match file.is_replaced {
            true => format!("{} (an earlier attempt)", file.name),
            false => file.name.clone(),
        };
        match &some_of(others.map(named))[..] {
            "" => String::new(),
            names => format!("Also handed in: {names}."),
        }
    }
}

/// The first few, since a repository may hold hundreds of files.
pub fn some_of(mut items: impl Iterator<Item = String>) -> String {
    let first: Vec<_> = items.by_ref().take(8).collect();
    match items.count() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

/// One list from the rows of several downloads, oldest first, with no name twice.
pub fn roll(downloads: impl IntoIterator<Item = impl IntoIterator<Item = Row>>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let mut known: HashMap<String, usize> = HashMap::new();
    for download in downloads {
        let mut new = Vec::new();
        for row in download {
            let key = row.key();
            match known.get(&key) {
                Some(&index) => add_attempt(&mut rows[index], row),
                None => {
                    new.push((key, rows.len()));
                    rows.push(row);
                }
            }
        }
        known.extend(new);
    }
    tell_namesakes_apart(&mut rows);
    rows.sort_by(|one, other| natord::compare_ignore_case(&one.student, &other.student));
    rows
}

fn add_attempt(row: &mut Row, later: Row) {
    let earlier = std::mem::replace(row, later).files;
    // The same name and mark twice would tell the teacher nothing.
    let is_new =
        |old: &MarkedFile| !row.files.iter().any(|it| it.name == old.name && it.mark == old.mark);
    let earlier: Vec<_> = earlier.into_iter().filter(is_new).collect();
    row.files.extend(earlier.into_iter().map(|file| MarkedFile { is_replaced: true, ..file }));
}

fn tell_namesakes_apart(rows: &mut [Row]) {
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        namesakes.entry(row.student.clone()).or_default().push(index);
    }
    for indices in namesakes.into_values().filter(|indices| indices.len() > 1) {
        let mut origins: Vec<_> = indices.iter().map(|&index| &rows[index].origin).collect();
        origins.sort();
        let do_origins_differ = origins.windows(2).all(|two| two[0] != two[1]);
        for (count, index) in (1..).zip(indices) {
            let row = &mut rows[index];
            let tag = if do_origins_differ { row.origin.clone() } else { format!("{count}") };
            row.student = format!("{} ({tag})", row.student);
        }
    }
}
