//! Answering, going from question to question, and changing quizzes without losing answers.

use super::handout::Handout;
use super::sitting::{Paper, Sitting};
use super::{Quiz, REPLY, SEED};
use crate::notation::number::parse_number;
use crate::page::command::commands;
use crate::page::messages::Outcome;
use crate::page::modes::hand::Hand;
use crate::page::playback::Glide;
use crate::page::screen::Request;
use crate::page::{Arrival, Stage};
use crate::puzzle::Peg;
use crate::quiz::{Answer, Topic};

const MOST_SITTINGS_KEPT: usize = 50;

commands! {
    pub enum Command {
        "quiz.jot" => Jot(String),
        "quiz.answer" => Answer(String),
        /// Shared with Try, so that the same keys lift and put down a disk in both.
        "try.peg" => Peg(Peg),
        "quiz.next" => Next,
        "quiz.previous" => Previous,
        "quiz.open" => Open(u64),
        /// Goes to the next question that has no answer, or else to the summary.
        "quiz.continue" => Continue,
        "quiz.seed" => Seed(String),
        "quiz.topic" => Topic(Topic),
        "quiz.new" => New,
        "quiz.again" => Again,
        /// Brings back the answers that were last put aside.
        "quiz.back" => Back,
        "quiz.print" => Print(Handout),
        /// The handout has been printed, and the next printing is of the page itself.
        "quiz.printed" => Printed,
    }
}

impl Quiz {
    pub(super) fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        self.handout = None;
        let paper = self.sitting.paper;
        match command {
            Command::Jot(text) => {
                self.hand = Hand::default();
                self.sitting.items[self.open].jotted = text;
            }
            Command::Answer(text) => self.answer(&text, stage)?,
            Command::Peg(_) if !self.takes_answer_on_board() => {}
            Command::Peg(peg) => {
                let made = self.hand.touch_peg(peg, &self.item().open_position())?;
                self.jot_move(made, stage);
            }
            Command::Next => self.open_question(self.open + 1, stage),
            Command::Previous => self.open_question(self.open.saturating_sub(1), stage),
            Command::Open(index) => {
                self.open_question(index.try_into().unwrap_or(usize::MAX), stage)
            }
            Command::Continue => self.go_on(stage),
            Command::Seed(text) => {
                let seed = parse_number(&text).map_err(|it| SEED.refuses(it))?;
                self.choose(Paper { seed, ..paper }, stage);
            }
            Command::Topic(topic) => self.choose(Paper { topic, ..paper }, stage),
            Command::New => {
                self.choose(Paper { seed: 1000 + stage.random_below(9000), ..paper }, stage)
            }
            Command::Again => self.take_up(Sitting::new(paper), stage),
            Command::Back => {
                if let Some(index) = self.last_with_answers() {
                    let sitting = self.earlier.remove(index);
                    self.take_up(sitting, stage);
                }
            }
            Command::Printed => {}
            Command::Print(handout) => {
                self.handout = Some(handout);
                stage.request(Request::Print);
            }
        }
        Ok(())
    }

    fn answer(&mut self, text: &str, stage: &mut Stage) -> Outcome {
        let item = &mut self.sitting.items[self.open];
        if item.reply.is_none() {
            item.answer(text).map_err(|error| REPLY.refuses(error))?;
            let made = match item.question.expected {
                Answer::Move(made) => Some(made),
                _ => None,
            };
            stage.arrive(Arrival::Onwards, made.map(Glide::by_hand));
            self.hand = Hand::default();
            stage.focus("quiz-next");
            stage.scroll_to("quiz-feedback");
        }
        Ok(())
    }

    fn go_on(&mut self, stage: &mut Stage) {
        if let Some(index) = self.next_unanswered() {
            self.open_question(index, stage);
            stage.focus(REPLY.id);
        } else {
            self.open_summary(stage);
            stage.focus("quiz-end");
        }
    }

    pub(super) fn open_summary(&mut self, stage: &mut Stage) {
        self.open_question(usize::MAX, stage);
        self.shows_summary = true;
    }

    pub(super) fn next_unanswered(&self) -> Option<usize> {
        let count = self.sitting.items.len();
        let mut onwards = (1..=count).map(|ahead| (self.open + ahead) % count);
        onwards.find(|&index| self.sitting.items[index].reply.is_none())
    }

    pub(super) fn open_question(&mut self, index: usize, stage: &mut Stage) {
        self.open = index.min(self.sitting.items.len() - 1);
        self.shows_summary = false;
        self.hand = Hand::default();
        stage.start_afresh();
    }

    /// A paper that has been sat before comes back with its answers.
    pub(super) fn choose(&mut self, paper: Paper, stage: &mut Stage) {
        if paper != self.sitting.paper {
            let sitting = match self.earlier.iter().rposition(|sitting| sitting.paper == paper) {
                Some(index) => self.earlier.remove(index),
                None => Sitting::new(paper),
            };
            self.take_up(sitting, stage);
        }
    }

    /// The index in `earlier` of the answers that were last put aside.
    pub(super) fn last_with_answers(&self) -> Option<usize> {
        self.earlier.iter().rposition(|sitting| !sitting.is_blank())
    }

    fn take_up(&mut self, sitting: Sitting, stage: &mut Stage) {
        let put_aside = std::mem::replace(&mut self.sitting, sitting);
        // A paper that was started again must come back blank, not with its older answers.
        if !put_aside.is_blank() || self.earlier.iter().any(|it| it.paper == put_aside.paper) {
            self.earlier.push(put_aside);
        }
        if self.earlier.len() > MOST_SITTINGS_KEPT {
            self.earlier.remove(0);
        }
        self.open_question(0, stage);
    }
}
