//! Draws Rollwright's charts as PNG pictures.
//!
//! A picture brings its own dark background and large type, so that it reads on a phone in a light
//! or a dark chat.

mod canvas;
mod plot;
mod style;

use canvas::{Align, Canvas};
use plot::Plot;
use rollwright_core::reply::{Bar, Chart, Curve, LabelledBar};
use style::{
    BACKGROUND, BOTTOM, DASHES, FAILING, HEIGHT, KEY_ROW, LABEL_SIZE, LEFT, MUTED, RIGHT, SERIES,
    TEXT, TITLE_SIZE, WIDTH,
};

/// The chart as a PNG, or `None` if it has nothing to draw.
pub fn png(chart: &Chart) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, BACKGROUND)?;
    match chart {
        Chart::Bars { title, key, grouping, bars } => {
            draw_bars(&mut canvas, title, key, grouping.as_deref(), bars)?
        }
        Chart::Curves { axis, dcs, curves, marked } => {
            let plot = draw_curves(&mut canvas, axis, dcs, curves, None)?;
            if let Some(dc) = marked.filter(|dc| (plot.low..=plot.high).contains(dc)) {
                canvas.rectangle(plot.x(dc) - 1.5, plot.top - 8.0, plot.x(dc) + 1.5, BOTTOM, TEXT);
            }
        }
        Chart::Lines { axis, steps, curves, is_chance, mean } => {
            let unit = if *is_chance { None } else { Some(&**mean) };
            _ = draw_curves(&mut canvas, axis, steps, curves, unit)?
        }
        Chart::Outcomes { title, key, bars } => draw_outcomes(&mut canvas, title, key, bars),
        _ => return None,
    }
    canvas.encode()
}

fn draw_bars(
    canvas: &mut Canvas,
    title: &str,
    key: &[String; 2],
    grouping: Option<&str>,
    bars: &[Bar],
) -> Option<()> {
    let (first, last) = (bars.first()?, bars.last()?);
    let pitch =
        bars.windows(2).map(|pair| pair[1].from - pair[0].from).reduce(f64::min).unwrap_or(1.0);
    let middle = |bar: &Bar| f64::midpoint(bar.from, bar.to);
    let tallest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
    let is_shaded = bars.iter().any(|bar| bar.passing > 0.0);
    let is_whole = bars.iter().all(|bar| bar.from.fract() == 0.0);
    let top = 96.0 + if is_shaded || grouping.is_some() { KEY_ROW } else { 0.0 };
    let plot = Plot {
        low: middle(first) - pitch * 0.7,
        high: middle(last) + pitch * 0.7,
        tallest,
        top,
        is_chance: true,
    };
    draw_title(canvas, title);
    let key_end = if is_shaded { draw_key(canvas, key) } else { 0.0 };
    if let Some(note) = grouping {
        let size = fitting_size(canvas, note, LABEL_SIZE, RIGHT - key_end);
        canvas.text(note, (RIGHT, 102.0), size, MUTED, Align::Right);
    }
    plot.draw_axes(canvas, is_whole);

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

fn draw_outcomes(canvas: &mut Canvas, title: &str, key: &[String; 2], bars: &[LabelledBar]) {
    const BAR_LEFT: f32 = 340.0;
    const LONGEST: f32 = 300.0;
    draw_title(canvas, title);
    draw_key(canvas, key);
    let (top, tallest) =
        (124.0, bars.iter().map(|bar| bar.chance).fold(f64::MIN_POSITIVE, f64::max));
    let row = ((HEIGHT - 16.0 - top) / bars.len() as f32).min(96.0);
    for (index, bar) in bars.iter().enumerate() {
        let middle = top + row * (index as f32 + 0.5);
        let label = drawable(&bar.label, index);
        let size = fitting_size(canvas, &label, LABEL_SIZE + 4.0, BAR_LEFT - 40.0);
        canvas.text(&label, (BAR_LEFT - 16.0, middle + 10.0), size, TEXT, Align::Right);
        let right = BAR_LEFT + (LONGEST * (bar.chance / tallest) as f32).max(2.0);
        canvas.rectangle(
            BAR_LEFT,
            middle - row * 0.36,
            right,
            middle + row * 0.36,
            if bar.is_good { SERIES[0] } else { FAILING },
        );
        canvas.text(
            &bar.percent,
            (right + 12.0, middle + 10.0),
            LABEL_SIZE + 4.0,
            TEXT,
            Align::Left,
        );
    }
}

/// Without a `unit`, the heights are chances.
fn draw_curves(
    canvas: &mut Canvas,
    axis: &str,
    steps: &[f64],
    curves: &[Curve],
    unit: Option<&str>,
) -> Option<Plot> {
    let is_chance = unit.is_none();
    // A long label gets a whole row of the key, as long as that leaves room for the curves.
    let is_short =
        |curve: &Curve| canvas.width_of(&curve.label, LABEL_SIZE - 4.0) <= WIDTH / 2.0 - 100.0;
    let across = if curves.len() > 4 || curves.iter().all(is_short) { 2 } else { 1 };
    let highest = curves
        .iter()
        .flat_map(|curve| curve.chances.iter().copied())
        .fold(f64::MIN_POSITIVE, f64::max);
    let mut top = 46.0 + KEY_ROW * curves.len().div_ceil(across) as f32;
    // Percent signs say what a chance is, and a bare number needs a word.
    if let Some(unit) = unit {
        canvas.text(unit, (8.0, top), LABEL_SIZE, TEXT, Align::Left);
        top += KEY_ROW;
    }
    let plot = Plot {
        low: *steps.first()?,
        high: *steps.last()?,
        tallest: if is_chance { 1.0 } else { highest },
        top,
        is_chance,
    };
    plot.draw_axes(canvas, true);
    canvas.text(
        axis,
        (8.0, HEIGHT - 16.0),
        fitting_size(canvas, axis, LABEL_SIZE, LEFT - 26.0),
        TEXT,
        Align::Left,
    );
    for (index, ((curve, colour), dashes)) in
        curves.iter().zip(SERIES).zip(DASHES.into_iter().cycle()).enumerate()
    {
        let points =
            steps.iter().zip(&curve.chances).map(|(&step, &height)| (plot.x(step), plot.y(height)));
        canvas.line(points, colour, dashes);
        let (x, y) = (
            24.0 + (index % across) as f32 * WIDTH / 2.05,
            44.0 + (index / across) as f32 * KEY_ROW,
        );
        canvas.line([(x, y - 9.0), (x + 56.0, y - 9.0)].into_iter(), colour, dashes);
        let label = drawable(&curve.label, index);
        let size = fitting_size(canvas, &label, LABEL_SIZE + 4.0, WIDTH / across as f32 - 100.0);
        canvas.text(&label, (x + 68.0, y), size, TEXT, Align::Left);
    }
    Some(plot)
}

/// A rule can be in an alphabet that the font lacks. A label is then its place in the reply.
fn drawable(label: &str, index: usize) -> String {
    if label.chars().all(Chart::can_show) { label.to_owned() } else { format!("#{}", index + 1) }
}

fn draw_title(canvas: &mut Canvas, title: &str) {
    if !title.chars().all(Chart::can_show) {
        return;
    }
    canvas.text(
        title,
        (24.0, 54.0),
        fitting_size(canvas, title, TITLE_SIZE, WIDTH - 48.0),
        TEXT,
        Align::Left,
    );
}

/// Says what the two colours of bars stand for, and gives the place after that.
fn draw_key(canvas: &mut Canvas, labels: &[String; 2]) -> f32 {
    let mut x = 24.0;
    for (label, colour) in labels.iter().zip([SERIES[0], FAILING]) {
        canvas.rectangle(x, 82.0, x + 24.0, 104.0, colour);
        canvas.text(label, (x + 34.0, 102.0), LABEL_SIZE, MUTED, Align::Left);
        x += 60.0 + canvas.width_of(label, LABEL_SIZE);
    }
    x
}

fn fitting_size(canvas: &Canvas, text: &str, size: f32, room: f32) -> f32 {
    size * (room / canvas.width_of(text, size)).min(1.0)
}

#[cfg(test)]
mod tests {
    use rollwright_core::Bot;
    use rollwright_core::query::Query;

    use super::*;

    #[test]
    fn the_font_has_all_that_a_chart_may_show() {
        let canvas = Canvas::new(1.0, 1.0, BACKGROUND).unwrap();
        for c in ('\0'..='\u{2FFF}').filter(|c| Chart::can_show(*c)) {
            assert!(canvas.has_glyph(c), "{c}");
        }
    }

    #[test]
    fn odd_distributions_still_make_a_picture() {
        let bot = Bot::builder().build().unwrap();
        let odds = [
            "8d6",
            "d20+7 vs 15",
            "d6 against d6",
            "(0..20)d6>=5",
            "0d6",
            "d6/7",
            "1 / d100",
            "2^d50",
            "d6-6+2^53",
            "d[1,1000000000000]",
            "d2/10^15/10^15",
            "3d[skull*3, shield*2, -]",
            "x = d6; when x > 4: 成功; when x > 2: Teilerfolg; otherwise: Провал",
        ];
        let requests = odds.map(|text| (Query::Odds, text));
        for (query, text) in
            requests.into_iter().chain([(Query::Compare, "d1|d1"), (Query::Compare, "d6|d6*10^15")])
        {
            let answer = bot.query(&query, text, bot.language("en")).unwrap();
            let picture = png(answer.reply().chart.as_ref().unwrap()).unwrap();
            assert!(
                picture.starts_with(b"\x89PNG") && picture.len() < 80_000,
                "{text}: {} bytes",
                picture.len()
            );
        }
    }
}
