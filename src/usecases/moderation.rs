//! What a group's admins do about its players and games, and an owner's bans.

use super::{
    Actor, Event, Refusal, Result, Transaction, interruption::interrupt, leaderboard, play,
    tournament,
};
use crate::{
    game::{Forfeit, GameId, Interruption, Move, Name, Player, PlayerId, refuse_if},
    store::LiveGame,
};

pub async fn exclude(
    tx: &mut Transaction,
    actor: &Actor,
    player: Player,
    is_excluded: bool,
) -> Result {
    actor.check_admin()?;
    let (token, group) = (tx.key.player_token(player.id), actor.surface.chat);
    if !tx.store.set_excluded(token, group, is_excluded).await? {
        let refusal = if is_excluded { Refusal::AlreadyExcluded } else { Refusal::NotExcluded };
        return Err(refusal.into());
    }
    leaderboard::relist(tx, player.id).await?;
    tx.events.push(Event::Excluded { player, is_excluded });
    Ok(())
}

/// Whether this person plays in the game, or is the one whom it challenges.
pub fn has_stake(game: &LiveGame, person: &Player) -> bool {
    if let Some(race) = game.state().race() {
        return race.racer(person.id).is_some();
    }
    game.state().has_player(person.id)
        || game.state().challenge().is_some_and(|challenge| challenge.names(person))
}

pub async fn call_off(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result {
    actor.check_admin()?;
    let game = tx.live_game(game).await?;
    // They may have joined it while Telegram was being asked about them.
    refuse_if(has_stake(&game, &actor.player), Refusal::OwnGame)?;
    game.surface(actor.surface.chat).ok_or(Refusal::AlreadyCalledOff)?;
    interrupt(tx, game, Interruption::CalledOff).await
}

/// A player who is given by id alone has an empty name.
pub async fn ban(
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
