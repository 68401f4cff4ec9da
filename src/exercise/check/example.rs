//! A faulty list for a newcomer to try.

use crate::puzzle::{DiskCount, Peg};

/// What a traced solver prints when its second call repeats its first: 2^n − 1 moves.
pub fn faulty_example(disks: DiskCount) -> String {
    let mut output = String::new();
    faulty_call(disks.get(), Peg::C, &mut 0, &mut output);
    output
}

fn faulty_call(disks: u8, destination: Peg, step: &mut u64, output: &mut String) {
    let spare = Peg::A.third(destination);
    *output += &format!("Towers ({disks}, A, {destination}, {spare})\n");
    if disks > 1 {
        faulty_call(disks - 1, spare, step, output);
    }
    *step += 1;
    *output += &format!("\t\t\tStep {step:3}: Move from A to {destination}\n");
    if disks > 1 {
        faulty_call(disks - 1, spare, step, output);
    }
}
