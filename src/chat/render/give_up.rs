//! The question before a game is given up.

use super::{Button, Content, Renderer, practice};
use crate::{
    chat::action::{Action, GameAction},
    game::{Board, Length, Player, Snapshot},
};

/// A player may have several games at hand, so it names the one at stake.
pub fn question(
    render: Renderer,
    game: &Snapshot,
    player: &Player,
    restart: Option<Length>,
    is_elsewhere: bool,
) -> Content {
    let name = render.name(player);
    let question = match game.board {
        Board::Solo(..) if is_elsewhere => t!(render, "give-up-other", name = name),
        Board::Solo(..) => t!(render, "give-up-solo", name = name),
        Board::Daily(..) => t!(render, "give-up-daily", name = name),
        Board::Practice(ref game, _) => {
            t!(render, "give-up-practice", name = name, game = practice::title(render, game))
        }
        Board::Think(..) => t!(render, "give-up-think", name = name),
        Board::Duel(..) | Board::Challenge(_) => t!(render, "give-up-duel", name = name),
        Board::Race(..) => t!(render, "give-up-race", name = name),
    };
    let yes = match game.board {
        Board::Solo(..)
        | Board::Practice(..)
        | Board::Daily(..)
        | Board::Duel(..)
        | Board::Challenge(_) => {
            t!(render, "button-yes-give-up")
        }
        Board::Think(..) | Board::Race(..) => t!(render, "button-yes-stop"),
    };
    let button = |label, action| Button::new(label, Action::Game(game.id, action));
    render.content([question]).row([
        button(yes, GameAction::Quit(restart)).marked("✅"),
        button(t!(render, "button-play-on"), GameAction::PlayOn).marked("❌"),
    ])
}

pub fn plays_on(render: Renderer, game: &Snapshot, player: &Player) -> Content {
    render.content([match matches!(game.board, Board::Race(..)) {
        true => t!(render, "race-goes-on"),
        false => t!(render, "give-up-declined", name = render.name(player)),
    }])
}

/// For a game whose result goes to another chat.
pub fn other_given_up(render: Renderer) -> Content {
    render.content([t!(render, "give-up-other-done")])
}
