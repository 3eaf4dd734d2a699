//! Reads a change to a fight: `Goblin 2 -5`, `Aria hp 12`, `Aria: blessed`, `remove Borin`, `Ogre +1`.

use rollwright_core::reading::{as_state, is_blank, normalize, trim};
use rollwright_core::{Context, Refusal};

use super::fight::Fight;
use super::join::{self, number, take_hit_points};
use crate::past_limit;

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
        // A comma parts two changes, unless it is inside a note.
        let (before_note, _) = change.split_once(':').unwrap_or((change, ""));
        let last = before_note.rfind([',', '،']).map_or(0, |at| change.ceil_char_boundary(at + 1));
        let parts = change[..last].split([',', '،']).chain([&change[last..]]);
        parts
            .map(trim)
            .filter(|part| !part.is_empty())
            .try_for_each(|part| apply(fight, part, context))?;
    }
    Ok(())
}

fn apply(fight: &mut Fight, change: &str, context: &Context<'_>) -> Result<(), Refusal> {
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
        None if join::is_plainly_a_joiner(change) && !is_missing_copy(fight, change) => {
            join::add_all(fight, change, context)
        }
        None => Err(unknown()),
    }
}

/// `None` if what follows the name could mean several things.
fn change_fighter(fight: &mut Fight, index: usize, change: &str) -> Option<Result<(), Refusal>> {
    let fighter = &mut fight.fighters[index];
    let first = change.chars().next()?;
    let after_first = trim(&change[first.len_utf8()..]);
    match (normalize(first), take_hit_points(change)) {
        (_, Some(("", points))) => fighter.hit_points = Some(points),
        ('+' | '-', _) => {
            let amount = number(change.trim_end_matches(['h', 'p', 'H', 'P']))?;
            fighter.hit_points = Some(fighter.hit_points.unwrap_or(0).saturating_add(amount));
        }
        ('=', _) => {
            fighter.initiative = number(after_first)?;
            fight.sort();
        }
        ('0'..='9', _) => return None,
        (first, _) => {
            fighter.note = as_state(if first == ':' { after_first } else { change });
            if fighter.note.chars().count() > NOTE_CHARACTERS {
                return Some(Err(past_limit("init-long-note", NOTE_CHARACTERS)));
            }
        }
    }
    Some(Ok(()))
}

/// The fighter with the longest name that `text` starts with, and what follows it.
fn fighter_at_start<'t>(fight: &Fight, text: &'t str) -> Option<(usize, &'t str)> {
    let ends = text.char_indices().map(|(at, _)| at).chain([text.len()]).take(64);
    let between_words = ends.filter(|&at| !text[at..].starts_with(char::is_alphanumeric));
    between_words.filter_map(|at| Some((fight.find(&text[..at])?, trim(&text[at..])))).last()
}

/// `Goblin 7 +5` among six goblins was more likely meant to heal one than to add one.
fn is_missing_copy(fight: &Fight, change: &str) -> bool {
    let kind = |name: &str| {
        trim(name.split(|c: char| c.is_numeric() || "+=".contains(c)).next().unwrap_or_default())
            .to_lowercase()
    };
    crate::repeat(change).is_none()
        && fight.fighters.iter().any(|fighter| kind(&fighter.name) == kind(change))
}
