//! A game's second roll, such as a push, as a button for its roller.
//!
//! The button's data is the faces so far and then the roll. It is signed for the roller, so it
//! cannot be forged. Its press replaces the message and so the button, so it works once.

use super::results::{game_dice, game_result};
use crate::dice::{self, Entry, Problem, ScriptedDice};
use crate::game::{Played, SecondRoll};
use crate::reply::{Action, Block, Button, Line, Span};
use crate::{Context, Refusal, Reply};

/// Adds the button, where there is room for it.
pub(super) fn offer(
    reply: Reply,
    context: &Context<'_>,
    entry: &Entry,
    faces: &[i64],
    next: Option<SecondRoll>,
) -> Reply {
    let Some((next, roller)) = next.zip(context.request().sender()) else { return reply };
    let faces: Vec<_> = faces.iter().map(i64::to_string).collect();
    let mut button =
        Button::new(next.button, format!("{} {entry}", faces.join(","))).only_for(&roller);
    button.action = Action::SecondRoll;
    reply.with_optional(|form| form.with_button(button.clone()))
}

/// Plays the rolls so far again from their faces, and then the next one with live dice.
pub(crate) fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let broken = || Refusal::invalid("error-broken-button");
    let (faces, notation) = context.data().split_once(' ').ok_or_else(broken)?;
    let mut faces =
        faces.split(',').map(str::parse).collect::<Result<Vec<i64>, _>>().map_err(|_| broken())?;
    let entry =
        dice::parse(notation, context.limits()).and_then(Entry::single).map_err(|_| broken())?;
    let mut rules = entry.expression().play().ok_or_else(broken)?.rules.clone();

    let mut earlier = ScriptedDice::new(faces.clone());
    let mut played = rules.play(&mut earlier, context.limits())?;
    let mut reply = Reply::default();
    reply.blocks.extend(entry.name().map(Block::quote));
    reply = with_roll(reply, Span::notation(entry.expression().to_string()).into(), &played);
    for _ in 0..faces.len() {
        let is_live = earlier.finish().is_ok();
        let next = rules.after(&played).ok_or_else(broken)?;
        rules = next.rules;
        played = match is_live {
            true => context.with_dice(|dice| Ok(rules.play(dice, context.limits())?))?,
            false => rules.play(&mut earlier, context.limits())?,
        };
        reply = with_roll(reply, next.heading.into(), &played);
        if is_live {
            faces.extend(&played.drawn);
            return Ok(offer(context.signed(reply), context, &entry, &faces, rules.after(&played))
                .replacing());
        }
    }
    Err(Problem::TooManyFaces.into())
}

fn with_roll(reply: Reply, heading: Line, played: &Played) -> Reply {
    game_dice(played)
        .into_iter()
        .fold(reply.with(heading.then(" = ").then(game_result(played))), Reply::with)
}
