//! Commands for a game night. They use only the core's public API, and keep all their state in
//! their messages. `docs/table.md` shows each.

mod blind;
mod deck;
mod init;
mod table;

use rollwright_core::dice::ErrorKind;
use rollwright_core::{BotBuilder, Context, Refusal};

/// The Fluent text of each language.
pub const TEXTS: [(&str, &str); 8] = [
    ("en", include_str!("../text/en.ftl")),
    ("be", include_str!("../text/be.ftl")),
    ("de", include_str!("../text/de.ftl")),
    ("es", include_str!("../text/es.ftl")),
    ("fa", include_str!("../text/fa.ftl")),
    ("pt", include_str!("../text/pt.ftl")),
    ("ru", include_str!("../text/ru.ftl")),
    ("uk", include_str!("../text/uk.ftl")),
];

/// From the most used to the least.
const MENU: [&str; 15] = [
    "roll", "full", "panel", "init", "odds", "secret", "blind", "table", "deck", "random", "ask",
    "pick", "compare", "sim", "help",
];

/// Adds `/blind`, `/init`, `/table` and `/deck`. Each gives way to a command of the bot's own.
pub fn add_to(mut bot: BotBuilder) -> BotBuilder {
    for command in
        [blind::command(), blind::signpost(), init::command(), table::command(), deck::command()]
    {
        bot = bot.default_command(command);
    }
    for (language, text) in TEXTS {
        bot = bot.default_text(language, text);
    }
    bot.menu_order(&MENU)
}

fn label(context: &Context<'_>, button: &str) -> String {
    context.language().text(&format!("button-{button}"))
}

fn past_limit(key: &str, limit: usize) -> Refusal {
    Refusal::new(ErrorKind::Limit, key).with_limit(limit as u64)
}

/// For a message whose state cannot be read.
fn broken() -> Refusal {
    Refusal::invalid("error-broken-button")
}

/// Splits `5x Goblin` into its number and the rest.
fn repeat(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let rest =
        rest.trim_start().strip_prefix(['x', 'X', '×', 'х'])?.strip_prefix(char::is_whitespace)?;
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest.trim()))
}

/// Splits `Goblin x5` likewise.
fn repeat_after(text: &str) -> Option<(usize, &str)> {
    let (rest, last) = text.rsplit_once(' ')?;
    let digits = last.strip_prefix(['x', 'X', '×', 'х'])?;
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (digits.parse().unwrap_or(usize::MAX), rest.trim()))
}

/// Whether a word starts as dice do: `2d6`, `d20+1`, `d%`, `1W6`.
fn looks_like_dice(word: &str) -> bool {
    let mut rest =
        word.chars().map(rollwright_core::reading::normalize).skip_while(char::is_ascii_digit);
    matches!((rest.next(), rest.next()), (Some('d' | 'w' | 'к' | 'д'), Some('0'..='9' | '%')))
}
