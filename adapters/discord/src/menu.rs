//! Commands → slash commands.

use rollwright_core::{Argument, ArgumentKind, Bot, Command, Language};
use serde_json::{Map, Value, json};
use serenity::model::application::{CommandOptionType, CommandType};

use crate::Status;

/// Discord's locales other than English, which is the default text. Any other code is refused.
const LOCALES: &str = "id da de es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";
const LARGEST_WHOLE: i64 = (1 << 53) - 1;

/// Discord has no aliases, so each becomes a command of its own.
pub(crate) fn slash_commands(bot: &Bot, application: &Status) -> Vec<Value> {
    // Installs: 0 on a server, 1 on an account. Contexts: 0 a server, 1 the bot's DM, 2 other DMs.
    let (installs, contexts) =
        match (application.has_server_install(), application.has_user_install()) {
            (true, true) => (json!([0, 1]), json!([0, 1, 2])),
            (false, true) => (json!([1]), json!([0, 1, 2])),
            (_, false) => (json!([0]), json!([0, 1])),
        };
    let mut commands = Vec::new();
    for command in bot.commands() {
        for name in command.names() {
            let mut slash = described(bot, name, json!(CommandType::ChatInput), |language| {
                command.description(language)
            });
            slash["options"] = options(bot, command);
            slash["integration_types"] = installs.clone();
            slash["contexts"] = contexts.clone();
            commands.push(slash);
        }
    }
    commands
}

/// The names of the slash commands that only one list has, or that take different options.
pub(crate) fn differences(ours: &[Value], registered: &[Value]) -> Vec<String> {
    let theirs: Vec<_> = registered
        .iter()
        .filter(|command| command["type"] == json!(CommandType::ChatInput))
        .map(outline)
        .collect();
    let ours: Vec<_> = ours.iter().map(outline).collect();
    let unmatched = ours
        .iter()
        .chain(&theirs)
        .filter(|command| !ours.contains(command) || !theirs.contains(command));
    let names: std::collections::BTreeSet<_> =
        unmatched.filter_map(|command| command[0].as_str()).collect();
    names.into_iter().map(str::to_owned).collect()
}

fn outline(entry: &Value) -> Value {
    let options: Vec<_> = entry["options"].as_array().into_iter().flatten().map(outline).collect();
    json!([entry["name"], entry["type"], entry["required"] == true, options])
}

fn options(bot: &Bot, command: &Command) -> Value {
    let subcommands = command.subcommands().iter().map(|subcommand| {
        let kind = json!(CommandOptionType::SubCommand);
        let mut option =
            described(bot, subcommand.name(), kind, |language| subcommand.description(language));
        option["options"] = options(bot, subcommand);
        option
    });
    let mut arguments: Vec<_> = command.arguments().iter().collect();
    arguments.sort_by_key(|argument| !argument.is_required());
    subcommands
        .chain(arguments.into_iter().map(|argument| option(bot, command, argument)))
        .collect()
}

fn option(bot: &Bot, command: &Command, argument: &Argument) -> Value {
    let kind = match argument.kind() {
        ArgumentKind::Whole { .. } => CommandOptionType::Integer,
        ArgumentKind::Flag => CommandOptionType::Boolean,
        ArgumentKind::Person => CommandOptionType::User,
        _ => CommandOptionType::String,
    };
    let mut option = described(bot, argument.name(), json!(kind), |language| {
        command.argument_description(argument, language)
    });
    option["required"] = argument.is_required().into();
    let is_the_text = command.text_argument().is_some_and(|text| text.name() == argument.name());
    option["autocomplete"] = (is_the_text && argument.is_notation()).into();
    match argument.kind() {
        ArgumentKind::Whole { least, most } => {
            option["min_value"] = least.clamp(-LARGEST_WHOLE, LARGEST_WHOLE).into();
            option["max_value"] = most.clamp(-LARGEST_WHOLE, LARGEST_WHOLE).into();
        }
        ArgumentKind::Choice(words) => {
            option["choices"] =
                words.iter().map(|word| json!({"name": word, "value": word})).collect();
        }
        _ => {}
    }
    option
}

fn described(
    bot: &Bot,
    name: &str,
    kind: Value,
    describe: impl Fn(Language<'_>) -> String,
) -> Value {
    let translate = |code: &str| Some((code.to_owned(), describe(bot.find_language(code)?).into()));
    let translations: Map<_, _> = LOCALES.split(' ').filter_map(translate).collect();
    json!({"name": name, "type": kind, "description": describe(bot.language("en")), "description_localizations": translations})
}
