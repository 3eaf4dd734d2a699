//! Odds and comparisons over a range: a table, and a chart with a line for each of its columns.

use super::odds::method_note;
use super::rounded;
use crate::command::question::Range;
use crate::dice::{Entry, Expression, Number};
use crate::game::title_of;
use crate::odds::{Chance, Comparison, Method, Odds};
use crate::reply::{Block, Chart, Curve, Line, Span, shortened};
use crate::{Language, Reply, Value};

/// These keep a reply within a Telegram caption, and a row within a phone's width.
const NOTATION_CHARACTERS: usize = 90;
const NAME_CHARACTERS: usize = 40;
const MOST_THRESHOLDS: i64 = 5;
/// Makes an exact half round up, whichever side of it its float fell on.
const NUDGE: f64 = 1e-9;

struct Column {
    label: String,
    heading: String,
    values: Vec<f64>,
    is_chance: bool,
}

pub(super) fn odds(
    asked: &Range,
    first: &Expression,
    steps: &[(i64, Odds)],
    language: Language<'_>,
) -> Reply {
    let column = |label: String, heading: String, value: &dyn Fn(&Odds) -> f64| Column {
        label,
        heading,
        values: steps.iter().map(|(_, odds)| value(odds)).collect(),
        is_chance: true,
    };
    let mut columns = Vec::new();
    let mut legend = Vec::new();
    if steps.iter().all(|(_, odds)| odds.chance().is_some() && odds.verdicts().is_empty()) {
        columns.push(column("Pass".into(), "Pass".into(), &|odds| {
            odds.chance().map_or(0.0, Chance::probability)
        }));
    } else if steps.iter().all(|(_, odds)| odds.chance().is_some()) {
        let chance = |odds: &Odds, term| {
            odds.verdicts()
                .iter()
                .find(|(own, _)| *own == term)
                .map(|(_, chance)| chance.probability())
        };
        let terms: Vec<_> = first
            .outcomes()
            .all()
            .filter(|term| steps.iter().any(|(_, odds)| chance(odds, *term).is_some()))
            .collect();
        for term in &terms {
            let heading = initials(term, &terms);
            legend.push(format!("{heading} {}", title_of(term)));
            columns
                .push(column(title_of(term), heading, &|odds| chance(odds, *term).unwrap_or(0.0)));
        }
    } else {
        for least in thresholds(steps) {
            columns.push(column(format!("{least}+"), format!("{least}+"), &|odds| {
                odds.at_least(&Number::whole(least)).probability()
            }));
        }
    }
    let numbers: Vec<_> = steps.iter().map(|(number, _)| *number).collect();
    let chart = chart(asked, &numbers, &columns);
    if first.deals_damage() || steps.iter().any(|(_, odds)| odds.chance().is_none()) {
        columns
            .push(Column { is_chance: false, ..column(String::new(), "Mean".into(), &Odds::mean) });
    }
    let mut reply = Reply::new(Span::notation(shortened(&asked.typed, NOTATION_CHARACTERS)));
    reply = reply.with(table(asked, &numbers, &columns)).with(language.say("range-percent", &[]));
    reply.blocks.extend((!legend.is_empty()).then(|| Block::from(&*legend.join(" · "))));
    reply.blocks.extend(roughest(steps.iter().map(|(_, odds)| odds.method()), language));
    Reply { chart: Some(chart), ..reply }
}

pub(super) fn comparison(
    asked: &Range,
    entries: &[Entry],
    steps: &[(i64, Comparison)],
    language: Language<'_>,
) -> Reply {
    let numbers: Vec<_> = steps.iter().map(|(number, _)| *number).collect();
    let is_chance =
        steps.iter().flat_map(|(_, step)| &step.rolls).all(|roll| roll.chance.is_some());
    let score = |step: &Comparison, index: usize| {
        step.rolls
            .get(index)
            .map_or(0.0, |roll| if is_chance { roll.score() } else { roll.odds.mean() })
    };
    let (mut reply, mut columns) = (Reply::default(), Vec::new());
    for (index, (entry, letter)) in entries.iter().zip('A'..).enumerate() {
        let leads = |step: &Comparison| {
            (0..entries.len())
                .all(|other| other == index || score(step, index) > score(step, other) + 1e-9)
        };
        let won: Vec<_> =
            steps.iter().filter(|(_, step)| leads(step)).map(|(number, _)| *number).collect();
        let best = match runs(&won) {
            runs if runs.is_empty() => language.say("range-never-best", &[]),
            runs => language.say(
                "range-best-at",
                &[("axis", Value::plain(asked.sweep.axis)), ("ranges", Span::total(runs).into())],
            ),
        };
        let notation = varying(steps, index);
        let name = entry.name().map_or_else(
            || Span::notation(shortened(&notation, NOTATION_CHARACTERS / 2)),
            |name| Span::user(shortened(name, NAME_CHARACTERS)),
        );
        reply = reply.with(Line::from(Span::total(letter)).then(" ").then(name)).with(best);
        let values = steps.iter().map(|(_, step)| score(step, index)).collect();
        columns.push(Column {
            label: format!("{letter}: {}", shortened(&notation, NAME_CHARACTERS)),
            heading: letter.into(),
            values,
            is_chance,
        });
    }
    reply = reply
        .with(table(asked, &numbers, &columns))
        .with(language.say(if is_chance { "range-percent" } else { "range-means" }, &[]));
    reply.blocks.extend(roughest(
        steps.iter().flat_map(|(_, step)| &step.rolls).map(|roll| roll.odds.method()),
        language,
    ));
    Reply { chart: Some(chart(asked, &numbers, &columns)), ..reply }
}

/// A roll's notation, with `N` for each word that changes from its first step to its last.
fn varying(steps: &[(i64, Comparison)], index: usize) -> String {
    let notation = |step: Option<&(i64, Comparison)>| {
        Some(step?.1.rolls.get(index)?.expression.without_tags())
    };
    let (first, last) =
        (notation(steps.first()).unwrap_or_default(), notation(steps.last()).unwrap_or_default());
    if first.split(' ').count() != last.split(' ').count() {
        return last;
    }
    let words = first
        .split(' ')
        .zip(last.split(' '))
        .map(|(first, last)| if first == last { first } else { "N" });
    words.collect::<Vec<_>>().join(" ")
}

/// Rising numbers as `10–13, 18`.
fn runs(numbers: &[i64]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// Totals that tell the steps apart: evenly spaced up to a little past the highest mean.
fn thresholds(steps: &[(i64, Odds)]) -> Vec<i64> {
    let means = steps.iter().map(|(_, odds)| odds.mean());
    let (low, high) = (
        means.clone().fold(f64::MAX, f64::min).floor() as i64,
        means.fold(f64::MIN, f64::max).ceil() as i64,
    );
    let start = if low == 0 { 1 } else { low };
    let gap = ((high - start) as f64 / (MOST_THRESHOLDS - 1) as f64).ceil().max(1.0) as i64;
    let most = steps.iter().map(|(_, odds)| odds.range().1).fold(f64::MIN, f64::max);
    (0..MOST_THRESHOLDS)
        .map(|index| start + index * gap)
        .filter(|&least| least == start || least as f64 <= most)
        .collect()
}

/// `hard-success` is `HS`. A term whose initials another has too gets more of its letters.
fn initials(term: &str, all: &[&str]) -> String {
    let short = |term: &str| {
        term.split('-').filter_map(|word| word.chars().next()).collect::<String>().to_uppercase()
    };
    let is_shared = all.iter().filter(|other| short(other) == short(term)).count() > 1;
    if is_shared { title_of(term).chars().take(3).collect() } else { short(term) }
}

fn table(asked: &Range, numbers: &[i64], columns: &[Column]) -> Block {
    let mut cells = vec![
        [asked.sweep.axis.to_owned()]
            .into_iter()
            .chain(numbers.iter().map(i64::to_string))
            .collect::<Vec<_>>(),
    ];
    for column in columns {
        let values = column.values.iter().map(|&value| {
            if column.is_chance { percent(value) } else { rounded(value + NUDGE, 2) }
        });
        cells.push([column.heading.clone()].into_iter().chain(values).collect());
    }
    let widths: Vec<_> = cells
        .iter()
        .map(|column| column.iter().map(|cell| cell.chars().count()).max().unwrap_or(0))
        .collect();
    let row = |index: usize| {
        // Platforms trim a block, so its first column is aligned to the left.
        let padded = cells.iter().zip(&widths).enumerate().map(|(at, (column, &width))| match at {
            0 => format!("{:<width$}", column[index]),
            _ => format!("{:>width$}", column[index]),
        });
        padded.collect::<Vec<_>>().join(" ")
    };
    let rows: Vec<_> = (0..=numbers.len()).map(row).collect();
    Block::monospace(rows.iter().map(String::as_str))
}

/// It is 0 or 100 only if that is so.
fn percent(chance: f64) -> String {
    match rounded(chance * 100.0 + NUDGE, 1) {
        zero if zero == "0" && chance > 0.0 => "<0.1".into(),
        all if all == "100" && chance < 1.0 - 1e-12 => ">99.9".into(),
        digits => digits,
    }
}

fn chart(asked: &Range, numbers: &[i64], columns: &[Column]) -> Chart {
    Chart::Lines {
        axis: asked.sweep.axis.into(),
        steps: numbers.iter().map(|&number| number as f64).collect(),
        curves: columns
            .iter()
            .map(|column| Curve::new(column.label.clone(), column.values.clone()))
            .collect(),
        is_chance: columns.iter().all(|column| column.is_chance),
    }
}

fn roughest(methods: impl Iterator<Item = Method>, language: Language<'_>) -> Option<Block> {
    method_note(methods.max_by(|a, b| a.margin().total_cmp(&b.margin()))?, language)
        .map(Block::from)
}
