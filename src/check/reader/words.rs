//! What the few words in `words.txt` mean, in many languages. All others are mere wording.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Sense {
    Unknown,
    From,
    To,
    /// Means "to" between two pegs, and something else elsewhere or in another language.
    ToBetween,
    /// Postpositions follow their peg.
    FromAfter,
    ToAfter,
    RightArrow,
    LeftArrow,
    /// Joins two pegs and gives no direction.
    Between,
    /// Comes before the spare peg.
    Via,
    Peg,
    Disk,
    Step,
    /// May stand between a noun and its number.
    Numero,
    /// Usual in a move, and of no meaning.
    Filler,
    /// The plurals, which titles, counts and traced calls use.
    Disks,
    Moves,
    /// Speaks of the puzzle as a whole.
    Title,
    Prompt,
    /// Says that a move was not made.
    Denial,
    /// What a program prints in place of a value that it does not have.
    Nothing,
    /// Tells disks apart without a number.
    Size,
    /// A peg's name: source, spare or destination, as 0, 1 or 2.
    Role(usize),
    /// A peg's name: its place from the left, from 0.
    Place(usize),
    /// Any other name of a peg.
    Name,
}

static SENSES: LazyLock<FxHashMap<&str, Sense>> = LazyLock::new(|| {
    let (mut senses, mut sense) = (FxHashMap::default(), Sense::Unknown);
    for word in include_str!("words.txt").lines().skip(1).flat_map(str::split_whitespace) {
        match word.strip_suffix(':') {
            Some(name) => sense = Sense::named(name).expect("words.txt names only senses"),
            None => _ = senses.insert(word, sense),
        }
    }
    senses
});

impl Sense {
    /// As in `From` or `Role2`.
    fn named(name: &str) -> Option<Sense> {
        match name.split_at(name.len() - 1) {
            ("Role", index) => index.parse().ok().map(Sense::Role),
            ("Place", index) => index.parse().ok().map(Sense::Place),
            _ => serde_json::from_value(name.into()).ok(),
        }
    }

    pub fn of(word: &str) -> Sense {
        SENSES.get(&word.to_lowercase()[..]).copied().unwrap_or(Sense::Unknown)
    }

    /// Before a peg, "source" says as much as "from".
    pub fn as_preposition(self) -> Sense {
        if let Sense::Role(role) = self { [Sense::From, Sense::Via, Sense::To][role] } else { self }
    }

    pub fn gives_direction(self) -> bool {
        use Sense::*;
        matches!(self, From | To | FromAfter | ToAfter | RightArrow | LeftArrow)
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Sense::RightArrow | Sense::LeftArrow)
    }
}
