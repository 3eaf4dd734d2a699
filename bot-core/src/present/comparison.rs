//! The reply of `/compare`.

use std::ops::RangeInclusive;

use super::odds::{method_note, refusal_note};
use super::{charts, decimal, rounded};
use crate::dice::Entry;
use crate::odds::{Comparison, Contender, Measure};
use crate::reply::{Line, Span, shortened};
use crate::{Language, Reply, Value};

/// These keep four rolls within a Telegram caption.
const NOTATION_CHARACTERS: usize = 48;
const NAME_CHARACTERS: usize = 24;
const MOST_RANGES: usize = 5;

pub(super) fn comparison(
    entries: &[Entry],
    comparison: &Comparison,
    language: Language<'_>,
) -> Reply {
    let rolls = &comparison.rolls;
    let mut lines = Vec::new();
    if let Some((test, dc)) = &comparison.target {
        let target = Span::notation(format!("{}{dc}", test.as_dc().trim_start()));
        lines.push(language.say("compare-target", &[("target", target.into())]));
    }
    if comparison.measure == Measure::Success {
        lines.push(language.say("compare-success", &[]));
    }
    if comparison.is_of_unlike_rolls() {
        lines.push(language.say("compare-unlike", &[]));
    }
    let is_by_dc = comparison.target.is_none() && comparison.measure == Measure::Dc;
    let by_dc = if is_by_dc { comparison.leaders_by_dc() } else { Vec::new() };
    for (index, (entry, roll)) in entries.iter().zip(rolls).enumerate() {
        let name = entry
            .name()
            .map(|name| Line::from(" ").then(Span::user(shortened(name, NAME_CHARACTERS))));
        let heading = Line::from(notation(roll)).then(name.unwrap_or_default()).then(": ");
        lines.extend((!lines.is_empty()).then(Line::default));
        if let Some(chance) = &roll.chance {
            lines.push(heading.then(Span::total(chance)));
        } else {
            let mean = Span::total(decimal(roll.odds.mean()));
            lines.push(heading.then(language.say("compare-mean", &[("mean", mean.into())])));
        }
        if is_by_dc {
            lines.push(best_at(dcs_won(&by_dc, index, roll), language));
        }
        lines.extend(d20_facts(roll, language));
        lines.extend(roll.refusals.map(|rate| refusal_note(rate, language)));
    }
    lines
        .extend(verdict(comparison, language).into_iter().flat_map(|line| [Line::default(), line]));
    let roughest = rolls
        .iter()
        .map(|roll| roll.odds.method())
        .max_by(|a, b| a.margin().total_cmp(&b.margin()));
    lines.extend(roughest.and_then(|method| method_note(method, language)));
    let reply = lines.into_iter().fold(Reply::default(), Reply::with);
    Reply { chart: Some(charts::of_comparison(comparison)), ..reply }
}

fn dcs_won(
    by_dc: &[(RangeInclusive<i64>, Vec<usize>)],
    index: usize,
    roll: &Contender,
) -> Vec<String> {
    let won = by_dc.iter().filter(|(_, leaders)| leaders[..] == [index]);
    // The last lead of a roll with no top ends only where its explosions were cut off.
    let last_won = by_dc.iter().rfind(|(_, leaders)| leaders.len() == 1);
    let is_endless = roll.odds.range().1.is_infinite();
    let ranges = won.map(|run @ (dcs, _)| match (dcs.start(), dcs.end()) {
        (from, _) if is_endless && Some(run) == last_won => format!("{from}+"),
        (from, to) if from == to => from.to_string(),
        (from, to) => format!("{from}–{to}"),
    });
    ranges.collect()
}

fn notation(roll: &Contender) -> Span {
    Span::notation(shortened(&roll.expression.to_string(), NOTATION_CHARACTERS))
}

fn best_at(ranges: Vec<String>, language: Language<'_>) -> Line {
    if ranges.is_empty() {
        return language.say("compare-never-best", &[]);
    }
    let shown = ranges.iter().take(MOST_RANGES).cloned();
    let shown: Vec<_> = shown.chain((ranges.len() > MOST_RANGES).then(|| "…".to_owned())).collect();
    language.say("compare-best-at", &[("ranges", Span::total(shown.join(", ")).into())])
}

fn d20_facts(roll: &Contender, language: Language<'_>) -> Vec<Line> {
    let naturals = roll.naturals().map(|naturals| {
        let chances =
            [("twenty", Value::plain(&naturals.twenty)), ("one", Value::plain(&naturals.one))];
        language.say("compare-naturals", &chances)
    });
    let bonus = roll.flat_bonus.filter(|_| roll.has_d20_modifier).map(|bonus| {
        let signed =
            |digits: String| if digits.starts_with('-') { digits } else { format!("+{digits}") };
        // The smallest whole bonus that is at least as good.
        let text = format!("{} ({})", signed(rounded(bonus, 2)), signed(decimal(bonus.ceil())));
        language.say("compare-flat-bonus", &[("bonus", Span::total(text).into())])
    });
    bonus.into_iter().chain(naturals).collect()
}

fn verdict(comparison: &Comparison, language: Language<'_>) -> Option<Line> {
    let leaders = comparison.leaders();
    let [winner] = leaders[..] else {
        let tied =
            Line::joined(leaders.iter().map(|&index| notation(&comparison.rolls[index])), ", ");
        return (!leaders.is_empty())
            .then(|| language.say("compare-tie", &[("rolls", tied.into())]));
    };
    let others = (0..comparison.rolls.len()).filter(|&index| index != winner);
    let second = others.map(|index| comparison.rolls[index].score()).fold(f64::MIN, f64::max);
    let (key, scale) = if comparison.measure == Measure::Mean {
        ("compare-winner-mean", 1.0)
    } else {
        ("compare-winner", 100.0)
    };
    let points = rounded((comparison.rolls[winner].score() - second) * scale, 2);
    let margin = Span::total(if points == "0" { "<0.01" } else { &points });
    let values = [("roll", notation(&comparison.rolls[winner]).into()), ("margin", margin.into())];
    Some(language.say(key, &values))
}
