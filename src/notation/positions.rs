//! Positions as people write them: position words, or the judge's lines.

use std::borrow::Cow;
use std::str::FromStr;

use super::decode::tidy;
use super::lines::LineSink;
use super::number::parse_number;
use super::reports::{FileReader, ReportingSink, Reports};
use super::setup::disk_range;
use super::{ReadError, cells, within_field_limit};
use crate::puzzle::{Disk, Peg, Position, Rules, low_bits};

impl FromStr for Position {
    type Err = ReadError;

    /// Reads a position word: one peg letter a disk, largest first.
    fn from_str(word: &str) -> Result<Position, ReadError> {
        parse_word(word, Rules::Classic)
    }
}

pub fn parse_word(word: &str, rules: Rules) -> Result<Position, ReadError> {
    within_field_limit(word)?;
    let word = tidy(word);
    let count = word.chars().count();
    if !(1..=64).contains(&count) {
        let cause =
            format!("has {count} letters, but a position word has one for each of 1 to 64 disks");
        return Err(ReadError::quoting(&word, &cause));
    }
    let mut sets = [0; 4];
    for (index, letter) in word.chars().rev().enumerate() {
        let Some(peg) = rules.peg_lettered(letter) else {
            let letters = rules.peg_letters();
            let disk = index + 1;
            let cause =
                format!("is not a position word: the letter for disk {disk} is not {letters}");
            return Err(ReadError::quoting(&word, &cause));
        };
        sets[peg.index()] |= 1 << index;
    }
    within_disk_limit(sets, rules)
}

fn within_disk_limit(sets: [u64; 4], rules: Rules) -> Result<Position, ReadError> {
    let position = Position::from_sets(rules, sets);
    let disks = position.disks();
    if disks > rules.disk_limit() {
        return Err(ReadError(format!(
            "the position has {disks} disks, but {}",
            disk_range(rules)
        )));
    }
    Ok(position)
}

/// Reads one position from a field, where the judge's lines may have lost their line ends.
pub fn parse_position(text: &str, rules: Rules) -> Result<Position, ReadError> {
    within_field_limit(text)?;
    let mut text = tidy(text).into_owned();
    for label in &["A:", "a:", "B:", "b:", "C:", "c:", "D:", "d:"][..2 * rules.pegs().len()] {
        text = text.replace(label, &format!("\n{label}"));
    }
    let mut reader = PositionReader::default();
    reader.found.rules = rules;
    if reader.read(Some(text.as_bytes())) {
        reader.read(None);
    }
    let Found { positions, reports, .. } = reader.found;
    match (&positions[..], reports.messages.first()) {
        (_, Some(fault)) => {
            // Line numbers mean nothing in a field.
            let cause = fault.strip_prefix("line ").and_then(|rest| rest.split_once(": "));
            Err(ReadError(cause.map_or(&fault[..], |(_, cause)| cause).into()))
        }
        ([position], None) => Ok(*position),
        (_, None) => Err(ReadError(
            "give one position: a word such as ABB, or lines such as A: 3 B: 2 1 C:".into(),
        )),
    }
}

pub type PositionReader = FileReader<Found>;

#[derive(Default)]
pub struct Found {
    rules: Rules,
    pub positions: Vec<Position>,
    pub reports: Reports,
    block: Option<PegLines>,
    started: bool,
    first_title: Option<ReadError>,
}

/// Judge text that is still being read.
struct PegLines {
    first_line: u64,
    sets: [Option<u64>; 4],
    damaged: bool,
}

impl ReportingSink for Found {
    fn reports(&mut self) -> &mut Reports {
        &mut self.reports
    }

    fn conclude(&mut self) -> Result<(), ReadError> {
        self.close_block();
        self.first_title.take().filter(|_| !self.started).map_or(Ok(()), Err)
    }
}

impl LineSink for Found {
    /// A tab at either end stands beside an empty cell, so it must outlast the trimming.
    fn tidy<'a>(&self, line: &'a str) -> Cow<'a, str> {
        tidy(&line.replace('\t', ";")).into_owned().into()
    }

    fn line(&mut self, number: u64, row: &str) {
        let text = row.trim_matches([' ', ',', ';', '"']);
        if let Some((peg, disks)) = peg_line(text, self.rules) {
            return self.add_peg(number, peg, disks);
        }
        let is_comment =
            text.starts_with('#') && !cells::split(text).into_iter().any(cells::is_cell_error);
        // The others are the headings of `hanoi moves --format steps`.
        if is_comment || text.starts_with("Step ") || text == "End." {
            return;
        }
        self.close_block();
        if let Some(disk) = disk_with_no_peg(row) {
            self.started = true;
            let cause = format!("disk {disk} has no peg: its cell is empty");
            return self.reports.fault(ReadError(cause).at_line(number));
        }
        let joined = joined_word(text);
        let text = joined.as_deref().unwrap_or(text);
        match parse_word(text, self.rules).map_err(|error| error.at_line(number)) {
            Ok(position) => self.positions.push(position),
            Err(error) if self.started || resembles_word(text, self.rules) => {
                self.reports.fault(error)
            }
            Err(error) => {
                self.first_title.get_or_insert(error);
                return;
            }
        }
        self.started = true;
    }
}

impl Found {
    fn add_peg(&mut self, number: u64, peg: Peg, disks: &str) {
        self.started = true;
        if self.block.as_ref().is_some_and(|block| block.sets[peg.index()].is_some()) {
            self.close_block();
        }
        let block = self.block.get_or_insert(PegLines {
            first_line: number,
            sets: [None; 4],
            damaged: false,
        });
        let placed = block.sets.iter().flatten().fold(0, |all, set| all | set);
        let set = read_stack(peg, disks, placed).unwrap_or_else(|error| {
            block.damaged = true;
            self.reports.fault(error.at_line(number));
            0
        });
        block.sets[peg.index()] = Some(set);
        if block.sets[..self.rules.pegs().len()].iter().all(Option::is_some) {
            self.close_block();
        }
    }

    fn close_block(&mut self) {
        if let Some(block) = self.block.take().filter(|block| !block.damaged) {
            match assemble(block.sets, self.rules) {
                Ok(position) => self.positions.push(position),
                Err(error) => self.reports.fault(error.at_line(block.first_line)),
            }
        }
    }
}

fn peg_line(text: &str, rules: Rules) -> Option<(Peg, &str)> {
    let mut characters = text.chars();
    let peg = rules.peg_lettered(characters.next()?)?;
    Some((peg, characters.as_str().trim_start().strip_prefix(':')?))
}

/// The word for pegs that stand apart, as in `A B B` or a spreadsheet's `1.0,2.0,2.0`.
fn joined_word(text: &str) -> Option<String> {
    // An empty cell is a disk with no peg, and must not make the tower smaller.
    if [",,", ";;", "\"\""].iter().any(|gap| text.contains(gap)) {
        return None;
    }
    let cells = text.split([' ', ',', ';', '"', '\'', '[', ']', '(', ')']);
    let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
    letters_of(&cells).filter(|_| cells.len() > 1)
}

/// A letter for each cell, if all are letters or all are numbers of pegs.
fn letters_of(cells: &[&str]) -> Option<String> {
    let lettered = |cell: &&str| cell.parse().ok().filter(char::is_ascii_alphabetic);
    let numbered = |cell: &&str| {
        let index = usize::try_from(parse_number(cell).ok()?.checked_sub(1)?).ok()?;
        Some(Peg::FOUR.get(index)?.letter())
    };
    let word: Option<String> = cells.iter().map(lettered).collect();
    word.or_else(|| cells.iter().map(numbered).collect())
}

/// In a row that has a cell for each disk, the smallest disk whose cell is empty.
fn disk_with_no_peg(row: &str) -> Option<usize> {
    let cells = cells::split_plainly(row);
    let index = cells.iter().rev().position(|cell| cell.is_empty())?;
    letters_of(&cells::filled(&cells)).map(|_| index + 1)
}

/// Tells a mistyped word, or a row with a damaged cell, from a title.
fn resembles_word(text: &str, rules: Rules) -> bool {
    let pegs = text.chars().filter_map(|letter| rules.peg_lettered(letter)).count();
    let cells = cells::split(text);
    let peg_cells = cells.iter().filter(|cell| letters_of(&[cell]).is_some()).count();
    2 * pegs > text.chars().count() || (cells.len() > 1 && 2 * peg_cells > cells.len())
}

/// The set of disks that a peg's line lists, bottom to top. `placed` are those on other pegs.
fn read_stack(peg: Peg, text: &str, placed: u64) -> Result<u64, ReadError> {
    let mut set = 0;
    for cell in text.split([' ', ',', ';', '"', '[', ']']).filter(|cell| !cell.is_empty()) {
        let disk = parse_number(cell).ok().and_then(|number| Disk::new(number.try_into().ok()?));
        let disk = disk.ok_or_else(|| ReadError::quoting(cell, "is not a disk from 1 to 64"))?;
        if (set | placed) & disk.bit() != 0 {
            return Err(ReadError(format!("disk {disk} appears twice")));
        }
        if let Some(below) = Disk::smallest_in(set).filter(|&below| below < disk) {
            return Err(ReadError(format!(
                "disk {disk} lies on the smaller disk {below} on peg {peg}; disks are listed bottom to top"
            )));
        }
        set |= disk.bit();
    }
    Ok(set)
}

fn assemble(lines: [Option<u64>; 4], rules: Rules) -> Result<Position, ReadError> {
    if let Some(peg) = rules.pegs().iter().find(|peg| lines[peg.index()].is_none()) {
        return Err(ReadError(format!("the position has no line for peg {peg}")));
    }
    let sets = lines.map(Option::unwrap_or_default);
    let all = sets[0] | sets[1] | sets[2] | sets[3];
    let largest = Disk::largest_in(all).ok_or(ReadError("the position has no disks".into()))?;
    match Disk::largest_in(low_bits(largest.number()) & !all) {
        Some(missing) => Err(ReadError(format!("disk {missing} is missing"))),
        None => within_disk_limit(sets, rules),
    }
}
