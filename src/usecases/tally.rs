//! Counting a finished game: results, records, standings and ratings.

use super::{Result, Transaction, history, leaderboard, skill};
use crate::{
    game::{
        ChatId, Contest, GameResult, Kind, Ladder, Length, Opponents, Outcome, Period, Player,
        Rated, Span, Standing, Totals, duel::Pair,
    },
    store::{LiveGame, Profile},
};

/// More would let two accounts farm the global boards.
const RATED_DUELS_A_DAY: i64 = 3;
/// The same for a race, which anyone can hold in a group of their own.
const GLOBAL_RACE_WINS_A_DAY: i64 = 3;

/// Stores a game's results, with what they did to streaks, scores and ratings.
pub async fn count(
    tx: &mut Transaction,
    game: &LiveGame,
    results: &mut [GameResult],
    by: Option<&Player>,
) -> Result {
    let (serial, group) = (tx.next_serial(), game.group().map(|group| group.chat));
    let is_contested = is_contested(tx, results).await?;
    let (mut accounts, score) = (Vec::new(), history::count_duel(tx, game, results, serial).await?);
    for result in &mut *results {
        let mut profile = tx.store.profile(result.player.id).await?;
        result.ending.earlier = earlier_games(tx, result, &profile).await?;
        result.ending.puzzle_rating = game.puzzle_rating;
        profile.record.add(result);
        let (kind, outcome) = (result.transcript.kind, result.outcome);
        let GameResult { player, ending, .. } = result;
        ending.score = score;
        if let Kind::Daily { day, .. } = kind {
            ending.streak = profile.record.puzzle_streak(day).current;
        }
        // A game knows its players by the names that they had when it began, which may be long ago.
        match by {
            Some(by) if by.id == player.id => player.name = by.name.clone(),
            _ if !profile.name.as_str().is_empty() => player.name = profile.name.clone(),
            _ => {}
        }
        let ladders = ladders(tx, result, is_contested, group).await?;
        let mut standings = tx.store.standings(result.player.id, &ladders).await?;
        standings.iter_mut().for_each(|standing| standing.add(kind, outcome, result.score));
        accounts.push(Account { profile, standings: ladders.into_iter().zip(standings).collect() });
    }
    // The board on which a duel may gain a place, and how many are ahead of each player there.
    let ladder = Ladder { group, contest: Contest::Duel, period: Period::ALL_TIME };
    let mut were_ahead = Vec::new();
    if let ([first, second], [one, other]) = (&mut accounts[..], &mut *results)
        && one.ranked
    {
        for (account, own, opponent) in
            [(&mut *first, &one.player, &other.player), (&mut *second, &other.player, &one.player)]
        {
            were_ahead.push(tx.store.count_ahead(ladder, own.id).await?);
            for (_, standing) in &mut account.standings {
                standing.opponents = standing.opponents.and(Opponents::only(opponent.id));
                standing.age(tx.wall);
            }
        }
        let rated = rate([first, second], [one.outcome, other.outcome], group);
        (one.ending.rated, other.ending.rated) = (rated, rated);
    }
    for (result, Account { profile, standings }) in results.iter().zip(&accounts) {
        let player = &result.player;
        tx.store.save_profile(player, profile).await?;
        let unlisted = leaderboard::unlisted(tx, player.id, profile.hidden).await?;
        tx.store.save_standings(player.id, unlisted, standings).await?;
    }
    for (result, ahead) in results.iter_mut().zip(were_ahead) {
        result.ending.climb = leaderboard::climb(tx, ladder, result.player.id, ahead).await?;
    }
    if results.iter().any(|result| result.ranked && result.transcript.kind == Kind::Solo) {
        skill::mark(tx, game).await?;
    }
    tx.store.add_results(game, results, serial, tx.wall).await?;

    for (GameResult { player, transcript, .. }, account) in results.iter().zip(accounts) {
        let has_news_to_share = match game.group() {
            Some(group) => tx.store.add_member(group.chat, &group.title, player.id).await?,
            None => matches!(transcript.kind, Kind::Daily { .. }),
        };
        if account.profile.record.puzzles > 0 && has_news_to_share {
            leaderboard::share_puzzles(tx, player.id).await?;
        }
    }
    Ok(())
}

/// The solo games that this one is to be compared with.
async fn earlier_games(
    tx: &mut Transaction,
    result: &GameResult,
    profile: &Profile,
) -> Result<Option<Totals>> {
    let GameResult { transcript, ending, .. } = result;
    Ok(match transcript.kind {
        Kind::Solo if result.ranked => profile.record.solo().filter(|_| !ending.is_group_only),
        Kind::Solo => {
            tx.store.casual_games(result.player.id).await?.solo.remove(&transcript.variant.length)
        }
        _ => None,
    })
}

/// One player's side of the sums.
struct Account {
    profile: Profile,
    standings: Vec<(Ladder, Standing)>,
}

/// Whether a game had rivals who let it count globally. It uses one of a pair's rated duels.
async fn is_contested(tx: &mut Transaction, results: &[GameResult]) -> Result<bool> {
    match results {
        [first, second] if first.ranked => {
            let pair = tx.key.pair_token(tx.today(), [first.player.id, second.player.id]);
            tx.use_quota(tx.today(), pair, RATED_DUELS_A_DAY).await
        }
        _ => Ok(results.len() > 1),
    }
}

/// The leaderboards on which a result counts.
async fn ladders(
    tx: &mut Transaction,
    result: &GameResult,
    is_contested: bool,
    group: Option<ChatId>,
) -> Result<Vec<Ladder>> {
    let (today, length) = (tx.today(), result.transcript.variant.length);
    let (contest, day, is_global) = match result.transcript.kind {
        // A race counts only for its winners.
        Kind::Race if result.outcome == Outcome::Won && length == Length::STANDARD => {
            let token = tx.key.race_token(today, result.player.id);
            let counts = is_contested && tx.use_quota(today, token, GLOBAL_RACE_WINS_A_DAY).await?;
            (Contest::Race, today, counts)
        }
        _ if !result.ranked => return Ok(Vec::new()),
        Kind::Duel { .. } => (Contest::Duel, today, is_contested),
        Kind::Daily { day, .. } => (Contest::Daily, day, true),
        _ => (Contest::Solo, today, !result.ending.is_group_only),
    };
    let scopes = is_global.then_some(None).into_iter().chain(group.map(Some));
    let spans = |group| Span::ALL.map(|it| Ladder { group, contest, period: Period::of(it, day) });
    Ok(scopes.flat_map(spans).collect())
}

/// Rates a duel on each all-time ladder, and returns the change on that of its own chat.
fn rate(
    [first, second]: [&mut Account; 2],
    outcomes: [Outcome; 2],
    group: Option<ChatId>,
) -> Rated {
    let mut rated = Rated::TooOften;
    for ((ladder, a), (_, b)) in first.standings.iter_mut().zip(&mut second.standings) {
        if ladder.period != Period::ALL_TIME {
            continue;
        }
        let (a_before, b_before) = (a.rating, b.rating);
        let changes = [a.rate(&[(b_before, outcomes[0])]), b.rate(&[(a_before, outcomes[1])])];
        if ladder.group.is_none() {
            first.profile.record.add_rating(changes[0]);
            second.profile.record.add_rating(changes[1]);
        }
        if ladder.group == group {
            rated = if group.is_some() { Rated::InGroup } else { Rated::Globally }(Pair(changes));
        }
    }
    rated
}
