//! The picture on a player's card.
//!
//! A phone shows it at a third of its size, as a JPEG: hence large type, thick lines and flat
//! colours that differ in brightness as well as in hue.

mod axis;
mod canvas;

use self::{
    axis::Axis,
    canvas::{Align, Area, Canvas, Colour, Pen, Point},
};
use crate::{
    game::Record,
    usecases::progress::{WINDOW, trend},
    wording::{Renderer, card},
};

const WIDTH: u32 = 1080;

const TILES: Area = Area { left: 28.0, top: 28.0, right: 1052.0, bottom: 238.0 };
const MOVES: Area = Area { top: 258.0, bottom: 718.0, ..TILES };
const PROGRESS: Area = Area { top: 738.0, bottom: 1152.0, ..TILES };
const RATING: Area = Area { top: 1172.0, bottom: 1492.0, ..TILES };
/// Only a player who has a puzzle rating has this panel.
const PUZZLES: Area = Area { top: 1512.0, bottom: 1832.0, ..TILES };
const GAP: f32 = 20.0;
const PADDING: f32 = 36.0;
const RADIUS: f32 = 28.0;

const BACKGROUND: Colour = 0x10151f;
const PANEL: Colour = 0x1c2433;
const GRID: Colour = 0x323d52;
const PLAYER: Colour = 0xffbe4d;
const PERFECT: Colour = 0x5c7fb8;
const RATING_LINE: Colour = 0x5fdcb4;
const GAME: Colour = 0x7d8aa5;
const TREND: Colour = 0xff8fa3;

const VALUE: Pen = Pen { size: 72.0, bold: true, colour: 0xf4f6fa };
const TITLE: Pen = Pen { size: 42.0, ..VALUE };
const LABEL: Pen = Pen { size: 35.0, bold: false, colour: 0xb9c3d6 };
const MARK: Pen = Pen { size: 32.0, colour: 0x97a4bc, ..LABEL };

#[derive(Clone)]
pub struct Picture {
    pub render: Renderer,
    pub record: Record,
    /// Perfect play's games over every secret, by moves taken: 1 to 11, then 12 and more.
    pub perfect: [u32; 12],
    /// The moves lost in each of the latest games, oldest first.
    pub lost: Vec<f64>,
}

impl Picture {
    /// The picture as a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let Self { render, record, .. } = self;
        let has_puzzles = !record.puzzle_rating.history.is_empty();
        let height = if has_puzzles { PUZZLES.bottom } else { RATING.bottom } + TILES.top;
        let mut canvas = Canvas::new(WIDTH, height as u32);
        let whole = Area { left: 0.0, top: 0.0, right: WIDTH as f32, bottom: height };
        canvas.rectangle(whole, 0.0, BACKGROUND);
        let figures = card::figures(*render, record);
        for ((value, label), area) in figures.iter().zip(TILES.columns(figures.len(), GAP)) {
            tile(&mut canvas, area, value, label);
        }
        self.draw_moves(&mut canvas);
        self.draw_progress(&mut canvas);
        self.draw_rating(&mut canvas, RATING, &t!(render, "picture-ratings"), &record.ratings);
        if has_puzzles {
            let title = t!(render, "picture-puzzle-ratings");
            self.draw_rating(&mut canvas, PUZZLES, &title, &record.puzzle_rating.history);
        }
        canvas.png()
    }

    fn draw_moves(&self, canvas: &mut Canvas) {
        let (render, games) = (self.render, self.record.moves);
        panel(canvas, MOVES, &t!(render, "picture-moves"));
        let player = either!(render, games == [0; 12], "picture-no-games", "picture-player");
        legend(canvas, MOVES, [(&player, PLAYER), (&t!(render, "picture-perfect"), PERFECT)]);

        let series = [(percentages(games), PLAYER), (percentages(self.perfect), PERFECT)];
        let tallest = series.iter().flat_map(|(shares, _)| *shares).fold(0.0, f32::max);
        let axis = Axis::around(0, tallest.ceil() as i32);
        let chart = Chart::within(MOVES, 176.0, 76.0, axis);
        chart.draw_grid(canvas, |mark| format!("{mark}%"));

        for (index, column) in chart.area.columns(games.len(), 12.0).enumerate() {
            for ((shares, colour), bar) in series.iter().zip(column.columns(series.len(), 3.0)) {
                if shares[index] > 0.0 {
                    // One game in a thousand should still show.
                    let top = chart.y(shares[index]).min(bar.bottom - 5.0);
                    canvas.rectangle(Area { top, ..bar }, 5.0, *colour);
                }
            }
            let moves = index + 1;
            let label = format!("{moves}{}", if moves == games.len() { "+" } else { "" });
            canvas.text(&label, (column.centre().0, column.bottom + 36.0), Align::Centre, LABEL);
        }
    }

    /// The moves lost: a dot for each game, and a line for the trend.
    fn draw_progress(&self, canvas: &mut Canvas) {
        let (render, trend) = (self.render, trend(&self.lost));
        panel(canvas, PROGRESS, &t!(render, "picture-lost"));
        if self.lost.is_empty() {
            return notice(canvas, PROGRESS, &t!(render, "picture-no-progress"));
        }
        let mean = t!(render, "picture-trend", count = WINDOW);
        legend(canvas, PROGRESS, [(&t!(render, "picture-one-game"), GAME), (&mean, TREND)]);
        // The axis counts hundredths. One wild game is drawn at its top, so as not to flatten the
        // rest.
        let highest = |values: &[f64]| 100.0 * values.iter().copied().fold(0.0, f64::max);
        let top = highest(&self.lost).min(2.0 * highest(&trend));
        let chart = Chart::within(PROGRESS, 176.0, 46.0, Axis::around(0, top.ceil() as i32));
        chart.draw_grid(canvas, |mark| {
            (mark as f64 / 100.0).to_string().replace('.', &t!(render, "decimal-point"))
        });

        let pitch = chart.area.width() / self.lost.len() as f32;
        let point = |(game, &lost): (usize, &f64)| {
            let x = chart.area.left + pitch * (game as f32 + 0.5);
            (x, chart.y(100.0 * lost as f32).max(chart.area.top))
        };
        for dot in self.lost.iter().enumerate().map(point) {
            canvas.dot(dot, 7.0, GAME);
        }
        curve(canvas, &Vec::from_iter(trend.iter().enumerate().map(point)), TREND);
    }

    fn draw_rating(&self, canvas: &mut Canvas, area: Area, title: &str, ratings: &[i32]) {
        panel(canvas, area, title);
        let Some((&low, &high)) = ratings.iter().min().zip(ratings.iter().max()) else {
            return notice(canvas, area, &t!(self.render, "picture-no-duels"));
        };
        let chart = Chart::within(area, 122.0, 46.0, Axis::around(low, high));
        chart.draw_grid(canvas, |mark| mark.to_string());

        let Area { left, bottom, .. } = chart.area;
        let pitch = chart.area.width() / (ratings.len() - 1).max(1) as f32;
        let point = |(duel, &rating)| (left + pitch * duel as f32, chart.y(rating as f32));
        let points: Vec<Point> = ratings.iter().enumerate().map(point).collect();
        let floor = [(left + pitch * (ratings.len() - 1) as f32, bottom), (left, bottom)];
        canvas.tint(&[&points[..], &floor].concat(), RATING_LINE);
        curve(canvas, &points, RATING_LINE);
    }
}

/// A line that ends in a dot.
fn curve(canvas: &mut Canvas, points: &[Point], colour: Colour) {
    canvas.line(points, 6.0, colour);
    if let Some(&latest) = points.last() {
        canvas.dot(latest, 12.0, colour);
    }
}

/// A headline figure.
fn tile(canvas: &mut Canvas, area: Area, value: &str, label: &str) {
    canvas.rectangle(area, RADIUS, PANEL);
    let (x, room) = (area.centre().0, area.width() - PADDING);
    let pen = VALUE.fitting(value, room);
    canvas.text(value, (x, area.top + 60.0), Align::Centre, pen);

    // Two lines keep the type large enough to read.
    let (first, second) = label.rsplit_once(' ').unwrap_or((label, ""));
    let pen = LABEL.fitting(first, room).fitting(second, room);
    canvas.text(first, (x, area.top + 126.0), Align::Centre, pen);
    canvas.text(second, (x, area.top + 166.0), Align::Centre, pen);
}

/// The part of a panel in which values are plotted.
struct Chart {
    area: Area,
    axis: Axis,
}

impl Chart {
    fn within(panel: Area, room_above: f32, room_below: f32, axis: Axis) -> Self {
        const ROOM_FOR_MARKS: f32 = 100.0;
        let area = Area {
            left: panel.left + PADDING + ROOM_FOR_MARKS,
            top: panel.top + room_above,
            right: panel.right - PADDING,
            bottom: panel.bottom - room_below,
        };
        Self { area, axis }
    }

    fn y(&self, value: f32) -> f32 {
        self.area.bottom - self.area.height() * self.axis.fraction(value)
    }

    fn draw_grid(&self, canvas: &mut Canvas, label: impl Fn(i64) -> String) {
        let Area { left, right, .. } = self.area;
        for mark in self.axis.marks() {
            let y = self.y(mark as f32);
            canvas.line(&[(left, y), (right, y)], 2.0, GRID);
            canvas.text(&label(mark), (left - GAP, y), Align::Right, MARK);
        }
    }
}

fn panel(canvas: &mut Canvas, area: Area, title: &str) {
    canvas.rectangle(area, RADIUS, PANEL);
    let pen = TITLE.fitting(title, area.width() - 2.0 * PADDING);
    canvas.text(title, (area.left + PADDING, area.top + 54.0), Align::Left, pen);
}

/// Stands in for a chart.
fn notice(canvas: &mut Canvas, panel: Area, text: &str) {
    let ((x, y), pen) = (panel.centre(), LABEL.fitting(text, panel.width() - 2.0 * PADDING));
    canvas.text(text, (x, y + 2.0 * GAP), Align::Centre, pen);
}

fn legend(canvas: &mut Canvas, panel: Area, entries: [(&str, Colour); 2]) {
    const SWATCH: f32 = 13.0;
    const INDENT: f32 = 40.0;
    let room = (panel.width() - 3.0 * PADDING) / 2.0 - INDENT;
    let pen = entries.iter().fold(LABEL, |pen, (text, _)| pen.fitting(text, room));
    let (mut x, y) = (panel.left + PADDING, panel.top + 114.0);
    for (text, colour) in entries {
        canvas.dot((x + SWATCH, y), SWATCH, colour);
        canvas.text(text, (x + INDENT, y), Align::Left, pen);
        x += INDENT + pen.width(text) + PADDING;
    }
}

fn percentages(counts: [u32; 12]) -> [f32; 12] {
    let total: u64 = counts.into_iter().map(u64::from).sum();
    counts.map(|count| count as f32 / total.max(1) as f32 * 100.0)
}

#[cfg(test)]
mod tests;
