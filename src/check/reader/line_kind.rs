//! What one line is under a reading: moves, something harmless, a doubt, or a reason to stop.

use super::damage::{Spellings, unknown_peg};
use super::doubts::When;
use super::matcher::{Match, is_plain, leftovers};
use super::reading::ListReading;
use super::refusal::Cause;
use super::signs::{
    self, COMMAND, COMMENT, MOTION, OMISSION, ROUTINE, after_prompt, is_call, is_prompt,
};
use super::tokens::{Kind, Token, has_sense, trimmed};
use super::words::Sense;
use crate::puzzle::Peg;

pub enum LineKind {
    Moves {
        matches: Vec<Match>,
        may_be_title: bool,
    },
    /// A board or a drawing.
    Picture,
    /// A title, a prompt, a count or a traced call.
    Heading,
    Number {
        value: i64,
        may_be_move: bool,
    },
    /// It is skipped, unless that could change the verdict.
    Doubtful(Cause, When),
    Refused(Cause),
}

pub struct Classifier {
    pub reading: ListReading,
    start: Option<Peg>,
    spellings: Spellings,
    /// Its moves have words or arrows, so no row of bare values is one.
    is_worded: bool,
    /// Its moves are numbers alone, which any count ends like.
    has_bare_numbers: bool,
}

impl Classifier {
    pub fn new(reading: ListReading, start: Option<Peg>) -> Classifier {
        let is_worded = reading.patterns.first().is_some_and(|main| main.is_worded);
        let has_bare_numbers = !is_worded && reading.names.peg("1").is_some();
        Classifier {
            spellings: Spellings::of(&reading),
            reading,
            start,
            is_worded,
            has_bare_numbers,
        }
    }

    /// `is_first` says that no move has come yet. Any board has been taken out of the tokens.
    pub fn kind_of(&self, text: &str, tokens: &[Token], is_first: bool) -> LineKind {
        let matches = self.reading.find(tokens, is_first && (self.is_worded || is_prompt(tokens)));
        let is_own = |token| self.reading.is_given && self.reading.patterns[0].has_literal(token);
        if (COMMENT.is_match(text) && !tokens.first().is_some_and(is_own))
            || (COMMAND.is_match(text) && !is_plain(tokens, &matches))
        {
            return self.remark(tokens);
        }
        let Some(first) = matches.first() else {
            return self.without_match(text, tokens, is_first);
        };
        let before = &tokens[..first.span.start];
        let has_prompt = is_prompt(before) && (is_first || has_sense(before, &[Sense::Prompt]));
        let said = &tokens[if has_prompt { before.len() } else { 0 }..];
        let rests = || leftovers(tokens, &matches).map(trimmed).skip(has_prompt.into());
        let refused = |cause| LineKind::Refused(unknown_peg(&self.reading, said).unwrap_or(cause));

        if said.iter().any(|token| token.sense == Sense::Denial && !is_own(token)) {
            LineKind::Refused(Cause::Denied)
        } else if rests().all(<[_]>::is_empty) {
            LineKind::Moves { matches, may_be_title: false }
        } else if !self.reading.is_given && !has_prompt && self.is_title(text, tokens, &matches) {
            LineKind::Doubtful(Cause::MayBeMove, When::MoveMissing)
        } else if rests().any(|rest| self.spellings.resemble(rest) || self.may_hide_move(rest)) {
            refused(Cause::broken_move(&self.reading))
        } else if self.reading.is_given {
            LineKind::Moves { matches, may_be_title: false }
        } else if (is_first || has_prompt || matches.len() > 1 || is_familiar(before))
            && rests().all(|rest| self.is_aside(rest))
        {
            LineKind::Moves { matches, may_be_title: !has_prompt }
        } else {
            refused(Cause::OtherWording)
        }
    }

    /// Whether a match is only part of a title or a traced call, as in `Moving 3 disks from A to C`.
    fn is_title(&self, text: &str, tokens: &[Token], matches: &[Match]) -> bool {
        let span = &matches[0].span;
        let (before, after) = (&tokens[..span.start], &tokens[span.end..]);
        let names_disk = self.reading.is_disk_certain && matches[0].disk.is_some();
        let is_label = before.iter().all(|it| !it.is_value())
            && before.iter().rev().take_while(|it| it.is_mark()).any(|it| it.is_one_of(":="));
        let has_title_words = (self.is_heading(before) && !is_label)
            || has_sense(before, &[Sense::Role(2)])
            || text.ends_with(':')
            || (!names_disk && has_sense(after, &[Sense::Disks]));
        let is_traced = (is_call(tokens) && self.is_heading(tokens) && tokens.len() <= 12)
            || (!names_disk
                && self.names_three_pegs(tokens)
                && (matches.len() == 1 || span.len() == 2));
        (matches.len() == 1 && has_title_words) || is_traced
    }

    /// Whether what stands beside a match is plainly no part of another move.
    fn is_aside(&self, rest: &[Token]) -> bool {
        let has_words = rest.iter().any(Token::is_wording);
        let pegs_allowed = usize::from(self.reading.is_disk_certain || self.is_heading(rest));
        rest.is_empty() || (has_words && self.pegs_in(rest).len() <= pegs_allowed)
    }

    fn without_match(&self, text: &str, all_tokens: &[Token], is_first: bool) -> LineKind {
        let (reading, tokens) = (&self.reading, trimmed(all_tokens));
        let is_heading = self.is_heading(tokens);
        let is_matrix = !self.has_bare_numbers
            && tokens.len() > 2
            && all_tokens.iter().all(|it| it.kind == Kind::Number);
        if OMISSION.is_match(text) {
            return LineKind::Doubtful(Cause::Omission, When::Short);
        } else if let [only] = tokens
            && let Some(value) = only.number()
            && !(self.is_worded && text.contains('|'))
        {
            return LineKind::Number { value, may_be_move: self.spellings.resemble(tokens) };
        } else if tokens.is_empty() || is_matrix {
            return LineKind::Picture;
        } else if self.is_worded && !is_heading && signs::is_drawn(text) {
            // A move that has lost a part has wide spaces too.
            let is_like_move = self.spellings.resemble(tokens);
            return if is_like_move { self.remark(tokens) } else { LineKind::Picture };
        } else if !reading.is_given && signs::holds_list(all_tokens) {
            return LineKind::Refused(unknown_peg(reading, tokens).unwrap_or(Cause::OtherWording));
        }
        let said = trimmed(after_prompt(all_tokens));
        let said = if said.len() < 2 { tokens } else { said };
        match self.spellings.damage(reading, said).filter(|_| !self.is_heading(said)) {
            Some(cause) => LineKind::Refused(cause),
            None => self.by_its_words(text, tokens, is_first),
        }
    }

    /// A line that has the shape of no move, board or drawing.
    fn by_its_words(&self, text: &str, tokens: &[Token], is_first: bool) -> LineKind {
        let (reading, is_heading) = (&self.reading, self.is_heading(tokens));
        let way = self.way_in(tokens);
        let names_disk =
            tokens.windows(2).any(|two| two[0].sense == Sense::Disk && two[1].kind == Kind::Number);
        let count =
            tokens.iter().find_map(Token::number).filter(|_| has_sense(tokens, &[Sense::Moves]));
        // Where pegs are numbers, the disk's may look like one.
        let names_peg = self.pegs_in(tokens).len() > usize::from(reading.names.peg("1").is_some());
        let lowercase = text.to_lowercase();
        if has_sense(tokens, &[Sense::Denial]) && count.is_none() {
            // The rules may be told before or after the list, but hardly as briefly as a complaint.
            let speaks_of_move = has_sense(tokens, &[Sense::Disk]) || lowercase.contains("move");
            let is_complaint = (way.is_some() && names_disk && !is_heading)
                || (!is_first && speaks_of_move && tokens.len() <= 12);
            return match is_complaint {
                true => LineKind::Refused(Cause::Denied),
                false => LineKind::Doubtful(Cause::Negation, When::Within),
            };
        }
        match way {
            _ if lowercase.contains("final answer") => {
                LineKind::Doubtful(Cause::FinalAnswer, When::Within)
            }
            _ if count == Some(0) => LineKind::Doubtful(Cause::CountsNoMoves, When::OnlyMove),
            // A move may have run together with a prompt or a count.
            _ if is_heading && self.may_hide_move(tokens) => self.remark(tokens),
            _ if is_heading || is_call(tokens) || self.names_three_pegs(tokens) => {
                LineKind::Heading
            }
            None if self.is_off_topic(text, tokens) => {
                LineKind::Doubtful(Cause::OtherText, When::OffTopic)
            }
            _ if text.ends_with(':') => LineKind::Heading,
            // The user has said what a move is, and boards speak for themselves.
            Some(from) if !reading.is_given && !reading.patterns.is_empty() => {
                let is_directed = tokens.iter().any(|token| token.sense.gives_direction());
                let may_state_task = !names_disk
                    && self.pegs_in(tokens).len() < 4
                    && (Some(from) == self.start || !is_directed);
                match may_state_task {
                    true => LineKind::Doubtful(Cause::OtherWording, When::Within),
                    false => LineKind::Refused(Cause::OtherWording),
                }
            }
            // Half a move, as in `put disk 1 back on A`.
            None if !is_first
                && names_disk
                && names_peg
                && MOTION.is_match(text)
                && !reading.patterns.is_empty() =>
            {
                LineKind::Doubtful(Cause::OtherWording, When::Rare)
            }
            _ => self.remark(tokens),
        }
    }

    /// A line that is no move, unless it is one that was damaged.
    fn remark(&self, tokens: &[Token]) -> LineKind {
        let is_peg = |token: &Token| {
            self.reading.names.mentioned(token).is_some()
                && (token.kind == Kind::Word || !self.is_worded)
        };
        let is_like_move = tokens.iter().any(is_peg) || self.spellings.resemble(tokens);
        let when = if is_like_move { When::MoveMissing } else { When::MoveMissingWithin };
        LineKind::Doubtful(Cause::MayBeMove, when)
    }

    fn may_hide_move(&self, tokens: &[Token]) -> bool {
        !self.has_bare_numbers && self.spellings.resemble_an_end_of(tokens)
    }

    /// Words that are about neither the puzzle nor the running of a program.
    fn is_off_topic(&self, text: &str, tokens: &[Token]) -> bool {
        !self.reading.is_given
            && tokens.iter().filter(|it| it.is_wording()).count() > 1
            && !has_sense(tokens, &[Sense::Disk, Sense::Peg, Sense::Step])
            && !tokens
                .iter()
                .any(|it| self.reading.names.mentioned(it).is_some() && it.kind == Kind::Word)
            && !ROUTINE.is_match(text)
    }

    fn is_heading(&self, tokens: &[Token]) -> bool {
        signs::is_heading(tokens, &self.reading.patterns)
    }

    fn pegs_in(&self, tokens: &[Token]) -> Vec<Peg> {
        tokens.iter().filter_map(|token| self.reading.names.mentioned(token)).collect()
    }

    /// Where a way starts, if the line names one between two pegs. Numbers and small letters mean
    /// other things too, so among words they need one that gives a direction.
    fn way_in(&self, tokens: &[Token]) -> Option<Peg> {
        let is_capital = |it: &&Token| it.is_letter() && it.text.starts_with(char::is_uppercase);
        let is_plain = tokens.iter().any(|token| token.sense.gives_direction())
            || tokens.iter().filter(is_capital).count() > 1
            || !tokens.iter().any(Token::is_wording);
        let start = tokens.iter().position(|token| token.sense == Sense::From).unwrap_or(0);
        let pegs = self.pegs_in(&tokens[start..]);
        (is_plain && pegs.len() > 1).then(|| pegs[0])
    }

    /// True of a traced call, which ends with all three pegs, and of the labels under a drawing.
    fn names_three_pegs(&self, tokens: &[Token]) -> bool {
        let pegs = self.pegs_in(tokens);
        (self.is_worded || tokens.iter().any(Token::is_wording))
            && pegs.len() <= 5
            && matches!(pegs[..], [.., a, b, c] if a != b && b != c && a != c)
    }
}

/// An unknown word before a move may say that it was not made.
fn is_familiar(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.is_mark() || token.sense != Sense::Unknown)
}
