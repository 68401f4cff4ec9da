use super::shell::{assert_has, open, with_work};
use crate::notation::names::Named;
use crate::quiz::{Question, Topic};
use crate::recursion::source::Order;
use crate::testing::naive;

fn questions(seed: u64) -> Vec<Question> {
    Topic::default().questions(seed, Order::default())
}

#[test]
fn a_seed_keeps_its_questions() {
    let listing = |seed| {
        questions(seed).iter().map(|q| format!("{} {}\n", q.prompt, q.answer())).collect::<String>()
    };
    insta::assert_snapshot!(
        [1, 2026, u64::MAX].map(|seed| format!("seed {seed}\n{}", listing(seed))).join("\n")
    );
}

#[test]
fn answers_survive_a_reload_and_come_back_after_another_quiz() {
    let mut shell = open("mode=quiz");
    shell.run("quiz.answer=AB quiz.continue quiz.answer=AAA");
    let mut shell = shell.reopened("set.return");
    assert_has(shell.text("quiz-feedback"), "Not \"AAA\"");
    for way_back in ["quiz.new quiz.back", "quiz.again quiz.back", "quiz.seed=9 quiz.seed=1"] {
        let (away, back) = way_back.split_once(' ').unwrap();
        shell.run(away);
        assert_has(shell.text("quiz-score"), "0 of 0");
        shell = shell.reopened("set.return");
        shell.run(back);
        assert_has(shell.text("quiz-score"), "1 of 2");
    }
}

#[test]
fn an_unfinished_reply_waits_with_its_question() {
    let mut shell = open("mode=quiz");
    shell.run("quiz.jot=A quiz.next");
    assert_eq!(shell.get("quiz-reply", "value"), "");
    shell.run("quiz.previous");
    assert_eq!(shell.get("quiz-reply", "value"), "A");
}

#[test]
fn each_topic_keeps_its_own_answers_and_its_link() {
    let mut shell = open("mode=quiz&topic=recursion&seed=7&q=2&order=spare-to");
    assert!(shell.send("quiz.answer", "from to spare"));
    shell.run("set.order=to-spare quiz.topic=counting");
    assert_has(shell.address(), "topic=counting&seed=7");
    assert_has(shell.text("quiz-score"), "0 of 0");
    let mut shell = shell.reopened("set.return");
    shell.run("quiz.topic=recursion quiz.next");
    assert_has(shell.text("quiz-feedback"), "Right: from, to, spare");
    assert_has(shell.text("quiz-source"), "hanoi(n, from, spare, to)");
    assert!(shell.send("set.link", "mode=quiz&seed=7"));
    assert_eq!(shell.text("quiz-question"), questions(7)[0].prompt);
    assert_has(shell.refused("set.link=mode=quiz&topic=art"), "is not a topic");
}

#[test]
fn a_move_made_on_the_board_waits_to_be_handed_in_and_the_question_stays_true() {
    let word_at = |step| naive::word(&naive::by_halving(3, step, 1));
    let mut shell = open("mode=quiz");
    shell.pointer("towers", "pointerdown", 100.0, 300.0);
    shell.pointer("towers", "pointermove pointerup click", 500.0, 300.0);
    assert_eq!(shell.get("quiz-reply", "value"), "A → C");
    assert_has(shell.refused("try.peg=C"), "Peg C is empty");
    assert_eq!(shell.run("try.peg=A try.peg=B"), word_at(6));
    assert_has(shell.text("quiz-question"), "This is step 6");
    assert!(shell.send("quiz.answer", &shell.get("quiz-reply", "value")));
    assert_has(shell.text("quiz-score"), "1 of 1");
    assert_eq!(shell.run("try.peg=B try.peg=C"), word_at(7));
    assert_has(shell.text("quiz-question"), "Which move follows step 6?");
}

#[test]
fn a_position_is_set_out_without_the_rules_and_survives_a_reload() {
    let mut shell = open("mode=quiz&q=2");
    assert_eq!(shell.run("try.peg=A try.peg=C try.peg=A try.peg=C"), "ACC");
    let shell = shell.reopened("set.return");
    assert_eq!([shell.word(), shell.get("quiz-reply", "value")], ["ACC"; 2]);
}

#[test]
fn every_link_in_the_feedback_opens_the_board_that_was_shown() {
    for topic in [Topic::Moves, Topic::Recursion, Topic::Counting] {
        for seed in 0..12 {
            let mut shell = open(&format!("mode=quiz&topic={}&seed={seed}", topic.name()));
            for question in topic.questions(seed, Order::default()) {
                assert!(shell.send("quiz.answer", &question.answer()));
                let feedback = shell.markup("quiz-feedback");
                let link = feedback.split('"').find(|text| text.starts_with('#')).unwrap();
                let opened = open(link);
                assert_eq!(
                    (opened.word(), opened.text("notice")),
                    (shell.word(), "".into()),
                    "{link}"
                );
                shell.run("quiz.continue");
            }
            assert_has(shell.text("quiz-score"), "Final score: 8 of 8");
            assert_has(shell.address(), "q=end");
        }
    }
}

#[test]
fn the_summary_gives_no_open_question_away() {
    let mut shell = open("mode=quiz");
    shell.run("quiz.answer=AB quiz.continue quiz.answer=CCC");
    let (_, text) = shell.export("quiz", "").unwrap();
    assert_eq!(
        text.lines().take(5).collect::<Vec<_>>(),
        [
            "Tower of Hanoi quiz, seed 1, on moves",
            "Score: 1 of 2, 6 to go",
            "1. ✓ The next move: disk 1, A → B",
            "2. ✗ The position at a step: ABC, not \"CCC\"",
            "3. The step of a position: not answered",
        ]
    );
}

#[test]
fn a_stored_reply_that_is_now_refused_goes_back_into_the_field() {
    let mut shell = with_work("v=1&quiz=seed%3D1%26reply%3DA%20then%20B%26reply%3DABC");
    shell.run("set.mode=quiz");
    assert_eq!(shell.get("quiz-reply", "value"), "A then B");
    assert_has(shell.text("quiz-score"), "1 of 1");
}

#[test]
fn the_caption_names_the_call_that_fails_and_leaves_it_for_the_summary() {
    let mut shell = open("mode=quiz&topic=recursion&seed=7&q=8");
    shell.run("quiz.answer=3");
    assert_has(shell.text("caption"), "the call hanoi(1, A, C, B) tries to move disk 1");
    assert!(shell.send("set.link", "mode=quiz&topic=recursion&seed=7&q=end"));
    assert_has(shell.text("caption"), "Score: 1 of 1");
    assert!(["BBB", "CCC"].contains(&&shell.word()[..]));
}

#[test]
fn the_link_of_a_finished_quiz_opens_its_first_question_for_others() {
    let shell = open("mode=quiz&seed=7&q=end");
    assert_eq!(shell.text("quiz-question"), questions(7)[0].prompt);
    assert_eq!(shell.get("quiz-end", "hidden"), "true");
}

#[test]
fn a_wrong_position_is_told_its_wrong_disks() {
    let mut shell = open("mode=quiz&q=2");
    shell.run("quiz.answer=CBA");
    assert_has(shell.text("quiz-feedback"), "Disk 3 is on A, not C. Disk 1 is on C, not A.");
    assert_eq!(shell.board().lit, 0b101);
}

#[test]
fn a_question_on_calls_down_to_no_disks_links_to_that_function() {
    let mut shell = open("mode=quiz&topic=counting&seed=4821&q=8");
    shell.run("quiz.answer=1");
    assert_has(shell.markup("quiz-feedback"), "fn=if0-return.");
}
