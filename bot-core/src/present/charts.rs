//! Reduces odds to charts that can be read on a phone.

use crate::dice::tree::{CheckKind, Comparison as Test};
use crate::dice::{Expression, Number, constant};
use crate::odds::{Comparison, Odds};
use crate::reply::{Bar, Chart, Curve, shortened};

/// A distribution with no more totals than this is drawn whole.
const DRAWN_WHOLE: usize = 48;
const MOST_BARS: usize = 100;
const MOST_DCS: f64 = 120.0;
/// The probability that each end of a longer one may lose.
const UNSEEN_TAIL: f64 = 0.000_5;
const LABEL_CHARACTERS: usize = 40;

pub(super) fn distribution(expression: &Expression, odds: &Odds) -> Chart {
    let check = expression.check.as_ref().and_then(|check| {
        let test = if let CheckKind::Dc(test) = check.kind { test } else { Test::AtLeast };
        Some((test, constant(&check.target).ok()??))
    });
    let (low, high) = visible_range(odds);
    let shown = odds.outcomes().filter(|(total, _)| (low..=high).contains(&total.to_f64()));
    // Totals are grouped when there are too many, or when some lie too close to tell apart.
    let gaps = shown.clone().zip(shown.clone().skip(1)).map(|(a, b)| b.0.to_f64() - a.0.to_f64());
    let closest = gaps.fold(high - low, f64::min);
    let per_bar = ((high - low) / closest / MOST_BARS as f64 + 1e-9).floor() + 1.0;
    let width = closest * per_bar;

    let mut bars: Vec<Bar> = Vec::new();
    for (total, chance) in shown {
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
            bar.passing += if passes { chance } else { 0.0 };
        }
    }
    Chart::Bars { title: label(expression), bars }
}

pub(super) fn curves(comparison: &Comparison) -> Chart {
    let ranges = comparison.rolls.iter().map(|roll| visible_range(&roll.odds));
    let (low, high) =
        ranges.fold((f64::MAX, f64::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)));
    let (low, high) = (low.floor(), high.floor() + 1.0);
    let step = ((high - low) / MOST_DCS).ceil().max(1.0);
    let dcs: Vec<f64> =
        (0..=((high - low) / step).ceil() as usize).map(|i| low + i as f64 * step).collect();
    // A roll-under test is met by low totals, so its curves rise.
    let test = comparison.target.as_ref().map_or(Test::AtLeast, |(test, _)| *test);
    let curves = comparison.rolls.iter().map(|roll| {
        let chances =
            dcs.iter().map(|&dc| roll.odds.probability_of(test, &Number::whole(dc as i64)));
        Curve::new(label(&roll.expression), chances.collect())
    });
    let (curves, marked) =
        (curves.collect(), comparison.target.as_ref().map(|(_, dc)| dc.to_f64()));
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
