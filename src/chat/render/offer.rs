//! One tap for what a player seems to have meant.

use super::{
    Button, Content, Renderer,
    renderer::{lines, when},
};
use crate::{
    chat::action::{Action, GameAction},
    game::{Board, Code, GameId, Player, Snapshot},
};

const MOST_CODES: usize = 3;

/// `step` is the number of moves that the player has made.
pub fn codes(
    render: Renderer,
    game: &Snapshot,
    (player, step): (&Player, usize),
    codes: &[Code],
) -> Content {
    let is_duel = matches!(game.board, Board::Duel(..));
    let question = t!(render, "offer-code", name = render.name(player));
    let content = render.content([lines([question, when(is_duel, || t!(render, "offer-claim"))])]);
    codes.iter().take(MOST_CODES).fold(content, |content, &code| {
        let button = |label, is_claim| {
            let offer = GameAction::Offered { to: player.id, step, code, is_claim };
            Button::new(label, Action::Game(game.id, offer))
        };
        let claim =
            || button(t!(render, "button-claim-code", code = code.to_string()), true).marked("🎯");
        content.row(
            [button(code.to_string(), false).marked("✅")].into_iter().chain(is_duel.then(claim)),
        )
    })
}

pub fn hint(render: Renderer, game: GameId, (player, step): (&Player, usize)) -> Content {
    let hint =
        Button::new(t!(render, "button-hint"), Action::Game(game, GameAction::Hint { step }));
    render.content([t!(render, "offer-hint", name = render.name(player))]).row([hint])
}
