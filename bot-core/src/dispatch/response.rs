//! What a request comes to, and what kind of time it takes.

use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::Reply;
use crate::inline::Offers;
use crate::query::{Answer, Refused};

/// What a request comes to.
#[non_exhaustive]
pub enum Response {
    /// For a command, a press or a line.
    Reply(Reply),
    /// For [`Input::Inline`](crate::Input::Inline).
    Offers(Offers),
    /// For [`Input::Typing`](crate::Input::Typing).
    Choices(Vec<Choice>),
    /// For [`Input::Query`](crate::Input::Query).
    Query(Result<Answer, Refused>),
    /// For [`Input::Chosen`](crate::Input::Chosen), and for talk that is no roll.
    Nothing,
}

impl Response {
    /// The reply, or an empty one if this is another kind of response.
    pub fn into_reply(self) -> Reply {
        match self {
            Self::Reply(reply) => reply,
            Self::Query(Ok(answer)) => answer.reply,
            Self::Query(Err(refused)) => *refused.reply,
            Self::Offers(_) | Self::Choices(_) | Self::Nothing => Reply::default(),
        }
    }
}

/// An entry of an autocomplete list. Both parts have 1 to 100 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What the list shows. On a platform with fields, it is valid input too.
    pub label: String,
    /// What choosing it enters.
    pub value: String,
}

/// What kind of time a request takes, and so where it should run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// It computes for a few milliseconds at most.
    Quick,
    /// It can compute for about a second.
    Slow,
    /// It waits for something else, up to its time limit.
    Async,
}

/// Makes a future that ends after the given time.
pub(super) type Timer<'t> = &'t (dyn Fn(Duration) -> BoxFuture<'static, ()> + Sync);
