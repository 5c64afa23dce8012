//! Finding two players for a duel: in a group, by a link, from the queue, or the bot.

use super::{Actor, Refusal, Result, Transaction, play};
use crate::{
    game::{
        Challenge, Forfeit, Game, GameId, Illegal, Invitee, Length, Level, Move, Terms,
        duel::{Duel, Side},
    },
    store::{LiveGame, Surface},
};

fn has_duel(games: &[LiveGame]) -> bool {
    games.iter().any(|game| matches!(game.state(), Game::Duel(_)))
}

/// Refuses an actor who has a duel here, and returns their own open challenge.
async fn check_no_duel(tx: &mut Transaction<'_>, actor: &Actor) -> Result<Option<LiveGame>> {
    let games = tx.games_at_hand(actor).await?;
    if has_duel(&games) {
        return Err(Refusal::AlreadyDuelling.into());
    }
    Ok(games.into_iter().find(|game| game.state().is_challenge_by(actor.id())))
}

/// Frees the actor for a duel that is about to begin.
async fn make_free(tx: &mut Transaction<'_>, actor: &Actor) -> Result {
    if let Some(own) = check_no_duel(tx, actor).await? {
        play::apply(tx, own, Some(&actor.person), Move::Forfeit(Forfeit::GaveUp)).await?;
    }
    // Names are stored as players end their games, and a duel may be ended by the opponent.
    Ok(tx.store.rename(&actor.person.player).await?)
}

pub async fn seek(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    invitee: Invitee,
    terms: Terms,
) -> Result {
    if invitee == Invitee::Queue {
        let suits = |game: &LiveGame| {
            game.state()
                .challenge()
                .is_some_and(|c| c.terms == terms && c.challenger.id != actor.id())
        };
        if let Some(waiting) = tx.store.queued_challenges().await?.into_iter().find(suits) {
            return accept(tx, actor, waiting.id).await;
        }
    }
    let challenge = Challenge::new(actor.person.player.clone(), invitee, terms, tx.now().game);
    issue(tx, actor, challenge, vec![actor.surface.clone()]).await
}

pub async fn issue(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    challenge: Challenge,
    surfaces: Vec<Surface>,
) -> Result {
    if challenge.names(&actor.person) {
        return Err(Illegal::OwnChallenge.into());
    }
    if check_no_duel(tx, actor).await?.is_some() {
        return Err(Refusal::AlreadyChallenging.into());
    }
    if let Invitee::Player(invitee) = &challenge.invitee {
        let here = actor.surface.chat;
        let chat = if here.is_group() { here } else { invitee.id.private_chat() };
        if has_duel(&tx.store.games_at_hand(invitee.id, chat).await?) {
            return Err(Refusal::OpponentBusy.into());
        }
    }
    tx.store.rename(&actor.person.player).await?;
    play::open(tx, actor, surfaces, Game::Challenge(challenge)).await
}

/// The bot takes this side.
pub async fn duel_bot(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    bot: (Level, Side),
    terms: Terms,
) -> Result {
    if terms.length != Length::STANDARD {
        return Err(Refusal::BotLength.into());
    }
    make_free(tx, actor).await?;
    let duel = Duel::against_bot(actor.person.player.clone(), bot, terms, tx.rng);
    play::open(tx, actor, vec![actor.surface.clone()], Game::Duel(Box::new(duel))).await
}

pub async fn accept(tx: &mut Transaction<'_>, actor: &Actor, game: GameId) -> Result {
    let mut game = tx.live_game(game).await?;
    game.state().challenge().ok_or(Illegal::ChallengeTaken)?.check_taker(&actor.person)?;
    make_free(tx, actor).await?;
    if game.surface(actor.surface.chat).is_none() {
        game.surfaces.push(actor.surface.clone());
    }
    play::apply(tx, game, Some(&actor.person), Move::Accept).await
}

/// A friend's link.
pub async fn join(tx: &mut Transaction<'_>, actor: &Actor, id: GameId) -> Result {
    let is_used = match tx.store.game(id).await? {
        Some(game) if game.state().challenge().is_some_and(|c| c.invitee == Invitee::Link) => {
            return accept(tx, actor, id).await;
        }
        Some(game) => has_duel(&[game]),
        None => !tx.store.results(id).await?.is_empty(),
    };
    Err(if is_used { Refusal::LinkUsed } else { Refusal::LinkInvalid }.into())
}
