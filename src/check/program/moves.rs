//! Finds a program's moves: in what it prints, in what it returns, or between its lists.
//!
//! One origin serves all sizes, so that a program cannot pass by a different accident at each.

use super::record::{EndingKind, Record};
use super::{Run, calls, wording};
use crate::check::{Checker, Hints, Report, Verdict};
use crate::puzzle::Task;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Printed,
    /// Without the banners and totals around the solver's call.
    PrintedBySolver,
    /// On standard error.
    Logged,
    Returned,
    Lists,
}

/// The moves for one size.
pub struct List {
    pub task: Task,
    pub origin: Origin,
    pub report: Report,
    pub move_events: Vec<usize>,
    /// Why its verdict may be the fault of our reading.
    pub doubt: Option<String>,
    /// Whether the program turned this size down, as one that wants at least three disks does.
    pub is_declined: bool,
    is_blank: bool,
}

/// The moves for every size, from one origin.
pub struct Found {
    origin: Origin,
    pub lists: Vec<List>,
}

pub fn find(run: &Run, hints: &Hints) -> Found {
    use Origin::*;
    let mut all: Vec<Found> = Vec::new();
    for origin in [Printed, PrintedBySolver, Logged, Returned, Lists] {
        if origin == Logged && all.iter().any(Found::fails_readably) {
            continue;
        }
        let found = Found::read_somehow(run, origin, hints);
        if found.solves() {
            let is_wrong_output = |it: &Found| it.origin.is_printed() && it.contradicts(&found);
            let wrong = all.into_iter().find(is_wrong_output).filter(|_| !origin.is_printed());
            let Some(mut printed) = wrong else { return found };
            printed.doubt_failures(origin);
            return printed;
        }
        all.push(found);
    }
    // Of equals, the last is taken.
    let mut best = all.into_iter().rev().max_by_key(Found::merit).expect("there are origins");
    best.aim_unfinished(run);
    best.settle_failure(run);
    best
}

impl Origin {
    pub fn is_printed(self) -> bool {
        matches!(self, Origin::Printed | Origin::PrintedBySolver | Origin::Logged)
    }

    fn pieces(self, record: &Record) -> Vec<&(usize, String)> {
        let (transcript, after, until) = match (self, record.solver) {
            (Origin::Returned, _) => (&record.returned, 0, None),
            (Origin::Logged, _) => (&record.logged, record.asked_at, None),
            (Origin::Lists, _) => (&record.lists, 0, None),
            (Origin::PrintedBySolver, Some((first, last))) => (&record.printed, first, last),
            _ => (&record.printed, record.asked_at, None),
        };
        let wanted = after + 1..=until.unwrap_or(usize::MAX);
        transcript.iter().filter(|(events, _)| wanted.contains(events)).collect()
    }
}

impl Found {
    /// A program tells more than one list does: its own call names its pegs, and its longest
    /// output shows how to read one of a single line.
    fn read_somehow(run: &Run, origin: Origin, hints: &Hints) -> Found {
        if origin == Origin::Lists {
            // The driver words these moves itself.
            return Found::read(run, origin, &Hints::default());
        }
        let or_better = |found: Found, other: Option<Hints>| {
            let other = other.filter(|_| !found.solves()).map(|it| Found::read(run, origin, &it));
            other.filter(|other| other.solved_sizes() > found.solved_sizes()).unwrap_or(found)
        };
        // The call does not say which of the other two is B.
        let may_name_pegs = hints.pegs.is_none() && run.task.only_end().is_none();
        let names = run.records.last().filter(|_| may_name_pegs).and_then(calls::peg_names);
        let named = names.map(|names| Hints { pegs: Some(names), ..hints.clone() });
        let found = or_better(Found::read(run, origin, hints), named);
        let longest = found.reports().last().filter(|report| solves(report));
        let as_the_longest = longest.map(|report| report.read_as.clone());
        or_better(found, as_the_longest)
    }

    fn read(run: &Run, origin: Origin, hints: &Hints) -> Found {
        let read = |(record, &task)| List::read(run, record, task, origin, hints);
        Found { origin, lists: run.records.iter().zip(&run.tasks).map(read).collect() }
    }

    /// Those for the sizes that the program would take.
    fn judged(&self) -> impl Iterator<Item = &List> {
        self.lists.iter().filter(|list| !list.is_declined)
    }

    fn reports(&self) -> impl Iterator<Item = &Report> {
        self.judged().map(|list| &list.report)
    }

    fn solves(&self) -> bool {
        self.judged().count() > 0 && self.reports().all(solves)
    }

    /// One move outside the solver may be a banner, or the first and last boards.
    fn has_moves(&self) -> bool {
        let least = |list: &List| if list.origin == Origin::Printed { 2 } else { 1 };
        self.lists.iter().any(|list| list.report.listed >= least(list))
    }

    fn fails_readably(&self) -> bool {
        let is_read = |list: &List| list.is_blank || list.report.verdict != Verdict::Unreadable;
        self.has_moves() && self.judged().find(|list| !solves(&list.report)).is_some_and(is_read)
    }

    fn solved_sizes(&self) -> usize {
        self.reports().filter(|report| solves(report)).count()
    }

    fn merit(&self) -> (bool, usize, u64) {
        (
            self.fails_readably(),
            self.solved_sizes(),
            self.reports().map(|report| report.moves).sum(),
        )
    }

    /// Whether these moves are wrong, though as many as the right ones.
    fn contradicts(&self, right: &Found) -> bool {
        let listed = |found: &Found| found.lists.last().map(|list| list.report.listed);
        self.fails_readably() && listed(self) == listed(right)
    }

    /// Right moves in a program's data do not excuse wrong ones in its output. But its output may
    /// be a trace that was never meant as moves, so its failures are not believed either.
    fn doubt_failures(&mut self, right: Origin) {
        for list in self.lists.iter_mut().filter(|list| !solves(&list.report)) {
            list.doubt = Some(wording::printed_otherwise(right, &list.summary()));
        }
    }

    /// Where either peg would do, a recursion that stops short is measured against the one that it
    /// reaches for the smallest size.
    fn aim_unfinished(&mut self, run: &Run) {
        let Some(solved) = self.lists.first().filter(|list| solves(&list.report)) else { return };
        let aimed = Task { goal: solved.report.end, ..solved.task };
        for (list, record) in self.lists.iter_mut().zip(&run.records) {
            let is_open = list.task.only_end().is_none() && record.solver.is_some();
            if is_open && list.report.verdict == Verdict::Unfinished {
                let task = aimed.resized(aimed.rules, list.task.disks());
                *list = List::read(run, record, task, list.origin, &list.report.read_as);
            }
        }
    }

    /// Decides what a size with no moves means, and doubts what fails only by the pegs' names.
    fn settle_failure(&mut self, run: &Run) {
        let has_moves = self.has_moves();
        let starts_elsewhere =
            self.judged().count() > 1 && self.reports().all(|report| report.solves_from.is_some());
        for (list, record) in self.lists.iter_mut().zip(&run.records) {
            let is_misread = list.report.verdict == Verdict::Unreadable && list.report.listed > 0;
            if starts_elsewhere {
                list.doubt = list.report.mistake.clone().map(|it| wording::other_start(&it));
            } else if !has_moves && !is_misread {
                list.doubt = Some(wording::NO_MOVES.into());
            } else if list.is_blank && list.origin == Origin::Lists && record.have_lists_changed {
                list.doubt = Some(wording::LISTS_NOT_MOVES.into());
            } else if list.is_blank {
                list.report.verdict = Verdict::Unfinished;
                list.report.fault = None;
                list.report.summary = wording::NO_MOVES_HERE.into();
            } else if list.origin == Origin::Lists && list.ends_on_another_peg() {
                list.doubt = Some(wording::UNNAMED_LISTS.into());
            }
        }
    }
}

impl List {
    fn read(run: &Run, record: &Record, task: Task, origin: Origin, hints: &Hints) -> List {
        let pieces = origin.pieces(record);
        let text: String = pieces.iter().map(|(_, text)| &text[..]).collect();
        let mut checker = Checker::for_task(task).with_hints(hints.clone()).of_a_run().recording();
        checker.feed(text.as_bytes());
        let report = checker.finish();
        let move_events = events_of(&report.move_lines, &pieces);
        let (is_declined, is_blank) = (is_declined(run, record, &report), text.trim().is_empty());
        List { task, origin, report, move_events, doubt: None, is_declined, is_blank }
    }

    pub fn summary(&self) -> String {
        wording::moves(&self.report, self.origin)
    }

    /// As when a trace of the calls is read as moves.
    pub fn has_unexplained_extra_moves(&self) -> bool {
        let Report { verdict, listed, fewest, culprits, .. } = &self.report;
        let has_extra = fewest.is_some_and(|fewest| *listed > fewest);
        self.origin.is_printed() && *verdict == Verdict::Illegal && has_extra && culprits.is_empty()
    }

    fn ends_on_another_peg(&self) -> bool {
        self.report.verdict == Verdict::Unfinished && self.report.fewest == Some(self.report.moves)
    }
}

fn is_declined(run: &Run, record: &Record, report: &Report) -> bool {
    let enters_a_solver = run.records.iter().any(|record| record.solver.is_some());
    let is_idle = record.solver.is_none() && !solves(report) && record.lists.is_empty();
    match &record.ending.kind {
        EndingKind::OtherSize => true,
        EndingKind::Asks | EndingKind::Exit => is_idle && report.moves == 0,
        EndingKind::Finished => is_idle && enters_a_solver && report.listed == 0,
        EndingKind::Exception { name, .. } => {
            is_idle && enters_a_solver && ["ValueError", "AssertionError"].contains(&&name[..])
        }
        _ => false,
    }
}

/// The event that made each move, from the moves' lines. Moves that share a line are spread over
/// the events that wrote it.
fn events_of(move_lines: &[u64], pieces: &[&(usize, String)]) -> Vec<usize> {
    let mut writers: Vec<Vec<usize>> = vec![Vec::new()];
    for &&(events, ref text) in pieces {
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                writers.push(Vec::new());
            }
            let line = writers.last_mut().expect("there is a first line");
            if !part.trim().is_empty() && line.last() != Some(&(events - 1)) {
                line.push(events - 1);
            }
        }
    }
    let mut made = Vec::new();
    for moves in move_lines.chunk_by(|one, next| one == next) {
        let line = writers.get((moves[0] as usize).saturating_sub(1)).map_or(&[][..], |it| it);
        for count in 1..=moves.len() {
            let last = (count * line.len()).div_ceil(moves.len()).saturating_sub(1);
            let before = made.last().copied().unwrap_or(0);
            made.push(line.get(last).map_or(before, |&event| before.max(event)));
        }
    }
    made
}

fn solves(report: &Report) -> bool {
    matches!(report.verdict, Verdict::Optimal | Verdict::Solved)
}
