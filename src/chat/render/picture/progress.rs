//! The card's chart of moves lost: a dot for each game, and a line for the trend.

use super::{
    Chart, PROGRESS, Picture,
    axis::Axis,
    canvas::{Canvas, Colour, Point},
    legend, notice, panel,
};
use crate::usecases::progress::{WINDOW, trend};

pub(super) const GAME: Colour = 0x7d8aa5;
pub(super) const TREND: Colour = 0xff8fa3;

impl Picture {
    pub(super) fn draw_progress(&self, canvas: &mut Canvas) {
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
        let trend: Vec<Point> = trend.iter().enumerate().map(point).collect();
        canvas.line(&trend, 6.0, TREND);
        if let Some(&latest) = trend.last() {
            canvas.dot(latest, 12.0, TREND);
        }
    }
}
