//! `hanoi show`: the position at a step, as text, JSON or a picture.

use serde_json::{Value, json};

use super::arguments::{self, named};
use super::streams::print;
use super::{Abort, Status};
use crate::draw::board::Board;
use crate::draw::svg::svg;
use crate::notation::judge_text::judge_text;
use crate::notation::names::choose;
use crate::notation::number::{parse_up_to, steps_up_to};
use crate::page::figures;
use crate::puzzle::{Disk, Peg, Position};
use crate::solution::Track;

pub fn run(arguments: &arguments::Show) -> Result<Status, Abort> {
    let (solution, goal) = arguments.rules.solution(&arguments.disks, Some(&arguments.goal))?;
    let (disks, last) = (solution.position_at(0).disks(), solution.last_step());
    let step = named("M", parse_up_to(&arguments.step, last, &steps_up_to(disks, last)))?;
    let position = solution.position_at(step);
    let formats = ["judge", "ascii", "json", "svg"];
    print(match formats[named("--format", choose(&arguments.format, "format", &formats))?] {
        "ascii" => ascii(&position),
        "svg" => {
            let board = Board { goal: Some(goal), ..Board::still(position) };
            svg(&board.scene(figures::SLIDE), &figures::board_title(&position))
        }
        "json" => format!("{}\n", position_json(&*solution, goal, step)),
        _ => judge_text(&position),
    })?;
    Ok(Status::Done)
}

/// A JSON object with a key for each peg.
pub fn by_peg(pegs: &[Peg], value: impl Fn(Peg) -> Value) -> Value {
    pegs.iter().map(|&peg| (peg.to_string(), value(peg))).collect()
}

fn position_json(solution: &dyn Track, goal: Peg, step: u64) -> Value {
    let position = solution.position_at(step);
    json!({
        "disks": position.disks().get(),
        "step": step.to_string(),
        "goal": goal.to_string(),
        "word": position.to_string(),
        "pegs": by_peg(position.pegs(), |peg| position.disks_on(peg).map(Disk::number).collect()),
        "move": solution.move_at(step).map(|made| json!({
            "disk": made.disk.number(), "from": made.from.to_string(), "to": made.to.to_string(),
        })),
    })
}

/// In a large puzzle, neighbouring disks share a width so that the picture fits 80 columns.
fn ascii(position: &Position) -> String {
    let (count, pegs) = (usize::from(position.disks().get()), position.pegs());
    let widest_arm = count.min((80 / pegs.len() - 4) / 2);
    let width = 2 * widest_arm + 3;
    let row = |cell: &dyn Fn(Peg) -> String| {
        let cells: Vec<_> = pegs.iter().map(|&peg| format!("{:^width$}", cell(peg))).collect();
        format!("{}\n", cells.join(" ").trim_end())
    };
    let cell = |disk: Option<Disk>| match disk {
        Some(disk) => {
            let inner = 2 * (usize::from(disk.number()) * widest_arm).div_ceil(count) - 1;
            format!("[{:=^inner$}]", disk.number())
        }
        None => "|".into(),
    };
    let levels = (0..=count).rev().map(|level| row(&|peg| cell(position.disks_on(peg).nth(level))));
    let base = [row(&|_| "-".repeat(width)), row(&|peg| peg.to_string())];
    levels.chain(base).collect()
}
