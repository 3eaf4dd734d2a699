//! Dice notation: text → syntax tree → roll.
//!
//! ```
//! use rollwright_core::dice::{Expression, Limits, ScriptedDice};
//!
//! let expression: Expression = "4d6kh3".parse()?;
//! let roll = expression.roll(&mut ScriptedDice::new([6, 5, 3, 2]), &Limits::default())?;
//! assert_eq!(roll.total().to_string(), "14");
//! # Ok::<(), rollwright_core::dice::Error>(())
//! ```

mod breakdown;
pub(crate) mod compound;
mod error;
mod evaluate;
mod faces;
pub(crate) mod groups;
mod limits;
mod modify;
mod number;
mod print;
mod read;
mod roll;
pub(crate) mod sequel;
mod shape;
mod source;
pub(crate) mod tree;
pub(crate) mod work;

pub(crate) use breakdown::Piece;
pub(crate) use error::Place;
pub use error::{Error, ErrorKind, Problem};
pub(crate) use evaluate::constant;
pub use faces::Faces;
pub(crate) use faces::Threshold;
pub use limits::Limits;
pub(crate) use limits::MAX_ROLLS;
pub use number::Number;
pub use read::{Entry, Hint, HintKind, hints, parse};
pub(crate) use read::{
    MOST_HINTS, characters, english_word, has_open_bracket, range, starts_with_dice,
};
pub use roll::{Count, Degree, Die, DieState, Roll, Verdict};
pub use shape::Shape;
pub use source::{DiceSource, LiveDice, ScriptedDice, SeededDice};
pub(crate) use source::{KeyedDice, random_bytes};
pub use tree::Expression;
