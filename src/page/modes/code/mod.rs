//! Code: the student builds the recursive function by choosing, and runs it on the board.

mod commands;
mod editing;
mod editor;
mod hinting;
mod links;
mod playing;
mod running;
mod show;
mod trial;
mod work;

use std::fmt;

use crate::draw::board::Board;
use crate::notation::pairs::{PairReader, Pairs};
use crate::page::command::Sent;
use crate::page::export::{Export, Fields, Figure};
use crate::page::messages::Outcome;
use crate::page::mode::{Mode, Reading, Tab, Visit, part};
use crate::page::versions::Versions;
use crate::page::views::recursion::debugger::{self, Debugger, Subject, program_file};
use crate::page::{Fleeting, Screen, Stage};
use crate::puzzle::{DiskCount, Peg, Task};
use crate::recursion::building::Exercise;
use crate::recursion::building::sketch::{Row, Sketch};
use commands::{Pane, Starter};
use hinting::GivenHint;
use trial::Trial;
use work::Version;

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

#[derive(Debug)]
enum Misfit {
    Edit,
    Blank(Row),
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Misfit::Edit => {
                f.write_str("the function has no room for that; it holds up to 7 lines")
            }
            Misfit::Blank(row) => write!(f, "the function still has a blank in {row}"),
        }
    }
}

impl std::error::Error for Misfit {}

impl Code {
    fn new() -> Code {
        let version = Version::blank(Task::default());
        Code {
            trial: Trial::new(&version.sketch, version.task),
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
        let (sketch, task) = (&self.versions.current().sketch, self.shown_task());
        if !self.trial.is_of(sketch, task) {
            self.trial = Trial::new(sketch, task);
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
        if visit != Visit::Elsewhere {
            self.read_link(link, task, visit, stage);
        }
    }

    fn write_link(&self, link: &mut Pairs, stage: &Stage) {
        self.write_function(link, stage);
    }

    fn export(&self, what: &str, _: Fields, stage: &Stage) -> Option<Outcome<Export>> {
        (what == "program").then(|| match self.trial.findings {
            Ok(_) => Ok(program_file(&self.trial.run, stage)),
            Err(blank) => Err(Misfit::Blank(blank.row).into()),
        })
    }

    fn figure(&self, stage: &Stage) -> Option<Figure> {
        (self.pane == Pane::Debug).then(|| self.debugger.figure(&self.subject(), stage))
    }
}

impl Reading for Code {}
