//! One suite that any adapter can be run through.
//!
//! Implement [`Stage`] for the far end of your platform, and call [`check`] from a test. It takes
//! about ten seconds, or none on Tokio's paused time.

mod commands;
mod faulty;
mod scenes;
mod stage;

use tokio::time::Instant;

use self::faulty::{Faulty, Script};
use self::stage::{PATIENCE, eventually};
pub use self::stage::{Player, Stage};
use crate::{Adapter, Metrics, Service};

/// Serves a bot through `adapter`, plays scenes with it on `stage`, and stops it.
///
/// # Panics
///
/// If a scene does not end as it should.
pub async fn check<A: Adapter>(adapter: A, stage: &impl Stage) {
    let (keeps_order, name) = (adapter.manners().width == 1, adapter.platform().name());
    let (service, script) = (Service::new(commands::bot(), Metrics::default()), Script::default());
    let attached = service.attach(Faulty { adapter: adapter.into(), script: script.clone() });
    stage.serve(attached.routes()).await;
    let running = tokio::spawn(attached.run());
    eventually("the adapter to be ready", || service.readiness()[name].then_some(())).await;

    scenes::Scenes { stage, script }.play(keeps_order).await;

    service.stop();
    let ended = tokio::time::timeout(PATIENCE, running).await;
    assert!(matches!(ended, Ok(Ok(Ok(())))), "the adapter did not stop cleanly");
    assert_eq!(service.drain(Instant::now() + PATIENCE).await, 0, "replies were left unsent");
}
