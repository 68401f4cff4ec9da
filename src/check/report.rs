//! The verdict on a list, and the words that explain it.

use super::course::{Course, Stray};
use super::judgement::{Judgement, judge};
use super::lengths::Lengths;
use super::mistakes::{self, Culprit, Diagnosis};
use super::reader::{Cause, Ending, Language, ListedMove};
use super::referee::Referee;
use super::runs::Selection;
use super::{Hints, wording};
use crate::prose::sentence;
use crate::puzzle::{DiskCount, Peg, Position, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    Optimal,
    /// Legal and complete, but longer than it need be.
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }
}

/// Where a list is illegal or unreadable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The number of the move that could not be made.
    pub step: u64,
    /// 0 when no one line is the cause, as in an empty or a binary file.
    pub line: u64,
    pub reason: String,
    /// The move that was refused, if it could be read.
    pub pegs: Option<(Peg, Peg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    /// The goal asked for, or else the peg that a legal list reached or came nearest to.
    pub goal: Option<Peg>,
    /// The same as a position, which a goal that is no tower needs.
    pub end: Option<Position>,
    /// The moves in a shortest solution, unless they or the end are not known.
    pub fewest: Option<u64>,
    /// The legal moves made.
    pub moves: u64,
    /// The moves in the list, legal or not, as far as it could be read.
    pub listed: u64,
    pub fault: Option<Fault>,
    /// The first legal move that leaves the optimal solution.
    pub strays_at: Option<u64>,
    /// The first move that does so, legal or not, and a sentence on what it should have been.
    pub stray: Option<Stray>,
    pub correction: String,
    /// The peg from which an illegal list would solve the puzzle. `mistake` says so too.
    pub solves_from: Option<Peg>,
    /// The verdict's details, in a sentence or two.
    pub summary: String,
    /// How the list was read. Empty if it was not.
    pub reading: String,
    /// The same as the user would give it.
    pub read_as: Hints,
    /// Another reading, under which an unreadable list does better.
    pub offer: Option<Hints>,
    /// The mistake that would print the list, named and explained.
    pub mistake: Option<String>,
    /// The same in a few words that fit "6 with …", such as "the second call wrong".
    pub mistake_name: Option<&'static str>,
    /// Set if the text is unreadable because it is source code.
    pub source_code: Option<Language>,
    /// For each part of a solver in which one mistake would print the list, such a solver.
    pub culprits: Vec<Culprit>,
    /// The legal moves, if they were recorded.
    pub replay: Vec<(Peg, Peg)>,
    /// If they were, the line of each of the first 2^20, and then that of any illegal move.
    pub move_lines: Vec<u64>,
    /// And the first and last line of each block of lines that were read as moves.
    pub move_spans: Vec<(u64, u64)>,
    fitting_disks: Option<DiskCount>,
}

impl Report {
    /// The report on a file that could not be opened, or in which no list can be judged.
    pub fn unreadable(cause: String, task: &Task) -> Report {
        Report {
            verdict: Verdict::Unreadable,
            goal: task.goal.and_then(|end| end.tower_peg()),
            end: task.goal,
            fewest: None,
            moves: 0,
            listed: 0,
            summary: sentence(&cause),
            fault: Some(Fault { step: 1, line: 0, reason: cause, pegs: None }),
            strays_at: None,
            stray: None,
            correction: String::new(),
            solves_from: None,
            reading: String::new(),
            read_as: Hints::default(),
            offer: None,
            mistake: None,
            mistake_name: None,
            source_code: None,
            culprits: Vec::new(),
            replay: Vec::new(),
            move_lines: Vec::new(),
            move_spans: Vec::new(),
            fitting_disks: None,
        }
    }

    /// Another number of disks to try, for a failed list that has the length of its solution and
    /// shows that it was made for it.
    pub fn disks_by_length(&self) -> Option<DiskCount> {
        self.fitting_disks
    }

    /// Everything that there is to say but the verdict and the mistake.
    pub fn details(&self) -> String {
        self.explained_with("")
    }

    /// Everything that there is to say but the verdict.
    pub fn explanation(&self) -> String {
        self.explained_with(self.mistake.as_deref().unwrap_or_default())
    }

    fn explained_with(&self, mistake: &str) -> String {
        let hint = self.disks_by_length().map_or(String::new(), |other| {
            format!("The list is as long as a solution for {other} disks.")
        });
        wording::joined(&[&self.summary, mistake, &self.correction, &hint, &self.reading])
    }

    pub(super) fn new(mut referee: Referee, selection: Selection, ending: Ending) -> Report {
        let task = referee.task;
        let chosen_run = match selection {
            Selection::OneOfSeveral(sentence) => sentence,
            Selection::Undecided(cause) if ending.refusal.is_none() || ending.is_cut_off => {
                return Report::unreadable(cause, &task);
            }
            _ => String::new(),
        };
        // Where the task leaves the end open, a list that calls one peg its destination must end there.
        let named_goal = ending.reading.as_ref().and_then(|reading| reading.named_goal());
        let named_end =
            named_goal.filter(|_| task.start.tower_peg().is_some()).map(|peg| task.tower(peg));
        if referee.courses.iter().any(|course| Some(course.end) == named_end) {
            referee.courses.retain(|course| Some(course.end) == named_end);
        }
        let Judgement { verdict, fault, offer } = judge(&referee, &ending);
        let course = &course_taken(&referee, fault.is_none()).clone();
        let end = if fault.is_none() { Some(course.end) } else { task.goal };
        let is_any_end_as_far = referee.courses.iter().all(|other| other.fewest == course.fewest);
        let mut report = Report {
            verdict,
            goal: end.and_then(|end| end.tower_peg()),
            end,
            fewest: if end.is_some() || is_any_end_as_far { course.fewest } else { None },
            moves: referee.moves,
            listed: referee.listed,
            fault,
            strays_at: course.stray.map(|stray| stray.step).filter(|&step| step <= referee.moves),
            reading: wording::joined(&[&chosen_run, &wording::reading(&ending)]),
            read_as: ending.reading.as_ref().map(|it| it.as_hints()).unwrap_or_default(),
            offer,
            source_code: match ending.refusal.as_ref().map(|refusal| &refusal.cause) {
                Some(&Cause::Source(language)) => Some(language),
                _ => None,
            },
            move_lines: std::mem::take(&mut referee.move_lines),
            move_spans: std::mem::take(&mut referee.move_spans),
            replay: referee.recorded.take().unwrap_or_default(),
            ..Report::unreadable(String::new(), &task)
        };
        // Only an unfinished list is worth the search that this may take.
        let is_unfinished = verdict == Verdict::Unfinished;
        let left = is_unfinished.then(|| course.distance_from(&referee.position)).flatten();
        report.summary = wording::summary(&report, course, left, ending.is_endless);
        // With a move missing, the count and the numbers of the rest say nothing.
        if verdict != Verdict::Unreadable {
            let count = ending.count.filter(|_| chosen_run.is_empty());
            let miscount = count.and_then(|count| wording::miscount(count, &referee));
            let numbering = referee.numbering.remark();
            report.reading =
                wording::joined(&[&miscount.unwrap_or_default(), &report.reading, numbering]);
            report.diagnose(&referee, course, ending.crash.is_some() || ending.is_cut_off);
        }
        if let Some(crash) = &ending.crash
            && report.fault.as_ref().is_none_or(|fault| fault.line > 0)
            && referee.listed > 0
        {
            let has_all_moves = verdict != Verdict::Unreadable && chosen_run.is_empty();
            let crash = wording::crash(crash, has_all_moves.then_some(referee.listed));
            report.summary = wording::joined(&[&report.summary, &crash]);
        }
        if ending.crash.is_some() && !matches!(verdict, Verdict::Optimal | Verdict::Solved) {
            report.mistake_name.get_or_insert("an error message");
        }
        report
    }

    /// A list that `is_cut_off` says nothing by its length.
    fn diagnose(&mut self, referee: &Referee, course: &Course, is_cut_off: bool) {
        let has_failed = matches!(self.verdict, Verdict::Unfinished | Verdict::Illegal);
        if has_failed && referee.listed > 0 {
            let Diagnosis { culprits, words, name } = mistakes::behind(referee, is_cut_off);
            (self.culprits, self.mistake_name) = (culprits, name);
            self.mistake = Some(words).filter(|words| !words.is_empty());
        }
        if let Some(elsewhere) = referee.elsewhere.as_ref().filter(|other| other.has_solved()) {
            self.solves_from = elsewhere.task.start.tower_peg();
            self.mistake_name = Some("the wrong starting peg");
            self.mistake = Some(wording::other_start(elsewhere, referee));
            return;
        }
        self.stray = course.stray;
        if let Some(stray) = course.stray {
            self.correction = wording::correction(stray, course, referee);
        }
        if has_failed && !is_cut_off {
            self.fitting_disks = fitting_disks(referee);
        }
    }
}

/// The course whose end a legal list came nearest to, or else the one that it followed longest.
/// A tie goes to the last peg, since C is the usual goal.
fn course_taken(referee: &Referee, is_legal: bool) -> &Course {
    let nearness = |course: &Course| match is_legal {
        true => u64::MAX - course.distance_from(&referee.position).unwrap_or(u64::MAX),
        false => course.followed(),
    };
    referee.courses.iter().max_by_key(|course| nearness(course)).expect("a task has an end")
}

/// The length alone may be chance: without its second call, a solver makes 3 moves for 3 disks.
fn fitting_disks(referee: &Referee) -> Option<DiskCount> {
    let (task, disks) = (referee.task, Lengths::for_task_of(referee).disks_for(referee.listed)?);
    if disks == task.disks() || disks.get() == 1 {
        return None;
    }
    let mut position = task.rules.tower(disks, task.start.tower_peg()?);
    let is_legal = |made: &ListedMove| task.rules.play(&mut position, made.from, made.to).is_ok();
    let largest = referee.sample.iter().filter_map(|made| made.disk).max();
    let names_its_largest = largest == Some(disks.get().into());
    (names_its_largest || referee.sample.iter().all(is_legal)).then_some(disks)
}
