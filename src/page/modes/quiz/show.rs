//! The open question, its feedback and the score.

use super::sitting::Item;
use super::{Quiz, REPLY, SEED, summary};
use crate::notation::names::Named;
use crate::notation::pairs::Pairs;
use crate::page::Screen;
use crate::page::markup::{Node, Tone, button, card, el};
use crate::page::task;
use crate::prose::Quoted;
use crate::puzzle::{Rules, Task};
use crate::quiz::{Answer, Exhibit, Question};
use crate::recursion::source::Dialect;

impl Quiz {
    pub(super) fn show_quiz(&self, dialect: Dialect, screen: &mut Screen) {
        let (item, paper) = (self.item(), self.sitting.paper);
        let is_open = |index| index == self.open && !self.shows_summary;
        let numbers = self.sitting.items.iter().enumerate();
        let numbers = numbers.map(|(index, item)| number(index, item, is_open(index)));
        screen.fill("quiz-numbers", el("div").children(numbers));
        screen.text("quiz-score", self.sitting.score());
        screen.flag("quiz-next", "hidden", item.reply.is_none() || self.shows_summary);
        let is_finished = self.next_unanswered().is_none();
        screen.text("quiz-next", if is_finished { "See the summary" } else { "Next question" });

        screen.flag("quiz-open", "hidden", self.shows_summary);
        self.show_question(dialect, screen);
        screen.flag("quiz-end", "hidden", !self.shows_summary);
        screen.fill("quiz-summary", el("div").child(summary::list(&self.sitting)));

        screen.value("quiz-topic", paper.topic.name());
        screen.value(SEED.id, paper.seed);
        screen.flag("quiz-again", "aria-disabled", self.sitting.is_blank());
        screen.value(REPLY.id, &item.jotted);
        screen.fill("handout", self.handout.map_or(el("div"), |it| it.markup(&self.sitting)));
        let earlier = self.last_with_answers().map(|index| &self.earlier[index]);
        screen.flag("quiz-back", "hidden", earlier.is_none());
        if let Some(earlier) = earlier {
            screen.text("quiz-back", format_args!("Back to my answers for {}", earlier.paper));
        }
    }

    fn show_question(&self, dialect: Dialect, screen: &mut Screen) {
        let item @ Item { question, reply, .. } = self.item();
        let retold = question.retold.as_ref().filter(|_| reply.is_some());
        screen.prose("quiz-question", retold.unwrap_or(&question.prompt));
        screen.fill("quiz-source", source(question));
        screen.text("quiz-how", question.how_to_answer());
        screen.flag("quiz-form", "hidden", reply.is_some());
        screen.flag("quiz-pegs", "hidden", !self.takes_answer_on_board());
        screen.flag("app", "data-quiz-board", self.takes_answer_on_board());
        screen.fill("quiz-feedback", el("div").children(feedback(item, dialect)));
    }
}

fn number(index: usize, item: &Item, is_open: bool) -> Node {
    let (state, mark) = match &item.reply {
        None => ("open", ""),
        Some(reply) if reply.is_right => ("right", " ✓"),
        Some(_) => ("wrong", " ✗"),
    };
    button("button", "quiz.open", index)
        .attr("data-state", state)
        .attr("aria-label", format_args!("Question {}, {state}", index + 1))
        .attr("aria-pressed", is_open)
        .text(format_args!("{}{mark}", index + 1))
}

pub fn source(question: &Question) -> Node {
    let mut source = el("div.quiz-source");
    for (number, text) in &question.source {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        source.add(el("div").child(el("span").text(&number)).with("code", text));
    }
    source
}

/// The answer with all that a reply can have got wrong.
pub fn full_answer(question: &Question) -> String {
    match question.expected {
        Answer::Move(made) => format!("disk {}, {}", made.disk, question.answer()),
        _ => question.answer(),
    }
}

fn feedback(Item { question, reply, .. }: &Item, dialect: Dialect) -> Option<Node> {
    let (reply, answer) = (reply.as_ref()?, full_answer(question));
    let card = if reply.is_right {
        card(Tone::Good, &format!("Right: {answer}"))
    } else {
        card(Tone::Bad, &format!("Not {}. The answer is {answer}", Quoted(&reply.text)))
    };
    Some(
        card.with("b", question.correction(&reply.text))
            .child(el("p").prose(&question.explanation))
            .child(el("p").child(link(question, dialect))),
    )
}

/// Opens what the board shows, in Watch or in Code.
fn link(question: &Question, dialect: Dialect) -> Node {
    let (solution, step, mut link) = (question.solution, question.evidence.step, Pairs::default());
    let task = Task::from_a(Rules::Classic, solution.disks(), Some(solution.destination()));
    task::write_link(&mut link, task, step);
    let mut label = format!("Watch step {step}");
    match &question.evidence.exhibit {
        Exhibit::Binary => link.add("view", &"binary"),
        Exhibit::Debugger(stop) => {
            link.add("view", &"recursion");
            if let Some(stop) = stop {
                link.add("stop", stop);
            }
        }
        Exhibit::Function(sketch, stop) => {
            link.add("mode", &"code");
            link.add("fn", sketch);
            link.add("pane", &"debug");
            link.add("stop", stop);
            label = "Open in Code".into();
        }
    }
    Dialect { order: question.order, ..dialect }.write(&mut link);
    el("a").attr("href", format_args!("#{link}")).text(&label)
}
