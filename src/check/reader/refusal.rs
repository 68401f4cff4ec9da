//! Why a text is unreadable, and the words for it: the cause, and what to do about it.

use std::fmt;

use super::not_output::{Crash, Language};
use super::pegs::PegNames;
use super::tokens::TextLine;
use super::words::Sense;
use crate::check::Hints;
use crate::prose::{Escaped, Quoted};

#[derive(Clone, Debug)]
pub struct Refusal {
    /// 0 when no one line is the cause.
    pub line: u64,
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The bytes are no text, as the message says.
    NotText(String),
    RichText,
    LineTooLong,
    NoMoves,
    NoMatch,
    Source(Language),
    FailedTest,
    ExpectedValue,
    Excuse,
    Handout,
    Quoted,
    OtherText,
    Placeholders,
    Crashed(String),
    Drawing,

    BrokenMove,
    LacksDestination,
    UnknownPeg {
        name: String,
        names: String,
        is_fourth: bool,
    },
    Denied,
    OtherWording,
    /// With the line on which the first answer starts.
    SecondAnswer(u64),
    FinalAnswer,
    NoDirection,
    CountsNoMoves,

    BrokenBoard,
    BoardLacksPeg,
    FourStacks,
    OtherDisks,
    DisksOutOfOrder,
    SeveralDisksMoved(usize),

    MayBeMove,
    Omission,
    UnclearColumns,
    UnorderedNames,
    StepsOutOfOrder,
    OtherNumbering,
    /// A reading under which the list does better, in words and as the user would give it.
    OtherReading(String, Box<Hints>),
}

impl Refusal {
    pub(super) fn of(line: &TextLine, cause: Cause) -> Refusal {
        let text = line.text.chars().take(100).collect();
        Refusal { line: line.number, text, cause }
    }

    pub(super) fn anywhere(cause: Cause) -> Refusal {
        Refusal { line: 0, text: String::new(), cause }
    }
}

impl Cause {
    pub(super) fn unknown_peg(name: &str, names: &PegNames) -> Cause {
        let listed: Vec<&str> = names.names().map(|(name, _)| name).collect();
        let is_fourth = names.is_followed_by(name);
        Cause::UnknownPeg {
            name: name.chars().take(30).collect(),
            names: listed.join(", "),
            is_fourth,
        }
    }

    /// Whether it could be just where the output was cut off, or the program's word on its own fault.
    pub(super) fn may_end_a_list(&self) -> bool {
        use Cause::*;
        matches!(self, NotText(_) | LineTooLong | BrokenMove | LacksDestination | UnknownPeg { .. })
            || matches!(self, Denied | BrokenBoard | BoardLacksPeg | OtherDisks)
    }
}

const GIVE_PATTERN: &str = "say how a move is worded (--pattern, or on the page)";
const GIVE_PEGS: &str = "give the pegs' names (--pegs, or on the page)";
const FOUR_PEGS: &str = "if a fourth peg is meant, check it with --rules four-pegs, or choose \
    four pegs under Rules on the page";
const HAND_IN_OUTPUT: &str = "run the program, and hand in only what it prints";
const PRINT_PLAINLY: &str = "print one move a line, such as \"Move disk 1 from A to C\"";
const IS_SOURCE: &str = "shows that this is a program's source code";
const RUN_PYTHON: &str = "hand in what it prints, or open it on the page, which runs Python";
const RUN_OTHER: &str = "run it, and hand in what it prints (the page runs Python only)";
const MISSING_F: &str = "in Python, the usual cause is a missing f before the string";
const IS_OTHER_TEXT: &str =
    "is one of several lines that are no usual output, so the moves may only be quoted";
const IS_BROKEN: &str = "looks like a move, but is cut, garbled, run together or worded otherwise";
const HAS_TWO_READINGS: &str = "can be read in two ways, and the list does better as";
const OTHER_NUMBERS: &str = "the pegs are right, but the disks are not numbered 1, 2, 3 and so on";
const IGNORE_NUMBERS: &str = "give a pattern with {} for the number (--pattern, or on the page)";

impl Cause {
    /// `line` is the quoted line.
    fn in_words(&self, line: Quoted) -> String {
        use Cause::*;
        let of_line = |words: &str, advice: &str| format!("{line} {words}; {advice}");
        match self {
            NotText(message) => message.clone(),
            RichText => "this is a rich text file (RTF); save it as plain text".into(),
            LineTooLong => "the line is longer than the limit of 64 KiB".into(),
            NoMoves => format!("no list of moves was found; {PRINT_PLAINLY}, or {GIVE_PATTERN}"),
            NoMatch => "nothing in the text matches the pattern".into(),
            Source(Language::Python) => of_line(IS_SOURCE, RUN_PYTHON),
            Source(Language::Other) => of_line(IS_SOURCE, RUN_OTHER),
            FailedTest => of_line("is from the log of a failed test", HAND_IN_OUTPUT),
            ExpectedValue => of_line("gives what was only expected", HAND_IN_OUTPUT),
            Excuse => of_line("says that the program did not print a list", HAND_IN_OUTPUT),
            Quoted => of_line("only quotes a move, as source code does", HAND_IN_OUTPUT),
            OtherText => of_line(IS_OTHER_TEXT, "hand in only the list and what belongs to it"),
            Handout => of_line("is from the assignment, and no answer to it", HAND_IN_OUTPUT),
            Placeholders => of_line("has placeholders where their values should be", MISSING_F),
            Crashed(how) => format!("this is from a program that crashed before any move, {how}"),
            Drawing => format!("this is a drawing, and drawings are not read; {PRINT_PLAINLY}"),
            BrokenMove => of_line(IS_BROKEN, &format!("{PRINT_PLAINLY}, or {GIVE_PATTERN}")),
            LacksDestination => of_line("lacks its destination", "print the whole move"),
            UnknownPeg { name, names, is_fourth } => {
                let words = format!("names peg {name}, which is not one of {names}");
                let advice = match Sense::of(name) {
                    _ if *is_fourth => FOUR_PEGS.into(),
                    Sense::Nothing => "the program had no value for that peg".into(),
                    _ => format!("mend the line, or {GIVE_PEGS}"),
                };
                of_line(&Escaped(&words).to_string(), &advice)
            }
            Denied => of_line("says that a move was wrong or not made", "hand in only real moves"),
            OtherWording => of_line("may hold moves, worded unlike the list", GIVE_PATTERN),
            SecondAnswer(first) => {
                let words = format!("starts a list that differs from the one on line {first}");
                of_line(&words, "hand in only the final answer")
            }
            FinalAnswer => of_line("follows a draft", "hand in only the final answer"),
            NoDirection => of_line("does not say which way the disk goes", PRINT_PLAINLY),
            CountsNoMoves => of_line("says that no move was made", PRINT_PLAINLY),
            BrokenBoard => of_line("looks like a board, but is cut or garbled", "mend it"),
            BoardLacksPeg => "the board lacks a peg; print every peg, also an empty one".into(),
            FourStacks => format!("the boards have four pegs; {FOUR_PEGS}"),
            OtherDisks => "the board does not have the same disks as the one before".into(),
            DisksOutOfOrder => "a peg's disks are out of order, though no move put them so".into(),
            SeveralDisksMoved(count) => {
                format!("{count} disks changed pegs at once; print the board after every move")
            }
            MayBeMove => of_line("may or may not be a move", "mend it or take it out"),
            Omission => of_line("stands for moves that were left out", "hand in every move"),
            UnclearColumns => of_line("is not clearly a move between two pegs", GIVE_PATTERN),
            UnorderedNames => format!("the pegs' names do not tell B from C; {GIVE_PEGS}"),
            StepsOutOfOrder => of_line("is numbered out of order", "print the moves in order"),
            OtherNumbering => format!("{OTHER_NUMBERS}; if that is meant, {IGNORE_NUMBERS}"),
            OtherReading(reading, hints) => {
                let advice = match hints.pattern.as_ref().zip(hints.pegs.as_ref()) {
                    Some((pattern, pegs)) => format!(
                        "if that is meant, check it that way (--pattern \"{pattern}\" --pegs \"{pegs}\")"
                    ),
                    None => PRINT_PLAINLY.into(),
                };
                of_line(&format!("{HAS_TWO_READINGS}: {reading}"), &Escaped(&advice).to_string())
            }
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause.in_words(Quoted(&self.text)))?;
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            f.write_str("; the file is in a legacy encoding, so save it as UTF-8")?;
        }
        Ok(())
    }
}

/// `with "TypeError: …" on line 6`, and the usual cause of an overflow.
impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "with {} on line {}", Quoted(&self.line.text), self.line.number)?;
        if self.is_overflow {
            f.write_str(". Its calls never ended, which usually means that the base case is missing or never reached, or that a call is not given n − 1")?;
        }
        Ok(())
    }
}
