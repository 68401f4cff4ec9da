//! Check: a student's move list, judged and replayed, and a table of a whole class's lists.

mod class;
mod commands;
pub(super) mod ends;
mod list_mark;
mod reading;
pub(super) mod recording;
mod submission;
mod verdict;
pub(super) mod wording;

use std::rc::Rc;

use crate::check::{Fault, Hints, Report, Verdict};
use crate::draw::Ink;
use crate::draw::board::Board;
use crate::notation::number::parse_number;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::export::{Export, Fields};
use crate::page::files::{Files, are_too_large};
use crate::page::markup::el;
use crate::page::messages::Outcome;
use crate::page::mode::{Mode, Playing, Pointing, Reading, Tab, Visit, Working, part};
use crate::page::versions::Versions;
use crate::page::views::explain;
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Screen, Stage, text_box};
use crate::prose::Grouped;
use crate::puzzle::Task;
use crate::solution::Track;
use class::ClassScreen;
use list_mark::ListMark;
use recording::Recording;
use submission::Submission;
use verdict::verdict_card;

pub const TAB: Tab = Tab {
    name: "check",
    label: "Check",
    tagline: "an output",
    purpose: "A list of moves",
    accepts: |_| true,
    can_be_compact: false,
    create: || Box::new(Check::new()),
};

const BOX: &str = "check-input";

pub struct Check {
    versions: Versions<Submission>,
    /// The last submission that was marked to its end, to which Cancel goes back.
    marked: Submission,
    list_mark: ListMark,
    class: ClassScreen,
    /// The legal moves of the list that was last marked, and the place in them.
    recording: Rc<Recording>,
    step: u64,
    /// Where the replay stood before a reload, until the list has been read again.
    kept_step: Option<u64>,
}

impl Check {
    fn new() -> Check {
        Check {
            versions: Versions::default(),
            marked: Submission::default(),
            list_mark: ListMark::default(),
            class: ClassScreen::default(),
            recording: Rc::new(Recording::new(Task::default().start, Vec::new())),
            step: 0,
            kept_step: None,
        }
    }

    fn submission(&self) -> &Submission {
        self.versions.current()
    }

    fn record(&mut self, submission: Submission) {
        self.kept_step = self.kept_step.filter(|_| submission == *self.submission());
        self.versions.replace(submission, self.has_work());
        self.versions.forget_oldest_while(|all| {
            are_too_large(
                all.iter().flat_map(|version| version.class.files().chain([&version.list])),
            )
        });
    }

    /// What the box holds: a student's list, or else the user's own.
    fn list(&self) -> &Files {
        self.class.opened_text().unwrap_or(&self.submission().list)
    }

    /// The report on the list in the box, once it has been read.
    fn report(&self) -> Option<&Report> {
        self.list_mark.report().filter(|_| self.list().were_kept())
    }

    /// The illegal move, once the replay has reached it.
    fn fault_here(&self) -> Option<&Fault> {
        let is_reached = |it: &&Report| it.verdict == Verdict::Illegal && self.step == it.moves;
        self.report().filter(is_reached)?.fault.as_ref()
    }

    fn has_class(&self) -> bool {
        !self.submission().class.is_empty()
    }
}

impl Mode for Check {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, stage))
            .or_else(|| sent.carry_out(|command| self.carry_out_for_class(command, stage)))
    }

    fn update(&mut self, stage: &mut Stage) {
        let now = self.versions.current();
        self.class.update(now, stage);
        self.list_mark.ask((now.task, now.hints.clone(), self.list().clone()));
        if self.progress().is_none() {
            self.marked = now.clone();
        }
    }

    fn board(&self, _stage: &Stage) -> Board {
        let task = self.submission().task;
        let goal = task.only_end().and_then(|end| end.tower_peg());
        let position = self.report().map_or(task.start, |_| self.recording.position_at(self.step));
        let refused = self.fault_here().and_then(|fault| fault.pegs);
        let arrow = refused.map(|(from, to)| (from, to, Ink::Fault));
        Board { goal, arrow, ..Board::still(position) }
    }

    fn caption(&self, stage: &Stage) -> String {
        if self.class.opened_text().is_some_and(|text| text.is_empty()) {
            return "There is no list of moves to replay.".into();
        }
        let Some(report) = self.report() else {
            let disks = explain::disks(self.submission().task.disks());
            return format!("Your program's moves for {disks} will be replayed here.");
        };
        // On a phone the card is out of sight, under the box.
        let (_, verdict) = verdict::heading(report);
        match (self.fault_here(), stage.taken_back(), self.recording.move_at(self.step)) {
            (Some(Fault { step, line, reason, .. }), ..) => {
                format!("Move {}, on line {line}, is illegal: {reason}.", Grouped(*step))
            }
            (_, Some(caption), _) => caption,
            (.., Some(made)) if self.step == report.moves => {
                format!("{}. The verdict: {verdict}.", explain::moved(made))
            }
            (.., Some(made)) => explain::moved(made) + ".",
            _ if report.moves == 0 => {
                format!("There is no move to replay. The verdict: {verdict}.")
            }
            _ => "The start. Press Play to replay your moves.".into(),
        }
    }

    fn parts(&self) -> Vec<&'static str> {
        let class = &self.submission().class;
        let mut parts = [&[part::DISKS, part::RULES], self.class.parts(class)].concat();
        if !self.class.shows_table(class) {
            parts.push(part::STEP);
        }
        parts
    }

    fn show(&self, _stage: &Stage, screen: &mut Screen) {
        let submission @ Submission { task, hints, .. } = self.submission();
        let card = self.report().map(|report| verdict_card(report, *task, self.has_class()));
        ends::show(*task, screen);
        wording::show(hints, self.report(), BOX, screen);
        text_box::show(BOX, self.list(), self.versions.can_undo(), screen);
        self.class.show(submission, self.versions.can_undo(), screen);
        screen.fill("check-verdict", el("div").children(card));
    }

    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage) {
        if visit != Visit::Elsewhere {
            self.class.open_link(link, self.versions.current(), stage);
        }
        if visit == Visit::Elsewhere || (visit == Visit::Returning && self.has_work()) {
            return;
        }
        let task = ends::from_link(link, task);
        let (hints, now) = (Hints::from_link(link), self.submission().clone());
        if self.has_work() && (task, &hints) != (now.task, &now.hints) {
            stage.tell("The link set another task. Undo, under the box, brings back yours.");
        }
        self.record(Submission { task, hints, ..now });
    }

    fn write_link(&self, link: &mut Pairs, _stage: &Stage) {
        ends::write_link(link, self.submission().task);
        self.submission().hints.write_link(link);
        self.class.write_link(link, &self.submission().class);
    }

    fn export(&self, what: &str, _: Fields, _stage: &Stage) -> Option<Outcome<Export>> {
        (what == "class").then(|| Ok(self.class.csv(self.submission())))
    }
}

impl Playing for Check {
    fn track(&self, task: Task) -> Option<Rc<dyn Track>> {
        Some(match self.report() {
            Some(_) if task == self.submission().task => self.recording.clone(),
            _ => Rc::new(Recording::new(task.start, Vec::new())),
        })
    }

    fn step(&self) -> u64 {
        self.report().map_or(0, |_| self.step)
    }

    fn set_step(&mut self, step: u64) {
        if self.report().is_some() {
            self.step = step;
        }
    }
}

impl Pointing for Check {}

impl Working for Check {
    fn task(&self) -> Option<Task> {
        Some(self.submission().task)
    }

    fn set_task(&mut self, task: Task, _stage: &mut Stage) {
        let task = Task { goal: task.goal.filter(|&goal| goal != task.start), ..task };
        self.record(Submission { task, ..self.submission().clone() });
    }

    fn has_work(&self) -> bool {
        !self.submission().is_blank()
    }

    fn store(&self, work: &mut WorkWriter) {
        submission::store(&self.versions, work);
        self.class.store(&self.versions, work);
        if let Some(step) = self.kept_step.or(self.report().map(|_| self.step)) {
            work.add("check-step", step);
        }
    }

    fn restore(&mut self, work: &mut WorkReader) {
        if let Some(versions) = submission::restore(work) {
            self.marked = versions.current().clone();
            self.versions = versions;
            self.class.restore(work, self.versions.current());
            self.kept_step = work.get("check-step", parse_number);
        }
    }
}
