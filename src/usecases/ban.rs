//! An owner bans a player from the bot, or lifts the ban.

use super::{Actor, Event, Refusal, Result, Transaction, leaderboard, play, tournament};
use crate::game::{Forfeit, Move, Name, Player, PlayerId, refuse_if};

/// A player who is given by id alone has an empty name.
pub async fn set(
    tx: &mut Transaction,
    actor: &Actor,
    mut player: Player,
    is_banned: bool,
) -> Result {
    tx.access.check_owner(actor.id())?;
    refuse_if(is_banned && tx.access.is_owner(player.id), Refusal::OwnerBanned)?;
    if !tx.store.set_banned(tx.key.player_token(player.id), is_banned).await? {
        return Err(if is_banned { Refusal::AlreadyBanned } else { Refusal::NotBanned }.into());
    }
    if is_banned {
        take_out_of_play(tx, player.id).await?;
    }
    leaderboard::relist(tx, player.id).await?;
    if player.name == Name::default() {
        player.name = tx.store.profile(player.id).await?.name;
    }
    tx.events.push(Event::Banned { player, is_banned });
    Ok(())
}

/// Ends a banned player's part in all that is under way. A race goes on without them.
async fn take_out_of_play(tx: &mut Transaction, id: PlayerId) -> Result {
    tournament::entry::forget(tx, id).await?;
    for game in tx.store.games_of(id).await? {
        let Some(person) = game.state().player(id).cloned() else { continue };
        play::apply(tx, game, Some(&person), Move::Forfeit(Forfeit::Banned)).await?;
    }
    Ok(tx.store.remove_reminder(id).await?)
}
