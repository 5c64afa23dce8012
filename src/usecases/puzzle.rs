//! Practice puzzles: of a named grade, or at the player's rating.

use rand::RngExt;

use super::{
    Actor, Calculation, Event, Result, Transaction, calculation::PuzzleOrder, play, start,
};
use crate::{
    game::{Game, Level, Mode, Player, Puzzle, Solo},
    store::LiveGame,
};

/// With no level, it is rated.
pub async fn order(tx: &mut Transaction, actor: &Actor, level: Option<Level>) -> Result {
    let is_puzzle = |game: &Game| game.solo().is_some_and(Solo::is_practice_puzzle);
    if let Some(game) = tx.game_in_chat(actor, is_puzzle).await? {
        let length = game.state().length();
        return play::unchanged(tx, game, Some(length));
    }
    let difficulty = tx.store.profile(actor.id()).await?.record.puzzle_rating.wanted_difficulty();
    let (player, surface) = (actor.player.clone(), actor.surface.clone());
    let order = PuzzleOrder { player, surface, level, difficulty, seed: tx.rng.random() };
    tx.events.push(Event::Calculate(Calculation::Puzzle(order)));
    Ok(())
}

pub async fn deal(tx: &mut Transaction, order: PuzzleOrder, puzzle: Puzzle, mode: Mode) -> Result {
    let PuzzleOrder { player, mut surface, .. } = order;
    let (id, chat) = tx.store.current_chat(surface.chat).await?;
    surface.chat = id;
    let game = Game::Solo(Solo::puzzle(player.clone(), puzzle, mode));
    start::start(tx, &Actor { player, surface, settings: chat.settings, is_admin: false }, game)
        .await
}

/// Moves the rating, if the player has just given their first answer or given up without one.
pub async fn rate(tx: &mut Transaction, game: &mut LiveGame, player: &Player) -> Result {
    if let Some(Solo { mode: Mode::RatedPuzzle { difficulty }, round, .. }) = game.state().solo()
        && game.puzzle_rating.is_none()
        && (round.moves() > 0 || game.state().is_over())
    {
        let mut profile = tx.store.profile(player.id).await?;
        game.puzzle_rating =
            Some(profile.record.puzzle_rating.answer(*difficulty, round.is_found()));
        tx.store.save_profile(player, &profile).await?;
    }
    Ok(())
}
