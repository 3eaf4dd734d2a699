//! Finds dice in the text of a row, as books write them.

use rollwright_core::dice::{Entry, Limits};
use rollwright_core::reading::one_roll;

use crate::words::looks_like_dice;

/// `1d6 + 2 × 10` has five.
const MOST_WORDS: usize = 7;
const OPENING: [char; 4] = ['(', '[', '"', '“'];
const CLOSING: [char; 10] = [')', ']', '"', '”', '.', ',', ':', ';', '!', '?'];
const UNITS: &str = "cp sp ep gp pp xp hp ft yd mi m km lb lbs kg";
const TIMES: [&str; 3] = ["x", "×", "*"];

/// Dice, with the brackets and stops that touch them.
pub(super) struct Found {
    pub before: String,
    pub entry: Entry,
    pub after: String,
    pub words: usize,
}

/// The longest roll that `words` start with.
pub(super) fn dice_at(words: &[&str], limits: &Limits) -> Option<Found> {
    let words = &words[..words.len().min(MOST_WORDS)];
    if !looks_like_dice(words.first()?.trim_start_matches(OPENING)) {
        return stat_block(words, limits);
    }
    (1..=length(words)).rev().find_map(|count| {
        let text = words[..count].join(" ");
        let opened = text.trim_start_matches(OPENING);
        let typed = without_unit(opened.trim_end_matches(CLOSING));
        let entry = one_roll(&as_notation(typed)?, limits).ok()?;
        let before = text[..text.len() - opened.len()].to_owned();
        Some(Found { before, entry, after: opened[typed.len()..].to_owned(), words: count })
    })
}

/// `2d6gp` and `1d10x10ft`.
fn without_unit(typed: &str) -> &str {
    let amount = typed.trim_end_matches(char::is_alphabetic);
    let unit = typed[amount.len()..].to_lowercase();
    if UNITS.split(' ').any(|known| known == unit) { amount } else { typed }
}

/// `7 (2d6)`, where the number is the mean.
fn stat_block(words: &[&str], limits: &Limits) -> Option<Found> {
    words.get(1)?.strip_prefix('(').filter(|dice| looks_like_dice(dice))?;
    let count = 1 + words.iter().position(|word| word.contains(')'))?;
    let text = words[..count].join(" ");
    let (block, after) = text.split_at(text.find(')')? + 1);
    let entry = one_roll(block, limits).ok()?;
    Some(Found { before: String::new(), entry, after: after.to_owned(), words: count })
}

/// Only a sign and an amount, or the rest of `1 000`, can carry a roll past a space.
fn length(words: &[&str]) -> usize {
    let mut length = 1;
    loop {
        length += match words[length..] {
            [sign, amount, ..]
                if is_sign(sign) && amount.starts_with(|c: char| c.is_numeric() || c == 'd') =>
            {
                2
            }
            [group, ..] if group.trim_end_matches(CLOSING) == "000" => 1,
            _ => return length,
        };
    }
}

fn is_sign(word: &str) -> bool {
    matches!(word, "+" | "-" | "−") || TIMES.contains(&word)
}

/// `None` for anything but arithmetic and keeps: the `s` of `2d6s` is prose.
fn as_notation(typed: &str) -> Option<String> {
    let mut notation = [" 000", ",000", ".000"]
        .iter()
        .fold(typed.to_owned(), |text, group| text.replace(group, "000"));
    if !notation.chars().all(|c| c.is_numeric() || "dDwWкКдД%+-−xX×* khl".contains(c)) {
        return None;
    }
    // `1d6+1 × 10` multiplies all that is written together.
    if let [dice, times, amount] = notation.split(' ').collect::<Vec<_>>()[..]
        && TIMES.contains(&times)
        && dice.contains(['+', '-', '−'])
    {
        notation = format!("({dice}) * {amount}");
    }
    // Beside a table, a d66 is two dice read as digits.
    let is_digits = notation.eq_ignore_ascii_case("d66") || notation.eq_ignore_ascii_case("d666");
    Some(if is_digits { format!("d{notation}") } else { notation })
}
