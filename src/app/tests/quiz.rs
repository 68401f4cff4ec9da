use super::shell::{assert_has, open};
use crate::exercise::quiz::{Kind, questions};
use crate::testing::naive;

#[test]
fn a_seed_keeps_its_questions() {
    let listing = |seed| {
        questions(seed)
            .iter()
            .map(|q| format!("{} {}\n", q.prompt(), q.answer()))
            .collect::<String>()
    };
    insta::assert_snapshot!(
        [1, 2026, u64::MAX].map(|seed| format!("seed {seed}\n{}", listing(seed))).join("\n")
    );
}

#[test]
fn no_question_shows_the_answer_to_another() {
    for quiz in (0..500).map(questions) {
        for (one, other) in (0..8)
            .flat_map(|one| (0..one).map(move |other| (one, other)))
            .map(|(one, other)| (quiz[one], quiz[other]))
        {
            assert!(one.solution != other.solution || one.step.abs_diff(other.step) > 1);
        }
    }
}

#[test]
fn quiz_answers_are_those_of_real_recursion() {
    for question in (0..200).flat_map(questions) {
        let (disks, step) = (question.solution.disks().get(), question.step as usize);
        let goal = question.solution.destination().index();
        let run = naive::Recursion::run(disks, goal);
        let (right, wrong) = match question.kind {
            Kind::NextMove => {
                let [from, to] = [run.moves[step].1, run.moves[step].2].map(naive::letter);
                (format!("from {from} to {to}"), format!("{to}{from}"))
            }
            Kind::PositionAt => (
                naive::word(&naive::by_halving(disks, question.step, goal)),
                "A".repeat(disks.into()),
            ),
            Kind::StepOf => (step.to_string(), (step + 1).to_string()),
            Kind::NextCall => (
                format!("hanoi{}", run.stacks[step][run.stacks[step - 1].len()].0),
                "9 a b c".into(),
            ),
        };
        assert_eq!(
            (question.mark(&right), question.mark(&wrong)),
            (Ok(true), Ok(false)),
            "{question:?}"
        );
        assert!(question.mark("?").is_err());
    }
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
