//! One verdict on a student's Python program, from the records of its runs.
//!
//! The driver in `python/driver` does a [`Job`], and a [`Run`] gathers its messages. `moves` finds
//! the moves in each record, and [`judge`] decides. Nothing here runs a program.

mod calls;
mod moves;
mod record;
mod run;
pub mod trace;
mod wording;

#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

use super::{Hints, Report, Verdict};
use crate::puzzle::{DiskCount, Task};
pub use moves::Origin;
pub use record::{Ending, Job, MOST_DISKS, MOST_SOURCE_BYTES, Record};
use record::{EndingKind, Way, WayKind};
pub use run::{Progress, Run};

/// The verdict on a list or a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Judged(Verdict),
    /// A program ended in an exception or at a limit, before any illegal move.
    Crashed,
    /// A program has yet to be run.
    #[default]
    Waiting,
}

impl Standing {
    pub const UNREADABLE: Standing = Standing::Judged(Verdict::Unreadable);

    pub fn name(self) -> &'static str {
        match self {
            Standing::Judged(verdict) => verdict.name(),
            Standing::Crashed => "crashed",
            Standing::Waiting => "waiting",
        }
    }

    /// Its name with a capital.
    pub fn heading(self) -> String {
        self.name()[..1].to_uppercase() + &self.name()[1..]
    }

    pub fn solves(self) -> bool {
        matches!(self, Standing::Judged(Verdict::Optimal | Verdict::Solved))
    }

    /// Its place in a sorted table, the best first.
    pub fn rank(self) -> u8 {
        match self {
            Standing::Judged(verdict) => 2 * verdict as u8,
            Standing::Crashed => 2 * Verdict::Illegal as u8 + 1,
            Standing::Waiting => u8::MAX,
        }
    }
}

#[derive(Default)]
pub struct ProgramReport {
    pub verdict: Standing,
    /// The verdict's details, with the size that decided it.
    pub summary: String,
    /// The known mistake that the deciding size shows. Empty if there is none.
    pub mistake: String,
    /// How the program was called, for which sizes, and where its moves were found.
    pub method: String,
    /// The line of an exception that left no record, such as a syntax error. Otherwise 0.
    pub line: u32,
    /// In the order of the run's records.
    pub sizes: Vec<SizeReport>,
    /// The index of the smallest size that fails, if one does.
    pub deciding: Option<usize>,
}

pub struct SizeReport {
    pub task: Task,
    /// `None` if the program would not take this number of disks.
    pub verdict: Option<Standing>,
    pub summary: String,
    pub mistake: String,
    /// The check of its moves, whose `replay` holds the legal ones.
    pub moves: Report,
    pub origin: Origin,
    /// For each legal move and then any illegal one, the index of the event that made it.
    pub move_events: Vec<usize>,
    /// The recursive calls pass their pegs on as those of a right solver do.
    pub has_right_calls: bool,
}

impl ProgramReport {
    /// The mistake in a few words, as for a list.
    pub fn mistake_name(&self) -> Option<&'static str> {
        let moves = &self.sizes[self.deciding?].moves;
        moves.mistake_name.filter(|_| moves.mistake.as_ref() == Some(&self.mistake))
    }

    fn of_ending(ending: &Ending) -> ProgramReport {
        let verdict = if ending.is_a_crash() { Standing::Crashed } else { Standing::UNREADABLE };
        let summary = wording::ending(ending, None);
        ProgramReport { verdict, summary, line: ending.line, ..ProgramReport::default() }
    }
}

/// The verdict on a run that has finished.
pub fn judge(run: &Run, hints: &Hints) -> ProgramReport {
    let records = &run.records;
    let way = match (&run.way, &run.failure, records.first()) {
        (Some(way), _, Some(_)) if way.kind != WayKind::Unchanged => way,
        (_, Some(failure), _) => return ProgramReport::of_ending(failure),
        (.., Some(record)) if record.ending.is_a_crash() || record.ending.cannot_run() => {
            return ProgramReport::of_ending(&record.ending);
        }
        _ => {
            let summary = wording::SIZE_NOT_SET.into();
            return ProgramReport { verdict: Standing::UNREADABLE, summary, ..Default::default() };
        }
    };
    let lists = records.iter().zip(moves::find(run, hints).lists);
    let sizes: Vec<_> = lists.map(|(record, list)| judge_size(record, list, way)).collect();
    let first = |is_wanted: fn(Standing) -> bool| {
        sizes.iter().position(|size| size.verdict.is_some_and(is_wanted))
    };
    let deciding = first(|verdict| !verdict.solves())
        .or(first(|verdict| verdict == Standing::Judged(Verdict::Solved)));
    let (verdict, mut summary, mistake) = match deciding.map(|index| &sizes[index]) {
        Some(SizeReport { verdict: Some(verdict), summary, mistake, .. }) => {
            (*verdict, summary.clone(), mistake.clone())
        }
        _ if sizes.iter().all(|size| size.verdict.is_none()) => {
            (Standing::UNREADABLE, wording::NO_SIZE_TAKEN.into(), String::new())
        }
        _ => (Standing::Judged(Verdict::Optimal), wording::all_optimal(&sizes), String::new()),
    };
    if way.skips_main && way.kind == WayKind::Call {
        summary = wording::without_main(&way.text, &summary);
    }
    let method = wording::method(way, &sizes, run.task.disks());
    ProgramReport { verdict, summary, mistake, method, line: 0, sizes, deciding }
}

fn judge_size(record: &Record, mut list: moves::List, way: &Way) -> SizeReport {
    let (ending, disks) = (&record.ending, list.task.disks());
    let has_right_calls = calls::are_right(record);
    if has_right_calls && list.has_unexplained_extra_moves() {
        list.doubt = Some(wording::extra_moves(&list.summary()));
    }
    let is_believed = list.doubt.is_none() && way.is_sure;
    let (as_read, as_ended) = (list.summary(), wording::ending(ending, Some(record)));
    let (verdict, summary) = match (list.report.verdict, list.doubt) {
        _ if ending.cannot_run() => (Standing::UNREADABLE, as_ended),
        (Verdict::Illegal, _) if is_believed => (Standing::Judged(Verdict::Illegal), as_read),
        _ if ending.is_a_crash() => (Standing::Crashed, as_ended),
        (_, Some(doubt)) => (Standing::UNREADABLE, doubt),
        (verdict @ (Verdict::Optimal | Verdict::Solved), _) => (Standing::Judged(verdict), as_read),
        _ if ending.kind == EndingKind::Asks => (Standing::UNREADABLE, as_ended),
        (Verdict::Illegal | Verdict::Unfinished, _) if !way.is_sure => {
            (Standing::UNREADABLE, wording::unsure(&as_read))
        }
        (verdict, _) => (Standing::Judged(verdict), as_read),
    };
    let shows_a_mistake = !verdict.solves() && verdict != Standing::UNREADABLE && !list.is_declined;
    SizeReport {
        task: list.task,
        verdict: (!list.is_declined).then_some(verdict),
        summary: wording::for_size(
            disks,
            if list.is_declined { wording::DECLINED } else { &summary },
        ),
        mistake: match shows_a_mistake && is_believed && record.solver.is_some() {
            true => calls::mistake(&list.report, has_right_calls),
            false => String::new(),
        },
        origin: list.origin,
        move_events: list.move_events,
        moves: list.report,
        has_right_calls,
    }
}

/// 1 to 6 disks and the task's own. A start or a goal that is no tower has only its own size.
fn tasks_to_run(task: Task) -> Vec<Task> {
    const ALWAYS_RUN: u8 = 6;
    let has_towers = task.goal.iter().chain([&task.start]).all(|it| it.tower_peg().is_some());
    (1..=MOST_DISKS)
        .filter(|&disks| disks == task.disks().get() || (has_towers && disks <= ALWAYS_RUN))
        .filter_map(DiskCount::new)
        .map(|disks| task.resized(task.rules, disks))
        .collect()
}
