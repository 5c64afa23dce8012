//! What a group is told when an admin excludes a player or calls a game off.

use super::{Button, renderer::when};
use super::{Content, Renderer};
use crate::game::{Board, Player};
use crate::{
    chat::link::Link,
    game::{GameId, Interruption, Snapshot},
};

pub fn excluded(render: Renderer, player: &Player, is_excluded: bool) -> Content {
    let name = render.name(player);
    render.content([match is_excluded {
        true => t!(render, "excluded", name = name),
        false => t!(render, "included", name = name),
    }])
}

/// None for a duel, whose result says it.
pub fn called_off(render: Renderer, board: &Board) -> Option<String> {
    let game_of = |player| t!(render, "void-game", name = render.name(player));
    Some(match board {
        Board::Solo(solo, _) => game_of(&solo.player),
        Board::Daily(daily, _) => game_of(&daily.player),
        Board::Practice(practice, _) => game_of(&practice.player),
        Board::Think(think) => game_of(&think.player),
        Board::Race(..) => t!(render, "void-race"),
        Board::Challenge(challenge) => {
            t!(render, "void-challenge", name = render.name(&challenge.challenger))
        }
        Board::Duel(..) => return None,
    })
}

/// For the group, when an admin calls off a game that has begun.
pub fn goes_on_elsewhere(render: Renderer, game: GameId) -> Content {
    let open = Button::url(t!(render, "button-open-chat"), render.url(Link::Board(game)));
    render.content([t!(render, "called-off-here")]).row([open.marked("✉️")])
}

/// Puts above a board why its game has left its group or inline message.
pub fn went_private(
    render: Renderer,
    game: &Snapshot,
    cause: Interruption,
    board: Content,
) -> Content {
    let why = match cause {
        Interruption::ChatLost => t!(render, "moved-chat-lost"),
        Interruption::Removed(_) => t!(render, "moved-removed"),
        Interruption::CalledOff => t!(render, "moved-called-off"),
    };
    let has_clock = matches!(game.board, Board::Duel(..)) && !render.in_group;
    render.content([why, when(has_clock, || t!(render, "duel-own-chat"))]).followed_by(board)
}
