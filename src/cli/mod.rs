//! The `hanoi` program. Its commands are the interface; nothing here is library API.

mod arguments;
mod check;
mod class;
mod judge;
mod listings;
mod locate;
mod show;
mod streams;

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use crate::notation::ReadError;
use crate::notation::reports::Reports;
use arguments::{Arguments, Command};

/// The exit status: 0, 1 or 2. The worst of several is their maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done,
    Negative,
    BadInput,
}

impl Status {
    fn of(reports: &Reports) -> Status {
        if reports.faults == 0 { Status::Done } else { Status::BadInput }
    }
}

/// Why a command stopped early.
enum Abort {
    /// The reader of the output has closed it, as `head` does. That is not an error.
    PipeClosed,
    Failed(String),
}

impl From<ReadError> for Abort {
    fn from(error: ReadError) -> Abort {
        Abort::Failed(error.0)
    }
}

/// Runs the program on the process's arguments and streams.
pub fn run() -> ExitCode {
    // The shells of Windows leave wildcards for the program to expand.
    let arguments = Arguments::try_parse_from(wild::args_os());
    ExitCode::from(match arguments.map_or_else(explain_usage, dispatch) {
        Ok(outcome) => outcome,
        Err(Abort::PipeClosed) => Status::Done,
        Err(Abort::Failed(message)) => {
            streams::warn(&message);
            Status::BadInput
        }
    } as u8)
}

fn dispatch(arguments: Arguments) -> Result<Status, Abort> {
    match arguments.command {
        None if stdin().is_terminal() => {
            streams::print(Arguments::command().render_help().to_string()).map(|()| Status::Done)
        }
        None => judge::answer(None),
        Some(Command::Judge(arguments)) => judge::run(&arguments),
        Some(Command::Show(arguments)) => show::run(&arguments),
        Some(Command::Moves(arguments)) => listings::moves(&arguments),
        Some(Command::Locate(arguments)) => locate::run(&arguments),
        Some(Command::Solve(arguments)) => listings::solve(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
    }
}

/// To clap, asking for help or the version is an error too.
fn explain_usage(mut error: clap::Error) -> Result<Status, Abort> {
    if !error.use_stderr() {
        return error.print().map(|()| Status::Done).map_err(streams::cannot_write);
    }
    if error.kind() == ErrorKind::InvalidSubcommand {
        let tips =
            ["to answer a file of cases: hanoi judge FILE", "for one position: hanoi show N M"];
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips.map(Into::into).into()));
    }
    error.exit()
}
