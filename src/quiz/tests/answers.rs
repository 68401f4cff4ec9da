//! Each prompt is answered from its own words, by solvers that share nothing with the quiz.

use crate::quiz::{Exhibit, Question, Topic};
use crate::recursion::source::Order;
use crate::recursion::tests::plain::Plain;
use crate::recursion::{BaseCase, Program};
use crate::testing::naive::{self, Recursion};

fn quizzes(topic: Topic) -> impl Iterator<Item = Vec<Question>> {
    (0..100).map(move |seed| topic.questions(seed, Order::ToSpare))
}

fn numbers(question: &Question) -> Vec<usize> {
    let words = question.prompt.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn run(question: &Question) -> Recursion {
    Recursion::run(question.solution.disks().get(), question.solution.destination().index())
}

fn word_at(question: &Question, step: usize) -> String {
    let (disks, goal) = (question.solution.disks(), question.solution.destination());
    naive::word(&naive::by_halving(disks.get(), step as u64, goal.index()))
}

/// The last call that the prompt names, as "(2, A, B, C)".
fn named_call(question: &Question) -> &str {
    &question.prompt.rsplit("hanoi").next().unwrap()[..12]
}

#[track_caller]
fn assert_right(question: &Question, reply: impl ToString) {
    let reply = reply.to_string();
    assert_eq!(question.mark(&reply), Ok(true), "{} {reply}", question.prompt);
}

#[test]
fn answers_on_moves_are_those_of_real_recursion() {
    for quiz in quizzes(Topic::Moves) {
        for [next, position, step_of, call] in quiz.as_chunks().0 {
            let (disk, from, to) = run(next).moves[numbers(next)[1]];
            let [from, to] = [from, to].map(naive::letter);
            assert_right(next, format!("disk {disk} from {from} to {to}"));
            assert_right(position, word_at(position, numbers(position)[1]));
            let shown = step_of.evidence.position.to_string();
            assert_right(step_of, (0..).find(|&step| word_at(step_of, step) == shown).unwrap());
            let (stacks, step) = (run(call).stacks, numbers(call)[1]);
            assert_right(call, &stacks[step][stacks[step - 1].len()].0);
        }
    }
}

#[test]
fn no_question_on_moves_shows_the_answer_to_another() {
    for quiz in quizzes(Topic::Moves) {
        let step =
            |it: &Question| if it.given_step == 0 { it.evidence.step } else { it.given_step };
        for (index, one) in quiz.iter().enumerate() {
            for other in &quiz[..index] {
                assert!(one.solution != other.solution || step(one).abs_diff(step(other)) > 1);
            }
        }
    }
}

#[test]
fn answers_on_the_stack_are_those_of_real_recursion() {
    for quiz in quizzes(Topic::Recursion) {
        let [_, _, _, depth, first, caller, effect, _] = &quiz[..] else { panic!() };
        let [_, step, disk] = numbers(depth)[..] else { panic!() };
        assert_eq!(usize::from(run(depth).moves[step - 1].0), disk);
        assert_right(depth, run(depth).stacks[step - 1].len());

        let trace = run(first).trace;
        let mut from_entry = trace.lines().skip_while(|line| !line.ends_with(named_call(first)));
        assert_right(first, from_entry.nth(1).unwrap().trim_start_matches("Towers"));

        let stack = &run(caller).stacks[numbers(caller)[2] - 1];
        let place = stack.iter().position(|(call, _)| call == named_call(caller)).unwrap();
        assert_right(caller, &stack[place - 1].0);

        let (began, stacks) = (numbers(effect)[2], run(effect).stacks);
        let is_inside =
            |stack: &&Vec<(String, u8)>| stack.iter().any(|(call, _)| call == named_call(effect));
        assert!(!is_inside(&&stacks[began - 1]));
        let moves = stacks[began..].iter().take_while(is_inside).count();
        assert_right(effect, word_at(effect, began + moves));
    }
}

fn function(question: &Question) -> Program {
    let Exhibit::Function(sketch, _) = &question.evidence.exhibit else { panic!() };
    sketch.program().unwrap()
}

fn solves(program: &Program) -> bool {
    let plain = Plain::run(program, 3, Some(|_, _| true));
    plain.halt.is_none() && plain.moves == Recursion::run(3, 2).moves
}

#[test]
fn only_the_right_answer_makes_the_function_work() {
    for quiz in quizzes(Topic::Recursion) {
        for size in 0..4 {
            let mut program = function(&quiz[0]);
            program.procedures[0].base.as_mut().unwrap().size = size;
            assert_eq!(quiz[0].mark(&size.to_string()), Ok(solves(&program)));
        }
        assert_right(&quiz[1], "from spare to");
        assert_right(&quiz[2], "spare to from");
        for line in 0..3 {
            let mut program = function(&quiz[7]);
            program.procedures[0].lines[line] = Program::classic().main().lines[line];
            assert_eq!(quiz[7].mark(&(line + 1).to_string()), Ok(solves(&program)));
        }
    }
}

#[test]
fn counts_are_those_of_real_recursion() {
    let calls = |disks: usize, base| {
        let mut program = Program::classic();
        program.procedures[0].base = Some(base);
        let stops = Plain::run(&program, disks as u8, Some(|_, _| true)).stops;
        let mut serials: Vec<_> =
            stops.iter().flat_map(|stop| &stop.frames).map(|it| it.serial).collect();
        serials.sort();
        serials.dedup();
        serials.len()
    };
    let moves = |disks: usize| naive::by_judges_rule(disks as u8);
    let made_by =
        |moves: &[naive::Step], disk| moves.iter().filter(|it| usize::from(it.0) == disk).count();
    for quiz in quizzes(Topic::Counting) {
        let given: Vec<_> = quiz.iter().map(numbers).collect();
        assert_right(&quiz[0], moves(given[0][0]).len());
        assert!(
            quiz[1].prompt.replace(',', "").contains(&format!(" {} ", moves(given[1][0]).len()))
        );
        assert_right(&quiz[1], moves(*given[1].last().unwrap()).len());
        let is_asked = |made: &naive::Step| usize::from(made.0) == given[2][1];
        assert_right(&quiz[2], moves(given[2][0]).iter().position(is_asked).unwrap() + 1);
        assert_right(&quiz[3], made_by(&moves(given[3][0]), given[3][1]));
        assert_right(&quiz[4], made_by(&moves(given[4][0])[..given[4][1]], given[4][2]));
        assert_right(&quiz[5], run(&quiz[5]).trace.matches(&format!("({},", given[5][1])).count());
        assert_right(&quiz[6], calls(given[6][1], BaseCase::ONE_DISK));
        assert_right(&quiz[7], calls(given[7][1], BaseCase::NO_DISKS));
    }
}
