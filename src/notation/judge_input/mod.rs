//! The judge's input, one `n m` case a line, as people really save it.

mod columns;
mod quick;

use super::lines::{LineSink, Lines};
use super::number::{parse_number, parse_step};
use super::prose::Counted;
use super::reports::Reports;
use super::{ReadError, cells};
use crate::puzzle::{DiskCount, Position};
use crate::solution::Solution;
use columns::Columns;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub disks: DiskCount,
    pub step: u64,
}

impl Case {
    #[inline]
    pub fn answer(&self) -> Position {
        Solution::judges_position(self.disks, self.step)
    }
}

/// Reads chunks of a file. The caller drains `cases` and `reports` as often as it likes.
#[derive(Default)]
pub struct JudgeInput {
    lines: Lines,
    pub table: Table,
}

impl JudgeInput {
    /// Returns false when the rest of the file cannot be read; `finish` must not follow then.
    pub fn feed(&mut self, chunk: &[u8]) -> bool {
        let reading = self.lines.feed(chunk, &mut self.table);
        self.table.reports.go_on_after(reading)
    }

    pub fn finish(&mut self) {
        let reading = self.lines.finish(&mut self.table).and_then(|()| self.table.conclude());
        self.table.reports.close(reading);
    }
}

#[derive(Default)]
pub struct Table {
    pub cases: Vec<Case>,
    pub reports: Reports,
    header: Option<Columns>,
    first_title: Option<(u64, ReadError)>,
    announced: Option<u64>,
    /// Lines that were meant as cases, good or bad.
    rows: u64,
    /// The line of a `0 0`, which is fine unless another case follows.
    end_mark: Option<u64>,
}

impl LineSink for Table {
    fn line(&mut self, number: u64, text: &str) {
        if self.rows == 0 && self.end_mark.is_none() && self.take_preamble(number, text) {
            return;
        }
        if is_comment(text) {
            return;
        }
        if let Some(line) = self.end_mark.take() {
            let cause = "\"0 0\" marks the end of the input, but more lines follow";
            self.reports.fault(ReadError(cause.into()).at_line(line));
        }
        match self.read_case(text) {
            Ok(Some(case)) => self.cases.push(case),
            Ok(None) => return self.end_mark = Some(number),
            Err(error) => self.reports.fault(error.at_line(number)),
        }
        self.rows += 1;
    }

    fn quick(&mut self, _number: u64, text: &[u8]) -> (usize, u64) {
        if self.end_mark.is_some() || self.header.is_some_and(|header| header != Columns::PLAIN) {
            return (0, 0);
        }
        let before = self.cases.len();
        let bytes = quick::read_clean_lines(text, &mut self.cases);
        let lines = (self.cases.len() - before) as u64;
        self.rows += lines;
        (bytes, lines)
    }
}

impl Table {
    /// Takes a title, a header or the number of cases.
    fn take_preamble(&mut self, number: u64, text: &str) -> bool {
        let row = cells::split(text);
        if starts_with_number(text) {
            let [count] = cells::filled(&row)[..] else { return false };
            let is_half_a_case = self.header.is_some() && text.contains([',', ';']);
            return self.announced.is_none() && !is_half_a_case && {
                self.announced = parse_number(count).ok();
                self.announced.is_some()
            };
        }
        if let Some(header) = Columns::from_header(text) {
            self.header = Some(header);
        } else if is_comment(text) {
            return true;
        } else if self.header.is_some() && row.iter().any(|cell| starts_with_number(cell)) {
            // Under a header, `n/a,5` is a damaged case rather than one more title.
            return false;
        } else if row.len() == 2 && is_mistyped_number(row[0]) {
            return false;
        } else if self.first_title.is_none() {
            self.first_title = self.read_case(text).err().map(|error| (number, error));
        }
        true
    }

    /// `None` stands for the end mark.
    fn read_case(&self, text: &str) -> Result<Option<Case>, ReadError> {
        let (disks, step) = self.header.unwrap_or(Columns::PLAIN).pick(text)?;
        if parse_number(disks) == Ok(0) && parse_number(step) == Ok(0) {
            return Ok(None);
        }
        let disks = disks.parse()?;
        Ok(Some(Case { disks, step: parse_step(step, disks)? }))
    }

    fn conclude(&mut self) -> Result<(), ReadError> {
        match (self.announced, self.first_title.take()) {
            (Some(count), _) if count != self.rows => {
                let (said, found) = (Counted(count, "case"), self.rows);
                self.reports
                    .messages
                    .push(format!("warning: the input announces {said} but has {found}"));
            }
            (None, Some((line, error)))
                if self.rows == 0 && self.header.is_none() && self.end_mark.is_none() =>
            {
                return Err(ReadError(format!("no cases were found; {}", error.at_line(line))));
            }
            _ => {}
        }
        Ok(())
    }
}

/// A spreadsheet's `#N/A` or `#REF!` is a damaged value, not a comment.
fn is_comment(text: &str) -> bool {
    let first =
        text.trim_start_matches('"').split([' ', '\t', ',', ';', '"']).next().unwrap_or_default();
    let is_cell_error = first == "#N/A"
        || (first.ends_with(['!', '?']) && first.len() > 4 && first == first.to_ascii_uppercase());
    first.starts_with('#') && !is_cell_error
}

fn starts_with_number(text: &str) -> bool {
    let bare = text.trim_start_matches([' ', '\t', ',', ';', '"', '\'', '=']);
    let unsigned = bare.strip_prefix(['+', '-']).unwrap_or(bare);
    unsigned.strip_prefix('.').unwrap_or(unsigned).starts_with(|c: char| c.is_ascii_digit())
}

/// Digits mixed with the letters that look like them, as in `l0`.
fn is_mistyped_number(cell: &str) -> bool {
    cell.bytes().any(|byte| byte.is_ascii_digit())
        && cell.bytes().all(|byte| byte.is_ascii_digit() || b"OolI".contains(&byte))
}
