//! Above the first case, tells a title from a case or from a header that was not understood.

use super::Case;
use super::columns::names_both_columns;
use crate::notation::cells::{self, is_cell_error};
use crate::puzzle::DiskCount;

/// How much of a case a line holds.
#[derive(PartialEq)]
pub enum CaseInText {
    /// Two numbers side by side, as in `Input: 3 5`, or named, as in `n=3 m=5`.
    Plain,
    /// Two numbers that would make a case but for the words between them, as in `Week 4, sheet 2`,
    /// or but for the size of the step, as in `Input: 3 99`.
    Possible,
    None,
}

pub fn case_in(text: &str) -> CaseInText {
    let words: Vec<&str> = text
        .split([' ', '\t', ',', ';', '=', '"', '\'', '(', ')', '[', ']', '{', '}', '|'])
        .map(|word| word.trim_start_matches(['>', '$']).trim_end_matches(['.', ':']))
        // "n:3" is a name and a number, but "10:30" is a time.
        .flat_map(|word| match word.split_once(':') {
            Some((name, value)) if !is_number(name) => [name, value],
            _ => [word, ""],
        })
        .filter(|word| !word.is_empty())
        .collect();
    let numbers: Vec<usize> = (0..words.len()).filter(|&at| is_number(words[at])).collect();
    let are_case = |two: &[usize]| Case::parse(words[two[0]], words[two[1]]).is_ok();
    let are_out_of_range =
        |two: &[usize]| two[0] + 1 == two[1] && words[two[0]].parse::<DiskCount>().is_ok();
    let are_named = |two: &[usize]| {
        let side_names =
            |shift| Some([two[0].checked_add_signed(shift)?, two[1].checked_add_signed(shift)?]);
        let names =
            |shift| side_names(shift).and_then(|[one, other]| words.get(one).zip(words.get(other)));
        [-1, 1].into_iter().filter_map(names).any(|(one, other)| names_both_columns(one, other))
    };
    if numbers.windows(2).any(|two| (two[0] + 1 == two[1] && are_case(two)) || are_named(two)) {
        CaseInText::Plain
    } else if numbers.windows(2).any(|two| are_case(two) || are_out_of_range(two)) {
        CaseInText::Possible
    } else {
        CaseInText::None
    }
}

/// A date or a range is no number.
fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && (word.contains('^') || !word.contains(['-', '/', ':']))
}

/// A row whose n is missing or mistyped, which only looks like a title.
pub fn is_damaged_case(row: &[&str]) -> bool {
    const NO_VALUE: [&str; 8] = ["n/a", "na", "nan", "null", "none", "?", "-", "undefined"];
    let [first, _] = cells::filled(row)[..] else {
        return row.first().is_some_and(|first| is_cell_error(first));
    };
    is_cell_error(first)
        || is_mistyped_number(first)
        || NO_VALUE.iter().any(|mark| mark.eq_ignore_ascii_case(first))
}

/// Digits mixed with the letters that look like them, as in `l0`.
fn is_mistyped_number(cell: &str) -> bool {
    cell.bytes().any(|byte| byte.is_ascii_digit())
        && cell.bytes().all(|byte| byte.is_ascii_digit() || b"OolI".contains(&byte))
}

/// Two cells of words, which may well name the columns in another language.
pub fn may_be_header(text: &str) -> bool {
    const TITLE_WORDS: [&str; 6] = ["input", "case", "sample", "test", "example", "hanoi"];
    let cells = cells::filled(&cells::split(text));
    let is_letter = |c: char| c.is_ascii_alphabetic() || ('À'..'\u{1f000}').contains(&c);
    let lower = text.to_ascii_lowercase();
    let is_title =
        cells::separator(text) == ' ' && TITLE_WORDS.iter().any(|word| lower.contains(word));
    cells.len() == 2 && cells.iter().all(|cell| cell.contains(is_letter)) && !is_title
}
