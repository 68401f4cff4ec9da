//! Shorthand for the unit tests.

#[path = "../tests/support/naive.rs"]
pub mod naive;

use crate::puzzle::{DiskCount, Position};
use crate::solution::{Goal, Solution};

pub fn disks(count: u8) -> DiskCount {
    DiskCount::new(count).unwrap()
}

pub fn solution(count: u8, goal: Goal) -> Solution {
    Solution::new(disks(count), goal)
}

pub fn position(word: &str) -> Position {
    word.parse().unwrap()
}

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    }
}
