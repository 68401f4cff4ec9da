mod answers;
mod replies;

use super::Topic;
use crate::notation::names::Named;
use crate::recursion::source::Order;

#[test]
fn a_seed_keeps_its_questions_on_recursion_and_counting() {
    let mut listing = String::new();
    for topic in [Topic::Recursion, Topic::Counting] {
        for seed in [1, 2026, u64::MAX] {
            listing += &format!("{} {seed}\n", topic.name());
            for question in topic.questions(seed, Order::ToSpare) {
                listing += &format!("{} {}\n", question.prompt, question.answer());
                listing.extend(question.source.iter().map(|(_, text)| format!("    {text}\n")));
            }
        }
    }
    insta::assert_snapshot!(listing);
}

#[test]
fn the_base_case_question_shows_what_the_base_case_does() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let question = &Topic::Recursion.questions(seed, Order::ToSpare)[0];
        let source: String = question.source.iter().map(|(_, text)| text.as_str()).collect();
        let (base_case, _) = source.split_once("hanoi(n - 1").unwrap();
        let answer = question.answer().to_string();
        assert!(base_case.contains("if n == ?:") && base_case.contains("return"), "{source}");
        assert_eq!(base_case.contains("move"), answer == "1", "{source}");
        answers.insert(answer);
    }
    assert_eq!(Vec::from_iter(answers), ["0", "1"]);
}

#[test]
fn the_order_of_pegs_changes_no_answer_but_how_it_is_written() {
    for (_, topic) in Topic::NAMES {
        for seed in 0..40 {
            let [usual, other] =
                [Order::ToSpare, Order::SpareTo].map(|it| topic.questions(seed, it));
            assert_eq!((usual.len(), other.len()), (8, 8));
            for (usual, other) in usual.iter().zip(&other) {
                assert_eq!(usual.expected, other.expected);
                assert_eq!(usual.mark(&usual.answer()), Ok(true), "{}", usual.prompt);
                assert_eq!(other.mark(&other.answer()), Ok(true), "{}", other.prompt);
            }
        }
    }
}

#[test]
fn a_sum_with_nothing_left_out_has_no_dots() {
    let question = &Topic::Counting.questions(7, Order::ToSpare)[6];
    assert!(question.explanation.ends_with(": 1 + 2 + 4."), "{}", question.explanation);
}
