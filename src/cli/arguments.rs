//! The command line and its help. Values stay text here, because clap would echo a bad one whole.

use std::path::PathBuf;
use std::rc::Rc;

use clap::{Args, Parser, Subcommand};

use super::Abort;
use crate::notation::ReadError;
use crate::notation::names::Named;
use crate::notation::setup::{parse_disks, parse_goal};
use crate::puzzle::{Peg, Rules};
use crate::recursion::Run;
use crate::solution::{Solution, Track};

/// The Tower of Hanoi at any step, for up to 64 disks.
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

/// The examples must work in cmd and PowerShell too, where only double quotes protect `^`.
const OVERVIEW: &str = "\
Examples:
  hanoi judge cases.txt              the judge's answer for each line, such as 3 5
  hanoi show 5 19 --format ascii     a picture of one position
  hanoi moves 64 --from \"2^63\" --count 3
  hanoi moves 3 --rules adjacent     no move straight between A and C
  hanoi check 4 homework/*.txt       a verdict on each student's move list

Numbers may be written as \"1,000,000\", \"2^63-1\", 0b101 or 0xff; a step may be `last`.
Exit status: 0 done, 1 a negative verdict, 2 bad input or an I/O error.";

#[derive(Subcommand)]
pub enum Command {
    /// Answer a judge input: one `n m` case a line
    Judge(Judge),
    /// Print the position after M moves of N disks
    Show(Show),
    /// List the solution, or a stretch of it
    Moves(Moves),
    /// Find the step of each position in a file
    Locate(Locate),
    /// List a shortest route between two positions
    Solve(Solve),
    /// Replay move lists, in any wording, and give a verdict on each
    Check(Check),
}

#[derive(Args)]
pub struct Judge {
    /// The cases; standard input when absent or `-`
    pub file: Option<PathBuf>,
    /// Judge this output for the cases, instead of printing the answers
    #[arg(long, value_name = "OUTPUT")]
    pub compare: Option<PathBuf>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Show {
    /// Disks, 1 to 64
    #[arg(value_name = "N")]
    pub disks: String,
    /// Moves made so far, from 0, or `last`
    #[arg(value_name = "M")]
    pub step: String,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Where the tower ends: a peg, or judge (B for odd N, C for even N; under other rules than
    /// classic, the last peg)
    #[arg(long, value_name = "G", default_value = "judge")]
    pub goal: String,
    /// judge (a line a peg), ascii (a picture), json or svg
    #[arg(long, value_name = "F", default_value = "judge")]
    pub format: String,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Moves {
    /// Disks, 1 to 64
    #[arg(value_name = "N")]
    pub disks: String,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Where the tower ends: a peg, or judge as for `show`; the last peg when absent
    #[arg(long, value_name = "G")]
    pub goal: Option<String>,
    /// text, colon, pairs, json, steps (every position) or trace (with the calls)
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: String,
    /// The first move to list; with `--format steps`, the first step, counted from 0
    #[arg(long, value_name = "M")]
    pub from: Option<String>,
    /// List at most this many; needed for more than 2^32
    #[arg(long, value_name = "K")]
    pub count: Option<String>,
}

#[derive(Args)]
pub struct Locate {
    /// Positions as judge text or as words such as ABB; standard input when absent or `-`
    pub file: Option<PathBuf>,
    /// One JSON object a position
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    /// A position word: one peg letter a disk, largest first, such as ABB
    pub from: String,
    /// A position word, or one letter for the whole tower on that peg
    pub to: String,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Print only the number of moves
    #[arg(long)]
    pub distance: bool,
    /// text, colon, pairs, json or steps (every position)
    #[arg(long, value_name = "F", default_value = "text")]
    pub format: String,
    /// List at most this many; needed for more than 2^32
    #[arg(long, value_name = "K")]
    pub count: Option<String>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Check {
    /// Disks, 1 to 64
    #[arg(value_name = "N")]
    pub disks: String,
    /// What each program printed, or a class as a folder or a zip; standard input when absent or `-`
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Where the disks start: a peg (A to D, or 1 to 4), or a position word such as ABB
    #[arg(long, value_name = "S", default_value = "A")]
    pub start: String,
    /// Where they must end: a peg or a position word; when absent, any other peg (under
    /// other rules than classic, the last peg)
    #[arg(long, value_name = "G")]
    pub goal: Option<String>,
    /// How a move is worded, as in "{to} gets {disk}, once on {from}". {from} and {to} are
    /// needed; {disk}, {step} and {} for anything are optional. Guessed when absent
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// The list's names for A, B, C and any D, as in left,mid,right. Guessed when absent
    #[arg(long, value_name = "NAMES")]
    pub pegs: Option<String>,
    /// Exit with 1 for a solution that is legal but longer than it need be
    #[arg(long)]
    pub optimal: bool,
    /// One JSON object a file
    #[arg(long)]
    pub json: bool,
    /// A table for a spreadsheet: a header, and a row a file
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Args)]
pub struct RulesFlag {
    #[arg(long, value_name = "R", default_value = Rules::default().name(), help = rules_help())]
    rules: String,
}

fn rules_help() -> String {
    let line = |&rules: &Rules| {
        format!("{}: {}; up to {} disks\n", rules.name(), rules.ways_in_words(), rules.disk_limit())
    };
    Rules::ALL.iter().map(line).collect()
}

impl RulesFlag {
    pub fn read(&self) -> Result<Rules, Abort> {
        named("--rules", Rules::named(&self.rules))
    }

    /// The solution for a tower on A, and the peg where it ends. With no goal, that is the last peg.
    pub fn solution(&self, disks: &str, goal: Option<&str>) -> Result<(Rc<dyn Track>, Peg), Abort> {
        let rules = self.read()?;
        let disks = named("N", parse_disks(disks, rules))?;
        let goal = match goal {
            Some(text) => {
                named("--goal", parse_goal(text, rules))?.unwrap_or(rules.judges_peg(disks))
            }
            None => rules.last_peg(),
        };
        // The closed forms are quicker than the engine.
        Ok(match Solution::under(rules, disks, goal) {
            Some(solution) => (Rc::new(solution), goal),
            None => (Rc::new(Run::solving(rules, disks, goal)), goal),
        })
    }
}

/// Puts an argument's name before the reason it was refused.
pub fn named<T>(name: &str, value: Result<T, ReadError>) -> Result<T, Abort> {
    value.map_err(|error| error.of(name).into())
}
