//! A race's standings and places, a line for each player.

use std::time::Duration;

use super::{Renderer, join, lines, marks, when};
use crate::{
    game::{Player, Racer, Row},
    usecases::view::Place,
};

/// With more players their names are cut, so that fifty lines fit one message.
const MOST_WHOLE_NAMES: usize = 12;

fn name(render: Renderer, player: &Player, players: usize) -> String {
    match players {
        ..=MOST_WHOLE_NAMES => render.name(player),
        _ => render.name(&Player::new(player.id, player.name.shortened())),
    }
}

fn effort(render: Renderer, moves: usize, seconds: u64) -> String {
    format!("{}, {}", render.moves(moves), render.short_time(Duration::from_secs(seconds)))
}

/// A row as plain text, since Telegram formats only a hundred parts of a message.
pub fn plain_row(number: usize, row: Row) -> String {
    format!("{number}. {}  {}", row.guess, marks::answer(row.answer))
}

/// How a racer has finished. It is empty while they haven't.
pub fn finish(render: Renderer, racer: &Racer) -> String {
    match racer.round.is_found() {
        true => format!("🎉 {}", effort(render, racer.round.moves(), racer.seconds)),
        false => when(racer.has_finished(), || t!(render, "race-quit")),
    }
}

/// Each racer with how they have finished, or else with their latest row.
pub fn standings(render: Renderer, racers: &[&Racer]) -> String {
    lines(racers.iter().map(|racer| {
        let state = match racer.round.rows().last() {
            Some(&row) if !racer.has_finished() => plain_row(racer.round.moves(), row),
            _ => finish(render, racer),
        };
        format!("{}: {state}", name(render, &racer.player, racers.len()))
    }))
}

/// Up to three by name. The places have the rest.
pub fn winners(render: Renderer, winners: &[Player]) -> String {
    let names = winners.iter().take(3).map(|winner| render.name(winner));
    format!("🏆 {}", join(names.chain((winners.len() > 3).then(|| "…".into())), ", "))
}

pub fn places(render: Renderer, places: &[Place]) -> String {
    let number = places.first().map_or(1, |it| it.result.number);
    let line = |Place { player, moves, result }: &Place| {
        let name = name(render, player, places.len());
        let how = match result.place {
            Some(place) => format!("{place}. {name}: {}", effort(render, *moves, result.seconds)),
            None => format!("– {name}: {}", t!(render, "history-not-found")),
        };
        let points = when(places.len() > 1 || number > 1, || format!(" · +{}", result.points));
        format!("{how}{points}{}", when(number > 1, || format!(" ({})", result.total)))
    };
    let legend = match number {
        1 => when(places.len() > 1, || t!(render, "race-points")),
        _ => t!(render, "race-totals", count = number),
    };
    join([lines(places.iter().map(line)), legend], "\n\n")
}
