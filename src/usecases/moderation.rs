//! What a group's admins do about its players and games.

use super::{Actor, Event, Refusal, Result, Transaction, interruption::interrupt, leaderboard};
use crate::{
    game::{GameId, Interruption, Player, refuse_if},
    store::LiveGame,
};

pub(super) async fn exclude(
    tx: &mut Transaction,
    actor: &Actor,
    player: Player,
    is_excluded: bool,
) -> Result {
    actor.check_admin()?;
    if !tx
        .store
        .set_excluded(tx.key.player_token(player.id), actor.surface.chat, is_excluded)
        .await?
    {
        return Err(
            if is_excluded { Refusal::AlreadyExcluded } else { Refusal::NotExcluded }.into()
        );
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

pub(super) async fn call_off(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result {
    actor.check_admin()?;
    let game = tx.live_game(game).await?;
    // They may have joined it while Telegram was being asked about them.
    refuse_if(has_stake(&game, &actor.player), Refusal::OwnGame)?;
    game.surface(actor.surface.chat).ok_or(Refusal::AlreadyCalledOff)?;
    interrupt(tx, game, Interruption::CalledOff).await
}
