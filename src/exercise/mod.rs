//! Students' work: move lists to check, judge output to compare, and questions to answer.

pub mod building;
pub mod check;
pub mod compare;
pub mod quiz;
pub mod random;
