//! What has been typed into the fields and not yet applied.
//!
//! The range of Step depends on Disks, so the two are applied together or not at all. A refused
//! draft stays in its fields, and stops every action until it is mended or dropped.

use super::App;
use crate::notation::{ReadError, setup};
use crate::page::command::{Argument, Sent, commands};
use crate::page::messages::{Field, Outcome};
use crate::page::mode::part;
use crate::page::pointer::TOWERS;
use crate::puzzle::{DiskCount, Rules, Task};

pub const DISKS: Field = Field { id: "disks", label: "Disks" };
pub const STEP: Field = Field { id: "step", label: "Step" };

commands! {
    pub enum Command {
        "draft.type" => Type(Typed),
        /// The field was left.
        "draft.leave" => Leave,
        /// Enter was pressed.
        "draft.enter" => Enter,
        /// Esc: drops the draft or, without one, whatever is held or picked.
        "draft.drop" => Drop,
    }
}

/// Sent as three lines.
#[derive(Clone)]
pub struct Typed {
    id: String,
    /// The command that the field stands for.
    command: String,
    text: String,
}

impl Argument for Typed {
    fn read(text: &str) -> Result<Typed, ReadError> {
        let [id, command, text] = text.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            return Err(ReadError::quoting(text, "is not a field, its command and its text"));
        };
        Ok(Typed { id: id.into(), command: command.into(), text: text.into() })
    }

    #[cfg(test)]
    fn samples() -> Vec<&'static str> {
        vec!["disks\nset.disks\n4", "disks\nset.disks\n65", "step\ngo.step\n9", "step\ngo.step\n1"]
    }
}

#[derive(Default)]
pub struct Draft {
    typed: Vec<Typed>,
    pub is_refused: bool,
    /// The user pressed Enter, and so has seen the refusal before doing anything else.
    was_entered: bool,
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn holds(&self, id: &str) -> bool {
        self.text_of(id).is_some()
    }

    fn text_of(&self, id: &str) -> Option<&str> {
        self.typed.iter().find(|typed| typed.id == id).map(|typed| &typed.text[..])
    }

    /// Someone who has read the refusal of a step and then steps by other means has replaced it.
    pub fn give_way_to_stepping(&mut self) {
        if self.is_refused && self.was_entered && self.typed.iter().all(|typed| typed.id == STEP.id)
        {
            *self = Draft::default();
        }
    }
}

impl App {
    pub(super) fn edit_draft(&mut self, command: Command) -> Outcome {
        let has_draft = !self.draft.is_empty();
        match command {
            Command::Type(typed) => {
                self.stage.pause();
                self.stage.messages = Default::default();
                self.draft.typed.retain(|earlier| earlier.id != typed.id);
                self.draft.typed.push(typed);
                self.draft.is_refused = false;
                self.draft.was_entered = false;
            }
            Command::Leave if has_draft => {
                self.begin_action()?;
                self.stage.messages.notice_outlasts_an_action = true;
            }
            Command::Leave => {}
            Command::Enter => {
                self.draft.was_entered = true;
                let has_step = self.draft.holds(STEP.id);
                self.begin_action()?;
                let parts = self.parts();
                if has_step || (parts.contains(&part::DISKS) && !parts.contains(&part::STEP)) {
                    // There is nothing more to type, and the keys are wanted for the board.
                    self.stage.focus(TOWERS);
                }
            }
            Command::Drop => {
                self.draft = Draft::default();
                self.begin_action()?;
                if !has_draft {
                    self.let_go();
                }
            }
        }
        Ok(())
    }

    pub(super) fn apply_draft(&mut self) -> Outcome {
        if self.draft.is_empty() {
            return Ok(());
        }
        self.draft.is_refused = true;
        self.apply_disks_and_step()?;
        for Typed { id, command, text } in self.draft.typed.clone() {
            if id != DISKS.id && id != STEP.id {
                self.send_to_mode(Sent { name: &command, value: &text })?;
            }
        }
        self.draft = Draft::default();
        self.update();
        Ok(())
    }

    fn apply_disks_and_step(&mut self) -> Outcome {
        let task = self.task();
        let (disks, step) = self.read_disks_and_step(task)?;
        if step.is_some() && disks != task.disks() {
            // The old step is being replaced, so its loss is not worth a notice.
            self.modes[self.shown].set_step(0);
        }
        self.resize_task(task, task.rules, disks);
        if let Some(step) = step {
            self.jump(step);
        }
        Ok(())
    }

    /// A refusal marks the field that holds the text at fault.
    fn read_disks_and_step(&self, task: Task) -> Outcome<(DiskCount, Option<u64>)> {
        let typed = self.draft.text_of(DISKS.id);
        let case = typed.and_then(split_case).filter(|_| self.parts().contains(&part::STEP));
        let disks = case.map(|(disks, _)| disks).or(typed);
        let disks = disks.map_or(Ok(task.disks()), |text| parse_disks(text, task.rules))?;
        let step = |text| self.parse_step(text, task.resized(task.rules, disks));
        let step = match (case, self.draft.text_of(STEP.id)) {
            (Some((_, text)), _) => Some(step(text).map_err(|error| {
                let cause = format!("was read as disks and a step, but {error}");
                DISKS.refuses(ReadError::quoting(typed.unwrap_or_default(), &cause))
            })?),
            (None, text) => text.map(step).transpose().map_err(|error| STEP.refuses(error))?,
        };
        Ok((disks, step))
    }
}

pub fn parse_disks(text: &str, rules: Rules) -> Outcome<DiskCount> {
    setup::parse_disks(text, rules).map_err(|error| DISKS.refuses(error))
}

/// The two halves of a judge's case, such as `3 5`, pasted whole into Disks.
fn split_case(text: &str) -> Option<(&str, &str)> {
    let is_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let (disks, step) = text.trim().split_once(is_separator)?;
    let step = step.trim_start_matches(is_separator);
    // `1 000` and `2 ^ 5` are one number.
    let is_a_step = matches!(step, "0" | "last") || step.starts_with(|c| matches!(c, '1'..='9'));
    (is_a_step && disks.bytes().all(|byte| byte.is_ascii_digit())).then_some((disks, step))
}
