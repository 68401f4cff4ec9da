//! The verdict on a list, and the words that explain it.

use super::mistakes;
use super::referee::Referee;
use crate::notation::move_list::{Doubts, Ending, Unreadable};
use crate::notation::prose::{Counted, Grouped, sentence};
use crate::puzzle::{Disk, DiskCount, Peg};
use crate::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    /// Legal and complete, but longer than it need be.
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }
}

/// Where a list is illegal or unreadable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The number of the move that could not be made.
    pub step: u64,
    /// 0 when no one line is the cause, as in an empty or a binary file.
    pub line: u64,
    pub reason: String,
    /// The move that was refused, if it could be read.
    pub pegs: Option<(Peg, Peg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    /// The goal asked for, or else the peg that a legal list reached or came nearest to.
    pub goal: Option<Peg>,
    /// The legal moves made.
    pub moves: u64,
    /// The moves in the list, legal or not, as far as it could be read.
    pub listed: u64,
    pub fault: Option<Fault>,
    /// The first legal move that leaves the optimal solution.
    pub strays_at: Option<u64>,
    /// The verdict's details, in a sentence or two.
    pub summary: String,
    /// How the list was read. Empty if it was not.
    pub reading: String,
    /// The classic mistake that the list matches, named and explained.
    pub mistake: Option<String>,
    /// The legal moves, if they were recorded.
    pub replay: Vec<(Peg, Peg)>,
}

impl Report {
    /// The report on a file that could not be opened or read at all.
    pub fn unreadable(cause: String, goal: Option<Peg>) -> Report {
        Report {
            verdict: Verdict::Unreadable,
            goal,
            moves: 0,
            listed: 0,
            summary: sentence(&cause),
            fault: Some(Fault { step: 1, line: 0, reason: cause, pegs: None }),
            strays_at: None,
            reading: String::new(),
            mistake: None,
            replay: Vec::new(),
        }
    }

    /// The number of disks whose solution is just as long as the list.
    pub fn disks_by_length(&self) -> Option<DiskCount> {
        Disk::largest_in(self.listed)
            .map(Disk::tower)
            .filter(|disks| disks.last_step() == self.listed)
    }

    pub(super) fn new(mut replay: Referee, ending: Ending) -> Report {
        let distance = |peg| Route::to_tower(&replay.position, peg).distance();
        let nearer = if distance(Peg::B) < distance(Peg::C) { Peg::B } else { Peg::C };
        let goal = replay.goal.unwrap_or(nearer);
        let left = distance(goal);
        let (verdict, fault) = judge(&replay, left, ending.unreadable, ending.doubts);
        let known_goal = if fault.is_none() { Some(goal) } else { replay.goal };
        let followed = match known_goal {
            Some(goal) => replay.followed(goal),
            None => replay.followed(Peg::B).max(replay.followed(Peg::C)),
        };
        let is_on_other_peg = replay.position.tower_peg() == Some(Peg::A.third(goal));
        let mistake = match verdict {
            Verdict::Illegal => mistakes::behind_illegal(&replay.sample, replay.disks),
            Verdict::Unfinished if is_on_other_peg => Some(mistakes::EXCHANGED),
            _ => None,
        };
        // With a move missing, the numbers of the rest say nothing.
        let numbering = if verdict == Verdict::Unreadable { "" } else { replay.numbering.remark() };
        let mut report = Report {
            verdict,
            goal: known_goal,
            moves: replay.moves,
            listed: replay.listed,
            fault,
            strays_at: (followed < replay.moves).then(|| followed + 1),
            summary: String::new(),
            reading: ending.reading + numbering,
            mistake: mistake.map(String::from),
            replay: replay.recorded.take().unwrap_or_default(),
        };
        report.summary = report.summarise(goal, left, replay.disks.last_step());
        report
    }

    fn summarise(&self, goal: Peg, left: u64, fewest: u64) -> String {
        let moves = Counted(self.moves, "move");
        let mut summary = match (&self.fault, self.verdict) {
            (Some(Fault { line: 0, reason, .. }), _) => return sentence(reason),
            (Some(Fault { line, reason, .. }), Verdict::Unreadable) => {
                return format!("Line {line}: {reason}.");
            }
            (Some(Fault { step, line, reason, .. }), _) => {
                return format!("Move {}, line {line}: {reason}.", Grouped(*step));
            }
            (_, Verdict::Optimal) => format!("To {goal} in {moves}, the fewest possible."),
            (_, Verdict::Solved) => format!("To {goal} in {moves}; {} would do.", Grouped(fewest)),
            _ => format!("Stops after {moves}, with {} left to {goal}.", Counted(left, "move")),
        };
        if let Some(step) = self.strays_at {
            summary += &format!(" It leaves the optimal solution at move {}.", Grouped(step));
        }
        summary
    }
}

/// The first fault in the list decides, unless a doubt about the reading could explain it.
fn judge(
    replay: &Referee,
    left: u64,
    unreadable: Option<Unreadable>,
    doubts: Doubts,
) -> (Verdict, Option<Fault>) {
    let refusal = |Unreadable { line, cause }| {
        let fault = Fault { step: replay.moves + 1, line, reason: cause, pegs: None };
        (Verdict::Unreadable, Some(fault))
    };
    let fewest = replay.disks.last_step();
    match (&replay.fault, unreadable.or(doubts.goal.filter(|_| replay.goal.is_some()))) {
        (None, Some(unreadable)) => return refusal(unreadable),
        (None, None) if left == 0 && replay.moves == fewest => return (Verdict::Optimal, None),
        (None, None) if left == 0 => return (Verdict::Solved, None),
        _ => {}
    }
    // With just the expected number of moves, none was lost and no remark was taken for one.
    let last_line = replay.fault.as_ref().map_or(u64::MAX, |fault| fault.line);
    let matters = |doubt: &Unreadable| replay.listed != fewest && doubt.line <= last_line;
    let reworded = doubts.reworded.filter(|_| replay.listed > fewest);
    let doubt = doubts.columns.or(doubts.skipped.filter(matters)).or(reworded.filter(matters));
    match (doubt, replay.fault.clone()) {
        (Some(doubt), _) => refusal(doubt),
        (_, Some(Fault { line, reason: cause, .. })) if replay.fault_is_doubtful => {
            refusal(Unreadable { line, cause })
        }
        (_, Some(fault)) => (Verdict::Illegal, Some(fault)),
        (_, None) => (Verdict::Unfinished, None),
    }
}
