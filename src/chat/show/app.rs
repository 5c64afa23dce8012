//! What the chat leaves unsaid, because the Mini App shows it.

use super::surface::Placement;
use crate::{
    chat::{Context, incoming::Caller},
    game::{ChatId, GameEvent, PlayerId},
    store::{LiveGame, Surface},
};

/// A reminder goes to the chat anyway: a page may be open with nobody before it, or may not have
/// acknowledged its prompt.
pub fn is_told_by_app(
    ctx: &Context<'_>,
    game: &LiveGame,
    player: PlayerId,
    event: Option<GameEvent>,
) -> bool {
    ctx.is_looking(game.id, player) && !matches!(event, Some(GameEvent::Reminded { .. }))
}

/// Whether it comes of play in the Mini App: a move there, or the hint or the bot's move after one.
pub fn is_from_app(ctx: &Context<'_>, caller: Option<&Caller>, game: &LiveGame) -> bool {
    let is_looked_at = || game.state().players().iter().any(|it| ctx.is_looking(game.id, it.id));
    caller.is_none() && (ctx.in_app.is_some() || is_looked_at())
}

/// Whether it is a private chat whose player sees the game in the Mini App instead.
pub fn is_deserted(
    ctx: &Context<'_>,
    caller: Option<&Caller>,
    game: &LiveGame,
    chat: ChatId,
) -> bool {
    !chat.is_group()
        && caller.is_none_or(|caller| caller.here() != chat)
        && ctx.is_looking(game.id, PlayerId(chat.0))
}

/// A result that its players have seen in the Mini App only takes the place of its board.
pub fn place_result(
    ctx: &Context<'_>,
    caller: Option<&Caller>,
    game: &LiveGame,
    shown: &Surface,
) -> Option<Placement> {
    if is_deserted(ctx, caller, game, shown.chat) {
        // No page acknowledges a result, so one that someone else brought about is left here too.
        let is_own_doing = game.state().lone_player().is_some()
            || ctx.in_app.is_some_and(|player| player.private_chat() == shown.chat);
        return match shown.message {
            Some(_) => Some(Placement::Edit),
            None => (!is_own_doing).then_some(Placement::New),
        };
    }
    let is_seen = is_from_app(ctx, caller, game)
        && !game.is_scoreboard(shown.chat)
        && game.players_in(shown.chat).all(|player| ctx.is_looking(game.id, player));
    Some(if is_seen { Placement::Edit } else { Placement::New })
}
