//! Finds settings that were most likely meant to take effect, and do not. It names no value.

use std::collections::BTreeSet;
use std::path::Path;

use super::environment::Environment;

/// It names every setting, so it serves as their list.
const EXAMPLE: &str = include_str!("../../.env.example");
/// What editors and file managers make of `.env`.
const MISNAMED_FILES: [&str; 4] = [".env.txt", "env.txt", "env", ".env.rtf"];
const MOST_TYPOS: usize = 2;

pub(super) fn find(environment: &Environment) -> Vec<String> {
    let is_unset = |name: &str| matches!(environment.text(name), Ok(None));
    let own = std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    let filled =
        own.chain(environment.file.iter().cloned()).filter(|(_, value)| !value.trim().is_empty());
    let mut misses = Vec::new();
    for name in filled.map(|(name, _)| name).collect::<BTreeSet<_>>() {
        if settings().any(|setting| setting == name) {
            if is_unset(&name) {
                misses.push(format!("{name} is filled in .env, but a later line there empties it"));
            }
        } else if let Some(meant) =
            settings().find(|setting| resembles(&name, setting) && is_unset(setting))
        {
            misses.push(format!(
                "{} is set but has no effect; the setting is called {meant}",
                name.escape_debug()
            ));
        }
    }
    if is_unset("TELEGRAM_TOKEN") && is_unset("DISCORD_TOKEN") {
        for file in MISNAMED_FILES.into_iter().filter(|file| Path::new(file).is_file()) {
            misses.push(format!("the file {file} is not read; it has to be called .env"));
        }
    }
    misses
}

fn settings() -> impl Iterator<Item = &'static str> {
    let names = EXAMPLE
        .lines()
        .filter_map(|line| Some(line.trim_start_matches(['#', ' ']).split_once('=')?.0));
    names.filter(|name| name.chars().all(|c| c.is_ascii_uppercase() || c == '_'))
}

fn resembles(name: &str, setting: &str) -> bool {
    let name = name.to_uppercase().replace(['-', '.'], "_").replace("TELOXIDE", "TELEGRAM");
    let plain = name.replace("_BOT_", "_").replace("_API_TOKEN", "_TOKEN");
    let is_bare_token = matches!(&*name, "TOKEN" | "BOT_TOKEN")
        && matches!(setting, "TELEGRAM_TOKEN" | "DISCORD_TOKEN");
    is_bare_token || strsim::levenshtein(&plain, setting) <= MOST_TYPOS
}
