use super::shell::{assert_has, open};
use crate::puzzle::Peg;
use crate::random::Random;
use crate::testing::naive;

const TWO_MOVES: &str = "try.peg=A try.peg=B try.peg=A try.peg=C";

#[test]
fn a_game_refuses_illegal_moves_and_undoes_everything() {
    let mut shell = open("mode=try&goal=C");
    assert_has(shell.refused("try.peg=B"), "Peg B is empty");
    assert_eq!(shell.run("try.peg=A try.peg=B try.peg=A"), "AAB");
    assert_has(shell.refused("try.peg=B"), "larger disk never lies on a smaller");
    assert_eq!(shell.run("try.paste=CBACB"), "CBACB");
    assert_eq!([shell.run("try.undo"), shell.get("disks", "value")], ["AAB", "3"]);
    assert_eq!(shell.run("try.undo try.undo try.redo"), "AAB");
    shell.run("try.finish");
    shell.pass(100, 100.0);
    assert_eq!([shell.word(), shell.text("moves-made")], ["CCC", "8"]);
}

#[test]
fn a_disk_dropped_beside_the_pegs_goes_back() {
    let mut shell = open("mode=try");
    for (x, expected) in [(900.0, "AAA"), (500.0, "AAC")] {
        shell.pointer("towers", "pointerdown", 100.0, 200.0);
        shell.pointer("towers", "pointermove pointerup", x, 200.0);
        assert_eq!(shell.word(), expected);
    }
}

#[test]
fn a_lifted_disk_can_be_dragged_tapped_down_or_let_go() {
    let mut shell = open("mode=try");
    shell.pointer("towers", "pointerdown pointerup pointerdown", 100.0, 200.0);
    shell.pointer("towers", "pointermove pointerup", 300.0, 200.0);
    assert_eq!(shell.word(), "AAB");
    shell.pointer("towers", "pointerdown pointerup pointerdown pointerup", 100.0, 200.0);
    assert_eq!(shell.get("peg-a", "aria-pressed"), "false");
    shell.run("try.peg=A draft.drop");
    assert_eq!(shell.get("peg-a", "aria-pressed"), "false");
}

#[test]
fn undo_stops_at_the_position_of_the_link() {
    assert_eq!(open("mode=try&pos=ABCAB").run("try.undo"), "ABCAB");
    assert_eq!(open("mode=try&n=4").run("try.undo"), "AAAA");
    assert_eq!(open("n=4&m=1").run("set.mode=try try.undo set.mode=watch"), "AAAB");
}

#[test]
fn a_game_survives_a_reload_and_other_modes_and_yields_to_a_link_with_undo() {
    let mut shell = open("mode=try&goal=C");
    shell.run(TWO_MOVES);
    let mut shell = shell.reopened("set.return");
    assert_eq!(shell.text("moves-made"), "2");
    assert_eq!(shell.run("set.link=n=6&m=24&goal=B set.mode=try"), "ACB");
    assert_eq!([shell.text("moves-made"), shell.get("goal", "value")], ["2", "C"]);
    assert_eq!(shell.run("set.mode=watch set.return=mode=try&pos=AAA"), "ACB");
    assert_eq!(shell.run("set.link=mode=try&n=5"), "AAAAA");
    assert_eq!([shell.run("try.undo"), shell.text("moves-made")], ["ACB", "2"]);
}

#[test]
fn the_fewest_moves_are_kept_back_for_each_new_puzzle() {
    for new_puzzle in ["try.random-start", "try.random-target", "try.next", "set.disks=5"] {
        let mut shell = open("mode=try&n=2&goal=C");
        shell.run("try.peg=A try.peg=B");
        assert!(!shell.shows("graph") && !shell.text("caption").contains("to go"));
        shell.run("try.fewest");
        assert!(shell.shows("graph") && shell.text("caption").contains("2 moves to go"));
        shell.run(&format!("try.again {new_puzzle}"));
        assert!(!shell.shows("graph") && !shell.shows("try-fewest"), "{new_puzzle}");
    }
}

#[test]
fn its_tab_aims_at_c_and_a_link_at_the_judge_s_peg() {
    let mut shell = open("");
    for change in ["set.mode=try", "set.disks=4", "set.disks=5", "set.rules=cyclic"] {
        shell.run(change);
        assert_eq!(shell.board().goal, Some(Peg::C), "{change}");
    }
    shell.run("set.rules=four-pegs");
    assert_eq!(shell.board().goal, Some(Peg::D));
    shell.run("set.rules=classic");
    assert_eq!(open(&shell.address()).board().goal, Some(Peg::C));
    assert_eq!(open("mode=try&n=3").board().goal, Some(Peg::B));
}

#[test]
fn only_a_goal_that_was_chosen_carries_over() {
    let mut shell = open("");
    shell.run("set.mode=try set.disks=5 try.peg=A try.peg=C");
    let mut shell = shell.reopened("set.return");
    shell.run("set.mode=check");
    assert_eq!(shell.get("check-goal", "value"), "either");
    shell.run("set.mode=watch");
    assert_has(shell.address(), "n=5&m=0&goal=judge");
    shell.run("set.mode=try set.goal=B set.goal=C set.mode=check");
    assert_eq!(shell.get("check-goal", "value"), "C");
}

#[test]
fn a_win_offers_the_next_size_of_the_same_kind() {
    let mut shell = open("mode=try&n=1&goal=B");
    assert_eq!(shell.get("try-next", "hidden"), "true");
    shell.run("try.peg=A try.peg=B");
    assert_eq!([shell.text("try-next"), shell.get("try-next", "hidden")], ["Now try 2 disks", ""]);
    assert_eq!([shell.run("try.next"), shell.text("try-task")], ["AA", "Bring every disk to B"]);
    shell.run("try.random-start try.random-target try.next");
    let position = shell.board().position;
    assert!(position.disks().get() == 3 && position.tower_peg().is_none());
    assert!(shell.shows("try-picture"));
    assert_eq!([shell.run("try.tower"), shell.text("try-task")], ["AAA", "Bring every disk to C"]);
}

#[test]
fn a_hinted_game_is_nobody_s_best() {
    let mut shell = open("mode=try&n=2&goal=C");
    shell.run("try.peg=A try.peg=B try.hint try.undo");
    let mut shell = shell.reopened("set.return");
    shell.run(&format!("{TWO_MOVES} try.peg=B try.peg=C"));
    assert_has(shell.text("caption"), "Solved in 3 moves, with hints");
    assert_has(shell.text("bests"), "Your best????????");
    shell.run(&format!("try.again {TWO_MOVES} try.peg=B try.peg=C"));
    assert_has(shell.text("caption"), "nobody can do better");
    assert_has(shell.text("bests"), "Your best?3??????");
}

#[test]
fn help_that_is_asked_for_during_a_search_comes_when_the_search_ends() {
    for (help, then) in [("try.hint", "Hint: move disk"), ("try.finish", "Finished for you")] {
        let mut shell = open("mode=try&rules=four-pegs&pos=BCABCABC");
        shell.run(help);
        assert_has(shell.text("caption"), "Looking for the shortest way");
        shell.pass(1000, 100.0);
        assert_has(shell.text("caption"), then);
    }
}

#[test]
fn the_link_of_a_solved_game_gives_its_puzzle_to_others() {
    let mut shell = open("mode=try&pos=CB&goal=C");
    shell.run("try.peg=B try.peg=C");
    assert_eq!(open(&shell.address()).word(), "CB");
    assert_has(shell.reopened("set.link").text("caption"), "Solved in 1 move");
}

#[test]
fn advice_is_true_of_the_game_as_it_is() {
    let mut shell = open("mode=try&goal=C");
    shell.run("try.hint set.goal=B");
    assert!(!shell.text("caption").contains("Hint"));
    shell.run("try.finish");
    shell.pass(1, 100.0);
    shell.run("try.stop");
    for pegs in ["AC", "BC", "AB", "CA", "CB", "AB"] {
        shell.run(&format!("try.peg={} try.peg={}", &pegs[..1], &pegs[1..]));
    }
    assert_eq!(shell.text("caption"), "Solved in 7 moves: 6 made by you and 1 made for you.");

    let mut shell = open("mode=try&goal=C&pos=BABC");
    while shell.run("try.hint") != "CCCC" {
        assert!(shell.text("standing").starts_with("On "), "{}", shell.text("standing"));
        let hint = shell.text("caption");
        let pegs: Vec<_> = hint.matches(['A', 'B', 'C']).collect();
        shell.run(&format!("try.peg={} try.peg={}", pegs[0], pegs[1]));
    }
}

#[test]
fn a_start_may_be_typed_loosely() {
    for (text, word) in [("C: 1 B: 2 A: 3", "ABC"), ("A B B", "ABB"), ("c, a", "CA")] {
        let mut shell = open("mode=try");
        assert!(shell.send("try.paste", text), "{text}");
        assert_eq!(shell.word(), word);
    }
}

#[test]
fn a_game_may_start_and_end_anywhere() {
    let mut shell = open("mode=try&start=ACC&target=CAA");
    assert!(shell.shows("try-picture") && !shell.shows("goal"));
    assert_eq!([shell.word(), shell.text("moves-needed")], ["ACC", "5"]);
    shell.run("try.finish");
    shell.pass(50, 100.0);
    assert_eq!(
        shell.reopened("set.return").text("caption"),
        "Finished for you, in 5 moves in all."
    );

    let mut shell = open("mode=try&start=C&target=A");
    assert_eq!([shell.run("set.disks=2"), shell.text("try-task")], ["CC", "Bring every disk to A"]);
    assert_has(shell.refused("try.target=ABC"), "has 3 letters, but the puzzle has 2 disks");
    shell.run("set.goal=B");
    assert_eq!(shell.text("try-task"), "Bring every disk to B");
}

#[test]
fn a_tower_on_the_wrong_peg_is_told_so_and_the_game_can_start_again() {
    let mut shell = open("mode=try&pos=CA&goal=B");
    shell.run("try.peg=A try.peg=C");
    assert_has(shell.text("caption"), "The tower is on C, but the goal is B.");
    assert_eq!([shell.run("try.again"), shell.text("moves-made")], ["CA", "0"]);
    assert_eq!(shell.run("try.undo"), "CC");
}

#[test]
fn every_result_is_true_of_a_naive_replay() {
    let mut results = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let (mut shell, mut random) = (open("mode=try&n=2&goal=C"), Random(seed));
        let (mut boards, mut is_hinted) = (vec![naive::start(2)], false);
        while naive::word(boards.last().unwrap()) != "CC" {
            let mut board = boards.last().unwrap().clone();
            let (from, to) = (random.below(3) as usize, random.below(3) as usize);
            match random.below(40) {
                0 => {
                    shell.run("try.hint");
                    is_hinted = true;
                }
                1..=5 if boards.len() > 1 => {
                    shell.run("try.undo");
                    boards.pop();
                }
                _ if from != to && naive::can_move(&board, from, to) => {
                    let [from_peg, to_peg] = [from, to].map(naive::letter);
                    shell.run(&format!("try.peg={from_peg} try.peg={to_peg}"));
                    naive::apply(&mut board, from, to);
                    boards.push(board);
                }
                _ => {}
            }
            assert_eq!(shell.word(), naive::word(boards.last().unwrap()));
        }
        let moves = boards.len() - 1;
        let result = match moves {
            _ if is_hinted => ", with hints. Can you do it without?",
            3 => ": nobody can do better!",
            _ => ". It can be done in 3.",
        };
        assert_eq!(shell.text("caption"), format!("Solved in {moves} moves{result}"));
        results.insert(result);
    }
    assert_eq!(results.len(), 3);
}

#[test]
fn a_finish_that_has_made_no_move_ends_with_its_game() {
    for (elsewhere, start) in
        [("set.link=pos=ABCAB", "ABCAB"), ("set.mode=watch set.disks=5", "AAAAA")]
    {
        let mut shell = open("mode=try&n=3&goal=C");
        shell.run("try.finish go.first");
        assert_eq!(shell.run(&format!("{elsewhere} set.mode=try go.next")), start);
    }
}
