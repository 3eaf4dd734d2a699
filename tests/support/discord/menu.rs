//! Discord's rules for registering commands.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use serde_json::{Value, json};

use super::Service;
use super::rest::{fairly, require};
use crate::support::wire::{Refused, items, length};

/// Those of Discord's locales that a language of the bot's can map to.
const LOCALES: [&str; 8] = ["en-US", "en-GB", "es-ES", "es-419", "pt-BR", "de", "ru", "uk"];

impl Service {
    pub(super) fn install_types(&self) -> Value {
        if self.lacks_user_install.load(Ordering::Relaxed) {
            json!({"0": {}})
        } else {
            json!({"0": {}, "1": {}})
        }
    }

    pub(super) fn register(&self, commands: &[Value]) -> Result<Value, Refused> {
        require(commands.len() <= 100, "too many commands")?;
        check_entries(commands)?;
        for command in commands {
            let mut installs = items(&command["integration_types"]).iter();
            require(
                installs.all(|kind| self.install_types()[kind.to_string()].is_object()),
                "integration_types",
            )?;
            let is_for_users = items(&command["integration_types"]).contains(&json!(1));
            require(is_for_users || !items(&command["contexts"]).contains(&json!(2)), "contexts")?;
            check_options(items(&command["options"]))?;
        }
        let mut registered = self.commands.lock().unwrap();
        let has_entry_point = |list: &[Value]| list.iter().any(|command| command["type"] == 4);
        if has_entry_point(&registered) && !has_entry_point(commands) {
            return Err(fairly(400, 50_240, "You cannot remove this app's Entry Point command"));
        }
        *registered = commands.into();
        Ok(commands.into())
    }
}

fn check_options(options: &[Value]) -> Result<(), Refused> {
    let is_ordered = options.is_sorted_by_key(|option| option["required"] != true);
    require(options.len() <= 25 && is_ordered, "options")?;
    check_entries(options)?;
    options.iter().try_for_each(|option| {
        let choices = items(&option["choices"]);
        require(
            choices.len() <= 25 && (choices.is_empty() || option["autocomplete"] != true),
            "choices",
        )?;
        let is_in_range = |bound: &&str| {
            option[bound].is_null() || option[bound].as_i64().is_some_and(|n| n.abs() < 1 << 53)
        };
        require(["min_value", "max_value"].iter().all(is_in_range), "range")?;
        check_options(items(&option["options"]))
    })
}

/// Commands and options follow the same rules.
fn check_entries(entries: &[Value]) -> Result<(), Refused> {
    let mut names = HashSet::new();
    entries.iter().try_for_each(|entry| {
        let name = entry["name"].as_str().unwrap_or_default();
        let is_plain =
            name.chars().all(|c| c.is_lowercase() || c.is_numeric() || "-_'".contains(c));
        require(
            is_plain && (1..=32).contains(&length(&entry["name"])) && names.insert(name),
            "name",
        )?;
        let localized = entry["description_localizations"].as_object().into_iter().flatten();
        let mut all = localized
            .map(|(locale, text)| (&**locale, text))
            .chain([("en-US", &entry["description"])]);
        require(
            all.all(|(locale, text)| {
                LOCALES.contains(&locale) && (1..=100).contains(&length(text))
            }),
            "description",
        )
    })
}
