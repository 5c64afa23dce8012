//! How a pass to a game is written in a URL: the game's id, and `_SEAL` if it came from a button.

use crate::{game::GameId, usecases::page::Pass};

pub fn read(token: &str) -> Option<Pass> {
    let (game, seal) = match token.split_once('_') {
        Some((game, seal)) => (game, Some(u64::from_str_radix(seal, 16).ok()?)),
        None => (token, None),
    };
    Some(Pass { game: game.parse().ok()?, seal })
}

/// It keeps the seal of the request's pass, if that is for this game.
pub fn write(game: GameId, asked: Option<Pass>) -> String {
    match asked {
        Some(Pass { game: same, seal: Some(seal) }) if same == game => format!("{game}_{seal:x}"),
        _ => game.to_string(),
    }
}
