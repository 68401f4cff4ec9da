//! Tells a move that is cut, garbled or given an unknown peg from a line that is no move at all.

use super::matcher::Matcher;
use super::pattern::{Part, Pattern};
use super::reading::ListReading;
use super::refusal::Cause;
use super::tokens::Token;
use super::words::Sense;

/// The spelling of each move that a reading allows.
pub struct Spellings {
    all: Vec<String>,
    /// The tokens in a move.
    length: usize,
}

impl Spellings {
    pub fn of(reading: &ListReading) -> Spellings {
        let names = || reading.names.names().map(|(name, _)| name);
        let pairs = || names().flat_map(|from| names().map(move |to| (from, to)));
        let spell = |pattern| pairs().map(move |(from, to)| spelling_of_move(pattern, from, to));
        let length = reading.patterns.first().map_or(0, Pattern::length);
        Spellings { all: reading.patterns.iter().flat_map(spell).collect(), length }
    }

    /// Whether tokens are spelt nearly like a move or its start, or like a move and more of one.
    pub fn resemble(&self, tokens: &[Token]) -> bool {
        let line = spelling(tokens.iter().take(100).map(|token| token.text));
        let length = line.chars().count();
        let is_like = |whole: &String| {
            let start: String = whole.chars().take(length).collect();
            let whole_length = whole.chars().count();
            strsim::levenshtein(&line, &start) <= length / 6
                || (2 * length > whole_length.max(2)
                    && strsim::levenshtein(&line, whole) <= (9 * whole_length / 20).max(1))
                || line
                    .strip_prefix(whole)
                    .is_some_and(|rest| self.all.iter().any(|it| it.starts_with(rest)))
        };
        // A step 0 shows the start, before any move.
        let is_step_zero = matches!(tokens, [word, zero] if word.is_wording() && zero.text == "0");
        length > 0 && !is_step_zero && self.all.iter().any(is_like)
    }

    pub fn resemble_an_end_of(&self, tokens: &[Token]) -> bool {
        let rest = tokens.len().saturating_sub(self.length);
        self.resemble(&tokens[..tokens.len() - rest]) || self.resemble(&tokens[rest..])
    }

    /// What is wrong with tokens that are nearly a move.
    pub fn damage(&self, reading: &ListReading, tokens: &[Token]) -> Option<Cause> {
        let ends_in_to = tokens.last().is_some_and(|last| last.sense == Sense::To);
        let cause = if ends_in_to { Cause::LacksDestination } else { Cause::broken_move(reading) };
        // A short pattern such as `{from} to {to}` also fits a part of much that is no move.
        let fits = self.length > 4 || tokens.len() <= self.length + 1;
        let unknown = unknown_peg(reading, tokens).filter(|_| fits);
        unknown.or(self.resemble(tokens).then_some(cause))
    }
}

/// The first name that keeps a pattern from matching.
pub fn unknown_peg(reading: &ListReading, tokens: &[Token]) -> Option<Cause> {
    let names = &reading.names;
    reading.patterns.iter().find_map(|pattern| {
        let found = Matcher::new(pattern, None).find_all(tokens);
        found.iter().find_map(|found| {
            let mut pegs = [&found.from, &found.to].into_iter().flatten();
            let is_meant = pattern.length() > 4
                || tokens[found.span.clone()]
                    .iter()
                    .all(|it| !it.is_wording() || pattern.has_literal(it))
                || (pattern.is_worded && pegs.clone().any(|name| names.peg(name).is_some()));
            let unknown = pegs.find(|name| is_meant && names.peg(name).is_none())?;
            Some(Cause::unknown_peg(unknown, names))
        })
    })
}

/// The letters and marks of a text from its first letter or digit, with `#` for each number.
fn spelling<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let masked =
        |text: &'a str| if text.ends_with(|it: char| it.is_ascii_digit()) { "#" } else { text };
    let texts = texts.skip_while(|text| !text.contains(char::is_alphanumeric));
    texts.map(masked).collect::<String>().to_lowercase()
}

fn spelling_of_move(pattern: &Pattern, from: &str, to: &str) -> String {
    spelling(pattern.parts.iter().map(|part| match part {
        Part::Literal(text) => text,
        Part::From => from,
        Part::To => to,
        Part::Disk | Part::Step | Part::Ignored => "0",
        Part::Side => "left",
        Part::Space | Part::Anything => "",
    }))
}
