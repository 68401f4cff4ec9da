//! Judge: the cases of a judge input. Answers are worked out when they are shown or saved.

mod reading;
mod results;
mod show;

use std::rc::Rc;

use crate::draw::board::Board;
use crate::draw::{Scene, Viewport};
use crate::judge::answers::Answers;
use crate::judge::compare::Difference;
use crate::judge::input::Case;
use crate::notation::names::Named;
use crate::notation::pairs::PairReader;
use crate::page::command::{Sent, commands};
use crate::page::export::{Export, Fields};
use crate::page::files::{Files, are_too_large};
use crate::page::messages::Outcome;
use crate::page::mode::{Mode, Playing, Pointing, Tab, Visit, Working, part};
use crate::page::playhead::Playhead;
use crate::page::pointer::TOWERS;
use crate::page::screen::Request;
use crate::page::versions::Versions;
use crate::page::views::explain;
use crate::page::work::{WorkReader, WorkWriter};
use crate::page::{Screen, Stage};
use crate::puzzle::{Rules, Task};
use crate::solution::Track;
use results::{Judging, Results};

pub const TAB: Tab = Tab {
    name: "batch",
    label: "Check",
    tagline: "an output",
    purpose: "Online judge",
    accepts: |rules| rules == Rules::Classic,
    can_be_compact: false,
    create: || Box::<Judge>::default(),
};

const CASE_LIST: &str = "batch-output";
const STORED_PLAYHEAD: [&str; 2] = ["judge-task", "judge-step"];

/// So many answers make a preview of under 20 KB.
const CASES_A_PAGE: usize = 100;

const SAMPLE: &str = "3 0\n3 1\n3 2\n3 7\n63 9223372036854775807\n";

commands! {
    enum Command {
        "batch.case" => ShowCase(u64),
        "batch.earlier" => EarlierPage,
        "batch.later" => LaterPage,
        "batch.difference" => ShowDifference,
        "batch.undo" => Undo(TextBox),
        "batch.clear" => Clear(TextBox),
        "example.sample" => Sample,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum TextBox {
    Input,
    Output,
}

/// By their ids.
impl Named for TextBox {
    const KIND: &'static str = "box";
    const NAMES: &'static [(&'static str, Self)] =
        &[("batch-input", TextBox::Input), ("compare-input", TextBox::Output)];
}

#[derive(Default)]
pub struct Judge {
    /// By `TextBox`.
    texts: [Versions<Files>; 2],
    /// They stay until those for other texts are complete, so that cancelling loses nothing.
    results: Results,
    judging: Option<Judging>,
    /// Whether the texts were handed in since the last reading. Kept ones must not move the board.
    has_new_text: bool,
    at: Playhead,
    page: usize,
    /// The index of the case last put on the board, which tells it from its repeats.
    chosen: usize,
    /// Whether the board shows the first wrong answer beside the right one.
    is_comparing: bool,
}

impl Judge {
    fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        match command {
            Command::ShowCase(index) => self.show_case(index, stage),
            Command::EarlierPage => self.turn_to(self.page.saturating_sub(1), stage),
            Command::LaterPage => self.turn_to(self.page + 1, stage),
            Command::ShowDifference => self.show_difference(stage),
            Command::Undo(text_box) => {
                self.texts[text_box as usize].undo();
                self.has_new_text = true;
            }
            Command::Clear(text_box) => self.replace(text_box, Files::default()),
            Command::Sample => {
                self.replace(TextBox::Input, Files::typed(SAMPLE));
                if self.text(TextBox::Input) == &self.results.input {
                    self.show_case(0, stage);
                }
            }
        }
        Ok(())
    }

    fn text(&self, text_box: TextBox) -> &Files {
        self.texts[text_box as usize].current()
    }

    fn replace(&mut self, text_box: TextBox, text: Files) {
        let versions = &mut self.texts[text_box as usize];
        versions.replace(text, !versions.current().is_empty());
        versions.forget_oldest_while(|all| are_too_large(all.iter()));
        self.has_new_text = true;
    }

    fn last_page(&self) -> usize {
        self.results.cases.len().saturating_sub(1) / CASES_A_PAGE
    }

    fn turn_to(&mut self, page: usize, stage: &mut Stage) {
        self.page = page.min(self.last_page());
        stage.request(Request::RevealRow { id: CASE_LIST.into() });
    }

    fn show_case(&mut self, index: u64, stage: &mut Stage) {
        let index = usize::try_from(index).unwrap_or(usize::MAX);
        if let Some(&Case { disks, step }) = self.results.cases.get(index) {
            self.at = Playhead { task: Task::from_a(Rules::Classic, disks, None), step };
            self.chosen = index;
            self.is_comparing = false;
            stage.start_afresh();
            self.turn_to(index / CASES_A_PAGE, stage);
        }
    }

    fn show_difference(&mut self, stage: &mut Stage) {
        if let Some(&Difference { number, case: Some(_), .. }) = self.results.difference() {
            self.show_case(number - 1, stage);
            self.is_comparing = true;
        }
    }

    /// The case whose answer the board shows. Another goal than the judge's answers none.
    fn case_on_board(&self) -> Option<Case> {
        let Playhead { task, step } = self.at;
        let disks = task.disks();
        (task.destination() == task.rules.judges_peg(disks)).then_some(Case { disks, step })
    }
}

impl Mode for Judge {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, stage))
    }

    fn update(&mut self, _stage: &mut Stage) {
        let [input, output] = self.texts.each_ref().map(Versions::current);
        if self.results.are_of(input, output) {
            self.judging = None;
        } else if !self
            .judging
            .as_ref()
            .is_some_and(|judging| judging.results.are_of(input, output))
        {
            self.judging = Some(Judging::new(input, output, &self.results));
        }
    }

    fn board(&self, _stage: &Stage) -> Board {
        self.at.board()
    }

    fn caption(&self, stage: &Stage) -> String {
        if let Some(caption) = self.caption_of_comparison() {
            return caption;
        }
        let caption = explain::caption(self.at, stage);
        match self.case_on_board() {
            Some(_) => caption,
            None => caption + " The judge's answers end on the other peg.",
        }
    }

    fn parts(&self) -> Vec<&'static str> {
        let mut parts = vec![part::DISKS, part::STEP, part::WHY, part::JUDGE_TEXT];
        // The judge's rule decides every verdict, so a goal is shown only where one has been given.
        parts.extend(self.at.task.goal.map(|_| part::GOAL));
        parts.extend(self.playhead().map(|_| part::SOLUTION));
        parts
    }

    fn show(&self, _stage: &Stage, screen: &mut Screen) {
        self.show_results(screen);
    }

    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, _stage: &mut Stage) {
        if visit != Visit::Elsewhere {
            self.at = Playhead::from_link(link, task);
            self.is_comparing = false;
        }
    }

    fn export(&self, what: &str, _: Fields, _stage: &Stage) -> Option<Outcome<Export>> {
        (what == "answers").then(|| Ok(answer_file(self.results.cases.clone())))
    }
}

impl Playing for Judge {
    fn track(&self, task: Task) -> Option<Rc<dyn Track>> {
        Some(Rc::new(Playhead::at_start(task).solution()))
    }

    fn step(&self) -> u64 {
        self.at.step
    }

    fn set_step(&mut self, step: u64) {
        self.is_comparing = false;
        self.at.step = step;
    }

    fn step_in_link(&self) -> u64 {
        self.at.step
    }

    fn playhead(&self) -> Option<Playhead> {
        self.compared().is_none().then_some(self.at)
    }
}

impl Pointing for Judge {
    fn scene(&self, id: &str, viewport: Viewport, _stage: &Stage) -> Option<Scene> {
        let [right, given] = self.compared().filter(|_| id == TOWERS)?;
        Some(show::both_boards(right, given, viewport))
    }

    fn let_go(&mut self) {
        self.is_comparing = false;
    }
}

impl Working for Judge {
    fn task(&self) -> Option<Task> {
        Some(self.at.task)
    }

    fn set_task(&mut self, task: Task, stage: &mut Stage) {
        self.is_comparing = false;
        self.at.set_task(task, stage);
    }

    fn has_work(&self) -> bool {
        self.at.step > 0 || self.texts.iter().any(|text| !text.current().is_empty())
    }

    fn store(&self, work: &mut WorkWriter) {
        for &(id, text_box) in TextBox::NAMES {
            for (undos_away, text) in self.texts[text_box as usize].undoable() {
                work.add_files(id, text, undos_away);
            }
        }
        self.at.store(STORED_PLAYHEAD, work);
        work.add("judge-case", self.chosen);
    }

    fn restore(&mut self, work: &mut WorkReader) {
        for &(id, text_box) in TextBox::NAMES {
            self.texts[text_box as usize] =
                Versions::at_last(work.all_files(id)).unwrap_or_default();
        }
        let at = Playhead::restore(STORED_PLAYHEAD, work);
        self.at = at.filter(|at| (TAB.accepts)(at.task.rules)).unwrap_or_default();
        self.chosen = work.index("judge-case").unwrap_or(0);
    }
}

fn answer_file(cases: Rc<Vec<Case>>) -> Export {
    let (mut done, mut answers) = (0, Answers::default());
    let pieces = std::iter::from_fn(move || {
        let run = cases[done..].chunks(8 * Answers::RUN).next()?;
        done += run.len();
        Some((answers.write(run).to_vec(), done as f64 / cases.len() as f64))
    });
    Export { file_name: "hanoi-answers.txt".into(), pieces: Box::new(pieces) }
}
