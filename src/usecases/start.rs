//! Starting the games that need no opponent. A chat holds one of each kind for a player.

use rand::RngExt;

use super::{Actor, Refusal, Result, Transaction, access, play};
use crate::game::{Forfeit, Game, GameId, Illegal, Length, Move, Player, Race, Solo, Think};

pub async fn solo(tx: &mut Transaction<'_>, actor: &Actor, length: Option<Length>) -> Result {
    let solo = Solo::start(actor.person.player.clone(), actor.settings.variant(length), tx.rng);
    start(tx, actor, Game::Solo(solo)).await
}

pub async fn solo_again(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    game: GameId,
    length: Length,
) -> Result {
    if tx.live_game(game).await?.home_of(actor.id()) != actor.surface.chat {
        return Err(Refusal::AgainInGroup.into());
    }
    play::play(tx, actor, game, Move::Forfeit(Forfeit::GaveUp)).await?;
    solo(tx, actor, Some(length)).await
}

pub async fn think(tx: &mut Transaction<'_>, actor: &Actor, length: Option<Length>) -> Result {
    let length = actor.settings.variant(length).length;
    let think = Think::start(actor.person.player.clone(), length, tx.rng.random());
    start(tx, actor, Game::Think(think)).await
}

pub async fn race(tx: &mut Transaction<'_>, actor: &Actor, length: Option<Length>) -> Result {
    race_for(tx, actor, actor.person.player.clone(), length).await
}

pub async fn race_for(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    starter: Player,
    length: Option<Length>,
) -> Result {
    if !actor.surface.chat.is_group() {
        return Err(Refusal::RaceInPrivate.into());
    }
    if access::is_banned(tx, starter.id).await? {
        return Err(Illegal::Outdated.into());
    }
    let race = Race::start(starter, actor.settings.variant(length), tx.now().game, tx.rng);
    start(tx, actor, Game::Race(race)).await
}

pub async fn start(tx: &mut Transaction<'_>, actor: &Actor, new: Game) -> Result {
    let is_same_kind = |game: &Game| game.is_same_kind(&new);
    if let Some(game) = tx.game_at_hand(actor, is_same_kind).await? {
        play::unchanged(tx, game, Some(new.length()));
        return Ok(());
    }
    let surfaces = actor.surfaces(actor.settings.terms.private && matches!(new, Game::Solo(_)));
    if let [_, private] = &surfaces[..]
        && tx
            .store
            .games_at_hand(actor.id(), private.chat)
            .await?
            .iter()
            .any(|game| is_same_kind(game.state()))
    {
        return Err(Refusal::BusyInPrivate.into());
    }
    play::open(tx, actor, surfaces, new).await
}
