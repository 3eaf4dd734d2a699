//! `/blind`: a sealed roll that only the game master can see.

use rollwright_core::dice;
use rollwright_core::reply::{Audience, Button, Line, Span, shortened};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

const NAME_CHARACTERS: usize = 40;
const HINT_CHARACTERS: usize = 60;

pub(crate) fn command() -> Command {
    Command::new("blind", post)
        .argument(Argument::notation("dice"))
        .argument(Argument::person("gm"))
        .on_press(open)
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
    let [roller, gm_name] =
        [&request.user_name, &gm.name].map(|name| shortened(name, NAME_CHARACTERS));
    let heading = context.say("blind-sealed", &[("gm", Span::user(&gm_name).into())]);
    let who_for_whom = format!("🎲 {roller} → {gm_name}");
    let mut reply = context.seal(&entries, gm)?.with_state(who_for_whom).under(heading);
    // A hint has no button here, since that could not name the game master again.
    for hint in dice::hints(context.text(), &entries, context.limits()) {
        let line = Line::from("💡 ").then(context.say(&hint.key(), &[])).then(" ");
        let line = line.then(Span::notation(shortened(&hint.suggestion, HINT_CHARACTERS)));
        reply = reply.with(line);
    }
    Ok(reply)
}

fn open(context: &Context<'_>) -> Result<Reply, Refusal> {
    let opened = context.open_seal()?;
    Ok(match context.state().get(1).filter(|_| opened.replaces) {
        Some(who_for_whom) => opened.under(Line::from(Span::user(who_for_whom))),
        None => opened,
    })
}
