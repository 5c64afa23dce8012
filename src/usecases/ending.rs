//! The one place where games end.

use super::{Event, Result, Summary, Transaction, access, tally, tournament};
use crate::{
    game::{Exercise, Game, Period, Player, Practice, Span},
    store::LiveGame,
};

/// A link in a busy channel must not flood whoever shared it.
const REPORTS_A_DAY: i64 = 10;

/// Removes a game that is over, and counts it. `by` made its last move.
pub async fn end(tx: &mut Transaction<'_>, game: LiveGame, by: Option<&Player>) -> Result {
    tx.store.remove_game(game.id).await?;
    if game.is_void() {
        let summary = Summary { is_void: true, ..Summary::default() };
        return tournament::score::ended(tx, game, summary).await;
    }
    let lapsed = game.state().deadline().is_some_and(|deadline| deadline <= tx.now().game);
    let summary =
        Summary { lapsed, in_group: game.group().is_some(), ..tally::count(tx, &game, by).await? };
    let report = report(tx, game.state()).await?;
    tournament::score::ended(tx, game, summary).await?;
    tx.events.extend(report);
    Ok(())
}

/// Tells whoever shared a game's secret how their friend did.
async fn report(tx: &mut Transaction<'_>, ended: &Game) -> Result<Option<Event>> {
    let Game::Practice(practice) = ended else { return Ok(None) };
    let Practice { player, round, exercise: Exercise::Shared(game), .. } = practice.board.clone()
    else {
        return Ok(None);
    };
    let Some(source) = tx.store.results(game.id).await?.pop().filter(|_| round.moves() > 0) else {
        return Ok(None);
    };
    let (day, token) =
        (Period::of(Span::Day, tx.today()), tx.key.report_token(tx.today(), source.player));
    let is_welcome = !access::is_banned(tx, source.player).await?
        && tx.store.use_quota(day, token, REPORTS_A_DAY).await?;
    Ok(is_welcome.then_some(Event::SecretPlayed {
        sharer: source.player,
        game,
        friend: player,
        round,
    }))
}
