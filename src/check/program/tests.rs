//! The driver under the machine's `python3`, and the verdicts on what it records.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use super::*;
use crate::puzzle::{Peg, Rules};

/// What the shell would pass on for a job.
pub fn messages(job: &Job) -> Vec<String> {
    let mut driver = Command::new("python3")
        .args(["-B", "-m", "driver"])
        .current_dir("python")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the tests need python3");
    driver.stdin.take().unwrap().write_all(&serde_json::to_vec(job).unwrap()).unwrap();
    let output = driver.wait_with_output().unwrap();
    assert!(output.status.success());
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().chain([r#"{"kind":"end"}"#]).map(String::from).collect()
}

pub fn program(name: &str) -> String {
    fs::read_to_string(format!("tests/programs/{name}")).unwrap()
}

fn judged(source: &str, task: Task, call: &str) -> ProgramReport {
    let mut run = Run::new(task);
    messages(&Job::new(source, task, call)).iter().for_each(|message| run.take(message));
    assert!(run.is_finished());
    judge(&run, &Hints::default())
}

fn report_on(name: &str) -> ProgramReport {
    judged(&program(name), Task::default(), "")
}

fn task(disks: u8, goal: Option<Peg>) -> Task {
    Task::from_a(Rules::Classic, DiskCount::new(disks).unwrap(), goal)
}

#[test]
fn programs_run_to_their_true_verdicts() {
    let mut wrong = Vec::new();
    for (name, expected) in program("expected.tsv").lines().filter_map(|it| it.split_once('\t')) {
        let report = report_on(name);
        if report.verdict.name() != expected {
            wrong.push(format!("{name}: {} {}", report.verdict.name(), report.summary));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_smallest_failing_size_decides_and_is_explained() {
    for (name, summary, mistake) in [
        (
            "second-call-wrong.py",
            "For 2 disks: Move 3 is illegal",
            "The usual recursion prints this if the second call",
        ),
        ("returns-too-soon.py", "For 2 disks: Stops after 1 move", ""),
        ("wrong-from-five.py", "For 5 disks: Move 16 is illegal", ""),
        ("stops-too-early.py", "For 1 disk: It makes no move.", ""),
        ("literal-pegs.py", "For 2 disks: Move 2 is illegal", "The calls pass the pegs on as they"),
        ("n-is-text.py", "TypeError on line 5", ""),
        ("syntax-error.py", "SyntaxError on line 1", ""),
        ("no-return.py", "hanoi(1, 'A', 'C', 'B'), hanoi(0, 'A', 'B', 'C'), hanoi(-1,", ""),
        ("needs-turtle.py", "the module turtle on line 1", ""),
        ("python-2-input.py", "Python 2", ""),
        ("asks-for-pegs-without-int.py", "TypeError on line 2", ""),
        ("misspelt-main-guard.py", "the test on line 6 is never true", ""),
        ("ignores-its-input.py", "on line 4 calls its function for 3 instead", ""),
        ("main-never-called.py", "Its own main code was not run, only the call", ""),
        ("lists-taken-from-below.py", "For 2 disks: Its lists change, but", ""),
        ("prints-only-a-count.py", "No moves were found", ""),
        ("returns-its-pegs.py", "is not clearly a move", ""),
        ("generator-without-yield-from.py", "left to C", ""),
    ] {
        let report = report_on(name);
        assert!(report.summary.contains(summary), "{name}: {}", report.summary);
        assert!(report.mistake.starts_with(mistake), "{name}: {}", report.mistake);
    }
}

#[test]
fn wrong_output_is_not_excused_at_any_size_by_right_lists() {
    let report = report_on("lists-right-output-wrong.py");
    assert!(report.sizes.iter().all(|size| size.origin.is_printed()));
    assert!(report.sizes[1..].iter().all(|size| size.verdict == Some(Standing::UNREADABLE)));
}

#[test]
fn it_says_how_and_for_which_sizes_a_program_was_run() {
    let method = |name, disks| judged(&program(name), task(disks, None), "").method;
    assert_eq!(
        method("literal.py", 9),
        "Run for 1 to 6 and 9 disks, with the number in place of 3 on line 10."
    );
    assert_eq!(
        method("asks-for-three-or-more.py", 13),
        "Run for 3 to 6 disks, with the number as its input. It does not take 1 to 2 disks. \
         Programs are not run for more than 12 disks."
    );
}

#[test]
fn a_function_alone_is_given_the_goal_and_a_program_keeps_its_own() {
    let verdict = |name, call| judged(&program(name), task(3, Some(Peg::B)), call).verdict.name();
    for name in ["function-only.py", "alone-plain-names.py", "returns-a-list.py"] {
        assert_eq!(verdict(name, ""), "optimal", "{name}");
    }
    assert_eq!(verdict("literal.py", ""), "unfinished");
    assert_eq!(verdict("literal.py", "hanoi(n, 'A', 'B', 'C')"), "optimal");
    for call in ["hanoi(n)", "hanoi(n,", "other(n)"] {
        assert_eq!(verdict("literal.py", call), "unreadable", "{call}");
    }
}

#[test]
fn a_run_that_is_cut_short_or_garbled_is_never_optimal() {
    let all = messages(&Job::new(&program("literal.py"), Task::default(), ""));
    let last_record = all.iter().rposition(|it| it.contains(r#""kind":"record""#)).unwrap();
    for kept in 0..=last_record {
        for (last, verdict) in [
            (r#"{"kind":"end","ending":{"kind":"time"}}"#, "crashed"),
            (r#"{"kind":"record","disks":99}"#, "unreadable"),
        ] {
            let mut run = Run::new(Task::default());
            all[..kept].iter().for_each(|message| run.take(message));
            run.take(last);
            assert_eq!(
                judge(&run, &Hints::default()).verdict.name(),
                verdict,
                "after {kept} messages"
            );
        }
    }
}
