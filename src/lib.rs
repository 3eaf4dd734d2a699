//! Rollwright's command line, configuration and wiring.
//!
//! [`run`] is the whole program, so a bot with commands of its own needs only this:
//!
//! ```no_run
//! use rollwright::core::{Bot, Command, Reply};
//!
//! fn main() -> std::process::ExitCode {
//!     let ping = Command::new("ping", |_| Ok(Reply::new("pong")));
//!     rollwright::run(Bot::builder().command(ping.text("en", "command-ping = Answer pong")))
//! }
//! ```

mod cli;
mod config;
mod data;
mod dice;
mod doctor;
mod environment;
mod logging;
mod serve;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
pub use rollwright_core as core;
use rollwright_core::BotBuilder;
use rollwright_core::query::Query;

use crate::cli::{Cli, Command};
use crate::config::Config;
use crate::environment::Environment;

const HOW_TO_CONNECT: &str = "No bot token is set, so this is the terminal chat.
To connect a bot, put TELEGRAM_TOKEN or DISCORD_TOKEN in .env (see docs/setup.md) and start again.";

/// Runs the command line with the commands of `bot`. The environment sets everything else.
pub fn run(bot: BotBuilder) -> ExitCode {
    logging::hide_panic_messages();
    match dispatch(Cli::from_arguments(), bot) {
        Ok(status) => status,
        // The reader has left, as `head` does.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            logging::report_fatal(&error);
            ExitCode::FAILURE
        }
    }
}

fn dispatch(cli: Cli, bot: BotBuilder) -> Result<ExitCode> {
    let environment = Environment::load()?;
    let language = cli.lang.unwrap_or_else(|| environment.language());
    let bot = config::apply_to_bot(&environment, bot)?;
    let config = || Config::read(&environment);
    let command = match cli.command {
        Some(command) => command,
        None if config()?.has_platform() => Command::Serve,
        None => {
            writeln!(io::stderr(), "{HOW_TO_CONNECT}")?;
            Command::Chat
        }
    };
    let (query, request, csv) = match command {
        Command::Roll { request, full, faces } => {
            (Query::Roll { full, faces: faces.map(|faces| faces.0) }, request, false)
        }
        Command::Odds { request, csv } => (Query::Odds, request, csv),
        Command::Compare { request } => (Query::Compare, request, false),
        Command::Sim { request } => (Query::Sim, request, false),
        Command::Chat => return done(rollwright_terminal::chat(&bot.build()?, &language)?),
        Command::Serve => return block_on(serve::serve(config()?, bot)),
        Command::Usage(arguments) => return block_on(usage::run(arguments, config()?)),
        Command::Doctor => return block_on(doctor::examine(config()?)),
        Command::Health => return block_on(doctor::health(config()?)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "rollwright", &mut script);
            return done(io::stdout().write_all(&script)?);
        }
    };
    dice::run(&bot.build()?, &query, &request, csv, &language)
}

fn done((): ()) -> Result<ExitCode> {
    Ok(ExitCode::SUCCESS)
}

fn block_on(work: impl Future<Output = Result<ExitCode>>) -> Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let status = runtime.block_on(work);
    // Whatever is still running has had its time.
    runtime.shutdown_background();
    status
}
