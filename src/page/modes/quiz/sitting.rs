//! One go at one quiz: its questions, and what the student has answered.

use std::fmt;

use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::number::parse_number;
use crate::notation::pairs::{PairReader, Pairs};
use crate::quiz::{Question, Topic};
use crate::recursion::source::Order;

/// All that decides a quiz's questions.
#[derive(Clone, Copy, PartialEq)]
pub struct Paper {
    pub topic: Topic,
    pub seed: u64,
}

impl Paper {
    pub fn write(self, pairs: &mut Pairs) {
        if self.topic != Topic::default() {
            pairs.add("topic", &self.topic.name());
        }
        pairs.add("seed", &self.seed);
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seed {}, on {}", self.seed, self.topic.name())
    }
}

pub struct Sitting {
    pub paper: Paper,
    pub items: Vec<Item>,
}

pub struct Item {
    pub question: Question,
    pub reply: Option<Reply>,
    /// What has been typed, or set out on the board, and not yet handed in.
    pub jotted: String,
}

pub struct Reply {
    pub text: String,
    pub is_right: bool,
}

impl Item {
    /// The first reply that can be read stands.
    pub fn answer(&mut self, text: &str) -> Result<(), ReadError> {
        if self.reply.is_none() {
            self.reply =
                Some(Reply { is_right: self.question.mark(text)?, text: text.trim().into() });
            self.jotted.clear();
        }
        Ok(())
    }
}

impl Default for Sitting {
    fn default() -> Sitting {
        Sitting::new(Paper { topic: Topic::default(), seed: super::FIRST_SEED })
    }
}

impl Sitting {
    pub fn new(paper: Paper) -> Sitting {
        let unanswered = |question| Item { question, reply: None, jotted: String::new() };
        let questions = paper.topic.questions(paper.seed, Order::default());
        Sitting { paper, items: questions.into_iter().map(unanswered).collect() }
    }

    /// A question that has been answered keeps the order in which it was.
    pub fn ask_in(&mut self, order: Order) {
        (0..self.items.len()).for_each(|index| self.reword(index, order));
    }

    fn reword(&mut self, index: usize, order: Order) {
        let (item, Paper { topic, seed }) = (&mut self.items[index], self.paper);
        if item.reply.is_none() && item.question.order != order {
            item.question = topic.questions(seed, order).swap_remove(index);
        }
    }

    fn replies(&self) -> impl Iterator<Item = &Reply> {
        self.items.iter().filter_map(|item| item.reply.as_ref())
    }

    pub fn is_blank(&self) -> bool {
        self.replies().next().is_none()
    }

    pub fn score(&self) -> String {
        let answered = self.replies().count();
        let right = self.replies().filter(|reply| reply.is_right).count();
        match self.items.len() - answered {
            0 => format!("Final score: {right} of {answered}"),
            left => format!("Score: {right} of {answered}, {left} to go"),
        }
    }

    /// The paper and every reply as it was typed. Marks are worked out again.
    pub fn stored(&self) -> Pairs {
        let mut stored = Pairs::default();
        self.paper.write(&mut stored);
        for item in &self.items {
            stored.add("order", &item.question.order.name());
            stored.add("reply", &item.reply.as_ref().map_or("", |reply| &reply.text));
            stored.add("jotted", &item.jotted);
        }
        stored
    }

    pub fn restore(stored: &str) -> Option<Sitting> {
        let mut stored = PairReader::new(stored);
        let topic =
            if stored.has("topic") { stored.get("topic", Topic::named)? } else { Topic::default() };
        let mut sitting = Sitting::new(Paper { topic, seed: stored.get("seed", parse_number)? });
        let [orders, replies, jottings] = ["order", "reply", "jotted"].map(|key| stored.all(key));
        for index in 0..sitting.items.len() {
            let own = |texts: &[String]| texts.get(index).cloned().unwrap_or_default();
            sitting.reword(index, Order::named(&own(&orders)).unwrap_or_default());
            let item = &mut sitting.items[index];
            let reply = own(&replies);
            // A reply that cannot be read leaves its question open, and goes back into the field.
            if item.answer(&reply).is_err() {
                item.jotted = reply + &own(&jottings);
            }
        }
        Some(sitting)
    }
}
