//! Axes, and where a value lies between them.

use crate::canvas::{Align, Canvas};
use crate::style::{BOTTOM, GRID, HEIGHT, LABEL_SIZE, LEFT, MUTED, RIGHT, WIDTH};

/// Maps totals from `low` to `high`, and chances up to `tallest`, onto the picture.
pub(crate) struct Plot {
    pub low: f64,
    pub high: f64,
    pub tallest: f64,
    pub top: f32,
    /// Whether heights are chances, which are labelled in percent.
    pub is_chance: bool,
}

impl Plot {
    pub(crate) fn x(&self, total: f64) -> f32 {
        LEFT + ((total - self.low) / (self.high - self.low)) as f32 * (RIGHT - LEFT)
    }

    pub(crate) fn y(&self, chance: f64) -> f32 {
        BOTTOM - (chance / self.tallest) as f32 * (BOTTOM - self.top)
    }

    pub(crate) fn draw_axes(&self, canvas: &mut Canvas, whole_totals: bool) {
        let (scale, unit) = if self.is_chance { (100.0, "%") } else { (1.0, "") };
        for height in ticks(0.0, self.tallest * scale, 5.0, 0.0) {
            let y = self.y(height / scale);
            canvas.rectangle(LEFT, y - 1.0, RIGHT, y + 1.0, GRID);
            canvas.text(
                &format!("{}{unit}", label(height)),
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
}
