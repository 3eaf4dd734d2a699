//! What goes in and out: requests from people on platforms, and replies in their language.

pub(crate) mod language;
pub(crate) mod payload;
pub(crate) mod person;
pub(crate) mod platform;
pub(crate) mod press;
pub(crate) mod refusal;
pub mod reply;
pub(crate) mod request;
pub mod state;
