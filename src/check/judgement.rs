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
    let doubt = || first_that_matters(has_solved, referee, ending).map(|doubt| &doubt.refusal);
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

/// The first doubt that could change the verdict.
fn first_that_matters<'a>(
    has_solved: bool,
    referee: &Referee,
    ending: &'a Ending,
) -> Option<&'a Doubt> {
    let (doubts, list) = (&ending.doubts.lines, referee.first_line..referee.last_line);
    let of_kind = |when| doubts.iter().filter(move |doubt| doubt.when == when);
    let fewest = || referee.courses.iter().filter_map(|course| course.fewest);
    let lacks_at_most = |count: usize| {
        let mut missing = fewest().filter_map(|fewest| fewest.checked_sub(referee.listed));
        !ending.is_endless && missing.any(|missing| missing > 0 && missing <= count as u64)
    };
    // The move after a missing one may follow the shortest way by chance, but hardly two.
    let followed = referee.courses.iter().map(|course| course.followed().min(referee.moves)).max();
    let is_at_stray =
        |it: &Doubt| [it.moves_before, it.moves_before + 1].contains(&followed.unwrap_or(0));

    let has_gap_at_stray = lacks_at_most(doubts.iter().filter(|it| is_at_stray(it)).count());
    // One line alone shows little of a wording, so the others may well be moves.
    let fails_with_one_move = referee.listed == 1 && !has_solved;
    let outside = of_kind(When::OffTopic).filter(|it| !list.contains(&it.refusal.line));
    let strange_lines: HashSet<_> = outside.map(|it| &it.refusal.text).collect();
    let are_rare = 3 * of_kind(When::Rare).count() <= referee.sample.len().min(100);
    let titles = of_kind(When::MoveTooMany).count() as u64;
    let is_long_by_titles =
        fewest().any(|fewest| referee.listed.checked_sub(fewest) == Some(titles));

    doubts.iter().find(|doubt| {
        let line = doubt.refusal.line;
        let is_within = list.contains(&line);
        let could_explain = !has_solved && referee.fault.as_ref().is_none_or(|it| line <= it.line);
        let fills_gap =
            (could_explain && has_gap_at_stray && is_at_stray(doubt)) || fails_with_one_move;
        match doubt.when {
            When::Within => is_within || fills_gap,
            When::MoveMissing => fills_gap,
            When::MoveMissingWithin => is_within && fills_gap,
            When::OffTopic if is_within => fills_gap,
            When::OffTopic => has_solved && strange_lines.len() > MOST_STRANGE_LINES,
            When::Rare => fills_gap || are_rare,
            When::MoveTooMany => could_explain && is_long_by_titles,
            When::Short => could_explain && lacks_at_most(usize::MAX),
            When::Fails => !has_solved,
            When::OnlyMove => referee.listed == 1,
            When::Legal => referee.fault.is_none(),
            When::PegsDiffer => referee.fault.is_none() && !is_symmetric(referee.task),
        }
    })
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
