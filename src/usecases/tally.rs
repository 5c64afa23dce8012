//! Counting a finished game: results, records, standings and ratings.

use super::{Result, Summary, Transaction, history, leaderboard};
use crate::{
    game::{
        ChatId, Contest, Game, GameResult, Kind, Ladder, Length, Outcome, Period, Player, Rated,
        RatingChange, Span, Standing, Transcript, duel::Pair,
    },
    store::{LiveGame, Profile},
};

/// More would let two accounts farm the global boards.
const RATED_DUELS_A_DAY: i64 = 3;
/// The same for a race, which anyone can hold in a group of their own.
const GLOBAL_RACE_WINS_A_DAY: i64 = 3;

/// One player's side of the sums.
struct Account {
    result: GameResult,
    profile: Profile,
    standings: Vec<(Ladder, Standing)>,
}

pub async fn count(
    tx: &mut Transaction<'_>,
    game: &LiveGame,
    by: Option<&Player>,
) -> Result<Summary> {
    let (results, serial) = (game.state().results(), tx.next_serial());
    tx.store.add_results(game, &results, serial, tx.date()).await?;
    let score = history::count_duel(tx, game.id, &results).await?;
    let group = game.group().map(|group| group.chat);
    let ladders = ladders(tx, game.state(), &results, group).await?;

    let mut accounts = Vec::new();
    for result in results {
        let mut profile = tx.store.profile(result.player.id).await?;
        profile.record.add(&result);
        let GameResult { outcome, score, transcript: Transcript { kind, .. }, .. } = result;
        // A race counts only for its winner.
        let ladders =
            if kind == Kind::Race && outcome != Outcome::Won { &[][..] } else { &ladders };
        let mut standings = tx.store.standings(result.player.id, ladders).await?;
        standings.iter_mut().for_each(|standing| standing.add(kind, outcome, score));
        accounts.push(Account {
            standings: ladders.iter().copied().zip(standings).collect(),
            result,
            profile,
        });
    }

    let mut summary = Summary { score, ..Summary::default() };
    match &mut accounts[..] {
        [first, second] if first.result.ranked => summary.rated = rate([first, second], group),
        [Account { result, profile, .. }]
            if let Kind::Daily { day, .. } = result.transcript.kind =>
        {
            summary.streak = profile.record.puzzle_streak(day).current;
        }
        _ => {}
    }
    for Account { result: GameResult { player, .. }, profile, standings } in &accounts {
        // A game knows its players by the names that they had when it began, which may be long ago.
        let name = match by {
            Some(by) if by.id == player.id => &by.name,
            _ if profile.name.as_str().is_empty() => &player.name,
            _ => &profile.name,
        };
        tx.store.save_profile(&Player { id: player.id, name: name.clone() }, profile).await?;
        let unlisted = leaderboard::unlisted(tx, player.id, profile.hidden).await?;
        tx.store.save_standings(player.id, unlisted, standings).await?;
        let has_news_to_share = match group {
            Some(group) => tx.store.add_member(group, player.id).await?,
            None => matches!(game.state(), Game::Daily(_)),
        };
        if profile.record.puzzles > 0 && has_news_to_share {
            leaderboard::share_puzzles(tx, player.id).await?;
        }
    }
    Ok(summary)
}

/// The leaderboards on which a game counts.
async fn ladders(
    tx: &mut Transaction<'_>,
    game: &Game,
    results: &[GameResult],
    group: Option<ChatId>,
) -> Result<Vec<Ladder>> {
    let today = tx.today();
    let (contest, day, counts_globally) = match results {
        _ if let Game::Race(race) = game => {
            let race = &race.board;
            let winner = race.winner().filter(|_| race.variant.length == Length::STANDARD);
            let Some(winner) = winner else { return Ok(Vec::new()) };
            let (day, token) = (Period::of(Span::Day, today), tx.key.race_token(today, winner.id));
            let counts = race.was_contested()
                && tx.store.use_quota(day, token, GLOBAL_RACE_WINS_A_DAY).await?;
            (Contest::Race, today, counts)
        }
        [one] if one.ranked => match one.transcript.kind {
            Kind::Solo => (Contest::Solo, today, one.is_global),
            Kind::Daily { day, .. } => (Contest::Daily, day, true),
            Kind::Race
            | Kind::Think
            | Kind::Lesson
            | Kind::Puzzle { .. }
            | Kind::Shared
            | Kind::Duel { .. } => return Ok(Vec::new()),
        },
        [first, second] if first.ranked => {
            let pair = tx.key.pair_token(today, [first.player.id, second.player.id]);
            let counts =
                tx.store.use_quota(Period::of(Span::Day, today), pair, RATED_DUELS_A_DAY).await?;
            (Contest::Duel, today, counts)
        }
        _ => return Ok(Vec::new()),
    };
    let scopes = counts_globally.then_some(None).into_iter().chain(group.map(Some));
    let periods = contest.spans().iter().map(|&span| Period::of(span, day));
    Ok(scopes
        .flat_map(|group| periods.clone().map(move |period| Ladder { group, contest, period }))
        .collect())
}

/// Rates a duel on each all-time ladder, and returns the change on that of its own chat.
fn rate([first, second]: [&mut Account; 2], group: Option<ChatId>) -> Rated {
    let mut rated = Rated::TooOften;
    for ((ladder, a), (_, b)) in first.standings.iter_mut().zip(&mut second.standings) {
        if ladder.period != Period::ALL_TIME {
            continue;
        }
        let (a_before, b_before) = (a.rating, b.rating);
        let changes: [RatingChange; 2] = [
            a.rate(&[(b_before, first.result.outcome)]),
            b.rate(&[(a_before, second.result.outcome)]),
        ];
        if ladder.group.is_none() {
            first.profile.record.add_rating(changes[0]);
            second.profile.record.add_rating(changes[1]);
        }
        if ladder.group == group {
            rated = Rated::Yes(Pair(changes));
        }
    }
    rated
}
