//! Questions made from a topic and a seed. Links hold those two for ever, so neither a question
//! nor the order of the random draws may change: a new kind of question needs a new topic.
//!
//! A question is plain data, so that one marker and one display serve every topic.

mod answer;
mod counting;
mod moves;
mod reading;
mod source;
mod stack;
mod tokens;

#[cfg(test)]
mod tests;

pub use answer::Answer;

use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::puzzle::{DiskCount, Position};
use crate::random::Random;
use crate::recursion::building::sketch::Sketch;
use crate::recursion::source::Order;
use crate::recursion::{Invocation, PrintedMove, Stop};
use crate::solution::{Goal, Solution};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Moves,
    Recursion,
    Counting,
}

impl Named for Topic {
    const KIND: &'static str = "topic";
    const NAMES: &'static [(&'static str, Self)] =
        &[("moves", Topic::Moves), ("recursion", Topic::Recursion), ("counting", Topic::Counting)];
}

impl Topic {
    /// `order` is how calls are written and answered. It is the page's setting, and no part of
    /// the seed.
    pub fn questions(self, seed: u64, order: Order) -> Vec<Question> {
        let mut author = Author { random: Random(seed), order, questions: Vec::new() };
        match self {
            Topic::Moves => author.ask_about_moves(),
            Topic::Recursion => {
                author.ask_for_base_case();
                author.ask_for_arguments();
                author.ask_about_the_stack();
                author.ask_for_the_bug();
            }
            Topic::Counting => author.ask_for_counts(),
        }
        author.questions
    }
}

pub struct Question {
    /// Its short name, for the summary at the end.
    pub title: &'static str,
    pub prompt: String,
    /// Replaces a prompt that would be untrue of the board that shows the answer.
    pub retold: Option<String>,
    /// Lines of a function, each with the number that it is known by, if it has one.
    pub source: Vec<(Option<usize>, String)>,
    pub solution: Solution,
    /// The step on show while the question is open.
    pub given_step: u64,
    pub order: Order,
    pub expected: Answer,
    pub explanation: String,
    pub evidence: Evidence,
}

/// What the board shows once the question is answered.
pub struct Evidence {
    pub step: u64,
    pub position: Position,
    /// The call whose from, to and spare label the pegs.
    pub call: Option<Invocation>,
    /// A set of disks to ring.
    pub ringed: u64,
    /// A move that a faulty function cannot make.
    pub refused: Option<PrintedMove>,
    pub exhibit: Exhibit,
}

/// Where the student can explore the evidence.
pub enum Exhibit {
    Binary,
    /// The solution's debugger, at this stop or else at the step's own.
    Debugger(Option<Stop>),
    /// Another function than the solution's, at this stop.
    Function(Sketch, Stop),
}

impl Question {
    pub fn answer(&self) -> String {
        self.expected.written(self.order)
    }

    pub fn how_to_answer(&self) -> String {
        self.expected.form(self.order)
    }

    /// Whether a reply is right. One that cannot be read whole is refused, and costs no mark.
    pub fn mark(&self, reply: &str) -> Result<bool, ReadError> {
        Ok(self.read(reply)? == self.expected)
    }

    /// The set of disks that a reply puts on the wrong peg.
    pub fn misplaced(&self, reply: &str) -> u64 {
        match (self.read(reply), self.expected) {
            (Ok(Answer::Position(given)), Answer::Position(right)) => given.differences(&right),
            _ => 0,
        }
    }

    /// For a wrong position: "Disk 3 is on A, not C. Disk 1 is on B, not A."
    pub fn correction(&self, reply: &str) -> String {
        let (Ok(Answer::Position(given)), Answer::Position(right)) =
            (self.read(reply), self.expected)
        else {
            return String::new();
        };
        let sentence = |disk| {
            let (wrong, right) = (given.peg_of(disk)?, right.peg_of(disk)?);
            (wrong != right).then(|| format!("Disk {disk} is on {right}, not {wrong}."))
        };
        right.disks().largest_first().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// Sets the step whose board shows the answer.
    fn shown_at(&mut self, step: u64) -> &mut Evidence {
        self.evidence.step = step;
        self.evidence.position = self.solution.position_at(step);
        &mut self.evidence
    }
}

/// Writes one quiz. Each file of questions adds its own methods.
struct Author {
    random: Random,
    order: Order,
    questions: Vec<Question>,
}

impl Author {
    /// A number from `least` to `most`.
    fn draw(&mut self, least: u64, most: u64) -> u64 {
        least + self.random.below(most - least + 1)
    }

    /// A tower that goes to B or to C.
    fn draw_solution(&mut self, disks: u64) -> Solution {
        let disks = DiskCount::new(disks as u8).expect("a question has a few disks");
        Solution::new(disks, if self.random.below(2) == 0 { Goal::C } else { Goal::B })
    }

    /// Adds a question whose board stays at `step`, and returns it for finishing touches.
    fn ask(
        &mut self,
        title: &'static str,
        (solution, step): (Solution, u64),
        prompt: String,
        expected: Answer,
        explanation: String,
    ) -> &mut Question {
        let evidence = Evidence {
            step,
            position: solution.position_at(step),
            call: None,
            ringed: 0,
            refused: None,
            exhibit: Exhibit::Debugger(None),
        };
        self.questions.push(Question {
            title,
            prompt,
            retold: None,
            source: Vec::new(),
            solution,
            given_step: step,
            order: self.order,
            expected,
            explanation,
            evidence,
        });
        self.questions.last_mut().expect("one was just added")
    }
}
