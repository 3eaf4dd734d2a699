//! The built binary under load, against the stand-ins. `scripts/bench` runs it, on Linux.

#[allow(dead_code, unused_imports, reason = "the end-to-end tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;

mod bad_day;
mod latency;
mod replicas;
mod report;
mod soak;

use std::time::Duration;

use support::program::Server;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|part| part != "--bench").collect();
    let parts =
        ["idle", "webhook", "saturation", "bad-day", "soak", "replicas", "report"].into_iter();
    for part in parts.filter(|part| wanted.is_empty() || wanted.iter().any(|name| name == part)) {
        println!("\n## {part}\n");
        match part {
            "idle" => soak::idle().await,
            "webhook" => latency::webhook().await,
            "saturation" => latency::saturation().await,
            "bad-day" => bad_day::all().await,
            "soak" => soak::soak().await,
            "replicas" => replicas::behind_nginx().await,
            _ => report::as_counts_grow().await,
        }
    }
}

fn resident_megabytes(server: &Server) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let kilobytes = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
    kilobytes.parse::<f64>().unwrap() * 1_024.0 / 1e6
}

fn processor_time(server: &Server) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id())).unwrap();
    // User and system time, in ticks of 10 ms.
    let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}
