//! Which duel a secret is for.

use crate::{
    chat::{Context, Result, incoming::Caller},
    game::duel::{DuelBoard, Side, Turn},
    store::{LiveGame, Prompt},
};

/// The duel's board and the caller's side, if it would still take a secret from them.
pub fn open_seat<'g>(game: &'g LiveGame, caller: &Caller) -> Option<(&'g DuelBoard, Side)> {
    game.state().seat(caller.player.id).filter(|(board, _)| !board.has_begun())
}

/// The caller's duels that lack their secret, or else those in which it can still be replaced.
async fn waiting(ctx: &mut Context, caller: &Caller) -> Result<Vec<LiveGame>> {
    let mut games = ctx.tx.store.games_of(caller.player.id).await?;
    games.retain(|game| open_seat(game, caller).is_some());
    let lacks =
        |game: &LiveGame| open_seat(game, caller).is_some_and(|(board, side)| !board.ready[side]);
    if games.iter().any(lacks) {
        games.retain(lacks);
    }
    Ok(games)
}

/// The duel that was promised the caller's next number, if it still wants it.
async fn prompted(ctx: &mut Context, caller: &Caller) -> Result<Option<LiveGame>> {
    let Some(Prompt::SecretFor(game)) = caller.chat.prompt else { return Ok(None) };
    Ok(ctx.tx.store.game(game).await?.filter(|game| open_seat(game, caller).is_some()))
}

/// The duels that a secret typed in private could be for.
pub async fn candidates(ctx: &mut Context, caller: &Caller) -> Result<Vec<LiveGame>> {
    match prompted(ctx, caller).await? {
        Some(game) => Ok(vec![game]),
        None => waiting(ctx, caller).await,
    }
}

/// Whether a bare number would be a secret. Once a duel has opened, one is likelier a guess sent to
/// the wrong chat, which mustn't become its sender's secret.
pub(super) async fn is_wanted(ctx: &mut Context, caller: &Caller) -> Result<bool> {
    let is_unopened = |game: &LiveGame| {
        open_seat(game, caller).is_some_and(|(board, _)| board.turn() == Turn::Secrets)
    };
    Ok(waiting(ctx, caller).await?.iter().any(is_unopened))
}

/// Whether the caller has been asked for a secret that is still wanted.
pub(super) async fn is_asked_for(ctx: &mut Context, caller: &Caller) -> Result<bool> {
    Ok(match caller.chat.prompt {
        Some(Prompt::Secret) => !waiting(ctx, caller).await?.is_empty(),
        _ => prompted(ctx, caller).await?.is_some(),
    })
}
