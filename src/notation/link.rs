//! The page's address after the `#`. Users store these, so what a key means never changes.

use super::names::Named;
use super::number::{parse_number, parse_step};
use super::{ReadError, within_field_limit};
use crate::puzzle::{DiskCount, Position};
use crate::solution::Goal;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Try,
    Quiz,
    Check,
    Batch,
}

impl Named for Mode {
    const KIND: &'static str = "mode";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("watch", Mode::Watch),
        ("try", Mode::Try),
        ("quiz", Mode::Quiz),
        ("check", Mode::Check),
        ("batch", Mode::Batch),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Recursion,
    Binary,
    Graph,
    Moves,
}

impl Named for View {
    const KIND: &'static str = "view";
    const NAMES: &'static [(&'static str, Self)] = &[
        ("recursion", View::Recursion),
        ("binary", View::Binary),
        ("graph", View::Graph),
        ("moves", View::Moves),
    ];
}

impl Named for bool {
    const KIND: &'static str = "switch";
    const NAMES: &'static [(&'static str, Self)] =
        &[("1", true), ("0", false), ("true", true), ("false", false)];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub disks: DiskCount,
    pub step: u64,
    pub goal: Goal,
    pub mode: Mode,
    pub view: View,
    pub position: Option<Position>,
    pub seed: Option<u64>,
    pub embed: bool,
}

impl Default for Link {
    fn default() -> Link {
        Link {
            disks: const { DiskCount::new(3).unwrap() },
            step: 0,
            goal: Goal::default(),
            mode: Mode::default(),
            view: View::default(),
            position: None,
            seed: None,
            embed: false,
        }
    }
}

impl Link {
    /// Reads what it can. A bad value leaves its default and adds a message.
    pub fn parse(fragment: &str) -> (Link, Vec<String>) {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (mut link, mut problems) = (Link::default(), Vec::new());
        // In this order, since n must agree with pos, and the range of m depends on both.
        for key in ["pos", "n", "m", "goal", "mode", "view", "seed", "embed"] {
            // Course sites sometimes escape a link twice, which leaves `&amp;`.
            let pairs = fragment.split('&').map(|pair| pair.strip_prefix("amp;").unwrap_or(pair));
            let given =
                pairs.filter_map(|pair| pair.strip_prefix(key)?.strip_prefix('=')).next_back();
            if let Some(Err(error)) = given.map(|value| link.set(key, value)) {
                problems.push(format!("the link's {key} was not used: {error}"));
            }
        }
        (link, problems)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        within_field_limit(value)?;
        let value = &unescape(value);
        match key {
            "n" => {
                let disks = value.parse()?;
                if self.position.is_some() && disks != self.disks {
                    return Err(ReadError::quoting(value, "is not the number of letters in pos"));
                }
                self.disks = disks;
            }
            "m" => self.step = parse_step(value, self.disks)?,
            "goal" => self.goal = Goal::named(value)?,
            "mode" => self.mode = Mode::named(value)?,
            "view" => self.view = View::named(value)?,
            "seed" => self.seed = Some(parse_number(value)?),
            "embed" => self.embed = bool::named(value)?,
            _ => {
                let position: Position = value.parse()?;
                (self.disks, self.position) = (position.disks(), Some(position));
            }
        }
        Ok(())
    }
}

impl std::fmt::Display for Link {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Link { disks, step, goal, mode, view, .. } = self;
        write!(f, "#n={disks}&m={step}&goal={goal}&mode={}&view={}", mode.name(), view.name())?;
        if let Some(position) = self.position {
            write!(f, "&pos={position}")?;
        }
        if let Some(seed) = self.seed {
            write!(f, "&seed={seed}")?;
        }
        f.write_str(if self.embed { "&embed=1" } else { "" })
    }
}

/// Undoes percent-encoding. A stray `%` stays, and so does the `+` of `10^18+7`.
fn unescape(value: &str) -> String {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    let mut bytes = Vec::new();
    let mut rest = value.as_bytes();
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, later @ ..]) = (first, after)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = later;
        } else {
            bytes.push(*first);
        }
    }
    super::decode::to_text(&bytes).into_owned()
}
