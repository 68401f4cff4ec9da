//! What a list calls its pegs.

use std::fmt;
use std::str::FromStr;

use super::matcher::Cursor;
use super::tokens::{Kind, Token, is_same, tokenize};
use super::words::Sense;
use crate::notation::decode::tidy;
use crate::notation::{ReadError, within_field_limit};
use crate::puzzle::{Peg, Rules, Task};

/// The names of A, B, C and any D. A guess leaves one empty if the list never uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(Vec<String>);

impl PegNames {
    /// Also refuses names that are not one for each peg of these rules.
    pub fn parse_for(text: &str, rules: Rules) -> Result<PegNames, ReadError> {
        let (names, pegs): (PegNames, _) = (text.parse()?, rules.pegs().len());
        if names.0.len() != pegs {
            let cause = format!("has {} names, but the puzzle has {pegs} pegs", names.0.len());
            return Err(ReadError::quoting(text, &cause));
        }
        Ok(names)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = (&str, Peg)> {
        self.0.iter().map(String::as_str).zip(Peg::FOUR).filter(|(name, _)| !name.is_empty())
    }

    pub(super) fn peg(&self, text: &str) -> Option<Peg> {
        self.0.iter().position(|name| is_same(name, text)).map(|index| Peg::FOUR[index])
    }

    /// As `peg`, for running text, in which "a" is not peg A.
    pub(super) fn mentioned(&self, token: &Token) -> Option<Peg> {
        self.peg(token.text).filter(|peg| !token.is_letter() || self.0[peg.index()] == token.text)
    }

    /// Whether a name would be that of a fourth peg, as D is after A, B and C.
    pub(super) fn is_followed_by(&self, name: &str) -> bool {
        let all = format!("{} {name}", self.0.join(" "));
        SERIES.split('|').any(|series| is_same(series, &all))
    }

    /// The same names given to three pegs in each other way.
    pub(super) fn shuffles(&self) -> impl Iterator<Item = PegNames> {
        let orders = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        orders.into_iter().map(|order| PegNames(order.map(|index| self.0[index].clone()).into()))
    }

    /// Makes a value of each name, and one token of a name that has several, as `peg1` has.
    pub(super) fn mark_in<'a>(&'a self, tokens: &mut Vec<Token<'a>>) {
        let mut at = 0;
        while let Some(&first) = tokens.get(at) {
            let length_of = |name| Cursor::at_start(&tokens[at..]).after(name)?.whole_tokens();
            let longest = self.names().filter_map(|(name, _)| Some((length_of(name)?, name))).max();
            if let Some((length, text)) = longest.filter(|it| it.0 > 1 || !first.is_value()) {
                let (end, kind, sense) = (tokens[at + length - 1].end, Kind::Word, Sense::Name);
                tokens.splice(at..at + length, [Token { text, end, kind, sense, ..first }]);
            }
            at += 1;
        }
    }
}

/// Names in an order that everybody knows. Of two that fit equally, the first is taken.
const SERIES: &str = "A B C D|1 2 3 4|0 1 2 3|01 02 03 04|X Y Z|W X Y Z|P Q R S|U V W|I J K|I II III IV|\
    А Б В Г|А В С|Α Β Γ Δ|甲 乙 丙 丁|L M R";

/// Usual initials of source, spare and destination.
const INITIALS: [&str; 19] = [
    "SAD", "SAT", "STD", "SHD", "SHT", "SID", "SMD", "SBD", "SAE", "SME", "STE", "SVD", "SED",
    "OAD", "OTD", "IMF", "FAT", "QHZ", "LCR",
];

/// Where the names' order comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The user, a series, or words such as left and right.
    Certain,
    /// Words such as source and spare, which follow the task. The list calls this peg its goal.
    Roles(Peg),
    /// Initials, or two known names and a third that takes the peg that is left.
    Likely,
    /// The order in which the list first uses them, which cannot tell B from C.
    Appearance,
}

pub struct Naming {
    pub names: PegNames,
    pub basis: Basis,
    /// The share of the values that are names, counting that of a fourth peg.
    pub fit: f32,
}

impl Naming {
    /// `values` are what a list has for pegs, in order, with each move's source first.
    pub fn of(values: &[&str], task: &Task, given: Option<&PegNames>) -> Naming {
        let mut uses: Vec<(&str, usize)> = Vec::new();
        for &value in values {
            match uses.iter_mut().find(|(known, _)| *known == value) {
                Some((_, count)) => *count += 1,
                None => uses.push((value, 1)),
            }
        }
        let peg_count = task.rules.pegs().len();
        let is_given = given.is_some();
        let uses_of = |names: &[String]| -> usize {
            let is = |name: &String, value: &str| match value.len() {
                1 if !is_given => name == value,
                _ => is_same(name, value),
            };
            let named = uses.iter().filter(|(value, _)| names.iter().any(|name| is(name, value)));
            named.map(|(_, count)| count).sum()
        };
        let (mut names, mut basis) = match given {
            Some(given) => (given.0.clone(), Basis::Certain),
            None => candidates(&uses, task)
                .into_iter()
                .rev()
                .max_by_key(|(names, _)| uses_of(names) + uses_of(&names[..peg_count]))
                .expect("some series suits any rules"),
        };
        if !is_given && peg_count == 3 {
            (names, basis) = with_invented(&uses, &names[..3], task).unwrap_or((names, basis));
        }
        let fit = uses_of(&names) as f32 / values.len().max(1) as f32;
        names.resize(peg_count, String::new());
        Naming { names: PegNames(names), basis, fit }
    }
}

fn candidates(uses: &[(&str, usize)], task: &Task) -> Vec<(Vec<String>, Basis)> {
    let has = |is_of_case: fn(char) -> bool| {
        uses.iter().filter(|it| it.0.starts_with(is_of_case)).count()
    };
    let is_lower = has(char::is_lowercase) > has(char::is_uppercase);
    let cased = |name: &str| if is_lower { name.to_lowercase() } else { name.to_owned() };
    let series = SERIES
        .split('|')
        .map(|series| (cased(series).split(' ').map(String::from).collect(), Basis::Certain));
    let mut all: Vec<(Vec<String>, Basis)> = series.collect();
    all.retain(|(names, _)| names.len() >= task.rules.pegs().len());
    if !uses.is_empty() && uses.iter().all(|(value, _)| value.parse::<i64>().is_ok()) {
        all.retain(|(names, _)| names[0].parse::<i64>().is_ok());
    } else if task.rules.pegs().len() == 3 {
        // Roles do not say which of two spare pegs is which, so four pegs cannot have them.
        let roles = pegs_of_roles(task);
        for initials in
            INITIALS.map(cased).iter().filter(|it| uses.iter().any(|used| used.0 == &it[..1]))
        {
            let mut names = vec![String::new(); 3];
            initials
                .chars()
                .zip(roles)
                .for_each(|(letter, peg)| names[peg.index()] = letter.into());
            all.push((names, Basis::Likely));
        }
        all.push(by_words(uses, roles));
    }
    all
}

fn by_words(uses: &[(&str, usize)], roles: [Peg; 3]) -> (Vec<String>, Basis) {
    let has_roles = uses.iter().any(|(word, _)| matches!(Sense::of(word), Sense::Role(_)));
    let (mut names, mut basis) = (vec![String::new(); 3], Basis::Certain);
    let mut by_use = uses.to_vec();
    by_use.sort_by_key(|&(_, count)| count);
    for (word, _) in by_use {
        let sense = Sense::of(word);
        if let Sense::Role(index) | Sense::Place(index) = sense {
            names[if has_roles { roles[index].index() } else { index }] = word.into();
        }
        if sense == Sense::Role(2) {
            basis = Basis::Roles(roles[2]);
        }
    }
    (names, basis)
}

/// Source, spare and destination, as the task has them.
fn pegs_of_roles(task: &Task) -> [Peg; 3] {
    let goal = task.ends().last().and_then(|end| end.tower_peg());
    match task.start.tower_peg().zip(goal).filter(|(start, goal)| start != goal) {
        Some((start, goal)) => [start, start.third(goal), goal],
        None => Peg::THREE,
    }
}

/// Names for a list that uses just three, not all of them known. One use may be a slip.
fn with_invented(
    uses: &[(&str, usize)],
    known: &[String],
    task: &Task,
) -> Option<(Vec<String>, Basis)> {
    use Sense::{Denial, Nothing};
    let used: Vec<&str> = uses.iter().filter(|(_, count)| *count > 1).map(|it| it.0).collect();
    let is_known = |word: &str| known.iter().any(|name| is_same(name, word));
    let invented: Vec<&str> = used.iter().copied().filter(|word| !is_known(word)).collect();
    let could_be_name = |word: &&str| {
        word.starts_with(char::is_alphabetic) && !matches!(Sense::of(word), Denial | Nothing)
    };
    if used.len() != 3 || !used.iter().all(could_be_name) {
        return None;
    }
    match invented[..] {
        [] => None,
        [third] => {
            let is_used = |name: &String| used.iter().any(|word| is_same(name, word));
            let name = |name: &String| if is_used(name) { name.clone() } else { third.into() };
            Some((known.iter().map(name).collect(), Basis::Likely))
        }
        _ => {
            let mut names = vec![String::new(); 3];
            used.iter()
                .zip(pegs_of_roles(task))
                .for_each(|(word, peg)| names[peg.index()] = (*word).into());
            Some((names, Basis::Appearance))
        }
    }
}

impl FromStr for PegNames {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<PegNames, ReadError> {
        within_field_limit(text)?;
        let text = tidy(text);
        let names: Vec<&str> =
            text.split(',').map(|name| name.trim_matches([' ', '"', '\''])).collect();
        let is_repeated = |at: usize| names[..at].iter().any(|name| is_same(name, names[at]));
        let cause = if !(3..=4).contains(&names.len()) {
            "is not three or four names with commas between, as in left,mid,right"
        } else if names.iter().any(|name| tokenize(name).is_empty()) {
            "has an empty name"
        } else if (1..names.len()).any(is_repeated) {
            "gives two pegs the same name"
        } else {
            return Ok(PegNames(names.into_iter().map(String::from).collect()));
        };
        Err(ReadError::quoting(&text, cause))
    }
}

impl fmt::Display for PegNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(","))
    }
}
