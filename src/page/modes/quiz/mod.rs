//! Quiz: questions made from a topic and a seed, marked as they are answered.

mod board;
mod commands;
mod handout;
mod show;
mod sitting;
mod summary;

use super::hand::Hand;
use crate::draw::board::Board;
use crate::notation::names::Named;
use crate::notation::number::{parse_number, parse_within};
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::export::{Export, Fields};
use crate::page::messages::{Field, Outcome};
use crate::page::mode::{Mode, Playing, Pointing, Reading, Tab, Visit, Working};
use crate::page::pointer::{Gesture, Spot};
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Screen, Stage};
use crate::puzzle::{Rules, Task};
use crate::quiz::Topic;
use handout::Handout;
use sitting::{Item, Paper, Sitting};

pub const TAB: Tab = Tab {
    name: "quiz",
    label: "Quiz",
    tagline: "yourself",
    purpose: "Answer eight questions",
    accepts: |rules| rules == Rules::Classic,
    can_be_compact: false,
    create: || Box::<Quiz>::default(),
};

const REPLY: Field = Field { id: "quiz-reply", label: "" };
const SEED: Field = Field { id: "quiz-seed", label: "Seed" };

/// For a link without a seed, so that it too gives a whole class the same questions.
const FIRST_SEED: u64 = 1;
/// The link's `q` for the summary.
const END: &str = "end";

#[derive(Default)]
pub struct Quiz {
    sitting: Sitting,
    /// Answers that were put aside for another quiz, latest last.
    earlier: Vec<Sitting>,
    open: usize,
    shows_summary: bool,
    hand: Hand,
    /// On the page only from printing to the next command, since the key holds every answer.
    handout: Option<Handout>,
}

impl Quiz {
    fn item(&self) -> &Item {
        &self.sitting.items[self.open]
    }
}

impl Mode for Quiz {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, stage))
    }

    fn update(&mut self, stage: &mut Stage) {
        self.sitting.ask_in(stage.dialect().order);
    }

    fn board(&self, _stage: &Stage) -> Board {
        self.quiz_board()
    }

    fn caption(&self, _stage: &Stage) -> String {
        self.quiz_caption()
    }

    fn parts(&self) -> Vec<&'static str> {
        self.handout.map(|_| "quiz-handout").into_iter().collect()
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        self.show_quiz(stage.dialect(), screen);
    }

    fn open_link(&mut self, link: &mut PairReader, _: Task, visit: Visit, stage: &mut Stage) {
        let (topic, seed) = (link.get("topic", Topic::named), link.get("seed", parse_number));
        if topic.is_some() || seed.is_some() || visit != Visit::Elsewhere {
            let (topic, seed) = (topic.unwrap_or_default(), seed.unwrap_or(FIRST_SEED));
            self.choose(Paper { topic, seed }, stage);
        }
        let count = self.sitting.items.len() as u64;
        let number = link.get("q", |text| match text {
            END => Ok(None),
            _ => parse_within(text, 1..=count, "a quiz has 8 questions").map(Some),
        });
        if visit != Visit::Elsewhere {
            match number.unwrap_or(Some(1)) {
                Some(number) => self.open_question(number as usize - 1, stage),
                // The link holds no answers, so whoever is sent it begins at the beginning.
                None if self.sitting.is_blank() => self.open_question(0, stage),
                None => self.open_summary(stage),
            }
        }
    }

    fn write_link(&self, link: &mut Pairs, _stage: &Stage) {
        self.sitting.paper.write(link);
        if self.shows_summary {
            link.add("q", &END);
        } else if self.open > 0 {
            link.add("q", &(self.open + 1));
        }
    }

    fn export(&self, what: &str, _: Fields, _stage: &Stage) -> Option<Outcome<Export>> {
        let summary = || Export::of_text("hanoi-quiz.txt".into(), summary::text(&self.sitting));
        (what == "quiz").then(|| Ok(summary()))
    }
}

impl Playing for Quiz {
    fn clicker_commands(&self) -> Option<[&'static str; 2]> {
        Some(["quiz.previous", "quiz.next"])
    }
}

impl Pointing for Quiz {
    fn hover(&mut self, spot: Option<Spot>, _stage: &mut Stage) {
        self.hand.hover(spot);
    }

    fn wants(&self, gesture: Gesture, spot: Spot) -> bool {
        self.takes_answer_on_board() && self.hand.wants(gesture, spot)
    }

    fn touch(&mut self, gesture: Gesture, spot: Spot, stage: &mut Stage) -> Outcome {
        let made = self.hand.touch(gesture, spot.at, &self.item().open_position(), stage)?;
        self.jot_move(made, stage);
        Ok(())
    }

    fn let_go(&mut self) {
        self.hand = Hand::default();
        self.handout = None;
    }
}

impl Working for Quiz {
    fn has_work(&self) -> bool {
        !self.sitting.is_blank()
    }

    fn store(&self, work: &mut WorkWriter) {
        for sitting in self.earlier.iter().chain([&self.sitting]) {
            work.add("quiz", sitting.stored());
        }
        work.add("quiz-open", self.open);
    }

    fn restore(&mut self, work: &mut WorkReader) {
        let stored = work.all("quiz");
        let mut earlier: Vec<_> = stored.iter().filter_map(|text| Sitting::restore(text)).collect();
        if let Some(sitting) = earlier.pop() {
            let open = work.index("quiz-open").filter(|&open| open < sitting.items.len());
            *self = Quiz { sitting, earlier, open: open.unwrap_or(0), ..Quiz::default() };
        }
    }
}

impl Reading for Quiz {}
