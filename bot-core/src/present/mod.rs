//! Words a report in one language. Chat and the pages both show these lines and charts.

pub(crate) mod answer;
pub mod charts;
mod comparison;
pub(crate) mod hints;
mod odds;
mod range;
pub(crate) mod refusal;
mod results;
mod rolls;
mod rules;

pub use comparison::comparison;
pub use hints::hint_message;
pub use odds::{odds, simulation};
pub use range::{Column, Table};
pub use results::{details, headline, working};
pub(crate) use rolls::second_rolls;
pub use rolls::{Rolls, Sum};
