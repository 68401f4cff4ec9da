//! Cuts a line into numbers, words and marks. Spaces, quotes and colour codes are dropped.

use super::words::Sense;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its bytes in the line.
    pub start: usize,
    pub end: usize,
    pub kind: Kind,
    pub sense: Sense,
}

impl Token<'_> {
    /// A number too long to parse is as good as the largest.
    pub fn number(&self) -> Option<i64> {
        (self.kind == Kind::Number).then(|| self.text.parse().unwrap_or(i64::MAX))
    }

    pub fn is_mark(&self) -> bool {
        self.kind == Kind::Mark
    }

    pub fn is_one_of(&self, marks: &str) -> bool {
        self.is_mark() && marks.contains(self.text)
    }

    pub fn is_letter(&self) -> bool {
        let mut characters = self.text.chars();
        let is_cased = |letter: char| letter.is_uppercase() || letter.is_lowercase();
        characters.next().is_some_and(is_cased) && characters.next().is_none()
    }

    /// Whether it could be a peg, two pegs or a disk, and so differ from move to move.
    pub fn is_value(&self) -> bool {
        use Sense::{Name, Nothing, Place, Role, Size};
        let is_two_pegs = |letters: &str| {
            self.text.len() == 2 && self.text.chars().all(|letter| letters.contains(letter))
        };
        self.kind == Kind::Number
            || self.is_letter()
            || matches!(self.sense, Name | Nothing | Place(_) | Role(_) | Size)
            || ["ABCD", "abcd", "XYZ", "xyz"].into_iter().any(is_two_pegs)
    }

    /// The side that it names, if any.
    pub fn goes_right(&self) -> Option<bool> {
        let is = |words: &[&str]| words.iter().any(|word| is_same(word, self.text));
        match self.sense {
            Sense::Place(0 | 2) if is(&["first", "one", "third", "three"]) => None,
            Sense::Place(place @ (0 | 2)) => Some(place == 2),
            _ => is(&["l", "r"]).then(|| is(&["r"])),
        }
    }

    /// A word of the wording, as opposed to a value.
    pub fn is_wording(&self) -> bool {
        self.kind == Kind::Word && !self.is_value()
    }
}

pub fn tokenize(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        if let Some(length) = ignored(rest, first) {
            start += length;
            continue;
        }
        let (kind, length) = if first.is_ascii_digit() {
            (Kind::Number, run_of(rest, |it| it.is_ascii_digit()))
        } else if is_minus_sign(&line[..start], rest) {
            (Kind::Number, 1 + run_of(&rest[1..], |it| it.is_ascii_digit()))
        } else if is_unspaced(first) {
            (Kind::Word, unspaced_word(rest))
        } else if is_in_word(first) {
            (Kind::Word, spaced_word(rest))
        } else {
            (Kind::Mark, run_of(rest, |it| "<-=~>".contains(it)).max(first.len_utf8()))
        };
        let text = &rest[..length];
        let sense = match kind {
            Kind::Number => Sense::Unknown,
            Kind::Mark if first.is_ascii() => arrow(text),
            _ => Sense::of(text),
        };
        let end =
            start + length + if kind == Kind::Number { zero_decimals(&rest[length..]) } else { 0 };
        tokens.push(Token { text, start, end, kind, sense });
        start = end;
    }
    tokens
}

fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|character| !belongs(character)).unwrap_or(text.len())
}

/// The length of any space, quote, emphasis, escaped line end or colour code at the start.
fn ignored(rest: &str, first: char) -> Option<usize> {
    match rest.as_bytes() {
        [b'\\', b'n' | b't', ..] => Some(2),
        [0x1b, b'[', ..] => {
            let codes = 2 + run_of(&rest[2..], |it| it.is_ascii_digit() || ";?".contains(it));
            Some(codes + rest[codes..].chars().next().map_or(0, char::len_utf8))
        }
        _ => (first.is_whitespace() || "\"'`*\u{fe0f}".contains(first)).then(|| first.len_utf8()),
    }
}

/// True in `disk -1`, and not in `disk-1`, `1 -3` or `A -1-> C`.
fn is_minus_sign(before: &str, rest: &str) -> bool {
    let Some(after) = rest.strip_prefix('-') else { return false };
    let digits = run_of(after, |it| it.is_ascii_digit());
    digits > 0
        && !after[digits..].starts_with('-')
        && !before.ends_with(char::is_alphanumeric)
        && !before.trim_end().ends_with(|it: char| it.is_ascii_digit())
}

/// The length of the `.0` in `2.0`, which is still peg 2.
fn zero_decimals(rest: &str) -> usize {
    let is_whole = |after: &str| !after.starts_with(|it: char| it.is_ascii_digit() || it == '.');
    if rest.strip_prefix(".0").is_some_and(is_whole) { 2 } else { 0 }
}

fn arrow(marks: &str) -> Sense {
    match (marks.starts_with('<'), marks.ends_with('>')) {
        (true, true) if marks.len() > 2 => Sense::Between,
        (true, false) if marks.len() > 1 => Sense::LeftArrow,
        (false, true) => Sense::RightArrow,
        _ => Sense::Unknown,
    }
}

/// Thai, Chinese, Japanese and Korean, in which no space sets a word or a particle apart.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// The range adds the accents and vowel signs, which are not all alphabetic.
fn is_in_word(letter: char) -> bool {
    letter.is_alphabetic() || ('\u{300}'..'\u{2000}').contains(&letter)
}

/// The longest known word, or else one character.
fn unspaced_word(rest: &str) -> usize {
    let ends = rest.char_indices().take(4).map(|(at, letter)| at + letter.len_utf8());
    let ends: Vec<usize> = ends.collect();
    *ends.iter().rfind(|&&end| Sense::of(&rest[..end]) != Sense::Unknown).unwrap_or(&ends[0])
}

/// A capital starts a new word in `towerA` and in `CMove`.
fn spaced_word(rest: &str) -> usize {
    let word = &rest[..run_of(rest, |it| is_in_word(it) && !is_unspaced(it))];
    let starts_another = |&(at, letter): &(usize, char)| {
        letter.is_uppercase()
            && (word[..at].ends_with(char::is_lowercase)
                || word[at + letter.len_utf8()..].starts_with(char::is_lowercase))
    };
    match word.char_indices().skip(1).find(starts_another) {
        Some((at, _)) => at,
        None if word.ends_with('n') && rest[word.len()..].starts_with("'t") => word.len() + 2,
        None => word.len(),
    }
}

/// Whether two texts are the same but for case.
pub fn is_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
        || (!one.is_ascii() && one.to_lowercase() == other.to_lowercase())
}

/// Without the marks at either end, other than a bracket whose partner is inside.
pub fn trimmed<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let Some(mut first) = tokens.iter().position(|token| !token.is_mark()) else { return &[] };
    let mut last = tokens.iter().rposition(|token| !token.is_mark()).unwrap_or(first);
    let count = |marks| tokens[first..last].iter().filter(|token| token.is_one_of(marks)).count();
    let (opened, closed) = (count("(["), count(")]"));
    if opened > closed && tokens.get(last + 1).is_some_and(|next| next.is_one_of(")]")) {
        last += 1;
    } else if closed > opened && first > 0 && tokens[first - 1].is_one_of("([") {
        first -= 1;
    }
    &tokens[first..=last]
}

pub fn has_sense(tokens: &[Token], senses: &[Sense]) -> bool {
    tokens.iter().any(|token| senses.contains(&token.sense))
}

/// A line of the text, with its number from 1.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub number: u64,
    pub text: String,
}

/// A line or a part of one, as tokens.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: &'a TextLine,
    pub tokens: Vec<Token<'a>>,
}
