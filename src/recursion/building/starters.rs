//! Sketches to start from.

use super::Exercise;
use super::sketch::{Sketch, SketchLine};
use crate::random::Random;

/// A classic mistake for a student to find, under the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bug {
    /// Describes the symptom without giving the mistake away.
    pub title: &'static str,
    text: &'static str,
}

impl Bug {
    pub fn sketch(&self) -> Sketch {
        self.text.parse().unwrap_or_default()
    }
}

pub const BUGS: [Bug; 8] = [
    // The second call is a copy of the first.
    Bug { title: "From a tutorial", text: "if1-move-ft.call-m1-fst.move-ft.call-m1-fst" },
    // The first call passes its pegs on unchanged.
    Bug { title: "An early collision", text: "if1-move-ft.call-m1-fts.move-ft.call-m1-stf" },
    // The second call takes the smaller disks back to where they began.
    Bug { title: "So near, and yet", text: "if1-move-ft.call-m1-fst.move-ft.call-m1-sft" },
    // The base case forgets its move.
    Bug { title: "Stuck at the start", text: "if1-return.call-m1-fst.move-ft.call-m1-stf" },
    // The base case tests for no disks, and still moves one.
    Bug { title: "The phantom disk", text: "if0-move-ft.call-m1-fst.move-ft.call-m1-stf" },
    // There is no base case.
    Bug { title: "Stack overflow", text: "nobase.call-m1-fst.move-ft.call-m1-stf" },
    // The first call is given n disks.
    Bug { title: "Busy doing nothing", text: "if1-move-ft.call-n-fst.move-ft.call-m1-stf" },
    // The move comes after both calls.
    Bug { title: "Buried", text: "if1-move-ft.call-m1-fst.call-m1-stf.move-ft" },
];

impl Exercise {
    /// A right answer.
    pub fn answer(&self) -> Sketch {
        Sketch::of(self.model.main())
    }

    /// The right kinds of line in the right order, with every choice blank.
    pub fn skeleton(&self) -> Sketch {
        let lines = self.answer().lines.iter().map(|line| SketchLine::blank(line.kind)).collect();
        Sketch { lines, ..Sketch::default() }
    }

    /// The right lines, in a wrong order that depends on the seed.
    pub fn shuffled(&self, seed: u64) -> Sketch {
        let answer = self.answer();
        let mut random = Random(seed);
        let mut sketch = answer.clone();
        while sketch == answer {
            for last in 1..sketch.lines.len() {
                sketch.lines.swap(last, random.below(last as u64 + 1) as usize);
            }
        }
        sketch
    }
}
