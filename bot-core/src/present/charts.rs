//! Reduces odds to charts that can be read on a phone.

use super::rules;
use crate::dice::{Number, Relation};
use crate::odds::Odds;
use crate::reply::{Bar, Chart, Curve, LabelledBar, shortened};
use crate::report::{Comparison, Measure, OddsReport, Subject};
use crate::{Language, Value};

/// A distribution with no more totals than this is drawn whole.
const DRAWN_WHOLE: usize = 48;
const MOST_BARS: usize = 100;
const MOST_OUTCOMES: usize = 8;
const MOST_DCS: f64 = 120.0;
/// The probability that each end of a longer one may lose.
const UNSEEN_TAIL: f64 = 0.000_5;
const LABEL_CHARACTERS: usize = 40;

/// The outcomes where they are what was asked, and otherwise the totals.
pub fn of_odds(report: &OddsReport, language: Language<'_>) -> Chart {
    if report.subject == Subject::Symbols {
        return of_symbols(report, language);
    }
    let (odds, is_about_totals) =
        (&report.odds, matches!(report.subject, Subject::Damage | Subject::Margin));
    if is_about_totals
        || !(1..=MOST_OUTCOMES).contains(&odds.verdicts().len())
        || odds.chance().is_none()
    {
        return of_totals(report, None, language);
    }
    let bars = odds.verdicts().iter().map(|(outcome, chance)| {
        LabelledBar::new(
            shortened(&rules::words(outcome, language), LABEL_CHARACTERS),
            chance,
            report.outcomes.contains(&(outcome.clone(), true)),
        )
    });
    Chart::Outcomes { title: label(report), key: success_key(language), bars: bars.collect() }
}

/// The chances of success, or the chance of each roll to meet each DC.
pub fn of_comparison(comparison: &Comparison, language: Language<'_>) -> Chart {
    match (comparison.measure, curves(comparison, language)) {
        (Measure::Success, _) => {
            let leaders = comparison.leaders();
            let bars = comparison.rolls.iter().enumerate().filter_map(|(index, roll)| {
                Some(LabelledBar::new(
                    label(&roll.report),
                    roll.chance.as_ref()?,
                    leaders.contains(&index),
                ))
            });
            let key = ["chart-best", "chart-others"].map(|key| language.text(key));
            Chart::Outcomes { title: language.text("compare-success"), key, bars: bars.collect() }
        }
        (Measure::Mean, Chart::Curves { dcs, curves, .. }) => Chart::Lines {
            axis: language.text("table-at-least"),
            steps: dcs,
            curves,
            is_chance: true,
            mean: language.text("chart-mean"),
        },
        (_, curves) => curves,
    }
}

/// The totals. Those from `least` up are shaded, or without it those that pass the roll's check.
pub fn of_totals(report: &OddsReport, least: Option<f64>, language: Language<'_>) -> Chart {
    let odds = &report.odds;
    let (low, high) = visible_range(odds);
    let shown = odds.outcomes().filter(|(total, _)| (low..=high).contains(&total.to_f64()));
    // Totals are grouped when there are too many, or when some lie too close to tell apart.
    let gaps = shown.clone().zip(shown.clone().skip(1)).map(|(a, b)| b.0.to_f64() - a.0.to_f64());
    let closest = gaps.fold(high - low, f64::min);
    let per_bar = ((high - low) / closest / MOST_BARS as f64 + 1e-9).floor() + 1.0;
    let width = closest * per_bar;

    let mut bars: Vec<Bar> = Vec::new();
    let hidden = odds.outcomes().take_while(|(total, _)| total.to_f64() < low).count();
    for (index, (total, chance)) in (hidden..).zip(shown) {
        let value = total.to_f64();
        let from = if per_bar > 1.0 {
            low + ((value - low) / width + 1e-9).floor() * width
        } else {
            value
        };
        if bars.last().is_none_or(|bar| bar.from != from) {
            bars.push(Bar::new(
                from,
                if per_bar > 1.0 { from + width - closest } else { from },
                0.0,
            ));
        }
        if let Some(bar) = bars.last_mut() {
            bar.chance += chance;
            bar.passing += match least {
                Some(least) => {
                    if value >= least {
                        chance
                    } else {
                        0.0
                    }
                }
                None => odds.passing().get(index).copied().unwrap_or(0.0),
            };
        }
    }
    let title = match report.subject {
        Subject::Margin => format!("{}: {}", language.text("chart-margin"), label(report)),
        Subject::Damage => format!("{}: {}", language.text("chart-damage"), label(report)),
        _ => label(report),
    };
    let grouping = if per_bar == 1.0 {
        None
    } else if bars.iter().all(|bar| bar.from.fract() == 0.0) {
        Some(language.say("chart-totals-a-bar", &[("count", Value::Number(width))]).to_string())
    } else {
        Some(language.text("chart-grouped"))
    };
    Chart::Bars { title, key: success_key(language), grouping, bars }
}

fn success_key(language: Language<'_>) -> [String; 2] {
    ["chart-success", "chart-no-success"].map(|key| language.text(key))
}

/// The chance of at least so many of each symbol.
fn of_symbols(report: &OddsReport, language: Language<'_>) -> Chart {
    let symbols = || report.odds.shown().iter().take(MOST_OUTCOMES);
    let most = symbols().map(|(_, odds)| visible_range(odds).1).fold(1.0, f64::max);
    let counts = (0..=most as i32).step_by((most / MOST_DCS).ceil() as usize);
    let curves = symbols().map(|(name, odds)| {
        let chances = counts.clone().map(|count| odds.at_least(&count.into()).probability());
        Curve::new(shortened(name, LABEL_CHARACTERS), chances.collect())
    });
    Chart::Lines {
        axis: language.text("table-at-least"),
        steps: counts.clone().map(f64::from).collect(),
        curves: curves.collect(),
        is_chance: true,
        mean: language.text("chart-mean"),
    }
}

fn curves(comparison: &Comparison, language: Language<'_>) -> Chart {
    let ranges = comparison.rolls.iter().map(|roll| visible_range(&roll.report.odds));
    let (low, high) =
        ranges.fold((f64::MAX, f64::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
    let (low, high) = (low.floor(), high.floor() + 1.0);
    let step = ((high - low) / MOST_DCS).ceil().max(1.0);
    let marked = comparison.target.as_ref().map(|(_, dc)| dc.to_f64());
    // The steps meet the marked DC.
    let low = low - marked.map_or(0.0, |dc| (low - dc.floor()).rem_euclid(step));
    let dcs: Vec<f64> =
        (0..=((high - low) / step).ceil() as usize).map(|i| low + i as f64 * step).collect();
    // A roll-under test is met by low totals, so its curves rise.
    let test = comparison.target.as_ref().map_or(Relation::AtLeast, |(test, _)| *test);
    let curves = comparison.rolls.iter().map(|roll| {
        let chances = dcs.iter().map(|&dc| {
            Number::try_from(dc as i64).map_or(0.0, |dc| roll.report.odds.probability_of(test, &dc))
        });
        Curve::new(label(&roll.report), chances.collect())
    });
    let curves = curves.collect();
    Chart::Curves { axis: language.text("range-dc"), dcs, curves, marked }
}

/// The totals between the tails that are too thin to see.
fn visible_range(odds: &Odds) -> (f64, f64) {
    let is_short = odds.possible_totals().is_some_and(|totals| totals <= DRAWN_WHOLE);
    let (mut below, mut range) = (0.0, (f64::MAX, f64::MIN));
    for (total, chance) in odds.outcomes() {
        // A flat distribution has no tails, however little each total weighs.
        let is_typical = chance * odds.outcomes().len() as f64 > 0.99;
        if is_short || is_typical || (below + chance > UNSEEN_TAIL && below < 1.0 - UNSEEN_TAIL) {
            range = (range.0.min(total.to_f64()), total.to_f64());
        }
        below += chance;
    }
    range
}

/// What a chart calls a roll.
pub fn label(report: &OddsReport) -> String {
    shortened(&report.plain_expression, LABEL_CHARACTERS)
}
