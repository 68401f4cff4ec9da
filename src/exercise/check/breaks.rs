//! Where one run of a program may end and the next begin. `runs.rs` decides whether it does.

use super::referee::{Entry, STRETCH};
use super::task::Task;
use crate::notation::move_list::ListedMove;
use crate::puzzle::{DiskCount, Position};

/// What marks a new run in one list.
pub struct Breaks {
    first: ListedMove,
    /// A move that is more lines than this after the one before follows a break.
    usual_step: u64,
    previous_line: u64,
    /// Nothing sets the runs apart, and only their moves give them away.
    pub are_unmarked: bool,
}

impl Breaks {
    /// Also marks the runs that show in the sample's moves. The sample must not be empty.
    pub fn of(sample: &mut [Entry], task: &Task) -> Breaks {
        let steps: Vec<u64> = sample.windows(2).map(|two| two[1].0 - two[0].0).collect();
        // Where calls or boards come between many of the moves, one more line means nothing.
        let is_usual =
            |most: &u64| 3 * steps.iter().filter(|&step| step > most).count() <= steps.len();
        let usual_step = [0, 1].into_iter().find(is_usual).unwrap_or(u64::MAX);

        let lengths = whole_solutions(sample, task).unwrap_or_default();
        let starts: Vec<usize> =
            (1..lengths.len()).map(|run| lengths[..run].iter().sum()).collect();
        let is_set_apart = |&start: &usize| {
            sample[start].1.starts_run || steps.iter().any(|&step| step < steps[start - 1])
        };
        let are_unmarked = !starts.iter().all(is_set_apart);
        // Any stray move from the start is a solution for one disk, so those prove nothing.
        let longer_runs = lengths.iter().filter(|&&length| length > 1).count();
        let are_runs = longer_runs > usize::from(are_unmarked);
        if are_runs {
            starts.iter().for_each(|&start| sample[start].1.starts_run = true);
        }
        let (previous_line, first) = sample[0];
        Breaks { first, usual_step, previous_line, are_unmarked: are_runs && are_unmarked }
    }

    /// How many lines a move comes after the one before, if that is more than usual.
    #[inline]
    pub fn unusual_step(&mut self, line: u64) -> Option<u64> {
        let step = line - std::mem::replace(&mut self.previous_line, line);
        (step > self.usual_step).then_some(step)
    }

    /// Whether a move that comes `step` lines after the last one starts afresh.
    pub fn starts_run(&self, listed: ListedMove, step: u64, moves_so_far: u64) -> bool {
        let number = |listed: ListedMove| listed.disk.map(|disk| disk.number());
        let starts_alike = listed.from == self.first.from && number(listed) == number(self.first);
        if is_length_of_solution(moves_so_far) {
            // A second run may also go on from where the first ended.
            starts_alike || moves_so_far > 1
        } else {
            // An array may be wrapped anywhere, so the next line is no break in itself.
            starts_alike && step > 1
        }
    }
}

/// Whether this is 2^n − 1 for some n.
pub fn is_length_of_solution(moves: u64) -> bool {
    moves > 0 && moves & moves.wrapping_add(1) == 0
}

/// The lengths of the shortest solutions, for any numbers of disks, that the sample consists of.
fn whole_solutions(sample: &[Entry], task: &Task) -> Option<Vec<usize>> {
    // Every solution is the start of one for a tower that is taller than the sample is long.
    let tall = Position::tower(DiskCount::new(12)?, task.start().tower_peg()?);
    let ends = Task::new(tall, None).ok()?.ends();
    let (mut lengths, mut rest) = (Vec::new(), sample);
    while !rest.is_empty() {
        let following = |end: &Position| {
            let follows = |&((_, listed), step): &(&Entry, u64)| {
                let best = task.best_move(&tall, end, step);
                best.is_some_and(|best| (best.from, best.to) == (listed.from, listed.to))
            };
            rest.iter().zip(1..).take_while(follows).count()
        };
        let followed = ends.iter().map(following).max().filter(|&followed| followed > 0)?;
        let goes_on = followed == rest.len() && sample.len() == STRETCH;
        let length = if goes_on { followed } else { (1 << (followed + 1).ilog2()) - 1 };
        lengths.push(length);
        rest = &rest[length..];
    }
    Some(lengths)
}
