//! Why a text is unreadable, and the words for it: the cause, and what to do about it.

use std::fmt;

use super::not_output::Language;
use super::pegs::PegNames;
use super::reading::ListReading;
use super::tokens::TextLine;
use super::words::Sense;
use crate::check::Hints;
use crate::prose::{Escaped, Quoted};

#[derive(Clone, Debug)]
pub struct Refusal {
    /// 0 when no one line is the cause.
    pub line: u64,
    /// The line, if the cause is worded to follow it.
    pub text: String,
    pub cause: Cause,
}

const GIVE_PATTERN: &str = "say how a move is worded (--pattern, or on the page)";
const GIVE_PEGS: &str = "give the pegs' names (--pegs, or on the page)";
const FOUR_PEGS: &str = "if a fourth peg is meant, check it with --rules four-pegs, or choose \
    four pegs under Rules on the page";
const HAND_IN_OUTPUT: &str = "run the program, and hand in only what it prints";
const PRINT_PLAINLY: &str = "print one move a line, such as \"Move disk 1 from A to C\"";
const SAVE_AS_UTF8: &str = "the file is in a legacy encoding, so save it as UTF-8";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    NotText(String),
    #[error("starts a rich text file (RTF); save it as plain text")]
    RichText,
    #[error("starts a line that is longer than the limit of 64 KiB")]
    LineTooLong,
    #[error("no list of moves was found; {PRINT_PLAINLY}, or {GIVE_PATTERN}")]
    NoMoves,
    #[error("no list of moves was found; {SAVE_AS_UTF8}")]
    LegacyEncoding,
    #[error("nothing in the text matches the pattern and the pegs' names")]
    NoMatch,
    #[error("this is from a program that crashed before any move, {0}")]
    Crashed(String),
    #[error("this is a drawing, and drawings are not read; {PRINT_PLAINLY}")]
    Drawing,

    #[error("shows that this is a program's source code; {}", .0.advice())]
    Source(Language),
    #[error("is from the log of a failed test; {HAND_IN_OUTPUT}")]
    FailedTest,
    #[error("gives what was only expected; {HAND_IN_OUTPUT}")]
    ExpectedValue,
    #[error("says that the program did not print a list; {HAND_IN_OUTPUT}")]
    Excuse,
    #[error("is from the assignment, and no answer to it; {HAND_IN_OUTPUT}")]
    Handout,
    #[error("only quotes a move, as source code does; {HAND_IN_OUTPUT}")]
    Quoted,
    #[error("is one of several lines that are no usual output; take them out, or {GIVE_PATTERN}")]
    OtherText,
    #[error(
        "has placeholders where their values should be; in Python, the usual cause is a missing f before the string"
    )]
    Placeholders,

    #[error(
        "looks like a move, but is cut, garbled, run together or worded otherwise; {PRINT_PLAINLY}, or {GIVE_PATTERN}"
    )]
    BrokenMove,
    #[error("lacks its destination; print the whole move")]
    LacksDestination,
    #[error("names peg {}, which is not one of {}; {advice}", Escaped(.name), Escaped(.names))]
    UnknownPeg { name: String, names: String, advice: &'static str },
    #[error("says that a move was wrong or not made; hand in only real moves")]
    Denied,
    #[error("says that something is wrong or was not done; hand in only real moves")]
    Negation,
    #[error("is like a move, but does not match the pattern; mend the one or the other")]
    NearMatch,
    #[error("may hold moves, worded unlike the list; {GIVE_PATTERN}")]
    OtherWording,
    #[error("starts a list that differs from the one on line {0}; hand in only the final answer")]
    SecondAnswer(u64),
    #[error("follows a draft; hand in only the final answer")]
    FinalAnswer,
    #[error("does not say which way the disk goes; {PRINT_PLAINLY}")]
    NoDirection,
    #[error("says that no move was made; {PRINT_PLAINLY}")]
    CountsNoMoves,

    #[error("looks like a board, but is cut or garbled; mend it")]
    BrokenBoard,
    #[error("the board lacks a peg; print every peg, also an empty one")]
    BoardLacksPeg,
    #[error("the boards have four pegs; {FOUR_PEGS}")]
    FourStacks,
    #[error("the board does not have the same disks as the one before")]
    OtherDisks,
    #[error("a peg's disks are out of order, though no move put them so")]
    DisksOutOfOrder,
    #[error("{0} disks changed pegs at once; print the board after every move")]
    SeveralDisksMoved(usize),

    #[error("may or may not be a move; mend it or take it out")]
    MayBeMove,
    #[error("stands for moves that were left out; hand in every move")]
    Omission,
    #[error("is not clearly a move between two pegs; {GIVE_PATTERN}")]
    UnclearColumns,
    #[error("the pegs' names do not tell B from C; {GIVE_PEGS}")]
    UnorderedNames,
    #[error("starts a list that is numbered out of order; print the moves in order")]
    StepsOutOfOrder,
    #[error(
        "starts a list whose pegs are right, but whose disks are not numbered 1, 2, 3 and so on; if that is meant, give a pattern with {{}} for the number (--pattern, or on the page)"
    )]
    OtherNumbering,
    #[error("can be read in two ways, and the list does better as: {words}; {}", advice_on(.hints))]
    OtherReading { words: String, hints: Box<Hints> },
}

impl Cause {
    pub(super) fn unknown_peg(name: &str, names: &PegNames) -> Cause {
        let listed: Vec<&str> = names.names().map(|(name, _)| name).collect();
        let advice = match Sense::of(name) {
            _ if names.is_followed_by(name) => FOUR_PEGS,
            Sense::Nothing => "the program had no value for that peg",
            _ => "mend the line, or give the pegs' names (--pegs, or on the page)",
        };
        Cause::UnknownPeg {
            name: name.chars().take(30).collect(),
            names: listed.join(", "),
            advice,
        }
    }

    /// Where the user gave the pattern, that is as likely to be at fault as the line.
    pub(super) fn broken_move(reading: &ListReading) -> Cause {
        if reading.is_given { Cause::NearMatch } else { Cause::BrokenMove }
    }

    pub(super) fn other_reading(reading: &ListReading) -> Cause {
        Cause::OtherReading { words: reading.to_string(), hints: Box::new(reading.as_hints()) }
    }

    /// Whether it could be just where the output was cut off, or the program's word on its own fault.
    pub(super) fn may_end_a_list(&self) -> bool {
        use Cause::*;
        matches!(self, NotText(_) | BrokenMove | NearMatch | LacksDestination | UnknownPeg { .. })
            || matches!(self, Denied | LineTooLong | BrokenBoard | BoardLacksPeg | OtherDisks)
    }
}

fn advice_on(Hints { pattern, pegs }: &Hints) -> String {
    let (Some(pattern), Some(pegs)) = (pattern, pegs) else { return PRINT_PLAINLY.into() };
    let flags = format!("--pattern \"{pattern}\" --pegs \"{pegs}\"");
    format!("if that is meant, check it that way ({})", Escaped(&flags))
}

impl Refusal {
    pub(super) fn of(line: &TextLine, cause: Cause) -> Refusal {
        Refusal { line: line.number, text: line.text.chars().take(100).collect(), cause }
    }

    pub(super) fn at(line: u64, cause: Cause) -> Refusal {
        Refusal { line, text: String::new(), cause }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refusal { text, cause, .. } = self;
        match text.contains(char::REPLACEMENT_CHARACTER) {
            _ if text.is_empty() => cause.fmt(f),
            true => write!(f, "{} {cause}; {SAVE_AS_UTF8}", Quoted(text)),
            false => write!(f, "{} {cause}", Quoted(text)),
        }
    }
}
