//! Code: the student builds the recursive function by choosing, and runs it on the board.

mod commands;
mod editing;
mod editor;
mod hinting;
mod running;
mod show;
mod trial;
mod work;

use crate::draw::board::Board;
use crate::notation::names::Named;
use crate::notation::number::{parse_up_to, steps_up_to};
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::export::{Export, Fields, Figure};
use crate::page::messages::{Outcome, Refusal};
use crate::page::mode::{Mode, Reading, Tab, Visit, Working, part};
use crate::page::playhead::Playhead;
use crate::page::versions::Versions;
use crate::page::views::recursion::debugger::{self, Debugger, Subject, program_file};
use crate::page::{Fleeting, Screen, Stage, task};
use crate::puzzle::{DiskCount, Peg, Task};
use crate::recursion::Run;
use crate::recursion::building::Exercise;
use crate::recursion::building::sketch::Sketch;
use crate::solution::Track;
use commands::{Pane, Starter};
use hinting::GivenHint;
use trial::Trial;
use work::{Version, settable};

pub const TAB: Tab = Tab {
    name: "code",
    label: "Code",
    tagline: "the recursion",
    purpose: "Fill in the blanks",
    accepts: |rules| Exercise::new(rules, Peg::A, rules.last_peg()).is_some(),
    can_be_compact: false,
    create: || Box::new(Code::new()),
};

pub struct Code {
    versions: Versions<Version>,
    trial: Trial,
    pane: Pane,
    /// The place in the run or, while the inner calls are trusted, in the plan.
    step: u64,
    /// Whether this version has been run. A small screen then puts the board before the function.
    is_running: bool,
    given_hint: Option<GivenHint>,
    shows_line_tools: bool,
    /// A function that Check worked out from a move list.
    reconstruction: Option<Sketch>,
    debugger: Debugger,
    /// The starter last chosen, and the function that it gave.
    started_from: Option<(Starter, Sketch)>,
    /// The disks of a failing case, which stands in for the task until the function changes.
    case: Option<DiskCount>,
    /// While the stack of an endless run is shown growing: microseconds since its last call.
    growing: Fleeting<u32>,
}

impl Code {
    fn new() -> Code {
        let version = Version::blank(Task::default());
        Code {
            trial: Trial::new(version.clone()),
            versions: Versions::new(version),
            pane: Pane::Build,
            step: 0,
            is_running: false,
            given_hint: None,
            shows_line_tools: false,
            reconstruction: None,
            debugger: Debugger::default(),
            started_from: None,
            case: None,
            growing: Fleeting::default(),
        }
    }

    fn subject(&self) -> Subject {
        Subject { run: self.trial.run.clone(), step: self.step }
    }

    fn open_place(&mut self, link: &mut PairReader, stage: &mut Stage) {
        self.pane = link.get("pane", Pane::named).unwrap_or(Pane::Build);
        let (run, task) = (&self.trial.run, self.shown_task());
        // A step of the solution that the function never gets to stands for its last.
        let last = run.moves().max(Playhead::at_start(task.plain()).last_step());
        let step = link.get("m", |text| parse_up_to(text, last, &steps_up_to(task.disks(), last)));
        self.step = match self.trial.plan().filter(|_| self.pane == Pane::Trust) {
            Some(plan) => {
                let read =
                    |text: &str| parse_up_to(text, plan.last_step(), "the plan has fewer lines");
                link.get("line", read).unwrap_or(0)
            }
            None => {
                let of_stop = self.debugger.open_link(link, run, None, stage);
                of_stop.or(step).unwrap_or(0).min(run.moves())
            }
        };
    }

    /// The whole program needs every blank filled in.
    fn finished_run(&self) -> Outcome<&Run> {
        let refusal =
            |row| Refusal::because(format_args!("the function still has a blank in {row}"));
        self.trial.findings.as_ref().map(|_| &self.trial.run).map_err(|blank| refusal(blank.row))
    }

    fn is_reconstruction(&self) -> bool {
        self.reconstruction.as_ref() == Some(self.sketch())
    }
}

impl Mode for Code {
    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        let own = sent.carry_out(|command| self.carry_out(command, stage));
        own.or_else(|| self.send_to_debugger(sent, stage))
    }

    fn update(&mut self, stage: &mut Stage) {
        if self.trial.of != self.shown() {
            self.trial = Trial::new(self.shown());
            self.drop_outdated_hint();
            self.rewind(stage);
        }
        if self.step > 0 || stage.is_playing() {
            self.note_running(stage);
        }
        self.debugger.update(&self.subject(), stage);
    }

    fn board(&self, stage: &Stage) -> Board {
        self.code_board(stage)
    }

    fn caption(&self, stage: &Stage) -> String {
        self.code_caption(stage)
    }

    fn parts(&self) -> Vec<&'static str> {
        let is_finished = self.trial.findings.is_ok();
        let pane: &[_] = match self.pane {
            Pane::Build if self.is_running => &["code-build", "code-running"],
            Pane::Build => &["code-build"],
            _ if !is_finished => &["code-blank"],
            Pane::Debug => &[debugger::PANE, part::VIEW],
            Pane::Trust if self.trial.plan().is_none() => &["code-one-disk"],
            Pane::Trust => &["code-trust"],
        };
        let mut parts = [&[part::DISKS, part::RULES], pane].concat();
        parts.extend(is_finished.then_some(part::STEP));
        parts
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        self.show_code(stage, screen);
    }

    fn open_link(&mut self, link: &mut PairReader, task: Task, visit: Visit, stage: &mut Stage) {
        if visit == Visit::Elsewhere {
            return;
        }
        let task = match task::ends_in_link(link, task) {
            [Some(start), target] => Task { start, goal: target.or(task.goal), ..task },
            [None, _] => task,
        };
        let mut given = Version::blank(settable(task, stage));
        if link.has("fn") {
            given.sketch = link.get("fn", str::parse).unwrap_or_else(|| self.sketch().clone());
        }
        let keeps_own = self.shown() == given || (visit == Visit::Returning && self.has_work());
        if !keeps_own {
            if self.has_work() && given.sketch != *self.sketch() {
                stage.tell("Another function was opened. Undo brings back the one before.");
            }
            self.take_given(given.clone());
            self.given_hint = None;
        }
        self.update(stage);
        if self.shown() == given {
            self.open_place(link, stage);
            if link.get("rebuilt", bool::named) == Some(true) {
                self.reconstruction = Some(given.sketch);
                // Check has already named the wrong line, so it is no secret here.
                if self.given_hint.is_none() {
                    self.give_next_stage();
                }
                stage.scroll_to("modes");
            }
        }
    }

    fn write_link(&self, link: &mut Pairs, stage: &Stage) {
        let task = self.shown_task();
        if task.start != task.plain().start {
            link.add("start", &task.start.short_name());
            task::write_target(link, task);
        }
        link.add("fn", self.sketch());
        if self.is_reconstruction() {
            link.add("rebuilt", &1);
        }
        if self.pane != Pane::Build {
            link.add("pane", &self.pane.name());
        }
        match self.pane {
            Pane::Trust if self.step > 0 => link.add("line", &self.step),
            Pane::Trust => {}
            _ => self.debugger.write_link(link, &self.subject(), stage),
        }
    }

    fn export(&self, what: &str, _: Fields, stage: &Stage) -> Option<Outcome<Export>> {
        (what == "program").then(|| Ok(program_file(self.finished_run()?, stage)))
    }

    fn figure(&self, stage: &Stage) -> Option<Figure> {
        (self.pane == Pane::Debug).then(|| self.debugger.figure(&self.subject(), stage))
    }
}

impl Reading for Code {}
