//! A quiz on paper.

use super::show::{full_answer, source};
use super::sitting::Sitting;
use super::summary;
use crate::notation::names::Named;
use crate::page::markup::{Node, chip, el};
use crate::puzzle::{Peg, Position};
use crate::quiz::{Question, Topic};

#[derive(Clone, Copy, PartialEq)]
pub enum Handout {
    Worksheet,
    Key,
    Summary,
}

impl Named for Handout {
    const KIND: &'static str = "handout";
    const NAMES: &'static [(&'static str, Self)] =
        &[("worksheet", Handout::Worksheet), ("key", Handout::Key), ("summary", Handout::Summary)];
}

impl Handout {
    pub fn markup(self, sitting: &Sitting) -> Node {
        let page =
            |title| el("div").with("h2", format_args!("Tower of Hanoi {title}, {}", sitting.paper));
        let list = |entry: &dyn Fn(&Question) -> Node| {
            el("ol.questions").children(sitting.items.iter().map(|item| entry(&item.question)))
        };
        match self {
            Handout::Worksheet => page("worksheet")
                .with("p.blank", "Name")
                .child(list(&|question| task(question, sitting.paper.topic))),
            Handout::Key => page("answer key").child(list(&solved)),
            Handout::Summary => page("quiz")
                .with("p.blank", "Name")
                .with("h3", sitting.score())
                .child(summary::list(sitting)),
        }
    }
}

fn task(question: &Question, topic: Topic) -> Node {
    let mut task = el("li").with("p", &question.prompt);
    if !question.source.is_empty() {
        task.add(source(question));
    } else if topic != Topic::Counting {
        // Counting needs no picture, and its towers are too tall for the page.
        task.add(towers(&question.solution.position_at(question.given_step)));
    }
    task.with("p.blank", question.how_to_answer())
}

fn solved(question: &Question) -> Node {
    el("li")
        .with("p", &question.prompt)
        .with("h3", full_answer(question))
        .with("p", &question.explanation)
}

/// A board in HTML, which prints at the printer's own resolution.
fn towers(position: &Position) -> Node {
    let tower = |peg| el("div").with("b", peg).children(position.disks_on(peg).map(chip));
    el("div.towers").children(Peg::THREE.map(tower))
}
