use super::shell::{Shell, assert_has, open};

#[test]
fn any_step_is_there_at_once_under_each_set_of_rules() {
    for (link, last, word) in [
        ("rules=adjacent&n=40", 3_u64.pow(40) - 1, "C".repeat(40)),
        ("rules=adjacent&n=40&goal=B", (3_u64.pow(40) - 1) / 2, "B".repeat(40)),
        ("rules=cyclic&n=44&goal=B", 12_659_136_970_685_939_711, "B".repeat(44)),
        ("rules=cyclic&n=44&goal=judge", 17_292_702_691_943_776_255, "C".repeat(44)),
        ("rules=four-pegs&n=64&goal=D", 18_433, "D".repeat(64)),
    ] {
        let mut shell = open(&format!("{link}&m=last"));
        assert_eq!((shell.step(), shell.word()), (last, word));
        assert_eq!(shell.run("call.back go.previous"), shell.reopened("set.link").word());
    }
    assert_eq!(open("rules=four-pegs&m=last").text("judge-text"), "A: \nB: \nC: \nD: 3 2 1\n");
}

#[test]
fn changing_the_rules_keeps_what_fits_and_says_what_does_not() {
    let mut shell = open("n=5&m=19");
    shell.run("set.rules=cyclic");
    assert_eq!(shell.step(), 19);
    shell.run("set.rules=four-pegs");
    assert_has(shell.text("notice"), "no step 19, so it went back to step 0");
    shell.run("set.disks=64 set.rules=adjacent");
    assert_has(shell.text("notice"), "Disks went down to 40");
    assert_has(shell.refused("set.disks=41"), "1 to 40 disks under the adjacent rules");
}

#[test]
fn what_has_nothing_to_show_is_not_offered() {
    for link in [
        "rules=cyclic&view=binary",
        "rules=four-pegs&view=graph",
        "rules=cyclic&mode=code",
        "rules=adjacent&mode=batch",
        "rules=adjacent&mode=quiz",
    ] {
        let mut shell = Shell::new();
        assert_has(shell.refused(&format!("set.link={link}")), "has nothing to show under the");
        assert!(shell.shows("recursion"), "{link}");
    }
    let mut shell = open("rules=cyclic");
    assert_has(shell.markup("views"), r#""hidden":"true","id":"tab-binary""#);
    shell.run("set.mode=code");
    assert_eq!(shell.text("notice"), "Code lacks the cyclic rules, so it uses the classic ones.");
    shell.run("set.mode=watch");
    assert_eq!(shell.get("rules", "value"), "cyclic");
}

#[test]
fn the_adjacent_puzzle_counts_in_base_3_and_visits_every_position() {
    let mut shell = open("rules=adjacent&view=binary");
    let mut words = vec![shell.word()];
    words.extend((1..27).map(|_| shell.run("go.next")));
    words.sort();
    words.dedup();
    assert_eq!(words.len(), 27);
    shell.run("go.step=14 go.next");
    assert_eq!(shell.text("bit-sum"), "Step 15 = 9 + 6");
    assert_has(
        shell.text("caption"),
        "Disk 2 moved from B to A: counting up to this step raises digit 2",
    );
    shell.run("bit.flip=2 disk.larger");
    assert_eq!(shell.step(), 9);
    assert_has(shell.text("why"), "Disk 1 is on C because hanoi(1, A, C, B) moved it there from B");
}

#[test]
fn a_game_names_the_rule_and_is_finished_by_the_shortest_way() {
    let mut shell = open("mode=try&rules=adjacent&n=2");
    shell.run("try.peg=A");
    assert_has(shell.refused("try.peg=C"), "only to a neighbouring peg");
    assert_eq!(shell.run("try.peg=A try.peg=B set.rules=cyclic"), "AA");
    assert_eq!(shell.text("moves-needed"), "7");
    let mut shell = shell.reopened("set.return");
    assert_eq!([shell.run("try.undo"), shell.get("rules", "value")], ["AB", "adjacent"]);

    let mut shell = open("mode=try&rules=four-pegs&pos=BCA");
    assert!(!shell.pass(100, 16.0));
    shell.run("try.finish");
    shell.pass(100, 100.0);
    assert_eq!([shell.word(), shell.text("moves-made")], ["DDD", "3"]);
    assert_has(open("mode=try&rules=four-pegs&pos=BCABCABCABCA").refused("try.hint"), "not known");
}

#[test]
fn a_four_peg_game_is_followed_with_the_spare_pegs_either_way_round() {
    for pos in ["AAAAAAAAAAAAACB", "AAAAAAAAAAAAADB"] {
        let shell = open(&format!("mode=try&rules=four-pegs&goal=B&pos={pos}"));
        assert_eq!(shell.text("moves-needed"), "127");
    }
}

#[test]
fn a_digit_wraps_round_where_the_solution_ends() {
    let mut shell = open("rules=adjacent&goal=B&m=10&view=binary");
    shell.run("bit.flip=3");
    assert_eq!(shell.step(), 1);
}

#[test]
fn a_student_s_own_bests_are_kept_for_each_number_of_disks() {
    let mut shell = open("mode=try&n=1&goal=C");
    shell.run("try.peg=A try.peg=B try.peg=B try.peg=C");
    assert_has(shell.text("bests"), "Your best2???????");
    shell.run("try.again try.peg=A try.peg=C set.disks=2 try.finish");
    shell.pass(100, 100.0);
    assert_has(shell.reopened("set.return").text("bests"), "Your best1???????");
}

#[test]
fn count_reads_the_recurrence_off_the_program() {
    let shell = open("n=5&view=count");
    assert_eq!(
        shell.text("recurrence"),
        "moves(n) = moves(n−1) + 1 + moves(n−1), and moves(1) = 1"
    );
    assert_eq!(shell.text("count-sum"), "31 = 15 + 1 + 15");
    assert_eq!(open("rules=cyclic&view=count").text("count-sum"), "21 = 7 + 1 + 5 + 1 + 7");
    assert_has(
        open("n=64&view=count").text("count-times"),
        "Classic, to C585 billion yearsFour pegs, to D5 hours",
    );
}

#[test]
fn the_adjacent_exercise_can_be_built_and_marked() {
    let mut shell = open("mode=code&rules=adjacent&fn=if1-move-ft.call-m1-fst.move-ft.call-m1-stf");
    assert_has(shell.text("code-verdict"), "rules allow no move from A to C");
    shell.run(&"code.hint ".repeat(32));
    assert_has(shell.text("code-verdict"), "1 to 40 disks, in the fewest moves possible");
    assert_has(shell.text("code-verdict"), "moves(n−1) + 1 + moves(n−1) + 1 + moves(n−1)");

    shell.run("set.link=mode=check&rules=adjacent&n=1");
    shell.hand_in("check-input", "A -> B\nB -> C\n");
    assert_has(shell.text("check-verdict"), "Optimal");
    shell.run("set.link=mode=check&rules=four-pegs&n=2");
    shell.hand_in("check-input", "A -> B\nA -> D\nB -> D\n");
    assert_has(shell.text("check-verdict"), "Optimal");
}
