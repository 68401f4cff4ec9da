//! `hanoi locate`: from a position to its step.

use serde_json::json;

use super::show::by_peg;
use super::streams::{Input, print};
use super::{Abort, Status, arguments};
use crate::notation::positions::PositionReader;
use crate::prose::Counted;
use crate::puzzle::{Peg, Position};
use crate::route::Route;
use crate::solution::Solution;

pub fn run(arguments: &arguments::Locate) -> Result<Status, Abort> {
    let mut input = Input::open(arguments.file.as_deref())?;
    let mut reader = PositionReader::default();
    let (mut outcome, mut more) = (Status::Done, true);
    while more {
        more = input.feed(&mut reader)?;
        let mut lines = String::new();
        for position in reader.found.positions.drain(..) {
            let place = Solution::through(&position);
            if place.is_none() {
                outcome = outcome.max(Status::Negative);
            }
            let describe = if arguments.json { place_json } else { place_text };
            lines += &(describe(&position, place) + "\n");
        }
        print(lines)?;
    }
    Ok(outcome.max(Status::of(&reader.found.reports)))
}

fn place_json(position: &Position, place: Option<(Solution, u64)>) -> String {
    let under_way = place.filter(|&(_, step)| step > 0);
    json!({
        "disks": position.disks().get(),
        "step": place.map(|(_, step)| step.to_string()),
        "goal": under_way.map(|(solution, _)| solution.destination().to_string()),
        "moves_to": by_peg(&Peg::THREE, |peg| Route::to_tower(position, peg).distance().to_string().into()),
    })
    .to_string()
}

fn place_text(position: &Position, place: Option<(Solution, u64)>) -> String {
    let disks = Counted(position.disks().get().into(), "disk");
    match place {
        Some((_, 0)) => format!("{disks}: step 0, the start"),
        Some((solution, step)) => {
            format!("{disks}: step {step} of the solution to {}", solution.destination())
        }
        None => {
            let [a, b, c] = Peg::THREE.map(|peg| Route::to_tower(position, peg).distance());
            format!("{disks}: on no optimal solution; fewest moves to A: {a}, to B: {b}, to C: {c}")
        }
    }
}
