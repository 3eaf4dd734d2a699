//! Reads a change to a fight: `Goblin 2 -5`, `Aria hp 12`, `Aria: blessed`, `remove Borin`, `Ogre +1`.

use rollwright_core::reading::{as_state, is_blank, normalize, trim};
use rollwright_core::{Context, Refusal};

use super::fight::Fight;
use super::join::{self, number, take_hit_points};
use crate::message::past_limit;
use crate::words::repeat;

const NOTE_CHARACTERS: usize = 60;

pub(super) fn apply_all(fight: &mut Fight, context: &Context<'_>) -> Result<(), Refusal> {
    let changes: Vec<_> = context
        .text()
        .split([';', '\n', '؛'])
        .map(trim)
        .filter(|change| !change.is_empty())
        .collect();
    if changes.is_empty() {
        return Err(Refusal::invalid("init-question"));
    }
    for change in changes {
        let mut start = 0;
        for (at, comma) in change.match_indices([',', '،']) {
            let (before, after) = (&change[start..at], &change[at + comma.len()..]);
            // A note goes on past a comma, unless a change to a fighter follows.
            if !before.contains(':') || starts_a_change(fight, trim(after)) {
                apply(fight, trim(before), context)?;
                start = at + comma.len();
            }
        }
        apply(fight, trim(&change[start..]), context)?;
    }
    Ok(())
}

fn starts_a_change(fight: &Fight, text: &str) -> bool {
    let is_change =
        |rest: &str| rest.starts_with(|c| "+-=:".contains(normalize(c))) || starts_with_hp(rest);
    text.starts_with("add ")
        || text.starts_with("remove ")
        || fighter_at_start(fight, text).is_some_and(|(_, rest)| is_change(rest))
}

fn starts_with_hp(text: &str) -> bool {
    text.get(..2).is_some_and(|start| start.eq_ignore_ascii_case("hp"))
}

fn apply(fight: &mut Fight, change: &str, context: &Context<'_>) -> Result<(), Refusal> {
    if change.is_empty() {
        return Ok(());
    }
    let unknown = || Refusal::invalid("init-unknown").with("text", change);
    if let Some((index, rest)) = fighter_at_start(fight, change) {
        return change_fighter(fight, index, rest)
            .ok_or_else(|| Refusal::invalid("init-unclear").with("text", change))?;
    }
    let (word, rest) = change.split_once(is_blank).unwrap_or((change, ""));
    let leaver = if word.eq_ignore_ascii_case("remove") {
        Some(rest)
    } else {
        change.strip_prefix(|c| normalize(c) == '-')
    };
    match leaver {
        Some(name) => fight.find(trim(name)).map(|index| fight.remove(index)).ok_or_else(unknown),
        None if word.eq_ignore_ascii_case("add") => join::add_all(fight, rest, context),
        None if join::is_plainly_a_joiner(change) && !is_near_a_fighter(fight, change) => {
            join::add_all(fight, change, context)
        }
        None => Err(unknown()),
    }
}

/// `None` if what follows the name could mean several things.
fn change_fighter(fight: &mut Fight, index: usize, change: &str) -> Option<Result<(), Refusal>> {
    let fighter = &mut fight.fighters[index];
    // `hp -5` is `-5`.
    let is_signed = |rest: &&str| rest.starts_with(|c| matches!(normalize(c), '+' | '-'));
    let after_hp = starts_with_hp(change).then(|| trim(&change[2..]));
    let change = after_hp.filter(is_signed).unwrap_or(change);
    let first = change.chars().next()?;
    let after_first = trim(&change[first.len_utf8()..]);
    match (normalize(first), take_hit_points(change)) {
        (_, Some(("", points))) => fighter.hit_points = Some(points),
        ('+' | '-', _) => {
            let amount = number(change.trim_end_matches(['h', 'p', 'H', 'P']))?;
            fighter.hit_points = Some(fighter.hit_points.unwrap_or(0).saturating_add(amount));
        }
        ('=', _) => {
            fight.reorder(index, number(after_first)?);
        }
        ('0'..='9', _) => return None,
        (first, _) if first != ':' && has_an_amount(change) => return None,
        (first, _) => {
            fighter.note = as_state(if first == ':' { after_first } else { change });
            if fighter.note.chars().count() > NOTE_CHARACTERS {
                return Some(Err(past_limit("init-long-note", NOTE_CHARACTERS)));
            }
        }
    }
    Some(Ok(()))
}

/// As a note, `Boss +2`, `and Borin -5` or `hp 12/30` would change nothing that it names.
fn has_an_amount(words: &str) -> bool {
    let mut after_signs = words.split(|c| "+-=".contains(normalize(c))).skip(1);
    starts_with_hp(words)
        || take_hit_points(words).is_some()
        || after_signs.any(|rest| trim(rest).starts_with(char::is_numeric))
}

/// The fighter with the longest name that `text` starts with, and what follows it.
fn fighter_at_start<'t>(fight: &Fight, text: &'t str) -> Option<(usize, &'t str)> {
    let ends = text.char_indices().map(|(at, _)| at).chain([text.len()]).take(64);
    let between_words = ends.filter(|&at| !text[at..].starts_with(char::is_alphanumeric));
    between_words.filter_map(|at| Some((fight.find(&text[..at])?, trim(&text[at..])))).last()
}

/// `Goblin 7 +5` among six goblins, or `Aira +4` and `heal Aria +4` beside Aria, were more likely
/// meant to heal.
fn is_near_a_fighter(fight: &Fight, change: &str) -> bool {
    let kind = |name: &str| {
        trim(name.split(|c: char| c.is_numeric() || "+=".contains(c)).next().unwrap_or_default())
            .to_lowercase()
    };
    let typed = kind(rollwright_core::reply::shortened(change, 64).as_str());
    let is_near = |known: &str| {
        strsim::osa_distance(known, &typed) <= usize::from(known.len() > 3)
            || typed.ends_with(&format!(" {known}"))
    };
    repeat(change).is_none() && fight.fighters.iter().any(|fighter| is_near(&kind(&fighter.name)))
}
