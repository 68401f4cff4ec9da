//! Accounts for each line in turn: passes its moves on, skips it, or notes a doubt about it.

use super::boards::{Differences, Stacks};
use super::doubts::{Doubts, When};
use super::guess::Proposal;
use super::known_lines::{Known, KnownLines};
use super::line_kind::{Classifier, LineKind};
use super::matcher::{Match, is_plain};
use super::reading::Whereabouts;
use super::refusal::{Cause, Refusal};
use super::signs::is_heading;
use super::tally::{Stop, Tally};
use super::tokens::{TextLine, Token, tokenize};
use super::{Count, Ending, MoveSink};
use crate::puzzle::Task;

pub struct Account {
    task: Task,
    classifier: Classifier,
    echoes: Vec<u64>,
    has_boards: bool,
    disks: Whereabouts,
    boards: Differences,
    count: Option<Count>,
    pub doubts: Doubts,
    pub known: KnownLines,
}

impl Account {
    pub fn new(task: Task, proposal: Proposal) -> Account {
        Account {
            task,
            classifier: Classifier::new(proposal.reading, task.start.tower_peg()),
            echoes: proposal.echoes,
            has_boards: proposal.has_boards,
            disks: Whereabouts::at(&task.start),
            boards: Differences::from(task.start),
            count: None,
            doubts: proposal.doubts,
            known: KnownLines::default(),
        }
    }

    pub fn line(&mut self, line: &TextLine, tally: &mut Tally<impl MoveSink>) -> Result<(), Stop> {
        let mut tokens = tokenize(&line.text);
        let is_echo = self.echoes.contains(&line.number);
        if self.classifier.reading.patterns.is_empty() && self.read_boards(line, &tokens, tally)? {
            return Ok(());
        }
        let kind = if is_echo { Some(LineKind::Picture) } else { self.remove_boards(&mut tokens) };
        let kind =
            kind.unwrap_or_else(|| self.classifier.kind_of(&line.text, &tokens, tally.moves == 0));
        let may_break_list =
            !matches!(kind, LineKind::Picture | LineKind::Doubtful(_, When::Short));
        let doubt = match kind {
            LineKind::Moves { matches, may_be_title } => {
                // Among moves such as `13`, the 31 that five disks take is ambiguous.
                let may_be_count = [0, tally.fewest].contains(&tally.moves)
                    && line.text.parse() == Ok(tally.fewest);
                if may_be_title || may_be_count {
                    let refusal = Refusal::of(line, Cause::MayBeMove);
                    self.doubts.add(refusal, When::MoveTooMany, tally.moves);
                }
                return self.play(line, &matches, is_plain(&tokens, &matches), tally);
            }
            LineKind::Refused(cause) => return Err(Stop::Refused(Refusal::of(line, cause))),
            LineKind::Picture | LineKind::Heading => None,
            LineKind::Number { value, may_be_move } => {
                self.lone_number(line, value, may_be_move, tally);
                return Ok(());
            }
            LineKind::Doubtful(cause, when) => Some((Refusal::of(line, cause), when)),
        };
        let is_noted =
            doubt.is_some_and(|(refusal, when)| self.doubts.add(refusal, when, tally.moves));
        if !is_noted && !is_echo && tally.moves > 0 {
            self.known.learn(&line.text, None, Known::Skipped { may_break_list });
        }
        tally.skip(may_break_list);
        Ok(())
    }

    /// Reads the whole moves in a part of a very long line, and returns what is left after them.
    pub fn part_of_line(
        &mut self,
        part: &TextLine,
        tally: &mut Tally<impl MoveSink>,
    ) -> Result<String, Stop> {
        let tokens = tokenize(&part.text);
        let last = self.classifier.reading.find(&tokens, false).pop();
        let end = last.and_then(|last| Some(tokens[..last.span.end].last()?.end));
        let end = end.ok_or_else(|| Stop::Refused(Refusal::of(part, Cause::LineTooLong)))?;
        self.line(&TextLine { number: part.number, text: part.text[..end].into() }, tally)?;
        Ok(part.text[end..].trim_start_matches([' ', ';']).into())
    }

    fn play(
        &mut self,
        line: &TextLine,
        matches: &[Match],
        is_plain: bool,
        tally: &mut Tally<impl MoveSink>,
    ) -> Result<(), Stop> {
        let reading = &self.classifier.reading;
        let moves: Vec<_> = matches.iter().map(|it| reading.move_of(it, &mut self.disks)).collect();
        // Rows of positions start like that, and so may those of a board.
        if tally.moves == 0 && moves[0].from == moves[0].to && !self.doubts.readings.is_empty() {
            self.doubts.add(Refusal::of(line, Cause::UnclearColumns), When::Fails, 0);
        }
        if !self.doubts.is_partial {
            self.doubts.played.push(line.clone());
        }
        moves.iter().try_for_each(|&listed| tally.take(line.number, listed))?;
        let end = line.text.trim_end_matches(['.', ';']).strip_suffix(']');
        let ends_array = end.is_some_and(|it| it.trim_end().ends_with([']', ')', '}', '"', '\'']));
        tally.has_run_ended = ends_array && moves.len() > 1;
        // A move that names no source means something else each time.
        if is_plain && !tally.has_run_ended && matches[0].from.is_some() {
            let step = matches[0].step.map(|(_, start)| start);
            self.known.learn(&line.text, step, Known::of(moves));
        }
        Ok(())
    }

    /// A number alone is a count or the echo of the input, unless it is what is left of a move.
    fn lone_number(
        &mut self,
        line: &TextLine,
        value: i64,
        may_be_move: bool,
        tally: &mut Tally<impl MoveSink>,
    ) {
        let is = |number: u64| line.text == number.to_string();
        let is_expected = if tally.moves == 0 {
            self.count = value.try_into().ok().map(|moves| Count { line: line.number, moves });
            is(self.task.disks().get().into()) || is(tally.fewest)
        } else {
            is(tally.moves) && self.classifier.reading.names.peg(&line.text).is_none()
        };
        if may_be_move {
            let when = if is_expected { When::MoveMissingWithin } else { When::Within };
            self.doubts.add(Refusal::of(line, Cause::MayBeMove), when, tally.moves);
        }
        tally.skip(true);
    }

    /// In a list of moves, boards are only pictures. Returns the kind of a line that is one stack.
    fn remove_boards(&self, tokens: &mut Vec<Token>) -> Option<LineKind> {
        let (stacks, reading) = (Stacks::find(tokens)?, &self.classifier.reading);
        if stacks.are_boards(self.task.rules.pegs().len(), self.has_boards) {
            tokens.drain(stacks.span);
            return None;
        }
        let is_name = |it: &str| !it.ends_with(char::is_numeric) && reading.names.peg(it).is_some();
        let kind = match stacks.label() {
            _ if self.has_boards && !is_heading(tokens, &[]) => LineKind::Picture,
            // With no other boards, `B (1)` may as well be what is left of a move.
            Some(label) if is_name(label) => {
                LineKind::Doubtful(Cause::MayBeMove, When::MoveMissing)
            }
            _ => return None,
        };
        (stacks.is_alone(tokens) && !is_plain(tokens, &reading.find(tokens, false))).then_some(kind)
    }

    /// In a list of boards, returns whether the line was boards or a part of one.
    fn read_boards(
        &mut self,
        line: &TextLine,
        tokens: &[Token],
        tally: &mut Tally<impl MoveSink>,
    ) -> Result<bool, Stop> {
        let peg_count = self.task.rules.pegs().len();
        let is_board = |it: &Stacks| it.is_alone(tokens) || it.all.len().is_multiple_of(peg_count);
        let Some(stacks) = Stacks::find(tokens).filter(is_board) else {
            let is_damaged = tokens.iter().any(|token| token.number().is_some())
                && tokens.iter().any(|token| token.is_one_of("[]|"))
                && !is_heading(tokens, &[]);
            let refusal = || Stop::Refused(Refusal::of(line, Cause::BrokenBoard));
            return if is_damaged { Err(refusal()) } else { Ok(false) };
        };
        for stack in stacks.all {
            let change = self.boards.add(line.number, stack, &self.classifier.reading.names);
            let first = self.boards.first_line;
            let change = change.map_err(|cause| match cause {
                Cause::UnknownPeg { .. } => Stop::Refused(Refusal::of(line, cause)),
                _ => Stop::Refused(Refusal::at(first, cause)),
            })?;
            tally.has_run_ended |= change.starts_afresh && tally.moves > 0;
            if change.is_out_of_order {
                // After an illegal move, the disks are rightly so.
                self.doubts.add(
                    Refusal::at(first, Cause::DisksOutOfOrder),
                    When::Legal,
                    tally.moves,
                );
            }
            if let Some(listed) = change.made {
                // Only the boards themselves show where a run starts.
                tally.gap_start = first - 1;
                tally.take(first, listed)?;
            }
        }
        Ok(true)
    }

    /// `is_complete` says that the text was read to its end.
    pub fn finish(self, tally: &Tally<impl MoveSink>, is_complete: bool) -> Ending {
        let reading = self.classifier.reading;
        let refusal = if self.boards.is_amid_a_board() {
            Some(Refusal::at(self.boards.first_line, Cause::BoardLacksPeg))
        } else {
            let cause = if reading.is_given { Cause::NoMatch } else { Cause::NoMoves };
            (tally.moves == 0).then(|| Refusal::at(0, cause))
        };
        Ending {
            reading: Some(reading).filter(|it| tally.moves > 0 || !is_complete || it.is_given),
            skipped_lines: tally.skipped_lines,
            refusal: refusal.filter(|_| is_complete),
            // The moves that were not read might make up the count.
            count: self.count.filter(|_| is_complete),
            doubts: self.doubts,
            ..Ending::default()
        }
    }
}
