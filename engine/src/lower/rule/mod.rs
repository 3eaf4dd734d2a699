//! Lowers a rule, line by line.

mod call;
mod dice;
mod doubts;
mod lines;
mod value;
