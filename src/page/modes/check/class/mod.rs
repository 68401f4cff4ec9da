//! A class in Check: its table, and one student's work at a time.

mod commands;
mod downloads;
mod late_work;
mod marks;
mod programs;
mod student;
mod table;

use std::collections::BTreeSet;

use super::Submission;
use crate::check::class::{Decision, Row, class_csv, task_in_words};
use crate::notation::number::parse_number;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::export::Export;
use crate::page::files::Files;
use crate::page::markup::el;
use crate::page::versions::Versions;
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Screen, Stage};
pub use downloads::Class;
use marks::Marks;
use programs::Programs;
use table::Table;

/// The link's key for a student's place in the class, from 1, or 0 for the user's own list.
const ROW_KEY: &str = "row";
/// The button of the row that was last opened.
const CURRENT_ROW: &str = "class-current";

/// All that follows from a `Class`, or is only a way of looking at it.
#[derive(Default)]
pub struct ClassScreen {
    marks: Marks,
    programs: Programs,
    table: Table,
    view: View,
    /// The student who is open, or was last.
    current: Option<String>,
    /// Downloads that were cleared. Undo still reaches them, but the browser does not keep them.
    cleared: BTreeSet<u64>,
}

#[derive(Default)]
enum View {
    #[default]
    Table,
    /// One of the current student's files. There is a text if it can be replayed as a list.
    Student { file: Option<usize>, text: Files },
    /// The box holds the user's own list.
    OwnList,
}

impl ClassScreen {
    pub fn update(&mut self, now: &Submission, stage: &mut Stage) {
        self.cleared.retain(|&id| now.class.downloads.iter().all(|download| download.id != id));
        self.marks.ask_for(now);
        if self.marks.progress().is_none() {
            self.programs.update(&mut self.marks, now, stage);
        }
        let has_lost_its_student = matches!(self.view, View::Student { .. })
            && self.marks.progress().is_none()
            && self.current_row().is_none();
        if now.class.is_empty() || has_lost_its_student {
            self.view = View::Table;
        }
    }

    pub fn progress(&self) -> Option<f64> {
        self.marks.progress()
    }

    pub fn read_on(&mut self) {
        self.marks.read_on();
    }

    /// The runs go on while another mode is shown.
    pub fn take_python_message(
        &mut self,
        id: u32,
        message: &str,
        now: &Submission,
        stage: &mut Stage,
    ) {
        if self.programs.take_message(id, message, &mut self.marks, now) {
            self.update(now, stage);
        }
    }

    pub fn shows_table(&self, class: &Class) -> bool {
        !class.is_empty() && matches!(self.view, View::Table)
    }

    /// What the box holds in place of the user's own list.
    pub fn opened_text(&self) -> Option<&Files> {
        if let View::Student { text, .. } = &self.view { Some(text) } else { None }
    }

    /// The user has put something of their own into the box.
    pub fn show_own_list(&mut self) {
        self.view = View::OwnList;
    }

    pub fn parts(&self, class: &Class) -> &'static [&'static str] {
        match &self.view {
            _ if class.is_empty() => &["check-no-class"],
            View::Table => &["check-class"],
            View::Student { text, .. } if text.is_empty() => &["check-student", "check-no-list"],
            View::Student { .. } | View::OwnList => &["check-student"],
        }
    }

    pub fn show(&self, now: &Submission, can_undo: bool, screen: &mut Screen) {
        let pattern = now.hints.pattern.as_ref().map(|pattern| format!(", read as “{pattern}”"));
        let pegs = now.hints.pegs.as_ref().map(|pegs| format!(", with the pegs {pegs}"));
        let reading = pattern.unwrap_or_default() + &pegs.unwrap_or_default();
        screen.text("class-task", format_args!("Marked for {}{reading}", task_in_words(now.task)));
        screen.flag("class-undo", "aria-disabled", !can_undo);
        let problems = self.marks.problems().map(|problem| el("p.class-problem").text(problem));
        let notes = self.marks.notes().into_iter().map(|note| el("p.muted").text(note));
        screen.fill("class-notes", el("div").children(problems).children(notes));
        self.programs.show(&self.marks, screen);
        self.show_table(&now.class, screen);
        self.show_student(now, screen);
    }

    pub fn csv(&self, now: &Submission) -> Export {
        let rows = self.table.lines(self.marks.rows(), &now.class);
        let rows = rows.iter().map(|line| line.row.csv_row(&line.decision));
        let csv = class_csv(rows, now.task, self.marks.problems().next().is_none());
        let task = task_in_words(now.task).replace(',', "").replace(' ', "-");
        Export::of_text(format!("hanoi-class-{task}.csv"), csv)
    }

    pub fn open_link(&mut self, link: &mut PairReader, now: &Submission, stage: &mut Stage) {
        match link.get(ROW_KEY, parse_number) {
            None => self.return_to_table(&now.class, stage),
            place if place == self.place() => {}
            Some(place) => self.open_place(place, &now.class),
        }
    }

    pub fn write_link(&self, link: &mut Pairs, class: &Class) {
        if let Some(place) = self.place().filter(|_| !class.is_empty()) {
            link.add(ROW_KEY, &place);
        }
    }

    pub fn store(&self, versions: &Versions<Submission>, work: &mut WorkWriter) {
        // The marks go first, so that they are kept where there is no room for the files.
        self.marks.store(work);
        for (undos_away, version) in versions.undoable() {
            version.class.store(&self.cleared, undos_away, work);
        }
        self.place().into_iter().for_each(|place| work.add("class-row", place));
        if let View::Student { file: Some(file), .. } = self.view {
            work.add("class-file", file);
        }
    }

    pub fn restore(&mut self, work: &WorkReader, now: &Submission) {
        self.marks = Marks::restore(work);
        self.marks.ask_for(now);
        if let Some(place) = work.index("class-row") {
            self.open_place(place as u64, &now.class);
            self.open_file(work.index("class-file"), &now.class);
        }
    }

    fn open_place(&mut self, place: u64, class: &Class) {
        match place.checked_sub(1) {
            Some(index) => self.open_student(index, class),
            None => self.view = View::OwnList,
        }
    }

    fn place(&self) -> Option<u64> {
        match self.view {
            View::Table => None,
            View::OwnList => Some(0),
            View::Student { .. } => {
                Some(self.current_row().map_or(0, |(index, _)| index as u64 + 1))
            }
        }
    }

    fn current_row(&self) -> Option<(usize, &Row)> {
        let student = self.current.as_ref()?;
        self.marks.rows().iter().enumerate().find(|(_, row)| row.student == *student)
    }

    fn current_among(&self, lines: &[Line]) -> Option<usize> {
        lines.iter().position(|line| Some(&line.row.student) == self.current.as_ref())
    }

    /// With the row that was open in sight, and the focus on it.
    fn return_to_table(&mut self, class: &Class, stage: &mut Stage) {
        self.view = View::Table;
        if let Some(place) = self.current_among(&self.table.lines(self.marks.rows(), class)) {
            self.table.turn_to_row(place);
            stage.focus(CURRENT_ROW);
        }
    }
}

/// A row, with the file that counts in it.
struct Line<'a> {
    /// Its place among all the rows, in the order of their names.
    index: usize,
    row: &'a Row,
    decision: Decision<'a>,
}
