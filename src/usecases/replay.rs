//! Another go, after a finished game.

use super::{Actor, Event, Refusal, Result, Transaction, challenge, play, puzzle, race, start};
use crate::{
    game::{Challenge, GameId, Illegal, Invitee, Kind, refuse_if},
    store::{LiveGame, Rival, StoredResult, Surface},
};

/// The actor's result in a game of this chat or, in private, of any; and the other players'. A race is
/// anyone's to follow, so any one of its results stands for the actor's.
async fn results(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
) -> Result<(StoredResult, Vec<StoredResult>)> {
    let mut results = tx.store.results(game).await?;
    refuse_if(results.is_empty(), Illegal::Outdated)?;
    let is_own = |result: &StoredResult| {
        let is_here = [result.chat, actor.id().private_chat()].contains(&actor.surface.chat);
        result.transcript.kind == Kind::Race || (result.player == actor.id() && is_here)
    };
    let index = results.iter().position(is_own).ok_or(Illegal::NotAPlayer)?;
    Ok((results.swap_remove(index), results))
}

/// Starts the next game where the actor is. Asked twice, it leads to the game that is under way.
pub(super) async fn again(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result {
    let (own, others) = results(tx, actor, game).await?;
    if own.transcript.kind == Kind::Race {
        return race::again(tx, actor, &own).await;
    }
    let calls_opponent = matches!(own.transcript.kind, Kind::Duel { bot: None, .. });
    match rematch_of(tx, actor, game).await? {
        Some(offer) if is_offer_to(&offer, actor) => accept_rematch(tx, actor, offer).await,
        Some(rematch) => play::show(tx, actor, rematch.id).await,
        None if calls_opponent && own.replayed => Err(Refusal::RematchOffered.into()),
        None => start_like(tx, actor, &own, others.first()).await,
    }?;
    if !matches!(tx.events.first(), Some(Event::Unchanged { .. })) {
        tx.store.mark_replayed(game, actor.id()).await?;
    }
    Ok(())
}

fn is_offer_to(rematch: &LiveGame, actor: &Actor) -> bool {
    rematch.state().challenge().is_some_and(|offer| offer.challenger.id != actor.id())
}

/// For a button that stays in a chat for ever: it works once for each player, and only in the chat
/// for which the game counted.
pub async fn check_unused(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result {
    let (own, _) = results(tx, actor, game).await?;
    match rematch_of(tx, actor, game).await? {
        _ if own.transcript.kind == Kind::Race => Ok(()),
        _ if own.chat != actor.surface.chat => Err(Refusal::AgainInGroup.into()),
        Some(offer) if is_offer_to(&offer, actor) => Ok(()),
        Some(offer) if offer.state().challenge().is_some() => Err(Refusal::RematchOffered.into()),
        None if !own.replayed => Ok(()),
        _ => Err(Illegal::Outdated.into()),
    }
}

/// Starts a game like a finished one, where the actor is.
async fn start_like(
    tx: &mut Transaction,
    actor: &Actor,
    own: &StoredResult,
    opponent: Option<&StoredResult>,
) -> Result {
    let length = Some(own.transcript.variant.length);
    match own.transcript.kind {
        Kind::Solo => start::solo(tx, actor, length).await,
        Kind::Think => start::think(tx, actor, length).await,

        Kind::Lesson => start::lesson(tx, actor, length).await,
        Kind::Puzzle { level } => puzzle::order(tx, actor, Some(level)).await,
        Kind::RatedPuzzle { .. } => puzzle::order(tx, actor, None).await,
        Kind::Daily { .. } | Kind::Race | Kind::Shared | Kind::Continued => {
            Err(Illegal::Outdated.into())
        }
        kind @ Kind::Duel { terms, bot: Some(level), .. } => {
            challenge::duel_bot(tx, actor, (level, kind.side()), terms).await
        }
        Kind::Duel { terms, guessed_first, bot: None } => {
            let opponent = opponent.ok_or(Refusal::OpponentGone)?.player;
            let mut surfaces = vec![actor.surface.clone()];
            surfaces.extend((!actor.surface.chat.is_group()).then(|| Surface::private(opponent)));
            let invitee = Invitee::Player(tx.store.player(opponent).await?);
            let mut offer = Challenge::new(actor.player.clone(), invitee, terms, tx.now().game)
                .following(guessed_first);
            offer.score = tx.store.score(actor.id(), Rival::Human(opponent), None).await?;
            challenge::issue(tx, actor, offer, (surfaces, Some(own.game))).await
        }
    }
}

/// The rematch that is offered or under way, in any chat.
async fn rematch_of(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<Option<LiveGame>> {
    let follows = |other: &LiveGame| other.rematch_of == Some(game);
    Ok(tx.store.games_of(actor.id()).await?.into_iter().find(follows))
}

/// It is played in the group or inline message if either player asked for it there.
async fn accept_rematch(tx: &mut Transaction, actor: &Actor, mut offer: LiveGame) -> Result {
    let here = actor.surface.chat;
    if offer.shared().is_none() && here.is_group() {
        let challenger = offer.state().challenge().ok_or(Illegal::ChallengeTaken)?.challenger.id;
        let is_busy = |at: &LiveGame| {
            at.state().seat(challenger).is_some() || at.state().is_challenge_by(challenger)
        };
        let games = tx.store.games_in_chat(challenger, here).await?;
        refuse_if(games.iter().any(is_busy), Refusal::OpponentBusy)?;
        offer.surfaces = vec![actor.surface.clone()];
        tx.store.save_game(&offer);
    }

    challenge::accept(tx, actor, offer.id).await
}
