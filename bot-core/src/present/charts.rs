//! Reduces odds to charts that can be read on a phone.

use crate::dice::compound::Compound;
use crate::dice::tree::{Check, CheckKind, Comparison as Test};
use crate::dice::{Expression, Number, constant};
use crate::game::title_of;
use crate::odds::{Comparison, Measure, Odds};
use crate::reply::{Bar, Chart, Curve, LabelledBar, shortened};

/// A distribution with no more totals than this is drawn whole.
const DRAWN_WHOLE: usize = 48;
const MOST_BARS: usize = 100;
const MOST_DCS: f64 = 120.0;
/// The probability that each end of a longer one may lose.
const UNSEEN_TAIL: f64 = 0.000_5;
const LABEL_CHARACTERS: usize = 40;

/// The outcomes where they are what was asked, and otherwise the totals.
pub(super) fn of_odds(expression: &Expression, odds: &Odds) -> Chart {
    let is_about_totals =
        expression.deals_damage() || matches!(expression.compound(), Some(Compound::Contest(_)));
    if is_about_totals || odds.verdicts().is_empty() || odds.chance().is_none() {
        return distribution(expression, odds);
    }
    let successes = expression.outcomes().successes;
    let bars = odds
        .verdicts()
        .iter()
        .map(|(term, chance)| LabelledBar::new(title_of(term), chance, successes.contains(term)));
    Chart::Outcomes {
        title: label(expression),
        key: ["Success", "No success"].map(Into::into),
        bars: bars.collect(),
    }
}

pub(super) fn of_comparison(comparison: &Comparison) -> Chart {
    match (comparison.measure, curves(comparison)) {
        (Measure::Success, _) => {
            let leaders = comparison.leaders();
            let bars = comparison.rolls.iter().enumerate().filter_map(|(index, roll)| {
                Some(LabelledBar::new(
                    label(&roll.expression),
                    roll.chance.as_ref()?,
                    leaders.contains(&index),
                ))
            });
            Chart::Outcomes {
                title: "Chance of success".into(),
                key: ["Best", "Others"].map(Into::into),
                bars: bars.collect(),
            }
        }
        (Measure::Mean, Chart::Curves { dcs, curves, .. }) => {
            Chart::Lines { axis: "At least".into(), steps: dcs, curves, is_chance: true }
        }
        (_, curves) => curves,
    }
}

pub(super) fn distribution(expression: &Expression, odds: &Odds) -> Chart {
    let is_contest = matches!(expression.compound(), Some(Compound::Contest(_)));
    // A natural die can overrule the total in any check but a `dc`, so the odds shade the others.
    let check = match (expression.check.as_deref(), expression.compound()) {
        (Some(Check { kind: CheckKind::Dc(test), target }), None) => {
            constant(target).ok().flatten().map(|dc| (*test, dc))
        }
        _ => is_contest.then_some((Test::Greater, Number::whole(0))),
    };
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
        let passes = check.as_ref().is_some_and(|(test, dc)| test.holds(total, dc));
        if let Some(bar) = bars.last_mut() {
            bar.chance += chance;
            bar.passing +=
                if passes { chance } else { odds.passing.get(index).copied().unwrap_or(0.0) };
        }
    }
    let subject = if is_contest {
        "Margin: "
    } else if expression.deals_damage() {
        "Damage: "
    } else {
        ""
    };
    Chart::Bars { title: format!("{subject}{}", label(expression)), bars }
}

fn curves(comparison: &Comparison) -> Chart {
    let ranges = comparison.rolls.iter().map(|roll| visible_range(&roll.odds));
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
    let test = comparison.target.as_ref().map_or(Test::AtLeast, |(test, _)| *test);
    let curves = comparison.rolls.iter().map(|roll| {
        let chances =
            dcs.iter().map(|&dc| roll.odds.probability_of(test, &Number::whole(dc as i64)));
        Curve::new(label(&roll.expression), chances.collect())
    });
    let curves = curves.collect();
    Chart::Curves { dcs, curves, marked }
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

fn label(expression: &Expression) -> String {
    shortened(&expression.without_tags(), LABEL_CHARACTERS)
}
