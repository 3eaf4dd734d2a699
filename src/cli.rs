//! The command line. The comments on its items are the help text.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

/// Goes before notation that starts with a minus sign, which would otherwise pass for a flag.
/// No real argument can hold it.
const NOT_A_FLAG: &str = "\0";

/// A dice bot for Discord and Telegram, with exact odds.
///
/// With no command, it serves if a platform token is set, and opens the terminal chat otherwise.
/// Settings come from the environment and from .env.
#[derive(Parser)]
#[command(name = "rollwright", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The language of replies, such as de or pt-BR [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long = "lang", global = true, value_name = "TAG")]
    pub language: Option<String>,
    /// A .rule file with a game of your own. It can be given several times
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Vec<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Serve every configured platform, and the web pages
    Serve,
    /// Talk to the bot in the terminal, one message a line
    Chat,
    /// Roll dice, such as 4d6kh3
    Roll {
        #[command(flatten)]
        request: DiceRequest,
        /// Show every die
        #[arg(long)]
        full: bool,
        /// Use these faces in draw order instead of rolling
        #[arg(long, value_name = "3,6,2", value_parser = faces)]
        faces: Option<Faces>,
    },
    /// Give the exact odds of a roll, such as d20+5 adv dc 15
    Odds {
        #[command(flatten)]
        request: DiceRequest,
        /// Print only the table, as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Compare two to eight rolls, such as "d20 adv | d20+4"
    Compare {
        #[command(flatten)]
        request: DiceRequest,
    },
    /// Make a roll that anyone can replay, such as 2d6 seed 1
    Sim {
        #[command(flatten)]
        request: DiceRequest,
    },
    /// Report which notation is used
    Usage(UsageArguments),
    /// Check the tokens, the connections, the commands, the database and the secret
    Doctor,
    /// Succeed if the server on ROLLWRIGHT_LISTEN is alive and ready
    Health,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// A scriptable command that is not built in.
    #[command(skip)]
    Added(String, DiceRequest),
}

#[derive(Args)]
pub(crate) struct DiceRequest {
    /// What would follow the command in a chat, or - to read one request a line
    text: Vec<String>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl DiceRequest {
    pub(crate) fn text(&self) -> String {
        self.text.join(" ").replace(NOT_A_FLAG, "")
    }
}

#[derive(Clone)]
pub(crate) struct Faces(pub Vec<i64>);

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct UsageArguments {
    #[command(subcommand)]
    pub removal: Option<Removal>,
    /// How many UTC days to cover, today included
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..))]
    pub days: u32,
    /// Only this platform, such as telegram or discord
    #[arg(long)]
    pub platform: Option<String>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t = Format::Table)]
    pub format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Removal {
    /// Delete old counts
    Prune {
        /// Delete the days that are more than this many before today
        #[arg(long, value_name = "DAYS")]
        older_than: u32,
    },
    /// Delete one person's counts
    Forget {
        /// Such as telegram or discord
        platform: String,
        /// The platform's id of the user
        user_id: String,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Format {
    Table,
    Json,
    Csv,
}

/// The command line, with a subcommand for each scriptable command whose name is free.
pub(crate) struct CommandLine {
    definition: clap::Command,
    added: Vec<&'static str>,
}

impl CommandLine {
    pub(crate) fn new(scriptable: Vec<(&'static str, String)>) -> Self {
        let (mut definition, mut added) = (Cli::command(), Vec::new());
        for (name, description) in scriptable {
            if name != "help" && definition.find_subcommand(name).is_none() {
                let subcommand = DiceRequest::augment_args(clap::Command::new(name));
                definition = definition.subcommand(subcommand.about(description));
                added.push(name);
            }
        }
        Self { definition, added }
    }

    /// Reads the program's arguments, or prints what is wrong with them and exits.
    pub(crate) fn read(&self) -> Cli {
        let matches = self.definition.clone().get_matches_from(self.arguments());
        let cli = match matches.subcommand().filter(|(name, _)| self.added.contains(name)) {
            Some((name, own)) => DiceRequest::from_arg_matches(own).map(|request| Cli {
                command: Some(Command::Added(name.to_owned(), request)),
                language: matches.get_one("language").cloned(),
                rules: matches.get_many("rules").into_iter().flatten().cloned().collect(),
            }),
            None => Cli::from_arg_matches(&matches),
        };
        cli.unwrap_or_else(|error| error.exit())
    }

    pub(crate) fn completions(mut self, shell: clap_complete::Shell) -> Vec<u8> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut self.definition, "rollwright", &mut script);
        script
    }

    fn arguments(&self) -> impl Iterator<Item = OsString> {
        let mut takes_notation = false;
        std::env::args_os().map(move |argument| {
            takes_notation |= ["roll", "odds", "compare", "sim"]
                .iter()
                .chain(&self.added)
                .any(|command| argument == *command);
            match argument.to_str().filter(|text| takes_notation && is_negative_notation(text)) {
                Some(text) => OsString::from(format!("{NOT_A_FLAG}{text}")),
                None => argument,
            }
        })
    }
}

fn is_negative_notation(argument: &str) -> bool {
    let rest = argument.trim_start_matches('-');
    let is_flag = match argument.len() - rest.len() {
        0 => return false,
        1 => rest.chars().all(|c| c.is_ascii_alphabetic()) && !rest.eq_ignore_ascii_case("df"),
        _ => rest.is_empty() || rest.starts_with(|c: char| c.is_ascii_alphabetic()),
    };
    !is_flag
}

fn faces(list: &str) -> Result<Faces, String> {
    let list = list.replace(NOT_A_FLAG, "");
    let faces = list.split([',', ' ']).filter(|face| !face.is_empty());
    faces
        .map(|face| face.parse().map_err(|_| format!("\"{face}\" is not a whole number")))
        .collect::<Result<_, _>>()
        .map(Faces)
}
