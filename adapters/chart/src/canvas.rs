//! Rectangles, lines and text on an opaque picture.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use tiny_skia::{Color, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

const FONT: &[u8] = include_bytes!("../font/NotoSans-subset.ttf");

pub(crate) type Colour = [u8; 3];

pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) struct Canvas {
    pixmap: Pixmap,
    font: FontRef<'static>,
}

impl Canvas {
    pub(crate) fn new(width: f32, height: f32, [red, green, blue]: Colour) -> Option<Self> {
        let mut pixmap = Pixmap::new(width as u32, height as u32)?;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Some(Self { pixmap, font: FontRef::try_from_slice(FONT).ok()? })
    }

    /// Snaps to whole pixels, which is sharper and compresses better.
    pub(crate) fn rectangle(
        &mut self,
        left: f32,
        top: f32,
        right: f32,
        bottom: f32,
        colour: Colour,
    ) {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let snap = |edge: f32, most: usize| (edge.round() as usize).min(most);
        let rows = self.pixmap.data_mut().chunks_exact_mut(4 * width);
        for row in rows.take(snap(bottom, height)).skip(snap(top, height)) {
            let pixels = row.chunks_exact_mut(4).take(snap(right, width)).skip(snap(left, width));
            pixels.for_each(|pixel| pixel[..3].copy_from_slice(&colour));
        }
    }

    pub(crate) fn line(
        &mut self,
        points: impl Iterator<Item = (f32, f32)>,
        [red, green, blue]: Colour,
        dashes: &[f32],
    ) {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let Some(path) = path.finish() else { return };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        let dash = StrokeDash::new(dashes.to_vec(), 0.0);
        let stroke = Stroke { width: 6.0, line_join: LineJoin::Round, dash, ..Stroke::default() };
        self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }

    #[cfg(test)]
    pub(crate) fn has_glyph(&self, c: char) -> bool {
        self.font.glyph_id(c).0 != 0
    }

    pub(crate) fn width_of(&self, text: &str, size: f32) -> f32 {
        let font = self.font.as_scaled(size);
        text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
    }

    pub(crate) fn text(
        &mut self,
        text: &str,
        (x, baseline): (f32, f32),
        size: f32,
        colour: Colour,
        align: Align,
    ) {
        let mut x = match align {
            Align::Left => x,
            Align::Centre => x - self.width_of(text, size) / 2.0,
            Align::Right => (x - self.width_of(text, size)).max(0.0),
        };
        let (font, width) = (self.font.as_scaled(size), self.pixmap.width() as usize);
        for id in text.chars().map(|c| font.glyph_id(c)) {
            let glyph =
                font.outline_glyph(id.with_scale_and_position(size, point(x, baseline.round())));
            x += font.h_advance(id);
            let Some(glyph) = glyph else { continue };
            let corner = glyph.px_bounds().min;
            glyph.draw(|dx, dy, coverage| {
                let (column, row) =
                    ((corner.x + dx as f32) as usize, (corner.y + dy as f32) as usize);
                let row = self.pixmap.data_mut().chunks_exact_mut(4 * width).nth(row);
                let pixel = row.and_then(|row| row.chunks_exact_mut(4).nth(column));
                for (channel, ink) in pixel.into_iter().flatten().zip(colour) {
                    *channel = (f32::from(*channel)
                        + (f32::from(ink) - f32::from(*channel)) * coverage.min(1.0))
                        as u8;
                }
            });
        }
    }

    pub(crate) fn encode(self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header().ok()?.write_image_data(self.pixmap.data()).ok()?;
        Some(bytes)
    }
}
