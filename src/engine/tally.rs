//! Counting a finished game: results, records, standings and ratings.

use super::context::{Caller, Context, Result};
use crate::{
    chat::render::duel_result::Rated,
    game::{
        ChatId, Contest, Game, GameResult, Kind, Ladder, LiveGame, Period, Player, RatingChange,
        Span, duel::Pair,
    },
    store::{Change, Profile},
};

/// More would let two accounts farm the global boards.
const RATED_DUELS_A_DAY: i64 = 3;

/// What the result's message has to tell.
#[derive(Clone, Copy)]
pub struct Tally {
    pub rated: Rated,
    pub streak: u32,
}

/// One player's side of the sums.
struct Account {
    result: GameResult,
    profile: Profile,
    changes: Vec<Change>,
}

pub async fn count(
    ctx: &mut Context<'_>,
    table: &LiveGame,
    caller: Option<&Caller>,
) -> Result<Tally> {
    let (results, serial) = (table.game.results(), ctx.next_serial());
    ctx.store.add_results(table, &results, serial);
    let group = table.group().map(|place| place.chat);
    let ladders = ladders(ctx, &results, group).await?;

    let mut accounts = Vec::new();
    for result in results {
        let (mut profile, standings) =
            ctx.store.profile_and_standings(result.player.id, &ladders).await?;
        if result.ranked {
            profile.record.add(&result);
        }
        let changes = ladders.iter().zip(standings).map(|(&ladder, before)| {
            let mut after = before;
            after.add(&result);
            Change { ladder, before, after }
        });
        accounts.push(Account { changes: changes.collect(), result, profile });
    }

    let mut tally = Tally { rated: Rated::No, streak: 0 };
    match &mut accounts[..] {
        [first, second] if first.result.ranked => tally.rated = rate([first, second], group),
        [Account { result, profile, .. }]
            if let Kind::Daily { day, .. } = result.transcript.kind =>
        {
            tally.streak = profile.record.puzzle_streak(day).current;
        }
        _ => {}
    }
    for Account { result: GameResult { player, .. }, profile, changes } in &accounts {
        // A game knows its players by the names that they had when it began, which may be long ago.
        let name = match caller {
            Some(caller) if caller.player.id == player.id => &caller.player.name,
            _ if profile.name.as_str().is_empty() => &player.name,
            _ => &profile.name,
        };
        ctx.store.save_profile(&Player { id: player.id, name: name.clone() }, profile);
        ctx.store.save_standings(player.id, profile.hidden, changes);
        if let Some(group) = group {
            ctx.store.add_member(group, player.id);
        }
        if profile.record.puzzles > 0 && (group.is_some() || matches!(table.game, Game::Daily(_))) {
            ctx.store.share_puzzles(player.id);
        }
    }
    Ok(tally)
}

/// The leaderboards on which a game counts.
async fn ladders(
    ctx: &mut Context<'_>,
    results: &[GameResult],
    group: Option<ChatId>,
) -> Result<Vec<Ladder>> {
    let today = ctx.today();
    let (contest, day, counts_globally) = match results {
        [one] if one.ranked => match one.transcript.kind {
            Kind::Solo => (Contest::Solo, today, true),
            Kind::Daily { day, .. } => (Contest::Daily, day, true),
            Kind::Race | Kind::Think | Kind::Duel { .. } => return Ok(Vec::new()),
        },
        [first, second] if first.ranked => {
            let pair = ctx.fixed.key.pair_token(today, [first.player.id, second.player.id]);
            let counts =
                ctx.store.use_quota(Period::of(Span::Day, today), pair, RATED_DUELS_A_DAY).await?;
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
    for (Change { ladder, after: a, .. }, Change { after: b, .. }) in
        first.changes.iter_mut().zip(&mut second.changes)
    {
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
