//! A player's card: a caption, and the figures and labels of its picture.

use chrono::NaiveDate;

use super::{
    Content,
    picture::{Picture, Tile},
};
use crate::{
    game::{Casual, Totals},
    wording::card,
};
use crate::{
    game::{Player, Record},
    usecases::progress::{WINDOW, trend},
    wording::{Renderer, lines, when},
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
        Some(totals @ Totals { games, best, .. }) => t!(
            render,
            "card-solo",
            games = t!(render, "games", count = games),
            mean = render.decimal(totals.mean()),
            best = best
        ),
        _ => when(casual.solo.is_empty(), || t!(render, "card-no-solo")),
    };
    let &Record { wins, draws, losses, win_streak, puzzles, .. } = record;
    let duels = match record.duels().games() {
        0 => when(casual.against_bot.games() + casual.duels.games() == 0, || {
            t!(render, "card-no-duels")
        }),
        _ => lines([
            t!(render, "card-duels", wins = wins, draws = draws, losses = losses),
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
    let latest = t!(render, "card-lost", lost = now, count = count);
    match trend.len().checked_sub(WINDOW + 1) {
        Some(earlier) => format!(
            "{latest} {}",
            t!(render, "card-lost-before", lost = render.decimal(trend[earlier]))
        ),
        None => latest,
    }
}

/// `perfect` counts perfect play's games by their moves.
pub fn picture(render: Renderer, record: &Record, perfect: [u32; 12], lost: &[f64]) -> Picture {
    let tile = |value: Option<String>, label| Tile { value: value.unwrap_or("—".into()), label };
    Picture {
        tiles: [
            tile(
                Some(record.solo_games().to_string()),
                t!(render, "picture-games", count = record.solo_games()),
            ),
            tile(record.solo().map(|it| render.decimal(it.mean())), t!(render, "picture-mean")),
            tile(record.best_score.map(|best| best.to_string()), t!(render, "picture-best")),
            tile(record.ratings.last().map(i32::to_string), t!(render, "picture-rating")),
        ],
        moves: record.moves,
        perfect,
        ratings: record.ratings.clone(),
        puzzle_ratings: record.puzzle_rating.history.clone(),
        puzzles_title: t!(render, "picture-puzzle-ratings"),
        lost: lost.to_vec(),
        trend: trend(lost),
        decimal_point: t!(render, "decimal-point"),
        lost_title: t!(render, "picture-lost"),
        game_legend: t!(render, "picture-one-game"),
        trend_legend: t!(render, "picture-trend", count = WINDOW),
        no_progress: t!(render, "picture-no-progress"),
        moves_title: t!(render, "picture-moves"),
        player_legend: t!(render, "picture-player"),
        perfect_legend: t!(render, "picture-perfect"),
        no_games: t!(render, "picture-no-games"),
        rating_title: t!(render, "picture-ratings"),
        no_duels: t!(render, "picture-no-duels"),
    }
}
