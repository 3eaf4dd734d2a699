//! `/deck`: cards that are dealt once each.
//!
//! The message says only how many are left. Their order comes from the bot's secret and a nonce in
//! the Draw button.

use rollwright_core::dice::{DiceSource, Expression, Faces};
use rollwright_core::reading::trim;
use rollwright_core::reply::{Button, Line, Span};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

use crate::{broken, label, past_limit, repeat, repeat_after};

const MOST_CARDS: usize = 500;
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];
const JOKERS: [&str; 2] = ["Red Joker", "Black Joker"];
/// The first kind that a list has is what splits it.
const SEPARATORS: [&[char]; 3] = [&['\n', '\r'], &['|', ';', '؛'], &[',', '،']];
const SHUFFLE: &str = "shuffle";

pub(crate) fn command() -> Command {
    Command::new("deck", |context| shuffled(context, &normalized(context.text())))
        .argument(Argument::text("cards"))
        .on_press(press)
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (count, rest) = context.state().split_first().ok_or_else(broken)?;
    let list = rest.first().map_or("", String::as_str);
    if context.data() == SHUFFLE {
        return Ok(shuffled(context, list)?
            .replacing()
            .followed_by(Reply::new(context.say("deck-shuffled", &[]))));
    }
    let left: usize = count
        .split_once('/')
        .and_then(|(left, _)| left.trim_start_matches(['🃏', ' ']).parse().ok())
        .ok_or_else(broken)?;
    let mut cards = cards(list)?;
    let (size, mut dice) = (cards.len(), context.secret_dice(&[context.data(), list]));
    // Fisher and Yates: each place from the top takes one of the cards at or under it.
    for top in (1..size).rev() {
        let face = dice.draw(Faces::Numbered(top as u64 + 1))?;
        cards.swap(top, face as usize - 1);
    }
    let card = left.checked_sub(1).and_then(|top| cards.get(top)).ok_or_else(broken)?;
    let drawn = Reply::new(Line::from("🃏 ").then(Span::user(card)));
    Ok(show(context, list, (left - 1, size), context.data()).replacing().followed_by(drawn))
}

fn shuffled(context: &Context<'_>, list: &str) -> Result<Reply, Refusal> {
    let size = cards(list)?.len();
    let nonce = context.roll(&"d1000000000000".parse::<Expression>()?)?.total().to_string();
    Ok(show(context, list, (size, size), &nonce))
}

fn show(context: &Context<'_>, list: &str, (left, size): (usize, usize), nonce: &str) -> Reply {
    let draw = (left > 0).then(|| Button::new(&label(context, "draw"), nonce));
    let mut deck = Reply::new(context.say("deck-left", &[("count", left.into())]))
        .with_state(format!("🃏 {left}/{size}"));
    deck.state.extend((!list.is_empty()).then(|| list.to_owned()));
    deck.with_row(draw.into_iter().chain([Button::new(&label(context, "shuffle"), SHUFFLE)]))
}

/// The list on one line, with a bar between its cards.
fn normalized(typed: &str) -> String {
    let separators = SEPARATORS.into_iter().find(|separators| typed.contains(*separators));
    let cards =
        typed.split(separators.unwrap_or_default()).map(trim).filter(|card| !card.is_empty());
    cards.map(|card| card.replace('|', "/")).collect::<Vec<_>>().join(" | ")
}

fn cards(list: &str) -> Result<Vec<String>, Refusal> {
    let standard = SUITS.into_iter().flat_map(|suit| RANKS.map(|rank| format!("{rank}{suit}")));
    match &*list.to_lowercase() {
        "" => return Ok(standard.collect()),
        "jokers" | "joker" | "with jokers" => {
            return Ok(standard.chain(JOKERS.map(Into::into)).collect());
        }
        _ => {}
    }
    let mut cards = Vec::new();
    for card in list.split('|').map(trim) {
        let (copies, card) = repeat(card).or(repeat_after(card)).unwrap_or((1, card));
        if copies > MOST_CARDS - cards.len() {
            return Err(past_limit("deck-too-many", MOST_CARDS));
        }
        cards.extend(std::iter::repeat_n(card.to_owned(), copies));
    }
    if cards.len() < 2 { Err(Refusal::invalid("deck-too-few")) } else { Ok(cards) }
}
