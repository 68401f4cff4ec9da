//! Quiz: questions made from a seed, marked as they are answered.

mod handout;
mod show;
mod sitting;

use crate::app::Screen;
use crate::app::address::Visit;
use crate::app::command::{Sent, commands};
use crate::app::messages::{Field, Outcome};
use crate::app::mode::Mode;
use crate::app::playback::Glide;
use crate::app::stage::{Arrival, Stage};
use crate::exercise::quiz::Kind;
use crate::notation::number::{parse_number, parse_within};
use crate::notation::pairs::{PairReader, Pairs};
use crate::view::board::Board;
use crate::view::markup::el;
use handout::Handout;
use sitting::{Item, Sitting};

const REPLY: Field = Field { id: "quiz-reply", label: "" };
const SEED: Field = Field { id: "quiz-seed", label: "Seed" };

/// For a link without a seed, so that it too gives a whole class the same questions.
const FIRST_SEED: u64 = 1;
const MOST_SITTINGS_KEPT: usize = 50;

commands! {
    enum Command {
        "quiz.jot" => Jot(String),
        "quiz.answer" => Answer(String),
        "quiz.next" => Next,
        "quiz.previous" => Previous,
        "quiz.open" => Open(u64),
        /// Goes to the next question that has no answer.
        "quiz.continue" => Continue,
        "quiz.seed" => Seed(String),
        "quiz.new" => New,
        "quiz.again" => Again,
        /// Brings back the answers that were last put aside.
        "quiz.back" => Back,
        "quiz.print" => Print(Handout),
    }
}

pub struct Quiz {
    sitting: Sitting,
    /// Answers that were put aside for another quiz, latest last.
    earlier: Vec<Sitting>,
    open: usize,
    /// On the page only from printing to the next command, since the key holds every answer.
    handout: Option<Handout>,
}

impl Default for Quiz {
    fn default() -> Quiz {
        Quiz { sitting: Sitting::new(FIRST_SEED), earlier: Vec::new(), open: 0, handout: None }
    }
}

impl Quiz {
    fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        self.handout = None;
        match command {
            Command::Jot(text) => self.sitting.items[self.open].jotted = text,
            Command::Answer(text) => self.answer(&text, stage)?,
            Command::Next => self.open_question(self.open + 1, stage),
            Command::Previous => self.open_question(self.open.saturating_sub(1), stage),
            Command::Open(index) => {
                self.open_question(index.try_into().unwrap_or(usize::MAX), stage)
            }
            Command::Continue => {
                self.open_question(self.next_unanswered(), stage);
                stage.focus(REPLY.id);
            }
            Command::Seed(text) => {
                self.choose_seed(parse_number(&text).map_err(|it| SEED.refuses(it))?, stage);
            }
            Command::New => self.choose_seed(1000 + stage.random.below(9000), stage),
            Command::Again => self.take_up(Sitting::new(self.sitting.seed), stage),
            Command::Back => {
                if let Some(sitting) = self.earlier.pop() {
                    self.take_up(sitting, stage);
                }
            }
            Command::Print(handout) => {
                self.handout = Some(handout);
                stage.request("print", "", "");
            }
        }
        Ok(())
    }

    fn item(&self) -> &Item {
        &self.sitting.items[self.open]
    }

    fn answer(&mut self, text: &str, stage: &mut Stage) -> Outcome {
        let item = &mut self.sitting.items[self.open];
        if item.reply.is_none() {
            item.answer(text).map_err(|error| REPLY.refuses(error))?;
            let question = item.question;
            let made = match question.kind {
                Kind::NextMove => question.solution.move_at(question.answer_step()),
                _ => None,
            };
            stage.arrive(Arrival::Onwards, made.map(Glide::by_hand));
            stage.focus("quiz-next");
        }
        Ok(())
    }

    fn next_unanswered(&self) -> usize {
        let count = self.sitting.items.len();
        let mut onwards = (1..=count).map(|ahead| (self.open + ahead) % count);
        let unanswered = onwards.find(|&index| self.sitting.items[index].reply.is_none());
        unanswered.unwrap_or((self.open + 1) % count)
    }

    fn open_question(&mut self, index: usize, stage: &mut Stage) {
        self.open = index.min(self.sitting.items.len() - 1);
        stage.start_afresh();
        stage.request("value", REPLY.id, &self.item().jotted);
    }

    /// A seed that has been sat before comes back with its answers.
    fn choose_seed(&mut self, seed: u64, stage: &mut Stage) {
        if seed != self.sitting.seed {
            let sitting = match self.earlier.iter().rposition(|sitting| sitting.seed == seed) {
                Some(index) => self.earlier.remove(index),
                None => Sitting::new(seed),
            };
            self.take_up(sitting, stage);
        }
    }

    fn take_up(&mut self, sitting: Sitting, stage: &mut Stage) {
        let put_aside = std::mem::replace(&mut self.sitting, sitting);
        if !put_aside.is_blank() {
            self.earlier.push(put_aside);
        }
        if self.earlier.len() > MOST_SITTINGS_KEPT {
            self.earlier.remove(0);
        }
        self.open_question(0, stage);
    }
}

impl Mode for Quiz {
    fn name(&self) -> &'static str {
        "quiz"
    }

    fn label(&self) -> &'static str {
        "Quiz"
    }

    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, stage))
    }

    fn board(&self, _stage: &Stage) -> Board {
        let Item { question, reply, .. } = self.item();
        let step = if reply.is_some() { question.answer_step() } else { question.given_step() };
        let goal = Some(question.solution.destination().into());
        Board { goal, ..Board::still(question.solution.position_at(step)) }
    }

    fn caption(&self, _stage: &Stage) -> String {
        let (Item { question, reply, .. }, number) = (self.item(), self.open + 1);
        match (reply, question.kind) {
            (Some(_), _) => format!("The board shows step {}.", question.answer_step()),
            (None, Kind::PositionAt) => format!("Question {number}. The board shows the start."),
            (None, _) => format!("Question {number} is about this position."),
        }
    }

    fn show(&self, _stage: &Stage, screen: &mut Screen) {
        self.show_quiz(screen);
        self.show_while_away(screen);
    }

    fn show_while_away(&self, screen: &mut Screen) {
        screen.flag("app", "data-handout", self.handout.is_some());
        screen.fill("handout", self.handout.map_or(el("div"), |it| it.markup(&self.sitting)));
    }

    fn leave(&mut self, _stage: &mut Stage) {
        self.handout = None;
    }

    fn settle(&mut self, stage: &mut Stage) {
        self.sitting.ask_in(stage.dialect.order);
    }

    fn clicker_commands(&self) -> Option<[&'static str; 2]> {
        Some(["quiz.previous", "quiz.next"])
    }

    fn open_link(&mut self, link: &mut PairReader, visit: Visit, stage: &mut Stage) {
        let seed = link.get("seed", parse_number);
        if seed.is_some() || visit != Visit::Elsewhere {
            self.choose_seed(seed.unwrap_or(FIRST_SEED), stage);
        }
        let count = self.sitting.items.len() as u64;
        let number = link.get("q", |text| parse_within(text, 1..=count, "a quiz has 8 questions"));
        if visit != Visit::Elsewhere {
            self.open_question(number.unwrap_or(1) as usize - 1, stage);
        }
    }

    fn write_link(&self, link: &mut Pairs, is_shown: bool, _stage: &Stage) {
        if is_shown {
            link.add("seed", &self.sitting.seed);
            if self.open > 0 {
                link.add("q", &(self.open + 1));
            }
        }
    }

    fn store(&self, work: &mut Pairs) {
        for sitting in self.earlier.iter().chain([&self.sitting]) {
            work.add("quiz", &sitting.stored());
        }
    }

    fn restore(&mut self, work: &mut PairReader) {
        let stored = work.all("quiz");
        let mut earlier: Vec<_> = stored.iter().filter_map(|text| Sitting::restore(text)).collect();
        if let Some(sitting) = earlier.pop() {
            *self = Quiz { sitting, earlier, ..Quiz::default() };
        }
    }
}
