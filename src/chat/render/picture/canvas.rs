//! Shapes and text, gathered as SVG and rendered to PNG with a font of our own.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree},
};

use crate::wording::name;

/// Why a picture could not be drawn.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    /// The renderer refused the drawing.
    #[error("cannot lay out the picture: {0}")]
    Layout(#[from] usvg::Error),
    /// The pixels could not be held or compressed.
    #[error("cannot encode the picture")]
    Encode,
}

/// A colour as SVG spells it.
pub type Colour = &'static str;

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
    /// How wide `text` comes out.
    pub fn width(self, text: &str) -> f32 {
        let mut scrap = Canvas::new(1, 1);
        scrap.text(text, (0.0, 0.0), Align::Left, self);
        let bounds = scrap.tree().ok().and_then(|tree| tree.root().bounding_box());
        bounds.map_or(0.0, |bounds| bounds.width())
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
pub struct Canvas {
    width: u32,
    height: u32,
    elements: String,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, elements: String::new() }
    }

    pub fn rectangle(&mut self, area: Area, radius: f32, colour: Colour) {
        let (x, y, width, height) = (area.left, area.top, area.width(), area.height());
        self.elements += &format!(
            "<rect x='{x}' y='{y}' width='{width}' height='{height}' \
             rx='{radius}' fill='{colour}'/>"
        );
    }

    pub fn dot(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.elements += &format!("<circle cx='{x}' cy='{y}' r='{radius}' fill='{colour}'/>");
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.elements += &format!(
            "<polyline points='{}' fill='none' stroke='{colour}' stroke-width='{width}' \
             stroke-linecap='round' stroke-linejoin='round'/>",
            list(points)
        );
    }

    /// A faint wash inside `outline`.
    pub fn tint(&mut self, outline: &[Point], colour: Colour) {
        self.elements +=
            &format!("<polygon points='{}' fill='{colour}' fill-opacity='0.14'/>", list(outline));
    }

    /// One line of text, its capitals centred on `y`.
    pub fn text(&mut self, text: &str, (x, y): Point, align: Align, pen: Pen) {
        const CAPITAL_HEIGHT: f32 = 0.714;
        let Pen { size, bold, colour } = pen;
        let baseline = y + size * CAPITAL_HEIGHT / 2.0;
        let weight = if bold { "bold" } else { "normal" };
        let anchor = match align {
            Align::Left => "start",
            Align::Centre => "middle",
            Align::Right => "end",
        };
        self.elements += &format!(
            "<text x='{x}' y='{baseline}' text-anchor='{anchor}' font-size='{size}' \
             font-weight='{weight}' fill='{colour}'>{}</text>",
            escape(text)
        );
    }

    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        let mut pixmap = Pixmap::new(self.width, self.height).ok_or(DrawError::Encode)?;
        resvg::render(&self.tree()?, Transform::identity(), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(|_| DrawError::Encode)
    }

    fn tree(&self) -> Result<Tree, usvg::Error> {
        let Self { width, height, elements } = self;
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>\
             {elements}</svg>"
        );
        let resolvers = Resolvers { font: &NotoSans, ..Resolvers::default() };
        Tree::from_str(&svg, &Options::default(), &resolvers)
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

fn escape(text: &str) -> String {
    // XML has no way to write these, escaped or not.
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    name::escape(&text.replace(is_forbidden, " "))
}

/// The two faces in the binary; the host's fonts are never read.
struct NotoSans;

impl NotoSans {
    const REGULAR: FontKey = FontKey(0);
    const BOLD: FontKey = FontKey(1);
}

impl FontResolver for NotoSans {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(if font.weight() >= 700 { Self::BOLD } else { Self::REGULAR })
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let face = if key == Self::BOLD { notosans::BOLD_TTF } else { notosans::REGULAR_TTF };
        Some(FontData::new(face, 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEN: Pen = Pen { size: 40.0, bold: false, colour: "black" };

    #[test]
    fn both_faces_have_the_letters_of_every_language() {
        for bold in [false, true] {
            let drawn = |letter: char| {
                let mut canvas = Canvas::new(50, 50);
                canvas.text(&letter.to_string(), (0.0, 25.0), Align::Left, Pen { bold, ..PEN });
                canvas.png().unwrap()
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

    #[test]
    fn markup_is_drawn_as_text() {
        assert!(PEN.width("<g/>&]]>\0\u{ffff}") > PEN.width("g/]]"));
    }
}
