//! The classic mistakes in a recursive solver, known by the moves that they print.

use super::Verdict;
use super::referee::Referee;
use crate::notation::move_list::ListedMove;
use crate::puzzle::{DiskCount, Peg};
use crate::solution::{Goal, Solution};

/// The mistake behind a list, if it is a classic one.
pub fn behind(referee: &Referee, verdict: Verdict) -> Option<&'static str> {
    let source = referee.task.start().tower_peg()?;
    match verdict {
        Verdict::Illegal if source == Peg::A => {
            behind_illegal(&referee.sample, referee.position.disks())
        }
        Verdict::Unfinished => {
            let goal = referee.task.end()?.tower_peg()?;
            (referee.position.tower_peg()? == source.third(goal)).then_some(EXCHANGED)
        }
        _ => None,
    }
}

/// The mistake that accounts for every move of the sample of an illegal list.
fn behind_illegal(sample: &[ListedMove], disks: DiskCount) -> Option<&'static str> {
    let first = sample.first().filter(|_| sample.len() >= 3)?;
    let prints = |expected: &dyn Fn(u64) -> Option<(Peg, Peg)>| {
        sample
            .iter()
            .zip(1..)
            .all(|(listed, step)| expected(step) == Some((listed.from, listed.to)))
    };
    let backwards = |goal| {
        prints(&|step| Solution::new(disks, goal).move_at(step).map(|made| (made.to, made.from)))
    };
    // Each level of calls exchanges destination and spare, and the source never changes.
    let ends = [first.to, Peg::A.third(first.to)];
    if first.to == Peg::A {
        (backwards(Goal::B) || backwards(Goal::C)).then_some(BACKWARDS)
    } else if prints(&|_| Some((Peg::A, first.to))) {
        Some(NEVER_SWAPPED)
    } else if sample.len() <= disks.get().into() {
        // A solver with no second call at all starts in the same way.
        None
    } else {
        prints(&|step| Some((Peg::A, ends[step.trailing_zeros() as usize % 2]))).then_some(REPEATED)
    }
}

const REPEATED: &str = "The second call repeats the first. It should bring the smaller disks \
    from the spare peg to the destination: (n - 1, spare, destination, source).";
const NEVER_SWAPPED: &str = "The pegs are never swapped: every call passes them on in the same \
    order. The first call should go to the spare peg, and the second should start from it.";
const BACKWARDS: &str = "Every move is printed backwards: source and destination are exchanged \
    where the move is printed.";
const EXCHANGED: &str = "Spare and destination are exchanged, so the tower ends on the wrong \
    peg. Check the order of the pegs in the outermost call.";

/// What a traced solver prints when its second call repeats its first: 2^n − 1 moves.
pub fn faulty_example(disks: DiskCount) -> String {
    let mut output = String::new();
    faulty_call(disks.get(), Peg::C, &mut 0, &mut output);
    output
}

fn faulty_call(disks: u8, destination: Peg, step: &mut u64, output: &mut String) {
    let spare = Peg::A.third(destination);
    *output += &format!("Towers ({disks}, A, {destination}, {spare})\n");
    if disks > 1 {
        faulty_call(disks - 1, spare, step, output);
    }
    *step += 1;
    *output += &format!("\t\t\tStep {step:3}: Move from A to {destination}\n");
    if disks > 1 {
        faulty_call(disks - 1, spare, step, output);
    }
}
