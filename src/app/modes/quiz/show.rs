//! The open question, its feedback and the score.

use super::sitting::{Item, Sitting};
use super::{Quiz, SEED};
use crate::app::Screen;
use crate::app::puzzle::Puzzle;
use crate::exercise::quiz::{Kind, Question};
use crate::notation::pairs::Pairs;
use crate::notation::prose::Quoted;
use crate::notation::source::Dialect;
use crate::view::markup::{Node, Tone, button, card, el};

impl Quiz {
    pub(super) fn show_quiz(&self, screen: &mut Screen) {
        let item = self.item();
        let numbers = self.sitting.items.iter().enumerate();
        let numbers = numbers.map(|(index, item)| number(index, item, index == self.open));
        screen.fill("quiz-numbers", el("div").children(numbers));
        screen.text("quiz-question", &item.question.prompt());
        screen.text("quiz-how", &item.question.how_to_answer());
        screen.flag("quiz-form", "hidden", item.reply.is_some());
        screen.flag("quiz-next", "hidden", item.reply.is_none());
        screen.fill("quiz-feedback", el("div").children(feedback(item)));
        screen.text("quiz-score", &score(&self.sitting));
        screen.value(SEED.id, &self.sitting.seed);
        screen.flag("quiz-again", "aria-disabled", self.sitting.is_blank());
        screen.flag("quiz-back", "hidden", self.earlier.is_empty());
        if let Some(Sitting { seed, .. }) = self.earlier.last() {
            screen.text("quiz-back", &format_args!("Back to my answers for quiz {seed}"));
        }
    }
}

fn number(index: usize, item: &Item, is_open: bool) -> Node {
    let (state, mark) = match &item.reply {
        None => ("open", ""),
        Some(reply) if reply.is_right => ("right", " ✓"),
        Some(_) => ("wrong", " ✗"),
    };
    button("button", "quiz.open", &index)
        .attr("data-state", &state)
        .attr("aria-label", &format_args!("Question {}, {state}", index + 1))
        .attr("aria-pressed", &is_open)
        .text(&format_args!("{}{mark}", index + 1))
}

fn score(sitting: &Sitting) -> String {
    let answered = sitting.replies().count();
    let right = sitting.replies().filter(|reply| reply.is_right).count();
    match sitting.items.len() - answered {
        0 => format!("Final score: {right} of {answered}"),
        left => format!("Score: {right} of {answered}, {left} to go"),
    }
}

fn feedback(Item { question, reply, .. }: &Item) -> Option<Node> {
    let (reply, answer) = (reply.as_ref()?, question.answer());
    let card = if reply.is_right {
        card(Tone::Good, &format!("Right: {answer}"))
    } else {
        card(Tone::Bad, &format!("Not {}. The answer is {answer}", Quoted(&reply.text)))
    };
    let link = el("a")
        .attr("href", &format_args!("#{}", link_to(question)))
        .text(&format_args!("Watch step {}", question.answer_step()));
    Some(card.with("p", &question.explanation()).child(el("p").child(link)))
}

fn link_to(question: &Question) -> Pairs {
    let (solution, mut link) = (question.solution, Pairs::default());
    Puzzle { disks: solution.disks(), goal: solution.fixed_goal(), step: question.answer_step() }
        .write(&mut link);
    match question.kind {
        Kind::PositionAt | Kind::StepOf => link.add("view", &"binary"),
        Kind::NextMove | Kind::NextCall => link.add("view", &"recursion"),
    }
    Dialect { order: question.order, ..Dialect::default() }.write(&mut link);
    link
}
