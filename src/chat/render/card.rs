//! A player's card: a caption, and the figures and labels of its picture.

use chrono::NaiveDate;

use super::{
    Content, Renderer,
    picture::{Picture, Tile},
    renderer::lines,
};
use crate::game::{Player, Record};

pub fn caption(render: Renderer, player: &Player, record: &Record, today: NaiveDate) -> Content {
    let solo = match (record.mean_score(), record.best_score) {
        (Some(mean), Some(best)) => {
            let games = t!(render, "games", count = record.solo_games());
            t!(render, "card-solo", games = games, mean = render.decimal(mean), best = best)
        }
        _ => t!(render, "card-no-solo"),
    };
    let &Record { wins, draws, losses, win_streak, puzzles, .. } = record;
    let duels = match wins + draws + losses {
        0 => t!(render, "card-no-duels"),
        _ => lines([
            t!(render, "card-duels", wins = wins, draws = draws, losses = losses),
            t!(render, "card-win-streak", current = win_streak.current, best = win_streak.best),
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
    render.content([lines([render.name(player), solo, duels, daily])])
}

/// `perfect` counts perfect play's games by their moves.
pub fn picture(render: Renderer, record: &Record, perfect: [u32; 12]) -> Picture {
    let tile = |value: Option<String>, label| Tile { value: value.unwrap_or("—".into()), label };
    Picture {
        tiles: [
            tile(
                Some(record.solo_games().to_string()),
                t!(render, "picture-games", count = record.solo_games()),
            ),
            tile(record.mean_score().map(|mean| render.decimal(mean)), t!(render, "picture-mean")),
            tile(record.best_score.map(|best| best.to_string()), t!(render, "picture-best")),
            tile(record.ratings.last().map(i32::to_string), t!(render, "picture-rating")),
        ],
        moves: record.moves,
        perfect,
        ratings: record.ratings.clone(),
        moves_title: t!(render, "picture-moves"),
        player_legend: t!(render, "picture-player"),
        perfect_legend: t!(render, "picture-perfect"),
        no_games: t!(render, "picture-no-games"),
        rating_title: t!(render, "picture-ratings"),
        no_duels: t!(render, "picture-no-duels"),
    }
}
