//! `/blind`: a sealed roll that only the game master can see.

use rollwright_core::dice::Entry;
use rollwright_core::reply::{Audience, Button, Line, Span, shortened};
use rollwright_core::{Argument, Command, Context, Person, Refusal, Reply};

const NAME_CHARACTERS: usize = 40;
/// Starts the data of a hint's button. The game master's id or `@handle` and the roll follow.
const HINT: &str = "hint ";
const ARROW: &str = " → ";

pub(crate) fn command() -> Command {
    Command::new("blind", post)
        .argument(Argument::notation("dice"))
        .argument(Argument::person("gm"))
        .on_press(press)
}

/// Other bots' `/gmroll` shows a roll to both the roller and the GM, which neither of ours does.
pub(crate) fn signpost() -> Command {
    let point = |context: &Context<'_>| {
        let reply = Reply::new(context.say("error-private-roll", &[])).to(Audience::Sender);
        let has_secret = context.bot().command("secret").is_some();
        let secret = (has_secret && context.parse(context.text()).is_ok())
            .then(|| Button::run("/secret", "secret", context.text()));
        Ok(reply.with_optional(|form| form.with_row(secret.clone())))
    };
    Command::new("gmroll", point).unlisted()
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (entries, request) = (context.parse(context.text())?, context.request());
    let replied_to = request.replied_to.as_ref().and_then(|message| message.author.as_ref());
    let how_to_name_one =
        if request.platform.has_fields() { "blind-no-gm-field" } else { "blind-no-gm" };
    let gm =
        context.person("gm").or(replied_to).ok_or_else(|| Refusal::invalid(how_to_name_one))?;
    let button = |reading: &str| {
        let gm = gm.id.clone().or_else(|| Some(format!("@{}", gm.handle.as_ref()?)))?;
        let button = Button::new(reading, format!("{HINT}{gm} {reading}"));
        // The message must not show the game master's id.
        Some(button.hiding_data().only_for(&request.sender()?))
    };
    Ok(context.with_hints_and_buttons(sealed(context, &entries, gm)?, &entries, button))
}

fn sealed(context: &Context<'_>, entries: &[Entry], gm: &Person) -> Result<Reply, Refusal> {
    let [roller, gm_name] = [&context.request().user_name, &gm.name]
        .map(|name| shortened(name, NAME_CHARACTERS).replace('→', "-"));
    let heading = context.say("blind-sealed", &[("gm", Span::user(&gm_name).into())]);
    let who_for_whom = format!("🎲 {roller}{ARROW}{gm_name}");
    Ok(context.seal(entries, gm)?.with_state(who_for_whom).under(heading))
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    match context.text().strip_prefix(HINT).and_then(|rest| rest.split_once(' ')) {
        Some((gm, reading)) => follow_hint(context, gm, reading),
        None => open(context),
    }
}

/// Seals another reading for the same game master.
fn follow_hint(context: &Context<'_>, gm: &str, reading: &str) -> Result<Reply, Refusal> {
    let names = context.state().get(1).and_then(|line| line.split_once(ARROW));
    let gm = match gm.strip_prefix('@') {
        Some(handle) => Person::with_handle(handle),
        None => Person::new(gm, names.map_or("", |(_, gm)| gm)),
    };
    sealed(context, &context.read_state_line(reading)?, &gm)
}

fn open(context: &Context<'_>) -> Result<Reply, Refusal> {
    let opened = context.open_seal()?;
    Ok(match context.state().get(1).filter(|_| opened.replaces) {
        Some(who_for_whom) => opened.under(Line::from(Span::user(who_for_whom))),
        None => opened,
    })
}
