//! Starting the duels of a tournament's rounds, counting them, and handing out its titles.

use super::{find, save};
use crate::{
    game::{
        Game, GameEvent, GameId, GameResult, Player,
        duel::{Duel, Duelist, Pair, Side},
    },
    store::{LiveGame, StoredTournament, Surface, TournamentRound},
    usecases::{Actor, Command, Event, News, Result, TournamentCommand, Transaction, play},
};

pub async fn begin(tx: &mut Transaction, actor: &Actor, id: GameId) -> Result {
    let mut tournament = find(tx, id).await?;
    super::check_organiser(&tournament, actor)?;
    tournament.state.begin(tx.now().game, &mut tx.rng)?;
    start_round(tx, tournament).await
}

pub async fn advance(tx: &mut Transaction, id: GameId) -> Result {
    let now = tx.now().game;
    let mut tournament = match tx.store.tournament(id).await? {
        Some(tournament) if now < tournament.state.deadline() => return Ok(()),
        Some(tournament) if tournament.state.ending().is_none() => tournament,
        // It has been kept for long enough, or is damaged.
        _ => return Ok(tx.store.remove_tournament(id).await?),
    };
    let games = tx.store.games_in(tournament.surface.chat).await?;
    let live: Vec<_> = games.iter().map(|game| game.id).collect();
    // Any round may turn out to have been the last.
    for player in tournament.state.entrants() {
        let (token, group) = (tx.key.player_token(player.id), tournament.surface.chat);
        tournament.state.set_excluded(player.id, tx.store.is_excluded(token, group).await?);
    }
    if !tournament.state.advance(&live, now, &mut tx.rng) {
        return Ok(tx.store.save_tournament(&tournament).await?);
    }
    if tournament.state.ending().is_none() {
        return start_round(tx, tournament).await;
    }
    for winner in tournament.state.winners() {
        add_title(tx, winner).await?;
    }
    save(tx, tournament, News::Ended).await
}

/// A player's other duels don't stand in the way, since one of them may last for weeks.
async fn start_round(tx: &mut Transaction, tournament: StoredTournament) -> Result {
    save(tx, tournament.clone(), News::RoundBegun).await?;
    let StoredTournament { id, surface, state } = tournament;
    for (game, players) in state.pairings() {
        let mut surfaces = vec![Surface::new(surface.chat, surface.thread, surface.title.clone())];
        let ids = players.each_ref().map(|player| player.id);
        surfaces.extend(ids.map(Surface::private));
        let (duelists, terms) = (players.map(Duelist::Human), state.terms());
        let duel = Duel::with_time_for_secrets(duelists, terms, terms.allowance());
        let mut game = LiveGame::new(game, surfaces, Game::Duel(Box::new(duel)));
        game.tournament = Some(TournamentRound { tournament: id, number: state.round() });
        for id in ids {
            play::note_beginner(tx, &mut game, id).await?;
        }
        tx.store.save_game(&game);
        tx.events.push(Event::Changed { game, event: GameEvent::Joined, by: None });
    }
    Ok(())
}

async fn add_title(tx: &mut Transaction, mut winner: Player) -> Result {
    let mut profile = tx.store.profile(winner.id).await?;
    profile.record.titles += 1;
    // The name on their profile is the more recent.
    if !profile.name.as_str().is_empty() {
        winner.name = profile.name.clone();
    }
    Ok(tx.store.save_profile(&winner, &profile).await?)
}

/// Counts a game that has ended in its tournament, if it has one, and returns the news of that.
pub async fn record(
    tx: &mut Transaction,
    game: &LiveGame,
    results: &mut [GameResult],
) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    if let (Some(round), Some(duel)) = (game.tournament, game.state().duel())
        && let Some(mut tournament) = tx.store.tournament(round.tournament).await?
        && let Some(earned) = tournament.state.record(game.id, duel, tx.now().game)
    {
        tx.store.save_tournament(&tournament).await?;
        for result in results {
            result.ending.tournament = Some((tournament.id, Pair(earned.0.map(|it| it.points))));
        }
        let absent = Side::BOTH.into_iter().filter(|&side| earned[side].was_absent);
        let absent = absent.filter_map(|side| Some(News::Absent(duel.duelists[side].player()?.id)));
        for news in absent.chain([News::Changed]) {
            events.push(Event::Tournament(Box::new(tournament.clone()), news));
        }
        // A separate request, so that its failure can't undo this move.
        let advance = Command::Tournament(TournamentCommand::Advance(tournament.id));
        events.push(Event::FollowUp(advance));
    }
    Ok(events)
}
