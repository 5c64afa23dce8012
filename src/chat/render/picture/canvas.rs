//! Shapes and text, drawn to a PNG with a font of our own.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// Red, green and blue, as `0xrrggbb`.
pub type Colour = u32;

/// An `x` and a `y`, in pixels from the top left corner.
pub type Point = (f32, f32);

/// A rectangle, by its edges.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// `count` equal columns, `gap` apart.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.width() + gap) / count as f32;
        (0..count).map(move |column| {
            let left = self.left + pitch * column as f32;
            Self { left, right: left + pitch - gap, ..self }
        })
    }
}

/// How text is written.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

impl Pen {
    /// The two faces are in the binary; the host's fonts are never read.
    fn face(self) -> Face<'static> {
        let font = if self.bold { notosans::BOLD_TTF } else { notosans::REGULAR_TTF };
        Face::parse(font, 0).expect("the built-in fonts are whole")
    }

    /// The glyphs of `text`, each with its width.
    fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let face = self.face();
        text.chars().map(move |letter| {
            let glyph = face.glyph_index(letter).unwrap_or_default();
            let units = face.glyph_hor_advance(glyph).unwrap_or_default();
            (glyph, self.size * f32::from(units) / f32::from(face.units_per_em()))
        })
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, width)| width).sum()
    }

    /// This pen, made smaller if `text` would be wider than `room`.
    pub fn fitting(self, text: &str, room: f32) -> Self {
        Self { size: self.size * room / self.width(text).max(room), ..self }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A drawing in progress. What comes later covers what came before.
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self(Pixmap::new(width, height).expect("a picture has a size"))
    }

    pub fn rectangle(&mut self, area: Area, radius: f32, colour: Colour) {
        let radius = radius.min(area.width() / 2.0).min(area.height() / 2.0);
        let (Area { left, top, right, bottom }, mut path) = (area, PathBuilder::new());
        for (across, down) in [(radius, 0.0), (0.0, radius)] {
            let bar = Rect::from_ltrb(left + across, top + down, right - across, bottom - down);
            bar.into_iter().for_each(|bar| path.push_rect(bar));
        }
        for x in [left + radius, right - radius] {
            path.push_circle(x, top + radius, radius);
            path.push_circle(x, bottom - radius, radius);
        }
        self.fill(path, paint(colour, u8::MAX), Transform::identity());
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        let square =
            Area { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
        self.rectangle(square, radius, colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let Some(path) = through(points).finish() {
            let paint = paint(colour, u8::MAX);
            self.0.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }

    /// A faint wash inside `outline`.
    pub fn tint(&mut self, outline: &[Point], colour: Colour) {
        self.fill(through(outline), paint(colour, 36), Transform::identity());
    }

    /// One line of text, its capitals centred on `y`.
    pub fn text(&mut self, text: &str, (x, y): Point, align: Align, pen: Pen) {
        const CAPITAL_HEIGHT: f32 = 0.714;
        let (face, baseline) = (pen.face(), y + pen.size * CAPITAL_HEIGHT / 2.0);
        let scale = pen.size / f32::from(face.units_per_em());
        let mut left = match align {
            Align::Left => x,
            Align::Centre => x - pen.width(text) / 2.0,
            Align::Right => x - pen.width(text),
        };
        for (glyph, width) in pen.glyphs(text) {
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(glyph, &mut outline);
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, left, baseline);
            self.fill(outline.0, paint(pen.colour, u8::MAX), place);
            left += width;
        }
    }

    pub fn png(&self) -> Vec<u8> {
        self.0.encode_png().expect("writing to memory can't fail")
    }

    fn fill(&mut self, path: PathBuilder, paint: Paint, transform: Transform) {
        if let Some(path) = path.finish() {
            self.0.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
    }
}

fn paint(colour: Colour, opacity: u8) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (colour.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &(x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEN: Pen = Pen { size: 40.0, bold: false, colour: 0 };

    #[test]
    fn both_faces_have_the_letters_of_every_language() {
        for bold in [false, true] {
            let drawn = |letter: char| {
                let mut canvas = Canvas::new(50, 50);
                canvas.text(&letter.to_string(), (0.0, 25.0), Align::Left, Pen { bold, ..PEN });
                canvas.png()
            };
            let missing = drawn('牛');
            for letter in ('А'..='я').chain("ЁёҐґЄєІіЇї’ÁáÉéÍíÓóÚúÜüÑñ¿¡—%+".chars())
            {
                assert!(drawn(letter) != missing, "{letter}");
            }
        }
    }

    #[test]
    fn only_a_text_that_is_too_wide_shrinks() {
        assert_eq!(PEN.fitting("Best", 200.0).size, PEN.size);
        assert_eq!(PEN.fitting("", 200.0).size, PEN.size);
        let long = "Рейтинг дуэлей";
        assert!((PEN.fitting(long, 200.0).width(long) - 200.0).abs() < 1.0);
    }
}
