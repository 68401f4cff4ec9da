//! Choices that are written as one word, in links, menus and arguments.

use std::fmt;
use std::str::FromStr;

use super::ReadError;
use crate::puzzle::Rules;
use crate::solution::Goal;

pub trait Named: Copy + PartialEq + 'static {
    /// What is being chosen, for messages.
    const KIND: &'static str;
    const NAMES: &'static [(&'static str, Self)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    fn named(text: &str) -> Result<Self, ReadError> {
        match Self::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            Some((_, value)) => Ok(*value),
            None => Err(unknown(text, Self::KIND, &mut Self::NAMES.iter().map(|(name, _)| *name))),
        }
    }
}

fn unknown(text: &str, kind: &str, names: &mut dyn Iterator<Item = &str>) -> ReadError {
    let names = names.collect::<Vec<_>>().join(", ");
    ReadError::quoting(text, &format!("is not a {kind}; choose from {names}"))
}

impl Named for Rules {
    const KIND: &'static str = "set of rules";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("classic", Rules::Classic),
        ("adjacent", Rules::Adjacent),
        ("cyclic", Rules::Cyclic),
        ("four-pegs", Rules::FourPegs),
    ];
}

impl Named for Goal {
    const KIND: &'static str = "goal";
    const NAMES: &'static [(&'static str, Self)] =
        &[("judge", Goal::Judge), ("B", Goal::B), ("C", Goal::C)];
}

impl FromStr for Goal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Goal, ReadError> {
        Goal::named(text)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
