//! Players come into a tournament, and go.

use super::{find, save};
use crate::{
    game::{ChatId, GameId, PlayerId},
    usecases::{Actor, News, Result, Transaction},
};

/// Its duels are sent to the private chat, so someone whom the bot can't write to is only invited.
pub async fn join(tx: &mut Transaction, actor: &Actor, id: GameId) -> Result {
    let mut tournament = find(tx, id).await?;
    let token = tx.key.player_token(actor.id());
    let is_in_group = actor.surface.chat == tournament.surface.chat;
    if is_in_group && !tx.store.chat(actor.id().private_chat()).await?.is_reachable() {
        tournament.state.invite(actor.id(), token)?;
        return save(tx, tournament, News::Invited).await;
    }
    tournament.state.join(actor.player.clone(), token, is_in_group)?;
    save(tx, tournament, News::Joined).await
}

/// A player has left a group or, if the chat is their own, has blocked the bot.
pub async fn left(tx: &mut Transaction, chat: ChatId, player: PlayerId) -> Result {
    for mut tournament in tx.store.tournaments_of(player).await? {
        let is_concerned = [tournament.surface.chat, player.private_chat()].contains(&chat);
        if is_concerned && tournament.state.ending().is_none() {
            tournament.state.remove(player);
            save(tx, tournament, News::Changed).await?;
        }
    }
    Ok(())
}

/// For a player who is erased or banned, and so may be in no table and win no title.
pub async fn forget(tx: &mut Transaction, player: PlayerId) -> Result {
    for mut tournament in tx.store.tournaments_of(player).await? {
        tournament.state.forget(player, tx.key.player_token(player));
        save(tx, tournament, News::Changed).await?;
    }
    Ok(())
}
