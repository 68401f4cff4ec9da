//! `hanoi check`: a verdict on each of a class's move lists.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::arguments::{self, named};
use super::streams::{Input, print};
use super::{Outcome, Stop};
use crate::exercise::check::{Checker, Fault, Report, Verdict};
use crate::notation::ReadError;
use crate::notation::prose::Escaped;
use crate::puzzle::{DiskCount, Peg};

pub fn run(arguments: &arguments::Check) -> Result<Outcome, Stop> {
    let disks: DiskCount = named("N", arguments.disks.parse()).map_err(|stop| {
        let advice = "give the number of disks first, as in: hanoi check 3 FILE";
        if Path::new(&arguments.disks).is_file() { Stop::Failed(advice.into()) } else { stop }
    })?;
    let goal = named("--goal", arguments.goal.as_deref().map(parse_goal).transpose())?;
    let standard_input = [PathBuf::from("-")];
    let paths = if arguments.files.is_empty() { &standard_input[..] } else { &arguments.files };
    let mut worst = Outcome::Done;
    for path in paths {
        let report = match check(path, disks, goal) {
            Err(Stop::Failed(cause)) => Report::unreadable(cause, goal),
            other => other?,
        };
        let name = path.to_string_lossy();
        print(if arguments.json {
            as_json(&name, &report)
        } else {
            as_text(&name, &report, disks)
        })?;
        worst = worst.max(match report.verdict {
            Verdict::Optimal => Outcome::Done,
            Verdict::Solved if !arguments.optimal => Outcome::Done,
            Verdict::Solved | Verdict::Unfinished | Verdict::Illegal => Outcome::Negative,
            Verdict::Unreadable => Outcome::BadInput,
        });
    }
    Ok(worst)
}

fn parse_goal(text: &str) -> Result<Peg, ReadError> {
    match text.trim() {
        "B" | "b" => Ok(Peg::B),
        "C" | "c" => Ok(Peg::C),
        _ => Err(ReadError::quoting(text, "is not a goal; choose from B, C")),
    }
}

fn check(path: &Path, disks: DiskCount, goal: Option<Peg>) -> Result<Report, Stop> {
    let mut input = Input::open(Some(path))?;
    let mut checker = Checker::new(disks, goal);
    while input.next_chunk()?.is_some_and(|chunk| checker.feed(chunk)) {}
    Ok(checker.finish())
}

fn as_text(name: &str, report: &Report, disks: DiskCount) -> String {
    let name = if name == "-" { "standard input" } else { name };
    let verdict = format!("{}: {}.", Escaped(name), report.verdict.name());
    let has_failed = matches!(report.verdict, Verdict::Unfinished | Verdict::Illegal);
    let hint = report
        .disks_by_length()
        .filter(|&other| has_failed && other != disks && other.get() > 1)
        .map(|other| format!("The list is as long as a solution for {other} disks."));
    let parts = [
        &verdict,
        &report.summary,
        report.mistake.as_deref().unwrap_or_default(),
        hint.as_deref().unwrap_or_default(),
        &report.reading,
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ") + "\n"
}

fn as_json(name: &str, report: &Report) -> String {
    let fault = report.fault.as_ref().map(|Fault { step, line, reason, .. }| {
        json!({ "move": step.to_string(), "line": (*line > 0).then_some(line), "reason": reason })
    });
    let object = json!({
        "file": name,
        "verdict": report.verdict.name(),
        "goal": report.goal.map(Peg::letter),
        "moves": report.moves.to_string(),
        "fault": fault,
        "strays_at": report.strays_at.map(|step| step.to_string()),
        "mistake": report.mistake,
        "reading": report.reading,
    });
    format!("{object}\n")
}
