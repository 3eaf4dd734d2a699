//! `/poll 3 Inn, Forest` counts votes until one option has three. Its buttons edit its message,
//! which holds the count, so it survives a restart. Try it with `cargo run --example poll`.

use rollwright::core::reply::{Button, Span};
use rollwright::core::{Argument, Bot, Command, Context, Refusal, Reply};

const ENGLISH: &str = "
command-poll = Vote until an option has enough
    .votes = How many votes win
    .options = What to choose from, separated by commas
poll-open = First to { $votes } wins.
poll-won = { $option } wins.
poll-options = Give two options or more, separated by commas.
";

pub(crate) fn command() -> Command {
    Command::new("poll", open)
        .argument(Argument::whole("votes", 1..=99).required())
        .argument(Argument::text("options").required())
        .on_press(vote)
        .text("en", ENGLISH)
}

fn open(context: &Context<'_>) -> Result<Reply, Refusal> {
    let options = context.text().split(',').map(str::trim).filter(|option| !option.is_empty());
    let counts: Vec<_> = options.map(|option| (0, option)).collect();
    if counts.len() < 2 {
        return Err(Refusal::invalid("poll-options"));
    }
    Ok(ballot(context, context.whole("votes").unwrap_or(1) as usize, &counts))
}

fn vote(context: &Context<'_>) -> Result<Reply, Refusal> {
    let broken = || Refusal::invalid("error-broken-button");
    let (needed, choice) = number_and_rest(context.data()).ok_or_else(broken)?;
    let mut counts: Vec<_> =
        context.state().iter().filter_map(|line| number_and_rest(line)).collect();
    let (count, option) =
        choice.parse().ok().and_then(|index: usize| counts.get_mut(index)).ok_or_else(broken)?;
    *count += 1;
    if *count >= needed {
        return Ok(Reply::new(context.say("poll-won", &[("option", Span::user(option).into())]))
            .replacing());
    }
    Ok(ballot(context, needed, &counts).replacing())
}

fn ballot(context: &Context<'_>, needed: usize, counts: &[(usize, &str)]) -> Reply {
    let mut reply = Reply::new(context.say("poll-open", &[("votes", needed.into())]));
    for (index, (count, option)) in counts.iter().enumerate() {
        reply = reply
            .with_state(format!("{count} {option}"))
            .with_button(Button::new(option, format!("{needed} {index}")));
    }
    reply
}

fn number_and_rest(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = text.split_once(' ')?;
    Some((number.parse().ok()?, rest))
}

fn main() -> std::process::ExitCode {
    rollwright::run(Bot::builder().command(command()))
}
