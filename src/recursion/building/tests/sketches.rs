use super::{adjacent, classic, random_sketch, sketch};
use crate::puzzle::{Peg, Rules};
use crate::recursion::building::Exercise;
use crate::recursion::building::assessment::Grade;
use crate::recursion::building::editing::{Choice, Edit, Field, Slot};
use crate::recursion::building::sketch::{LineKind, Row, Sketch, SketchLine};
use crate::recursion::building::starters::BUGS;
use crate::recursion::{Program, Role, Size};

#[test]
fn the_text_of_a_sketch_lasts() {
    let answer = "if1-move-ft.call-m1-fst.move-ft.call-m1-stf";
    assert_eq!(sketch(answer).program(), Ok(Program::classic()));
    assert_eq!(classic().skeleton().to_string(), "x-x.call-x-xxx.move-xx.call-x-xxx");
    let five_lines = "if0-return.call-m1-fts.move-fs.call-m1-tfs.move-st.call-m1-fts";
    assert_eq!(adjacent().answer().to_string(), five_lines);
}

#[test]
fn any_sketch_comes_back_from_its_text() {
    for seed in 0..1000 {
        let original = random_sketch(seed);
        let text = original.to_string();
        assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte)));
        assert_eq!(sketch(&text), original);
    }
}

#[test]
fn every_classic_mistake_can_be_opened_as_a_sketch() {
    for mutant in crate::recursion::mistakes::mutants() {
        let text = Sketch::of(mutant.program.main()).to_string();
        assert_eq!(sketch(&text).program(), Ok(mutant.program));
    }
}

#[test]
fn a_damaged_text_is_refused_with_its_cause() {
    for (text, cause) in [
        ("".to_owned(), "is not a base case"),
        ("if2-return".to_owned(), "\"if2-return\" is not a base case"),
        ("nobase-move-ft".to_owned(), "is not a base case"),
        ("nobase.move-ft.call-m1-fs".to_owned(), "line 2: \"call-m1-fs\" is not a line"),
        ("nobase.move-fts".to_owned(), "line 1"),
        ("nobase".to_owned() + &".move-ft".repeat(8), "more than 7 lines"),
        ("x".repeat(5000), "4 KiB"),
    ] {
        let refusal = text.parse::<Sketch>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_blank_is_named_in_place_of_a_program() {
    let blank = Slot { row: Row::Line(1), field: Field::Peg(Role::To) };
    assert_eq!(sketch("if0-return.move-ft.call-n-fxx").program(), Err(blank));
}

#[test]
fn an_edit_that_does_not_fit_changes_nothing() {
    let full = sketch(&("nobase".to_owned() + &".move-ft".repeat(7)));
    let slot = |row, field| Slot { row, field };
    for edit in [
        Edit::Insert { at: 0, line: SketchLine::blank(LineKind::Call) },
        Edit::Remove(7),
        Edit::Reorder { from: 0, to: 7 },
        Edit::Choose(slot(Row::Base, Field::Action), None),
        Edit::Choose(slot(Row::Line(7), Field::Peg(Role::To)), None),
        Edit::Choose(slot(Row::Line(0), Field::Peg(Role::Spare)), None),
        Edit::Choose(slot(Row::Line(0), Field::Peg(Role::To)), Some(Choice::Size(Size::Same))),
    ] {
        let mut edited = full.clone();
        assert!(!edited.apply(edit), "{edit:?}");
        assert_eq!(edited, full);
    }
}

#[test]
fn no_starter_is_already_right() {
    for task in [classic(), adjacent()] {
        for seed in 0..30 {
            let grade = task.assess(&task.shuffled(seed).program().unwrap()).grade();
            assert!(matches!(grade, Grade::Wrong(_)));
        }
    }
    for bug in BUGS {
        let grade = classic().assess(&bug.sketch().program().unwrap()).grade();
        assert!(matches!(grade, Grade::Wrong(disks) if disks.get() <= 3), "{}", bug.title);
    }
}

#[test]
fn a_task_exists_only_where_one_procedure_can_do_it() {
    assert!(Exercise::new(Rules::Classic, Peg::A, Peg::B).is_some());
    assert_eq!(Exercise::new(Rules::Classic, Peg::A, Peg::D), None);
    assert_eq!(Exercise::new(Rules::Adjacent, Peg::A, Peg::B), None);
    assert_eq!(Exercise::new(Rules::Cyclic, Peg::A, Peg::C), None);
    assert_eq!(Exercise::new(Rules::FourPegs, Peg::A, Peg::D), None);
}
