//! Commands for scripts and pages: the chat reply and its reports, with nothing counted.

pub use crate::chat::request::Query;
pub use crate::present::answer::{Answer, RefusalReport, Refused, Report};
