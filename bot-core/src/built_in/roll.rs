//! `/roll`, `/full` and `/random`.

use rollwright_core::dice::{self, Entry};
use rollwright_core::inline::Offer;
use rollwright_core::reading::trim;
use rollwright_core::reply::{Button, Line};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

use super::offer::offer;

pub(super) fn roll() -> Command {
    with_arguments(Command::new("roll", |context| run(context, false)).alias("r"))
        .help("help-roll")
        .example("2d6+3")
        .example("d20+5 adv")
        .example("d20+7 ac 15 dmg 1d8+4")
        .offers(offer_query)
        .fallback_offers(|context| offer_both(context, &context.parse("d20")?, "d20"))
}

pub(super) fn full() -> Command {
    with_arguments(Command::new("full", |context| run(context, true)).alias("f"))
        .help("help-full")
        .example("4d6kh3")
        .example("3d6!")
        .example("7d10>=6f1")
}

pub(super) fn random() -> Command {
    let command = Command::new("random", roll_percentile).argument(Argument::text("name"));
    command.help("help-random").example("").offers(offer_at_start).fallback_offers(offer_percentile)
}

fn with_arguments(command: Command) -> Command {
    command.argument(Argument::notation("dice")).argument(Argument::text("name")).scriptable()
}

fn run(context: &Context<'_>, die_by_die: bool) -> Result<Reply, Refusal> {
    let mut entries = context.parse(context.text())?;
    let unnamed = entries.iter_mut().find(|entry| entry.name().is_none());
    if let (Some(name), Some(unnamed)) = (context.argument("name"), unnamed) {
        unnamed.name_by_default(name);
    }
    let reply = context.present_rolls(&entries, die_by_die)?;
    if !context.request().platform.has_fields() {
        return Ok(reply);
    }
    // A long roll travels in the message, so the button is the first thing to give way.
    let Ok(line) = context.state_line(&entries) else { return Ok(reply) };
    let again = Button::rerun(&context.shared_language().text("button-again"), line);
    Ok(reply.with_optional(|form| form.with_button(again.clone())))
}

/// Whatever follows `/random` is its name.
fn roll_percentile(context: &Context<'_>) -> Result<Reply, Refusal> {
    let text = trim(context.text());
    let (name, has_dice) = match dice::parse(text, context.limits()).as_deref() {
        Ok([only]) if only.is_default() => (only.name().unwrap_or_default().to_owned(), false),
        typed => (text.to_owned(), typed.is_ok()),
    };
    let mut entries = context.parse("d100")?;
    entries[0].name_by_default(&name);
    let reply = context.roll_all(&entries)?.totals();
    let hint = Line::from("💡 ").then(context.say("hint-random", &[]));
    Ok(if has_dice { reply.with_optional(|form| form.with(hint.clone())) } else { reply })
}

fn offer_query(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    if is_just_begun(context) {
        return offer_both(context, &context.parse("d20")?, "d20");
    }
    let entries = context.parse(context.text())?;
    offer_both(context, &entries, &Entry::joined(&entries))
}

fn offer_at_start(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    if is_just_begun(context) { offer_percentile(context) } else { Ok(Vec::new()) }
}

fn offer_percentile(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    let reply = context.roll_all(&context.parse("d100")?)?.totals();
    Ok(vec![offer(context, "random", "d100", reply)])
}

/// The first letter of a roll gets the offers of an empty query.
fn is_just_begun(context: &Context<'_>) -> bool {
    context.text().eq_ignore_ascii_case("d")
}

/// Both show the same dice.
fn offer_both(
    context: &Context<'_>,
    entries: &[Entry],
    description: &str,
) -> Result<Vec<Offer>, Refusal> {
    let rolls = context.roll_all(entries)?;
    let replies = [("roll", rolls.totals()), ("full", rolls.die_by_die())];
    let offers = replies.map(|(command, reply)| {
        offer(context, command, description, context.with_hints(reply, entries))
    });
    Ok(offers.into())
}
