//! Logs, which hold nothing that people typed and nothing about who they are.

use std::io::{self, Write};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use crate::config::Config;

/// Libraries log whole updates, ids and tokens, so only our own events pass, whatever `RUST_LOG` says.
pub(crate) fn start(config: &Config) {
    let default = config.log_levels.default_level().unwrap_or(LevelFilter::INFO);
    let ours = filter_fn(|event| event.target().starts_with("rollwright"));
    let writer = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let writer =
        if config.log_json { writer.json().flatten_event(true).boxed() } else { writer.boxed() };
    let logger = tracing_subscriber::registry()
        .with(writer)
        .with(config.log_levels.clone().with_default(default))
        .with(ours);
    // A program that embeds the bot may have set a logger of its own.
    drop(tracing::subscriber::set_global_default(logger));
}

/// A panic's message can quote the text being handled, so only its location is reported.
pub(crate) fn hide_panic_messages() {
    std::panic::set_hook(Box::new(|panic| {
        let location = panic.location().map_or("an unknown location".into(), ToString::to_string);
        report(&format!("a fault in the program, at {location}"));
    }));
}

pub(crate) fn report_fatal(error: &anyhow::Error) {
    report(&format!("{error:#}"));
}

fn report(message: &str) {
    if tracing::enabled!(tracing::Level::ERROR) {
        tracing::error!("{message}");
    } else {
        drop(writeln!(io::stderr(), "error: {message}"));
    }
}
