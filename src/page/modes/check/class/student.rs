//! One student's work: their files, and the one that is open.

use std::rc::Rc;

use super::{Class, ClassScreen, Submission, View};
use crate::check::Verdict;
use crate::check::class::{Kind, Mark, MarkedFile, Row, Standing, text_at};
use crate::notation::pairs::Pairs;
use crate::page::files::{File, Files};
use crate::page::markup::{Node, Tone, button, card, el};
use crate::page::{Screen, task};
use crate::prose::Escaped;
use crate::puzzle::{Peg, Task};

/// A repository may hold thousands.
const MOST_FILES_LISTED: usize = 200;

impl ClassScreen {
    /// At the file that counts, or else at the first that might.
    pub(super) fn open_student(&mut self, index: u64, class: &Class) {
        let row = usize::try_from(index).ok().and_then(|index| self.marks.rows().get(index));
        let Some(row) = row else { return };
        let judged = class.decide(row).file.or(row.contenders().first().copied());
        let file =
            row.files.iter().position(|file| Some(file.digest) == judged.map(|it| it.digest));
        self.current = Some(row.student.clone());
        self.open_file(file, class);
    }

    pub(super) fn open_file(&mut self, index: Option<usize>, class: &Class) {
        let Some((_, row)) = self.current_row() else { return };
        let index = index.filter(|&index| index < row.files.len());
        let is_a_list = |file: &&MarkedFile| {
            matches!(file.kind, Kind::Answer | Kind::Notes) && file.function.is_none()
        };
        let file = index.and_then(|index| row.files.get(index)).filter(is_a_list);
        let text = file.and_then(|file| text_of(file, class)).unwrap_or_default();
        self.view = View::Student { file: index, text };
    }

    pub(super) fn opened_file(&self) -> Option<&MarkedFile> {
        let View::Student { file, .. } = self.view else { return None };
        self.current_row()?.1.files.get(file?)
    }

    pub(super) fn show_student(&self, now: &Submission, screen: &mut Screen) {
        let row = self.current_row().filter(|_| self.opened_text().is_some()).map(|(_, row)| row);
        screen.text("student-name", Escaped(row.map_or("", |row| &row.student)));
        screen.flag("student-steps", "hidden", row.is_none());
        let files = row.filter(|row| row.files.len() > 1 || now.class.decide(row).file.is_none());
        let files = files.map_or(Vec::new(), |row| self.file_list(row, now));
        screen.fill("student-files", el("ul").children(files));
        let lacks_a_list = self.opened_text().is_some_and(|text| text.is_empty());
        let card = row.filter(|_| lacks_a_list).map(|row| match self.opened_file() {
            Some(file) => mark_card(&file.mark).children(opener(file)),
            None => mark_card(&now.class.decide(row).mark),
        });
        screen.fill("student-mark", el("div").children(card));
    }

    fn file_list(&self, row: &Row, now: &Submission) -> Vec<Node> {
        let [judged, opened] =
            [now.class.decide(row).file, self.opened_file()].map(|file| file.map(|it| it.digest));
        let item = |(index, file): (usize, &MarkedFile)| {
            let name = button("button.link", "class.file", index)
                .attr("title", Escaped(&file.path))
                .flag("aria-current", opened == Some(file.digest))
                .text(Escaped(&file.name));
            let is_judged = judged == Some(file.digest);
            let choice = button("button.small", "class.choose", index)
                .attr("aria-pressed", is_judged)
                .text(if is_judged { "This one counts" } else { "Count this one" });
            let standing = file.mark.standing.name();
            el("li")
                .child(name)
                .with("small", if file.is_replaced { "earlier attempt" } else { "" })
                .child(el("span").attr("data-verdict", standing).text(standing))
                .child(choice)
        };
        let mut files: Vec<_> = row.files.iter().enumerate().collect();
        files.sort_by_key(|(_, file)| (file.is_replaced, !file.counts));
        files.into_iter().take(MOST_FILES_LISTED).map(item).collect()
    }
}

/// `None` if the file cannot be read, or was not kept.
pub fn text_of(file: &MarkedFile, class: &Class) -> Option<Files> {
    let mut downloads = class.downloads.iter().rev();
    let bytes = downloads.find_map(|download| text_at(&download.entries(), file))?;
    Some(Files::one(&File { name: file.name.clone(), content: Ok(Rc::new(bytes)) }))
}

fn mark_card(mark: &Mark) -> Node {
    let tone = match mark.standing {
        Standing::Judged(Verdict::Optimal) => Tone::Good,
        Standing::Judged(Verdict::Solved | Verdict::Unfinished) | Standing::Waiting => Tone::Fair,
        Standing::Judged(Verdict::Illegal | Verdict::Unreadable) | Standing::Crashed => Tone::Bad,
    };
    let mistake = if mark.details.contains(&mark.mistake) { "" } else { &mark.mistake };
    card(tone, &mark.standing.heading()).with("p", &mark.details).with("p", mistake)
}

fn opener(file: &MarkedFile) -> Option<Node> {
    let label = match (file.kind, &file.function) {
        (_, Some(_)) => "Open in Code",
        (Kind::Python, _) => "Open in Python",
        _ => return None,
    };
    Some(el("p").child(button("button.small", "class.program", "").text(label)))
}

/// The student's function, with the teacher's task.
pub fn link_to_code(function: &str, task: Task) -> String {
    let goal = task.goal_peg().filter(|_| task.start.tower_peg() == Some(Peg::A));
    let mut link = Pairs::default();
    let goal = goal.unwrap_or(task.rules.last_peg());
    task::write_link(&mut link, Task::from_a(task.rules, task.disks(), Some(goal)), 0);
    link.add("mode", &"code");
    link.add("fn", &function);
    format!("#{link}")
}
