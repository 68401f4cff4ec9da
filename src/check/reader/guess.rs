//! Proposes a reading for the sample, or completes the one that the user gave.

use super::boards::{self, Survey};
use super::choices::{Choice, Chooser};
use super::doubts::{Doubts, When};
use super::matcher::{Matcher, is_plain};
use super::pattern::{Part, Pattern};
use super::pegs::{Basis, Naming};
use super::reading::{ListReading, Whereabouts};
use super::refusal::{Cause, Refusal};
use super::signs::{COMMENT, QUOTATION, is_call, is_drawn, is_heading};
use super::table::{Table, mark_invented_names, tables};
use super::tokens::{Row, TextLine, Token, has_sense, tokenize};
use super::words::Sense;
use crate::check::Hints;
use crate::puzzle::{Peg, Task};

/// The main wording, the base case's and one or two more.
const MOST_WORDINGS: usize = 4;

pub struct Proposal {
    pub reading: ListReading,
    pub doubts: Doubts,
    /// The lines that only say the same moves again in other words.
    pub echoes: Vec<u64>,
    pub has_boards: bool,
}

pub struct Guesser<'a> {
    pub task: &'a Task,
    pub hints: &'a Hints,
    /// The moves in a shortest solution, or 0 if that is not known.
    pub fewest: u64,
    /// The sample is all of the text.
    pub is_whole: bool,
}

impl Guesser<'_> {
    pub fn propose(&self, sample: &[TextLine]) -> Result<Proposal, Refusal> {
        let row = |line| Row { line, tokens: tokenize(&line.text) };
        let mut rows: Vec<Row> = sample.iter().map(row).collect();
        let four_stacks = boards::remove_from(&mut rows.clone(), 4);
        let boards = boards::remove_from(&mut rows, self.task.rules.pegs().len());
        let has_boards = boards.are_shown;
        let proposal = |reading| Proposal {
            reading,
            doubts: Doubts::default(),
            echoes: Vec::new(),
            has_boards,
        };
        if let Some(pattern) = &self.hints.pattern {
            return Ok(proposal(self.complete(pattern, &rows)));
        }
        match &self.hints.pegs {
            Some(names) => rows.iter_mut().for_each(|row| names.mark_in(&mut row.tokens)),
            None => mark_invented_names(&mut rows),
        }
        let all_tables = tables(&rows);
        let best = self.best_of(&all_tables, &rows);
        let has_more_pegs = four_stacks.are_shown
            && 4 * four_stacks.count > self.task.rules.pegs().len() * boards.count;
        if has_more_pegs && best.as_ref().is_none_or(|(_, choices)| !choices[0].is_directed) {
            return Err(Refusal::at(0, Cause::FourStacks));
        }
        // One line among many boards is their title.
        let outweighs_boards = |(table, choices): &(&Table, Vec<Choice>)| {
            let is_title = table.rows.len() == 1 && boards.count > 2;
            let is_labels = choices[0].has_spare && !choices[0].is_directed;
            !has_boards || !(is_title || is_labels)
        };
        let Some((table, choices)) = best.filter(outweighs_boards) else {
            return self.without_moves(&boards, sample).map(proposal);
        };
        let (example, line) = (table.example(), table.first_line());
        if example.iter().filter(|token| token.sense.is_arrow()).count() > 2 {
            return Err(Refusal::of(line, Cause::BrokenMove));
        }
        if table.rows.iter().all(|row| QUOTATION.is_match(&row.0.text)) {
            return Err(Refusal::of(line, Cause::Quoted));
        }
        if has_sense(example, &[Sense::Between]) && !choices[0].is_directed {
            return Err(Refusal::of(line, Cause::NoDirection));
        }
        if is_drawn(&line.text) && is_drawing(sample, table.rows.len()) {
            return Err(Refusal::at(0, Cause::Drawing));
        }
        let mut proposal = proposal(choices[0].reading.clone());
        if self.may_be_no_list(table, &choices[0]) {
            proposal.doubts.add(Refusal::of(line, Cause::UnclearColumns), When::Fails, 0);
        }
        if proposal.reading.basis == Basis::Appearance {
            proposal.doubts.add(Refusal::at(0, Cause::UnorderedNames), When::PegsDiffer, 0);
        }
        proposal.doubts.readings = rivals(choices);
        self.add_other_wordings(&mut proposal, table, &rows)?;
        Ok(proposal)
    }

    /// Whether its rows could be a plan, traced calls or boards, or have lost words that matter.
    fn may_be_no_list(&self, table: &Table, choice: &Choice) -> bool {
        let example = table.example();
        choice.is_odd
            || (has_sense(example, &[Sense::Disks]) && !choice.reading.is_disk_certain)
            || (choice.has_spare && is_call(example))
            || (is_garbled(table.first_line()) && choice.reversed.is_some())
    }

    /// Finds the pegs' names for the user's pattern.
    fn complete(&self, pattern: &Pattern, rows: &[Row]) -> ListReading {
        let matcher = Matcher::new(pattern, None);
        let matches: Vec<_> =
            rows.iter().flat_map(|row| matcher.find_all(&row.tokens)).take(256).collect();
        let names = matches.iter().flat_map(|found| [found.from.as_deref(), found.to.as_deref()]);
        self.reading(Some(pattern), &names.flatten().collect::<Vec<_>>())
    }

    /// The reading by the user's pattern, or else by boards. `values` are what it has for pegs.
    fn reading(&self, pattern: Option<&Pattern>, values: &[&str]) -> ListReading {
        let Naming { names, basis, .. } = Naming::of(values, self.task, self.hints.pegs.as_ref());
        let patterns = pattern.into_iter().cloned().collect();
        ListReading { patterns, names, basis, is_given: pattern.is_some(), is_disk_certain: true }
    }

    fn without_moves(&self, boards: &Survey, sample: &[TextLine]) -> Result<ListReading, Refusal> {
        if boards.are_shown {
            // A name that is used only once would be taken for a slip.
            return Ok(self.reading(None, &boards.labels.repeat(2)));
        }
        let cause = match sample.iter().any(is_garbled) {
            _ if is_drawing(sample, 0) => Cause::Drawing,
            true => Cause::LegacyEncoding,
            false => Cause::NoMoves,
        };
        Err(Refusal::at(0, cause))
    }

    /// The table that is likeliest to be the list, with the ways to read it.
    fn best_of<'s, 't, 'a>(
        &self,
        tables: &'s [Table<'t, 'a>],
        rows: &[Row],
    ) -> Option<(&'s Table<'t, 'a>, Vec<Choice>)> {
        let (mut best, mut most) = (None, 0);
        for table in tables {
            if table.rows.len() * DIRECTED <= most || COMMENT.is_match(&table.first_line().text) {
                continue;
            }
            let above = rows.iter().rev().find(|row| {
                row.line.number < table.first_line().number
                    && !row.tokens.iter().all(Token::is_mark)
            });
            let above = above.map_or(&[][..], |row| &row.tokens);
            let choices = Chooser::choices(table, above, self.task, self.hints.pegs.as_ref());
            let weight = choices.first().map_or(0, |choice| self.weight(table, choice));
            if weight > most {
                (best, most) = (Some((table, choices)), weight);
            }
        }
        best
    }

    /// How much speaks for a table's being the list. Titles and traced calls also name pegs.
    fn weight(&self, table: &Table, choice: &Choice) -> usize {
        let (example, rows) = (table.example(), table.rows.len());
        let names_disk = choice.reading.is_disk_certain;
        let is_title = is_heading(example, &[]);
        // With no second line to compare, only a short one can be told from prose.
        let unknown =
            example.iter().filter(|token| token.is_wording() && token.sense == Sense::Unknown);
        let is_prose = unknown.map(|token| token.text.len()).sum::<usize>()
            > if names_disk || self.fewest == 1 { 40 } else { 8 };
        let is_count = example.len() == 1 && example[0].number().is_some() && self.fewest != 1;
        let denies = has_sense(example, &[Sense::Denial]) && !names_disk;
        let is_only_move = self.fewest == 1
            && choice.is_directed
            && choice.reading.patterns[0].has(Part::Disk)
            && !has_sense(example, &[Sense::Disks]);
        let each = match () {
            _ if rows < 3 && is_title && !names_disk && !is_only_move => 0,
            _ if rows == 1 && (is_prose || is_count || denies) => 0,
            _ if choice.has_spare || has_sense(example, &[Sense::Disks]) => BARE / 4,
            _ if choice.is_directed && rows == 1 => BARE * 3 / 2,
            _ if choice.is_directed => DIRECTED,
            _ if choice.is_odd => BARE / 4,
            _ => BARE,
        };
        rows * if is_title || is_call(example) { each / 3 } else { each }
    }

    /// Looks at the tables that the main wording leaves over. One may be the base case's wording,
    /// the same moves again, or a second answer.
    fn add_other_wordings(
        &self,
        proposal: &mut Proposal,
        main: &Table,
        rows: &[Row],
    ) -> Result<(), Refusal> {
        let first = proposal.reading.clone();
        let is_left = |row: &&Row| {
            let matches = first.find(&row.tokens, false);
            matches.len() < 2 && !is_plain(&row.tokens, &matches)
        };
        let mut rest: Vec<Row> = rows.iter().filter(is_left).cloned().collect();
        for _ in 1..MOST_WORDINGS {
            let all_tables = tables(&rest);
            let Some((table, choices)) = self.best_of(&all_tables, rows) else { break };
            let (choice, example) = (&choices[0], table.example());
            let lines: Vec<u64> = table.rows.iter().map(|(line, _)| line.number).collect();
            let is_aside = choice.has_spare
                || is_heading(example, &[])
                || table.first_line().text.ends_with(':');
            let is_mixed = table.is_mixed_with(main.span());
            let own_rows = rest.iter().filter(|row| lines.contains(&row.line.number));
            let own_moves = self.pegs_in(&choice.reading, own_rows);
            let main_rows = rows.iter().filter(|row| !is_left(row));
            if is_aside || table.span() == main.span() || has_sense(example, &[Sense::Denial]) {
                // The line's own kind decides.
            } else if self.is_whole
                && own_moves.len() > 2
                && own_moves == self.pegs_in(&first, main_rows)
            {
                proposal.echoes.extend(&lines);
            } else if is_mixed && choice.is_directed && choice.reading.patterns[0].has(Part::From) {
                let is_new = !proposal.reading.patterns.contains(&choice.reading.patterns[0]);
                let reworded = ListReading { names: first.names.clone(), ..choice.reading.clone() };
                // With two disks, only one move is not the base case's.
                let is_usual = lines.len() > 1 || (self.fewest <= 3 && choice.reversed.is_none());
                if is_new
                    && is_usual
                    && !choice.is_odd
                    && !self.pegs_in(&reworded, rest.iter()).is_empty()
                {
                    proposal.reading.patterns.push(choice.reading.patterns[0].clone());
                }
            } else if !is_mixed
                && lines.len() > 2
                && !is_call(example)
                && !choice.is_odd
                && own_moves.iter().all(|(from, to)| from != to)
            {
                return Err(Refusal::of(
                    table.first_line(),
                    Cause::SecondAnswer(main.first_line().number),
                ));
            }
            rest.retain(|row| !lines.contains(&row.line.number));
        }
        Ok(())
    }

    fn pegs_in<'r>(
        &self,
        reading: &ListReading,
        rows: impl Iterator<Item = &'r Row<'r>>,
    ) -> Vec<(Peg, Peg)> {
        let mut disks = Whereabouts::at(&self.task.start);
        let matches = rows.flat_map(|row| reading.find(&row.tokens, false));
        matches
            .map(|found| reading.move_of(&found, &mut disks))
            .map(|made| (made.from, made.to))
            .collect()
    }
}

/// The weights of a row with and without words or arrows that give its direction.
const DIRECTED: usize = 48;
const BARE: usize = 12;

/// The other direction, other columns and other orders of the names, where those were guesses.
fn rivals(choices: Vec<Choice>) -> Vec<ListReading> {
    let mut choices = choices.into_iter();
    let Some(Choice { reading, reversed, .. }) = choices.next() else { return Vec::new() };
    let is_sure = reversed.is_none();
    let others =
        choices.filter(|other| !is_sure || (other.is_directed && !reading.is_disk_certain)).take(3);
    let mut all: Vec<_> = reversed.into_iter().chain(others.map(|other| other.reading)).collect();
    if matches!(reading.basis, Basis::Likely | Basis::Appearance) {
        let renamed = |names| ListReading { names, ..reading.clone() };
        all.extend(reading.names.shuffles().map(renamed));
    }
    all
}

fn is_garbled(line: &TextLine) -> bool {
    line.text.contains(char::REPLACEMENT_CHARACTER)
}

/// Whether most lines are towers drawn with characters. Those of a table, which has bars too, are
/// all alike.
fn is_drawing(sample: &[TextLine], rows_alike: usize) -> bool {
    let drawn = sample.iter().filter(|line| is_drawn(&line.text)).count();
    drawn >= 3 && 2 * drawn >= sample.len() && 3 * drawn > 4 * (rows_alike + 1)
}
