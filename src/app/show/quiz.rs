//! The open question, its feedback, and the handouts.

use crate::app::quiz::{Handout, Quiz};
use crate::app::{App, Screen};
use crate::exercise::quiz::{Kind, Question};

use crate::notation::link::{Link, View};
use crate::notation::prose::Quoted;
use crate::puzzle::{Peg, Position};
use crate::view::markup::{Node, button, chip, el};

impl App {
    pub(super) fn show_quiz(&self, screen: &mut Screen) {
        let (quiz, question) = (&self.quiz, self.quiz.question());
        let mut numbers = el("div");
        for (index, reply) in quiz.replies.iter().enumerate() {
            let (state, mark) = reply.as_ref().map_or(("open", ""), |reply| {
                if reply.right { ("right", " ✓") } else { ("wrong", " ✗") }
            });
            numbers.add(
                button("button", "quiz.open", &index)
                    .attr("data-state", &state)
                    .attr("aria-label", &format_args!("Question {}, {state}", index + 1))
                    .attr("aria-pressed", &(index == quiz.open))
                    .text(&format_args!("{}{mark}", index + 1)),
            );
        }
        screen.fill("quiz-numbers", numbers);
        screen.text("quiz-question", &question.prompt());
        screen.text("quiz-how", &question.how_to_answer());
        screen.flag("quiz-form", "hidden", quiz.reply().is_some());
        screen.flag("quiz-next", "hidden", quiz.reply().is_none());
        screen.fill("quiz-feedback", feedback(quiz));
        let (answered, count) = (quiz.replies.iter().flatten(), quiz.questions.len());
        let right = answered.clone().filter(|reply| reply.right).count();
        let score = match count - answered.count() {
            0 => format!("Final score: {right} of {count}"),
            left => format!("Score: {right} of {}, {left} to go", count - left),
        };
        screen.text("quiz-score", &score);
        screen.value("quiz-seed", &quiz.seed);
        screen.fill("handout", quiz.handout.map_or(el("div"), |kind| handout(quiz, kind)));
    }

    pub(super) fn quiz_caption(&self) -> String {
        let question = self.quiz.question();
        match (self.quiz.reply(), question.kind) {
            (Some(_), _) => format!("The board shows step {}.", question.answer_step()),
            (None, Kind::PositionAt) => {
                format!("Question {}. The board shows the start.", self.quiz.open + 1)
            }
            (None, _) => format!("Question {} is about this position.", self.quiz.open + 1),
        }
    }
}

fn feedback(quiz: &Quiz) -> Node {
    let (question, Some(reply)) = (quiz.question(), quiz.reply()) else {
        return el("div");
    };
    let verdict = match reply.right {
        true => format!("Right: {}", question.answer()),
        false => format!("Not {}. The answer is {}", Quoted(&reply.text), question.answer()),
    };
    let link = el("a")
        .attr("href", &link_to(&question))
        .text(&format_args!("Watch step {}", question.answer_step()));
    let card = el("div.verdict").attr("data-tone", &if reply.right { "good" } else { "bad" });
    el("div").child(
        card.with("h2", &verdict).with("p", &question.explanation()).child(el("p").child(link)),
    )
}

fn link_to(question: &Question) -> Link {
    Link {
        disks: question.solution.disks(),
        step: question.answer_step(),
        goal: question.solution.fixed_goal(),
        view: if matches!(question.kind, Kind::PositionAt | Kind::StepOf) {
            View::Binary
        } else {
            View::Recursion
        },
        ..Link::default()
    }
}

fn handout(quiz: &Quiz, kind: Handout) -> Node {
    let mut list = el("ol");
    for question in &quiz.questions {
        let item = el("li").with("p", &question.prompt());
        list.add(match kind {
            Handout::Worksheet => item
                .child(towers(&question.solution.position_at(question.given_step())))
                .with("p.blank", &question.how_to_answer()),
            Handout::Key => item.with("h3", &question.answer()).with("p", &question.explanation()),
        });
    }
    let (title, note) = match kind {
        Handout::Worksheet => ("worksheet", "Name"),
        Handout::Key => ("answer key", ""),
    };
    el("div")
        .with("h2", &format_args!("Tower of Hanoi {title}, seed {}", quiz.seed))
        .with("p.blank", &note)
        .child(list)
}

/// A board in HTML, which prints at the printer's own resolution.
fn towers(position: &Position) -> Node {
    let tower = |peg| {
        position
            .disks_on(peg)
            .fold(el("div").with("b", &peg), |tower, disk| tower.child(chip(disk)))
    };
    Peg::ALL.into_iter().map(tower).fold(el("div.towers"), Node::child)
}
