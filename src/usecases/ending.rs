//! The one place where games end.

use super::{Event, Result, Summary, Transaction, practice, tally};
use crate::{game::Player, store::LiveGame};

/// Removes a game that is over, and counts it. `by` made its last move.
pub async fn end(tx: &mut Transaction<'_>, game: LiveGame, by: Option<&Player>) -> Result {
    tx.store.remove_game(game.id).await?;
    let lapsed = game.state().deadline().is_some_and(|deadline| deadline <= tx.now().game);
    let summary =
        Summary { lapsed, in_group: game.group().is_some(), ..tally::count(tx, &game, by).await? };
    let report = practice::report(tx, game.state()).await?;
    tx.events.push(Event::Ended { game, summary });
    tx.events.extend(report);
    Ok(())
}
