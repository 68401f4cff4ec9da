//! The ways in which lists name their three pegs.

use super::tokens::{Class, Token};
use super::words::{Sense, lower};
use crate::puzzle::Peg;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PegNames {
    /// Counted from this number.
    Numbers(u64),
    /// The letters of A, B and C.
    Letters(&'static str),
    /// By role or by place.
    Words,
}

/// Alphabets, then initials such as source, auxiliary, destination. The first to fit is taken.
const LETTERS: &str = "ABC XYZ PQR SAD SAT STD SHD SHT SID SMD SBD SAE SME STE SVD LMR LCR OAD \
                       SED OTD IMF FUT FAT FVT UVW ICD IJK GMD QHZ IⅡⅢ АБВ АВС ΑΒΓ 甲乙丙 左中右";

impl PegNames {
    pub fn peg(self, token: &Token) -> Option<Peg> {
        let index = match (self, token.class, token.sense) {
            (PegNames::Numbers(first), Class::Number, _) => {
                token.value.checked_sub(first)?.min(3) as usize
            }
            (PegNames::Letters(_), Class::Letter, _) => self.position(token)?,
            (PegNames::Words, _, Sense::First) => 0,
            (PegNames::Words, _, Sense::Second) => 1,
            (PegNames::Words, _, Sense::Third) => 2,
            _ => return None,
        };
        Peg::ALL.get(index).copied()
    }

    /// The naming that covers the most of these tokens, and how many it covers.
    pub fn fitting(tokens: &[Token]) -> Option<(PegNames, usize)> {
        let mut best = None;
        let mut consider = |names: PegNames, needs_start: bool| {
            let covered = tokens.iter().filter_map(|token| names.peg(token)).count();
            let has_start = tokens.iter().any(|token| names.peg(token) == Some(Peg::A));
            if covered > best.map_or(0, |(_, most)| most) && (has_start || !needs_start) {
                best = Some((names, covered));
            }
        };
        match tokens.first()?.class {
            Class::Number => [1, 0].into_iter().for_each(|n| consider(PegNames::Numbers(n), false)),
            Class::Name => consider(PegNames::Words, false),
            // Without its S, "A to D" is a slip of the finger rather than a naming.
            _ => LETTERS.split(' ').for_each(|set| consider(PegNames::Letters(set), set != "ABC")),
        }
        best
    }

    /// Whether a word or a letter is a peg in some naming.
    pub fn is_any_name(token: &Token) -> bool {
        token.is_name() || PegNames::Letters(LETTERS).position(token).is_some()
    }

    fn position(self, token: &Token) -> Option<usize> {
        let PegNames::Letters(letters) = self else { return None };
        letters.chars().position(|letter| lower(letter) == lower(token.letter()))
    }

    pub fn are_numbers(self) -> bool {
        matches!(self, PegNames::Numbers(_))
    }

    /// The three names, for messages.
    pub fn listed(self) -> String {
        let letters = match self {
            PegNames::Numbers(0) => "012",
            PegNames::Numbers(_) => "123",
            PegNames::Letters("IⅡⅢ") => return "I, II, III".into(),
            PegNames::Letters(letters) => letters,
            PegNames::Words => return "source (left), spare (middle), destination (right)".into(),
        };
        let mut listed = String::new();
        for letter in letters.chars() {
            listed.push_str(if listed.is_empty() { "" } else { ", " });
            listed.push(letter);
        }
        listed
    }
}
