//! The step as a binary counter, with a column for each disk.

use super::markup::{Node, button, chip, el};
use super::{Moment, explain};
use crate::notation::prose::{Counted, Grouped};
use crate::puzzle::Disk;

pub const ROWS: [&str; 4] = ["disk", "bit", "Gray", "peg"];

/// A column's bit, Gray bit and peg, from the largest disk down.
pub fn columns(moment: &Moment) -> impl Iterator<Item = (Disk, [char; 3])> {
    let digit = |number: u64, disk: Disk| if number & disk.bit() == 0 { '0' } else { '1' };
    moment.solution.position_at(moment.step).placements().map(move |(disk, peg)| {
        let sharp =
            [digit(moment.step, disk), digit(moment.step ^ (moment.step >> 1), disk), peg.letter()];
        (disk, if disk.number() <= moment.blurred { ['~'; 3] } else { sharp })
    })
}

/// A long counter wraps byte by byte.
pub fn is_in_one_piece(moment: &Moment) -> bool {
    moment.solution.disks().get() <= 12
}

pub fn counter(moment: &Moment) -> Node {
    let columns: Vec<_> = columns(moment).collect();
    let mut bytes = el("div");
    for group in columns.rchunks(if is_in_one_piece(moment) { columns.len() } else { 8 }).rev() {
        let mut byte = el("div.byte")
            .flag("data-whole", is_in_one_piece(moment))
            .child(ROWS.iter().fold(el("div.legend"), |legend, row| legend.with("span", row)));
        for &(disk, [bit, gray, peg]) in group {
            byte.add(
                button("button.column", "bit.flip", &disk)
                    .about(disk, moment.lit)
                    .tab_stop(disk == moment.moved().unwrap_or(Disk::SMALLEST))
                    .attr(
                        "aria-label",
                        &format_args!("Flip bit {disk}, now {bit}; Gray bit {gray}; disk on {peg}"),
                    )
                    .flag("aria-current", moment.blurred == 0 && moment.moved() == Some(disk))
                    .child(chip(disk))
                    .child(el("b").attr("data-bit", &bit).text(&bit))
                    .with("span", &gray)
                    .with("span", &peg),
            );
        }
        bytes.add(byte);
    }
    bytes
}

/// The step as the sum of its bits, while that is short.
pub fn sum(moment: &Moment) -> String {
    let set = moment.solution.disks().largest_first().filter(|disk| moment.step & disk.bit() != 0);
    let terms: Vec<_> = set.map(|disk| Grouped(disk.bit()).to_string()).collect();
    if !(2..=12).contains(&terms.len()) {
        format!("Step {}", Grouped(moment.step))
    } else {
        format!("Step {} = {}", Grouped(moment.step), terms.join(" + "))
    }
}

/// The caption for a move, by its bit.
pub fn moved_by_bit(moment: &Moment) -> Option<String> {
    let made = moment.solution.move_at(moment.step)?;
    let solved = if moment.step == moment.solution.disks().last_step() { " Solved!" } else { "" };
    let why = format!("counting up to this step turns on bit {}", made.disk);
    (moment.blurred == 0).then(|| format!("{}: {why}.{solved}", explain::moved(made.into())))
}

/// What a flip of one bit did. `step` is the step after it.
pub fn flipped(disk: Disk, step: u64) -> String {
    let (state, way) = if step & disk.bit() == 0 { ("off", "back") } else { ("on", "forwards") };
    format!("Bit {disk} was flipped {state}, which went {} {way}.", Counted(disk.bit(), "step"))
}

pub fn what_turns(moment: &Moment) -> String {
    match moment.moved() {
        Some(disk) if moment.blurred == 0 => format!(
            "The lowest 1 is bit {disk}, so this step is a move of disk {disk}. Click a bit to flip it."
        ),
        _ => {
            "Each step turns one bit on, and that bit's disk moves. Click a bit to flip it.".into()
        }
    }
}
