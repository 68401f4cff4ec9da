//! What the driver is asked, and what it and the shell answer. A program can tamper with the
//! driver, so no number in a message is trusted to be in range.

use serde::{Deserialize, Serialize};

use crate::notation::names::Named;
use crate::puzzle::{Peg, Task};

pub const MOST_DISKS: u8 = 12;
pub const MOST_SOURCE_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Job {
    source: String,
    sizes: Vec<u8>,
    /// An expression in `n`. If it is empty, the driver finds its own way.
    call: String,
    /// For a function that the program itself does not call.
    pegs: PegNames,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct PegNames {
    source: &'static str,
    target: &'static str,
    spares: Vec<&'static str>,
}

impl Job {
    pub fn new(source: &str, task: Task, call: &str) -> Job {
        let start = task.start.tower_peg().unwrap_or(Peg::A);
        let others = task.rules.pegs().iter().copied().filter(|&peg| peg != start);
        let end = task.ends().last().and_then(|end| end.tower_peg());
        let target = end.filter(|&peg| peg != start).or(others.clone().next_back());
        let spares = others.filter(|&peg| Some(peg) != target).map(Peg::name).collect();
        Job {
            source: source.into(),
            sizes: super::tasks_to_run(task).iter().map(|task| task.disks().get()).collect(),
            call: call.trim().into(),
            pegs: PegNames {
                source: start.name(),
                target: target.unwrap_or(Peg::C).name(),
                spares,
            },
        }
    }
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Message {
    Loading,
    Starting,
    /// The program is being run once more.
    Trying,
    NotCompiled {
        ending: Ending,
    },
    /// `calls` are others that the user might choose.
    Calling {
        way: Option<Way>,
        calls: Vec<String>,
    },
    Record(Box<Record>),
    /// Always the last. It has an ending if the shell cut the run short.
    End {
        ending: Option<Ending>,
    },
}

/// How the program is given its number of disks.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Way {
    pub kind: WayKind,
    /// The flag, the expression that was replaced, or the call.
    pub text: String,
    pub line: u32,
    /// False if wrong moves could come from a guess of the driver's.
    pub is_sure: bool,
    /// A call stands in for main code that the program has.
    pub skips_main: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum WayKind {
    Input,
    Argv,
    Literal,
    Call,
    Typed,
    /// It fails before a size could matter.
    Unchanged,
}

/// Pieces of text, each with the number of events that had happened when it was made.
pub type Transcript = Vec<(usize, String)>;

/// One run, for one size.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    pub disks: u8,
    /// A kind (0 a call, 1 a line, 2 a return), its line, and an index into `calls` or `values`.
    pub events: Vec<(u8, u32, usize)>,
    /// There were more events than are kept.
    pub is_cut: bool,
    /// A function's name, and then its arguments.
    pub calls: Vec<Vec<String>>,
    /// What calls returned. `None` is empty.
    pub values: Vec<String>,
    pub printed: Transcript,
    /// What it wrote to standard error, as `logging` does.
    pub logged: Transcript,
    /// What was printed up to this event led up to the question for the size.
    pub asked_at: usize,
    /// The events at which the outermost call of the recursive solver began and, if it did, ended.
    pub solver: Option<(usize, Option<usize>)>,
    /// What it returned, yielded or collected, a move a line.
    pub returned: Transcript,
    /// The moves between the lists that it uses as pegs.
    pub lists: Transcript,
    /// Also true where the changes were no moves, and `lists` is empty.
    pub have_lists_changed: bool,
    pub ending: Ending,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Ending {
    #[serde(flatten)]
    pub kind: EndingKind,
    /// 0 if no line is the cause.
    #[serde(default)]
    pub line: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum EndingKind {
    #[default]
    Finished,
    /// By `sys.exit`, with a failure.
    Exit,
    /// The solver was given another number of disks than was meant.
    OtherSize,
    /// It asked for the number of disks, and then gave its solver this one.
    IgnoresSize {
        size: String,
    },
    /// Its test of `__name__` is misspelt.
    NeverStarts,
    /// It wanted more input than there was an answer for.
    Asks,
    Exception {
        name: String,
        message: String,
    },
    /// An exception that the way in which it was called could explain.
    DoubtfulException {
        name: String,
        message: String,
    },
    Time,
    Output,
    Memory,
    /// The interpreter itself broke down, as when recursion overflows the browser's stack.
    Died,
    Python2,
    MissingModule {
        name: String,
    },
    /// It wants a file, a socket or a thread.
    NeedsTheSystem {
        message: String,
    },
    Unavailable {
        cause: NoPython,
    },
    /// A message made no sense.
    Garbled,
}

/// Why there is no Python.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NoPython {
    Missing,
    Policy,
    Browser,
}

impl Ending {
    pub fn is_a_crash(&self) -> bool {
        use EndingKind::*;
        matches!(self.kind, Exception { .. } | Time | Output | Memory | Died)
    }

    /// Whether it ended for a reason that says nothing of its moves.
    pub fn cannot_run(&self) -> bool {
        use EndingKind::*;
        !self.is_a_crash() && !matches!(self.kind, Finished | Exit | OtherSize | Asks)
    }
}
