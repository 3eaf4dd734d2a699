//! Reads what people type, the way the built-in commands do.

pub use rollwright_engine::reading::*;

pub use crate::chat::payload::as_state;
