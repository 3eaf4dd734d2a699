//! Draws Rollwright's charts as PNG pictures.
//!
//! A picture brings its own dark background and large type, so that it reads on a phone in a light
//! or a dark chat.

mod canvas;

use canvas::{Align, Canvas, Colour};
use rollwright_core::reply::{Bar, Chart, Curve};

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 500.0;
const LEFT: f32 = 104.0;
const RIGHT: f32 = WIDTH - 32.0;
const BOTTOM: f32 = HEIGHT - 56.0;
const TITLE_SIZE: f32 = 42.0;
const LABEL_SIZE: f32 = 34.0;

const BACKGROUND: Colour = [0x1b, 0x1e, 0x2b];
const GRID: Colour = [0x38, 0x3d, 0x52];
const TEXT: Colour = [0xf2, 0xf3, 0xf8];
const MUTED: Colour = [0xb4, 0xb9, 0xcc];
const FAILING: Colour = [0x66, 0x6e, 0x8c];
/// From the Okabe–Ito palette, which stays distinct with colour blindness.
const SERIES: [Colour; 4] =
    [[0xe6, 0x9f, 0x00], [0x56, 0xb4, 0xe9], [0x00, 0xc0, 0x8b], [0xcc, 0x79, 0xa7]];
const DASHES: [&[f32]; 4] = [&[], &[16.0, 8.0], &[5.0, 7.0], &[22.0, 7.0, 5.0, 7.0]];

/// The chart as a PNG, or `None` if it has nothing to draw.
pub fn png(chart: &Chart) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, BACKGROUND)?;
    match chart {
        Chart::Bars { title, bars } => draw_bars(&mut canvas, title, bars)?,
        Chart::Curves { dcs, curves, marked } => draw_curves(&mut canvas, dcs, curves, *marked)?,
        _ => return None,
    }
    canvas.encode()
}

fn draw_bars(canvas: &mut Canvas, title: &str, bars: &[Bar]) -> Option<()> {
    let (first, last) = (bars.first()?, bars.last()?);
    let pitch =
        bars.windows(2).map(|pair| pair[1].from - pair[0].from).reduce(f64::min).unwrap_or(1.0);
    let middle = |bar: &Bar| f64::midpoint(bar.from, bar.to);
    let tallest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
    let plot = Plot {
        low: middle(first) - pitch * 0.7,
        high: middle(last) + pitch * 0.7,
        tallest,
        top: 96.0,
    };
    canvas.text(
        title,
        (24.0, 54.0),
        fitting_size(canvas, title, TITLE_SIZE, WIDTH - 48.0),
        TEXT,
        Align::Left,
    );
    plot.draw_axes(canvas, bars.iter().all(|bar| bar.from.fract() == 0.0));

    let is_shaded = bars.iter().any(|bar| bar.passing > 0.0);
    let half = ((plot.x(pitch) - plot.x(0.0)) * 0.42).clamp(1.0, 70.0);
    for bar in bars {
        let (left, right) = (plot.x(middle(bar)) - half, plot.x(middle(bar)) + half);
        // Even the rarest total gets a sliver.
        let top = |chance| plot.y(chance).min(BOTTOM - 2.0);
        canvas.rectangle(
            left,
            top(bar.chance),
            right,
            BOTTOM,
            if is_shaded { FAILING } else { SERIES[1] },
        );
        if bar.passing > 0.0 {
            canvas.rectangle(left, top(bar.passing), right, BOTTOM, SERIES[0]);
        }
    }
    Some(())
}

fn draw_curves(
    canvas: &mut Canvas,
    dcs: &[f64],
    curves: &[Curve],
    marked: Option<f64>,
) -> Option<()> {
    let top = 46.0 + 40.0 * curves.len().div_ceil(2) as f32;
    let plot = Plot { low: *dcs.first()?, high: *dcs.last()?, tallest: 1.0, top };
    plot.draw_axes(canvas, true);
    canvas.text("DC", (12.0, HEIGHT - 16.0), LABEL_SIZE, TEXT, Align::Left);
    if let Some(dc) = marked.filter(|dc| (plot.low..=plot.high).contains(dc)) {
        canvas.rectangle(plot.x(dc) - 1.5, top - 8.0, plot.x(dc) + 1.5, BOTTOM, TEXT);
    }
    for (index, ((curve, colour), dashes)) in curves.iter().zip(SERIES).zip(DASHES).enumerate() {
        let points =
            dcs.iter().zip(&curve.chances).map(|(&dc, &chance)| (plot.x(dc), plot.y(chance)));
        canvas.line(points, colour, dashes);
        let (x, y) = (24.0 + (index % 2) as f32 * WIDTH / 2.05, 44.0 + (index / 2) as f32 * 40.0);
        canvas.line([(x, y - 9.0), (x + 56.0, y - 9.0)].into_iter(), colour, dashes);
        let size = fitting_size(canvas, &curve.label, LABEL_SIZE + 4.0, WIDTH / 2.0 - 100.0);
        canvas.text(&curve.label, (x + 68.0, y), size, TEXT, Align::Left);
    }
    Some(())
}

fn fitting_size(canvas: &Canvas, text: &str, size: f32, room: f32) -> f32 {
    size * (room / canvas.width_of(text, size)).min(1.0)
}

/// Maps totals from `low` to `high`, and chances up to `tallest`, onto the picture.
struct Plot {
    low: f64,
    high: f64,
    tallest: f64,
    top: f32,
}

impl Plot {
    fn x(&self, total: f64) -> f32 {
        LEFT + ((total - self.low) / (self.high - self.low)) as f32 * (RIGHT - LEFT)
    }

    fn y(&self, chance: f64) -> f32 {
        BOTTOM - (chance / self.tallest) as f32 * (BOTTOM - self.top)
    }

    fn draw_axes(&self, canvas: &mut Canvas, whole_totals: bool) {
        for percent in ticks(0.0, self.tallest * 100.0, 5.0, 0.0) {
            let y = self.y(percent / 100.0);
            canvas.rectangle(LEFT, y - 1.0, RIGHT, y + 1.0, GRID);
            canvas.text(
                &format!("{}%", label(percent)),
                (LEFT - 12.0, y + 9.0),
                LABEL_SIZE,
                MUTED,
                Align::Right,
            );
        }
        let totals = |most| ticks(self.low, self.high, most, f64::from(whole_totals));
        let fits = |ticks: &Vec<f64>| {
            let widest = ticks
                .iter()
                .map(|&tick| canvas.width_of(&label(tick), LABEL_SIZE))
                .fold(0.0, f32::max);
            (widest + 18.0) * ticks.len() as f32 <= RIGHT - LEFT
        };
        for total in
            [13.0, 8.0, 5.0, 3.0, 2.0].into_iter().map(totals).find(fits).unwrap_or_default()
        {
            let text = label(total);
            let x = self.x(total).min(WIDTH - 4.0 - canvas.width_of(&text, LABEL_SIZE) / 2.0);
            canvas.rectangle(self.x(total) - 1.0, BOTTOM, self.x(total) + 1.0, BOTTOM + 8.0, MUTED);
            canvas.text(&text, (x, HEIGHT - 16.0), LABEL_SIZE, MUTED, Align::Centre);
        }
    }
}

/// At most about `most` round numbers from `low` to `high`, no closer than `finest`.
fn ticks(low: f64, high: f64, most: f64, finest: f64) -> Vec<f64> {
    let rough = ((high - low) / most).max(finest);
    let magnitude = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0, 10.0]
        .map(|m| m * magnitude)
        .into_iter()
        .find(|&step| step >= rough)
        .unwrap_or(rough);
    let first = (low / step).ceil();
    let ticks = (0..=most as u32).map(|index| (first + f64::from(index)) * step);
    ticks.take_while(|&tick| tick <= high + step * 1e-9).collect()
}

fn label(value: f64) -> String {
    let (scale, suffix) = [(1e12, "T"), (1e9, "G"), (1e6, "M")]
        .into_iter()
        .find(|(scale, _)| value.abs() >= *scale && (value / scale * 100.0).fract() == 0.0)
        .unwrap_or((1.0, ""));
    let digits = format!("{:.6}", value / scale + 0.0);
    format!("{}{suffix}", digits.trim_end_matches('0').trim_end_matches('.'))
}

#[cfg(test)]
mod tests {
    use rollwright_core::Bot;
    use rollwright_core::query::Query;

    use super::*;

    #[test]
    fn ticks_are_round_and_in_range() {
        assert_eq!(ticks(0.3, 20.7, 5.0, 1.0), [5.0, 10.0, 15.0, 20.0]);
        assert_eq!(
            ticks(-1.7, 1.7, 13.0, 1.0).into_iter().map(label).collect::<Vec<_>>(),
            ["-1", "0", "1"]
        );
        assert_eq!([label(2_500_000.0), label(0.1 + 0.2)], ["2.5M", "0.3"]);
    }

    #[test]
    fn odd_distributions_still_make_a_picture() {
        let bot = Bot::builder().build().unwrap();
        let odds = [
            "8d6",
            "0d6",
            "d6/7",
            "1/d100",
            "2^d50",
            "d6-6+2^53",
            "d[1,1000000000000]",
            "d2/10^15/10^15",
        ];
        let requests = odds.map(|text| (Query::Odds, text));
        for (query, text) in
            requests.into_iter().chain([(Query::Compare, "d1|d1"), (Query::Compare, "d6|d6*10^15")])
        {
            let answer = bot.query(&query, text, bot.language("en")).unwrap();
            let picture = png(answer.reply().chart.as_ref().unwrap()).unwrap();
            assert!(
                picture.starts_with(b"\x89PNG") && picture.len() < 60_000,
                "{text}: {} bytes",
                picture.len()
            );
        }
    }
}
