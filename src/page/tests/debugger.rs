use super::shell::{Shell, assert_has, open};

/// The calls on the stack, by their arguments.
fn stack(shell: &Shell) -> Vec<String> {
    let text = shell.text("stack");
    text.split("hanoi(").skip(1).map(|rest| rest.split(')').next().unwrap().into()).collect()
}

fn flying(shell: &Shell) -> u64 {
    shell.glide().map_or(0, |glide| glide.flight.block)
}

/// Each stop of a really recursive solver, as its stack and the moves made.
fn stops(
    disks: u8,
    pegs: [char; 3],
    open: &mut Vec<String>,
    moves: &mut u64,
) -> Vec<(Vec<String>, u64)> {
    let [from, to, spare] = pegs;
    open.push(format!("{disks}, {from}, {to}, {spare}"));
    let mut found = Vec::new();
    for inner in [Some([from, spare, to]), None, Some([spare, to, from])] {
        if inner.is_none() || disks > 1 {
            found.push((open.clone(), *moves));
            match inner {
                Some(pegs) => found.extend(stops(disks - 1, pegs, open, moves)),
                None => *moves += 1,
            }
        }
    }
    found.push((open.clone(), *moves));
    open.pop();
    found
}

#[test]
fn step_into_visits_every_stop_and_step_back_retraces_them() {
    let mut expected = stops(4, ['A', 'C', 'B'], &mut Vec::new(), &mut 0);
    expected.push((Vec::new(), 15));
    let mut shell = open("n=4&goal=C");
    for stop in &expected {
        assert_eq!(&(stack(&shell), shell.step()), stop);
        assert_eq!(stack(&shell.reopened("set.link")), stop.0);
        shell.run("call.into");
        assert!(flying(&shell).count_ones() <= 1 && !shell.text("caption").contains("block"));
    }
    for stop in expected.iter().rev() {
        assert_eq!(&(stack(&shell), shell.step()), stop);
        shell.run("call.back");
    }
}

#[test]
fn three_steps_over_solve_it_and_a_fourth_empties_the_stack() {
    let mut shell = open("n=64&goal=C");
    assert_eq!(shell.run("call.over"), format!("A{}", "B".repeat(63)));
    assert_eq!(flying(&shell), u64::MAX >> 1);
    assert_has(shell.text("caption"), "Disks 1 to 63 went from A to B as one block");
    assert_eq!(shell.run("call.over call.over"), "C".repeat(64));
    assert_eq!(stack(&shell).len(), 1);
    shell.run("call.over");
    assert_eq!(shell.text("stack-title"), "Call stack, empty");
    assert_eq!(stack(&open("m=last")).len(), 0);
}

#[test]
fn stepping_out_of_a_half_done_call_is_no_block() {
    let mut shell = open("m=3&goal=C");
    shell.run("call.out");
    assert_eq!((shell.step(), stack(&shell)), (3, vec!["3, A, C, B".into(), "2, A, B, C".into()]));
    shell.run("set.link=n=4&m=2&goal=C call.pick=1 call.out");
    assert_eq!((shell.step(), flying(&shell)), (7, 0));
    assert_has(
        shell.text("caption"),
        "hanoi(3, A, B, C) made 5 more moves, and returned to hanoi(4,",
    );
}

#[test]
fn a_picked_call_is_highlighted_for_as_long_as_it_runs() {
    let mut shell = open("n=4&m=1&goal=C");
    shell.run("call.pick=1 call.into call.into");
    assert_has(shell.text("call-text"), "hanoi(3, A, B, C) is waiting");
    assert_eq!(shell.board().owned, 0b111);
    shell.run("go.step=9 go.step=1");
    assert_has(shell.text("call-text"), "Next, hanoi(1,");
}

#[test]
fn the_order_of_pegs_holds_wherever_a_call_is_shown() {
    let mut shell = open("m=4&goal=C&order=spare-to&code=python&disk=3");
    for id in ["stack", "caption", "why", "call-text"] {
        assert_has(shell.text(id), "hanoi(3, A, B, C)");
    }
    assert_has(shell.text("code"), "def hanoi(n, from_, spare, to):");
    assert_has(shell.export("program", "").unwrap().1, "hanoi(3, \"A\", \"B\", \"C\")");
    shell.run("set.view=moves list.format=trace");
    assert_has(shell.text("move-list"), "hanoi(3, A, B, C)");
    shell.run("set.mode=quiz quiz.open=3 quiz.answer=3CAB");
    assert_has(shell.text("quiz-score"), "1 of 1");
}

#[test]
fn a_stop_that_contradicts_the_step_is_named() {
    assert_eq!(open("stop=20").step(), 4);
    let mut shell = Shell::new();
    assert_has(shell.refused("set.link=m=2&stop=20"), "is not a stop at the link's step");
    assert_eq!(shell.step(), 2);
}
