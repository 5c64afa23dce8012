//! `/games` and `/board`: finding one's games again.

use super::{Read, reply};
use crate::{
    chat::{ChatRefusal, Context, Error, incoming::Caller, render::elsewhere, select},
    game::{GameId, Illegal},
    usecases::{Command, Refusal},
};

/// Duels that wait for the caller come first.
pub async fn list(ctx: &mut Context, caller: &Caller) -> Read {
    let player = caller.player.id;
    let mut games = ctx.tx.store.games_of(player).await?;
    games.sort_by_key(|game| (!game.state().awaits(player), !game.state().is_turn_of(player)));

    let games = Vec::from_iter(games.iter().map(|game| ctx.listed(game, &caller.player)));
    reply(ctx, caller, elsewhere::list(ctx.renderer(caller), &caller.player, &games, caller.here()))
}

/// In private it also names a duel that waits for the caller elsewhere.
pub async fn board(ctx: &mut Context, caller: &Caller) -> Read {
    let own = select::for_board(ctx, caller).await;
    if !caller.in_group()
        && let Some(duel) = select::waiting_elsewhere(ctx, caller).await?
    {
        let duel = ctx.listed(&duel, &caller.player);
        ctx.reply(caller, elsewhere::waiting(ctx.renderer(caller), &duel, None));
        if matches!(own, Err(Error::Refused(ChatRefusal::NoGame))) {
            return Ok(None);
        }
    }
    Ok(Some(Command::Show(own?.id)))
}

/// The link that opens a game which is played in private.
pub async fn open(ctx: &mut Context, caller: &Caller, id: GameId) -> Read {
    let game = ctx.tx.store.game(id).await?.ok_or(Refusal::LinkInvalid)?;
    game.surface(caller.here()).ok_or(Illegal::NotAPlayer)?;
    Ok(Some(Command::Show(id)))
}
