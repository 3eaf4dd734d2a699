//! The functions that answer a command, plain or async.

use super::model::{Context, Handled, Handler};
use crate::{Refusal, Reply};

/// Any `async fn(&Context<'_>) -> Result<Reply, Refusal>` whose future is `Send`.
pub trait AsyncHandler<'c>: Fn(&'c Context<'c>) -> Self::Future {
    /// The future that it returns.
    type Future: Future<Output = Result<Reply, Refusal>> + Send + 'c;
}

impl<'c, H, F> AsyncHandler<'c> for H
where
    H: Fn(&'c Context<'c>) -> F,
    F: Future<Output = Result<Reply, Refusal>> + Send + 'c,
{
    type Future = F;
}

impl Handler {
    pub(crate) fn plain(run: impl Fn(&Context<'_>) -> Handled + Send + Sync + 'static) -> Self {
        Self::Plain(Box::new(run))
    }

    pub(crate) fn waiting(run: impl for<'c> AsyncHandler<'c> + Send + Sync + 'static) -> Self {
        Self::Async(Box::new(move |context| Box::pin(run(context))))
    }
}
