//! The `hanoi` program, run as its users run it.

#[path = "support/naive.rs"]
mod naive;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// Exit status, standard output and standard error.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(HANOI);
    command.current_dir(env!("CARGO_TARGET_TMPDIR")).args(arguments.split_whitespace());
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn printed(arguments: &str, input: &str) -> String {
    let (status, output, messages) = run(arguments, input);
    assert_eq!((status, &messages[..]), (0, ""), "{arguments}");
    output
}

fn judge_answer(disks: u8, step: u64) -> String {
    naive::judge_lines(&naive::by_halving(disks, step, if disks % 2 == 1 { 1 } else { 2 })) + "\n"
}

#[test]
fn judge_answers_every_size_with_or_without_its_name() {
    let cases: Vec<_> = (1..=64)
        .flat_map(|disks| {
            [0, 0x9e37_79b9_7f4a_7c15, u64::MAX].map(|step| (disks, step >> (64 - disks)))
        })
        .collect();
    let input: String = cases.iter().map(|(disks, step)| format!("{disks} {step}\n")).collect();
    let expected: String = cases.iter().map(|&(disks, step)| judge_answer(disks, step)).collect();
    for arguments in ["", "judge", "judge -"] {
        assert_eq!(printed(arguments, &input.repeat(30)), expected.repeat(30));
    }
    assert_eq!(printed("", "3 1"), "A: 3 2\nB: 1\nC: \n\n");
}

#[test]
fn bad_lines_are_named_while_the_rest_are_answered() {
    let (status, output, messages) = run("judge", "3 1\n3 8\n40 549755813888\nx\n");
    assert_eq!((status, output), (2, judge_answer(3, 1) + &judge_answer(40, 1 << 39)));
    assert!(messages.contains("line 2") && messages.contains("line 4"), "{messages}");
}

#[test]
fn each_line_is_answered_before_the_next_is_typed() {
    let mut child =
        Command::new(HANOI).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"3 1\n").unwrap();
    assert_eq!(
        BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
        "A: 3 2"
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn show_has_four_formats() {
    assert_eq!(printed("show 3 last --goal C", ""), "A: \nB: \nC: 3 2 1\n");
    assert_eq!(
        printed("show 3 1 --format json", ""),
        r#"{"disks":3,"step":"1","goal":"B","word":"AAB","pegs":{"A":[3,2],"B":[1],"C":[]},"move":{"disk":1,"from":"A","to":"B"}}"#.to_owned() + "\n"
    );
    assert_eq!(printed("show 2 1 --format ascii", "").lines().nth(2), Some(" [=2=]    [1]      |"));
    assert!(printed("show 64 2^63 --format ascii", "").lines().all(|line| line.len() <= 80));
    assert!(
        printed("show 3 1 --format svg", "").contains("peg A: 3 2; peg B: 1; peg C: empty</title>")
    );
}

#[test]
fn every_listing_matches_real_recursion() {
    for disks in [1, 2, 3, 10, 14] {
        let recursion = naive::Recursion::run(disks, 2);
        let lines = |line: fn(u64, u8, char, char) -> String| -> String {
            let moves = (1..).zip(&recursion.moves);
            moves
                .map(|(step, &(disk, from, to))| {
                    line(step, disk, naive::letter(from), naive::letter(to)) + "\n"
                })
                .collect()
        };
        let pairs = lines(|_, _, from, to| format!("{} {}", from as u8 - b'@', to as u8 - b'@'));
        for (format, expected) in [
            ("text", lines(|_, disk, from, to| format!("Disk {disk} moved from {from} to {to}"))),
            ("colon", lines(|_, disk, from, to| format!("Disk:{disk} moved from {from} to {to}"))),
            (
                "json",
                lines(|step, disk, from, to| {
                    format!(r#"{{"step":"{step}","disk":{disk},"from":"{from}","to":"{to}"}}"#)
                }),
            ),
            ("pairs", format!("{}\n{pairs}", recursion.moves.len())),
            ("trace", recursion.trace.clone()),
        ] {
            assert!(
                printed(&format!("moves {disks} --format {format}"), "") == expected,
                "{disks} disks as {format}"
            );
        }
    }
}

#[test]
fn steps_are_the_judges_worked_example() {
    let mut stacks = naive::start(3);
    let mut expected = format!("Step 0 (Initial Step)\n{}", naive::judge_lines(&stacks));
    for (step, (_, from, to)) in (1..).zip(naive::by_judges_rule(3)) {
        naive::apply(&mut stacks, from, to);
        expected += &format!("Step {step}\n{}", naive::judge_lines(&stacks));
    }
    assert_eq!(printed("moves 3 --goal judge --format steps", ""), expected + "End.\n");
}

#[test]
fn adjoining_windows_add_up_to_the_whole() {
    for (format, first) in [("text", 1), ("json", 1), ("trace", 1), ("steps", 0)] {
        let window =
            |from| printed(&format!("moves 14 --format {format} --from {from} --count 6001"), "");
        let joined: String = (first..16_384).step_by(6001).map(window).collect();
        assert!(joined == printed(&format!("moves 14 --format {format}"), ""), "{format}");
    }
    assert_eq!(printed("moves 64 --from 2^63 --count 1", ""), "Disk 64 moved from A to C\n");
    assert_eq!(printed("moves 64 --from last --count 9 --format pairs", ""), "1\n2 3\n");
}

#[test]
fn refusals_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("show 3 8", "3 disks have steps 0 to 7"),
        ("show 3 -1", "negative"),
        ("show 65 0", "1 to 64 disks"),
        ("show 3 1 --goal D", "judge, B, C"),
        ("moves 3 --from 0", "moves 1 to 7"),
        ("moves 3 --from 8 --format steps", "steps 0 to 7"),
        ("moves 33", "8589934591 moves"),
        ("solve AAB AB", "disk 3 is missing"),
        ("solve AAB C --format trace", "no call trace"),
        ("judge no-such-file", "cannot read no-such-file"),
        ("judge --compare -", "both"),
    ] {
        let (status, output, messages) = run(arguments, "");
        assert_eq!((status, &output[..]), (2, ""), "{arguments}");
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = Command::new(HANOI)
        .args(["moves", "32"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in [["moves", "3"], ["moves", "--help"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = Command::new(HANOI).args(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn locate_undoes_show() {
    assert_eq!(
        printed("locate --json", "ABB"),
        r#"{"disks":3,"step":"3","goal":"C","moves_to":{"A":"3","B":"7","C":"4"}}"#.to_owned()
            + "\n"
    );
    assert!(printed("locate --json", "AAA").contains(r#""step":"0","goal":null"#));
    for (disks, step) in [(5, 19), (54, (1_u64 << 53) + 1), (64, u64::MAX - 5)] {
        let found = printed("locate", &printed(&format!("show {disks} {step} --goal B"), ""));
        assert_eq!(found, format!("{disks} disks: step {step} of the solution to B\n"));
    }
    let (status, output, _) = run("locate --json", "ABA\nACB\nCAB\nBAB\nCCB\n");
    assert_eq!((status, output.lines().count()), (1, 5));
    assert!(output.contains(r#""step":null,"goal":null"#));
}

#[test]
fn solve_streams_a_shortest_route() {
    assert_eq!(printed("solve ACC CAA --distance", ""), "5\n");
    assert_eq!(printed("solve AAA C", ""), printed("moves 3", ""));
    assert_eq!(
        printed("solve AAA B --format steps", ""),
        printed("moves 3 --goal B --format steps", "")
    );
    assert_eq!(printed("solve ABC ABC --format pairs", ""), "0\n");
    assert_eq!(
        printed(&format!("solve {} C --count 1", "A".repeat(64)), ""),
        "Disk 1 moved from A to B\n"
    );
}

#[test]
fn compare_gives_the_judges_verdicts() {
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/compare.in"), "4 1\n3 1\n").unwrap();
    let right = judge_answer(4, 1) + &judge_answer(3, 1);
    for (output, verdict, detail) in [
        (right.clone(), "Accepted", "2 cases"),
        (format!("\u{feff}{}", right.replace('\n', "\r\n")), "Accepted", "2 cases"),
        (right.replace(": \n", ":\n"), "Presentation Error", "C:·¶"),
        (right.trim_end().to_owned() + " \n", "Presentation Error", "case 2 (3 1)"),
        (judge_answer(4, 1) + "A: 3 2\nB: \nC: 1\n\n", "Wrong Answer", "B and C are exchanged"),
        (judge_answer(4, 1) + "A: 3 2\nC: 1\nB: \n\n", "Wrong Answer", "B and C are exchanged"),
        (right.replace("4 3 2", "43 2"), "Wrong Answer", "case 1 (4 1)"),
        (judge_answer(4, 1), "Wrong Answer", "ends before case 2"),
        (right.repeat(2), "Wrong Answer", "goes on after the last"),
    ] {
        let (status, report, _) = run("judge compare.in --compare -", &output);
        assert_eq!(
            (status, report.lines().next()),
            (i32::from(verdict != "Accepted"), Some(verdict))
        );
        assert!(
            report.contains(detail) && report.contains("exchanged") == detail.contains("exchanged"),
            "{report}"
        );
    }
}
