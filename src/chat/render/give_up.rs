//! The question before a game is given up.

use super::{Button, Content};
use crate::{
    chat::callback::{Callback, GameCallback},
    game::{Kind, Length, Player},
    usecases::view::{Action, Board, GameView},
    wording::{Renderer, games, lines, when},
};

/// A player may have several games at hand, so it names the one at stake.
pub fn question(
    render: Renderer,
    game: &GameView,
    player: &Player,
    restart: Option<Length>,
    is_elsewhere: bool,
) -> Content {
    let name = render.name(player);
    let stops_race = matches!(&game.board, Board::Race(it) if it.may_stop(player.id) || it.racer(player.id).is_none());
    let question = match &game.board {
        Board::Solo(solo) => match solo.kind() {
            Kind::Solo if is_elsewhere => t!(render, "give-up-other", name),
            Kind::Solo => t!(render, "give-up-solo", name),
            Kind::Daily { .. } => t!(render, "give-up-daily", name),
            kind => t!(render, "give-up-practice", name, game = games::kind(render, kind, None)),
        },
        Board::Think(_) => t!(render, "give-up-think", name),
        Board::Race(_) if stops_race => t!(render, "race-stop", name),
        Board::Race(_) => t!(render, "give-up-race", name),
        _ => t!(render, "give-up-duel", name),
    };
    let stops = stops_race || game.offers(&Action::Stop);
    let yes = either!(render, stops, "button-yes-stop", "button-yes-give-up");
    let button = |label, action| Button::new(label, Callback::Game(game.id, action));
    render.content([lines([question, when(!stops_race, || games::cost(render, game))])]).row([
        button(yes, if stops_race { GameCallback::StopRace } else { GameCallback::Quit(restart) })
            .marked("✅"),
        button(t!(render, "button-play-on"), GameCallback::PlayOn).marked("❌"),
    ])
}

pub fn plays_on(render: Renderer, game: &GameView, player: &Player) -> Content {
    render.content([match matches!(game.board, Board::Race(..)) {
        true => t!(render, "race-goes-on"),
        false => t!(render, "give-up-declined", name = render.name(player)),
    }])
}
