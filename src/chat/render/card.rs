//! A player's card: a caption, and the figures and labels of its picture.

use chrono::NaiveDate;

use super::Content;
use crate::{
    game::{Casual, Player, Record, Totals},
    usecases::progress::{WINDOW, trend},
    wording::{Renderer, card, join, lines, when},
};

/// `lost` has the moves lost in each of the latest games, oldest first.
pub fn caption(
    render: Renderer,
    player: &Player,
    (record, casual): (&Record, &Casual),
    lost: &[f64],
    today: NaiveDate,
) -> Content {
    let solo = match record.solo() {
        Some(totals @ Totals { games: count, best, .. }) => {
            let games = t!(render, "games", count);
            t!(render, "card-solo", games, mean = render.decimal(totals.mean()), best)
        }
        _ => when(casual.solo.is_empty(), || t!(render, "card-no-solo")),
    };
    let &Record { wins, draws, losses, win_streak, puzzles, .. } = record;
    let duels = match record.duels().games() {
        0 => when(casual.against_bot.games() + casual.duels.games() == 0, || {
            t!(render, "card-no-duels")
        }),
        _ => lines([
            t!(render, "card-duels", wins, draws, losses),
            when(wins > 0, || {
                t!(render, "card-win-streak", current = win_streak.current, best = win_streak.best)
            }),
        ]),
    };
    let streak = record.puzzle_streak(today);
    let daily = match puzzles {
        0 => t!(render, "card-no-daily"),
        _ => lines([
            t!(render, "card-daily", count = puzzles),
            t!(render, "card-daily-streak", current = streak.current, best = streak.best),
        ]),
    };
    let titles = when(record.titles > 0, || t!(render, "card-titles", count = record.titles));
    render.content([lines([
        render.name(player),
        solo,
        card::other_lengths(render, casual),
        duels,
        card::contests(render, casual),
        titles,
        daily,
        card::puzzle_rating(render, record),
        progress(render, lost),
    ])])
}

fn progress(render: Renderer, lost: &[f64]) -> String {
    let trend = trend(lost);
    let Some(&now) = trend.last() else { return String::new() };
    let (now, count) = (render.decimal(now), lost.len().min(WINDOW));
    let latest = t!(render, "card-lost", lost = now, count);
    let earlier = trend.len().checked_sub(WINDOW + 1).map(|at| render.decimal(trend[at]));
    join([latest].into_iter().chain(earlier.map(|lost| t!(render, "card-lost-before", lost))), " ")
}
