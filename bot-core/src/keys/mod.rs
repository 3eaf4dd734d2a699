//! The server's secret, and what is signed with it.

pub(crate) mod seal;
pub(crate) mod secret;
