//! Lists with more in them than one move a line.

use super::wordings::{ARROW, CLEAR, PAIRS, PLAIN, Wording};
use super::*;
use crate::check::Verdict::{Illegal, Optimal, Unfinished, Unreadable};

/// The same dressing must leave an optimal list optimal, and a wrong one wrong at its own move.
fn expect_both(failures: &mut Failures, dress: &dyn Fn(&[Step]) -> String) {
    for count in [2, 3, 4] {
        let mut moves = optimal(count);
        failures.expect(count, &dress(&moves), |report| report.verdict == Optimal);
        moves[2] = moves[0];
        failures
            .expect(count, &dress(&moves), |report| (report.verdict, report.moves) == (Illegal, 2));
    }
}

#[test]
fn titles_counts_and_timings_are_skipped() {
    let mut failures = Failures::default();
    for (before, after) in [
        ("Tower of Hanoi\n=====\nEnter number of disks: 3\nSteps:\n", "Total moves: 7\n"),
        ("Moving 3 disks from A to C:\n", "All disks moved from A to C in 7 moves.\n"),
        ("# from A to C\nSource: A, Auxiliary: B, Destination: C\n", "Time: 0.002 s\n"),
        ("C:\\Users\\a>hanoi\n", "C:\\Users\\a>\n"),
        ("$ python3 hanoi.py 3\n7\n", "Process finished with exit code 0\n"),
    ] {
        for wording in CLEAR {
            for (moves, verdict) in [(7, Optimal), (5, Unfinished)] {
                let list = format!("{before}{}{after}", wording.list(&optimal(3)[..moves]));
                failures.expect(3, &list, |report| report.verdict == verdict);
            }
        }
    }
    failures.assert_none();
}

#[test]
fn a_title_that_looks_like_a_move_never_makes_a_list_illegal() {
    let mut failures = Failures::default();
    for title in
        ["Goal: $f -> $t", "Hanoi from $f to $t", "Move the tower from $f to $t", "3: $f -> $t"]
    {
        for wording in [PLAIN, ARROW, PAIRS] {
            let title = Wording(title, wording.1).line(0, (3, 0, 2));
            let list = format!("{title}\n{}", wording.list(&optimal(3)));
            failures.expect(3, &list, |report| matches!(report.verdict, Optimal | Unreadable));
        }
    }
    failures.assert_none();
}

#[test]
fn a_prompt_may_share_the_first_line() {
    let mut failures = Failures::default();
    for prompt in ["Enter the number of disks: ", "How many disks? ", "请输入盘子数：", "n = "]
    {
        for wording in [PLAIN, ARROW, PAIRS] {
            expect_both(&mut failures, &|moves| format!("{prompt}{}", wording.list(moves)));
        }
    }
    failures.assert_none();
}

#[test]
fn boards_and_calls_between_moves_are_skipped() {
    let boards: [fn(&naive::Stacks) -> String; 5] = [
        |stacks| format!("\n{}", naive::judge_lines(stacks)),
        |[a, b, c]| format!("\nA: {a:?}  B: {b:?}  C: {c:?}\n"),
        |[a, b, c]| format!("\nPeg A: {a:?}\nPeg B: {b:?}\nPeg C: {c:?}\n"),
        |stacks| format!("\n{stacks:?}\n"),
        |[a, b, c]| format!("   A={a:?} B={b:?} C={c:?}\n"),
    ];
    let mut failures = Failures::default();
    for wording in [PLAIN, ARROW, Wording("Move disk $d from peg $f to peg $t", "1 2 3")] {
        for board in boards {
            expect_both(&mut failures, &|moves| {
                let count = moves.len().count_ones() as u8;
                let mut stacks = naive::start(count);
                let show = |(line, (_, from, to))| {
                    naive::apply(&mut stacks, from, to);
                    line + board(&stacks).as_str()
                };
                wording.lines(moves).into_iter().zip(optimal(count)).map(show).collect()
            });
        }
        for call in ["hanoi($d, $f, $t, $v)", "Moving $d disks from $f to $t", "call n=$d $f $t $v"]
        {
            expect_both(&mut failures, &|moves| {
                let both = |&made| {
                    format!(
                        "{}\n{}\n",
                        Wording(call, wording.1).line(0, made),
                        wording.line(0, made)
                    )
                };
                moves.iter().map(both).collect()
            });
        }
    }
    failures.assert_none();
}

#[test]
fn a_board_with_empty_pegs_is_not_a_pair_of_numbers() {
    let list = "[[2, 1], [], []]\n1 2\n[[2], [1], []]\n1 3\n[[], [1], [2]]\n2 3\n[[], [], [2, 1]]";
    assert_eq!(check(2, list).verdict, Optimal);
}

#[test]
fn an_index_before_every_line_is_not_a_disk() {
    let mut failures = Failures::default();
    expect_both(&mut failures, &|moves| Wording("[1] \"$f -> $t\"", "1 2 3").list(moves));
    failures.assert_none();
}

#[test]
fn the_base_case_may_have_its_own_wording() {
    let mut failures = Failures::default();
    for base in ["Move top disk from $f to $t", "Base case: disk 1 $f -> $t", "move from $f to $t"]
    {
        expect_both(&mut failures, &|moves| {
            let wording = |disk| if disk == 1 { Wording(base, "A B C") } else { PLAIN };
            moves.iter().map(|made| wording(made.0).line(0, *made) + "\n").collect()
        });
    }
    failures.assert_none();
}

#[test]
fn headers_are_obeyed() {
    let mut failures = Failures::default();
    for (header, row) in [
        ("to,from,disk", "$t,$f,$d"),
        ("Step;Disk;Source peg;Target peg", "$s;$d;$f;$t"),
        ("| Move | To | From |", "| $s | $t | $f |"),
        ("disk  from  to", "$d     $f     $t"),
    ] {
        for names in ["A B C", "1 2 3"] {
            let dress = |moves: &[Step]| format!("{header}\n{}", Wording(row, names).list(moves));
            expect_both(&mut failures, &dress);
        }
    }
    failures.assert_none();
}

#[test]
fn moves_may_share_a_line_or_spread_over_several() {
    let mut failures = Failures::default();
    for (open, wording, between, close) in [
        ("[", Wording("[$d, $f, $t]", "A B C"), ", ", "]"),
        ("moves = [", Wording("('$f', '$t')", "A B C"), ", ", "]"),
        ("[", Wording("($f,$t)", "1 2 3"), ",\n ", "]"),
        ("[", Wording("\"$f->$t\"", "A B C"), ",", "]"),
        ("{\"moves\":[", Wording("{\n\"to\": \"$t\",\n\"from\": \"$f\"\n}", "A B C"), ",\n", "]}"),
        ("", Wording("$f$t", "A B C"), " ", ""),
        ("", Wording("$f->$t", "1 2 3"), " ", ""),
        ("", PLAIN, "; ", ""),
    ] {
        let dress = |moves: &[Step]| format!("{open}{}{close}", wording.lines(moves).join(between));
        expect_both(&mut failures, &dress);
        let long = dress(&optimal(14));
        let report = check(14, &long);
        assert_eq!(report.verdict, Optimal, "{wording:?}: {}", report.summary);
        assert_eq!(report, check_in_chunks(14, None, long.as_bytes(), 1009));
    }
    failures.assert_none();
}

#[test]
fn endless_input_is_refused_early() {
    for piece in ["x", "word ", "no move here\n", "\0"] {
        let (mut checker, chunk) = (Checker::new(disks(3), None), piece.repeat(4096));
        assert!((0..64).any(|_| !checker.feed(chunk.as_bytes())), "{piece:?}");
        assert_eq!(checker.finish().verdict, Unreadable);
    }
}

#[test]
fn a_program_that_printed_no_move_gets_no_verdict() {
    let ide = "Enter number of disks: 3\nProcess returned 0 (0x0)   execution time : 1.532 s\n";
    assert_eq!(check(3, ide).verdict, Unreadable);
}

#[test]
fn disks_may_be_named_by_size() {
    let line = |&(disk, from, to): &Step| {
        let size = ["small", "medium", "large", "huge"][usize::from(disk) - 1];
        Wording("Move the SIZE disk from $f to $t", "A B C")
            .line(0, (disk, from, to))
            .replace("SIZE", size)
    };
    let mut failures = Failures::default();
    expect_both(&mut failures, &|moves| moves.iter().map(line).collect::<Vec<_>>().join("\n"));
    failures.assert_none();
}

#[test]
fn half_a_move_counts_unless_every_move_has_one() {
    let list = PLAIN.list(&optimal(3)) + "Finally, put disk 1 back on A\n";
    assert_eq!(check(3, &list).verdict, Unreadable);
    let confirmed = Wording("Move disk $d from $f to $t\nPlaced disk $d on $t", "A B C");
    assert_eq!(check(3, &confirmed.list(&optimal(3))).verdict, Optimal);
}

#[test]
fn a_last_move_that_runs_into_a_shell_prompt_is_not_lost() {
    let list = PLAIN.lines(&optimal(3)).concat() + "ann@lab:~/hw$ ";
    assert_eq!(check(3, &list).verdict, Unreadable);
}

#[test]
fn a_first_move_that_runs_on_from_a_prompt_is_read() {
    let mut failures = Failures::default();
    for prompt in ["Enter n", "number of disks", "how many", "n"] {
        for wording in ["move disk $d from $f to $t", "disk $d: $f to $t", "from $f to $t"] {
            expect_both(&mut failures, &|moves| {
                prompt.to_owned() + &Wording(wording, "A B C").list(moves)
            });
        }
    }
    failures.assert_none();
}
