//! A quiz on paper.

use super::sitting::Sitting;
use crate::exercise::quiz::Question;
use crate::notation::names::Named;
use crate::puzzle::{Peg, Position};
use crate::view::markup::{Node, chip, el};

#[derive(Clone, Copy, PartialEq)]
pub enum Handout {
    Worksheet,
    Key,
}

impl Named for Handout {
    const KIND: &'static str = "handout";
    const NAMES: &'static [(&'static str, Self)] =
        &[("worksheet", Handout::Worksheet), ("key", Handout::Key)];
}

impl Handout {
    pub fn markup(self, sitting: &Sitting) -> Node {
        let (title, blank) = match self {
            Handout::Worksheet => ("worksheet", "Name"),
            Handout::Key => ("answer key", ""),
        };
        el("div")
            .with("h2", &format_args!("Tower of Hanoi {title}, seed {}", sitting.seed))
            .with("p.blank", &blank)
            .child(el("ol").children(sitting.items.iter().map(|item| self.entry(&item.question))))
    }

    fn entry(self, question: &Question) -> Node {
        let entry = el("li").with("p", &question.prompt());
        match self {
            Handout::Worksheet => entry
                .child(towers(&question.solution.position_at(question.given_step())))
                .with("p.blank", &question.how_to_answer()),
            Handout::Key => entry.with("h3", &question.answer()).with("p", &question.explanation()),
        }
    }
}

/// A board in HTML, which prints at the printer's own resolution.
fn towers(position: &Position) -> Node {
    let tower = |peg| el("div").with("b", &peg).children(position.disks_on(peg).map(chip));
    el("div.towers").children(Peg::ALL.map(tower))
}
