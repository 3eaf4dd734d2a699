//! The replies of `/odds` and `/sim`.

use super::{charts, decimal, results, rounded};
use crate::dice::compound::Compound;
use crate::dice::{Entry, Expression, Number, Roll};
use crate::game::title_of;
use crate::odds::{Chance, Method, Odds};
use crate::reply::{Block, Line, Span, shortened};
use crate::{Language, Reply, Value};

/// These keep a reply within a Telegram caption.
const NOTATION_CHARACTERS: usize = 160;
const NAME_CHARACTERS: usize = 120;
const MOST_COUNT_ROWS: i64 = 12;
const MOST_LIKELIEST: usize = 4;
const MOST_WAYS_DIGITS: usize = 60;
const FACES_CHARACTERS: usize = 1_000;

pub(super) fn odds(
    entry: &Entry,
    odds: &Odds,
    refusals: Option<f64>,
    language: Language<'_>,
) -> Reply {
    let expression = entry.expression();
    let notation = Span::notation(shortened(&expression.to_string(), NOTATION_CHARACTERS));
    let with_chance =
        |key: &str, chance: &Chance| language.say(key, &[("chance", Span::total(chance).into())]);
    let mut lines = vec![match odds.chance().filter(|_| expression.is_simple()) {
        Some(chance) => language
            .say("odds-pass", &[("roll", notation.into()), ("chance", Span::total(chance).into())]),
        None => notation.into(),
    }];
    for (term, chance) in odds.verdicts() {
        lines.push(match expression.is_simple() {
            true => with_chance(&format!("odds-{term}"), chance),
            false => Line::from(&*title_of(term)).then(" ").then(Span::total(chance)),
        });
    }
    for (flag, chance) in odds.flags() {
        lines.push(Line::from("+ ").then(&*title_of(flag)).then(" ").then(Span::total(chance)));
    }
    if expression.counted_pool().is_some() {
        lines.extend(successes(odds, language));
    }
    let spread = Value::plain(rounded(odds.standard_deviation(), 2));
    lines.push(language.say(
        mean_key(expression),
        &[("mean", Span::total(decimal(odds.mean())).into()), ("spread", spread)],
    ));
    let (low, high) = odds.range();
    let range = language.say(
        "odds-range",
        &[("low", Value::plain(decimal(low))), ("high", Value::plain(decimal(high)))],
    );
    // On one line, the numbers that meet in the middle would swap places in right-to-left text.
    lines.extend([range].into_iter().chain(possible_totals(odds, language)));
    lines.extend(likeliest(odds, language));
    lines.extend(method_note(odds.method(), language));
    lines.extend(refusals.map(|rate| refusal_note(rate, language)));
    let blocks = name(entry).into_iter().chain(lines.into_iter().map(Block::from)).collect();
    Reply { blocks, chart: Some(charts::of_odds(expression, odds)), ..Reply::default() }
}

/// A seeded roll. It opens with its seed, so that it cannot pass for a live one.
pub(super) fn simulation(
    entry: &Entry,
    (seed, faces): (u32, &[i64]),
    roll: &Roll<'_>,
    odds: &Odds,
    language: Language<'_>,
) -> Reply {
    let mut reply = Reply::new(language.say("sim-seeded", &[("seed", Span::total(seed).into())]));
    reply.blocks.extend(name(entry));
    let notation = shortened(&format!("{} seed {seed}", roll.echo()), NOTATION_CHARACTERS);
    let faces: Vec<_> = faces.iter().map(i64::to_string).collect();
    let faces = Value::plain(shortened(&faces.join(", "), FACES_CHARACTERS));
    let chance = odds.exactly(roll.total());
    let ways = chance.ways().filter(|(_, of)| of.len() <= MOST_WAYS_DIGITS);
    let ways = ways.map(|(ways, of)| format!("{ways}/{of}, ")).unwrap_or_default();
    // A degree alone would not show the total that the chance belongs to.
    let total = roll
        .degree()
        .filter(|_| roll.attack().is_none())
        .map(|_| Line::from(Span::total(roll.total())).then(", "))
        .unwrap_or_default();
    reply =
        reply
            .with(
                Line::from(Span::notation(notation))
                    .then(" → ")
                    .then(total)
                    .then(results::result(roll)),
            )
            .with(language.say("sim-faces", &[("faces", faces)]))
            .with(language.say(
                "sim-chance",
                &[("chance", Line::from(&*ways).then(Span::total(chance)).into())],
            ));
    possible_totals(odds, language)
        .into_iter()
        .chain(method_note(odds.method(), language))
        .fold(reply, Reply::with)
}

pub(super) fn method_note(method: Method, language: Language<'_>) -> Option<Line> {
    match method {
        Method::Exact => None,
        Method::Truncated => Some(language.say("odds-truncated", &[])),
        Method::Sampled { samples } => {
            let margin = Value::plain(format!("±{}", rounded(method.margin() * 100.0, 2)));
            Some(language.say("odds-sampled", &[("count", samples.into()), ("margin", margin)]))
        }
    }
}

/// The rate is an estimate, so it gets few digits.
pub(super) fn refusal_note(rate: f64, language: Language<'_>) -> Line {
    let percent = rate * 100.0;
    let chance = if percent < 2.0 { rounded(percent, 1) } else { format!("{percent:.0}") };
    let chance = Span::total(format!("{chance}%"));
    Line::from("⚠️ ").then(language.say("odds-often-refused", &[("chance", chance.into())]))
}

fn mean_key(expression: &Expression) -> &'static str {
    match expression.compound() {
        Some(Compound::Contest(_)) => "odds-mean-margin",
        _ if expression.deals_damage() => "odds-mean-damage",
        _ => "odds-mean",
    }
}

fn name(entry: &Entry) -> Option<Block> {
    entry.name().map(|name| Block::quote(&shortened(name, NAME_CHARACTERS)))
}

fn possible_totals(odds: &Odds, language: Language<'_>) -> Option<Line> {
    odds.possible_totals().map(|count| language.say("odds-totals", &[("count", count.into())]))
}

/// The chance of at least n successes, with no n left out. Of too many, those around the median.
fn successes(odds: &Odds, language: Language<'_>) -> Vec<Line> {
    let most = odds.outcomes().last().map_or(0, |(total, _)| total.floor());
    let mut at_most = 0.0;
    let median = odds.outcomes().find(|(_, chance)| {
        at_most += chance;
        at_most >= 0.5
    });
    let median = median.map_or(0, |(total, _)| total.floor());
    // The chance of any success at all is worth a row whenever the median still gets one.
    let first = if median < MOST_COUNT_ROWS * 3 / 4 { 1 } else { median - MOST_COUNT_ROWS / 2 + 1 };
    let first = first.min(most - MOST_COUNT_ROWS + 1).max(1);
    let lines = (first..=most.min(first + MOST_COUNT_ROWS - 1)).map(|count| {
        let chance = Span::total(odds.at_least(&Number::whole(count)));
        language.say(
            "odds-at-least",
            &[("count", Value::Number(count as f64)), ("chance", chance.into())],
        )
    });
    lines.collect()
}

fn likeliest(odds: &Odds, language: Language<'_>) -> Option<Line> {
    let totals = odds.likeliest();
    let chance = odds.exactly(totals.first()?);
    // In a simulation over very many totals, the commonest one is only noise.
    if chance.probability() < odds.method().margin() {
        return None;
    }
    let chance = ("chance", Value::plain(chance));
    if totals.len() > 1 && odds.possible_totals() == Some(totals.len()) {
        return Some(language.say("odds-all-alike", &[chance]));
    }
    let shown = totals.iter().take(MOST_LIKELIEST).map(ToString::to_string);
    let shown: Vec<_> =
        shown.chain((totals.len() > MOST_LIKELIEST).then(|| "…".to_owned())).collect();
    Some(
        language.say("odds-likeliest", &[("totals", Span::total(shown.join(", ")).into()), chance]),
    )
}
