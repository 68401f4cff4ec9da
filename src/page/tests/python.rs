//! Python, with the machine's `python3` in the sandbox's place.

use super::shell::{Shell, assert_has, open};
use crate::check::program::tests::program;

fn with_program(name: &str) -> Shell {
    let mut shell = open("");
    shell.drop_files(&[(name, Some(&program(name)))]);
    shell.finish_python();
    shell
}

fn verdict(shell: &Shell) -> String {
    shell.get("python-verdict", "data-verdict")
}

fn marks(shell: &Shell) -> String {
    shell.get("python-editor", "marks")
}

#[test]
fn a_swapped_argument_is_shown_on_its_line_and_mended() {
    let mut shell = with_program("second-call-wrong.py");
    assert_eq!(verdict(&shell), "illegal");
    assert_eq!(shell.word(), "CB");
    assert_eq!(
        shell.text("caption"),
        "With 2 disks. Move 3, on line 3, is illegal: peg A is empty."
    );
    assert_eq!(marks(&shell), "Fault 3, Caller 7");

    let mended = program("second-call-wrong.py").replace("1, src, dst, aux", "1, aux, dst, src");
    shell.type_in_box("python-editor", &mended);
    assert_eq!(
        (verdict(&shell), marks(&shell), shell.word()),
        ("".into(), "".into(), "AAA".into())
    );
    assert_has(shell.text("python-verdict"), "Before your change: Illegal");
    shell.run("python.run");
    shell.finish_python();
    assert_eq!(verdict(&shell), "optimal");
    assert_eq!(shell.run("go.last"), "CCC");
}

#[test]
fn only_the_lines_at_fault_are_marked() {
    for (name, expected) in [
        ("literal-pegs.py", "Fault 6"),
        ("syntax-error.py", "Fault 1"),
        ("n-is-text.py", "Fault 5"),
        ("lists-swapped.py", "Fault 6"),
    ] {
        assert_eq!(marks(&with_program(name)), expected, "{name}");
    }
}

#[test]
fn the_board_the_stack_and_the_output_keep_in_step() {
    let mut shell = with_program("literal.py");
    let state = |shell: &Shell| (shell.word(), shell.text("stack"), shell.text("python-output"));
    shell.run("call.into call.into call.over call.over");
    assert_eq!(shell.text("stack"), "hanoi(3, 'A', 'C', 'B') line 5");
    assert_eq!(shell.run("call.over"), "ABB");
    assert_eq!(shell.text("python-output").lines().count(), 3);
    let before = state(&shell);
    assert_eq!(shell.run("call.over"), "CBB");
    assert_has(shell.text("python-output"), "Move disk 3 from A to C\n");
    shell.run("call.back");
    assert_eq!(state(&shell), before);

    shell.run("go.step=5");
    assert_eq!(shell.text("stack").matches("hanoi(").count(), 3);
    assert_eq!(shell.run("call.pick=1 call.out"), "CCC");
    assert_eq!(shell.text("call-text"), "hanoi(2, 'B', 'C', 'A') has ended.");
    assert_eq!(shell.run("python.size=5 go.last"), "CCCCC");
}

#[test]
fn a_program_outlasts_a_reload_and_can_be_brought_back_but_no_link_runs_it() {
    let mut shell = with_program("literal.py");
    shell.drop_files(&[("other.py", Some("print(1)"))]);
    assert!(!shell.address().contains("print"));
    let mut shell = shell.reopened("set.return");
    shell.finish_python();
    assert_eq!(shell.get("python-editor", "text"), "print(1)");
    shell.run("python.undo python.run");
    shell.finish_python();
    assert_eq!(verdict(&shell), "optimal");
    shell.run("set.link=mode=python&n=5");
    assert!(shell.python_jobs.is_empty());
    assert_eq!(shell.get("python-editor", "text"), program("literal.py"));
}

#[test]
fn a_new_task_runs_it_again_and_a_change_or_stop_ends_a_run() {
    let mut shell = with_program("literal.py");
    shell.run("check.goal=B");
    assert_eq!(verdict(&shell), "");
    shell.finish_python();
    assert_eq!(verdict(&shell), "unfinished");
    shell.run("python.run python.run");
    assert_eq!(shell.python_jobs.len(), 1);
    shell.run("python.stop");
    assert!(shell.python_jobs.is_empty());
    shell.run("python.run");
    shell.type_in_box("python-editor", "pass");
    assert!(shell.python_jobs.is_empty());
}

#[test]
fn what_is_no_program_is_refused_and_costs_nothing() {
    let mut shell = with_program("literal.py");
    for (text, cause) in
        [("PK\x03\x04\0\0\x08".into(), "not plain text"), ("#".repeat(1_000_001), "1 MB")]
    {
        shell.hand_in("python-editor", &text);
        assert_has(shell.text("problem"), cause);
        assert_eq!(verdict(&shell), "optimal");
    }
}

#[test]
fn python_that_is_pasted_into_check_is_offered_to_it() {
    let mut shell = open("mode=check&n=8");
    shell.type_in_box("check-input", &program("asks.py"));
    assert_has(shell.markup("check-verdict"), "check.python");
    shell.run("check.python");
    shell.finish_python();
    assert_has(shell.text("python-verdict"), "fewest moves possible for 1 to 6 and 8 disks");
    shell.run("set.mode=check");
    shell.drop_files(&[("hanoi.py", Some("pass"))]);
    assert!(shell.shows("python"));
}

#[test]
fn a_file_runs_however_it_was_saved() {
    let text = format!("# -*- coding: latin-1 -*-\n# Tours de Hanoï\n{}", program("literal.py"));
    let utf_16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").replace("    ", "\t").into_bytes(),
        text.chars().map(|letter| letter as u8).collect(),
        utf_16.collect(),
    ] {
        let mut shell = open("");
        shell.app.begin_files("", false);
        shell.app.add_file("HANOI.PY".into(), bytes.len(), Some(bytes));
        shell.app.finish_files();
        shell.draw();
        shell.finish_python();
        assert_has(shell.text("python-verdict"), "Optimal");
        assert_has(shell.text("python-verdict"), "on line 12");
    }
}

#[test]
fn names_for_too_many_pegs_are_refused_as_in_check() {
    let mut shell = open("mode=python");
    assert_has(shell.refused("python.pegs=w,x,y,z"), "has 4 names, but the puzzle has 3 pegs");
}
