//! `/secret`: a roll that is fixed when it is posted, and shown when its roller chooses.

use super::panel::ensure_state_fits;
use super::{one_roll, state_line};
use crate::dice::{Limits, random_bytes};
use crate::reply::{Audience, Button};
use crate::seal::{NONCE_BYTES, Sealed, Unopened};
use crate::{Argument, Command, Context, Refusal, Reply, present};

const PEEK: char = 'p';
const REVEAL: char = 'r';

pub(super) fn command() -> Command {
    let dice = Argument::read_by("dice", |text, limits| Ok(vec![one_roll(text, limits)?]));
    Command::new("secret", post).alias("s").argument(dice).on_press(press)
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let entry = one_roll(context.text(), context.limits())?;
    let line = state_line(&entry, context.limits())?;
    let sealed = sealed(context, &line)?;
    let seal = sealed.seal(&random_bytes::<NONCE_BYTES>()?);
    // A roll that fails is refused now, so a posted seal always opens to a result.
    entry.expression().roll(&mut sealed.open(&seal)?, context.limits())?;
    context.note_shapes(&[entry]);

    let button =
        |key, action| Button::new(&context.language().text(key), format!("{action}{seal}"));
    let mut reply = Reply::new(context.say("secret-sealed", &[]))
        .with_button(button("button-peek", PEEK))
        .with_button(button("button-reveal", REVEAL));
    reply.state.push(line);
    ensure_state_fits(&reply, context)?;
    Ok(reply)
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let ([line], Some(seal)) = (context.state(), context.text().strip_prefix([PEEK, REVEAL]))
    else {
        return Err(Unopened::Broken.into());
    };
    let mut dice = sealed(context, line)?.open(seal)?;
    // The limits may have been lowered since the seal was posted.
    let limits = Limits::widest().for_canonical_text();
    let entry = one_roll(line, &limits).map_err(Refusal::without_place)?;
    let roll = entry
        .expression()
        .roll(&mut dice, &limits)
        .map_err(|e| Refusal::from(e).without_place())?;
    context.note_shapes(std::slice::from_ref(&entry));

    let mut reply = present::rolls(&[(&entry, vec![roll])], true);
    if context.text().starts_with(PEEK) {
        return Ok(reply.to(Audience::Secret));
    }
    reply.each_form_mut(&mut |form| {
        form.blocks.insert(0, context.say("secret-revealed", &[]).into());
        form.replaces = true;
    });
    Ok(reply)
}

fn sealed<'s>(context: &Context<'s>, line: &'s str) -> Result<Sealed<'s>, Refusal> {
    let request = context.request();
    let roller =
        request.user.as_deref().ok_or_else(|| Refusal::invalid("error-secret-anonymous"))?;
    Ok(Sealed {
        secret: &context.bot().secret,
        platform: request.platform.name,
        chat: &request.chat,
        roller,
        line,
    })
}

impl From<Unopened> for Refusal {
    fn from(reason: Unopened) -> Self {
        Self::invalid(match reason {
            Unopened::Broken => "error-broken-seal",
            Unopened::NotTheRoller => "error-not-your-roll",
        })
    }
}
