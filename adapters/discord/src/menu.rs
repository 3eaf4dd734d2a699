//! Commands → slash commands.

use rollwright_core::{Bot, Command, Language};
use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::application::{CommandOptionType, InstallationContext, InteractionContext};

/// Discord's locales other than English, which is the default text. Any other code is refused.
const LOCALES: &str = "id da de es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";

/// Discord has no aliases, so each becomes a command of its own.
pub(crate) fn slash_commands(bot: &Bot) -> Vec<CreateCommand> {
    let locales: Vec<_> =
        LOCALES.split(' ').filter_map(|code| Some((code, bot.find_language(code)?))).collect();
    let commands =
        bot.commands().iter().flat_map(|command| command.names().map(move |name| (name, command)));
    commands
        .map(|(name, command)| slash_command(name, command, bot.language("en"), &locales))
        .collect()
}

fn slash_command(
    name: &str,
    command: &Command,
    english: Language<'_>,
    locales: &[(&str, Language<'_>)],
) -> CreateCommand {
    let options = command.arguments().iter().enumerate().map(|(index, argument)| {
        let describe = |language| command.argument_description(argument, language);
        let option =
            CreateCommandOption::new(CommandOptionType::String, argument.name(), describe(english))
                .required(argument.is_required())
                .set_autocomplete(index == 0 && argument.is_notation());
        locales.iter().fold(option, |option, &(code, language)| {
            option.description_localized(code, describe(language))
        })
    });
    let slash = CreateCommand::new(name)
        .description(command.description(english))
        .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
        .contexts(vec![
            InteractionContext::Guild,
            InteractionContext::BotDm,
            InteractionContext::PrivateChannel,
        ])
        .set_options(options.collect());
    locales.iter().fold(slash, |slash, &(code, language)| {
        slash.description_localized(code, command.description(language))
    })
}
