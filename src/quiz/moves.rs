//! The topic of a link that names none: moves, positions and steps of the solution.

use super::stack::{answer, invocation};
use super::{Answer, Author, Exhibit};
use crate::prose::Counted;
use crate::puzzle::{Disk, Move};
use crate::solution::Solution;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NextMove,
    PositionAt,
    StepOf,
    NextCall,
}

impl Author {
    pub(super) fn ask_about_moves(&mut self) {
        const KINDS: [Kind; 4] = [Kind::NextMove, Kind::PositionAt, Kind::StepOf, Kind::NextCall];
        const SIZES: [u64; 8] = [3, 3, 4, 4, 5, 4, 5, 6];
        let mut asked: Vec<(u64, u64)> = Vec::new();
        for (kind, disks) in KINDS.into_iter().cycle().zip(SIZES) {
            let solution = self.draw_solution(disks);
            let last = solution.disks().last_step();
            let step = loop {
                let step = match kind {
                    // A call is entered straight after every even move.
                    Kind::NextCall => 2 * self.draw(1, last / 2),
                    _ => self.draw(2, last - 1),
                };
                // Neighbouring steps of one puzzle would give each other's answers away.
                if asked.iter().all(|&(size, other)| size != disks || other.abs_diff(step) > 1) {
                    break step;
                }
            };
            asked.push((disks, step));
            match kind {
                Kind::NextMove => self.ask_for_move(solution, step),
                Kind::PositionAt => self.ask_for_position(solution, step),
                Kind::StepOf => self.ask_for_step(solution, step),
                Kind::NextCall => self.ask_for_call(solution, step),
            }
        }
    }

    fn ask_for_move(&mut self, solution: Solution, step: u64) {
        let next = step + 1;
        let made = solution.move_at(next).expect("a question is never at the last step");
        let Move { disk, from, to } = made;
        let [first, second, third] = solution.root().cycle();
        let rule = match next % 2 {
            1 => format!("odd, so disk 1 goes on round its cycle {first}→{second}→{third}"),
            _ => "even, so it is the only move that leaves disk 1 alone".into(),
        };
        let question = self.ask(
            "The next move",
            (solution, step),
            about(solution, format!("This is step {step}. What is the next move?")),
            Answer::Move(made),
            format!("Move {next} is {rule}: disk {disk} from {from} to {to}."),
        );
        question.retold = Some(about(solution, format!("Which move follows step {step}?")));
        question.shown_at(next).ringed = disk.bit();
    }

    fn ask_for_position(&mut self, solution: Solution, step: u64) {
        let question = self.ask(
            "The position at a step",
            (solution, 0),
            about(solution, format!("Where is each disk after {}?", Counted(step, "move"))),
            Answer::Position(solution.position_at(step)),
            in_binary(solution, step),
        );
        question.shown_at(step).exhibit = Exhibit::Binary;
    }

    fn ask_for_step(&mut self, solution: Solution, step: u64) {
        let question = self.ask(
            "The step of a position",
            (solution, step),
            about(solution, "How many moves have been made in this position?".into()),
            Answer::Count(step, "move"),
            in_binary(solution, step),
        );
        question.evidence.ringed = step;
        question.evidence.exhibit = Exhibit::Binary;
    }

    fn ask_for_call(&mut self, solution: Solution, step: u64) {
        let outer = Disk::smallest_in(step).and_then(|disk| solution.call_for(disk, step));
        let calls = outer.and_then(|outer| Some((outer, outer.inner(true)?)));
        let (outer, inner) = calls.expect("asked only at even steps");
        let (from, to, spare) = (inner.source, inner.destination, inner.spare);
        let question = self.ask(
            "The next call",
            (solution, step),
            about(solution, format!("This is step {step}. Which call is entered next?")),
            answer(inner),
            format!(
                "Move {step} was the middle move of hanoi{}. Its second call brings the smaller \
                 disks from the spare peg {from} to {to}, and {spare} becomes the spare.",
                self.order.arguments(outer)
            ),
        );
        question.evidence.call = Some(invocation(inner));
    }
}

/// A question, after the sentence that sets its scene.
pub fn about(solution: Solution, asked: String) -> String {
    let (disks, goal) = (solution.disks(), solution.destination());
    format!("A tower of {disks} disks goes from A to {goal} by the shortest way. {asked}")
}

fn in_binary(solution: Solution, step: u64) -> String {
    format!(
        "{step} is {step:0width$b} in binary: a digit for each disk, largest first. \
         Each disk's call moves it once: 0 means not yet, so it is on that call's “from” peg, \
         and 1 means that it is on “to”.",
        width = solution.disks().get().into()
    )
}
