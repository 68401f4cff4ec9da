//! The step as a binary counter, with a column for each disk.

use super::Moment;
use super::markup::{Node, button, chip, el};
use crate::notation::prose::Grouped;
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

pub fn counter(moment: &Moment) -> Node {
    let columns: Vec<_> = columns(moment).collect();
    let mut bytes = el("div");
    // A short counter stays in one piece; a long one wraps byte by byte.
    for group in columns.rchunks(if columns.len() <= 12 { 12 } else { 8 }).rev() {
        let mut byte = el("div.byte")
            .flag("data-whole", columns.len() <= 12)
            .child(ROWS.iter().fold(el("div.legend"), |legend, row| legend.with("span", row)));
        for &(disk, [bit, gray, peg]) in group {
            byte.add(
                button("button.column", "bit.flip", &disk)
                    .about(disk, moment.lit)
                    .tab_stop(disk == moment.innermost())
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

pub fn what_turned(moment: &Moment) -> String {
    match moment.moved().filter(|_| moment.blurred == 0) {
        Some(disk) => format!(
            "Bit {disk} turned on, so disk {disk} moved. It is also the one Gray bit that changed."
        ),
        None => {
            "Each step turns one bit on, and that bit's disk moves. Click a bit to flip it.".into()
        }
    }
}
