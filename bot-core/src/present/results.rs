//! One roll in words, and its dice. They read the same in every language, so they are English.

use crate::dice::sequel::{Damage, Sequel};
use crate::dice::{Count, Number, Piece, Roll, Verdict};
use crate::game::play::{Group, Thrown};
use crate::game::{Played, title_of};
use crate::reply::{Line, Span, Style, shortened};

/// With more named groups than this, each gets a line of its own.
const GROUPS_ON_A_LINE: usize = 2;
const TAG_CHARACTERS: usize = 24;
const MOST_TAGS: usize = 6;

/// What follows the equals sign.
pub(super) fn result(roll: &Roll<'_>) -> Line {
    match roll.sequel() {
        Some(Sequel::Game(played)) => game_result(played),
        Some(Sequel::Saves { rolled, .. }) => Line::from(Span::total(rolled)).then(" damage"),
        Some(Sequel::Contest { own, other }) => {
            let margin = if roll.total().is_negative() {
                roll.total().negate()
            } else {
                roll.total().clone()
            };
            let by = if *own == other.value { String::new() } else { format!(" by {margin}") };
            Line::from(outcome(roll)).then(&*format!("{by} ({own} against {})", other.value))
        }
        Some(Sequel::Damage { attack: None, damage: Some(damage) }) => dealt(roll.total(), damage),
        Some(Sequel::Damage { damage: Some(damage), .. }) => {
            check(roll).then(", ").then(dealt(roll.total(), damage))
        }
        _ if !roll.expression().is_simple() => check(roll),
        _ => {
            let natural =
                if roll.degree().is_some() { roll.natural() } else { roll.hidden_natural() };
            verdict_or_total(roll).then(&*natural_note(natural))
        }
    }
}

/// The lines that every reply has under the result: a game's dice, or the targets of a save.
pub(super) fn details(roll: &Roll<'_>) -> Vec<Line> {
    match roll.sequel() {
        Some(Sequel::Game(played)) => game_dice(played),
        Some(Sequel::Saves { targets, .. }) => {
            let target = |(number, (save, taken)): (usize, &(Roll<'_>, Number))| {
                let verdict = title_of(save.check_outcome().unwrap_or_default());
                Line::from(&*format!("Target {number}: {}, {verdict}, takes ", save.total()))
                    .then(Span::total(taken))
            };
            (1..).zip(targets).map(target).collect()
        }
        _ => Vec::new(),
    }
}

/// The dice, and under them those that made a computed count, sides or target.
pub(super) fn breakdown(roll: &Roll<'_>) -> Vec<Line> {
    let own = dice(roll.breakdown());
    let mut lines = match roll.sequel() {
        Some(Sequel::Game(_)) => Vec::new(),
        Some(Sequel::Damage { attack: None, damage: Some(damage) }) => {
            vec![dice(damage.rolled.breakdown())]
        }
        Some(Sequel::Damage { damage: Some(damage), .. }) => {
            vec![own.then(" dmg ").then(dice(damage.rolled.breakdown()))]
        }
        Some(Sequel::Contest { other, .. }) => {
            vec![own.then(" against ").then(dice(other.breakdown()))]
        }
        Some(Sequel::Saves { targets, .. }) => [own]
            .into_iter()
            .chain(targets.iter().map(|(save, _)| dice(save.breakdown())))
            .collect(),
        _ => vec![own],
    };
    for origin in roll.origins() {
        let value = format!(" = {}: ", origin.value);
        lines.push(
            Line::from("↳ ")
                .then(Span::notation(origin.notation))
                .then(&*value)
                .then(dice(origin.pieces)),
        );
    }
    lines
}

pub(super) fn game_result(played: &Played) -> Line {
    let verdict =
        played.ruling.outcome.map(title_of).into_iter().chain(played.remarks.iter().cloned());
    let line = Line::joined(
        [played.total().to_string()].into_iter().chain(verdict).map(Span::total),
        ", ",
    );
    match &played.note {
        Some(note) => line.then(&*format!(" ({note})")),
        None => line,
    }
}

pub(super) fn game_dice(played: &Played) -> Vec<Line> {
    let groups: Vec<_> = played.groups.iter().filter(|group| !group.dice.is_empty()).collect();
    let show = |group: &&Group| {
        let opening =
            if group.name.is_empty() { "[".to_owned() } else { format!("{} [", group.name) };
        Line::from(&*opening).then(Line::joined(group.dice.iter().map(thrown), ", ")).then("]")
    };
    if groups.iter().filter(|group| !group.name.is_empty()).count() > GROUPS_ON_A_LINE {
        return groups.iter().map(show).collect();
    }
    vec![Line::joined(groups.iter().map(show), " ")]
}

fn thrown(die: &Thrown) -> Span {
    let style = match die.verdict {
        _ if !die.is_kept => Style::Dropped,
        Some(Verdict::Success) => Style::Success,
        Some(Verdict::Failure) => Style::Failure,
        None => Style::Plain,
    };
    Span::new(style, format!("{}{}", die.label, if die.exploded { "!" } else { "" }))
}

fn outcome(roll: &Roll<'_>) -> Span {
    Span::total(title_of(roll.outcome().unwrap_or_default()))
}

fn check(roll: &Roll<'_>) -> Line {
    Line::from(&*format!("{}, ", roll.checked_total()))
        .then(outcome(roll))
        .then(&*natural_note(roll.natural()))
}

fn natural_note(natural: Option<i64>) -> String {
    natural.map(|face| format!(" (natural {face})")).unwrap_or_default()
}

fn dealt(total: &Number, damage: &Damage<'_>) -> Line {
    let tag = |tag: &str| Line::from(" ").then(Span::user(shortened(tag, TAG_CHARACTERS)));
    let part = |(name, amount): &(Option<&str>, Number)| match name {
        Some(name) => Line::from(&*amount.to_string()).then(tag(name)),
        None => Line::from(&*format!("{amount} untagged")),
    };
    let total = Line::from(Span::total(total));
    match &damage.by_tag[..] {
        [(Some(only), _)] => total.then(tag(only)).then(" damage"),
        parts if parts.is_empty() || parts.len() > MOST_TAGS => total.then(" damage"),
        parts => total.then(" damage (").then(Line::joined(parts.iter().map(part), ", ")).then(")"),
    }
}

fn verdict_or_total(roll: &Roll<'_>) -> Line {
    if let Some(degree) = roll.degree() {
        return Span::total(title_of(degree.as_str())).into();
    }
    let total = Line::from(Span::total(roll.total()));
    let counted =
        |count, one, many| Line::from(Span::total(count)).then(if count == 1 { one } else { many });
    match (roll.passed(), roll.count()) {
        (Some(passed), _) => {
            total.then(", ").then(Span::total(if passed { "Success" } else { "Failure" }))
        }
        (None, Some(Count { successes, failures })) => {
            let failures = failures.map(|failures| counted(failures, " failure", " failures"));
            Line::joined(
                [counted(successes, " success", " successes")].into_iter().chain(failures),
                ", ",
            )
        }
        (None, None) => total,
    }
}

fn dice(pieces: Vec<Piece>) -> Line {
    let spans = pieces.into_iter().map(|piece| match piece {
        Piece::Text(text) => Span::new(Style::Plain, text),
        Piece::Tag(text) => Span::user(text),
        Piece::Dropped(text) => Span::new(Style::Dropped, text),
        Piece::Judged(Verdict::Success, text) => Span::new(Style::Success, text),
        Piece::Judged(Verdict::Failure, text) => Span::new(Style::Failure, text),
    });
    Line::joined(spans, "")
}
