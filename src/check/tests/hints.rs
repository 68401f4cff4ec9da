//! Readings that the user gives, and those that the reader offers.

use super::wordings::{BARE, CLEAR, PLAIN, Wording};
use super::*;
use crate::check::Verdict::{Illegal, Optimal, Unfinished, Unreadable};
use crate::check::{Hints, Language, Pattern, PegNames};
use crate::puzzle::{Position, Rules, Task};

fn check_with(hints: Hints, start: Peg, goal: Option<Peg>, list: &str) -> Report {
    let tower = |peg| Position::tower(disks(3), peg);
    let task = Task::new(Rules::Classic, tower(start), goal.map(tower)).unwrap();
    let mut checker = Checker::for_task(task).with_hints(hints).recording();
    checker.feed(list.as_bytes());
    checker.finish()
}

fn given(pattern: &str, names: &str, list: &str) -> Report {
    let hints = Hints { pattern: pattern.parse().ok(), pegs: names.parse().ok() };
    check_with(hints, Peg::A, Some(Peg::C), list)
}

#[test]
fn a_pattern_and_names_read_what_no_guess_would() {
    let mut wrong = optimal(3);
    wrong[4] = wrong[0];
    for (pattern, names, wording, between) in [
        ("{to} gets {disk}, once on {from}", "", Wording("$t gets $d, once on $f", "A B C"), "\n"),
        ("FROM {from} {} to {to}", "", Wording("so from $f, then, it is off to $t!", "1 2 3"), " "),
        ("{from}->{to}", "", Wording("$f->$t", "1 2 3"), ""),
        ("{from}to{to}", "", Wording("$fto$t", "a b c"), "\n"),
        ("{to}{from}", "", Wording("$t$f", "A B C"), ","),
        ("disk {disk} from {from} to {to}", "", PLAIN, "\\n"),
        (r#"{"a": "{from}", "b": "{to}"}"#, "", Wording(r#"{"a":"$f","b":"$t"}"#, "A B C"), ","),
        ("", "A,C,B", Wording("$f -> $t", "A C B"), "\n"),
        ("", "Tom, Dick, Harry", Wording("$f $t", "Tom Dick Harry"), "\n"),
        ("{step}: {from} {to}", "p-1,p-10,p-2", Wording("$s: $f $t", "p-1 p-10 p-2"), "\n"),
        ("", "10,20,30", Wording("Move $d from $f to $t", "10 20 30"), "\n"),
    ] {
        let report = |moves: &[Step]| given(pattern, names, &wording.lines(moves).join(between));
        let (right, wrong) = (report(&optimal(3)), report(&wrong));
        assert_eq!(right.verdict, Optimal, "{wording:?}: {}", right.explanation());
        assert_eq!((wrong.verdict, wrong.moves), (Illegal, 4), "{wording:?}");
    }
}

#[test]
fn a_pattern_excuses_no_source_denial_or_broken_move() {
    let list = PLAIN.list(&optimal(3));
    for text in [
        format!("def hanoi(n):\n\"\"\"\n{list}\"\"\"\n"),
        list.replacen("Move disk 3", "Cannot move disk 3", 1),
        list.replacen("3 from A to C", "3 from A to", 1),
        "nothing of the kind".into(),
    ] {
        let report = given("move disk {disk} from {from} to {to}", "", &text);
        assert_eq!(report.verdict, Unreadable, "{text}");
    }
}

#[test]
fn a_pattern_that_nearly_matches_may_be_to_blame() {
    let report = given("Move disc {disk} from {from} to {to}", "", &PLAIN.list(&optimal(3)));
    assert!(report.summary.contains("does not match the pattern"), "{}", report.summary);
}

#[test]
fn a_bad_pattern_or_list_of_names_is_refused_with_its_cause() {
    for (pattern, cause) in [
        ("{from} to", "lacks {to}"),
        ("", "lacks {from}"),
        ("{src} {from} {to}", "has \"{src}\", which is none of"),
        ("{from} {to} {to}", "has {to} more than once"),
    ] {
        let message = pattern.parse::<Pattern>().unwrap_err().0;
        assert!(message.contains(cause), "{message}");
    }
    for (names, cause) in [("A,B", "three or four"), ("A,,C", "empty"), ("A,B,a", "same name")] {
        let message = names.parse::<PegNames>().unwrap_err().0;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_reading_that_is_shown_gives_the_same_moves_when_it_is_given() {
    for wording in CLEAR.iter().chain(BARE) {
        let list = wording.list(&optimal(3));
        let hints = check(3, &list).read_as;
        assert!(hints.pattern.is_some() && hints.pegs.is_some(), "{wording:?}");
        let report = check_with(hints, Peg::A, None, &list);
        assert_eq!(report.replay, pegs(&optimal(3)), "{wording:?}: {}", report.explanation());
    }
    let list = Wording(PLAIN.0, "1 2 3").list(&optimal(3));
    assert_eq!(
        check(3, &list).reading,
        "Read as: Move disk {disk} from {from} to {to}; pegs 1, 2, 3 as A, B, C."
    );
}

#[test]
fn another_guess_that_solves_the_puzzle_is_offered() {
    for wording in [
        Wording("$t receives $f", "A B C"),
        Wording("$t $f", "1 2 3"),
        Wording("$t gets disk $d, once on $f", "A B C"),
        Wording("$f -> $t", "home left right"),
    ] {
        let list = wording.list(&optimal(3));
        let report = given("", "", &list);
        assert_eq!(report.verdict, Unreadable, "{wording:?}");
        let offered = check_with(report.offer.unwrap(), Peg::A, Some(Peg::C), &list);
        assert_eq!(offered.verdict, Optimal, "{wording:?}");
    }
}

#[test]
fn another_guess_keeps_a_first_move_that_runs_on_from_a_prompt() {
    let list = "Enter n".to_owned() + &Wording("$t $f", "a b c").list(&optimal(3));
    let report = given("", "", &list);
    assert_eq!(report.verdict, Unreadable);
    assert_eq!(check_with(report.offer.unwrap(), Peg::A, Some(Peg::C), &list).verdict, Optimal);
}

#[test]
fn pegs_named_by_role_follow_the_task() {
    let roles = Wording("Move disk $d from $f to $t", "source auxiliary destination");
    for (start, goal) in [(Peg::A, Some(Peg::B)), (Peg::B, Some(Peg::A)), (Peg::C, None)] {
        let verdict = |end| {
            let list = roles.list(&Recursion::run(3, end).moves);
            check_with(Hints::default(), start, goal, &list).verdict
        };
        assert_eq!([verdict(2), verdict(1)], [Optimal, Unfinished], "{start}");
    }
}

#[test]
fn a_report_gives_the_line_of_each_move_and_the_language_of_source() {
    assert_eq!(check(3, "Go\nA -> C\nA -> B, A -> B\nC -> B\n").move_lines, [2, 3, 3]);
    for (source, language) in [
        ("# Expected output:\n# A -> C\ndef go(n):\n    pass\n", Some(Language::Python)),
        ("n = 3\nprint(n)\n", Some(Language::Python)),
        ("import java.util.*;\n", Some(Language::Other)),
        ("def go(n)\n  puts n\nend\n", Some(Language::Other)),
        ("    def test_three():\nE       assert None == []\n", None),
    ] {
        let report = check(3, source);
        assert_eq!((report.verdict, report.source_code), (Unreadable, language), "{source}");
    }
}
