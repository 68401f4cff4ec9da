//! Carrying out Code's commands on the function.

use super::commands::{Chosen, Command, LineIndex, Starter};
use super::{Code, editor};
use crate::notation::names::Named;
use crate::notation::setup::parse_goal;
use crate::page::Stage;
use crate::page::command::not_offered;
use crate::page::files::Files;
use crate::page::messages::{Outcome, Refusal};
use crate::page::mode::Working;
use crate::puzzle::{Rules, Task};
use crate::recursion::building::editing::Edit;
use crate::recursion::building::sketch::SketchLine;
use crate::recursion::building::starters::BUGS;
use crate::recursion::source::Language;
use crate::recursion::source::runnable::whole_program;

/// Under other rules the classic bugs would all fail on a barred move, and not on their bug.
pub fn offers_bugs(rules: Rules) -> bool {
    rules == Rules::Classic
}

impl Code {
    pub(super) fn carry_out(&mut self, command: Command, stage: &mut Stage) -> Outcome {
        let count = self.sketch().lines().len();
        match command {
            Command::Choose(Chosen(slot, choice)) => self.edit(Edit::Choose(slot, choice))?,
            Command::Add(kind) => {
                self.edit(Edit::Insert { at: count, line: SketchLine::blank(kind) })?
            }
            Command::Remove(LineIndex(index)) => {
                self.edit(Edit::Remove(index))?;
                if index + 1 == count {
                    stage.focus("code-add-call");
                }
            }
            Command::Raise(LineIndex(from)) => {
                self.reorder(from, from.saturating_sub(1), "code.raise", stage)?
            }
            Command::Lower(LineIndex(from)) => self.reorder(from, from + 1, "code.lower", stage)?,
            Command::ToggleLineTools => self.shows_line_tools = !self.shows_line_tools,
            Command::Goal(peg) => {
                let task = self.versions.current().task;
                let goal = parse_goal(peg.name(), task.rules)?;
                self.set_task(Task::from_a(task.rules, task.disks(), goal), stage);
            }
            Command::Undo => {
                self.case = None;
                self.versions.undo();
            }
            Command::Redo => {
                self.case = None;
                self.versions.redo();
            }
            Command::Start(starter) => self.start_from(starter, stage)?,
            Command::Hint => self.give_hint()?,
            Command::ShowCase => self.show_case(stage),
            Command::OpenInPython => self.open_in_python(stage)?,
            Command::Pane(pane) => {
                self.open_pane(pane, stage);
                stage.focus(&format!("pane-{}", pane.name()));
            }
        }
        Ok(())
    }

    fn open_in_python(&self, stage: &mut Stage) -> Outcome {
        let (run, order) = (self.finished_run()?, stage.dialect().order);
        let pegs = run.outermost().call().pegs;
        let text = whole_program(run.program(), Language::Python, order, run.disks(), pegs);
        stage.hand_over("python", Files::typed(&text), self.shown_task(), Default::default());
        Ok(())
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Outcome {
        let mut sketch = self.sketch().clone();
        if !sketch.apply(edit) {
            return Err(Refusal::because(
                "the function has no room for that; it holds up to 7 lines",
            ));
        }
        self.record(sketch);
        Ok(())
    }

    /// The focus goes with the line, so that pressing again moves the same one.
    fn reorder(&mut self, from: usize, to: usize, command: &str, stage: &mut Stage) -> Outcome {
        self.edit(Edit::Reorder { from, to })?;
        stage.focus(&editor::tool_id(command, to));
        Ok(())
    }

    fn start_from(&mut self, starter: Starter, stage: &mut Stage) -> Outcome {
        let rules = self.shown_task().rules;
        let sketch = match starter {
            Starter::Unchosen => return Ok(()),
            Starter::Skeleton => self.trial.exercise.skeleton(),
            Starter::Shuffled => self.trial.exercise.shuffled(stage.random_below(u64::MAX)),
            Starter::Bug(index) if offers_bugs(rules) => BUGS[index].sketch(),
            Starter::Bug(index) => return Err(not_offered(BUGS[index].title, rules).into()),
        };
        self.record(sketch.clone());
        self.given_hint = None;
        self.shows_line_tools = matches!(starter, Starter::Shuffled);
        self.started_from = Some((starter, sketch));
        Ok(())
    }
}
