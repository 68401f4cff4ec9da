//! Quiz mode: which question is open, and what the student has answered.

use super::playback::Glide;
use super::{App, Outcome, unknown};
use crate::exercise::quiz::{Kind, Question, questions};
use crate::notation::number::parse_number;
use crate::puzzle::Position;

/// For a link without a seed, so that it too gives a whole class the same questions.
pub const FIRST_SEED: u64 = 1;

#[derive(Clone)]
pub struct Reply {
    pub text: String,
    pub right: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Handout {
    Worksheet,
    Key,
}

pub struct Quiz {
    pub seed: u64,
    pub questions: Vec<Question>,
    pub replies: Vec<Option<Reply>>,
    pub open: usize,
    /// On the page only while it is being printed, since the key holds every answer.
    pub handout: Option<Handout>,
}

impl Quiz {
    pub fn new(seed: u64) -> Quiz {
        let questions = questions(seed);
        Quiz { seed, replies: vec![None; questions.len()], questions, open: 0, handout: None }
    }

    pub fn question(&self) -> Question {
        self.questions[self.open]
    }

    pub fn reply(&self) -> Option<&Reply> {
        self.replies[self.open].as_ref()
    }

    pub fn position(&self) -> Position {
        let question = self.question();
        question.solution.position_at(if self.reply().is_some() {
            question.answer_step()
        } else {
            question.given_step()
        })
    }
}

impl App {
    pub(super) fn take_quiz(&mut self, verb: &str, value: &str) -> Outcome {
        let (question, open, last) =
            (self.quiz.question(), self.quiz.open, self.quiz.questions.len() - 1);
        match verb {
            "answer" if self.quiz.reply().is_some() => {}
            "answer" => {
                self.quiz.replies[open] =
                    Some(Reply { right: question.mark(value)?, text: value.trim().into() });
                let made = question
                    .solution
                    .move_at(question.answer_step())
                    .filter(|_| question.kind == Kind::NextMove);
                self.start_glide(made.map(Glide::by_hand));
                self.request_focus("quiz-next");
            }
            "next" => self.open_question((open + 1).min(last)),
            "previous" => self.open_question(open.saturating_sub(1)),
            "open" => self.open_question(parse_number(value)?.min(last as u64) as usize),
            "continue" => {
                let unanswered = (open + 1..=last)
                    .chain(0..open)
                    .find(|&index| self.quiz.replies[index].is_none());
                self.open_question(unanswered.unwrap_or((open + 1) % (last + 1)));
                self.request_focus("quiz-reply");
            }
            "seed" | "new" => {
                let seed = if verb == "new" {
                    1000 + self.random.below(9000)
                } else {
                    parse_number(value).map_err(|error| error.of("Seed"))?
                };
                if seed != self.quiz.seed {
                    self.quiz = Quiz::new(seed);
                    self.open_question(0);
                }
            }
            "print" => {
                self.quiz.handout =
                    Some(if value == "key" { Handout::Key } else { Handout::Worksheet });
                self.requests.push(("print", "", String::new()));
            }
            _ => return Err(unknown(verb)),
        }
        Ok(())
    }

    fn open_question(&mut self, index: usize) {
        (self.quiz.open, self.glide) = (index, None);
        self.views.forget_attention();
        self.requests.push(("clear", "quiz-reply", String::new()));
    }
}
