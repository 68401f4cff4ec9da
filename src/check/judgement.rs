//! Decides the verdict, from what the referee saw and what the reader doubts.

use std::collections::HashSet;

use super::reader::{Cause, Doubt, Ending, Refusal, When};
use super::referee::Referee;
use super::{Fault, Hints, Verdict, mistakes};
use crate::puzzle::{Rules, Task};

pub struct Judgement {
    pub verdict: Verdict,
    pub fault: Option<Fault>,
    /// Another reading, under which the list does better.
    pub offer: Option<Hints>,
}

/// A list fails only if no doubt about its reading could be to blame.
pub fn judge(referee: &Referee, ending: &Ending) -> Judgement {
    let decided = |verdict, fault| Judgement { verdict, fault, offer: None };
    let unreadable = |line, reason| {
        decided(
            Verdict::Unreadable,
            Some(Fault { step: referee.moves + 1, line, reason, pegs: None }),
        )
    };
    let refused = |refusal: &Refusal| {
        let offer = match &refusal.cause {
            Cause::OtherReading { hints, .. } if hints.pattern.is_some() => {
                Some(Hints::clone(hints))
            }
            _ => None,
        };
        Judgement { offer, ..unreadable(refusal.line, refusal.to_string()) }
    };
    let is_excused = ending.is_cut_off && referee.fault.is_some();
    let has_solved = referee.has_solved() && !ending.is_endless;
    let doubt = || {
        let mut doubts = ending.doubts.lines.iter();
        doubts.find(|doubt| matters(doubt, has_solved, referee, ending)).map(|doubt| &doubt.refusal)
    };
    if let Some(refusal) = ending.refusal.as_ref().filter(|_| !is_excused).or_else(doubt) {
        return refused(refusal);
    }
    if has_solved {
        let mut reached = referee.courses.iter().filter(|course| course.end == referee.position);
        let is_shortest = reached.any(|course| course.fewest == Some(referee.moves));
        return decided(if is_shortest { Verdict::Optimal } else { Verdict::Solved }, None);
    }
    if let Some(refusal) = better_rival(referee, ending) {
        return refused(&refusal);
    }
    let is_disk_certain = ending.reading.as_ref().is_some_and(|reading| reading.is_disk_certain);
    match referee.fault.clone() {
        None => decided(Verdict::Unfinished, None),
        Some(Fault { line, .. }) if referee.repeats_its_solution() => {
            unreadable(line, REPEATED.into())
        }
        // Numbers that a faulty solver would print as its disks are disks.
        Some(Fault { line, reason, .. })
            if referee.fault_is_only_a_number
                && !is_disk_certain
                && mistakes::behind(referee, false).culprits.is_empty() =>
        {
            unreadable(line, reason + ", but that number may not mean a disk")
        }
        fault => decided(Verdict::Illegal, fault),
    }
}

/// A program may greet in words that the reader does not know. More is a letter, a handout or a log.
const MOST_STRANGE_LINES: usize = 2;

const REPEATED: &str = "the puzzle is solved, and then the list starts again; hand in only one run";

/// Whether B and C could be exchanged without changing the task.
fn is_symmetric(task: Task) -> bool {
    task == Task::from_a(Rules::Classic, task.disks(), None)
}

/// Whether a doubt could change the verdict.
fn matters(doubt: &Doubt, has_solved: bool, referee: &Referee, ending: &Ending) -> bool {
    let (line, doubts) = (doubt.refusal.line, &ending.doubts.lines);
    let fewest = || referee.courses.iter().filter_map(|course| course.fewest);
    let could_explain = !has_solved && referee.fault.as_ref().is_none_or(|it| line <= it.line);
    let lacks_at_most = |count: usize| {
        let mut missing = fewest().filter_map(|fewest| fewest.checked_sub(referee.listed));
        could_explain && !ending.is_endless && missing.any(|it| it > 0 && it <= count as u64)
    };
    // The move after a missing one may follow the shortest way by chance, but hardly two.
    let followed = referee.courses.iter().map(|course| course.followed().min(referee.moves)).max();
    let is_at_stray =
        |it: &Doubt| [it.moves_before, it.moves_before + 1].contains(&followed.unwrap_or(0));
    let at_stray = doubts.iter().filter(|it| is_at_stray(it)).count();
    // One line alone shows little of a wording, so the others may well be moves.
    let fills_gap =
        (is_at_stray(doubt) && lacks_at_most(at_stray)) || (referee.listed == 1 && !has_solved);
    let alike = || doubts.iter().filter(|it| it.when == doubt.when);
    let list = referee.first_line..referee.last_line;
    let is_within = list.contains(&line);
    match doubt.when {
        When::Within => is_within || fills_gap,
        When::MoveMissing => fills_gap,
        When::MoveMissingWithin => is_within && fills_gap,
        When::OffTopic if is_within => fills_gap,
        When::OffTopic => {
            let outside = alike().filter(|it| !list.contains(&it.refusal.line));
            has_solved
                && outside.map(|it| &it.refusal.text).collect::<HashSet<_>>().len()
                    > MOST_STRANGE_LINES
        }
        When::Rare => fills_gap || 3 * alike().count() <= referee.sample.len().min(100),
        When::MoveTooMany => {
            could_explain
                && fewest().any(|it| referee.listed.checked_sub(it) == Some(alike().count() as u64))
        }
        When::Short => lacks_at_most(usize::MAX),
        When::Fails => !has_solved,
        When::OnlyMove => referee.listed == 1,
        When::Legal => referee.fault.is_none(),
        When::PegsDiffer => referee.fault.is_none() && !is_symmetric(referee.task),
    }
}

/// The first other guess under which the list solves the puzzle, or at least gets under way.
fn better_rival(referee: &Referee, ending: &Ending) -> Option<Refusal> {
    const UNDER_WAY: u64 = 3;
    let mut rivals =
        ending.doubts.rivals(ending.reading.as_ref()?, &referee.task.start).into_iter();
    let rival = rivals.find(|rival| {
        let other = referee.trial_of(&rival.moves);
        let passes_fault = referee.fault.is_some() && other.moves > referee.moves + UNDER_WAY;
        let is_other_reading = matches!(rival.refusal.cause, Cause::OtherReading { .. });
        other.has_solved()
            || (ending.doubts.is_partial && other.fault.is_none() && passes_fault)
            || (is_other_reading && referee.moves == 0 && other.moves >= UNDER_WAY)
    })?;
    Some(rival.refusal)
}
