//! Running a group's tournament.

pub(super) mod entry;
pub(super) mod rounds;

use std::time::Duration;

use super::{Actor, Event, News, Refusal, Result, TournamentCommand, Transaction};
use crate::{
    game::{
        ChatId, GameId, Illegal, refuse_if,
        tournament::{NotAllowed, Tournament},
    },
    store::StoredTournament,
};

pub(super) async fn execute(
    tx: &mut Transaction,
    actor: Option<&Actor>,
    command: TournamentCommand,
) -> Result {
    let actor = actor.ok_or(Illegal::NotAPlayer);
    use TournamentCommand::{Advance, Begin, Cancel, Drop, Join, Open, Show, Void, Withdraw};
    let mut tournament = match command {
        Open { rounds, clock } => return open(tx, actor?, rounds, clock).await,
        Join(id) => return entry::join(tx, actor?, id).await,
        Begin(id) => return rounds::begin(tx, actor?, id).await,
        Advance(id) => return rounds::advance(tx, id).await,
        Show(id) | Withdraw(id) => find(tx, id).await?,
        Cancel(id) | Void { id, .. } | Drop { id, .. } => find_for_referee(tx, actor?, id).await?,
    };
    let state = &mut tournament.state;
    let news = match command {
        Withdraw(_) => state.withdraw(actor?.id()).map(|()| News::Withdrawn)?,
        Cancel(_) => state.cancel(tx.now().game).map(|()| News::Ended)?,
        // The duel itself is left alone, and is rated as usual.
        Void { entrant, round, .. } => News::Voided { round, players: state.void(entrant, round)? },
        Drop { entrant, .. } => News::Dropped(state.drop_entrant(entrant)?),
        _ => News::Changed,
    };
    save(tx, tournament, news).await
}

/// Refuses one that is no longer kept.
pub async fn find(tx: &mut Transaction, id: GameId) -> Result<StoredTournament> {
    Ok(tx.store.tournament(id).await?.ok_or(NotAllowed::Over)?)
}

async fn save(tx: &mut Transaction, tournament: StoredTournament, news: News) -> Result {
    tx.store.save_tournament(&tournament).await?;
    tx.events.push(Event::Tournament(Box::new(tournament), news));
    Ok(())
}

async fn open(
    tx: &mut Transaction,
    actor: &Actor,
    rounds: Option<usize>,
    clock: Option<Duration>,
) -> Result {
    refuse_if(!actor.surface.chat.is_group(), Refusal::TournamentInPrivate)?;
    for earlier in tx.store.tournaments_in(actor.surface.chat).await? {
        if earlier.state.ending().is_none() {
            return save(tx, earlier, News::UnderWay).await;
        }
        tx.store.remove_tournament(earlier.id).await?;
    }
    let clock = clock.unwrap_or(Tournament::USUAL_CLOCK);
    let state = Tournament::new(actor.id(), rounds, clock, tx.now().game);
    let (id, surface) = (GameId::random(&mut tx.rng), actor.surface.clone());
    save(tx, StoredTournament { id, surface, state }, News::Opened).await
}

/// Follows a group to its new id, and returns the tournaments that are still on.
pub(super) async fn migrate(
    tx: &mut Transaction,
    from: ChatId,
    to: ChatId,
) -> Result<Vec<StoredTournament>> {
    let mut moved = tx.store.tournaments_in(from).await?;
    for tournament in &mut moved {
        tournament.surface.move_to(to);
        tx.store.save_tournament(tournament).await?;
    }
    moved.retain(|tournament| tournament.state.ending().is_none());
    Ok(moved)
}

/// Refuses anyone but an admin of its group or, during the sign-up, its starter.
fn check_organiser(tournament: &StoredTournament, actor: &Actor) -> Result {
    let is_starter = tournament.state.round() == 0 && tournament.state.was_started_by(actor.id());
    let is_admin = actor.is_admin && actor.surface.chat == tournament.surface.chat;
    match is_starter || is_admin {
        true => Ok(()),
        false if tournament.state.was_started_by(actor.id()) => Err(NotAllowed::Begun.into()),
        false => Err(Refusal::NotAnAdmin.into()),
    }
}

/// Also refuses an admin who plays in it, if it has begun.
pub async fn find_for_referee(
    tx: &mut Transaction,
    actor: &Actor,
    id: GameId,
) -> Result<StoredTournament> {
    let tournament = find(tx, id).await?;
    check_organiser(&tournament, actor)?;
    tournament.state.check_referee(actor.id(), tx.key.player_token(actor.id()))?;
    Ok(tournament)
}
