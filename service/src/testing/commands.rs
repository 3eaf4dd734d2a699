//! The bot that the scenes are played with.

use std::time::Duration;

use rollwright_core::reply::{Audience, Block, Button, Span};
use rollwright_core::{Argument, Bot, Command, Context, Refusal, Reply};

/// Longer than Discord's patience.
const A_WHILE: Duration = Duration::from_secs(2);
const ENGLISH: &str = "
command-say = Repeat something
    .text = What to repeat
command-hush = Repeat something in private
    .text = What to repeat
command-tally = Count presses
    .text = What to count
command-block = End in a monospace block
command-boom = Panic
tally-name = What is it called?
";

pub(super) fn bot() -> Bot {
    let text = Argument::text("text");
    let echo = |context: &Context<'_>| Ok(Reply::new(Span::user(context.text())));
    let block = |_: &Context<'_>| {
        Ok(Reply::new(Block::monospace(["lined up"])).with_button(Button::new("State", "")))
    };
    let state = |context: &Context<'_>| {
        Ok(Reply::new(&*format!("{} lines of state", context.state().len())))
    };
    let commands = [
        Command::new("say", echo).argument(text).text("en", ENGLISH),
        Command::new("hush", move |context| Ok(echo(context)?.to(Audience::Secret))).argument(text),
        Command::new("tally", |context| Ok(tally(context.text(), 0)))
            .argument(text)
            .on_press_async(press)
            .on_line("tally-name", |context| Ok(tally(context.text(), 0).replacing())),
        Command::new("block", block).on_press(state),
        Command::new("boom", |_| std::panic::resume_unwind(Box::new(()))),
    ];
    commands
        .into_iter()
        .fold(Bot::builder(), |bot, command| bot.command(command))
        .build()
        .expect("the commands are valid")
}

fn tally(name: &str, count: u32) -> Reply {
    Reply::new("Tally")
        .with_state(format!("{name} {count}"))
        .with_row([Button::new("Add", "add"), Button::new("Add slowly", "add slowly")])
        .with_row([
            Button::new("Peek", "peek"),
            Button::new("Peek slowly", "peek slowly"),
            Button::ask("Rename", ""),
        ])
}

async fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let state = context.state().first().and_then(|line| line.rsplit_once(' '));
    let (name, count) = state.ok_or_else(|| Refusal::invalid("error-broken-button"))?;
    if context.text().ends_with("slowly") {
        tokio::time::sleep(A_WHILE).await;
    }
    if context.text().starts_with("peek") {
        return Ok(Reply::new(Span::user(format!("peeked at {name}"))).to(Audience::Sender));
    }
    Ok(tally(name, count.parse().unwrap_or(0) + 1).replacing())
}
