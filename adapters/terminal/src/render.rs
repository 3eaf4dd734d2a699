//! Reply → text for a terminal. Spans hold no control characters, so nothing needs escaping.

use std::io::{self, IsTerminal, Write};

use rollwright_core::odds::Odds;
use rollwright_core::reply::{Block, Span, Style};
use rollwright_core::report::OddsReport;
use rollwright_core::{Language, Reply};

const CSV_HEADINGS: &str = "total,ways,exactly,at_least,at_most";

/// Whether to use colour on `stream`. It honours `NO_COLOR`.
pub fn colour_for(stream: &impl IsTerminal) -> bool {
    let is = |name, wanted: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| wanted(&value));
    stream.is_terminal()
        && !is("NO_COLOR", |value| !value.is_empty())
        && !is("TERM", |value| value == "dumb")
}

/// The text, the state and the chart of a reply.
pub fn render(reply: &Reply, colour: bool) -> String {
    let blocks = reply.blocks.iter().map(|block| match block {
        Block::Line(line) if colour => line.spans().iter().map(styled).collect(),
        Block::Quote(words) if colour => format!("\x1b[3m{words}\x1b[0m"),
        plain => plain.to_string(),
    });
    let chart = reply.chart.iter().map(|chart| format!("\n{chart}"));
    blocks.chain(reply.state.iter().cloned()).chain(chart).collect::<Vec<_>>().join("\n")
}

/// The plain text stays inside the colour, since not every terminal can strike text through.
fn styled(span: &Span) -> String {
    let code = match span.style() {
        Style::Notation => "36",
        Style::Total => "1",
        Style::Dropped => "2;9",
        Style::Success => "1;32",
        Style::Failure => "31",
        _ => return span.to_string(),
    };
    format!("\x1b[{code}m{span}\x1b[0m")
}

/// Writes every total with its ways and its chances.
pub fn write_table(out: &mut impl Write, odds: &Odds, language: Language<'_>) -> io::Result<()> {
    let headings = ["total", "ways", "exactly", "at-least", "at-most"]
        .map(|key| language.text(&format!("table-{key}")));
    let rows = || {
        odds.rows().map(|row| {
            let ways = row.exactly.ways().map_or_else(|| "-".into(), |(ways, _)| ways);
            [
                row.total.to_string(),
                ways,
                row.exactly.to_string(),
                row.at_least.to_string(),
                row.at_most.to_string(),
            ]
        })
    };
    let most_ways = odds
        .likeliest()
        .first()
        .and_then(|total| odds.exactly(total).ways())
        .map_or(0, |(ways, _)| ways.len());
    let longest_total =
        odds.outcomes().map(|(total, _)| total.to_string().len()).max().unwrap_or(0);
    let mut widths = [longest_total, most_ways, 7, 7, 7];
    widths
        .iter_mut()
        .zip(&headings)
        .for_each(|(width, heading)| *width = heading.chars().count().max(*width));
    for cells in [headings].into_iter().chain(rows()) {
        let padded: Vec<_> =
            cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        writeln!(out, "{}", padded.join("  "))?;
    }
    Ok(())
}

/// The table of one roll as CSV, or that of each step of a range.
pub fn write_csv(out: &mut impl Write, reports: &[&OddsReport]) -> io::Result<()> {
    let has_steps = reports.iter().any(|report| report.step.is_some());
    writeln!(out, "{}{CSV_HEADINGS}", if has_steps { "step," } else { "" })?;
    reports.iter().try_for_each(|report| {
        let start = report.step.map(|step| format!("{step},")).unwrap_or_default();
        write_csv_rows(out, &start, &report.odds)
    })
}

fn write_csv_rows(out: &mut impl Write, start: &str, odds: &Odds) -> io::Result<()> {
    odds.rows().try_for_each(|row| {
        let ways = row.exactly.ways().map(|(ways, _)| ways).unwrap_or_default();
        let [exactly, at_least, at_most] =
            [row.exactly, row.at_least, row.at_most].map(|chance| chance.probability());
        writeln!(out, "{start}{},{ways},{exactly:?},{at_least:?},{at_most:?}", row.total.to_f64())
    })
}
