//! What a group is told when an admin excludes a player or calls a game off.

use super::{Content, Renderer};
use crate::game::{Board, Player};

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
