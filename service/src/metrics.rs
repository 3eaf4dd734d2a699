//! Prometheus metrics. Labels are `'static`, so none of them comes from a request.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels<const N: usize> = [(&'static str, &'static str); N];

/// The process's metrics. They display in the OpenMetrics text format.
#[derive(Clone)]
pub struct Metrics {
    registry: Arc<Registry>,
    requests: Family<Labels<1>, Counter>,
    latency: Family<Labels<1>, Histogram>,
    send_failures: Family<Labels<2>, Counter>,
    dropped_counts: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let (requests, send_failures, dropped_counts): (Family<_, _>, Family<_, _>, Counter) =
            Default::default();
        let latency: Family<_, _> =
            Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.001, 2.0, 16)));
        let mut registry = Registry::with_prefix("rollwright");
        registry.register("requests", "Commands and button presses", requests.clone());
        registry.register(
            "reply_latency_seconds",
            "Time from an update to its delivered reply",
            latency.clone(),
        );
        registry.register("send_failures", "Replies that were given up on", send_failures.clone());
        registry.register(
            "dropped_counts",
            "Requests left out of the usage counts",
            dropped_counts.clone(),
        );
        Self { registry: Arc::new(registry), requests, latency, send_failures, dropped_counts }
    }
}

impl Metrics {
    /// Counts a request that the usage counts had no room for.
    pub fn count_dropped_usage(&self) {
        self.dropped_counts.inc();
    }

    pub(crate) fn count_request(&self, platform: &'static str) {
        self.requests.get_or_create(&[("platform", platform)]).inc();
    }

    pub(crate) fn observe_reply(&self, platform: &'static str, latency: Duration) {
        self.latency.get_or_create(&[("platform", platform)]).observe(latency.as_secs_f64());
    }

    /// Returns how many have failed for this reason so far.
    pub(crate) fn count_send_failure(&self, platform: &'static str, reason: &'static str) -> u64 {
        self.send_failures.get_or_create(&[("platform", platform), ("reason", reason)]).inc() + 1
    }
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        prometheus_client::encoding::text::encode(f, &self.registry)
    }
}
