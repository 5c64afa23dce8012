//! Counting a tournament's duel.

use crate::{
    game::{
        GameResult,
        duel::{Pair, Side},
    },
    store::LiveGame,
    usecases::{Command, Event, News, Result, TournamentCommand, Transaction},
};

/// Counts a game that has ended in its tournament, if it has one, and returns the news of that.
pub async fn record(
    tx: &mut Transaction,
    game: &LiveGame,
    results: &mut [GameResult],
) -> Result<Vec<Event>> {
    let (Some(round), Some(duel)) = (game.tournament, game.state().duel()) else {
        return Ok(Vec::new());
    };
    let Some(mut tournament) = tx.store.tournament(round.tournament).await? else {
        return Ok(Vec::new());
    };
    let Some(earned) = tournament.state.record(game.id, duel, tx.now().game) else {
        return Ok(Vec::new());
    };
    tx.store.save_tournament(&tournament).await?;
    for result in results {
        result.ending.tournament = Some((tournament.id, Pair(earned.0.map(|it| it.points))));
    }
    let absent = Side::BOTH.into_iter().filter(|&side| earned[side].was_absent);
    let absent = absent.filter_map(|side| Some(News::Absent(duel.duelists[side].player()?.id)));
    let news = absent
        .chain([News::Changed])
        .map(|news| Event::Tournament(Box::new(tournament.clone()), news));
    // A separate request, so that its failure can't undo this move.
    let advance = Event::FollowUp(Command::Tournament(TournamentCommand::Advance(tournament.id)));
    Ok(news.chain([advance]).collect())
}
