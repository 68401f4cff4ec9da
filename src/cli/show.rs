//! `hanoi show`: the position at a step, as text, JSON or a picture.

use serde_json::{Value, json};

use super::arguments::{self, named};
use super::streams::print;
use super::task::{goal_peg, read_task, solution_of};
use super::{Abort, Status};
use crate::draw::board::Board;
use crate::draw::svg::svg;
use crate::notation::judge_text::judge_text;
use crate::notation::names::Named;
use crate::notation::number::{parse_up_to, steps_up_to};
use crate::page::figures;
use crate::puzzle::{Disk, Peg, Position};
use crate::solution::Track;

#[derive(Clone, Copy, PartialEq)]
enum Picture {
    Judge,
    Ascii,
    Json,
    Svg,
}

impl Named for Picture {
    const KIND: &'static str = "format";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("judge", Picture::Judge),
        ("ascii", Picture::Ascii),
        ("json", Picture::Json),
        ("svg", Picture::Svg),
    ];
}

pub fn run(arguments: &arguments::Show) -> Result<Status, Abort> {
    let task = read_task(&arguments.rules, &arguments.disks, Some(&arguments.goal))?;
    let (solution, goal) = (solution_of(&task), goal_peg(&task));
    let last = solution.last_step();
    let step = named("M", parse_up_to(&arguments.step, last, &steps_up_to(task.disks(), last)))?;
    let position = solution.position_at(step);
    print(match named("--format", Picture::named(&arguments.format))? {
        Picture::Judge => judge_text(&position),
        Picture::Ascii => ascii(&position),
        Picture::Svg => {
            let board = Board { goal: Some(goal), ..Board::still(position) };
            svg(&board.scene(figures::SLIDE), &figures::board_title(&position))
        }
        Picture::Json => format!("{}\n", position_json(&*solution, goal, step)),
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
