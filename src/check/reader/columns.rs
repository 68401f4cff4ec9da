//! What the values of a table's column look like, and what the words around them say.

use super::table::Table;
use super::tokens::{Kind, Token, is_unspaced};
use super::words::Sense;

pub struct Column<'a> {
    /// Its place among the tokens of a row.
    pub at: usize,
    /// Enough of them to judge it by.
    pub cells: Vec<Token<'a>>,
    /// The commoner of the first and the last, since one row may be damaged.
    pub usual: Token<'a>,
    pub is_constant: bool,
    /// Empty unless most cells are numbers.
    pub numbers: Vec<i64>,
    /// What a header or a noun calls it: `From`, `To`, `Disk`, `Step`, `Peg` or `Unknown`.
    pub label: Sense,
}

impl<'a> Column<'a> {
    /// The columns that hold values. `above` is the line above the table, which may be its header.
    pub fn all_of(table: &Table<'_, 'a>, above: &[Token]) -> Vec<Column<'a>> {
        let example = table.example();
        let values = (0..example.len()).filter(|&at| example[at].is_value());
        let mut columns: Vec<Column> = values.map(|at| Column::of(table, at)).collect();
        let header = header_cells(above, columns.len()).unwrap_or_default();
        for (column, label) in columns.iter_mut().zip(header).filter(|it| it.1 != Sense::Unknown) {
            column.label = label;
        }
        columns
    }

    pub fn of(table: &Table<'_, 'a>, at: usize) -> Column<'a> {
        let cells: Vec<Token> = table.rows.iter().take(128).map(|(_, row)| row[at]).collect();
        let uses = |token: &Token| cells.iter().filter(|cell| cell.text == token.text).count();
        let usual = std::cmp::max_by_key(cells[cells.len() - 1], cells[0], uses);
        let numbers: Vec<i64> = cells.iter().filter_map(Token::number).collect();
        Column {
            at,
            usual,
            is_constant: 4 * uses(&usual) > 3 * cells.len(),
            numbers: if 2 * numbers.len() > cells.len() { numbers } else { Vec::new() },
            label: noun_of(table.example(), at),
            cells,
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|cell| cell.text)
    }

    pub fn is_numeric(&self) -> bool {
        !self.numbers.is_empty()
    }

    /// A letter or a name that never changes may be part of the wording, as "a" and "source" are.
    pub fn may_be_wording(&self) -> bool {
        self.is_constant && !self.is_numeric()
    }

    pub fn is_called_no_peg(&self) -> bool {
        matches!(self.label, Sense::Disk | Sense::Step)
    }

    /// Near 1 for a column of disks, since the smallest disk makes every other move.
    pub fn alternation(&self) -> f32 {
        let turns = |small: Option<&i64>| {
            let is_turn = |two: &&[i64]| (Some(&two[0]) == small) != (Some(&two[1]) == small);
            self.numbers.windows(2).filter(is_turn).count() as f32
        };
        let most = turns(self.numbers.first()).max(turns(self.numbers.iter().min()));
        if self.numbers.len() < 3 { 0.0 } else { most / (self.numbers.len() - 1) as f32 }
    }

    /// Whether it starts like 1 2 1 3 and goes on alternating, as no peg does.
    pub fn runs_like_disks(&self) -> bool {
        matches!(self.numbers[..], [a, b, c, d, _, _, _, ..] if a == c && a < b && b < d)
            && self.alternation() == 1.0
    }

    /// Whether it numbers the moves, even if some are out of order or it starts afresh.
    pub fn counts(&self) -> bool {
        let numbers = &self.numbers;
        let rises = numbers.windows(2).filter(|two| two[0].checked_add(1) == Some(two[1])).count();
        let all_differ = (0..numbers.len()).all(|at| !numbers[..at].contains(&numbers[at]));
        numbers.len() > 1 && (2 * rises > numbers.len() || all_differ)
    }

    pub fn may_be_disk(&self) -> bool {
        let is_padded = self.texts().any(|text| text.len() > 1 && text.starts_with('0'));
        let small = self.numbers.iter().filter(|number| number.unsigned_abs() <= 64).count();
        let varies_like_disks = self.numbers == [1]
            || (!self.counts() && !self.numbers.is_sorted() && 2 * small > self.numbers.len());
        varies_like_disks && !is_padded && self.label != Sense::Step
    }
}

/// The noun that goes with a value, as in `disk #1` or `1号盘`.
fn noun_of(row: &[Token], at: usize) -> Sense {
    let is_meant = |token: &&Token| !token.is_one_of("#:=([_-.") && token.sense != Sense::Numero;
    let before = row[..at].iter().rev().find(is_meant);
    // A noun follows its number only in scripts without spaces.
    let after = row[at + 1..].iter().find(|token| token.sense != Sense::Numero);
    let after = after.filter(|noun| noun.text.starts_with(is_unspaced));
    let mut senses = [before, after].into_iter().flatten().map(|token| token.sense);
    senses.find(|it| matches!(it, Sense::Disk | Sense::Step | Sense::Peg)).unwrap_or(Sense::Unknown)
}

/// What each cell of a header such as `Step;Disk;Source peg;Target peg` means.
fn header_cells(line: &[Token], count: usize) -> Option<Vec<Sense>> {
    use Sense::{Disk, From, Numero, Peg, Step, To, Unknown};
    let meaning = |cell: &[Token]| {
        let mut senses = cell.iter().map(|token| token.sense.as_preposition());
        senses.rfind(|sense| matches!(sense, From | To | Disk | Step)).unwrap_or(Unknown)
    };
    let by_marks = line.split(|it| it.is_one_of(",;|")).filter(|it| !it.iter().all(Token::is_mark));
    let by_words =
        line.chunks(1).filter(|it| !it[0].is_mark() && !matches!(it[0].sense, Peg | Numero));
    let ways: [Vec<Sense>; 2] = [by_marks.map(meaning).collect(), by_words.map(meaning).collect()];
    let is_words = line.iter().all(|token| token.kind != Kind::Number && !token.is_letter());
    let fits =
        |cells: &Vec<_>| cells.len() == count && cells.contains(&From) && cells.contains(&To);
    ways.into_iter().find(|cells| is_words && fits(cells))
}
