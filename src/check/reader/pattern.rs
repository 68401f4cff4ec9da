//! How a move is worded, such as `Move disk {disk} from {from} to {to}`.

use std::fmt;
use std::str::FromStr;

use super::tokens::{Kind, Token, is_same, tokenize};
use crate::notation::decode::tidy;
use crate::notation::{ReadError, within_field_limit};
use crate::prose::Quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    text: String,
    pub(super) parts: Vec<Part>,
    /// It has a word or an arrow, and not just values and separators.
    pub(super) is_worded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Literal(String),
    /// One token ends here and another starts. Without it, two parts may share one, as in `AC`.
    Space,
    From,
    To,
    Disk,
    Step,
    /// The user's `{}`: as few tokens as will do.
    Anything,
    /// A guess's `{}`: just one word or number, so that it cannot hide a move.
    Ignored,
    /// Left or right, in place of both pegs. Only a guess has it.
    Side,
}

impl Pattern {
    /// The pattern of an example, given a slot or a literal for each of its tokens.
    pub(super) fn guessed(example: &[Token], words: &[&str]) -> Pattern {
        let mut text = String::from(words[0]);
        for (two, word) in example.windows(2).zip(&words[1..]) {
            if two[0].end < two[1].start && !two[1].is_one_of(",:;)]") {
                text.push(' ');
            }
            text += word;
        }
        Pattern::with_slots(text, &[("{}", Part::Ignored), ("{left or right}", Part::Side)])
    }

    fn with_slots(text: String, more: &[(&str, Part)]) -> Pattern {
        use Part::{Disk, From, Step, To};
        let usual = [("{from}", From), ("{to}", To), ("{disk}", Disk), ("{step}", Step)];
        let (mut parts, mut is_worded, mut end) = (Vec::new(), false, 0);
        for token in tokenize(&text) {
            if token.start < end {
                continue;
            } else if token.start > end {
                parts.push(Part::Space);
            }
            let rest = &text[token.start..];
            if let Some((name, slot)) = usual.iter().chain(more).find(|it| rest.starts_with(it.0)) {
                parts.push(slot.clone());
                end = token.start + name.len();
            } else {
                parts.push(Part::Literal(token.text.into()));
                is_worded |= token.kind == Kind::Word || token.sense.is_arrow();
                end = token.end;
            }
        }
        Pattern { text, parts, is_worded }
    }

    pub(super) fn has(&self, part: Part) -> bool {
        self.parts.contains(&part)
    }

    pub(super) fn has_literal(&self, token: &Token) -> bool {
        let is_token = |part: &Part| matches!(part, Part::Literal(it) if is_same(it, token.text));
        self.parts.iter().any(is_token)
    }

    /// How many tokens a move has.
    pub(super) fn length(&self) -> usize {
        self.parts.iter().filter(|part| **part != Part::Space).count()
    }
}

impl FromStr for Pattern {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Pattern, ReadError> {
        within_field_limit(text)?;
        let text = tidy(text);
        let times = |slot| text.matches(slot).count();
        // Braces around anything but a plain name are meant literally, as in JSON.
        let is_unknown = |name: &&str| {
            name.chars().all(|it| it.is_alphanumeric() || " _".contains(it))
                && !["from", "to", "disk", "step", ""].contains(name)
        };
        let mut names = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        let slots = ["{from}", "{to}", "{disk}"];
        let cause = if let Some(name) = names.find(is_unknown) {
            let known = "{from}, {to}, {disk}, {step} and {}";
            format!("has {}, which is none of {known}", Quoted(&format!("{{{name}}}")))
        } else if let Some(slot) = slots[..2].iter().find(|slot| times(**slot) == 0) {
            format!("lacks {slot}; write it where the move names that peg")
        } else if let Some(slot) = slots.iter().find(|slot| times(**slot) > 1) {
            format!("has {slot} more than once; write {{}} for the others")
        } else {
            return Ok(Pattern::with_slots(text.into_owned(), &[("{}", Part::Anything)]));
        };
        Err(ReadError::quoting(&text, &cause))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
