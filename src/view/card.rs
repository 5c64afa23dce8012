//! A player's card: a caption, and the figures and labels of its picture.

use chrono::NaiveDate;

use super::{
    Post, Voice,
    picture::{Picture, Tile},
    voice::lines,
};
use crate::game::{Name, Record};

pub fn caption(voice: Voice, name: &Name, record: &Record, today: NaiveDate) -> Post {
    let solo = match (record.mean_score(), record.best_score) {
        (Some(mean), Some(best)) => {
            let games = t!(voice, "games", count = record.solo_games());
            t!(voice, "card-solo", games = games, mean = voice.decimal(mean), best = best)
        }
        _ => t!(voice, "card-no-solo"),
    };
    let &Record { wins, draws, losses, win_streak, puzzles, .. } = record;
    let duels = match wins + draws + losses {
        0 => t!(voice, "card-no-duels"),
        _ => lines([
            t!(voice, "card-duels", wins = wins, draws = draws, losses = losses),
            t!(voice, "card-win-streak", current = win_streak.current, best = win_streak.best),
        ]),
    };
    let streak = record.puzzle_streak(today);
    let daily = match puzzles {
        0 => t!(voice, "card-no-daily"),
        _ => lines([
            t!(voice, "card-daily", count = puzzles),
            t!(voice, "card-daily-streak", current = streak.current, best = streak.best),
        ]),
    };
    voice.post([lines([voice.name(name), solo, duels, daily])])
}

/// `perfect` counts perfect play's games by their moves.
pub fn picture(voice: Voice, record: &Record, perfect: [u32; 12]) -> Picture {
    let tile = |value: Option<String>, label| Tile { value: value.unwrap_or("—".into()), label };
    Picture {
        tiles: [
            tile(
                Some(record.solo_games().to_string()),
                t!(voice, "picture-games", count = record.solo_games()),
            ),
            tile(record.mean_score().map(|mean| voice.decimal(mean)), t!(voice, "picture-mean")),
            tile(record.best_score.map(|best| best.to_string()), t!(voice, "picture-best")),
            tile(record.ratings.last().map(i32::to_string), t!(voice, "picture-rating")),
        ],
        moves: record.moves,
        perfect,
        ratings: record.ratings.clone(),
        moves_title: t!(voice, "picture-moves"),
        player_legend: t!(voice, "picture-player"),
        perfect_legend: t!(voice, "picture-perfect"),
        no_games: t!(voice, "picture-no-games"),
        rating_title: t!(voice, "picture-ratings"),
        no_duels: t!(voice, "picture-no-duels"),
    }
}
