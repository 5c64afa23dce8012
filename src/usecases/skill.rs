//! Keeping the skill on the solo boards up to date.
//!
//! A game's end only marks its standings. One job at a time then reviews what a marked standing
//! lacks, so that no move waits for a review.

use std::iter::repeat_n;

use super::{Calculation, Command, Event, Result, Transaction, leaderboard, progress};
use crate::{
    game::{ChatId, Contest, Delay, GameId, Ladder, Outcome, Period, PlayerId, Span, skill},
    store::{LiveGame, PastGame, StoreError, StoredResult},
};

/// The boards that a ranked solo game counts on: the global ones, and its group's.
fn scopes(game: &LiveGame) -> impl Iterator<Item = Option<ChatId>> + use<> {
    let is_global = game.state().solo().is_some_and(|solo| solo.rival().is_none());
    is_global.then_some(None).into_iter().chain(game.group().map(|group| Some(group.chat)))
}

/// For when a ranked solo game ends, has been left open, or is called off.
pub(super) async fn mark(tx: &mut Transaction, game: &LiveGame) -> Result {
    let Some(solo) = game.state().solo() else { return Ok(()) };
    for group in scopes(game) {
        let serial = tx.next_serial();
        tx.store.mark_unscored(solo.player.id, group, serial).await?;
    }
    Ok(())
}

/// None if it needs a review first.
fn of_result(result: &StoredResult) -> Option<i64> {
    let moves = result.transcript.moves.len();
    if result.outcome != Outcome::Won || moves > skill::LONGEST_REVIEWED {
        return Some(skill::WORST);
    }
    Some(skill::of_game(result.lost?, result.score.saturating_sub(moves)))
}

/// The job for the next marked standing. The caller stores it in the same transaction.
pub async fn next_job(
    tx: &mut Transaction,
) -> std::result::Result<Option<Calculation>, StoreError> {
    let Some((of, group)) = tx.store.take_unscored().await? else { return Ok(None) };
    let latest = tx.store.ranked_solo_games(of, group).await?.into_iter();
    let games = latest
        .filter(|it| of_result(it).is_none())
        .map(|it| PastGame::Unreviewed(it.game, it.transcript));
    Ok(Some(Calculation::Skill { of, group, games: games.collect() }))
}

/// Keeps what a job has found. `lost` has a figure for each of `games`.
pub(super) async fn keep(
    tx: &mut Transaction,
    (player, group): (PlayerId, Option<ChatId>),
    games: &[PastGame],
    lost: &[f64],
) -> Result {
    progress::keep(tx, player, games, lost).await?;
    let results = tx.store.ranked_solo_games(player, group).await?;
    // A game that has ended meanwhile has marked the standing again.
    let Some(skills) = results.iter().map(of_result).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let is_left_open = |game: &&LiveGame| {
        game.state().solo().is_some_and(|solo| solo.delay == Delay::TooLong)
            && scopes(game).any(|scope| scope == group)
    };
    let left_open = tx.store.games_of(player).await?.iter().filter(is_left_open).count();

    let all_time = Ladder { group, contest: Contest::Solo, period: Period::ALL_TIME };
    let ladders = Span::ALL.map(|span| Ladder { period: Period::of(span, tx.today()), ..all_time });
    let mut standings: Vec<_> =
        ladders.into_iter().zip(tx.store.standings(player, &ladders).await?).collect();
    standings.retain(|(_, standing)| standing.games > 0);
    let had_skill = standings.iter().any(|(_, standing)| standing.skill.is_some());
    for (ladder, standing) in &mut standings {
        let unfinished = if *ladder == all_time { left_open } else { 0 };
        // A present period's games, like a present season's, are the latest.
        let finished = skills.iter().copied().take(standing.games as usize);
        standing.skill = skill::of_player(repeat_n(skill::WORST, unfinished).chain(finished));
    }
    let ahead = tx.store.count_ahead(all_time, player).await?;
    let unlisted = leaderboard::unlisted(tx, player, false).await?;
    tx.store.save_standings(player, unlisted, &standings).await?;

    // A result tells of the board of its own chat.
    let chat = group.unwrap_or(player.private_chat());
    let is_news = |it: &StoredResult| had_skill && it.chat == chat && it.ending.climb.is_none();
    if let Some(mut last) = results.into_iter().next().filter(is_news)
        && let Some(climb) = leaderboard::climb(tx, all_time, player, ahead).await?
    {
        last.ending.climb = Some(climb);
        tx.store.save_ending(&last).await?;
        tx.events.push(Event::FollowUp(Command::ShowClimb(last.game)));
    }
    Ok(())
}

pub(super) async fn show_climb(tx: &mut Transaction, game: GameId) -> Result {
    let result = tx.store.results(game).await?.pop().filter(|it| it.ending.climb.is_some());
    tx.events.extend(result.map(|result| Event::Climbed(game, result.chat)));
    Ok(())
}
