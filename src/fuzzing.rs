//! What must hold for each parser on any bytes. `cargo fuzz` and the ordinary tests share these.

use crate::check::{Checker, Hints};
use crate::judge::compare::Comparison;
use crate::judge::input::JudgeInput;
use crate::notation::decode::to_text;
use crate::notation::positions::{PositionReader, parse_position};
use crate::notation::stops::parse_stop;
use crate::notation::{judge_text, parse_step};
use crate::page::{App, Screen};
use crate::puzzle::{DiskCount, Peg, Rules};
use crate::recursion::building::Exercise;
use crate::recursion::building::sketch::Sketch;
use crate::solution::Solution;

/// A reader's result must not depend on where the chunks end. Single bytes also keep it off
/// its quick path.
fn same_in_any_chunks<T: PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    read: impl Fn(std::slice::Chunks<u8>) -> T,
) -> T {
    let whole = read(bytes.chunks(usize::MAX));
    assert_eq!(whole, read(bytes.chunks(1)));
    whole
}

fn assert_harmless(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}

pub fn number(bytes: &[u8]) {
    let disks = DiskCount::new(bytes.len() as u8 % 64 + 1).unwrap();
    match parse_step(&to_text(bytes), disks) {
        Ok(step) => assert!(step <= disks.last_step()),
        Err(refusal) => assert_harmless(&refusal.0),
    }
}

pub fn judge_input(bytes: &[u8]) {
    let (cases, messages) = same_in_any_chunks(bytes, |chunks| {
        let table = JudgeInput::read_all(chunks);
        (table.cases, table.reports.messages)
    });
    messages.iter().for_each(|message| assert_harmless(message));
    for case in &cases {
        assert_eq!(Solution::through(&case.answer()).map(|(_, step)| step), Some(case.step));
    }
    same_in_any_chunks(bytes, |mut chunks| {
        let (mut comparison, mut cases) = (Comparison::default(), cases.iter().copied());
        chunks.try_for_each(|chunk| comparison.feed(chunk, &mut cases))?;
        comparison.finish(&mut cases).map(|verdict| verdict.report())
    })
    .ok();
}

pub fn positions(bytes: &[u8]) {
    let (found, messages) = same_in_any_chunks(bytes, |chunks| {
        let found = PositionReader::read_all(chunks);
        (found.positions, found.reports.messages)
    });
    messages.iter().for_each(|message| assert_harmless(message));
    for position in found.into_iter().chain(parse_position(&to_text(bytes), Rules::Classic)) {
        assert_eq!(parse_position(&judge_text(&position), Rules::Classic), Ok(position));
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

pub fn move_list(bytes: &[u8]) {
    let disks = DiskCount::new([1, 2, 3, 64][bytes.len() % 4]).unwrap();
    let text = to_text(bytes);
    let mut lines = text.lines();
    let [pattern, pegs] = [lines.next(), lines.next()].map(Option::unwrap_or_default);
    // Where the first two lines are a pattern or names, they are also given as such.
    let hints = Hints { pattern: pattern.parse().ok(), pegs: pegs.parse().ok() };
    let (_, moves, replayed, summary) = same_in_any_chunks(bytes, |mut chunks| {
        let mut checker = Checker::new(disks, None).with_hints(hints.clone()).recording();
        _ = chunks.all(|chunk| checker.feed(chunk));
        let report = checker.finish();
        (report.verdict.name(), report.moves, report.replay.len(), report.explanation())
    });
    assert_eq!(moves, replayed as u64);
    assert_harmless(&summary);
}

/// Whatever a link or a tab's stored work holds, the page's own link to the result is clean.
pub fn link(bytes: &[u8]) {
    let mut app = App::new(String::new(), 1);
    let work = format!("v={}&{}", bytes.len() % 2 + 1, to_text(bytes));
    app.restore([("modes".into(), work)].into(), &to_text(bytes));
    app.send("set.link", &to_text(bytes));
    app.show(&mut Screen::default());
    assert_harmless(&app.messages());
    let address = app.address();
    assert!(app.send("set.link", &address), "{address}");
    assert_eq!(app.address(), address);
}

/// A function as a link holds it, and after any `&` a stop of its run.
pub fn function(bytes: &[u8]) {
    let text = to_text(bytes);
    let (function, stop) = text.split_once('&').unwrap_or((&text, ""));
    let sketch = match function.parse::<Sketch>() {
        Ok(sketch) => sketch,
        Err(refusal) => return assert_harmless(&refusal.0),
    };
    assert_eq!(sketch.to_string(), function);
    let Ok(program) = sketch.program() else { return };
    let task = Exercise::new(Rules::Classic, Peg::A, Peg::C).unwrap();
    assert_harmless(&task.assess(&program).sentences());
    let run = task.run(program, DiskCount::new([1, 2, 3, 64][bytes.len() % 4]).unwrap());
    match parse_stop(stop, &run) {
        Ok(stop) => assert!(run.step_of(&stop) <= run.moves()),
        Err(refusal) => assert_harmless(&refusal.0),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    fn every_parser(bytes: &[u8]) {
        for parser in
            [super::number, super::judge_input, super::positions, super::move_list, super::link]
        {
            parser(bytes);
        }
        super::function(bytes);
    }

    /// Random bytes rarely get past a parser's first check, so most pieces are real tokens.
    fn text() -> impl Strategy<Value = Vec<u8>> {
        let tokens = "A|B|C|A:|B:|C:|0|1|2|3|64|000|2^|-|+|.|,|;|\"| |\t|\n|\r|#|&|n=|m=|pos=|%|e|0x|last|from |to |->|[|]|(|)|\u{a0}|\u{feff}|é|\x1a";
        let token = prop::sample::select(tokens.split('|').map(Vec::from).collect::<Vec<_>>());
        let piece = prop_oneof![20 => token, 1 => prop::collection::vec(any::<u8>(), 1..4)];
        prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(5000))]

        #[test]
        fn arbitrary_bytes_break_no_parser(bytes in prop_oneof![4 => text(), 1 => any::<Vec<u8>>()]) {
            every_parser(&bytes);
        }
    }

    fn function_text() -> impl Strategy<Value = String> {
        let base = prop::sample::select(&["if1-move-ft", "if0-return", "nobase", "x-x", "if"][..]);
        let pieces =
            ".call-m1-fst|.call-m1-stf|.move-ft|.call-p1-tts|.call-m2-fts|.move-xs|-|é|&00|&end";
        let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>());
        (base, prop::collection::vec(piece, 0..9))
            .prop_map(|(base, pieces)| base.to_owned() + &pieces.concat())
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn nearly_right_functions_break_nothing(text in function_text()) {
            super::function(text.as_bytes());
        }
    }
}
