//! Counting a tournament's duel.

use super::{News, TournamentCommand, save};
use crate::{
    game::{Game, duel::Side},
    store::LiveGame,
    usecases::{Command, Event, Result, Scored, Summary, Transaction},
};

/// Reports the end of a game, and then what that means for its tournament, if it has one.
pub async fn ended(tx: &mut Transaction<'_>, game: LiveGame, mut summary: Summary) -> Result {
    let mut counted = None;
    if let (Some(round), Game::Duel(duel)) = (game.tournament, game.state())
        && let Some(mut tournament) = tx.store.tournament(round.tournament).await?
        && let Some(earned) = tournament.state.record(game.id, duel.board(), tx.now().game)
    {
        summary.scored = Some(Scored { tournament: tournament.id, earned });
        let absent = Side::BOTH.into_iter().filter(|&side| earned[side].was_absent);
        let absent = absent.filter_map(|side| Some(duel.board().duelists[side].player()?.id));
        counted = Some((tournament, Vec::from_iter(absent)));
    }
    tx.events.push(Event::Ended { game, summary });
    let Some((tournament, absent)) = counted else { return Ok(()) };
    for player in absent {
        tx.events.push(Event::Tournament(Box::new(tournament.clone()), News::Absent(player)));
    }
    // Apart, so that the next round is nobody's doing, and can't undo this move.
    tx.events.push(Event::FollowUp(Command::Tournament(TournamentCommand::Advance(tournament.id))));
    save(tx, tournament, News::Changed).await
}
