//! What the chat leaves unsaid, because the Mini App shows it.

use super::surface::Placement;
use crate::{
    chat::{Context, incoming::Caller},
    game::{ChatId, GameEvent, GameId, PlayerId},
    store::{LiveGame, Surface},
};

/// Where the request that brought some events about came from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Chat(&'a Caller),
    Page(PlayerId),
    System,
}

impl<'a> Source<'a> {
    pub fn caller(self) -> Option<&'a Caller> {
        if let Self::Chat(caller) = self { Some(caller) } else { None }
    }

    /// Whether this player sees the game in the Mini App just now.
    pub fn is_looking(self, ctx: &Context, game: GameId, player: PlayerId) -> bool {
        matches!(self, Self::Page(of) if of == player) || ctx.viewers.has(game, player)
    }
}

/// A reminder goes to the chat anyway: a page may be open with nobody before it, or may not have
/// acknowledged its prompt.
pub fn is_told_by_app(
    ctx: &Context,
    source: Source<'_>,
    game: &LiveGame,
    player: PlayerId,
    event: Option<GameEvent>,
) -> bool {
    source.is_looking(ctx, game.id, player)
        && !matches!(event, Some(GameEvent::Reminded { .. } | GameEvent::Overdue(_)))
}

/// Whether it comes of play in the Mini App: a move there, or the hint or the bot's move after one.
pub fn is_from_app(ctx: &Context, source: Source<'_>, game: &LiveGame) -> bool {
    let is_looked_at =
        || game.state().players().iter().any(|it| source.is_looking(ctx, game.id, it.id));
    source.caller().is_none() && (matches!(source, Source::Page(_)) || is_looked_at())
}

/// Whether it is a private chat whose player sees the game in the Mini App instead.
pub fn is_shown_in_app(ctx: &Context, source: Source<'_>, game: &LiveGame, chat: ChatId) -> bool {
    !chat.is_group()
        && source.caller().is_none_or(|caller| caller.here() != chat)
        && source.is_looking(ctx, game.id, PlayerId(chat.0))
}

/// A result that its players have seen in the Mini App only takes the place of its board.
pub fn place_result(
    ctx: &Context,
    source: Source<'_>,
    game: &LiveGame,
    shown: &Surface,
) -> Option<Placement> {
    if is_shown_in_app(ctx, source, game, shown.chat) {
        // No page acknowledges a result, so one that someone else brought about is left here too.
        let is_own_doing = game.state().lone_player().is_some()
            || matches!(source, Source::Page(player) if player.private_chat() == shown.chat);
        return match shown.message {
            Some(_) => Some(Placement::Edit),
            None => (!is_own_doing).then_some(Placement::New),
        };
    }
    let is_seen = is_from_app(ctx, source, game)
        && !game.is_scoreboard(shown.chat)
        && game.state().race().is_none()
        && game.players_in(shown.chat).all(|player| source.is_looking(ctx, game.id, player));
    Some(if is_seen { Placement::Edit } else { Placement::New })
}
