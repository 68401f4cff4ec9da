//! `hanoi moves` and `hanoi solve`: the commands that stream moves.

use std::rc::Rc;

use super::arguments::{self, named};
use super::streams::{Progress, print};
use super::{Abort, Status};
use crate::notation::listing::{Format, Listing};
use crate::notation::names::Named;
use crate::notation::number::parse_number;
use crate::notation::positions::parse_position;
use crate::prose::{Counted, duration};
use crate::route::Planner;
use crate::solution::Track;

/// A longer listing needs `--count`, since it was probably asked for by mistake.
const MOST_WITHOUT_COUNT: u64 = 1 << 32;

pub fn moves(arguments: &arguments::Moves) -> Result<Status, Abort> {
    let (solution, _) = arguments.rules.solution(&arguments.disks, arguments.goal.as_deref())?;
    let format = named("--format", Format::named(&arguments.format))?;
    let start = match &arguments.from {
        Some(text) => named("--from", format.parse_start(text, solution.last_step()))?,
        None => format.first(),
    };
    stream(solution, format, start, arguments.count.as_deref())
}

pub fn solve(arguments: &arguments::Solve) -> Result<Status, Abort> {
    let rules = arguments.rules.read()?;
    let from = named("FROM", parse_position(&arguments.from, rules))?;
    let mut to = named("TO", parse_position(&arguments.to, rules))?;
    if let Some(peg) = to.tower_peg().filter(|_| to.disks().get() == 1) {
        to = rules.tower(from.disks(), peg);
    }
    if from.disks() != to.disks() {
        let [has, wanted] =
            [from, to].map(|position| Counted(position.disks().get().into(), "disk"));
        let missing = from.disks().min(to.disks()).get() + 1;
        return Err(Abort::Failed(format!(
            "FROM has {has} but TO has {wanted}: disk {missing} is missing from one"
        )));
    }
    let format = named("--format", Format::named(&arguments.format))?;
    if format == Format::Trace {
        return Err(Abort::Failed(
            "--format: a route has no call trace; only `hanoi moves` prints one".into(),
        ));
    }
    let planner = Planner::new(rules, to);
    let Some(route) = planner.wait_for_route(&from) else {
        let cause = planner.why_unknown();
        return Err(Abort::Failed(format!("the shortest route is not known: {cause}")));
    };
    if arguments.distance {
        return print(format!("{}\n", route.last_step())).map(|()| Status::Done);
    }
    stream(route, format, format.first(), arguments.count.as_deref())
}

fn stream(
    track: Rc<dyn Track>,
    format: Format,
    start: u64,
    count: Option<&str>,
) -> Result<Status, Abort> {
    let count = named("--count", count.map(parse_number).transpose())?;
    let moves = track.last_step() - (start - format.first());
    if count.is_none() && moves > MOST_WITHOUT_COUNT {
        return Err(Abort::Failed(format!(
            "this listing has {moves} moves, which is {} at a million a second; \
             add --count to say how many you want",
            duration(u128::from(moves / 1_000_000))
        )));
    }
    let mut listing = Listing::new(track, format, start, count);
    let mut left = listing.left();
    let mut progress = Progress::new(Some(left.try_into().unwrap_or(u64::MAX)));
    while let Some(piece) = listing.next_piece() {
        print(piece)?;
        progress.advance((left - listing.left()) as u64);
        left = listing.left();
    }
    Ok(Status::Done)
}
