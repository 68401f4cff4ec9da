//! Sorts the sample's lines, or the pieces of them, into tables: rows that differ only in values.

use rustc_hash::FxHashMap;

use super::columns::Column;
use super::signs::after_prompt;
use super::tokens::{Kind, Row, TextLine, Token, trimmed};
use super::words::Sense;

/// A move has no more tokens than this.
const LONGEST_ROW: usize = 60;
/// Smaller tables than the first so many cannot be the list.
const MOST_TABLES: usize = 24;

pub struct Table<'t, 'a> {
    pub rows: Vec<(&'a TextLine, &'t [Token<'a>])>,
}

/// Says whether a line is cut before the token at an index.
type Cut = fn(&[Token], usize) -> bool;

/// The ways in which several moves share a line.
const CUTS: [Cut; 8] = [
    |tokens, at| tokens[at].is_wording() && tokens[at].text == tokens[0].text,
    |tokens, at| tokens[at].is_one_of(";"),
    |tokens, at| tokens[at].is_one_of(","),
    |tokens, at| tokens[at - 1].end < tokens[at].start,
    |tokens, at| tokens[at - 1].end + 1 < tokens[at].start,
    |tokens, at| tokens[at].is_one_of("()[]{}"),
    |tokens, at| tokens[at].is_one_of(".|"),
    |tokens, at| tokens[at - 1].is_value() && tokens[at].is_value(),
];

/// The tables of whole lines, and then those of each way of cutting them.
pub fn tables<'t, 'a>(rows: &'t [Row<'a>]) -> Vec<Table<'t, 'a>> {
    let whole: Vec<_> =
        rows.iter().map(|row| (row.line, trimmed(after_prompt(&row.tokens)))).collect();
    let mut all = grouped(&whole, shape);
    for cut in CUTS {
        let mut pieces = Vec::new();
        for &(line, tokens) in &whole {
            let mut start = 0;
            for end in (1..=tokens.len()).filter(|&at| at == tokens.len() || cut(tokens, at)) {
                pieces.push((line, trimmed(&tokens[start..end])));
                start = end;
            }
        }
        pieces.retain(|(_, tokens)| !straddles_brackets(tokens));
        let shares_a_line =
            |table: &Table| table.rows.windows(2).any(|two| two[0].0.number == two[1].0.number);
        all.extend(grouped(&pieces, shape).into_iter().filter(shares_a_line));
    }
    all
}

/// True of `B), (A`, which is the end of one move and the start of the next.
fn straddles_brackets(tokens: &[Token]) -> bool {
    let mut marks = tokens.iter().filter(|token| token.is_one_of("([{}])"));
    marks.next().is_some_and(|first| first.is_one_of(")]}"))
        && marks.next().is_some_and(|next| next.is_one_of("([{"))
}

/// Values are `None`, so that they may differ.
type Shape<'a> = Vec<Option<&'a str>>;

fn shape<'a>(tokens: &[Token<'a>]) -> Shape<'a> {
    tokens.iter().map(|token| (!token.is_value()).then_some(token.text)).collect()
}

/// The largest tables first, and of equal ones the earliest.
fn grouped<'t, 'a>(
    rows: &[(&'a TextLine, &'t [Token<'a>])],
    shape: fn(&[Token<'a>]) -> Shape<'a>,
) -> Vec<Table<'t, 'a>> {
    let (mut tables, mut indices) = (Vec::new(), FxHashMap::default());
    for &row in rows.iter().filter(|(_, tokens)| tokens.len() <= LONGEST_ROW) {
        let shape = shape(row.1);
        if shape.contains(&None) {
            let index = *indices.entry(shape).or_insert(tables.len());
            if index == tables.len() {
                tables.push(Table { rows: Vec::new() });
            }
            tables[index].rows.push(row);
        }
    }
    tables.sort_by_key(|table| usize::MAX - table.rows.len());
    tables.truncate(MOST_TABLES);
    tables
}

/// Makes values of the words that stand where pegs would: in two varying columns that share a word.
pub fn mark_invented_names(rows: &mut [Row]) {
    let whole: Vec<_> = rows.iter().map(|row| (row.line, trimmed(&row.tokens))).collect();
    let marks_only: fn(&[Token<'_>]) -> Shape<'static> =
        |tokens| tokens.iter().map(|token| token.is_mark().then_some("")).collect();
    let Some(table) = grouped(&whole, marks_only).into_iter().next() else { return };
    let words_in = |at: usize| -> Vec<&str> {
        let column = Column::of(&table, at);
        let mut words: Vec<_> =
            column.cells.iter().filter(|it| it.kind == Kind::Word).map(|it| it.text).collect();
        words.sort_unstable();
        words.dedup();
        if column.is_constant || words.len() > 4 { Vec::new() } else { words }
    };
    let columns: Vec<_> = (0..table.example().len()).map(words_in).collect();
    let is_shared = |word: &&str| columns.iter().filter(|words| words.contains(word)).count() > 1;
    let linked = columns.iter().filter(|words| words.iter().any(is_shared));
    let names: Vec<String> = linked.flatten().map(|&word| word.into()).collect();
    for token in rows.iter_mut().flat_map(|row| &mut row.tokens) {
        if token.sense == Sense::Unknown && names.iter().any(|name| name == token.text) {
            token.sense = Sense::Name;
        }
    }
}

impl<'t, 'a> Table<'t, 'a> {
    pub fn example(&self) -> &'t [Token<'a>] {
        self.rows[0].1
    }

    pub fn first_line(&self) -> &'a TextLine {
        self.rows[0].0
    }

    /// Whether its lines overlap those from `first` to `last`.
    pub fn is_mixed_with(&self, (first, last): (u64, u64)) -> bool {
        self.first_line().number < last && self.span().1 > first
    }

    /// Its first and last line.
    pub fn span(&self) -> (u64, u64) {
        (self.first_line().number, self.rows[self.rows.len() - 1].0.number)
    }
}
