//! `hanoi judge`: answering a judge input, or comparing an output with the answers.

use std::path::Path;

use super::streams::{Input, is_standard_input, print};
use super::{Abort, Status, arguments};
use crate::judge::answers::Answers;
use crate::judge::compare::{Comparison, OutputVerdict};
use crate::judge::input::JudgeInput;

pub fn run(arguments: &arguments::Judge) -> Result<Status, Abort> {
    match &arguments.compare {
        Some(output) => compare(arguments.file.as_deref(), output),
        None => answer(arguments.file.as_deref()),
    }
}

pub fn answer(path: Option<&Path>) -> Result<Status, Abort> {
    let (mut input, mut reader) = (Input::open(path)?, JudgeInput::default());
    let (mut answers, mut more) = (Answers::default(), true);
    while more {
        more = input.feed(&mut reader)?;
        reader.found.cases.chunks(Answers::RUN).try_for_each(|run| print(answers.write(run)))?;
        reader.found.cases.clear();
    }
    Ok(Status::of(&reader.found.reports))
}

fn compare(path: Option<&Path>, output: &Path) -> Result<Status, Abort> {
    if is_standard_input(path) && is_standard_input(Some(output)) {
        return Err(Abort::Failed("the cases and the output cannot both be standard input".into()));
    }
    let (mut input, mut output) = (Input::open(path)?, Input::open(Some(output))?);
    let (mut reader, mut more) = (JudgeInput::default(), Ok(true));
    // The input is read only as far as its cases are asked for.
    let next_cases = || {
        matches!(more, Ok(true)).then(|| {
            more = input.feed(&mut reader);
            std::mem::take(&mut reader.found.cases)
        })
    };
    let mut cases = std::iter::from_fn(next_cases).flatten();
    let name = output.name.clone();
    let unreadable = |error| Abort::Failed(format!("{name}: {error}"));
    let mut comparison = Comparison::default();
    while comparison.wants_more()
        && let Some(chunk) = output.next_chunk()?
    {
        comparison.feed(chunk, &mut cases).map_err(unreadable)?;
    }
    let verdict = comparison.finish(&mut cases);
    more?;
    let verdict = verdict.map_err(unreadable)?;
    print(verdict.report())?;
    let is_accepted = matches!(verdict, OutputVerdict::Accepted { .. });
    let judged = if is_accepted { Status::Done } else { Status::Negative };
    Ok(judged.max(Status::of(&reader.found.reports)))
}
