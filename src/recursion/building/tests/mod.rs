mod guidance;
mod sketches;
mod verdicts;

use super::Exercise;
use super::editing::Edit;
use super::sketch::{LineKind, Sketch, SketchLine};
use crate::puzzle::{Peg, Rules};
use crate::random::Random;
use crate::recursion::Program;
use crate::recursion::source::Order;

fn classic() -> Exercise {
    Exercise::new(Rules::Classic, Peg::A, Peg::C).unwrap()
}

fn adjacent() -> Exercise {
    Exercise::new(Rules::Adjacent, Peg::A, Peg::C).unwrap()
}

fn sketch(text: &str) -> Sketch {
    text.parse().unwrap()
}

fn program(text: &str) -> Program {
    sketch(text).program().unwrap()
}

/// One of the starting points, after some edits such as a student could make.
fn random_sketch(seed: u64) -> Sketch {
    let mut random = Random(seed);
    let mut below = |bound: usize| random.below(bound as u64) as usize;
    let task = [classic(), adjacent()][below(2)].clone();
    let starts =
        [task.answer(), task.answer(), task.skeleton(), task.shuffled(seed), Sketch::default()];
    let mut sketch = starts[below(starts.len())].clone();
    for _ in 0..[0, 1, 1, 2, 3, 40][below(6)] {
        let slots: Vec<_> =
            sketch.rows().flat_map(|row| sketch.slots(row, Order::ToSpare)).collect();
        let slot = slots[below(slots.len())];
        let lines = [
            SketchLine::blank(LineKind::Move),
            SketchLine::blank(LineKind::Call),
            task.answer().lines[below(3)],
        ];
        sketch.apply(match below(8) {
            0 | 1 => Edit::Insert { at: below(8), line: lines[below(3)] },
            2 => Edit::Remove(below(8)),
            3 => Edit::Reorder { from: below(8), to: below(8) },
            _ => Edit::Choose(slot, slot.field.options().get(below(4)).copied()),
        });
    }
    sketch
}
