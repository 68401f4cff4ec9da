//! Holds a student's judge output against the right one, case by case, in flat memory.

use crate::notation::decode::{Decoder, to_text};
use crate::notation::judge_input::Case;
use crate::notation::lines::{LINE_LIMIT, line_too_long};
use crate::notation::prose::{Counted, Escaped, Grouped};
use crate::notation::{ReadError, judge_text};

pub type Cases<'a> = &'a mut dyn Iterator<Item = Case>;

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Accepted {
        cases: u64,
    },
    PresentationError(Difference),
    /// `exchanged`: every wrong case is right but for having B and C exchanged.
    WrongAnswer {
        first: Difference,
        wrong: u64,
        exchanged: bool,
    },
}

#[derive(Debug, PartialEq)]
pub struct Difference {
    /// Counted from 1.
    pub number: u64,
    /// `None` when the output goes on after the last case.
    pub case: Option<Case>,
    pub found: String,
}

#[derive(Default)]
pub struct Comparison {
    decoder: Decoder,
    tally: Tally,
}

impl Comparison {
    pub fn feed(&mut self, chunk: &[u8], cases: Cases) -> Result<(), ReadError> {
        self.decoder.feed(chunk, &mut |text| self.tally.feed(text, cases))
    }

    pub fn finish(mut self, cases: Cases) -> Result<Verdict, ReadError> {
        self.decoder.finish(&mut |text| self.tally.feed(text, cases))?;
        let mut tally = self.tally;
        tally.judge(cases.next());
        tally.judge(cases.next());
        tally.wrong += cases.count() as u64;
        Ok(match (tally.first_wrong, tally.first_untidy) {
            (Some(first), _) => Verdict::WrongAnswer {
                first,
                wrong: tally.wrong,
                exchanged: tally.exchanged == tally.wrong,
            },
            (None, Some(first)) => Verdict::PresentationError(first),
            (None, None) => Verdict::Accepted { cases: tally.judged },
        })
    }
}

#[derive(Default)]
struct Tally {
    /// The student's text for one case, which runs up to the next `A:`.
    answer: Vec<u8>,
    has_begun: bool,
    line: u64,
    line_length: usize,
    judged: u64,
    wrong: u64,
    exchanged: u64,
    first_wrong: Option<Difference>,
    first_untidy: Option<Difference>,
}

impl Tally {
    fn feed(&mut self, text: &[u8], cases: Cases) -> Result<(), ReadError> {
        for &byte in text {
            if byte == b'A' && std::mem::replace(&mut self.has_begun, true) {
                self.judge(cases.next());
            }
            self.line_length += 1;
            if byte == b'\n' {
                (self.line, self.line_length) = (self.line + 1, 0);
            } else if self.line_length > LINE_LIMIT {
                return Err(line_too_long(self.line + 1));
            }
            // Past this size the answer is not exact, so more padding cannot change the verdict.
            let padding = byte.is_ascii_whitespace()
                && self.answer.last().is_some_and(u8::is_ascii_whitespace);
            if self.answer.len() < if padding { LINE_LIMIT } else { 2 * LINE_LIMIT } {
                self.answer.push(byte);
            }
        }
        Ok(())
    }

    fn judge(&mut self, case: Option<Case>) {
        if case.is_none() && self.answer.is_empty() {
            return;
        }
        self.judged += 1;
        let expected = expected_text(case);
        if self.answer != expected.as_bytes() {
            let found = to_text(&self.answer);
            let difference = || Difference { number: self.judged, case, found: found.to_string() };
            if tokens(&found).eq(tokens(&expected)) {
                self.first_untidy.get_or_insert_with(difference);
            } else {
                self.first_wrong.get_or_insert_with(difference);
                let mirrored = case.map(|case| judge_text(&case.answer().mirrored()));
                let relabelled = tokens(&found).map(|token| match token {
                    "B" => "C",
                    "C" => "B",
                    _ => token,
                });
                self.exchanged += u64::from(mirrored.is_some_and(|text| {
                    tokens(&found).eq(tokens(&text)) || relabelled.eq(tokens(&expected))
                }));
                self.wrong += 1;
            }
        }
        self.answer.clear();
    }
}

fn expected_text(case: Option<Case>) -> String {
    case.map(|case| judge_text(&case.answer()) + "\n").unwrap_or_default()
}

/// Numbers and single other characters, so that `2 1` and `21` differ but `A:1` and `A: 1` do not.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (token, rest) = text.split_at(digits.max(text.chars().next()?.len_utf8()));
        text = rest;
        Some(token)
    })
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Accepted { .. } => "Accepted",
            Verdict::PresentationError(_) => "Presentation Error",
            Verdict::WrongAnswer { .. } => "Wrong Answer",
        }
    }

    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Verdict::Accepted { .. } => None,
            Verdict::PresentationError(first) | Verdict::WrongAnswer { first, .. } => Some(first),
        }
    }

    pub fn explanation(&self) -> String {
        match self {
            Verdict::Accepted { cases } => {
                format!("{}, exact to the byte.", Counted(*cases, "case"))
            }
            Verdict::PresentationError(first) => format!(
                "Every disk is right, but the whitespace differs, first in {}. \
                 The judge wants one space after each colon and an empty line after every case.",
                first.place()
            ),
            Verdict::WrongAnswer { first, wrong, exchanged } => {
                let what = match first.case {
                    None => format!(
                        "The output goes on after the last of {}",
                        Counted(first.number - 1, "case")
                    ),
                    Some(_) if first.found.trim().is_empty() => {
                        format!("The output ends before {}", first.place())
                    }
                    Some(_) => format!("The first difference is in {}", first.place()),
                };
                let hint = if *exchanged {
                    " The only fault is that B and C are exchanged: \
                     by the judge's rule an odd number of disks ends on B, an even number on C."
                } else {
                    ""
                };
                format!("{what}; {} in all.{hint}", Counted(*wrong, "wrong answer"))
            }
        }
    }

    /// The verdict as the program prints it.
    pub fn report(&self) -> String {
        let mut text = format!("{}\n{}\n", self.name(), self.explanation());
        if let Some([expected, found]) = self.difference().map(Difference::visible) {
            text += &format!("\nExpected:\n{expected}\nFound:\n{found}");
        }
        text
    }
}

impl Difference {
    fn place(&self) -> String {
        let input = self.case.map(|case| format!(" ({} {})", case.disks, case.step));
        format!("case {}{}", Grouped(self.number), input.unwrap_or_default())
    }

    /// The expected and the found text with their whitespace made visible. Long lines are cut
    /// to 60 characters that include the first difference.
    pub fn visible(&self) -> [String; 2] {
        let expected = expected_text(self.case);
        let same = expected.bytes().zip(self.found.bytes()).take_while(|(a, b)| a == b).count();
        let line = expected[..same].matches('\n').count();
        let column = same - expected[..same].rfind('\n').map_or(0, |at| at + 1);
        let skip = |index| if index == line && column > 50 { column - 30 } else { 0 };
        [&expected, &self.found].map(|text| {
            let lines = text.split_inclusive('\n').take(6).enumerate();
            let shown: String =
                lines.map(|(index, line)| visible_line(line, skip(index))).collect();
            if shown.is_empty() { "(nothing)\n".into() } else { shown }
        })
    }
}

fn visible_line(line: &str, skip: usize) -> String {
    let mut characters = line.chars().skip(skip).map(|character| match character {
        ' ' => '·',
        '\t' => '→',
        '\n' => '¶',
        _ if character.is_whitespace() => '°',
        _ => character,
    });
    let shown: String = characters.by_ref().take(60).collect();
    let [before, after] =
        [skip > 0, characters.next().is_some()].map(|cut| if cut { "…" } else { "" });
    format!("{before}{}{after}\n", Escaped(&shown))
}
