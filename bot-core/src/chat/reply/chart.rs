//! Charts as data.

use std::fmt;

use crate::odds::Chance;

/// The most rows in the plain-text form.
const TEXT_ROWS: usize = 40;
const TEXT_BAR_WIDTH: f64 = 32.0;

/// A chart of probabilities, each from 0 to 1. It displays as rows of text.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Chart {
    /// A distribution.
    Bars {
        /// What was rolled.
        title: String,
        /// What the passing part of a bar stands for, and what the rest does.
        key: [String; 2],
        /// Says that a bar has several totals, if it does.
        grouping: Option<String>,
        /// In rising order.
        bars: Vec<Bar>,
    },
    /// The chance to meet each DC, for several rolls.
    Curves {
        /// What a DC is called.
        axis: String,
        /// The DCs, in rising order.
        dcs: Vec<f64>,
        /// One for each roll.
        curves: Vec<Curve>,
        /// A DC to point out.
        marked: Option<f64>,
    },
    /// The chance of each outcome.
    Outcomes {
        /// What was rolled.
        title: String,
        /// What a good bar stands for, and what any other does.
        key: [String; 2],
        /// From top to bottom.
        bars: Vec<LabelledBar>,
    },
    /// Values that change along a range.
    Lines {
        /// What the steps are, such as `AC`.
        axis: String,
        /// In rising order.
        steps: Vec<f64>,
        /// Each has a value for each step.
        curves: Vec<Curve>,
        /// Whether the values are chances, and not means.
        is_chance: bool,
        /// What a mean is called.
        mean: String,
    },
}

impl Chart {
    /// Whether the font of a picture has `c`. Words with other letters need another language.
    pub fn can_show(c: char) -> bool {
        matches!(c, ' '..='~' | '¡'..='ſ' | 'Ѐ'..='џ' | 'Ґ' | 'ґ' | '–' | '’' | '…')
    }
}

/// One outcome of a chart.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct LabelledBar {
    /// What it is the chance of.
    pub label: String,
    /// From 0 to 1.
    pub chance: f64,
    /// The chance as a reply words it.
    pub percent: String,
    /// Whether it is a success, or the best of those compared.
    pub is_good: bool,
}

impl LabelledBar {
    /// A bar for `chance`.
    pub(crate) fn new(label: String, chance: &Chance, is_good: bool) -> Self {
        Self { label, chance: chance.probability(), percent: chance.to_string(), is_good }
    }
}

/// The totals from `from` to `to`, which are equal where a bar has one total.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Bar {
    /// The lowest total.
    pub from: f64,
    /// The highest total.
    pub to: f64,
    /// The chance of any of them.
    pub chance: f64,
    /// The part of `chance` that passes the roll's check.
    pub passing: f64,
}

impl Bar {
    /// A bar for the totals from `from` to `to`, with nothing shaded.
    pub(crate) fn new(from: f64, to: f64, chance: f64) -> Self {
        Self { from, to, chance, passing: 0.0 }
    }
}

/// One roll's chance at each DC of its chart.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Curve {
    /// What was rolled.
    pub label: String,
    /// One for each DC.
    pub chances: Vec<f64>,
}

impl Curve {
    /// A curve with one chance for each DC.
    pub(crate) fn new(label: String, chances: Vec<f64>) -> Self {
        Self { label, chances }
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = match self {
            Self::Bars { bars, .. } => bar_rows(bars),
            Self::Curves { axis, dcs, curves, .. } => curve_rows(axis, dcs, curves, 1.0),
            Self::Outcomes { bars, .. } => bars.iter().map(outcome_row).collect(),
            Self::Lines { axis, steps, curves, is_chance, .. } => {
                let values = curves.iter().flat_map(|curve| curve.chances.iter().copied());
                curve_rows(
                    axis,
                    steps,
                    curves,
                    if *is_chance { 1.0 } else { values.fold(f64::MIN_POSITIVE, f64::max) },
                )
            }
        };
        let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
        let rows =
            rows.iter().map(|(label, row)| format!("{label:>width$} {row}").trim_end().to_owned());
        f.write_str(&rows.collect::<Vec<_>>().join("\n"))
    }
}

/// Where some bars pass a check, the others are drawn lighter.
fn bar_rows(bars: &[Bar]) -> Vec<(String, String)> {
    let per_row = bars.len().div_ceil(TEXT_ROWS).max(1);
    let sum = |row: &[Bar], part: fn(&Bar) -> f64| row.iter().map(part).sum::<f64>();
    let tallest = bars.chunks(per_row).map(|row| sum(row, |bar| bar.chance)).fold(0.0, f64::max);
    let is_shaded = bars.iter().any(|bar| bar.passing > 0.0);
    let cells = |chance: f64| (chance / tallest * TEXT_BAR_WIDTH).round() as usize;
    let rows = bars.chunks(per_row).map(|row| {
        let [from, to] = [row[0].from, row[row.len() - 1].to].map(super::decimal);
        let all = cells(sum(row, |bar| bar.chance));
        let solid = if is_shaded { cells(sum(row, |bar| bar.passing)) } else { all };
        let label = if from == to { from } else { format!("{from}–{to}") };
        (label, "░".repeat(all.saturating_sub(solid)) + &"█".repeat(solid))
    });
    rows.collect()
}

fn outcome_row(bar: &LabelledBar) -> (String, String) {
    let cells = (bar.chance.clamp(0.0, 1.0) * TEXT_BAR_WIDTH).round() as usize;
    (bar.label.clone(), if bar.is_good { "█" } else { "░" }.repeat(cells))
}

fn curve_rows(axis: &str, dcs: &[f64], curves: &[Curve], tallest: f64) -> Vec<(String, String)> {
    let width = (TEXT_BAR_WIDTH * 2.0) as usize / curves.len().clamp(2, 32) - 1;
    let headings =
        curves.iter().map(|curve| format!("{:width$} ", super::shortened(&curve.label, width)));
    let rows =
        dcs.iter().enumerate().step_by(dcs.len().div_ceil(TEXT_ROWS).max(1)).map(|(index, dc)| {
            let cells = |curve: &Curve| {
                curve
                    .chances
                    .get(index)
                    .map_or(0.0, |chance| (chance / tallest).min(1.0) * width as f64)
            };
            let bars = curves
                .iter()
                .map(|curve| format!("{:width$} ", "█".repeat(cells(curve).round() as usize)));
            (dc.to_string(), bars.collect())
        });
    [(axis.to_owned(), headings.collect())].into_iter().chain(rows).collect()
}
