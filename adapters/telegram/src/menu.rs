//! Commands → menus and profile texts.

use rollwright_service::Inbox;
use teloxide::payloads::{SetMyCommands, SetMyDescription, SetMyShortDescription};
use teloxide::types::BotCommand;

use crate::Route;
use crate::api::Api;

/// Publishes the default, which is English, and then each language.
pub(crate) async fn publish(api: &Api, inbox: &Inbox<Route>) {
    let (bot, courier) = (inbox.service().bot(), inbox.courier());
    // Telegram takes two-letter codes only.
    let mut codes = vec![None];
    codes.extend(
        bot.languages().map(|language| language.code()).filter(|code| code.len() == 2).map(Some),
    );
    for code in codes {
        let language = bot.language(code.unwrap_or_default());
        let language_code = code.map(str::to_owned);
        let entries =
            bot.commands().iter().map(|c| BotCommand::new(c.name(), c.description(language)));
        let menu =
            SetMyCommands { language_code: language_code.clone(), ..SetMyCommands::new(entries) };
        let description = Some(language.text("bot-description"));
        let long = SetMyDescription { description, language_code: language_code.clone() };
        let short_description = Some(language.text("bot-short-description"));
        let short = SetMyShortDescription { short_description, language_code };
        let results = [
            courier.insist("a command menu", || api.tell(menu.clone())).await,
            courier.insist("a description", || api.tell(long.clone())).await,
            courier.insist("a short description", || api.tell(short.clone())).await,
        ];
        for refusal in results.into_iter().filter_map(Result::err) {
            tracing::warn!("{refusal}");
        }
    }
}
