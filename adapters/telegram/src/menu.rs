//! Commands → menus and profile texts.

use rollwright_core::Bot;
use teloxide::payloads::{SetMyCommands, SetMyDescription, SetMyShortDescription};
use teloxide::types::BotCommand;

/// The default, which is English, and then each language.
pub(crate) fn menus(bot: &Bot) -> Vec<(SetMyCommands, SetMyDescription, SetMyShortDescription)> {
    // Telegram takes two-letter codes only.
    let codes = bot.languages().map(|language| language.code()).filter(|code| code.len() == 2);
    let menus = [None].into_iter().chain(codes.map(Some)).map(|code| {
        let language = bot.language(code.unwrap_or_default());
        let language_code = code.map(str::to_owned);
        let commands =
            bot.commands().iter().map(|c| BotCommand::new(c.name(), c.description(language)));
        let [description, short_description] =
            ["bot-description", "bot-short-description"].map(|key| Some(language.text(key)));
        (
            SetMyCommands { language_code: language_code.clone(), ..SetMyCommands::new(commands) },
            SetMyDescription { description, language_code: language_code.clone() },
            SetMyShortDescription { short_description, language_code },
        )
    });
    menus.collect()
}
