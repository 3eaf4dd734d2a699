//! The one way in. Every request passes the layers and a panic guard on its way to a command.
//!
//! `entry` takes a request, `route` finds the command, and `run` calls it. `inline`, `preview` and `query` are the three
//! kinds of request whose response is more than a reply.

pub(crate) mod builder;
pub(crate) mod check;
mod entry;
mod finish;
mod inline;
mod payload;
pub(crate) mod preview;
mod query;
pub(crate) mod response;
mod route;
mod run;
pub mod testing;
mod written;
