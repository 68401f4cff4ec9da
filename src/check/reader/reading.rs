//! A reading: all that it takes to find a list's moves, as a value that can be shown and changed.

use std::fmt;

use super::ListedMove;
use super::matcher::{Match, Matcher, is_plain};
use super::pattern::{Part, Pattern};
use super::pegs::{Basis, PegNames};
use super::tokens::Token;
use crate::check::Hints;
use crate::prose::Escaped;
use crate::puzzle::{Disk, Peg, Position};

#[derive(Clone, Debug)]
pub struct ListReading {
    /// The main wording and any others, such as the base case's. With none, the list is of boards.
    pub(super) patterns: Vec<Pattern>,
    pub(super) names: PegNames,
    pub(super) basis: Basis,
    /// The user gave the pattern, so every match is a move.
    pub(super) is_given: bool,
    /// A word, a header or the user says which number is the disk.
    pub is_disk_certain: bool,
}

impl ListReading {
    /// What the user would give to get this reading, as far as that can be said.
    pub fn as_hints(&self) -> Hints {
        Hints {
            pattern: self.patterns.first().and_then(|pattern| pattern.to_string().parse().ok()),
            pegs: self.names.to_string().parse().ok(),
        }
    }

    /// The peg that the list itself calls its destination.
    pub fn named_goal(&self) -> Option<Peg> {
        if let Basis::Roles(goal) = self.basis { Some(goal) } else { None }
    }

    /// The matches of the first pattern that leaves nothing but marks over, or else of the first
    /// that has any. Only if none has, and it `may_split_words`, a match may start within a word.
    pub(super) fn find(&self, tokens: &[Token], may_split_words: bool) -> Vec<Match> {
        let best = |splits_words| {
            let matcher = |pattern| Matcher { pattern, names: Some(&self.names), splits_words };
            let each = self.patterns.iter().map(|pattern| matcher(pattern).find_all(tokens));
            let found = each.filter(|matches| !matches.is_empty());
            found.min_by_key(|matches| !is_plain(tokens, matches))
        };
        best(false).or_else(|| may_split_words.then(|| best(true))?).unwrap_or_default()
    }

    /// The move that a match means. One that names no source takes its disk from where it lies.
    pub(super) fn move_of(&self, found: &Match, disks: &mut Whereabouts) -> ListedMove {
        let [from, to] = [&found.from, &found.to].map(|name| self.names.peg(name.as_ref()?));
        if let Some((from, to)) = from.zip(to) {
            return ListedMove::new(from, to, found.disk);
        }
        let place = disks.place_of(found.disk.unwrap_or(1).into());
        let beside = (place.index() + if found.goes_right == Some(true) { 1 } else { 2 }) % 3;
        let to = to.unwrap_or(Peg::THREE[beside]);
        ListedMove::new(std::mem::replace(place, to), to, found.disk)
    }
}

/// Where each disk lies, by the list's number for it.
pub(super) struct Whereabouts([Peg; 66]);

impl Whereabouts {
    /// A list may be for more disks than the puzzle has. Those lie under the largest.
    pub fn at(start: &Position) -> Whereabouts {
        Whereabouts(std::array::from_fn(|number| {
            let disk = Disk::new((number as u8).clamp(1, start.disks().get()));
            disk.and_then(|disk| start.peg_of(disk)).unwrap_or(Peg::A)
        }))
    }

    pub fn place_of(&mut self, number: i64) -> &mut Peg {
        &mut self.0[number.clamp(0, 65) as usize]
    }
}

/// `Move disk {disk} from {from} to {to}; pegs 1, 2, 3 as A, B, C`
impl fmt::Display for ListReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let patterns: Vec<_> = self.patterns.iter().map(Pattern::to_string).collect();
        match &self.patterns[..] {
            [] => f.write_str("boards, with a move for each change")?,
            [only] if only.has(Part::Side) => {
                return write!(f, "{}, where left of A is C", Escaped(&patterns[0]));
            }
            _ => Escaped(&patterns.join(", or ")).fmt(f)?,
        }
        let (theirs, ours): (Vec<_>, Vec<_>) =
            self.names.names().map(|(name, peg)| (name, peg.to_string())).unzip();
        if theirs != ours {
            write!(f, "; pegs {} as {}", Escaped(&theirs.join(", ")), ours.join(", "))?;
        }
        Ok(())
    }
}
