//! One go at one quiz: its questions, and what the student has answered.

use crate::exercise::quiz::{Question, questions};
use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::number::parse_number;
use crate::notation::pairs::{PairReader, Pairs};
use crate::notation::source::Order;

pub struct Sitting {
    pub seed: u64,
    pub items: Vec<Item>,
}

pub struct Item {
    pub question: Question,
    pub reply: Option<Reply>,
    /// What has been typed and not yet handed in.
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
        }
        Ok(())
    }
}

impl Sitting {
    pub fn new(seed: u64) -> Sitting {
        let unanswered = |question| Item { question, reply: None, jotted: String::new() };
        Sitting { seed, items: questions(seed).into_iter().map(unanswered).collect() }
    }

    /// A question that has been answered keeps the order in which it was.
    pub fn ask_in(&mut self, order: Order) {
        for item in self.items.iter_mut().filter(|item| item.reply.is_none()) {
            item.question.order = order;
        }
    }

    pub fn replies(&self) -> impl Iterator<Item = &Reply> {
        self.items.iter().filter_map(|item| item.reply.as_ref())
    }

    pub fn is_blank(&self) -> bool {
        self.replies().next().is_none()
    }

    /// The seed and every reply as it was typed. Marks are worked out again.
    pub fn stored(&self) -> Pairs {
        let mut stored = Pairs::default();
        stored.add("seed", &self.seed);
        for item in &self.items {
            stored.add("order", &item.question.order.name());
            stored.add("reply", &item.reply.as_ref().map_or("", |reply| &reply.text));
        }
        stored
    }

    pub fn restore(stored: &str) -> Option<Sitting> {
        let mut stored = PairReader::new(stored);
        let mut sitting = Sitting::new(stored.get("seed", parse_number)?);
        for (item, order) in sitting.items.iter_mut().zip(stored.all("order")) {
            item.question.order = Order::named(&order).unwrap_or_default();
        }
        for (item, reply) in sitting.items.iter_mut().zip(stored.all("reply")) {
            // An empty or damaged reply leaves its question open.
            _ = item.answer(&reply);
        }
        Some(sitting)
    }
}
