//! What a game and its players are called.

use super::layout::{duelist_name, isolated};
use crate::{
    chat::render::{self as chat, Renderer},
    game::{Board, Name, Race, duel::Side},
    usecases::review::Guesser,
    web::view::GameView,
};

pub fn title(render: Renderer, game: &GameView) -> String {
    match &game.snapshot.board {
        Board::Solo(..) => t!(render, "history-solo"),
        Board::Daily(..) => t!(render, "button-daily"),
        Board::Race(..) => t!(render, "race-title"),
        Board::Practice(practice, _) => chat::practice::title(render, practice),
        Board::Think(_) => t!(render, "button-think"),
        Board::Challenge(_) => t!(render, "games-challenge"),
        Board::Duel(duel, _) if game.is_spectator => {
            let [first, second] = Side::BOTH.map(|side| duelist_name(render, &duel.duelists[side]));
            t!(render, "duel-title", first = first, second = second)
        }
        Board::Duel(duel, _) => {
            let opponent = duel.side_of(game.viewer).unwrap_or(Side::First).other();
            // A live board's title has little room beside its clock and buttons.
            let name = duelist_name(render, &duel.duelists[opponent]);
            if game.summary.is_none() { name } else { text!(render, "app-versus", name = name) }
        }
    }
}

pub fn racers(render: Renderer, race: &Race) -> Vec<String> {
    let nameless = Name::default();
    let names = race.guessers.iter().map(|by| by.as_ref().map_or(&nameless, |by| &by.name));
    names.map(|name| isolated(&render.plain_name(name))).collect()
}

pub fn guesser_name(render: Renderer, guesser: &Guesser) -> String {
    match guesser {
        Guesser::Human(player) => isolated(&render.plain_name(&player.name)),
        Guesser::Bot(level) => render.bot_name(*level),
    }
}
