//! Running a group's tournament.

pub(super) mod entry;
pub mod referee;
mod rounds;
pub(super) mod score;

use std::time::Duration;

use super::{Actor, Event, News, Refusal, Result, TournamentCommand, Transaction};
use crate::{
    game::{
        ChatId, GameId, Illegal,
        tournament::{NotAllowed, Tournament},
    },
    store::StoredTournament,
};

pub(super) async fn execute(
    tx: &mut Transaction<'_>,
    actor: Option<&Actor>,
    command: TournamentCommand,
) -> Result {
    let actor = actor.ok_or(Illegal::NotAPlayer);
    match command {
        TournamentCommand::Open { rounds, clock } => open(tx, actor?, rounds, clock).await,
        TournamentCommand::Join(id) => entry::join(tx, actor?, id).await,
        TournamentCommand::Withdraw(id) => entry::withdraw(tx, actor?, id).await,
        TournamentCommand::Begin(id) => rounds::begin(tx, actor?, id).await,
        TournamentCommand::Cancel(id) => referee::cancel(tx, actor?, id).await,
        TournamentCommand::Void { id, entrant, round } => {
            referee::void(tx, actor?, id, (entrant, round)).await
        }
        TournamentCommand::Drop { id, entrant } => {
            referee::drop_entrant(tx, actor?, id, entrant).await
        }
        TournamentCommand::Show(id) => show(tx, id).await,
        TournamentCommand::Advance(id) => rounds::advance(tx, id).await,
    }
}

/// Refuses one that is no longer kept.
pub async fn find(tx: &mut Transaction<'_>, id: GameId) -> Result<StoredTournament> {
    Ok(tx.store.tournament(id).await?.ok_or(NotAllowed::Over)?)
}

async fn save(tx: &mut Transaction<'_>, tournament: StoredTournament, news: News) -> Result {
    tx.store.save_tournament(&tournament).await?;
    tx.events.push(Event::Tournament(Box::new(tournament), news));
    Ok(())
}

async fn open(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    rounds: Option<usize>,
    clock: Option<Duration>,
) -> Result {
    if !actor.surface.chat.is_group() {
        return Err(Refusal::TournamentInPrivate.into());
    }
    for earlier in tx.store.tournaments_in(actor.surface.chat).await? {
        if earlier.state.ending().is_none() {
            return save(tx, earlier, News::UnderWay).await;
        }
        tx.store.remove_tournament(earlier.id).await?;
    }
    let clock = clock.unwrap_or(Tournament::USUAL_CLOCK);
    let state = Tournament::new(actor.id(), rounds, clock, tx.now().game);
    let (id, surface) = (GameId::random(tx.rng), actor.surface.clone());
    save(tx, StoredTournament { id, surface, state }, News::Opened).await
}

async fn show(tx: &mut Transaction<'_>, id: GameId) -> Result {
    let tournament = find(tx, id).await?;
    tx.events.push(Event::Tournament(Box::new(tournament), News::Changed));
    Ok(())
}

/// Follows a group to its new id, and returns the tournaments that are still on.
pub(super) async fn migrate(
    tx: &mut Transaction<'_>,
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
