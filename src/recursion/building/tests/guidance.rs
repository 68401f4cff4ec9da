//! The hints, and trusting the inner calls.

use super::{adjacent, classic, program, random_sketch, sketch};
use crate::puzzle::Peg;
use crate::recursion::building::assessment::Grade;
use crate::recursion::building::editing::Edit;
use crate::recursion::building::sketch::Row;
use crate::recursion::building::starters::BUGS;
use crate::recursion::building::trust::{Flaw, PlanEnding};
use crate::testing::disks;

#[test]
fn hints_lead_any_sketch_to_a_right_and_shortest_function() {
    for task in [classic(), adjacent()] {
        let mut results = Vec::new();
        for seed in 0..2000 {
            let mut sketch = random_sketch(seed);
            let mut rounds = 0;
            while let Some(hint) = task.hint(&sketch) {
                assert!(sketch.apply(hint.edit), "{sketch}: {hint:?}");
                rounds += 1;
                assert!(rounds <= 12, "{}", random_sketch(seed));
            }
            if !results.contains(&sketch) {
                results.push(sketch);
            }
        }
        for result in results {
            assert_eq!(task.assess(&result.program().unwrap()).grade(), Grade::Shortest);
        }
    }
}

#[test]
fn one_mistake_takes_one_hint() {
    let slips =
        ["if1-move-ft.move-ft.call-m1-stf", "if0-return.call-m1-fst.move-ss.move-ft.call-m1-stf"];
    for mut sketch in BUGS.iter().map(|bug| bug.sketch()).chain(slips.map(sketch)) {
        sketch.apply(classic().hint(&sketch).unwrap().edit);
        assert_eq!(classic().hint(&sketch), None, "{sketch}");
    }
}

#[test]
fn a_hint_says_which_line_then_why_then_the_fix() {
    let hint = classic().hint(&BUGS[0].sketch()).unwrap();
    assert_eq!(hint.stages[0], "Look at line 3.");
    assert!(hint.stages[1].contains("waiting on “spare”"));
    assert!(hint.stages[2].contains("from “spare” to “to”, with “from” as its spare peg"));
    assert!(matches!(hint.edit, Edit::Replace(Row::Line(2), _)));
}

#[test]
fn the_classic_plan_is_two_blocks_and_a_move() {
    let plan = classic().trust(&classic().answer().program().unwrap(), disks(4));
    let positions: Vec<_> = plan.steps.iter().map(|step| step.after.to_string()).collect();
    assert_eq!(positions, ["ABBB", "CBBB", "CCCC"]);
    assert_eq!(plan.steps[0].sentence(), "Line 1 is trusted to carry 3 disks from A to B.");
    assert!(plan.base_sentence().starts_with("The base case does its job"));
    assert!(plan.conclusion().unwrap().starts_with("This is the proof by induction."));
}

#[test]
fn a_wrong_plan_names_its_line() {
    let ending = |text| classic().trust(&program(text), disks(3)).ending;
    let flawed = |index, flaw| PlanEnding::Flawed(Row::Line(index), flaw);
    let copied = "if1-move-ft.call-m1-fst.move-ft.call-m1-fst";
    assert_eq!(ending(copied), flawed(2, Flaw::NoTowerOn(Peg::A)));
    assert_eq!(
        classic().trust(&program(copied), disks(3)).plan_sentence(),
        "The plan fails: line 3 asks to carry disks from A, but they are not all there."
    );
    assert_eq!(ending("if1-move-ft.call-n-fts"), flawed(0, Flaw::NotSmaller));
    assert_eq!(ending("if1-move-ft.call-m1-fss"), flawed(0, Flaw::RepeatedPeg(Peg::B)));
    assert_eq!(ending("if1-move-ft.call-m1-fst.move-ft"), PlanEnding::Unsolved);
    let halfway = adjacent().trust(&program("if0-return.call-m1-fst"), disks(3)).ending;
    assert!(matches!(halfway, PlanEnding::Flawed(_, Flaw::DifferentJob(_))));
}

#[test]
fn a_plan_that_works_is_not_always_a_proof() {
    for (text, count) in [
        ("if1-return.call-m1-fst.move-ft.call-m1-stf", 3),
        ("if0-return.move-ft", 1),
        ("if1-move-ft.call-m2-fst.call-m2-sft.call-m1-fst.move-ft.call-m1-stf", 3),
    ] {
        let plan = classic().trust(&program(text), disks(count));
        assert_eq!((plan.ending, plan.is_proof), (PlanEnding::Solved, false), "{text}");
    }
}

#[test]
fn whatever_is_called_proved_is_right_for_every_tower() {
    for task in [classic(), adjacent()] {
        let mut proved = Vec::new();
        for program in (0..3000).filter_map(|seed| random_sketch(seed).program().ok()) {
            if task.trust(&program, disks(3)).is_proof && !proved.contains(&program) {
                assert!(!matches!(task.assess(&program).grade(), Grade::Wrong(_)), "{program:?}");
                proved.push(program);
            }
        }
        assert!(proved.contains(&task.answer().program().unwrap()));
    }
}
