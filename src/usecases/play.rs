//! Making a move, and what follows it.

use super::membership;
use super::{Actor, Calculation, Event, Refusal, Result, Transaction, ending};
use crate::game::PlayerId;
use crate::{
    game::{Game, GameEvent, GameId, Illegal, Length, Move, Person},
    store::{LiveGame, Surface},
};

pub async fn play(tx: &mut Transaction<'_>, actor: &Actor, game: GameId, made: Move) -> Result {
    let game = tx.live_game(game).await?;
    membership::check_member(tx, &game, actor.id()).await?;
    if matches!(made, Move::Guess(_)) && game.state().is_ranked() {
        stop_thinking(tx, actor.id()).await?;
    }
    apply(tx, game, Some(&actor.person), made).await
}

/// Ends the games in which the bot guesses for this player. They could pass its guesses on to a
/// ranked game, and its answers back.
async fn stop_thinking(tx: &mut Transaction<'_>, player: PlayerId) -> Result {
    for game in tx.store.games_of(player).await? {
        if matches!(game.state(), Game::Think(_)) {
            apply(tx, game, None, Move::Stop).await?;
        }
    }
    Ok(())
}

pub async fn check_deadline(tx: &mut Transaction<'_>, id: GameId) -> Result {
    // Telegram doesn't say when an inline message is deleted, and it is its game's only board.
    let is_inline = |game: LiveGame| game.shared().is_some_and(|shared| shared.chat.is_inline());
    let may_be_deleted = tx.store.game(id).await?.is_some_and(is_inline);
    by_system(tx, id, Move::CheckClock { may_be_deleted }).await
}

pub async fn apply(
    tx: &mut Transaction<'_>,
    mut game: LiveGame,
    by: Option<&Person>,
    made: Move,
) -> Result {
    if matches!(made, Move::Guess(_)) {
        note_rival(tx, &mut game).await?;
    }
    let event = game.apply(by, made, tx.now())?;
    settle(tx, game, event, by).await
}

pub async fn by_system(tx: &mut Transaction<'_>, game: GameId, made: Move) -> Result {
    let Some(mut game) = tx.store.game(game).await? else { return Ok(()) };
    if matches!(made, Move::Hint { .. }) {
        note_rival(tx, &mut game).await?;
    }
    match game.apply(None, made, tx.now()) {
        Ok(event) => settle(tx, game, event, None).await,
        Err(_) => Ok(()),
    }
}

/// Until a solo game's first guess or hint, keeps track of whether it would count globally.
async fn note_rival(tx: &mut Transaction<'_>, game: &mut LiveGame) -> Result {
    let Game::Solo(solo) = game.state() else { return Ok(()) };
    if solo.board.has_begun() || !solo.board.can_be_ranked() {
        return Ok(());
    }
    let counts = |other: &&LiveGame| matches!(other.state(), Game::Solo(other) if other.board.has_begun() && other.board.can_be_ranked() && other.board.rival.is_none());
    let rival =
        tx.store.games_of(solo.board.player.id).await?.iter().find(counts).map(|other| other.id);
    if rival != solo.board.rival {
        game.apply(None, Move::Rival(rival), tx.now())?;
    }
    Ok(())
}

/// Stores a new game.
pub async fn open(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    surfaces: Vec<Surface>,
    state: Game,
) -> Result {
    let game = LiveGame::new(GameId::random(tx.rng), surfaces, state);
    open_as(tx, actor, game).await
}

/// Stores a new game that has its id.
pub async fn open_as(tx: &mut Transaction<'_>, actor: &Actor, mut game: LiveGame) -> Result {
    note_rival(tx, &mut game).await?;
    let is_duel = matches!(game.state(), Game::Duel(_));
    let event = if is_duel { GameEvent::Joined } else { GameEvent::Started };
    settle(tx, game, event, Some(&actor.person)).await
}

pub async fn settle(
    tx: &mut Transaction<'_>,
    game: LiveGame,
    event: GameEvent,
    by: Option<&Person>,
) -> Result {
    if event == GameEvent::Ended {
        return ending::end(tx, game, by.map(|person| &person.player)).await;
    }
    tx.store.save_game(&game).await?;
    if let (GameEvent::Stalled, Game::Duel(duel)) = (event, game.state()) {
        let (step, length) = (duel.board().step(), duel.board().terms.length);
        let position = Calculation::Position { game: game.id, step, length, rows: duel.position() };
        tx.events.push(Event::Calculate(position));
    }
    let bots_move = bots_move(&game).filter(|_| event.is_news());
    tx.events.push(Event::Changed { game, event, by: by.map(|person| person.player.id) });
    tx.events.extend(bots_move);
    Ok(())
}

fn bots_move(game: &LiveGame) -> Option<Event> {
    let (level, seed, rows) = game.state().bot_to_move()?;
    let (length, rows) = (game.state().length(), rows.to_vec());
    Some(Event::Calculate(Calculation::Guess { game: game.id, level, length, rows, seed }))
}

pub async fn show(tx: &mut Transaction<'_>, game: GameId) -> Result {
    let mut game = tx.live_game(game).await?;
    note_rival(tx, &mut game).await?;
    tx.store.save_game(&game).await?;
    unchanged(tx, game, None);
    Ok(())
}

pub fn unchanged(tx: &mut Transaction<'_>, game: LiveGame, wanted: Option<Length>) {
    // If the job behind the bot's move was lost, this gets the game going again.
    let bots_move = bots_move(&game);
    tx.events.push(Event::Unchanged { game, wanted });
    tx.events.extend(bots_move);
}

pub async fn hint(
    tx: &mut Transaction<'_>,
    actor: &Actor,
    game: GameId,
    step: Option<usize>,
) -> Result {
    let game = tx.live_game(game).await?;
    if !game.state().admits(actor.id()) {
        return Err(Illegal::NotAPlayer.into());
    }
    let (variant, round, hint) = game.state().hinted().ok_or(Refusal::HintOutsideSolo)?;
    if step.is_some_and(|step| step != round.moves()) {
        return Err(Illegal::Outdated.into());
    }
    if hint.is_some() {
        unchanged(tx, game, None);
    } else {
        let rows = round.rows().to_vec();
        tx.events.push(Event::Calculate(Calculation::Hint { game: game.id, variant, rows }));
    }
    Ok(())
}
