//! Reads who joins a fight: `Aria +3 adv`, `Borin =17`, `5x Goblin +2 hp 7`.

use rollwright_core::dice::{DieState, Entry};
use rollwright_core::reading::{as_state, is_advantage, is_blank, normalize, one_roll, trim};
use rollwright_core::{Context, Refusal};

use super::fight::{Fight, Fighter};
use crate::message::past_limit;
use crate::words::{looks_like_dice, repeat, repeat_after};

const MOST_FIGHTERS: usize = 30;
const NAME_CHARACTERS: usize = 32;
const LARGEST: i64 = 99_999;

pub(super) fn add_all(fight: &mut Fight, list: &str, context: &Context<'_>) -> Result<(), Refusal> {
    let mut joiners =
        list.split([',', ';', '\n', '،', '؛']).map(trim).filter(|joiner| !joiner.is_empty());
    joiners.try_for_each(|joiner| add(fight, joiner, context))
}

/// Whether `text` can only be a new fighter, and not talk or a misspelt name with its damage.
pub(super) fn is_plainly_a_joiner(text: &str) -> bool {
    let (_, initiative) = split_at_initiative(text);
    repeat(text).is_some() || initiative.starts_with(|c| normalize(c) != '-')
}

/// A whole number in any script's digits, with or without a sign.
pub(super) fn number(text: &str) -> Option<i64> {
    let plain: String = text.chars().filter(|c| !is_blank(*c)).map(normalize).collect();
    plain.parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number))
}

/// Takes `hp 12`, `12 hp` or `12hp` from the end.
pub(super) fn take_hit_points(text: &str) -> Option<(&str, i64)> {
    let at = text
        .to_ascii_lowercase()
        .rfind("hp")
        .filter(|at| !text[..*at].ends_with(char::is_alphabetic))?;
    let (before, after) = (trim(&text[..at]), trim(&text[at + 2..]).trim_start_matches([':', '=']));
    if !after.is_empty() {
        return Some((before, number(after)?));
    }
    let (rest, points) = before.rsplit_once(is_blank).unwrap_or(("", before));
    Some((trim(rest), number(points).filter(|_| points.starts_with(char::is_numeric))?))
}

fn add(fight: &mut Fight, typed: &str, context: &Context<'_>) -> Result<(), Refusal> {
    let refuse = |key| Refusal::invalid(key).with("text", typed);
    let (copies, text) = repeat(typed).map_or((None, typed), |(copies, rest)| (Some(copies), rest));
    let (text, hit_points) =
        take_hit_points(text).map_or((text, None), |(rest, points)| (rest, Some(points)));
    let (name, initiative) = split_at_initiative(text);
    let name = as_state(name).split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() || copies == Some(0) {
        return Err(refuse("init-unreadable"));
    } else if has_other_count(&name) {
        return Err(Refusal::invalid("init-nobody"));
    } else if name.chars().count() > NAME_CHARACTERS {
        return Err(past_limit("init-long-name", NAME_CHARACTERS));
    } else if initiative.is_empty() && name.rsplit(' ').next().and_then(number).is_some() {
        return Err(refuse("init-bare-number"));
    } else if copies.unwrap_or(1) > MOST_FIGHTERS.saturating_sub(fight.fighters.len()) {
        return Err(past_limit("init-too-many", MOST_FIGHTERS));
    }
    let initiative =
        Initiative::read(initiative, context).ok_or_else(|| refuse("init-unreadable"))?;
    for name in names(fight, &name, copies) {
        if fight.find(&name).is_some() {
            return Err(Refusal::invalid("init-twice").with("text", name));
        }
        let (initiative, modifier) =
            initiative.roll(context)?.ok_or_else(|| refuse("init-unreadable"))?;
        fight.add(Fighter { name, initiative, modifier, hit_points, note: String::new() });
    }
    Ok(())
}

/// `5 Goblins`, `1d4 Goblins` and `Goblin x3` ask for copies, which are typed as `5x Goblin`.
fn has_other_count(name: &str) -> bool {
    let is_count = |word: &str| number(word).is_some() || looks_like_dice(word);
    name.split_once(' ').is_some_and(|(first, _)| is_count(first)) || repeat_after(name).is_some()
}

/// Copies are numbered on from any that are in the fight.
fn names(fight: &Fight, name: &str, copies: Option<usize>) -> Vec<String> {
    let Some(copies) = copies else { return vec![name.to_owned()] };
    let numbers = fight.fighters.iter().filter_map(|fighter| {
        number(fighter.name.to_lowercase().strip_prefix(&name.to_lowercase())?)
    });
    let last = numbers.max().unwrap_or(0).max(0);
    (1..=copies as i64).map(|copy| format!("{name} {}", last + copy)).collect()
}

/// The initiative starts at a sign before a number, at dice, or at an `adv` or `dis` that only
/// these follow.
fn split_at_initiative(text: &str) -> (&str, &str) {
    let is_roll =
        |rest: &str| rest.starts_with(|c| "+-=".contains(normalize(c))) || looks_like_dice(rest);
    let starts = |&(at, c): &(usize, char)| {
        let rest = &text[at..];
        let operand = trim(&rest[c.len_utf8()..]);
        let is_word = text[..at].ends_with(is_blank);
        let (word, after) = rest.split_once(is_blank).unwrap_or((rest, ""));
        match normalize(c) {
            '+' | '=' => true,
            // The hyphen of `Goblin-1 +2` is in the name.
            '-' if !is_word => operand.starts_with(char::is_numeric) && !is_roll(trim(after)),
            '-' => operand.starts_with(char::is_numeric) || looks_like_dice(operand),
            _ if !is_word => false,
            _ if is_advantage(word) => after.is_empty() || is_roll(trim(after)),
            _ => looks_like_dice(rest),
        }
    };
    let at = text.char_indices().find(starts).map_or(text.len(), |(at, _)| at);
    (trim(&text[..at]), trim(&text[at..]))
}

enum Initiative {
    Given(i64),
    Rolled(Entry),
}

impl Initiative {
    fn read(text: &str, context: &Context<'_>) -> Option<Self> {
        if let Some(given) = text.strip_prefix(|c| normalize(c) == '=') {
            return number(given).map(Self::Given);
        }
        let is_whole =
            looks_like_dice(text) || text.split(is_blank).next().is_some_and(is_advantage);
        let notation = if is_whole { text.to_owned() } else { format!("d20 {text}") };
        let entry =
            one_roll(&notation, context.limits()).ok().filter(|entry| entry.name().is_none())?;
        // Anything past a sum, such as an AC, would be lost or change the total.
        if !entry.expression().is_sum() {
            return None;
        }
        context.note_shapes(std::slice::from_ref(&entry));
        Some(Self::Rolled(entry))
    }

    /// The total, and what of it is not dice. `None` if that is no ordinary whole number.
    fn roll(&self, context: &Context<'_>) -> Result<Option<(i64, i64)>, Refusal> {
        let roll = match self {
            Self::Given(total) => return Ok(Some((*total, 0))),
            Self::Rolled(entry) => {
                context.roll(entry.expression()).map_err(Refusal::without_place)?
            }
        };
        let dice: i64 =
            roll.dice().filter(|die| die.state() == DieState::Kept).map(|die| die.value()).sum();
        Ok(roll
            .total()
            .as_whole()
            .filter(|total| total.abs() <= LARGEST)
            .map(|total| (total, total - dice)))
    }
}
