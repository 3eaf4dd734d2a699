//! Rolls the dice in the text of a row, as books write them, and picks from `{orcs|goblins}`.

use rollwright_core::dice::{Entry, Limits};
use rollwright_core::reading::{normalize, one_roll};
use rollwright_core::reply::{Line, Span};
use rollwright_core::{Context, Refusal};

use crate::keywords::first_word;
use crate::message::past_limit;
use crate::words::looks_like_dice;

const MOST_ROLLS: usize = 20;
const LONGEST_NUMBER: usize = 12;
const MOST_TERMS: usize = 6;
/// What can touch the end of dice. The `s` of `2d6s` is not among them.
const UNITS: &str = "p cp sp ep gp pp xp hp ft yd mi m km lb lbs kg";
const TIMES: [char; 4] = ['x', '×', '*', 'х'];

pub(super) fn rolled(text: &str, context: &Context<'_>) -> Result<Line, Refusal> {
    let text = with_picks(text, context)?;
    let (mut line, mut shown, mut at, mut rolls) = (Line::default(), 0, 0, 0);
    while let Some(c) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let Some((notation, after)) = amount(before, rest).or_else(|| stat_block(before, rest))
        else {
            at += c.len_utf8();
            continue;
        };
        rolls += 1;
        if rolls > MOST_ROLLS {
            return Err(past_limit("error-too-many-rolls", MOST_ROLLS));
        }
        let Some(entry) = read(&notation, context.limits()) else {
            at += c.len_utf8();
            continue;
        };
        at = text.len() - after.len();
        if is_a_weapons(before, rest, after) {
            continue;
        }
        context.note_shapes(std::slice::from_ref(&entry));
        let roll = context.roll(entry.expression()).map_err(Refusal::without_place)?;
        line = line.then(Span::user(&before[shown..])).then(Span::total(roll.total()));
        line = line.then(" (").then(Span::notation(roll.echo())).then(")");
        shown = at;
    }
    Ok(line.then(Span::user(&text[shown..])))
}

/// Inner braces are picked from first.
fn with_picks(text: &str, context: &Context<'_>) -> Result<String, Refusal> {
    let (mut picked, mut open, mut picks) = (String::new(), Vec::new(), 0);
    for c in text.chars() {
        picked.push(c);
        if c == '{' {
            open.push(picked.len());
        } else if c == '}'
            && let Some(start) = open.pop()
        {
            picks += 1;
            if picks > MOST_ROLLS {
                return Err(past_limit("error-too-many-rolls", MOST_ROLLS));
            }
            let options: Vec<_> = picked[start..picked.len() - 1].split('|').collect();
            if options.len() > 1 {
                let option = context.choose(&options)?.trim().to_owned();
                picked.replace_range(start - 1.., &option);
            }
        }
    }
    Ok(picked)
}

fn read(notation: &str, limits: &Limits) -> Option<Entry> {
    one_roll(notation, limits).ok().filter(|entry| entry.name().is_none())
}

/// `Sling (d6)` and `Billhook (d8, bulky)` say what a weapon deals. An amount has a count or a noun.
fn is_a_weapons(before: &str, dice: &str, after: &str) -> bool {
    let ends = [")", ",", ";", " damage", " dmg"].iter().any(|end| after.starts_with(end));
    let is_multiplied = dice[..dice.len() - after.len()].contains(TIMES);
    before.ends_with('(') && !dice.starts_with(char::is_numeric) && ends && !is_multiplied
}

/// The notation for the dice and arithmetic that `text` starts with, and the rest.
fn amount<'t>(before: &str, text: &'t str) -> Option<(String, &'t str)> {
    if before.ends_with(|c: char| c.is_alphanumeric() || c == '#') {
        return None;
    }
    let (mut notation, mut rest) = dice(text)?;
    for _ in 1..MOST_TERMS {
        let spaced = rest.trim_start_matches(' ');
        let Some(sign) = spaced.chars().next() else { break };
        let operand = spaced[sign.len_utf8()..].trim_start_matches(' ');
        let Some((term, after)) = dice(operand).or_else(|| number(operand)) else { break };
        let is_spaced = spaced.len() < rest.len();
        notation = match normalize(sign) {
            // `1d6+1 × 10` multiplies all that is written together.
            sign if TIMES.contains(&sign)
                && is_spaced
                && notation.contains(['+', '-'])
                && !notation.contains(' ') =>
            {
                format!("({notation}) * {term}")
            }
            sign if TIMES.contains(&sign) => format!("{notation} * {term}"),
            // In `2d6 +1 arrows`, the sign belongs to the arrows. A long dash ends a phrase.
            _ if sign == '—' || (is_spaced && spaced.len() == sign.len_utf8() + operand.len()) => {
                break;
            }
            sign @ ('+' | '-') if is_spaced => format!("{notation} {sign} {term}"),
            sign @ ('+' | '-') => format!("{notation}{sign}{term}"),
            _ => break,
        };
        rest = after;
    }
    let unit = first_word(rest).0.to_lowercase();
    let has_ended =
        unit.is_empty() || notation.contains('*') || UNITS.split(' ').any(|known| known == unit);
    has_ended.then_some((notation, rest))
}

/// `7 (2d6)`, where the number is the mean.
fn stat_block<'t>(before: &str, text: &'t str) -> Option<(String, &'t str)> {
    if before.ends_with(char::is_alphanumeric) {
        return None;
    }
    let (_, rest) = amount("", number(text)?.1.strip_prefix(" (")?)?;
    let rest = rest.strip_prefix(')')?;
    Some((text[..text.len() - rest.len()].to_owned(), rest))
}

fn dice(text: &str) -> Option<(String, &str)> {
    if !looks_like_dice(text) {
        return None;
    }
    let sides = without_digits(text).strip_prefix(char::is_alphabetic)?;
    let rest = sides.strip_prefix('%').unwrap_or_else(|| without_digits(sides));
    let rest = rest.strip_prefix("kh").or(rest.strip_prefix("kl")).map_or(rest, without_digits);
    let typed = &text[..text.len() - rest.len()];
    // Beside a table, a d66 is two dice read as digits.
    let is_digits = typed.eq_ignore_ascii_case("d66") || typed.eq_ignore_ascii_case("d666");
    Some((if is_digits { format!("d{typed}") } else { typed.to_owned() }, rest))
}

/// Its thousands can be set off: `1,000`, `1.000` or `1 000`.
fn number(text: &str) -> Option<(String, &str)> {
    let mut rest = without_digits(text);
    if rest.len() == text.len() {
        return None;
    }
    while text.len() - rest.len() < LONGEST_NUMBER
        && let Some(group) = rest.strip_prefix([',', '.', ' '])
        && group.len() - without_digits(group).len() == 3
        && (group.starts_with("000") || !rest.starts_with(' '))
    {
        rest = &group[3..];
    }
    Some((text[..text.len() - rest.len()].replace([',', '.', ' '], ""), rest))
}

fn without_digits(text: &str) -> &str {
    text.trim_start_matches(|c| normalize(c).is_ascii_digit())
}
