//! A player's progress: the moves that weaker guesses have lost them, game by game.
//!
//! A game is reviewed once, for the solo board or for the first card that needs it, and the figure is
//! kept with its result.

use super::{Result, Transaction};
use crate::{
    game::{Contest, Ladder, Period, Player, PlayerId, Record},
    store::PastGame,
};

const MOST_GAMES: usize = 100;

/// The games that are averaged for one point of the trend.
pub const WINDOW: usize = 10;

/// What a player's card is drawn from.
pub struct Card {
    pub of: Player,
    pub record: Record,

    /// Their latest games that show their skill, oldest first.
    pub games: Vec<PastGame>,
}

pub async fn card(tx: &mut Transaction, of: Player) -> Result<Card> {
    let mut record = tx.store.profile(of.id).await?.record;
    // An upgrade may have moved the rating since the last duel.
    let global = Ladder { group: None, contest: Contest::Duel, period: Period::ALL_TIME };
    let rating = tx.store.standings(of.id, &[global]).await?[0].shown_rating();
    if record.ratings.last().is_some_and(|&last| last != rating) {
        record.ratings.push(rating);
    }
    let mut games = tx.store.games_of_skill(of.id, MOST_GAMES).await?;
    games.reverse();
    Ok(Card { of, record, games })
}

/// Keeps what a card's job found. `lost` has a figure for each of `games`.
pub async fn keep(tx: &mut Transaction, of: PlayerId, games: &[PastGame], lost: &[f64]) -> Result {
    for (game, &lost) in games.iter().zip(lost) {
        if let PastGame::Unreviewed(game, _) = game {
            tx.store.save_lost(*game, of, lost).await?;
        }
    }
    Ok(())
}

/// The moves lost in a game, as precisely as they are stored, so that the next card shows the same.
pub fn lost(output: super::Output) -> f64 {
    if let super::Output::Review(it) = output { (it.lost * 1000.0).round() / 1000.0 } else { 0.0 }
}

/// For each game, the mean of it and those just before it.
pub fn trend(lost: &[f64]) -> Vec<f64> {
    let mean = |games: &[f64]| games.iter().sum::<f64>() / games.len() as f64;
    (1..=lost.len()).map(|end| mean(&lost[end.saturating_sub(WINDOW)..end])).collect()
}
