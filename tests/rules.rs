//! `--rules` on the `hanoi` program, against solvers that simply play every move.

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// Exit status, and standard output followed by standard error.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let mut command = assert_cmd::Command::new(HANOI);
    let output = command.args(arguments.split_whitespace()).write_stdin(input).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

fn printed(arguments: &str) -> String {
    let (status, text) = run(arguments, "");
    assert_eq!(status, 0, "{arguments}: {text}");
    text
}

/// Carries a tower along `allowed`, by way of the third peg where there is no direct move.
fn plain_solver(disks: u8, [from, to, third]: [char; 3], allowed: &str, lines: &mut Vec<String>) {
    if disks == 0 {
        return;
    }
    let line = |from, to| format!("Disk {disks} moved from {from} to {to}\n");
    if allowed.contains(&format!("{from}{to}")) {
        plain_solver(disks - 1, [from, third, to], allowed, lines);
        lines.push(line(from, to));
        plain_solver(disks - 1, [third, to, from], allowed, lines);
    } else {
        plain_solver(disks - 1, [from, to, third], allowed, lines);
        lines.push(line(from, third));
        plain_solver(disks - 1, [to, from, third], allowed, lines);
        lines.push(line(third, to));
        plain_solver(disks - 1, [from, to, third], allowed, lines);
    }
}

#[test]
fn long_listings_and_their_windows_match_a_plain_solver() {
    for (rules, allowed) in [("adjacent", "AB BA BC CB"), ("cyclic", "AB BC CA")] {
        for pegs @ [_, goal, _] in [['A', 'B', 'C'], ['A', 'C', 'B']] {
            let mut lines = Vec::new();
            plain_solver(10, pegs, allowed, &mut lines);
            let moves = format!("moves 10 --rules {rules} --goal {goal}");
            assert!(printed(&moves) == lines.concat(), "{moves}");
            let window = printed(&format!("{moves} --from 2000 --count 9000"));
            assert!(window == lines[1999..10999].concat(), "{moves}");
            let route = printed(&format!("solve AAAAAAAAAA {goal} --rules {rules} --count 500"));
            assert_eq!(route, lines[..500].concat());
        }
    }
}

#[test]
fn the_last_step_of_the_largest_puzzle_is_there_at_once() {
    assert_eq!(
        printed("moves 40 --rules adjacent --from 3^40-1 --format json"),
        "{\"step\":\"12157665459056928800\",\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n"
    );
    assert!(printed("show 44 last --rules cyclic").starts_with("A: \nB: \nC: 44 43"));
    assert_eq!(printed("moves 64 --rules four-pegs").lines().count(), 18_433);
}

#[test]
fn four_pegs_have_a_fourth_line_in_every_format() {
    assert_eq!(printed("show 3 3 --rules four-pegs"), "A: \nB: 1\nC: 2\nD: 3\n");
    let json = printed("show 3 3 --rules four-pegs --format json");
    assert!(json.contains(r#""goal":"D","word":"DCB","pegs":{"A":[],"B":[1],"C":[2],"D":[3]}"#));
    let ascii = printed("show 64 9000 --rules four-pegs --format ascii");
    assert!(ascii.ends_with("D\n") && ascii.lines().all(|line| line.len() <= 80), "{ascii}");
    assert_eq!(printed("moves 1 --rules four-pegs --format pairs"), "1\n1 4\n");
}

#[test]
fn a_trace_has_the_calls_of_the_program_and_its_windows_add_up() {
    assert_eq!(
        printed("moves 1 --rules cyclic --format trace"),
        "twice(1, A, C, B)\ntwice(0, A, C, B)\n\t\t\tStep   1: Move from A to B\n\
         once(0, C, A, B)\n\t\t\tStep   2: Move from B to C\ntwice(0, A, C, B)\n"
    );
    for rules in ["adjacent", "cyclic", "four-pegs"] {
        let trace = |window| printed(&format!("moves 4 --rules {rules} --format trace {window}"));
        assert_eq!(trace("--count 5") + &trace("--from 6"), trace(""));
    }
}

#[test]
fn refusals_name_the_limit() {
    for (arguments, cause) in [
        ("show 41 0 --rules adjacent", "1 to 40 disks"),
        ("check 45 --rules cyclic", "1 to 44 disks"),
        ("show 2 9 --rules adjacent", "steps 0 to 8"),
        ("moves 3 --goal D", "choose from judge, B, C\n"),
        ("moves 3 --rules five", "classic, adjacent, cyclic, four-pegs"),
        ("solve AAD C --rules cyclic", "not A, B or C"),
        (&format!("solve {} C --rules adjacent", "A".repeat(41)), "1 to 40 disks"),
        ("solve ABCDABCDABC D --rules four-pegs", "not known"),
    ] {
        let (status, message) = run(arguments, "");
        assert!(status == 2 && message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn check_goes_by_the_rules_given() {
    let (adjacent, classic) = (printed("moves 3 --rules adjacent"), printed("moves 3"));
    let (status, verdict) = run("check 3 --rules adjacent --optimal", &adjacent);
    assert!(status == 0 && verdict.contains("26 moves, the fewest possible"), "{verdict}");
    let (status, verdict) = run("check 3 --rules adjacent", &classic);
    assert!(status == 1 && verdict.contains("neighbouring peg"), "{verdict}");
}
