//! Another go, after a finished game.

use super::{Actor, Event, Refusal, Result, Transaction, challenge, play, practice, start};
use crate::{
    game::{Challenge, Game, GameId, Illegal, Invitee, Kind, Player, Terms, duel::Side},
    store::{Rival, StoredResult, Surface},
};

/// The actor's result in a game of this chat or, in private, of any; and the other players'.
async fn results(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    game: GameId,
) -> Result<(StoredResult, Vec<StoredResult>)> {
    let mut results = tx.store.results(game).await?;
    let is_own = |result: &StoredResult| {
        result.player == actor.id()
            && [result.chat, actor.id().private_chat()].contains(&actor.surface.chat)
    };
    match results.iter().position(is_own) {
        Some(index) => Ok((results.swap_remove(index), results)),
        None if results.is_empty() => Err(Illegal::Outdated.into()),
        None => Err(Illegal::NotAPlayer.into()),
    }
}

/// It works once for each player.
pub async fn again(tx: &mut Transaction<'_>, actor: &Actor, game: GameId) -> Result {
    // Under an inline message, it may lead back to a game that a review has covered.
    if let Some(live) = tx.store.game(game).await?.filter(|_| actor.surface.chat.is_inline()) {
        return play::show(tx, live.id).await;
    }
    let (own, others) = results(tx, actor, game).await?;
    // Only a press there shows that the player is still a member.
    if own.chat != actor.surface.chat {
        return Err(Refusal::AgainInGroup.into());
    }
    let is_rematch = |at: &Game| at.challenge().is_some_and(|c| c.rematch_of == Some(game));
    let offered = tx.game_at_hand(actor, is_rematch).await?;
    let length = Some(own.transcript.variant.length);
    match (own.transcript.kind, offered) {
        (_, Some(offer)) if offer.state().is_challenge_by(actor.id()) => {
            Err(Refusal::RematchOffered.into())
        }
        (_, Some(offer)) => challenge::accept(tx, actor, offer.id).await,
        _ if own.replayed => Err(Illegal::Outdated.into()),
        (Kind::Solo, _) => start::solo(tx, actor, length).await,
        (Kind::Think, _) => start::think(tx, actor, length).await,
        (Kind::Race, _) => start::race(tx, actor, length).await,
        (Kind::Lesson, _) => practice::lesson(tx, actor, length).await,
        (Kind::Puzzle { level }, _) => practice::order_puzzle(tx, actor, level).await,
        (Kind::Daily { .. } | Kind::Shared, _) => Err(Illegal::Outdated.into()),
        (Kind::Duel { terms, guessed_first, bot: Some(level) }, _) => {
            let side = if guessed_first { Side::First } else { Side::Second };
            challenge::duel_bot(tx, actor, (level, side), terms).await
        }
        (Kind::Duel { terms, guessed_first, bot: None }, _) => {
            let opponent = others.first().ok_or(Refusal::OpponentGone)?;
            offer_rematch(tx, actor, opponent, terms, (game, guessed_first)).await
        }
    }?;
    if matches!(tx.events.first(), Some(Event::Unchanged { .. })) {
        return Err(Refusal::UnderWay.into());
    }
    Ok(tx.store.mark_replayed(game, actor.id()).await?)
}

async fn offer_rematch(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    opponent: &StoredResult,
    terms: Terms,
    (game, guessed_first): (GameId, bool),
) -> Result {
    let mut surfaces = vec![actor.surface.clone()];
    surfaces.extend((!actor.surface.chat.is_group()).then(|| Surface::private(opponent.player)));
    let name = tx.store.profile(opponent.player).await?.name;
    let invitee = Invitee::Player(Player { id: opponent.player, name });
    let mut offer = Challenge::new(actor.person.player.clone(), invitee, terms, tx.now().game);
    offer.score = tx.store.score(actor.id(), Rival::Human(opponent.player), None).await?;
    challenge::issue(tx, actor, offer.following(game, guessed_first), surfaces).await
}
