//! What the table and the CSV say of one file. It is small enough to keep when the file is not.

use serde::{Deserialize, Serialize};

use crate::check::program::{ProgramReport, Standing};
use crate::check::{Report, Verdict};
use crate::notation::names::Named;
use crate::prose::{Counted, sentence};
use crate::puzzle::{Position, Rules, Task};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub standing: Standing,
    /// The legal moves made.
    pub moves: u64,
    /// The mistake if it is known, and otherwise what is wrong. Empty if nothing is.
    pub mistake: String,
    /// The words that follow a count of such marks: "with the second call wrong".
    pub group: String,
    pub goal: String,
    pub fewest: Option<u64>,
    pub line: Option<u64>,
    pub details: String,
}

impl Mark {
    pub fn of(report: &Report) -> Mark {
        let fault_line = report.fault.as_ref().map(|fault| fault.line);
        Mark {
            standing: Standing::Judged(report.verdict),
            moves: report.moves,
            mistake: match &report.mistake {
                Some(mistake) => mistake.clone(),
                None if report.verdict == Verdict::Optimal => String::new(),
                None => report.summary.clone(),
            },
            group: group(Standing::Judged(report.verdict), report.mistake_name),
            goal: report.end.as_ref().map(Position::short_name).unwrap_or_default(),
            fewest: report.fewest,
            line: fault_line.or(report.stray.map(|stray| stray.line)).filter(|&line| line > 0),
            details: report.details(),
        }
    }

    /// Its figures are those of the size that decided, or else of the task's own.
    pub fn of_program(report: &ProgramReport, task: Task) -> Mark {
        let standing = report.verdict;
        let own = report.sizes.iter().rfind(|size| size.task.disks() <= task.disks());
        let size = report.deciding.map(|index| &report.sizes[index]).or(own);
        let disks = size.map(|size| Counted(size.task.disks().get().into(), "disk"));
        let other_size = disks.filter(|_| size.is_some_and(|it| it.task.disks() != task.disks()));
        let figures =
            other_size.as_ref().map(|disks| format!("The moves are counted for {disks}."));
        let details = [&report.summary, &report.method].into_iter().chain(&figures);
        Mark {
            standing,
            mistake: match (&report.mistake[..], &other_size) {
                ("", _) if standing == Standing::Judged(Verdict::Optimal) => String::new(),
                ("", _) => report.summary.clone(),
                (mistake, Some(disks)) => format!("For {disks}: {mistake}"),
                (mistake, None) => mistake.into(),
            },
            group: group(standing, report.mistake_name()),
            line: Some(report.line.into()).filter(|&line| line > 0),
            details: details.cloned().collect::<Vec<_>>().join(" ").trim().into(),
            ..size.map_or(Mark::default(), |size| Mark::of(&size.moves))
        }
    }

    /// `None` for a program that has not run, or was stopped with none of its moves read.
    pub fn counted_moves(&self) -> Option<u64> {
        Some(self.moves).filter(|&moves| moves > 0 || matches!(self.standing, Standing::Judged(_)))
    }

    pub fn waiting() -> Mark {
        let (standing, details) = (Standing::Waiting, "The program has not been run yet.".into());
        Mark { standing, group: group(standing, None), details, ..Mark::default() }
    }

    pub fn unreadable(cause: &str) -> Mark {
        let (standing, details) = (Standing::UNREADABLE, sentence(cause));
        let group = group(standing, None);
        Mark { standing, mistake: details.clone(), group, details, ..Mark::default() }
    }
}

fn group(standing: Standing, mistake_name: Option<&str>) -> String {
    mistake_name.map_or(standing.name().into(), |name| format!("with {name}"))
}

/// "3 disks from A to B or C"
pub fn task_in_words(task: Task) -> String {
    let ends: Vec<_> = task.ends().iter().map(Position::short_name).collect();
    let disks = Counted(task.disks().get().into(), "disk");
    let words = format!("{disks} from {} to {}", task.start.short_name(), ends.join(" or "));
    if task.rules == Rules::Classic {
        words
    } else {
        format!("{words}, {} rules", task.rules.name())
    }
}
