//! What the buttons of a class do, and taking in a download.

use super::student::{link_to_code, text_of};
use super::table::Column;
use super::{Class, ClassScreen, Submission, View, downloads};
use crate::check::class::{Kind, Row, Standing, is_zip, why_not_a_zip};
use crate::page::Stage;
use crate::page::command::commands;
use crate::page::files::Files;
use crate::page::messages::{Outcome, Refusal};
use crate::page::modes::check::Check;
use crate::page::screen::Request;
use crate::prose::Quoted;

commands! {
    pub enum Command {
        "class.sort" => Sort(Column),
        /// By a group's words, or none for everybody.
        "class.filter" => Filter(String),
        "class.earlier" => EarlierPage,
        "class.later" => LaterPage,
        "class.print" => Print,
        "class.clear" => Clear,
        "class.cancel" => CancelPrograms,
        "class.run" => RunPrograms,
        /// For each student whose program has not been run.
        "class.outputs" => ChooseOutputs,
        "class.program" => OpenProgram,
        /// Replays a student's moves, or opens their program.
        "class.row" => OpenRow(u64),
        "class.files" => ListFiles(u64),
        "class.previous" => PreviousStudent,
        "class.next" => NextStudent,
        /// By its place among the open student's files.
        "class.file" => OpenFile(u64),
        "class.choose" => Choose(u64),
        "class.leave" => ShowOwnList,
        "class.back" => ShowTable,
    }
}

const CLEARED: &str = "The browser no longer keeps the class, but for programs that you opened \
    from it. Until a reload, Undo brings it back.";
const BACK: &str = "student-back";

impl Check {
    pub fn carry_out_for_class(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        let now = self.submission().clone();
        let (class, screen) = (&now.class, &mut self.class);
        if class.is_empty() {
            return Ok(());
        }
        screen.table.is_printing = matches!(command, Command::Print);
        if let Command::Sort(_) | Command::Filter(_) | Command::EarlierPage | Command::LaterPage =
            command
        {
            stage.request(Request::RevealRow { id: "class-scroller".into() });
        }
        match command {
            Command::Sort(column) => screen.table.sort_by(column),
            Command::Filter(group) => screen.table.filter_by(group),
            Command::EarlierPage => screen.table.page = screen.table.page.saturating_sub(1),
            Command::LaterPage => screen.table.turn_on(screen.marks.rows(), class),
            Command::Print => stage.request(Request::Print),
            Command::Clear => self.clear_class(stage),
            Command::CancelPrograms => {
                screen.programs.set_paused(true);
                stage.focus("class-python-run");
            }
            Command::RunPrograms => {
                screen.programs.set_paused(false);
                stage.focus("class-python-cancel");
            }
            Command::ChooseOutputs => {
                let is_waiting = |row: &&Row| class.decide(row).mark.standing == Standing::Waiting;
                let waiting = screen.marks.rows().iter().filter(is_waiting);
                let outputs = waiting.filter_map(|row| Some((row, row.output()?.digest)));
                let class =
                    outputs.fold(class.clone(), |class, (row, it)| class.with_choice(row, it));
                self.record(Submission { class, ..now });
            }
            Command::OpenProgram => _ = screen.open_program(&now, stage),
            Command::OpenRow(index) => self.open_row(index, stage),
            Command::ListFiles(index) => {
                screen.open_student(index, class);
                stage.focus(BACK);
            }
            Command::PreviousStudent => self.step_through_class(-1),
            Command::NextStudent => self.step_through_class(1),
            Command::OpenFile(index) => screen.open_file(usize::try_from(index).ok(), class),
            Command::Choose(index) => {
                screen.open_file(usize::try_from(index).ok(), class);
                if let Some(((_, row), file)) = screen.current_row().zip(screen.opened_file()) {
                    let class = now.class.clone().with_choice(row, file.digest);
                    self.record(Submission { class, ..now });
                }
            }
            Command::ShowOwnList => {
                screen.show_own_list();
                stage.focus(BACK);
            }
            Command::ShowTable => screen.return_to_table(class, stage),
        }
        Ok(())
    }

    /// Starts a class, or adds to the one that is open.
    pub fn take_download(&mut self, files: Files, stage: &mut Stage) -> Outcome {
        if let [file] = &files[..]
            && is_zip(&file.name)
            && let Some(cause) = why_not_a_zip(&downloads::entry(file))
        {
            return Err(Refusal::because(format_args!("{}: {cause}", Quoted(&file.name))));
        }
        let now = self.submission().clone();
        let class = now.class.clone().with_download(files);
        if class == now.class {
            stage.tell("That is in the class already.");
        } else if !now.class.is_empty() {
            stage.tell("That was added to the class. For another class, press Clear first.");
        }
        self.class.view = View::Table;
        self.class.table.filter_by(String::new());
        self.record(Submission { class, ..now });
        Ok(())
    }

    fn clear_class(&mut self, stage: &mut Stage) {
        let classes = self.versions.parts().0.iter().map(|version| &version.class);
        self.class.cleared.extend(classes.flat_map(|class| &class.downloads).map(|it| it.id));
        (self.class.table, self.class.current) = Default::default();
        self.record(Submission { class: Class::default(), ..self.submission().clone() });
        stage.tell(CLEARED);
        stage.focus("check-input-undo");
    }

    fn open_row(&mut self, index: u64, stage: &mut Stage) {
        let now = self.versions.current();
        self.class.open_student(index, &now.class);
        let is_decided =
            self.class.current_row().is_some_and(|(_, row)| now.class.decide(row).file.is_some());
        if is_decided && self.class.open_program(now, stage) {
            self.class.view = View::Table;
        } else {
            stage.focus(BACK);
        }
    }

    /// In the order of the table, and among the students that it shows.
    fn step_through_class(&mut self, offset: isize) {
        let (class, screen) = (&self.versions.current().class, &mut self.class);
        let lines = screen.table.lines(screen.marks.rows(), class);
        // A choice of file may have taken the student out of the group on show.
        let next =
            screen.current_among(&lines).map_or(Some(0), |place| place.checked_add_signed(offset));
        if let Some(index) = next.and_then(|place| lines.get(place)).map(|line| line.index) {
            screen.open_student(index as u64, class);
        }
    }
}

impl ClassScreen {
    /// Opens the open file in Code or in Python. Returns false if it belongs in neither.
    fn open_program(&self, now: &Submission, stage: &mut Stage) -> bool {
        let Some(file) = self.opened_file() else { return false };
        if let Some(function) = &file.function {
            stage.request(Request::OpenLink { fragment: link_to_code(function, now.task) });
            return true;
        }
        let source =
            Some(file).filter(|it| it.kind == Kind::Python).and_then(|it| text_of(it, &now.class));
        source
            .map(|source| stage.hand_over("python", source, now.task, now.hints.clone()))
            .is_some()
    }
}
