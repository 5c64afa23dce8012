//! Cancelling a tournament, voiding one of its duels, and dropping one of its players.

use super::{find, save};
use crate::{
    game::{GameId, tournament::NotAllowed},
    store::StoredTournament,
    usecases::{Actor, News, Refusal, Result, Transaction},
};

/// Refuses anyone but an admin of its group or, during the sign-up, its starter.
pub(super) fn check_organiser(tournament: &StoredTournament, actor: &Actor) -> Result {
    let is_starter = tournament.state.round() == 0 && tournament.state.was_started_by(actor.id());
    let is_admin = actor.is_admin && actor.surface.chat == tournament.surface.chat;
    match is_starter || is_admin {
        true => Ok(()),
        false if tournament.state.was_started_by(actor.id()) => Err(NotAllowed::Begun.into()),
        false => Err(Refusal::NotAnAdmin.into()),
    }
}

/// Also refuses an admin who plays in it, if it has begun.
pub async fn find_for(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    id: GameId,
) -> Result<StoredTournament> {
    let tournament = find(tx, id).await?;
    check_organiser(&tournament, actor)?;
    tournament.state.check_referee(actor.id(), tx.key.player_token(actor.id()))?;
    Ok(tournament)
}

pub(super) async fn cancel(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Result {
    let mut tournament = find_for(tx, actor, id).await?;
    tournament.state.cancel(tx.now().game)?;
    save(tx, tournament, News::Ended).await
}

/// The duel itself is left alone, and is rated as usual.
pub(super) async fn void(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    id: GameId,
    (entrant, round): (usize, usize),
) -> Result {
    let mut tournament = find_for(tx, actor, id).await?;
    let players = tournament.state.void(entrant, round)?;
    save(tx, tournament, News::Voided { round, players }).await
}

pub(super) async fn drop_entrant(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    id: GameId,
    entrant: usize,
) -> Result {
    let mut tournament = find_for(tx, actor, id).await?;
    let player = tournament.state.drop_entrant(entrant)?;
    save(tx, tournament, News::Dropped(player)).await
}
