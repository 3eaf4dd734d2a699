//! Lowers a rule, line by line.

mod call;
mod dice;
mod lines;
mod value;
