//! Rollwright's terminal adapter: the bot at a prompt, and replies and tables as text.

mod chat;
mod input;
mod render;

pub use chat::chat;
pub use input::lines;
pub use render::{colour_for, render, write_csv, write_table};
