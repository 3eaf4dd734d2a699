//! Rollwright with one more command: `/initiative Ana, Bo, Goblin` rolls a turn order.
//!
//! Try it with `cargo run --example initiative`. With a token it serves the bot, as usual.

use rollwright::core::dice::ErrorKind;
use rollwright::core::reply::{Button, Line, Span};
use rollwright::core::{Argument, Bot, Command, Context, Refusal, Reply};

const MOST_NAMES: usize = 20;
const ENGLISH: &str = "
command-initiative = Roll a turn order
    .names = Who is in the fight, separated by commas
initiative-again = Next round
initiative-names = Name 1 to { $limit } fighters, separated by commas.
";

pub(crate) fn command() -> Command {
    Command::new("initiative", run).argument(Argument::text("names").required()).text("en", ENGLISH)
}

fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let names = context.text().split(',').map(str::trim).filter(|name| !name.is_empty());
    if !(1..=MOST_NAMES).contains(&names.clone().count()) {
        let refusal = Refusal::new(ErrorKind::Invalid, "initiative-names");
        return Err(refusal.with_limit(MOST_NAMES as u64));
    }
    let d20 = context.parse("d20")?.remove(0);
    let mut order = Vec::new();
    for name in names {
        order.push((context.roll(d20.expression())?.total().clone(), name));
    }
    order.sort_by(|first, second| second.0.cmp(&first.0));

    let line = |(total, name)| Line::from(Span::total(total)).then(" ").then(Span::user(name));
    let again = Button::rerun(&context.language().text("initiative-again"), context.text());
    Ok(order.into_iter().map(line).fold(Reply::default(), Reply::with).with_button(again))
}

fn main() -> std::process::ExitCode {
    rollwright::run(Bot::builder().command(command()))
}
