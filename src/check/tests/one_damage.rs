//! A right list, damaged in any one way, gets the verdict of a naive replay of what it then says,
//! or is unreadable.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::wordings::{BARE, CLEAR, Wording};
use super::*;
use crate::check::Verdict::{self, Illegal, Optimal, Solved, Unfinished, Unreadable};
use crate::testing::seeded;

/// The verdict, and the legal moves made.
fn replay(wording: Wording, count: u8, moves: &[Step]) -> (Verdict, u64) {
    let mut stacks = naive::start(count);
    let names_disks = wording.0.contains("$d") || wording.0.contains("$z");
    for (&(disk, from, to), made) in moves.iter().zip(0..) {
        if !naive::can_move(&stacks, from, to)
            || (naive::apply(&mut stacks, from, to).0 != disk && names_disks)
        {
            return (Illegal, made);
        }
    }
    let is_solved = stacks[1..].iter().any(|stack| stack.len() == usize::from(count));
    let best = if moves.len() == (1 << count) - 1 { Optimal } else { Solved };
    (if is_solved { best } else { Unfinished }, moves.len() as u64)
}

/// The move that a line now states exactly, whatever its case, its step and its spare peg.
fn restated(wording: Wording, line: &str) -> Option<Step> {
    let pairs = (0..9).map(|pair| (pair / 3, pair % 3));
    let mut moves = pairs.flat_map(|(from, to)| (1..=10).map(move |disk| (disk, from, to)));
    let with_spare = |spare| Wording(wording.0.replace("$v", spare).leak(), wording.1);
    let mut wordings: Vec<_> = wording.1.split(' ').map(with_spare).collect();
    wordings.dedup_by_key(|wording| wording.0);
    let numbers = line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let steps: Vec<usize> = if wording.0.contains("$s") { numbers.collect() } else { vec![0] };
    let line = line.to_lowercase();
    let says = |made, wording: &Wording| {
        steps.iter().any(|&step| wording.line(step, made).to_lowercase() == line)
    };
    moves.find(|&made| wordings.iter().any(|wording| says(made, wording)))
}

fn any_wording() -> impl Strategy<Value = Wording> {
    // Roman numerals that are cut or joined make other numerals.
    select(CLEAR.iter().chain(BARE).copied().filter(|it| !it.1.contains("II")).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_line_dropped_repeated_swapped_or_joined(
        wording in any_wording(),
        count in 3..6_u8,
        damage in 0..5_usize,
        place in any::<Index>(),
    ) {
        let mut moves = optimal(count);
        let mut lines = wording.lines(&moves);
        let at = place.index(moves.len() - 1);
        match damage {
            0 => _ = (moves.remove(at), lines.remove(at)),
            1 => _ = (moves.insert(at, moves[at]), lines.insert(at, lines[at].clone())),
            2 => _ = (moves.swap(at, at + 1), lines.swap(at, at + 1)),
            glue => lines[at] = [lines[at].clone(), lines.remove(at + 1)].join(["", " "][glue - 3]),
        }
        let (report, expected) = (check(count, &lines.join("\n")), replay(wording, count, &moves));
        // Without its first move, a list that numbers its disks from 0 starts like one that does not.
        let is_renumbered = at == 0 && wording.0.contains("$z");
        // Whole lines in clear words leave nothing to doubt.
        let may_be_unreadable = damage > 1 || !wording.0.contains("disk $d from");
        prop_assert!(
            (report.verdict, report.moves) == expected || (is_renumbered && report.verdict == expected.0) || (report.verdict == Unreadable && may_be_unreadable),
            "{:?}: {}", lines, report.explanation()
        );
    }

    #[test]
    fn a_line_cut_or_garbled(
        wording in any_wording(),
        count in 3..5_u8,
        (line, place) in any::<(Index, Index)>(),
        garble in proptest::option::of(select(&["", "x", "Q", "?", "#", "%", "é", "B", "2"][..])),
    ) {
        let moves = optimal(count);
        let mut lines = wording.lines(&moves);
        let at = line.index(moves.len());
        let (start, old) = *place.get(&lines[at].char_indices().collect::<Vec<_>>());
        let end = if garble.is_some() { start + old.len_utf8() } else { lines[at].len() };
        lines[at].replace_range(start..end, garble.unwrap_or_default());
        // The line may still say its move, or another, or nothing at all.
        let mut meanings = vec![moves.clone()];
        if let Some(other) = restated(wording, &lines[at]) {
            meanings[0][at] = other;
        } else if !lines[at].chars().any(char::is_alphanumeric) || lines[at].starts_with('\x1b') && lines[at].len() < 8 || (at == 0 && lines[at].trim() == count.to_string()) {
            meanings[0].remove(at);
        } else if garble.is_some_and(|it| it == "2") && (wording.0.contains("$d") || wording.0.contains("$z")) {
            meanings.push(moves.clone());
            meanings[1][at].0 = 0;
        }
        let report = check(count, &lines.join("\n"));
        let is_said = |moves: &Vec<Step>| replay(wording, count, moves) == (report.verdict, report.moves);
        prop_assert!(
            report.verdict == Unreadable || meanings.iter().any(is_said),
            "{:?}: {}", lines[at], report.explanation()
        );
    }
}

#[test]
fn a_move_garbled_into_a_comment_a_stack_or_a_drawing_is_not_lost() {
    let mut failures = Failures::default();
    for (wording, names, at, garbled) in [
        ("$d $f $t", "1 2 3", 1, "% 1 2"),
        ("$t ← $f ($d)", "A B C", 2, "B ← Cx(1)"),
        ("$t ← $f ($d)", "A B C", 2, "B  C (1)"),
        ("$s. $f => $t", "1 2 3", 0, "1.  => 3"),
        ("$f -> $t", "A B C", 0, "AB-> C"),
    ] {
        let mut lines = Wording(wording, names).lines(&optimal(3));
        lines[at] = garbled.into();
        failures.expect(3, &lines.join("\n"), |report| report.verdict == Unreadable);
    }
    failures.assert_none();
}

#[test]
fn moves_that_a_statement_quotes_are_not_played() {
    for statement in
        ["10 PRINT \"Move $d from $f to $t\"", ".asciiz \"$f to $t\"", "say(\"$f->$t\")"]
    {
        let report = check(3, &Wording(statement, "A B C").list(&optimal(3)));
        assert!(report.summary.contains("only quotes a move"), "{}", report.explanation());
    }
}

#[test]
fn a_list_within_source_code_or_a_test_log_is_unreadable() {
    let mut failures = Failures::default();
    for (before, each, after) in [
        ("def hanoi(n):\n    '''\n", "    LINE", "    '''\n"),
        ("", "print(\"LINE\")", ""),
        ("", "console.log('LINE');", ""),
        ("/*\n", " * LINE", " */\nint main() {}\n"),
        ("", "// LINE", "function hanoi(n) {\n}\n"),
        ("Failed example:\n    hanoi(3)\nExpected:\n", "    LINE", "Got nothing\n"),
        ("Expected output:\n", "LINE", "Your output:\n"),
        ("", "E       - LINE", "1 failed in 0.02s\n"),
        ("FAIL: test_three\nAssertionError: lists differ\n", "+ LINE", ""),
        ("", "moves.append(\"LINE\")", ""),
        ("--- expected\n+++ actual\n", "-LINE", ""),
        ("", "Cannot: LINE", ""),
        ("\"\"\"\n", "LINE", "\"\"\"\n"),
        ("It does not compile, but is supposed to print this:\n", "LINE", ""),
        ("Write a program. Example for 3 disks:\n", "LINE", "Your answer:\n"),
        ("$ cat expected.txt\n", "LINE", "$ python hanoi.py\n"),
        ("Salida esperada:\n", "LINE", "Mi salida:\n"),
        ("样例输入\n3\n样例输出\n", "LINE", ""),
        ("Your output:\nCorrect output:\n", "LINE", ""),
        ("By the book it should have printed\n", "LINE", ""),
        ("The book has:\n", "LINE", "Mine does not even compile.\n"),
        ("Kära Eva,\nDatorn gick sönder. Boken visar:\n", "LINE", "Får jag mer tid?\n"),
        ("--[[\n", "LINE", "]]\n"),
        ("$ diff -y mine theirs\n", "> LINE", ""),
    ] {
        for wording in CLEAR.iter().chain(BARE) {
            let lines = wording.lines(&optimal(3));
            let wrapped: String =
                lines.iter().map(|line| each.replace("LINE", line) + "\n").collect();
            failures.expect(3, &format!("{before}{wrapped}{after}"), |report| {
                report.verdict == Unreadable
            });
        }
    }
    failures.assert_none();
}
