//! What chat, JSON and the pages show. A report has keys and numbers, and no language's words.
//!
//! Each serializes as the JSON of the command line and the web API, whose fields may be added to
//! and are never removed.

mod breakdown;
mod comparison;
mod groups;
mod json;
mod odds;
mod roll;
mod rule;
mod simulation;

pub use breakdown::{Piece, Working};
pub use comparison::{Comparison, Contender, Lead, Measure};
pub use groups::{DieReport, Group};
pub use odds::{OddsReport, Subject};
pub use roll::{CheckReport, DamageReport, GameReport, RollReport, SaveReport};
pub use rule::RuleReport;
pub use simulation::Simulation;
