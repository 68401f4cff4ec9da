//! The student's own best for each number of disks, from which to find the pattern.

use std::collections::BTreeMap;

use super::history::Turn;
use crate::notation::names::Named;
use crate::page::markup::{Node, el};
use crate::page::work::{WorkReader, WorkWriter};
use crate::prose::Grouped;
use crate::puzzle::{Peg, Rules};

/// The fewest moves, by `puzzle_name`.
#[derive(Default)]
pub struct Bests(BTreeMap<String, u64>);

/// Games can be compared if they have the same rules, and a goal that is as far from the start.
fn puzzle_name(rules: Rules, from: Peg, to: Peg, disks: u8) -> String {
    format!("{}.{}.{disks}", rules.name(), rules.allows(from, to).name())
}

impl Bests {
    /// Only a tower that was carried with no hint or help counts.
    pub fn note_solved(&mut self, Turn { task, position, moves, helped, is_hinted, .. }: Turn) {
        if let (Some(from), Some(to)) = (task.start.tower_peg(), position.tower_peg())
            && from != to
            && helped == 0
            && !is_hinted
        {
            let best = self.0.entry(puzzle_name(task.rules, from, to, task.disks().get()));
            best.and_modify(|best| *best = moves.min(*best)).or_insert(moves);
        }
    }

    /// Two rows, for 1 to 8 disks; larger towers are not carried by hand.
    pub fn table(&self, rules: Rules, from: Peg, to: Peg) -> Node {
        let best = |disks| self.0.get(&puzzle_name(rules, from, to, disks));
        let moves = |disks| best(disks).map_or("?".into(), |&best| Grouped(best).to_string());
        let row = |heading: &str| el("tr").child(el("th").attr("scope", "row").text(heading));
        el("div").children([
            row("Disks").children((1..=8).map(|disks| el("td").text(disks))),
            row("Your best").children((1..=8).map(|disks| el("td").text(moves(disks)))),
        ])
    }

    pub fn store(&self, work: &mut WorkWriter) {
        for (puzzle, moves) in &self.0 {
            work.add("best", format_args!("{puzzle}.{moves}"));
        }
    }

    pub fn restore(work: &WorkReader) -> Bests {
        let read = |text: &String| {
            let (puzzle, moves) = text.rsplit_once('.')?;
            Some((puzzle.into(), moves.parse().ok()?))
        };
        Bests(work.all("best").iter().filter_map(read).collect())
    }
}
