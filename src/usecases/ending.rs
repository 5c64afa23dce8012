//! The one place where games end.

use super::{Event, Result, Transaction, access, race, tally, tournament};
use crate::{
    game::{Ending, GameResult, Outcome, Player},
    store::LiveGame,
};

/// A link in a busy channel must not flood whoever shared it.
const REPORTS_A_DAY: i64 = 10;

/// Removes a game that is over, and counts it. `by` made its last move.
pub async fn end(tx: &mut Transaction, game: LiveGame, by: Option<&Player>) -> Result {
    tx.store.remove_game(game.id);
    let mut results = game.state().results();
    let news = tournament::rounds::record(tx, &game, &mut results).await?;
    // A game that was made void before its first move never took place.
    let is_void = results.iter().all(|result| result.outcome == Outcome::Void);
    let has_taken_place = !is_void || game.state().has_begun() || game.tournament.is_some();
    let is_kept = has_taken_place && !results.iter().any(GameResult::is_unplayed);
    if is_kept {
        race::add_totals(tx, &game, &mut results).await?;
        tally::count(tx, &game, &mut results, by).await?;
    }
    let report = report(tx, &results).await?;
    tx.events.push(Event::Ended { game, results, is_kept });
    tx.events.extend(news.into_iter().chain(report));
    Ok(())
}

/// Tells whoever shared a game's secret how their friend did.
async fn report(tx: &mut Transaction, results: &[GameResult]) -> Result<Option<Event>> {
    let [GameResult { player, transcript, ending: Ending { friend: Some(game), .. }, .. }] =
        results
    else {
        return Ok(None);
    };
    let source = tx.store.results(game.id).await?.pop().filter(|_| !transcript.moves.is_empty());
    let Some(sharer) = source.map(|source| source.player) else { return Ok(None) };
    let (today, token) = (tx.today(), tx.key.report_token(tx.today(), sharer));
    let is_welcome =
        !access::is_banned(tx, sharer).await? && tx.use_quota(today, token, REPORTS_A_DAY).await?;
    let (friend, rows) = (player.clone(), transcript.moves.clone());
    Ok(is_welcome.then_some(Event::SecretPlayed { sharer, game: *game, friend, rows }))
}
