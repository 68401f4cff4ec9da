//! Proposes which columns of a table are the pegs, the disk and the step.

use super::columns::Column;
use super::pattern::{Part, Pattern};
use super::pegs::{Basis, Naming, PegNames};
use super::reading::ListReading;
use super::table::Table;
use super::tokens::{Token, has_sense};
use super::words::Sense;
use crate::puzzle::Task;

/// A line with more values than this is no move.
const MOST_VALUES: usize = 20;

/// One way to read a table.
pub struct Choice {
    pub reading: ListReading,
    /// The same with the pegs exchanged, unless words or arrows rule that out.
    pub reversed: Option<ListReading>,
    pub is_directed: bool,
    /// Its rows also name the spare peg, as traced calls do.
    pub has_spare: bool,
    /// Something in the rows suggests that they are no moves at all.
    pub is_odd: bool,
    score: f32,
}

pub struct Chooser<'c, 'a> {
    example: &'c [Token<'a>],
    columns: Vec<Column<'a>>,
    task: &'c Task,
    given_pegs: Option<&'c PegNames>,
}

impl<'c, 'a> Chooser<'c, 'a> {
    /// The likeliest first. `above` is the line above the table.
    pub fn choices(
        table: &Table<'c, 'a>,
        above: &[Token],
        task: &'c Task,
        given_pegs: Option<&'c PegNames>,
    ) -> Vec<Choice> {
        let (example, columns) = (table.example(), Column::all_of(table, above));
        let chooser = Chooser { example, columns, task, given_pegs };
        let is_cut = table.rows.len() == 1 && table.first_line().text.ends_with(['→', '>']);
        if chooser.columns.len() > MOST_VALUES || is_cut {
            return Vec::new();
        }
        let pegs: Vec<&Column> =
            chooser.columns.iter().filter(|it| chooser.may_be_peg(it)).collect();
        let has_words = table.rows[table.rows.len() / 2].0.text.contains(char::is_alphabetic);
        let mut all = Vec::new();
        for (index, first) in pegs.iter().enumerate() {
            all.extend(pegs[index + 1..].iter().filter_map(|it| chooser.two_columns(first, it)));
            // Among words, `13` is a number.
            all.extend(chooser.joined_pegs(first).filter(|_| !(first.is_numeric() && has_words)));
            all.extend(chooser.without_source(first));
        }
        all.sort_by(|one, other| other.score.total_cmp(&one.score));
        all
    }

    fn may_be_peg(&self, column: &Column) -> bool {
        let next = self.example.get(column.at + 1..=column.at + 1).unwrap_or_default();
        let is_article = ["a", "o"].contains(&column.usual.text)
            && column.is_constant
            && has_sense(next, &[Sense::Peg, Sense::Disk])
            && (column.cells.len() > 1 || self.has_capital());
        !is_article && (!column.runs_like_disks() || has_sense(self.example, &[Sense::From]))
    }

    fn two_columns(&self, first: &Column, second: &Column) -> Option<Choice> {
        use Sense::{From, To, ToBetween, Unknown, Via};
        let cues = (self.cue(first, second.at), self.cue(second, first.at));
        let (is_reversed, is_sure, cue_count) = match cues {
            (Via, _) | (_, Via) => return None,
            (From, To | ToBetween) => (false, true, 2),
            (To, From) => (true, true, 2),
            (Unknown, From) => (true, true, 1),
            (From, Unknown) | (Unknown, To) => (false, true, 1),
            (Unknown, ToBetween) => (false, false, 1),
            (To, Unknown) => (true, false, 1),
            _ => (false, false, 0),
        };
        let (from, to) = if is_reversed { (second, first) } else { (first, second) };
        let pairs: Vec<_> = from.texts().zip(to.texts()).collect();
        let naming = self.naming(&pairs);
        let is_plausible = match cue_count {
            0 => {
                naming.fit > 0.66
                    && naming.basis != Basis::Appearance
                    // Towers drawn as a grid of numbers are mostly zeros.
                    && 4 * pairs.iter().filter(|&&pair| pair == ("0", "0")).count() <= pairs.len().max(4)
                    && !(first.is_called_no_peg() && first.is_numeric())
                    && !second.is_called_no_peg()
            }
            1 => naming.fit > 0.6,
            _ => naming.fit > 0.0 || pairs.len() > 2 || from.usual.sense == Sense::Role(0),
        };
        if !is_plausible || (pairs.len() < 3 && self.has_lost_a_peg(from, to)) {
            return None;
        }
        let stays = pairs.iter().filter(|it| it.0 == it.1).count() as f32 / pairs.len() as f32;
        // Of bare numbers, the pegs are usually side by side and last.
        let place = 0.002 * first.at as f32 - 0.001 * second.at as f32;
        let unlikeness = 0.5 * stays + unlikeness(first) + unlikeness(second);
        let choice = self.choice(&[(from, "{from}"), (to, "{to}")], &naming);
        let never_vary = pairs.len() > 2 && from.is_constant && to.is_constant;
        let reversed = || self.choice(&[(from, "{to}"), (to, "{from}")], &naming).reading;
        Some(Choice {
            reversed: (!is_sure).then(reversed),
            is_directed: cue_count > 0,
            is_odd: self.is_crowded(from, to)
                || (choice.is_odd && (!is_sure || (never_vary && !choice.has_spare))),
            score: cue_count as f32 + naming.fit + place - unlikeness,
            ..choice
        })
    }

    /// Whether a word or an arrow points at nothing, and another value would stand in for the peg.
    /// Among few rows, no others show that.
    fn has_lost_a_peg(&self, from: &Column, to: &Column) -> bool {
        use Sense::{From, FromAfter, To, ToAfter, ToBetween};
        let between = &self.example[from.at.min(to.at)..from.at.max(to.at)];
        let follows_gap = |two: &[Token]| two[0].is_one_of(":.?") && two[1].sense.is_arrow();
        (has_sense(self.example, &[From, FromAfter]) && self.cue(from, to.at) != From)
            || (has_sense(self.example, &[To, ToAfter])
                && !matches!(self.cue(to, from.at), To | ToBetween))
            || between.windows(2).any(follows_gap)
            || between.iter().any(|token| token.is_one_of("?"))
            || (!from.usual.is_letter() && !from.is_numeric() && self.has_capital())
            || [from, to].iter().any(|peg| peg.is_numeric() && peg.label == Sense::Disk)
    }

    /// Whether there are values or arrows enough for a second move in each row.
    fn is_crowded(&self, from: &Column, to: &Column) -> bool {
        let others = || self.columns.iter().filter(|it| it.at != from.at && it.at != to.at);
        let count =
            |holds: fn(Sense) -> bool| self.example.iter().filter(|it| holds(it.sense)).count();
        others().filter(|column| !column.is_constant).count() > 2
            || count(|sense| sense == Sense::From) > 2
            || (count(Sense::is_arrow) > 1 && !others().any(Column::is_numeric))
    }

    /// Both pegs in one token, as in `AC` or `13`.
    fn joined_pegs(&self, column: &Column) -> Option<Choice> {
        let two_letters = column.texts().filter(|text| text.len() == 2 && text.is_ascii());
        let pairs: Vec<_> = two_letters.map(|text| text.split_at(1)).collect();
        let naming = self.naming(&pairs);
        let fit = naming.fit * pairs.len() as f32 / column.cells.len() as f32;
        (fit > 0.66 && naming.basis == Basis::Certain).then(|| {
            let choice = self.choice(&[(column, "{from}{to}")], &naming);
            let reversed = Some(self.choice(&[(column, "{to}{from}")], &naming).reading);
            Choice { reversed, score: fit - 0.2, ..choice }
        })
    }

    /// A disk and the side or the peg that it goes to.
    fn without_source(&self, column: &Column) -> Option<Choice> {
        let rows = column.cells.len();
        let naming = self.naming(&column.texts().zip(column.texts()).collect::<Vec<_>>());
        let is_side = 5 * column.cells.iter().filter_map(Token::goes_right).count() > 4 * rows
            && (rows > 1 || !has_sense(self.example, &[Sense::RightArrow]))
            && self.task.rules.pegs().len() == 3;
        let is_destination = rows > 2
            && naming.fit > 0.66
            && matches!(self.cue(column, 0), Sense::To | Sense::ToBetween);
        let is_no_source = |other: &Column| {
            let is_article =
                other.is_constant && matches!(other.usual.text.as_bytes(), [b'a'..=b'z']);
            other.at == column.at || other.is_numeric() || is_article
        };
        let lacks_source = self.columns.iter().all(is_no_source)
            && !has_sense(self.example, &[Sense::From, Sense::FromAfter]);
        let slot = if is_side { "{left or right}" } else { "{to}" };
        let mut choice = (lacks_source && (is_side || is_destination))
            .then(|| self.choice(&[(column, slot)], &naming))?;
        (choice.is_directed, choice.reading.is_disk_certain) = (true, true);
        choice.reading.patterns[0].has(Part::Disk).then_some(choice)
    }

    /// Gives the columns that are not the pegs their slots.
    fn choice(&self, pegs: &[(&Column, &'static str)], naming: &Naming) -> Choice {
        let is_other = |column: &&Column| pegs.iter().all(|peg| peg.0.at != column.at);
        let others = || self.columns.iter().filter(is_other);
        let spare = others().find(|it| self.is_spare(it, pegs, &naming.names)).map(|it| it.at);
        let numbers = || others().filter(|it| it.is_numeric() && Some(it.at) != spare);
        let labelled = numbers().find(|column| column.label == Sense::Disk);
        let by_alternation = |a: &&Column, b: &&Column| a.alternation().total_cmp(&b.alternation());
        let disk = labelled.or(numbers().filter(|it| it.may_be_disk()).max_by(by_alternation));

        let mut words: Vec<&str> = self.example.iter().map(|token| token.text).collect();
        pegs.iter().for_each(|(column, slot)| words[column.at] = slot);
        let mut is_odd = false;
        for column in others() {
            words[column.at] = if Some(column.at) == spare {
                is_odd = true;
                "{}"
            } else if disk.is_some_and(|disk| disk.at == column.at) {
                is_odd |=
                    labelled.is_none() && column.alternation() < 0.6 && pegs[0].0.is_numeric();
                "{disk}"
            } else if column.counts() || (column.is_numeric() && column.label == Sense::Step) {
                "{step}"
            } else if column.may_be_wording() {
                column.usual.text
            } else {
                is_odd |= !column.is_constant;
                "{}"
            };
            // One move shows nothing of what its numbers mean.
            is_odd |=
                column.cells.len() == 1 || (self.task.disks().get() == 1 && pegs[0].0.is_numeric());
        }
        let reading = ListReading {
            patterns: vec![Pattern::guessed(self.example, &words)],
            names: naming.names.clone(),
            basis: naming.basis,
            is_given: false,
            is_disk_certain: labelled.is_some(),
        };
        let has_spare = spare.is_some();
        Choice { reading, reversed: None, is_directed: false, has_spare, is_odd, score: 0.0 }
    }

    /// Whether a column holds the peg that is neither of the two.
    fn is_spare(&self, column: &Column, pegs: &[(&Column, &str)], names: &PegNames) -> bool {
        let rows = column.cells.len();
        let is_third = |&row: &usize| {
            names.mentioned(&column.cells[row]).is_some()
                && pegs.iter().all(|peg| peg.0.cells[row].text != column.cells[row].text)
        };
        let is_word = column.may_be_wording()
            && column.usual.sense != Sense::Unknown
            && column.usual.text.starts_with(char::is_lowercase);
        pegs.len() == 2
            && !is_word
            && (rows > 3 || !column.is_numeric() || self.cue(column, 0) == Sense::Via)
            && 10 * (0..rows).filter(is_third).count() >= 9 * rows
    }

    fn naming(&self, pairs: &[(&str, &str)]) -> Naming {
        let values: Vec<&str> = pairs.iter().flat_map(|&(from, to)| [from, to]).collect();
        Naming::of(&values, self.task, self.given_pegs)
    }

    /// What the header, the nearest word or an arrow says of a peg: `From`, `To`, `ToBetween`,
    /// `Via` or `Unknown`. The other peg is at `other`.
    fn cue(&self, column: &Column, other: usize) -> Sense {
        use Sense::*;
        let is_word = |&at: &usize| {
            let value = self.columns.iter().find(|it| it.at == at);
            at != other && value.is_none_or(|it| it.may_be_wording() && !self.is_capital(at))
        };
        let sense = |at: usize| self.example[at].sense;
        let before: Vec<_> = (0..column.at).rev().take(6).take_while(is_word).map(sense).collect();
        let after = column.at + 1..self.example.len();
        let after: Vec<_> = after.take(4).take_while(is_word).map(sense).collect();
        let follows_other = other < column.at;
        let is_cue =
            |it: &Sense| matches!(it, From | To | Via) || (*it == ToBetween && follows_other);
        let preposition =
            [column.label].iter().chain(&before).map(|it| it.as_preposition()).find(is_cue);
        let postposition = after.iter().find(|it| matches!(it, FromAfter | ToAfter));
        let arrow = if follows_other { &before } else { &after }.iter().find(|it| it.is_arrow());
        preposition
            .or(postposition.map(|&it| if it == FromAfter { From } else { To }))
            .or(arrow.map(|&it| if (it == RightArrow) == follows_other { To } else { From }))
            .unwrap_or(Unknown)
    }

    /// A capital on its own is a peg or a disk, unless it is the T of T1.
    fn is_capital(&self, at: usize) -> bool {
        let (token, next) = (&self.example[at], self.example.get(at + 1));
        let is_alone = next.is_none_or(|next| next.number().is_none() || next.start > token.end);
        is_alone && matches!(token.text.as_bytes(), [b'A'..=b'Z'])
    }

    fn has_capital(&self) -> bool {
        self.columns.iter().any(|column| self.is_capital(column.at) && column.usual.text != "I")
    }
}

/// How much a column looks like something else than a peg.
fn unlikeness(column: &Column) -> f32 {
    let signs = [
        (0.6, column.is_called_no_peg()),
        (0.4, column.counts()),
        (0.1, column.is_constant),
        (0.05, !column.usual.is_letter()),
    ];
    let weights = signs.iter().filter(|(_, applies)| *applies).map(|(weight, _)| weight);
    weights.sum::<f32>() + 0.3 * column.alternation().powi(3)
}
