//! The verdict on a function, for every number of disks at once.

use super::Exercise;
use super::sketch::Row;
use super::wording::refused_move;
use crate::prose::{Counted, Grouped};
use crate::puzzle::{DiskCount, Peg};
use crate::recursion::{Breach, Ending, PrintedMove, Program, Runaway, Summary, survey};

/// How a function fares with one number of disks. A count is `None` if it outgrows a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Shortest {
        moves: u64,
    },
    Longer {
        moves: Option<u64>,
        fewest: u64,
    },
    /// The disks end as a tower on this peg, which is not the goal.
    WrongPeg(Peg),
    /// The function returns with the disks on several pegs.
    Scattered,
    Illegal {
        number: Option<u64>,
        attempt: PrintedMove,
        breach: Breach,
        row: Row,
    },
    Endless(Runaway),
}

impl Outcome {
    fn of(summary: Summary, goal: Peg, fewest: u64) -> Outcome {
        let moves = summary.moves;
        match summary.ending {
            Ending::Finished(end) => match end.tower_peg() {
                None => Outcome::Scattered,
                Some(peg) if peg != goal => Outcome::WrongPeg(peg),
                Some(_) if moves == Some(fewest) => Outcome::Shortest { moves: fewest },
                Some(_) => Outcome::Longer { moves, fewest },
            },
            Ending::Illegal { attempt, breach, place } => {
                let number = moves.and_then(|moves| moves.checked_add(1));
                let row = Row::of(place).unwrap_or(Row::Base);
                Outcome::Illegal { number, attempt, breach, row }
            }
            Ending::Endless { cause, .. } => Outcome::Endless(cause),
            Ending::TooLong => Outcome::Longer { moves: None, fewest },
        }
    }

    /// Whether the tower legally reaches the goal, in however many moves.
    pub fn is_right(self) -> bool {
        matches!(self, Outcome::Shortest { .. } | Outcome::Longer { .. })
    }

    /// The row at which a run goes wrong. The mistake itself may be in an earlier one.
    pub fn row(self) -> Option<Row> {
        match self {
            Outcome::Illegal { row, .. } => Some(row),
            Outcome::Endless(Runaway::NoBaseCase) => Some(Row::Base),
            Outcome::Endless(
                Runaway::NeverShrinks { line } | Runaway::SkipsBaseCase { line, .. },
            ) => Some(Row::Line(line)),
            _ => None,
        }
    }

    /// What happens, in words that follow "With 3 disks,".
    fn account(self, goal: Peg, lines_above: usize) -> String {
        match self {
            Outcome::Shortest { moves } => {
                format!("it solves the puzzle in {}, the fewest possible", Counted(moves, "move"))
            }
            Outcome::Longer { moves, fewest } => {
                let moves = match moves {
                    Some(moves) => Counted(moves, "move").to_string(),
                    None => format!("more than {}", Counted(u64::MAX, "move")),
                };
                format!("it takes {moves} where {} would do", Grouped(fewest))
            }
            Outcome::WrongPeg(peg) => format!("the tower ends on {peg}, not on {goal}"),
            Outcome::Scattered => format!("it returns before all the disks are on {goal}"),
            Outcome::Illegal { number, attempt, breach, row } => {
                let which = match number {
                    Some(number) => format!("move {}", Grouped(number)),
                    None => "a move too late to count".to_owned(),
                };
                let row = match row {
                    Row::Base => Row::Base,
                    Row::Line(index) => Row::Line(lines_above + index),
                };
                format!("{which} is illegal: {row} {}", refused_move(attempt, breach))
            }
            Outcome::Endless(cause) => format!("it never ends: {}", runaway(cause, lines_above)),
        }
    }
}

fn runaway(cause: Runaway, lines_above: usize) -> String {
    match cause {
        Runaway::NoBaseCase => "there is no base case, so every call makes another".to_owned(),
        Runaway::NeverShrinks { line } => format!(
            "the call in {} does not make n smaller, so it gets no nearer to the base case",
            Row::Line(lines_above + line)
        ),
        Runaway::SkipsBaseCase { line, from, to } => format!(
            "the call in {} takes n from {from} to {to}, which jumps past the base case",
            Row::Line(lines_above + line)
        ),
    }
}

/// The verdict in brief, with the smallest case that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Right, and as short as can be, for every number of disks.
    Shortest,
    /// Right for every number of disks, but longer than needed for this one.
    Longer(DiskCount),
    Wrong(DiskCount),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    goal: Peg,
    cases: Vec<(DiskCount, Outcome)>,
}

impl Exercise {
    pub fn assess(&self, program: &Program) -> Assessment {
        let attempts = survey(program, self.rules, self.pegs());
        let shortest = survey(&self.model, self.rules, self.pegs());
        let cases = attempts.into_iter().zip(shortest).map(|(attempt, shortest)| {
            let fewest = shortest.moves.unwrap_or(u64::MAX);
            (attempt.disks, Outcome::of(attempt, self.goal, fewest))
        });
        Assessment { goal: self.goal, cases: cases.collect() }
    }
}

impl Assessment {
    /// `None` past the rules' limit.
    pub fn outcome(&self, disks: DiskCount) -> Option<Outcome> {
        self.cases.get(usize::from(disks.get()) - 1).map(|&(_, outcome)| outcome)
    }

    pub fn grade(&self) -> Grade {
        let first = |is_it: fn(Outcome) -> bool| self.cases.iter().find(|case| is_it(case.1));
        match (first(|it| !it.is_right()), first(|it| matches!(it, Outcome::Longer { .. }))) {
            (Some(&(disks, _)), _) => Grade::Wrong(disks),
            (None, Some(&(disks, _))) => Grade::Longer(disks),
            (None, None) => Grade::Shortest,
        }
    }

    /// One case as a sentence: "With 3 disks, the tower ends on B, not on C."
    pub fn sentence_for(&self, disks: DiskCount) -> String {
        self.sentence_for_listing(disks, 0)
    }

    /// The same beside a source text that also numbers the lines of its heading and base case.
    pub fn sentence_for_listing(&self, disks: DiskCount, lines_above: usize) -> String {
        let Some(outcome) = self.outcome(disks) else {
            return String::new();
        };
        format!(
            "With {}, {}.",
            Counted(disks.get().into(), "disk"),
            outcome.account(self.goal, lines_above)
        )
    }

    /// The whole verdict: how far the function is right, and the first case that falls short.
    pub fn sentences(&self) -> String {
        let all = format!("Right for every tower from 1 to {} disks", self.cases.len());
        match self.grade() {
            Grade::Shortest => format!("{all}, in the fewest moves possible."),
            Grade::Longer(disks) => {
                format!("{all}, but longer than needed. {}", self.sentence_for(disks))
            }
            Grade::Wrong(disks) => {
                let so_far = match disks.get() - 1 {
                    0 => String::new(),
                    1 => "Right for 1 disk. ".to_owned(),
                    2 => "Right for 1 and 2 disks. ".to_owned(),
                    most => format!("Right for 1 to {most} disks. "),
                };
                so_far + &self.sentence_for(disks)
            }
        }
    }
}
