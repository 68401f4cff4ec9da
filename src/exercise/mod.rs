//! Students' work: move lists to check, judge output to compare, and questions to answer.

pub mod check;
pub mod compare;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub mod quiz;
pub mod random;
