mod judge_input;
mod numbers;
mod positions;
mod source;
