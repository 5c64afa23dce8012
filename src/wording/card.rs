//! The lines of a player's card that the chat and the app share. Each is empty without such games.

use super::{Renderer, lines, when};
use crate::game::{Casual, Record, Score};

pub fn other_lengths(render: Renderer, casual: &Casual) -> String {
    lines(casual.solo.iter().map(|(&length, totals)| {
        let (digits, mean) = (render.digits(length), render.decimal(totals.mean()));
        let games = t!(render, "games", count = totals.games);
        t!(render, "card-solo-length", digits, games, mean, best = totals.best)
    }))
}

pub fn contests(render: Renderer, &Casual { against_bot, duels, races, .. }: &Casual) -> String {
    let results = |Score { wins, draws, losses }| t!(render, "card-results", wins, draws, losses);
    lines([
        when(duels.games() > 0, || t!(render, "card-other-duels", results = results(duels))),
        when(against_bot.games() > 0, || {
            t!(render, "card-bot-duels", results = results(against_bot))
        }),
        when(races.games() > 0, || {
            t!(render, "card-races", wins = races.wins, count = races.games())
        }),
    ])
}

pub fn puzzle_rating(render: Renderer, Record { puzzle_rating, .. }: &Record) -> String {
    let (rating, count) = (puzzle_rating.current(), puzzle_rating.answered);
    let puzzles = t!(render, "puzzles", count);
    when(count > 0, || t!(render, "card-puzzle-rating", rating, puzzles))
}

/// The headline figures, each with its label.
pub fn figures(render: Renderer, record: &Record) -> [(String, String); 4] {
    let (games, mean) = (record.solo_games(), record.solo().map(|it| render.decimal(it.mean())));
    [
        (Some(games.to_string()), t!(render, "picture-games", count = games)),
        (mean, t!(render, "picture-mean")),
        (record.best_score.map(|best| best.to_string()), t!(render, "picture-best")),
        (record.ratings.last().map(i32::to_string), t!(render, "picture-rating")),
    ]
    .map(|(value, label)| (value.unwrap_or("—".into()), label))
}
