//! The parts of a task, which the rules limit: the number of disks, the start and the goal.

use super::ReadError;
use super::decode::tidy;
use super::names::{Named, choose};
use super::number::{out_of_range, parse};
use super::positions::parse_word;
use crate::prose::Counted;
use crate::puzzle::{BadGoal, DiskCount, Peg, Position, Rules};

pub fn parse_disks(text: &str, rules: Rules) -> Result<DiskCount, ReadError> {
    let range = disk_range(rules);
    let disks = u8::try_from(parse(text, None, &range)?).ok().and_then(DiskCount::new);
    disks.filter(|&disks| disks <= rules.disk_limit()).ok_or_else(|| out_of_range(text, &range))
}

/// "there can be 1 to 40 disks under the adjacent rules"
pub fn disk_range(rules: Rules) -> String {
    match rules.disk_limit().get() {
        64 => "there can be 1 to 64 disks".into(),
        limit => format!("there can be 1 to {limit} disks under the {} rules", rules.name()),
    }
}

/// Reads the peg on which a tower from A should end. `judge` gives `None`, since its peg may
/// depend on the number of disks: see [`Rules::judges_peg`].
pub fn parse_goal(text: &str, rules: Rules) -> Result<Option<Peg>, ReadError> {
    let names = &["judge", "B", "C", "D"][..rules.pegs().len()];
    choose(text, "goal", names).map(|index| (index > 0).then(|| Peg::FOUR[index]))
}

/// Reads a start or a goal: a peg's letter or number for the whole tower there, or a position word.
pub fn parse_place(text: &str, rules: Rules, disks: DiskCount) -> Result<Position, ReadError> {
    let is_named = |peg: &&Peg| tidy(text) == (peg.index() + 1).to_string();
    if let Some(&peg) = rules.pegs().iter().find(is_named) {
        return Ok(rules.tower(disks, peg));
    }
    let Ok(position) = parse_word(text, rules) else {
        let pegs = rules.peg_letters();
        let cause = format!(
            "is not a peg or a position; give {pegs}, or one of those for each disk, largest first"
        );
        return Err(ReadError::quoting(text, &cause));
    };
    let letters = position.disks().get();
    match position.tower_peg() {
        Some(peg) if letters == 1 => Ok(rules.tower(disks, peg)),
        _ if position.disks() == disks => Ok(position),
        _ => {
            let (has, wanted) =
                (Counted(letters.into(), "letter"), Counted(disks.get().into(), "disk"));
            Err(ReadError::quoting(text, &format!("has {has}, but the puzzle has {wanted}")))
        }
    }
}

impl From<BadGoal> for ReadError {
    fn from(cause: BadGoal) -> ReadError {
        ReadError(cause.to_string())
    }
}
