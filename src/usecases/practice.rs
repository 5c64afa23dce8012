//! Starting the unranked games: a lesson, a practice puzzle, and a friend's secret.

use rand::RngExt;

use super::{
    Actor, Calculation, Event, Refusal, Result, Transaction, calculation::PuzzleOrder, play, start,
};
use crate::{
    game::{Game, GameId, Kind, Length, Level, Practice, Puzzle, SharedGame},
    store::LiveGame,
};

/// The facts of a longer code take too long to work out with each board.
const LONGEST_LESSON: Length = Length::STANDARD;

pub async fn lesson(tx: &mut Transaction<'_>, actor: &Actor, length: Option<Length>) -> Result {
    if length.is_some_and(|length| length > LONGEST_LESSON) {
        return Err(Refusal::LessonLength.into());
    }
    let mut variant = actor.settings.variant(length);
    variant.length = variant.length.min(LONGEST_LESSON);
    let lesson = Practice::lesson(actor.person.player.clone(), variant, tx.rng);
    start::start(tx, actor, Game::Practice(lesson)).await
}

pub async fn order_puzzle(tx: &mut Transaction<'_>, actor: &Actor, level: Level) -> Result {
    let is_puzzle =
        |game: &Game| matches!(game, Game::Practice(it) if !it.board.clues().is_empty());
    if let Some(game) = tx.game_at_hand(actor, is_puzzle).await? {
        play::unchanged(tx, game, Some(Length::STANDARD));
        return Ok(());
    }
    let (player, surface) = (actor.person.player.clone(), actor.surface.clone());
    let order = PuzzleOrder { player, surface, level, seed: tx.rng.random() };
    tx.events.push(Event::Calculate(Calculation::Puzzle(order)));
    Ok(())
}

pub async fn deal_puzzle(tx: &mut Transaction<'_>, order: PuzzleOrder, puzzle: &Puzzle) -> Result {
    let PuzzleOrder { player, mut surface, level, .. } = order;
    let (id, chat) = tx.store.current_chat(surface.chat).await?;
    surface.chat = id;
    let game = Game::Practice(Practice::puzzle(player.clone(), level, puzzle));
    start::start(tx, &Actor { person: player.into(), surface, settings: chat.settings }, game).await
}

/// Deals the secret of a friend's finished solo game, once to each player.
pub async fn shared(tx: &mut Transaction<'_>, actor: &Actor, source: GameId) -> Result {
    let result =
        tx.store.results(source).await?.pop().filter(|it| it.transcript.kind == Kind::Solo);
    let result = result.ok_or(Refusal::LinkInvalid)?;
    if result.player == actor.id() {
        return Err(Refusal::OwnSecret.into());
    }
    let id = tx.key.shared_game(source, actor.id());
    if !tx.store.results(id).await?.is_empty() {
        return Err(Refusal::SecretPlayed.into());
    }
    let moves = result.transcript.moves.len();
    let shared = SharedGame { id: source, moves, hints: result.score.saturating_sub(moves) };
    let practice = Practice::shared(actor.person.player.clone(), shared, &result.transcript);
    let new = Game::Practice(practice.ok_or(Refusal::LinkInvalid)?);
    match tx.game_at_hand(actor, |game| game.is_same_kind(&new)).await? {
        Some(game) if game.id == id => play::unchanged(tx, game, None),
        Some(_) => return Err(Refusal::UnderWay.into()),
        None => {
            play::open_as(tx, actor, LiveGame::new(id, vec![actor.surface.clone()], new)).await?
        }
    }
    Ok(())
}
