//! `/deck`: cards that are dealt once each.
//!
//! The message says only how many are left. Their order comes from the bot's secret and a nonce in
//! the Draw button.

use rollwright_core::dice::{DiceSource, Expression, Faces};
use rollwright_core::reading::{as_state, trim};
use rollwright_core::reply::{Button, Line, Span};
use rollwright_core::state::{State, escape, unescape};
use rollwright_core::{Argument, Command, Context, Language, Refusal, Reply};

use crate::keywords::{Keyword, Keywords};
use crate::message::{edit, label, past_limit};
use crate::words::{repeat, repeat_after};

const MOST_CARDS: usize = 500;
const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS: [char; 4] = ['♠', '♥', '♦', '♣'];
const JOKERS: [&str; 2] = ["deck-red-joker", "deck-black-joker"];
const STANDARD_CARDS: usize = RANKS.len() * SUITS.len();
/// The first kind that a list has is what splits it.
const SEPARATORS: [&[char]; 3] = [&['\n', '\r'], &['|', ';', '؛'], &[',', '،']];
const SHUFFLE: &str = "shuffle";
const CARD: &str = "🃏 ";
const BAR: &str = " | ";

#[derive(Debug, PartialEq)]
struct Deck {
    left: usize,
    cards: Cards,
}

#[derive(Debug, PartialEq)]
enum Cards {
    Standard,
    /// Version 1 had a word for the jokers, and the order of its cards depends on that word.
    WithJokers(Option<String>),
    /// Each is a card, with any count: `3x Blank`.
    Own(Vec<String>),
}

impl State for Deck {
    const VERSION: u32 = 2;

    fn write(&self) -> Vec<String> {
        let mut lines = vec![format!("{CARD}{}/{}", self.left, self.cards.count())];
        if let Cards::Own(list) = &self.cards {
            lines.push(list.iter().map(|card| escape(card, &["|"])).collect::<Vec<_>>().join(BAR));
        }
        lines
    }

    fn read(version: u32, lines: &[String]) -> Option<Self> {
        let (left, count) = lines.first()?.strip_prefix(CARD)?.split_once('/')?;
        let is_jokers =
            |list: &str| matches!(&*list.to_lowercase(), "jokers" | "joker" | "with jokers");
        let cards = match (version, lines.get(1)) {
            (_, None) if count.parse() == Ok(STANDARD_CARDS) => Cards::Standard,
            (_, None) => Cards::WithJokers(None),
            (1, Some(word)) if is_jokers(word) => Cards::WithJokers(Some(word.clone())),
            (1, Some(list)) => Cards::Own(list.split(BAR).map(str::to_owned).collect()),
            (_, Some(list)) => Cards::Own(list.split(BAR).map(unescape).collect()),
        };
        if cards.count() > MOST_CARDS {
            return None;
        }
        Some(Self { left: left.parse().ok()?, cards })
    }
}

pub(crate) fn command() -> Command {
    Command::new("deck", post)
        .argument(Argument::text("cards"))
        .help("help-deck")
        .example("")
        .on_press(press)
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let typed = context.text();
    let separators = SEPARATORS.into_iter().find(|separators| typed.contains(*separators));
    let listed = typed.split(separators.unwrap_or_default()).map(|card| as_state(trim(card)));
    let list: Vec<_> = listed.filter(|card| !card.is_empty()).collect();
    let cards = match &list[..] {
        [] => Cards::Standard,
        [words] if means_jokers(words, &Keywords::of(context)) => Cards::WithJokers(None),
        _ => Cards::Own(list),
    };
    match cards.count() {
        ..2 => Err(Refusal::invalid("deck-too-few")),
        2..=MOST_CARDS => shuffled(cards, context, context.shared_language()),
        _ => Err(past_limit("deck-too-many", MOST_CARDS)),
    }
}

fn means_jokers(words: &str, keywords: &Keywords) -> bool {
    keywords.get(keywords.after(Keyword::With, words).unwrap_or(words)) == Some(Keyword::Jokers)
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (mut deck, language) = context.held::<Deck>()?;
    if context.data() == SHUFFLE {
        let announcement = Reply::new(language.say("deck-shuffled", &[]));
        return Ok(edit(shuffled(deck.cards, context, language)?).followed_by(announcement));
    }
    let order = match &deck.cards {
        // The word leaves the message, so the button keeps it until the next shuffle.
        Cards::WithJokers(Some(word)) => format!("{} {word}", context.data()),
        _ => context.data().to_owned(),
    };
    let cards = deck.cards.in_order(&order, context, language)?;
    let card = deck.left.checked_sub(1).and_then(|top| cards.get(top));
    let card = card.ok_or_else(|| Refusal::invalid("error-broken-button"))?;
    deck.left -= 1;
    let drawn = Reply::new(Line::from(CARD).then(Span::user(card)));
    Ok(edit(show(&deck, &order, language)).followed_by(drawn))
}

fn shuffled(cards: Cards, context: &Context<'_>, language: Language<'_>) -> Result<Reply, Refusal> {
    let nonce = context.roll(&"d1000000000000".parse::<Expression>()?)?.total().to_string();
    Ok(show(&Deck { left: cards.count(), cards }, &nonce, language))
}

fn show(deck: &Deck, order: &str, language: Language<'_>) -> Reply {
    let mut buttons = Vec::new();
    if deck.left > 0 {
        buttons.push(Button::new(&label(language, "draw"), order));
    }
    buttons.push(Button::new(&label(language, "shuffle"), SHUFFLE));
    Reply::new(language.say("deck-left", &[("count", deck.left.into())]))
        .holding(deck, language)
        .with_row(buttons)
}

impl Cards {
    fn count(&self) -> usize {
        match self {
            Self::Standard => STANDARD_CARDS,
            Self::WithJokers(_) => STANDARD_CARDS + JOKERS.len(),
            Self::Own(list) => {
                list.iter().map(|card| copies(card).0).fold(0, usize::saturating_add)
            }
        }
    }

    fn names(&self, language: Language<'_>) -> Vec<String> {
        let standard = SUITS.into_iter().flat_map(|suit| RANKS.map(|rank| format!("{rank}{suit}")));
        match self {
            Self::Standard => standard.collect(),
            Self::WithJokers(_) => standard.chain(JOKERS.map(|key| language.text(key))).collect(),
            Self::Own(list) => (list.iter().map(|card| copies(card)))
                .flat_map(|(copies, name)| std::iter::repeat_n(name.to_owned(), copies))
                .collect(),
        }
    }

    /// The cards from the bottom to the top. `order` is the data of the Draw button.
    fn in_order(
        &self,
        order: &str,
        context: &Context<'_>,
        language: Language<'_>,
    ) -> Result<Vec<String>, Refusal> {
        let (nonce, word) = order.split_once(' ').unwrap_or((order, ""));
        let mut dice = match self {
            Self::Own(list) => context.secret_dice(&[nonce, &list.join(BAR)]),
            _ => context.secret_dice(&[nonce, word]),
        };
        let mut cards = self.names(language);
        // Fisher and Yates: each place from the top takes one of the cards at or under it.
        for top in (1..cards.len()).rev() {
            let face = dice.draw(Faces::Numbered(top as u64 + 1))?;
            cards.swap(top, face as usize - 1);
        }
        Ok(cards)
    }
}

fn copies(card: &str) -> (usize, &str) {
    repeat(card).or(repeat_after(card)).unwrap_or((1, card))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::awkward::{assert_comes_back, words};

    #[test]
    fn any_cards_come_back() {
        assert_comes_back(|random| {
            let cards = match random.u8(..10) {
                0 => Cards::Standard,
                1 => Cards::WithJokers(None),
                _ => Cards::Own(vec![words(random), words(random), words(random)]),
            };
            Deck { left: random.usize(..3), cards }
        });
    }
}
