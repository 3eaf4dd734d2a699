//! Joins a bot to its platforms, and does what the command line asks.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use rollwright_core::BotBuilder;
use rollwright_core::query::Query;
use rollwright_discord::DiscordAdapter;
use rollwright_service::{Adapter, Fatal};
use rollwright_telegram::TelegramAdapter;
use tokio::runtime::Runtime;

use crate::cli::{Command, CommandLine};
use crate::config::{self, Config};
use crate::serve::{Platform, serve};
use crate::{Environment, dice, doctor, logging, usage};

const HOW_TO_CONNECT: &str = "No bot token is set, so this is the terminal chat.
To connect a bot, put TELEGRAM_TOKEN or DISCORD_TOKEN in .env (see docs/setup.md) and start again.";

type Maker = Box<dyn FnOnce(&Environment) -> Result<Option<Platform>, Fatal>>;

/// The whole program. Every adapter gets the settings, counts, metrics, readiness and clean stop
/// that Telegram and Discord get, and those two are on if their tokens are set.
pub struct App {
    bot: BotBuilder,
    makers: Vec<Maker>,
}

impl App {
    /// A program with the commands of `bot`, and with our games and table commands. Each of those
    /// gives way to one of `bot`'s own, and [`BotBuilder::without`] leaves it out.
    pub fn new(bot: BotBuilder) -> Self {
        let bot = rollwright_table::add_to(rollwright_games::add_to(bot));
        Self { bot, makers: Vec::new() }
    }

    /// Serves one more platform.
    pub fn adapter(self, adapter: impl Adapter) -> Self {
        self.adapter_from(|_| Ok(Some(adapter)))
    }

    /// Serves the adapter that `make` builds from the settings, if it builds one. It is called only
    /// to serve, and outside any runtime.
    pub fn adapter_from<A: Adapter>(
        mut self,
        make: impl FnOnce(&Environment) -> Result<Option<A>, Fatal> + 'static,
    ) -> Self {
        self.makers.push(Box::new(|environment| Ok(make(environment)?.map(Platform::new))));
        self
    }

    /// Reads the command line, and does what it asks.
    pub fn run(self) -> ExitCode {
        logging::hide_panic_messages();
        self.try_run().unwrap_or_else(|error| {
            // The reader has left, as `head` does.
            if error
                .downcast_ref()
                .is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe)
            {
                return ExitCode::SUCCESS;
            }
            logging::report_fatal(&error);
            ExitCode::FAILURE
        })
    }

    fn try_run(self) -> Result<ExitCode> {
        let command_line = CommandLine::new(self.bot.scriptable_commands()?);
        let cli = command_line.read();
        let environment = Environment::load()?;
        let language = cli.language.unwrap_or_else(|| environment.language());
        let bot = config::apply_to_bot(&environment, self.bot)?;
        let bot = config::rules::add_rules(bot, &environment, &cli.rules)?;
        let config = || Config::read(&environment);
        let (query, request, csv) = match cli.command {
            None | Some(Command::Serve) => {
                let config = config()?;
                let platforms = platforms(&config, self.makers, &environment)?;
                if cli.command.is_some() || !platforms.is_empty() {
                    return block_on(serve(config, bot, platforms));
                }
                writeln!(io::stderr(), "{HOW_TO_CONNECT}")?;
                return chat(bot, &language);
            }
            Some(Command::Chat) => return chat(bot, &language),
            Some(Command::Usage(arguments)) => return block_on(usage::run(arguments, config()?)),
            Some(Command::Doctor) => return block_on(doctor::examine(config()?, bot.build()?)),
            Some(Command::Health) => return block_on(doctor::health(config()?)),
            Some(Command::Completions { shell }) => {
                io::stdout().write_all(&command_line.completions(shell))?;
                return Ok(ExitCode::SUCCESS);
            }
            Some(Command::Roll { request, full, faces }) => {
                (Query::Roll { full, faces: faces.map(|faces| faces.0) }, request, false)
            }
            Some(Command::Odds { request, csv }) => (Query::Odds, request, csv),
            Some(Command::Compare { request }) => (Query::Compare, request, false),
            Some(Command::Sim { request }) => (Query::Sim, request, false),
            Some(Command::Added(name, request)) => (Query::Command(name), request, false),
        };
        in_runtime(|| dice::run(&bot.build()?, &query, &request, csv, &language))
    }
}

fn platforms(
    config: &Config,
    makers: Vec<Maker>,
    environment: &Environment,
) -> Result<Vec<Platform>, Fatal> {
    let mut platforms = Vec::new();
    if let Some(telegram) = &config.telegram {
        platforms.push(Platform::new(TelegramAdapter::new(telegram.clone())?));
    }
    if let Some(discord) = &config.discord {
        platforms.push(Platform::new(DiscordAdapter::new(discord.clone())?));
    }
    for make in makers {
        platforms.extend(make(environment)?);
    }
    Ok(platforms)
}

fn chat(bot: BotBuilder, language: &str) -> Result<ExitCode> {
    in_runtime(|| {
        rollwright_terminal::chat(&bot.build()?, language)?;
        Ok(ExitCode::SUCCESS)
    })
}

/// An async command needs a runtime for its sockets and timers, even when it is waited for here.
fn in_runtime(work: impl FnOnce() -> Result<ExitCode>) -> Result<ExitCode> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let entered = runtime.enter();
    let status = work();
    drop(entered);
    runtime.shutdown_background();
    status
}

fn block_on(work: impl Future<Output = Result<ExitCode>>) -> Result<ExitCode> {
    let runtime = Runtime::new()?;
    let status = runtime.block_on(work);
    // Whatever is still running has had its time.
    runtime.shutdown_background();
    status
}
