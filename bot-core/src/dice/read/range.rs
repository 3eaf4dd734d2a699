//! A range such as `10..20`, which asks for the odds at each number in it.

use std::ops::RangeInclusive;

use super::characters::{is_blank, normalize};
use super::edit::edit;
use super::lexer;
use super::token::{Lexeme, MINUS, PLUS, Token};
use super::vocabulary::{self, Marker};
use crate::dice::{Error, Place, Problem};

/// From the first number to the last, so `0..20` is allowed.
const MOST_STEPS: i64 = 20;

/// The text at each number of its range.
pub(crate) struct Sweep {
    /// `AC`, `DC` or `N`.
    pub axis: &'static str,
    pub steps: Vec<(i64, String)>,
}

struct Found {
    numbers: RangeInclusive<i64>,
    place: Place,
    is_signed: bool,
    axis: &'static str,
}

/// `None` if `text` has no range. The same range may stand in it more than once.
pub(crate) fn sweep(text: &str) -> Result<Option<Sweep>, Error> {
    let found = ranges(text);
    let Some(first) = found.first() else { return Ok(None) };
    let width = first.numbers.end().saturating_sub(*first.numbers.start());
    let other = found.iter().find(|range| range.numbers != first.numbers);
    if let Some(bad) = other.or((!(1..=MOST_STEPS).contains(&width)).then_some(first)) {
        return Err(Problem::BadRange(MOST_STEPS as u64).at(bad.place));
    }
    let at = |number: i64| {
        let written = [number.to_string(), format!("{number:+}")];
        let edits: Vec<_> = found
            .iter()
            .map(|range| (range.place, &*written[usize::from(range.is_signed)]))
            .collect();
        (number, edit(text, &edits))
    };
    Ok(Some(Sweep { axis: first.axis, steps: first.numbers.clone().map(at).collect() }))
}

pub(super) fn refuse_in_roll(text: &str, lexemes: &[Lexeme]) -> Result<(), Error> {
    if !lexemes.iter().any(|lexeme| lexeme.token == Token::Unknown) {
        return Ok(());
    }
    let Some(range) = ranges_among(text, lexemes).into_iter().next() else { return Ok(()) };
    // Alone, `1..100` asks for a number in that range.
    let as_die = (*range.numbers.start() == 1 && text[range.place.range()] == *text.trim())
        .then(|| format!("d{}", range.numbers.end()));
    Err(Problem::RangeInRoll.at(range.place).suggesting(as_die))
}

/// The text with `..` in each target that reads like a range, as `ac 10-20` does.
pub(crate) fn from_dashes(text: &str) -> Option<String> {
    let mut edits = Vec::new();
    for lexemes in each_roll(text) {
        for window in lexemes.windows(4) {
            let [word, low, dash, high] = *window else { continue };
            let rises = matches!((low.token, dash.token, high.token),
                (Token::Whole(low), MINUS, Token::Whole(high)) if low < high);
            if rises && axis_after(text, word) != "N" {
                edits.push((low.place.until(high.place), ".."));
            }
        }
    }
    let with_range = edit(text, &edits);
    (!edits.is_empty() && matches!(sweep(&with_range), Ok(Some(_)))).then_some(with_range)
}

fn ranges(text: &str) -> Vec<Found> {
    each_roll(text).iter().flat_map(|lexemes| ranges_among(text, lexemes)).collect()
}

fn each_roll(text: &str) -> Vec<Vec<Lexeme>> {
    let (mut rolls, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let (lexemes, end) = lexer::lex(text, start);
        rolls.push(lexemes);
        // A name may hold anything, and more follows it only after a separator.
        let separator = crate::reading::outside_names(&text[end..])
            .find(|&(_, c)| matches!(normalize(c), ';' | '|'));
        start = separator.map_or(text.len(), |(at, c)| end + at + c.len_utf8());
    }
    rolls
}

fn axis_after(text: &str, word: Lexeme) -> &'static str {
    match vocabulary::marker(&text[word.place.range()]) {
        Some(Marker::Armour) => "AC",
        _ if word.token.is_check() => "DC",
        _ => "N",
    }
}

fn ranges_among(text: &str, lexemes: &[Lexeme]) -> Vec<Found> {
    let found = lexemes.windows(2).enumerate().filter_map(|(index, pair)| {
        let [Lexeme { token: Token::Whole(from), place }, Lexeme { token: Token::Unknown, .. }] =
            *pair
        else {
            return None;
        };
        let rest = &text[place.end()..];
        // Phones make an ellipsis of dots.
        let upper = ["...", "..", "…"].iter().find_map(|dots| rest.strip_prefix(dots))?;
        let digits = upper.strip_prefix(|c| matches!(normalize(c), '+' | '-')).unwrap_or(upper);
        let after = digits.trim_start_matches(|c| normalize(c).is_ascii_digit());
        let to = upper[..upper.len() - after.len()]
            .chars()
            .map(normalize)
            .collect::<String>()
            .parse()
            .ok()?;
        // In `d20-1..3` the sign subtracts each number. In `pbta -1..3` it belongs to the first.
        let sign = lexemes[..index].last().filter(|sign| {
            let before = &text[..sign.place.start()];
            let is_free =
                before.is_empty() || before.ends_with(|c| is_blank(c) || "(+=<>".contains(c));
            matches!(sign.token, PLUS | MINUS) && sign.touches(pair[0]) && is_free
        });
        let from = if sign.is_some_and(|sign| sign.token == MINUS) { -from } else { from };
        let word = lexemes[..index - sign.iter().len()].last();
        let axis = word.map_or("N", |word| axis_after(text, *word));
        let place =
            Place::new(sign.map_or(place, |sign| sign.place).start(), text.len() - after.len());
        Some(Found { numbers: from..=to, place, is_signed: sign.is_some(), axis })
    });
    found.collect()
}
