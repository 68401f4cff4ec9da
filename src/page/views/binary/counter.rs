//! The step as a counter, with a column for each disk. Its base depends on the rules.

use crate::draw::{Ink, Scene, point};
use crate::page::figures::{draw_chip, paragraph, stacked};
use crate::page::markup::{Node, button, chip, el};
use crate::page::views::explain;
use crate::page::views::moment::Moment;
use crate::prose::{Counted, Grouped};
use crate::puzzle::Disk;
use crate::solution::Track;

pub struct Counter<'a> {
    moment: &'a Moment,
    base: u64,
}

impl<'a> Counter<'a> {
    pub fn new(moment: &'a Moment) -> Counter<'a> {
        Counter { moment, base: moment.solution.rules.counter_base().unwrap_or(2) }
    }

    /// "bit" or "digit"
    pub fn unit(&self) -> &'static str {
        if self.base == 2 { "bit" } else { "digit" }
    }

    fn rows(&self) -> [&'static str; 4] {
        ["disk", self.unit(), "Gray", "peg"]
    }

    /// What one in a disk's column is worth.
    fn weight(&self, disk: Disk) -> u64 {
        self.base.pow(u32::from(disk.number()) - 1)
    }

    fn digit(&self, disk: Disk) -> u64 {
        self.moment.step / self.weight(disk) % self.base
    }

    /// Raises a disk's digit by one, or sets it to 0 where it can go no higher. Returns the step
    /// that this leads to, and a sentence that says so.
    pub fn flip(&self, disk: Disk) -> (u64, String) {
        let (unit, digit, weight) = (self.unit(), self.digit(disk), self.weight(disk));
        let (step, last) = (self.moment.step, self.moment.solution.last_step());
        let flipped = |to: u64, steps: u64, way: &str| {
            format!("Flipping {unit} {disk} to {to} went {} {way}.", Counted(steps, "step"))
        };
        if digit + 1 < self.base && weight <= last - step {
            (step + weight, flipped(digit + 1, weight, "forwards"))
        } else if digit > 0 {
            (step - digit * weight, flipped(0, digit * weight, "back"))
        } else {
            (step, format!("Raising {unit} {disk} would pass the last step, {}.", Grouped(last)))
        }
    }

    /// A column's digit, Gray digit and peg, from the largest disk down.
    fn columns(&self) -> Vec<(Disk, [char; 3])> {
        let Moment { solution, step, blurred, .. } = self.moment;
        let position = solution.position_at(*step);
        let column = |disk: Disk| {
            let digit = self.digit(disk);
            // A Gray digit runs backwards while the digits to its left make an odd number.
            let is_reflected = step / self.weight(disk) / self.base % 2 == 1;
            let gray = if is_reflected { self.base - 1 - digit } else { digit };
            let [digit, gray] = [digit, gray].map(|value| char::from(b'0' + value as u8));
            let peg = position.peg_of(disk).map_or(' ', |peg| peg.letter());
            (disk, if disk.number() <= *blurred { ['~'; 3] } else { [digit, gray, peg] })
        };
        solution.disks().largest_first().map(column).collect()
    }

    /// A long counter wraps in groups of eight.
    pub fn is_in_one_piece(&self) -> bool {
        self.moment.solution.disks().get() <= 12
    }

    pub fn markup(&self) -> Node {
        let (columns, moved, unit) = (self.columns(), self.moment.moved(), self.unit());
        let column = |&(disk, [digit, gray, peg]): &(Disk, [char; 3])| {
            let label =
                format!("Flip {unit} {disk}, now {digit}; Gray {unit} {gray}; disk on {peg}");
            button("button.column", "bit.flip", disk)
                .about(disk, self.moment.lit)
                .tab_stop(disk == moved.unwrap_or(Disk::SMALLEST))
                .attr("aria-label", &label)
                .flag("aria-current", moved == Some(disk))
                .child(chip(disk))
                .child(el("b").attr("data-bit", digit).text(digit))
                .with("span", gray)
                .with("span", peg)
        };
        let groups = columns.rchunks(if self.is_in_one_piece() { columns.len() } else { 8 });
        el("div").children(groups.rev().map(|group| {
            let legend = el("div.legend").children(self.rows().map(|row| el("span").text(row)));
            let byte = el("div.byte").flag("data-whole", self.is_in_one_piece());
            byte.child(legend).children(group.iter().map(column))
        }))
    }

    /// For saving. It wraps in rows of sixteen.
    pub fn figure(&self) -> Scene {
        const PITCH: f64 = 44.0;
        let columns = self.columns();
        let rows = columns.len().div_ceil(16) as f64;
        let width = (columns.len().min(16) as f64 + 2.0) * PITCH;
        let mut scene = Scene::sized(width, (rows * 4.0 + 0.2) * PITCH);
        for (row, sixteen) in columns.rchunks(16).rev().enumerate() {
            let y = |line: usize| (row as f64 * 4.0 + 0.8 + line as f64 * 0.8) * PITCH;
            for (line, name) in self.rows().iter().enumerate() {
                scene.label(point(PITCH * 0.9, y(line)), name, 16.0, Ink::Muted);
            }
            for (place, &(disk, values)) in sixteen.iter().rev().enumerate() {
                let x = width - (place as f64 + 0.8) * PITCH;
                draw_chip(&mut scene, disk, x, y(0));
                let ink = if self.moment.moved() == Some(disk) { Ink::Accent } else { Ink::Text };
                for (line, value) in values.iter().enumerate() {
                    scene.label(
                        point(x, y(line + 1)),
                        value,
                        if line == 0 { 28.0 } else { 18.0 },
                        ink,
                    );
                }
            }
        }
        stacked(vec![
            scene,
            paragraph(&self.sum(), Ink::Text),
            paragraph(&self.what_turns(), Ink::Text),
            paragraph(self.reading(), Ink::Muted),
        ])
    }

    /// The step as the sum of its columns, while that is short. A long counter leaves it no room.
    pub fn sum(&self) -> String {
        let disks = self.moment.solution.disks();
        if self.moment.step > u32::MAX.into() || disks.get() > 32 {
            return String::new();
        }
        let values = disks.largest_first().map(|it| self.digit(it) * self.weight(it));
        let terms: Vec<_> =
            values.filter(|&value| value > 0).map(|it| Grouped(it).to_string()).collect();
        let step = Grouped(self.moment.step);
        if (2..=12).contains(&terms.len()) {
            format!("Step {step} = {}", terms.join(" + "))
        } else {
            format!("Step {step}")
        }
    }

    /// The caption for a move, by its column.
    pub fn last_move(&self) -> Option<String> {
        let (solution, disk) = (&self.moment.solution, self.moment.moved()?);
        let made = explain::moved(solution.move_at(self.moment.step)?);
        let what = if self.base == 2 { "turns on bit" } else { "raises digit" };
        let solved = if self.moment.step == solution.last_step() { " Solved!" } else { "" };
        Some(format!("{made}: counting up to this step {what} {disk}.{solved}"))
    }

    pub fn what_turns(&self) -> String {
        let unit = self.unit();
        match self.moment.moved() {
            Some(disk) => {
                format!("The lowest {unit} that is not 0 is {unit} {disk}: a move of disk {disk}.")
            }
            None => format!("Each step raises one {unit}, and that {unit}'s disk moves."),
        }
    }

    /// How the position follows from the columns.
    pub fn reading(&self) -> &'static str {
        if self.base == 2 {
            "From the left: a 0 leaves a disk on its call's “from” peg, a 1 puts it on the “to” peg. \
             A Gray bit is 0 where a bit equals the one before, and then that disk lies on the next larger."
        } else {
            "Each disk walks to and fro along the pegs, one at a time. So its Gray digit is its peg: \
             0 for A, 1 for B and 2 for C."
        }
    }
}
