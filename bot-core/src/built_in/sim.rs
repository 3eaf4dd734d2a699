//! `/sim`: a roll that anyone can replay from its seed.

use std::ops::Range;

use rollwright_core::dice::{Entry, ErrorKind, Limits};
use rollwright_core::reading::{is_blank, normalize, one_roll, outside_names};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

const KEYWORD: &str = "seed";

pub(super) fn command() -> Command {
    let dice = Argument::read_by("dice", |text, limits| Ok(vec![read(text, limits)?.0]));
    Command::new("sim", run).argument(dice).slow().scriptable()
}

fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (text, limits) = (context.text(), context.limits());
    let (entry, seed) = read(text, limits)?;
    let reply = context.present_seeded(&entry, seed)?;
    let seed_place = find_seed(text).map_or(text.len()..text.len(), |(place, _)| place);
    let around_seed = [0..seed_place.start, seed_place.end..text.len()];
    Ok(context.with_hints_at(reply, around_seed))
}

fn read(text: &str, limits: &Limits) -> Result<(Entry, Option<u32>), Refusal> {
    let Some((place, digits)) = find_seed(text) else { return Ok((one_roll(text, limits)?, None)) };
    let seed = digits.parse().map_err(|_| {
        let is_too_large = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let kind = if is_too_large { ErrorKind::Limit } else { ErrorKind::Invalid };
        Refusal::new(kind, "error-bad-seed").with_limit(u32::MAX.into()).at(place.clone())
    })?;
    // Blanked rather than removed, so that errors point at the right place in the typed text.
    let mut notation = text.to_owned();
    notation.replace_range(place.clone(), &" ".repeat(place.len()));
    let entry = one_roll(&notation, limits).map_err(|refusal| {
        let with_seed = refusal.suggestions().iter().map(|fix| format!("{fix} {KEYWORD} {seed}"));
        let with_seed: Vec<_> = with_seed.collect();
        refusal.suggesting(with_seed)
    })?;
    Ok((entry, Some(seed)))
}

/// Where `seed N` stands, and what was given as N.
fn find_seed(text: &str) -> Option<(Range<usize>, String)> {
    let is_keyword_at = |at: usize| {
        text.get(at..at + KEYWORD.len()).is_some_and(|word| word.eq_ignore_ascii_case(KEYWORD))
            && !text[at + KEYWORD.len()..].starts_with(char::is_alphabetic)
    };
    let (start, _) = outside_names(text).filter(|&(at, _)| is_keyword_at(at)).last()?;
    let value =
        text[start + KEYWORD.len()..].trim_start_matches(|c| is_blank(c) || c == '=' || c == ':');
    let length = value.find(is_blank).unwrap_or(value.len());
    let end = text.len() - value.len() + length;
    Some((start..end, value[..length].chars().map(normalize).collect()))
}
