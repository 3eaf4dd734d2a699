//! What a roll means: the tree that feeds rolling, odds, printing and usage shapes.

mod check;
mod expression;
mod node;
mod print;
mod shape;

pub(crate) use check::{Blow, Check, CheckKind};
pub use expression::Expression;
pub(crate) use expression::{Attack, Damage, Play, Saves, contest_outcome};
pub(crate) use node::{
    Counting, Kind, Modifier, Node, Operand, Pool, Sides, Source, Test, give_advantage,
};
pub(crate) use print::{Notation, Style};
pub use shape::Shape;
