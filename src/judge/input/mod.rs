//! The judge's input, one `n m` case a line, as people really save it.

mod bad_lines;
mod columns;
mod preamble;
mod quick;

#[cfg(test)]
mod tests;

use crate::notation::lines::LineSink;
use crate::notation::number::{parse_number, parse_step};
use crate::notation::reports::{FileReader, ReportingSink, Reports};
use crate::notation::{ReadError, cells};
use crate::prose::{Counted, Quoted};
use crate::puzzle::{DiskCount, Position};
use crate::solution::Solution;
use columns::Columns;
use preamble::{CaseInText, case_in, is_damaged_case, may_be_header};

/// With this many titles above its first case, a file is something else, and they are bad lines.
const MOST_TITLES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub disks: DiskCount,
    pub step: u64,
}

impl Case {
    fn parse(disks: &str, step: &str) -> Result<Case, ReadError> {
        let disks = disks.parse()?;
        Ok(Case { disks, step: parse_step(step, disks)? })
    }

    #[inline]
    pub fn answer(&self) -> Position {
        Solution::judges_position(self.disks, self.step)
    }
}

pub type JudgeInput = FileReader<Table>;

impl JudgeInput {
    /// Whether the beginning of a file holds cases, and no bad line. Its last line may be cut.
    pub fn begins_with_cases(beginning: &[u8]) -> bool {
        let mut input = JudgeInput::default();
        if input.read(Some(beginning)) && input.found.cases.is_empty() {
            input.read(None);
        }
        !input.found.cases.is_empty() && input.found.reports.faults == 0
    }
}

#[derive(Default)]
pub struct Table {
    pub cases: Vec<Case>,
    pub reports: Reports,
    header: Option<Columns>,
    /// The last line above the cases that is or may be a header, until the first case has come.
    heading: Option<(u64, String)>,
    first_title: Option<(u64, ReadError)>,
    titles: u64,
    announced: Option<u64>,
    /// Lines that were meant as cases, good or bad.
    rows: u64,
    /// The line of a `0 0`, which is fine unless another case follows.
    end_mark: Option<u64>,
}

impl LineSink for Table {
    fn line(&mut self, number: u64, text: &str) {
        if self.rows == 0 && self.end_mark.is_none() {
            if self.take_preamble(number, text) {
                return;
            }
            self.end_preamble(text);
        }
        if is_comment(text) {
            return self.skip_comment(number, text);
        }
        if let Some(line) = self.end_mark.take() {
            let cause = "\"0 0\" marks the end of the input, but more lines follow";
            self.reports.fault(ReadError(cause.into()).at_line(line));
        }
        match self.read_case(text) {
            Ok(Some(case)) => self.cases.push(case),
            Ok(None) => return self.end_mark = Some(number),
            Err(error) => {
                let is_narrow = self.header.is_none_or(|header| header.has_only_the_case());
                let looks_closer = is_narrow && !self.reports.only_counts();
                let closer = looks_closer.then(|| closer_cause(text)).flatten();
                self.reports.fault(closer.unwrap_or(error).at_line(number));
            }
        }
        self.rows += 1;
    }

    fn quick(&mut self, _number: u64, text: &[u8]) -> (usize, u64) {
        let is_plain = self.header.is_none_or(|header| header == Columns::PLAIN);
        if self.end_mark.is_some() || self.heading.is_some() || !is_plain {
            return (0, 0);
        }
        let (mut bytes, rows_before) = (0, self.rows);
        loop {
            let cases_before = self.cases.len();
            bytes += quick::read_clean_lines(&text[bytes..], &mut self.cases);
            self.rows += (self.cases.len() - cases_before) as u64;
            let (bad_bytes, bad_lines) = match self.reports.only_counts() {
                true => bad_lines::skip_bad_lines(&text[bytes..]),
                false => (0, 0),
            };
            if bad_lines == 0 {
                return (bytes, self.rows - rows_before);
            }
            bytes += bad_bytes;
            self.rows += bad_lines;
            self.reports.faults += bad_lines;
        }
    }
}

impl Table {
    /// Takes a title, a header or the number of cases.
    fn take_preamble(&mut self, number: u64, text: &str) -> bool {
        let row = cells::split(text);
        if starts_with_number(text) {
            let [count] = cells::filled(&row)[..] else { return false };
            let is_half_a_case = self.header.is_some() && text.contains([',', ';']);
            if self.announced.is_some() || is_half_a_case {
                return false;
            }
            self.announced = parse_number(count).ok();
            return self.announced.is_some();
        }
        let case = if is_comment(text) { CaseInText::None } else { case_in(text) };
        if case == CaseInText::Plain {
            return false;
        }
        if let Some(header) = Columns::from_header(text) {
            self.header = Some(header);
            self.heading = Some((number, text.into()));
            return true;
        }
        if is_comment(text) {
            self.skip_comment(number, text);
            return true;
        }
        // Under a header, `three,5` is a damaged case rather than one more title.
        let is_row = self.header.is_some() && row.iter().any(|cell| starts_with_number(cell));
        if is_row || is_damaged_case(&row) {
            return false;
        }
        if case == CaseInText::Possible {
            let title = Quoted(text);
            self.reports
                .skipped(format!("line {number}: {title} is taken for a title, not a case"));
        }
        if self.header.is_none() {
            self.heading = may_be_header(text).then(|| (number, text.into()));
        }
        if self.first_title.is_none() {
            self.first_title = self.read_case(text).err().map(|error| (number, error));
        }
        self.titles += 1;
        if self.titles == MOST_TITLES {
            self.refuse_titles();
        }
        true
    }

    fn skip_comment(&mut self, number: u64, text: &str) {
        if case_in(text.trim_start_matches(['"', '#'])) == CaseInText::Plain {
            let comment = Quoted(text);
            self.reports
                .skipped(format!("line {number}: {comment} is taken for a comment, not a case"));
        }
    }

    fn refuse_titles(&mut self) {
        if let Some((line, error)) = self.first_title.take() {
            self.reports.fault(error.at_line(line));
        }
        self.reports.faults = self.titles;
        self.rows = self.titles;
        self.heading = None;
    }

    fn end_preamble(&mut self, first_row: &str) {
        match (self.heading.take(), self.header) {
            (Some((_, text)), Some(header)) => self.header = Some(header.above(&text, first_row)),
            (Some((line, text)), None) => self.reports.warn(&format!(
                "line {line}: the header {} is not understood, so n is taken to come first; \
                 name the columns n and m",
                Quoted(&text)
            )),
            (None, _) => {}
        }
    }

    /// `None` stands for the end mark.
    fn read_case(&self, text: &str) -> Result<Option<Case>, ReadError> {
        let (disks, step) = self.header.unwrap_or(Columns::PLAIN).pick(text)?;
        if parse_number(disks) == Ok(0) && parse_number(step) == Ok(0) {
            return Ok(None);
        }
        Case::parse(disks, step).map(Some)
    }
}

impl ReportingSink for Table {
    fn reports(&mut self) -> &mut Reports {
        &mut self.reports
    }

    fn conclude(&mut self) -> Result<(), ReadError> {
        match (self.announced, self.first_title.take()) {
            (Some(count), _) if count != self.rows => {
                let (said, found) = (Counted(count, "case"), self.rows);
                self.reports.warn(&format!("the input announces {said} but has {found}"));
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

/// The cause of a bad line that has decimal commas, more than one case, or a case among words.
fn closer_cause(text: &str) -> Option<ReadError> {
    let values: Vec<_> =
        text.split([' ', '\t', ',', ';']).filter(|value| !value.is_empty()).collect();
    // An odd value out may be the count of the cases.
    let pairs = values.as_rchunks().1;
    let cause = if has_decimal_comma(text) {
        "has a decimal comma; write n and m as whole numbers, one case a line"
    } else if pairs.len() > 1 && pairs.iter().all(|[disks, step]| Case::parse(disks, step).is_ok())
    {
        "holds several cases; put each on a line of its own"
    } else if !starts_with_number(text) && case_in(text) == CaseInText::Plain {
        "holds a case among other text; leave just n and m on the line"
    } else {
        return None;
    };
    Some(ReadError::quoting(text, cause))
}

/// Two cells of which one is a whole number with decimals, as in `3,0;5,0`.
fn has_decimal_comma(text: &str) -> bool {
    let cells: Vec<_> = match cells::filled(&cells::split(text)) {
        cells if cells.len() == 2 => cells,
        _ => text.split_whitespace().collect(),
    };
    let has_zero_decimals = |cell: &&str| matches!(cell.split_once(','), Some((_, "0" | "00")));
    cells.len() == 2 && cells.iter().any(has_zero_decimals)
}

/// A spreadsheet's `#N/A` is a damaged value, and the `#1` of `#1 3 5` is the label of a case.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start_matches('"');
    let (first, rest) = text.split_once([' ', '\t', ',', ';', '"']).unwrap_or((text, ""));
    let Some(label) = first.strip_prefix('#') else { return false };
    let labels_a_case = starts_with_number(label) && case_in(rest) != CaseInText::None;
    !cells::is_cell_error(first) && !labels_a_case
}

fn starts_with_number(text: &str) -> bool {
    let bare = text.trim_start_matches([' ', '\t', ',', ';', '"', '\'', '=']);
    let unsigned = bare.strip_prefix(['+', '-']).unwrap_or(bare);
    unsigned.strip_prefix('.').unwrap_or(unsigned).starts_with(|c: char| c.is_ascii_digit())
}
