//! The one matcher, which finds a pattern among the tokens of a line. Case does not count.

use std::iter::successors;
use std::ops::Range;

use super::HUGE_DISK;
use super::pattern::{Part, Pattern};
use super::pegs::PegNames;
use super::tokens::Token;

/// What one match found in its slots.
#[derive(Clone, Default)]
pub struct Match {
    /// Its tokens. One that it shares with the next match belongs to that.
    pub span: Range<usize>,
    /// The pegs' names.
    pub from: Option<String>,
    pub to: Option<String>,
    pub goes_right: Option<bool>,
    pub disk: Option<i16>,
    /// The step's number, and its first byte in the line.
    pub step: Option<(i64, usize)>,
}

pub struct Matcher<'a> {
    pub pattern: &'a Pattern,
    /// Without them, any word or number may be a peg.
    pub names: Option<&'a PegNames>,
    /// A match may start within a word, as it does after a prompt that ends in a letter.
    pub splits_words: bool,
}

impl<'a> Matcher<'a> {
    pub fn new(pattern: &'a Pattern, names: Option<&'a PegNames>) -> Matcher<'a> {
        Matcher { pattern, names, splits_words: false }
    }

    /// Every match, from left to right.
    pub fn find_all(&self, tokens: &[Token]) -> Vec<Match> {
        let mut cursor = Cursor::at_start(tokens);
        std::iter::from_fn(|| self.find(&mut cursor)).collect()
    }

    /// Each stretch between two `{}` is found at its first place, so nothing is tried twice.
    fn find(&self, cursor: &mut Cursor) -> Option<Match> {
        let (mut found, mut first) = (Match::default(), None);
        let stretches = self.pattern.parts.split(|part| *part == Part::Anything);
        for stretch in stretches.filter(|parts| parts.iter().any(|part| *part != Part::Space)) {
            let mut starts = successors(Some(*cursor), |at| at.next_start(self.splits_words));
            let (start, end) = starts.find_map(|start| {
                let end = self.fill(stretch, start, &mut found)?;
                // Only another move may share the last token, as in `1->21->3`.
                let runs_on =
                    || self.names.and(self.fill(stretch, end, &mut Match::default())).is_some();
                (end.whole_tokens().is_some() || runs_on()).then_some((start, end))
            })?;
            found.span = *first.get_or_insert(start.index)..end.index;
            *cursor = end;
        }
        Some(found)
    }

    /// Fills the slots from the cursor on, and returns the place after them.
    fn fill<'t>(
        &self,
        parts: &[Part],
        mut at: Cursor<'t>,
        found: &mut Match,
    ) -> Option<Cursor<'t>> {
        for (index, part) in parts.iter().enumerate() {
            match part {
                Part::Space => _ = at.whole_tokens()?,
                Part::Literal(text) => at = at.after(text)?,
                Part::From => found.from = Some(self.peg(&mut at, parts.get(index + 1))?),
                Part::To => found.to = Some(self.peg(&mut at, parts.get(index + 1))?),
                Part::Disk => {
                    found.disk = Some(at.take()?.number()?.try_into().unwrap_or(HUGE_DISK));
                }
                Part::Step => {
                    found.step = Some(at.take().and_then(|it| Some((it.number()?, it.start)))?)
                }
                Part::Side => found.goes_right = Some(at.take()?.goes_right()?),
                Part::Anything | Part::Ignored => _ = at.take().filter(|it| !it.is_mark())?,
            }
        }
        Some(at)
    }

    fn peg(&self, at: &mut Cursor, next: Option<&Part>) -> Option<String> {
        let token = at.token().filter(|token| !token.is_mark());
        let shares_token = match next {
            Some(Part::Literal(text)) => text.starts_with(|it: char| it.is_ascii_alphanumeric()),
            other => matches!(other, Some(Part::From | Part::To)),
        };
        let name = match self.names {
            Some(names) => {
                let fitting = names.names().map(|it| it.0).filter(|name| at.after(name).is_some());
                fitting.max_by_key(|name| name.len())?
            }
            None if shares_token || at.offset > 0 => {
                token?.text.split_inclusive(|_| true).next()?
            }
            None => token?.text,
        };
        *at = at.after(name)?;
        Some(name.into())
    }
}

/// A place among the tokens of a line, which may be within one of them.
#[derive(Clone, Copy)]
pub struct Cursor<'t> {
    tokens: &'t [Token<'t>],
    index: usize,
    offset: usize,
}

impl<'t> Cursor<'t> {
    pub fn at_start(tokens: &'t [Token<'t>]) -> Cursor<'t> {
        Cursor { tokens, index: 0, offset: 0 }
    }

    /// How many tokens it has passed, unless it is within one.
    pub fn whole_tokens(self) -> Option<usize> {
        (self.offset == 0).then_some(self.index)
    }

    /// What is left of the token that it is in.
    fn token(self) -> Option<Token<'t>> {
        let token = *self.tokens.get(self.index)?;
        Some(Token { text: &token.text[self.offset..], start: token.start + self.offset, ..token })
    }

    fn take(&mut self) -> Option<Token<'t>> {
        let token = self.token()?;
        (self.index, self.offset) = (self.index + 1, 0);
        Some(token)
    }

    fn take_character(&mut self) -> Option<char> {
        let rest = self.token()?.text;
        let character = rest.chars().next()?;
        if character.len_utf8() == rest.len() {
            self.take();
        } else {
            self.offset += character.len_utf8();
        }
        Some(character)
    }

    fn next_start(mut self, splits_words: bool) -> Option<Cursor<'t>> {
        if splits_words && self.tokens.get(self.index)?.is_wording() {
            self.take_character()?;
        } else {
            self.take()?;
        }
        Some(self)
    }

    /// The place after a text, if that comes next.
    pub fn after(mut self, text: &str) -> Option<Cursor<'t>> {
        let is_next = |wanted: char| {
            let next = self.take_character();
            next.is_some_and(|it| it == wanted || it.to_lowercase().eq(wanted.to_lowercase()))
        };
        text.chars().filter(|it| !it.is_whitespace()).all(is_next).then_some(self)
    }
}

/// The tokens before, between and after the matches.
pub fn leftovers<'t, 'a>(
    tokens: &'t [Token<'a>],
    matches: &'t [Match],
) -> impl Iterator<Item = &'t [Token<'a>]> {
    let starts = [0].into_iter().chain(matches.iter().map(|found| found.span.end));
    let ends = matches.iter().map(|found| found.span.start).chain([tokens.len()]);
    starts.zip(ends).map(|(start, end)| &tokens[start..end])
}

/// Whether there are matches, and nothing but marks beside them.
pub fn is_plain(tokens: &[Token], matches: &[Match]) -> bool {
    !matches.is_empty() && leftovers(tokens, matches).flatten().all(Token::is_mark)
}
