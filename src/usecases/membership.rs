//! Comings and goings: of players, and of the bot.

use super::{Result, Transaction, play};
use crate::game::{ChatId, Forfeit, Game, Move, PlayerId};

/// One-player games wait for the chat to be within reach again; a duel can't.
pub async fn unreachable(tx: &mut Transaction<'_>, chat: ChatId) -> Result {
    if !chat.is_group() {
        return left(tx, chat, PlayerId(chat.0), PlayerId(chat.0)).await;
    }
    for game in tx.store.games_in(chat).await? {
        play::by_system(tx, game.id, Move::Unreachable).await?;
    }
    Ok(())
}

/// Leaving loses a duel. A solo game stays, so that leaving doesn't wipe a bad one.
pub async fn left(
    tx: &mut Transaction<'_>,
    chat: ChatId,
    player: PlayerId,
    by: PlayerId,
) -> Result {
    let (chat, _) = tx.store.current_chat(chat).await?;
    for game in tx.store.games_at_hand(player, chat).await? {
        let Some(person) = game.state().player(player).cloned().map(Into::into) else { continue };
        let made = if by == player { Move::Forfeit(Forfeit::Left) } else { Move::Removed };
        match game.state() {
            Game::Duel(_) | Game::Challenge(_) => {
                play::apply(tx, game, Some(&person), made).await?
            }
            Game::Solo(_) | Game::Daily(_) | Game::Race(_) | Game::Think(_) => {}
        }
    }
    Ok(())
}
