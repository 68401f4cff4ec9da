mod judge_input;
mod links;
mod numbers;
mod positions;
mod source;
