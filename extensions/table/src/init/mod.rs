//! `/init`: a turn order, in one message that its buttons edit.

mod amount;
mod change;
mod fight;
mod join;
mod list;

use rollwright_core::reading::is_advantage;
use rollwright_core::reply::Button;
use rollwright_core::{Argument, Command, Context, Language, Refusal, Reply, Value};

use self::fight::Fight;
use crate::keywords::{Keyword, Keywords};
use crate::message::{edit, label};

pub(crate) fn command() -> Command {
    Command::new("init", start)
        .argument(Argument::text("fighters").required())
        .help("help-init")
        .on_press(step)
        .on_line("init-question", change)
}

fn start(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (mut fight, keywords) = (Fight::default(), Keywords::of(context));
    for list::Item { text, .. } in list::items(context.text())? {
        if keywords.after(Keyword::Remove, text).is_some() || has_note(text) {
            return Err(Refusal::invalid("init-no-fight").with("text", text));
        }
        let joiner = keywords.after(Keyword::Add, text).unwrap_or(text);
        join::add(&mut fight, joiner, context, &keywords)?;
    }
    fight.turn = 0;
    if fight.fighters.is_empty() {
        return Err(Refusal::invalid("init-nobody"));
    }
    Ok(show(&fight, context.shared_language()))
}

/// `Aria: blessed`, unlike `Aria: +3` or `Orc: chief +2`.
fn has_note(text: &str) -> bool {
    let after_colon = text.split_once(':').map_or("", |(_, words)| words.trim());
    !after_colon.is_empty() && !after_colon.contains(char::is_numeric) && !is_advantage(after_colon)
}

fn step(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (mut fight, language) = context.held::<Fight>()?;
    if context.data().starts_with("next") {
        fight.advance();
    } else if !fight.go_back() {
        return Err(Refusal::invalid("init-first-turn"));
    }
    Ok(edit(show(&fight, language)))
}

fn change(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (mut fight, language) = context.held::<Fight>()?;
    change::apply_all(&mut fight, context)?;
    if fight.fighters.is_empty() {
        return Ok(Reply::new(language.say("init-over", &[])).replacing());
    }
    Ok(edit(show(&fight, language)))
}

/// A button names the turn that it ends, so a second tap finds its button gone.
fn show(fight: &Fight, language: Language<'_>) -> Reply {
    let step = |name| {
        Button::new(&label(language, name), format!("{name} {} {}", fight.round, fight.turn))
    };
    Reply::new(language.say("init-title", &[]))
        .with(language.say("init-round", &[("round", Value::plain(fight.round))]))
        .holding(fight, language)
        .with_row([step("next"), step("back"), Button::ask(&label(language, "change"), "")])
}
