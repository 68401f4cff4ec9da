//! Lines that are not a program's own output: source code, a test's log, the report of a crash.

use std::sync::LazyLock;

use regex::RegexSet;

use super::refusal::{Cause, Refusal};
use super::signs::{COMMAND, Sign, sign};
use super::tokens::TextLine;
use crate::prose::Quoted;

/// The language of a program that was handed in instead of what it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Other,
}

impl Language {
    pub(super) fn advice(self) -> &'static str {
        match self {
            Language::Python => {
                "hand in only what it prints, or only the program: the page runs Python"
            }
            Language::Other => "run it, and hand in what it prints (the page runs Python only)",
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("with {} on line {}{}", Quoted(&.line.text), .line.number, if *.is_overflow { OVERFLOWED } else { "" })]
pub struct Crash {
    /// The line that names the error, or else the first of the report.
    pub line: TextLine,
    pub is_overflow: bool,
}

const OVERFLOWED: &str = ". Its calls never ended, which usually means that the base case is \
    missing or never reached, or that a call is not given n − 1";

/// The surest first, since a test's log quotes source, and source may quote its expected output.
const CAUSES: [(Cause, &str); 8] = [
    (Cause::RichText, r"^\{\\rtf"),
    (Cause::FailedTest, FAILED_TEST),
    (Cause::Source(Language::Python), PYTHON),
    (Cause::Source(Language::Other), OTHER_SOURCE),
    (Cause::ExpectedValue, EXPECTED),
    (Cause::Excuse, EXCUSE),
    (Cause::Handout, HANDOUT),
    (Cause::Placeholders, r"((^|[^a-z}])(\{[a-z][a-zA-Z0-9_]*\}|%[dsc]).*){2}"),
];
const FAILED_TEST: &str = concat!(
    r"^(E   |FAIL|Failed example|not ok |--- FAIL|\+\+\+ |@@ -|< |expect\(|[= ]*[1-9][0-9]* failed)",
    r"|Wrong [Aa]nswer|Test [Ff]ailed|# but got|Assertion|^[$%] diff |^tests:$|(?i:expected +(got|actual))",
);
const PYTHON: &str = concat!(
    r#"^(import |from .* import )[^"';]*$|^(def|class) .*[:,(]$|^def .*\):|^#!.*python"#,
    r#"|^(print ?\(|print ["']|"""|'''|if __name__|assert )(.*[^;])?$"#,
);
const OTHER_SOURCE: &str = concat!(
    r"^(#include|#!|/\*|<\?php|\(def(ine|un|n) |(puts|echo|printf|def) |int main|return \[)",
    r"|^(import|package|using|public|static|void|const|let|var|fn) .*[;={(]|\) ?\{$|^[^ ]+ :: .*Int",
    r"|(print|printf|writeln|puts|\.write|\.append|\.add)\(|(println|console\.log|Console\.Write).*\(",
    r"|cout ?<<|(?i:^(local )?(function|procedure|sub|func?) [a-z_]+ ?\(|^program .*;)|^end\.$",
    r"|^(--\[\[|\(\*|\{-|=begin|<#|#\|)",
);
/// Output that is spoken of and was not printed: `Sample output`, `it should have printed`,
/// `expected: [(1, 3)]` and `$ cat sample.txt`, but not `Expected moves: 7`.
const EXPECTED: &str = concat!(
    r"(?i)(expected|sample|example|correct|reference|desired|required|model) (output|answer)",
    r"|(should|would|supposed to|meant to|ought to|has to|must)( [a-z]+)? (print|output|look|get)",
    r"|output (should|must|would)|output (format|example|sample)|[ >](cat|type) .*(expected|sample)",
    r"|(expected|esperad|attendu|erwartet|atteso|ожида|预期|期望)([^0-9]*:[^0-9]*$|.*:$|.*:.*[\[>])",
    r"|^[^a-z]*expected([^0-9]*$|.*[\[>])|(ejemplo|exemplo|exemple|esempio) d. (sa[lí]|sortie|out)",
    r"|(beispiel|soll|muster).?ausgabe|пример вывода|правильный ответ|[样示]例输出|输出[样示]例|出力例|예제 출력",
);
const HANDOUT: &str = concat!(
    r"(?i)(write|implement|complete) (a|the) (program|function|method|recursive)|your task",
    r"|your code (goes )?here|^time limit|(écri|escri|escre|scriv)[a-z]* u[a-z]* (f[ou]n|prog)",
    r"|schreiben? (sie )?ein|напишите|编写",
);
const EXCUSE: &str = concat!(
    r"(?i)(not|n't|never|unable to|failed to)( [a-z]+){0,5} (compil|run|work|print|output|implement)",
    r"|no output|got nothing|out of time|prints? nothing|from the (handout|(text)?book|slides|lecture|assignment)",
    r"|no (funciona|compila)|não (funciona|compila)|(marche|fonctionne|compile) pas",
    r"|(funktioniert|läuft|kompiliert) nicht|не (работает|компилируется)",
);
static NOT_OUTPUT: LazyLock<RegexSet> =
    LazyLock::new(|| RegexSet::new(CAUSES.map(|it| it.1)).expect("the signs are well formed"));

/// `TypeError: …` or `java.lang.StackOverflowError`, but not a program's own `Error: …`.
static ERROR: Sign = Sign::new(|| sign("^([^ :]+(Error|Exception)|KeyboardInterrupt)(:|$)"));
static CRASH: Sign = Sign::new(|| {
    sign(concat!(
        r"Traceback \(most recent|Exception in thread|Unhandled exception|Bus error|panicked at",
        "|Segmentation fault|core dumped|overflowed its stack|[Ss]tack (overflow|level too)",
    ))
});
static OVERFLOW: Sign = Sign::new(|| {
    sign("(?i)recursion(error| depth)|stack ?overflow|overflowed its|stack (size|level too)")
});
/// Python and Node.js quote the source under such a line.
static PLACE: Sign = Sign::new(|| sign(r#"^File "|js:[0-9]+$"#));
static FRAME: Sign = Sign::new(|| sign(r"^(at |from |\.\.\.|\[Previous line|Node\.js|\^|~)"));

/// Sees each line first, and lets through what the program printed.
#[derive(Default)]
pub struct Sieve {
    pub crash: Option<Crash>,
    /// Why the text is not output at all.
    pub refusal: Option<Refusal>,
    /// The last line gave a place in the source, so this one quotes it.
    pub expects_quotation: bool,
}

impl Sieve {
    /// The part of a line that is output.
    pub fn output_in<'a>(&mut self, number: u64, text: &'a str) -> Option<&'a str> {
        let line = || TextLine { number, text: text.into() };
        let is_quotation = std::mem::replace(&mut self.expects_quotation, PLACE.is_match(text));
        let (names_error, crash_start) = (ERROR.is_match(text), CRASH.find(text));
        let rank = NOT_OUTPUT.matches(text).iter().next();
        let cause = rank.map(|rank| CAUSES[rank].0.clone());
        // With no traceback above it, a failed assertion is a test's.
        let is_failed_test = cause == Some(Cause::FailedTest) && self.crash.is_none();
        if (names_error || crash_start.is_some() || self.expects_quotation) && !is_failed_test {
            let crash = self.crash.get_or_insert(Crash { line: line(), is_overflow: false });
            crash.is_overflow |= OVERFLOW.is_match(text);
            if names_error {
                crash.line = line();
            }
            // The last moves may lack their line end.
            let output = crash_start.map(|found| &text[..found.start()]);
            return output.filter(|output| !output.is_empty() && !names_error);
        }
        let is_source = matches!(cause, Some(Cause::Source(_)));
        let is_frame = FRAME.is_match(text) && !text.contains(" to ");
        if is_quotation || (self.crash.is_some() && (is_source || is_frame)) {
            return None;
        }
        let Some(cause) = cause.filter(|_| !(is_source && COMMAND.is_match(text))) else {
            return Some(text);
        };
        let rank_of = |known: &Refusal| CAUSES.iter().position(|it| it.0 == known.cause);
        if self.refusal.as_ref().is_none_or(|known| rank < rank_of(known)) {
            self.refusal = Some(Refusal::of(&line(), cause));
        }
        None
    }
}
