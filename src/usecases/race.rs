//! Starting, joining and stopping a race, and the running total of races that follow one another.

use std::time::Duration;

use super::{Actor, Refusal, Result, Transaction, access, membership, play};
use crate::{
    game::{
        Game, GameId, GameResult, Illegal, Length, Move, Player, PlayerId, Race, RaceBoard,
        refuse_if,
    },
    store::{LiveGame, StoredResult, Surface},
};

/// A player's running total is kept while they sit out fewer races than this.
const MOST_RACES_BACK: usize = 20;

/// What isn't given is the usual.
#[derive(Clone, Default)]
pub struct RaceOrder {
    pub length: Option<Length>,
    pub clock: Option<Duration>,
    /// Someone else, who has offered it in inline mode.
    pub starter: Option<Player>,
}

/// A chat has one race at a time. This one would follow the race `after`.
pub async fn start(
    tx: &mut Transaction,
    actor: &Actor,
    RaceOrder { length, clock, starter }: RaceOrder,
    after: Option<GameId>,
) -> Result {
    refuse_if(!actor.surface.chat.is_group(), Refusal::RaceInPrivate)?;
    let variant = actor.settings.variant(length);
    if let Some(race) = tx.game_in_chat(actor, |game| game.race().is_some()).await? {
        return play::unchanged(tx, race, Some(variant.length));
    }
    let starter = starter.unwrap_or_else(|| actor.player.clone());
    refuse_if(access::is_banned(tx, starter.id).await?, Illegal::Outdated)?;
    play::check_room(tx, starter.id).await?;
    let clock = clock.unwrap_or(RaceBoard::USUAL_CLOCK);
    let race = Game::Race(Race::start(starter, variant, clock, tx.now(), &mut tx.rng));
    let surface = Surface { has_keypad: true, ..actor.surface.clone() };
    let mut game = tx.new_game(vec![surface], race);
    game.rematch_of = after;
    play::open(tx, actor, game).await
}

/// Anyone in its chat can ask for the race after a finished one. The first to do so starts it.
pub async fn again(tx: &mut Transaction, actor: &Actor, last: &StoredResult) -> Result {
    refuse_if(last.chat != actor.surface.chat, Refusal::AgainInGroup)?;
    if tx.game_in_chat(actor, |game| game.race().is_some()).await?.is_none() {
        refuse_if(last.replayed, Illegal::Outdated)?;
        for racer in tx.store.results(last.game).await? {
            tx.store.mark_replayed(last.game, racer.player).await?;
        }
    }
    let (length, clock) =
        (Some(last.transcript.variant.length), last.ending.race.map(|it| it.clock));
    start(tx, actor, RaceOrder { length, clock, starter: None }, Some(last.game)).await
}

/// Refuses a second board to someone who was erased from a race.
pub async fn check_first_entry(tx: &mut Transaction, game: &LiveGame, player: PlayerId) -> Result {
    let Some(race) = game.state().race() else { return Ok(()) };
    // The count is kept until well after the longest race has ended.
    let kept_until = tx.calendar.day(race.posted + Duration::from_hours(9 * 24));
    let is_first = tx.use_quota(kept_until, tx.key.racer_token(game.id, player), 1).await?;
    Ok(refuse_if(!is_first, Illegal::Finished)?)
}

/// Shows the actor their board in their private chat, where they can then play.
pub async fn take_board(tx: &mut Transaction, actor: &Actor, id: GameId) -> Result {
    let mut game = tx.live_game(id).await?;
    let Game::Race(race) = game.state() else { return Err(Illegal::NotAPlayer.into()) };
    membership::check_member(tx, &game, actor.id()).await?;
    if game.surface(actor.id().private_chat()).is_none() {
        if race.board.racer(actor.id()).is_none() {
            race.check_guesser(actor.id())?;
            play::check_room(tx, actor.id()).await?;
            refuse_if(game.surfaces.len() > 2 * RaceBoard::MOST_PLAYERS, Illegal::RaceFull)?;
        }
        game.surfaces.push(Surface { has_keypad: true, ..Surface::private(actor.id()) });
        tx.store.save_game(&game);
    }
    play::unchanged(tx, game, None)
}

/// Ends a race with its places as they stand. An admin who isn't racing may do so at any time.
pub async fn stop(tx: &mut Transaction, actor: &Actor, id: GameId) -> Result {
    let game = tx.live_game(id).await?;
    let race = game.state().race().ok_or(Illegal::Outdated)?;
    let is_referee = actor.is_admin
        && race.racer(actor.id()).is_none()
        && game.shared().is_some_and(|group| group.chat == actor.surface.chat);
    refuse_if(!race.may_stop(actor.id()) && !is_referee, Illegal::NotTheStarter)?;
    play::apply(tx, game, None, Move::Stop).await
}

/// Adds to a race's results what their players earned in the races that led to it.
pub async fn add_totals(
    tx: &mut Transaction,
    game: &LiveGame,
    results: &mut [GameResult],
) -> Result {
    let mut unknown: Vec<_> =
        results.iter().filter(|it| it.ending.race.is_some()).map(|it| it.player.id).collect();
    let follows = game.rematch_of.filter(|_| !unknown.is_empty());
    results.iter_mut().for_each(|it| it.ending.follows = follows);
    let mut before = game.rematch_of;
    for _ in 0..MOST_RACES_BACK {
        let Some(id) = before.take().filter(|_| !unknown.is_empty()) else { break };
        for earlier in tx.store.results(id).await? {
            let Some(then) = earlier.ending.race else { continue };
            before = earlier.ending.follows;
            let is_latest = unknown.extract_if(.., |id| *id == earlier.player).count() > 0;
            for result in &mut *results {
                let Some(now) = &mut result.ending.race else { continue };
                now.number = now.number.max(then.number + 1);
                if is_latest && result.player.id == earlier.player {
                    now.total += then.total;
                }
            }
        }
    }
    Ok(())
}
