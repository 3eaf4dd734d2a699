//! The platform-neutral core of Rollwright. It knows no chat library, SQL, socket or clock.
//!
//! - [`dice`] reads and rolls notation, and [`odds`] computes distributions. Both work alone.
//! - A [`Bot`] turns a [`Request`] into a [`Reply`] by running a [`Command`].
//! - [`testing`] holds conversations with scripted dice.
//!
//! ```
//! use rollwright_core::{Bot, Input, Platform, Request, Surface};
//!
//! let bot = Bot::builder().build()?;
//! let request = Request::new(Platform::new("demo"), Surface::Private, Input::command("roll", "2d1+3"));
//! assert_eq!(bot.respond(&request).to_string(), "2d1 + 3 = 5");
//! # Ok::<(), rollwright_core::BuildError>(())
//! ```

pub mod dice;
pub mod inline;
pub mod odds;
pub mod query;
pub mod reply;
pub mod testing;
pub mod usage;

mod bot;
mod builder;
mod command;
mod commands;
mod context;
mod json;
mod payload;
mod present;
mod preview;
mod refusal;
mod request;
mod seal;
mod secret;
mod words;

pub use bot::Bot;
pub use builder::{BotBuilder, BuildError};
pub use command::{Argument, Command};
pub use context::Context;
pub use preview::{Choice, Recipe};
pub use refusal::Refusal;
pub use reply::Reply;
pub use request::{Input, Platform, Press, Request, Surface};
pub use secret::Secret;
pub use words::{Language, Value};
