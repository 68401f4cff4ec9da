//! The sentences that say why.

use super::Moment;
use crate::notation::prose::Counted;
use crate::puzzle::{AnyMove, AnyPosition, Disk, DiskCount};
use crate::solution::{Call, Track};

pub fn disks(count: DiskCount) -> Counted {
    Counted(count.get().into(), "disk")
}

pub fn moved(AnyMove { disk, from, to }: AnyMove) -> String {
    format!("Disk {disk} moved from {from} to {to}")
}

pub fn taken_back(AnyMove { disk, from, to }: AnyMove) -> String {
    format!("One move taken back: disk {disk} returned from {to} to {from}.")
}

/// What has just moved, and by which of the judge's two rules.
pub fn last_move(moment: &Moment) -> String {
    let Moment { solution, step, blurred, .. } = *moment;
    let (count, goal) = (solution.disks(), solution.destination());
    if blurred > 0 {
        let which =
            if blurred == 1 { "Disk 1 moves".into() } else { format!("Disks 1 to {blurred} move") };
        return format!("{which} too fast to follow. Each larger disk moves half as often.");
    }
    let Some(made) = solution.move_to(step) else {
        return format!(
            "Move {} from A to {goal}: one at a time, never a larger on a smaller.",
            disks(count)
        );
    };
    let solved = if step == solution.last_step() { " Solved!" } else { "" };
    if step % 2 == 1 {
        let [first, second, third] = solution.root().cycle();
        format!(
            "{}: on an odd step, disk 1 goes on round its cycle {first}→{second}→{third}.{solved}",
            moved(made)
        )
    } else {
        format!("{}: on an even step, that is the only move that leaves disk 1 alone.", moved(made))
    }
}

/// Ties a disk to its bit and its call.
pub fn why_there(moment: &Moment, disk: Disk) -> String {
    let Some(call) = moment.solution.call_for(disk, moment.step) else {
        return String::new();
    };
    let Call { source, destination, .. } = call;
    let call = moment.order.arguments(call);
    if moment.step & disk.bit() != 0 {
        return format!(
            "Disk {disk} is on {destination} because bit {disk} of the step is 1: \
             hanoi{call} has already moved it there from {source}."
        );
    }
    let which = if moment.moved().is_some_and(|moved| disk > moved) { "" } else { "the coming " };
    format!(
        "Disk {disk} is on {source} because bit {disk} of the step is 0: \
         {which}hanoi{call} has yet to move it to {destination}."
    )
}

/// The board in words.
pub fn position(position: &AnyPosition) -> String {
    let pegs = position.pegs().iter().map(|&peg| {
        let numbers: Vec<_> = position.disks_on(peg).map(|disk| disk.to_string()).collect();
        format!(
            "peg {peg}: {}",
            if numbers.is_empty() { "empty".into() } else { numbers.join(" ") }
        )
    });
    format!("{}, bottom to top; {}", disks(position.disks()), pegs.collect::<Vec<_>>().join("; "))
}
