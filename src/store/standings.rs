//! The leaderboards' rows.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{Profile, Query, Result, Store, query};
use crate::game::{ChatId, Contest, Ladder, Name, Period, Placing, Player, PlayerId, Standing};

const GLOBAL: i64 = 0;
const FIGURES: &str = "games, wins, draws, score, seconds, rating, deviation, volatility";

fn word(contest: Contest) -> &'static str {
    match contest {
        Contest::Duel => "duel",
        Contest::Solo => "solo",
        Contest::Daily => "daily",
    }
}

fn scope(ladder: Ladder) -> i64 {
    ladder.group.map_or(GLOBAL, |group| group.0)
}

/// Reads a row that begins with [`FIGURES`].
fn standing(row: &AnyRow) -> Result<Standing> {
    Ok(Standing {
        games: row.try_get(0)?,
        wins: row.try_get(1)?,
        draws: row.try_get(2)?,
        score: row.try_get(3)?,
        seconds: row.try_get(4)?,
        rating: Glicko2Rating {
            rating: row.try_get(5)?,
            deviation: row.try_get(6)?,
            volatility: row.try_get(7)?,
        },
    })
}

/// A query on the listed rows of one leaderboard, which `sql` calls `{listed}`. It has three
/// values bound.
fn listed(ladder: Ladder, sql: &str) -> Query {
    let rows = match ladder {
        // The puzzle is played in private, so a group sees its members' global rows. The cross
        // join makes SQLite start from the members, who are few; the literal lets it use an index.
        Ladder { contest: Contest::Daily, group: Some(_), .. } => {
            "members m CROSS JOIN standings s WHERE m.chat_id = $1 AND s.player_id = m.player_id \
             AND s.contest = 'daily' AND s.contest = $2 AND s.period = $3"
        }
        _ => "standings s WHERE s.scope = $1 AND s.contest = $2 AND s.period = $3 AND s.hidden = 0",
    };
    let sql = sql.replace("{listed}", rows).replace("{figures}", FIGURES);
    query(AssertSqlSafe(sql)).bind(scope(ladder)).bind(word(ladder.contest)).bind(ladder.period.0)
}

/// A player's rows that may be on these ladders, which are of one contest and one group at most.
fn rows_of(player: PlayerId, ladders: &[Ladder]) -> Query {
    let contest = ladders.first().map_or("", |ladder| word(ladder.contest));
    let group = ladders.iter().find_map(|ladder| ladder.group).map_or(GLOBAL, |group| group.0);
    // With the contest bound, SQLite would plan afresh each time, in case a partial index fits. With
    // no `+`, it would build a temporary table of the scopes.
    let sql = format!(
        "SELECT {FIGURES}, scope, period FROM standings \
         WHERE player_id = $1 AND contest = '{contest}' AND +scope IN (0, $2)"
    );
    query(AssertSqlSafe(sql)).bind(player.0).bind(group)
}

/// The standing on each ladder, from what [`rows_of`] found.
fn on_each(ladders: &[Ladder], rows: impl IntoIterator<Item = AnyRow>) -> Result<Vec<Standing>> {
    let mut standings = vec![Standing::default(); ladders.len()];
    for row in rows {
        let key: (i64, i64) = (row.try_get(8)?, row.try_get(9)?);
        if let Some(index) = ladders.iter().position(|&l| (scope(l), l.period.0) == key) {
            standings[index] = standing(&row)?;
        }
    }
    Ok(standings)
}

impl Store {
    pub async fn standing(&mut self, player: PlayerId, ladder: Ladder) -> Result<Standing> {
        Ok(on_each(&[ladder], self.fetch(rows_of(player, &[ladder])).await?)?[0])
    }

    /// All that a finished game changes about a player, in one trip.
    pub async fn profile_and_standings(
        &mut self,
        player: PlayerId,
        ladders: &[Ladder],
    ) -> Result<(Profile, Vec<Standing>)> {
        let profile = self.queue(Profile::query(player));
        let standings = self.queue(rows_of(player, ladders));
        let mut replies = self.send().await?;
        let profile = Profile::read(player, replies.rows(profile).next())?;
        Ok((profile, on_each(ladders, replies.rows(standings))?))
    }

    pub fn save_standings(
        &mut self,
        player: PlayerId,
        hidden: bool,
        standings: &[(Ladder, Standing)],
    ) {
        let row = |&(ladder, standing): &(Ladder, Standing)| {
            [
                player.0.into(),
                scope(ladder).into(),
                word(ladder.contest).into(),
                ladder.period.0.into(),
                i64::from(hidden && ladder.group.is_none()).into(),
                standing.rank(ladder).into(),
                standing.games.into(),
                standing.wins.into(),
                standing.draws.into(),
                standing.score.into(),
                standing.seconds.into(),
                standing.rating.rating.into(),
                standing.rating.deviation.into(),
                standing.rating.volatility.into(),
            ]
        };
        let sql = "INSERT INTO standings VALUES {rows} \
                   ON CONFLICT (player_id, contest, scope, period) DO UPDATE SET \
                   rank = excluded.rank, games = excluded.games, wins = excluded.wins, \
                   draws = excluded.draws, score = excluded.score, seconds = excluded.seconds, \
                   rating = excluded.rating, deviation = excluded.deviation, \
                   volatility = excluded.volatility";
        self.queue_rows(sql, standings.iter().map(row));
    }

    pub fn hide_standings(&mut self, player: PlayerId, hidden: bool) {
        let sql = "UPDATE standings SET hidden = $2 WHERE player_id = $1 AND scope = 0";
        self.queue(query(sql).bind(player.0).bind(i64::from(hidden)));
    }

    pub async fn top_ten(&mut self, ladder: Ladder) -> Result<Vec<Placing>> {
        // The ten are picked from an index alone, and only then are their rows read.
        let sql = "SELECT {figures}, top.rank, top.player_id, \
                   (SELECT name FROM players WHERE id = top.player_id) \
                   FROM (SELECT s.rank, s.player_id, s.scope FROM {listed} \
                         ORDER BY s.rank, s.player_id LIMIT 10) AS top CROSS JOIN standings f \
                   WHERE f.player_id = top.player_id AND f.scope = top.scope \
                   AND f.contest = $2 AND f.period = $3 ORDER BY top.rank, top.player_id";
        let (mut placings, mut place, mut previous_rank) = (Vec::new(), 0, None);
        for (position, row) in (1..).zip(self.fetch(listed(ladder, sql)).await?) {
            let rank: i64 = row.try_get(8)?;
            if previous_rank.replace(rank) != Some(rank) {
                place = position;
            }
            let player =
                Player { id: PlayerId(row.try_get(9)?), name: Name::new(row.try_get(10)?) };
            placings.push(Placing { place, player, standing: standing(&row)? });
        }
        Ok(placings)
    }

    pub async fn placing(&mut self, ladder: Ladder, player: &Player) -> Result<Option<Placing>> {
        let own = listed(ladder, "SELECT {figures}, s.rank FROM {listed} AND s.player_id = $4");
        let Some(row) = self.fetch_first(own.bind(player.id.0)).await? else { return Ok(None) };
        let ahead = listed(ladder, "SELECT COUNT(*) FROM {listed} AND s.rank < $4");
        let ahead = self.fetch_first(ahead.bind(row.try_get::<i64, _>(8)?)).await?;
        let place = ahead.map(|row| row.try_get::<i64, _>(0)).transpose()?.unwrap_or(0) + 1;
        Ok(Some(Placing { place, player: player.clone(), standing: standing(&row)? }))
    }

    /// Removes a group's standings, and returns them.
    pub async fn take_standings(
        &mut self,
        group: ChatId,
    ) -> Result<Vec<(PlayerId, Ladder, Standing)>> {
        let mut taken = Vec::new();
        for contest in Contest::ALL {
            let sql = format!(
                "DELETE FROM standings WHERE scope = $1 AND contest = $2 \
                 AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1) \
                 RETURNING {FIGURES}, player_id, period"
            );
            for row in
                self.fetch(query(AssertSqlSafe(sql)).bind(group.0).bind(word(contest))).await?
            {
                let ladder =
                    Ladder { group: Some(group), contest, period: Period(row.try_get(9)?) };
                taken.push((PlayerId(row.try_get(8)?), ladder, standing(&row)?));
            }
        }
        Ok(taken)
    }
}
