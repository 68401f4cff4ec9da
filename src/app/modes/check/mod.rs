//! Check: a student's move list, judged and replayed.

mod recording;
mod verdict;

use std::rc::Rc;

use crate::app::Screen;
use crate::app::command::{Sent, commands};
use crate::app::loading::{MOST_BYTES, OverLimit, Reader};
use crate::app::messages::{Outcome, Refusal};
use crate::app::mode::{Mode, part};
use crate::app::puzzle::Puzzle;
use crate::app::stage::Stage;
use crate::exercise::check::{Checker, Fault, Report, Verdict, faulty_example};
use crate::notation::judge_input::JudgeInput;
use crate::notation::names::Named;
use crate::notation::prose::Grouped;
use crate::puzzle::{DiskCount, Peg, Position};
use crate::scene::Ink;
use crate::solution::{Goal, Track};
use crate::view::board::Board;
use crate::view::explain;
use crate::view::markup::el;
use recording::Recording;
use verdict::verdict_card;

const BOX: &str = "check-input";

commands! {
    enum Command {
        "check.goal" => Goal(Ending),
        "check.fault" => ShowFault,
        "check.example" => Example,
    }
}

/// The puzzle's goal as Check reads it: a peg is required, and the judge's rule leaves it open.
#[derive(Clone, Copy, PartialEq)]
struct Ending(Goal);

impl Named for Ending {
    const KIND: &'static str = "goal";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("either", Ending(Goal::Judge)),
        ("B", Ending(Goal::B)),
        ("C", Ending(Goal::C)),
        ("", Ending(Goal::Judge)),
    ];
}

/// What a list is held to. A verdict is true of one task only.
#[derive(Clone, Copy, PartialEq)]
struct Task {
    disks: DiskCount,
    goal: Goal,
}

impl Task {
    fn of(puzzle: Puzzle) -> Task {
        Task { disks: puzzle.disks, goal: puzzle.goal }
    }

    fn required_peg(self) -> Option<Peg> {
        (self.goal != Goal::Judge).then(|| self.goal.peg(self.disks))
    }
}

#[derive(Default)]
pub struct Check {
    /// It is kept while the list is read for another task, in case that is cancelled.
    checked: Option<Checked>,
    /// The task for which the list was last asked for.
    asked_for: Option<Task>,
    reading: Option<Reading>,
}

struct Checked {
    task: Task,
    report: Report,
    recording: Rc<Recording>,
    step: u64,
}

struct Reading {
    task: Task,
    /// `None` for an empty box.
    checker: Option<Checker>,
}

impl Checked {
    /// The replay opens at its end, which for an illegal list is the moment of the fault.
    fn new(task: Task, mut report: Report) -> Checked {
        let moves = std::mem::take(&mut report.replay);
        let recording = Rc::new(Recording::new(Position::tower(task.disks, Peg::A), moves));
        Checked { task, report, step: recording.last_step(), recording }
    }

    /// The illegal move, once the replay has reached it.
    fn fault_here(&self) -> Option<&Fault> {
        let is_reached = self.report.verdict == Verdict::Illegal && self.step == self.report.moves;
        if is_reached { self.report.fault.as_ref() } else { None }
    }
}

impl Check {
    fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        match command {
            Command::Goal(Ending(goal)) => stage.set_puzzle(Puzzle { goal, ..stage.puzzle() }),
            Command::ShowFault => self.show_fault(stage),
            Command::Example => {
                let disks = const { DiskCount::new(3).unwrap() };
                stage.set_puzzle(stage.puzzle().with_disks(disks));
                self.asked_for = Some(Task::of(stage.puzzle()));
                stage.request("fill", BOX, &faulty_example(disks));
            }
        }
        Ok(())
    }

    fn checked(&self, puzzle: Puzzle) -> Option<&Checked> {
        self.checked.as_ref().filter(|checked| checked.task == Task::of(puzzle))
    }

    fn show_fault(&mut self, stage: &mut Stage) {
        let Some(checked) = self.checked(stage.puzzle()) else { return };
        let last = checked.recording.last_step();
        stage.jump(&*checked.recording, checked.step, last);
        if let Some(fault) = &checked.report.fault {
            stage.request("select-line", BOX, &fault.line.to_string());
        }
        self.set_step(last, stage);
    }
}

impl Mode for Check {
    fn name(&self) -> &'static str {
        "check"
    }

    fn label(&self) -> &'static str {
        "Check"
    }

    fn send(&mut self, sent: Sent, stage: &mut Stage) -> Option<Outcome> {
        sent.carry_out(|command| self.carry_out(command, stage))
    }

    fn board(&self, stage: &Stage) -> Board {
        let puzzle = stage.puzzle();
        let goal = Task::of(puzzle).required_peg().map(Into::into);
        let Some(checked) = self.checked(puzzle) else {
            return Board { goal, ..Board::still(Position::tower(puzzle.disks, Peg::A)) };
        };
        let refused = checked.fault_here().and_then(|fault| fault.pegs);
        let arrow = refused.map(|(from, to)| (from.into(), to.into(), Ink::Fault));
        Board { goal, arrow, ..Board::still(checked.recording.board_at(checked.step)) }
    }

    fn caption(&self, stage: &Stage) -> String {
        let Some(checked) = self.checked(stage.puzzle()) else {
            let disks = explain::disks(stage.puzzle().disks);
            return format!("Your program's moves for {disks} will be replayed here.");
        };
        match (checked.fault_here(), stage.taken_back(), checked.recording.move_to(checked.step)) {
            (Some(Fault { step, line, reason, .. }), ..) => {
                format!("Move {}, on line {line}, is illegal: {reason}.", Grouped(*step))
            }
            (_, Some(caption), _) => caption,
            (.., Some(made)) => explain::moved(made) + ".",
            _ if checked.report.moves == 0 => "There is no move to replay.".into(),
            _ => "The start. Press Play to replay your moves.".into(),
        }
    }

    fn show(&self, stage: &Stage, screen: &mut Screen) {
        let puzzle = stage.puzzle();
        let card = self.checked(puzzle).map(|checked| verdict_card(&checked.report, puzzle.disks));
        screen.value("check-goal", &Ending(puzzle.goal).name());
        screen.fill("check-verdict", el("div").children(card));
    }

    fn parts(&self, _stage: &Stage) -> Vec<&'static str> {
        vec![part::DISKS, part::STEP]
    }

    fn settle(&mut self, stage: &mut Stage) {
        let task = Task::of(stage.puzzle());
        if self.asked_for.replace(task) != Some(task) {
            stage.request("read", BOX, "");
        }
    }

    fn track(&self, puzzle: Puzzle) -> Option<Rc<dyn Track>> {
        Some(match self.checked(puzzle) {
            Some(checked) => checked.recording.clone(),
            None => Rc::new(Recording::new(Position::tower(puzzle.disks, Peg::A), Vec::new())),
        })
    }

    fn step(&self, stage: &Stage) -> u64 {
        self.checked(stage.puzzle()).map_or(0, |checked| checked.step)
    }

    fn set_step(&mut self, step: u64, stage: &mut Stage) {
        if let Some(checked) = &mut self.checked
            && checked.task == Task::of(stage.puzzle())
        {
            checked.step = step;
        }
    }

    fn reader(&mut self) -> Option<&mut dyn Reader> {
        Some(self)
    }
}

impl Reader for Check {
    fn boxes(&self) -> &'static [&'static str] {
        &[BOX]
    }

    /// Lines such as `1 3` could be moves or a judge's cases, but few lists of moves are all
    /// valid cases.
    fn recognises(&self, beginning: &str) -> bool {
        let mut cases = JudgeInput::default();
        cases.feed(beginning.as_bytes());
        let mut checker = Checker::new(const { DiskCount::new(64).unwrap() }, None);
        checker.feed(beginning.as_bytes());
        let could_be_cases = !cases.table.cases.is_empty() && cases.table.reports.faults == 0;
        !could_be_cases && checker.finish().moves > 0
    }

    fn begin(&mut self, _id: &str, bytes: f64, stage: &mut Stage) -> Outcome {
        if bytes > MOST_BYTES {
            return Err(OverLimit::Bytes.into());
        }
        let task = Task::of(stage.puzzle());
        let checker =
            (bytes > 0.0).then(|| Checker::new(task.disks, task.required_peg()).recording());
        self.asked_for = Some(task);
        self.reading = Some(Reading { task, checker });
        Ok(())
    }

    fn read(&mut self, slice: &[u8]) -> Result<bool, Refusal> {
        let checker = self.reading.as_mut().and_then(|reading| reading.checker.as_mut());
        Ok(checker.is_some_and(|checker| checker.feed(slice)))
    }

    fn finish(&mut self, is_shown: bool, stage: &mut Stage) -> Outcome {
        if let Some(Reading { task, checker }) = self.reading.take() {
            self.checked = checker.map(|checker| Checked::new(task, checker.finish()));
            if is_shown {
                stage.start_afresh();
            }
        }
        Ok(())
    }

    fn cancel(&mut self, stage: &mut Stage) {
        self.reading = None;
        if let Some(Checked { task, .. }) = self.checked {
            stage.set_puzzle(Puzzle { goal: task.goal, ..stage.puzzle().with_disks(task.disks) });
            self.asked_for = Some(task);
        }
    }
}
