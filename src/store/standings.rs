//! Each player's totals on each leaderboard.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{Profile, Query, Result, Store, query};
use crate::game::{ChatId, Contest, Ladder, Period, PlayerId, Standing};

const GLOBAL: i64 = 0;
pub(super) const FIGURES: &str =
    "games, wins, draws, score, seconds, rating, deviation, volatility";

const COLUMNS: &str = "player_id, scope, contest, period, hidden, rank, \
                       games, wins, draws, score, seconds, rating, deviation, volatility";
const OR_UPDATE: &str = "ON CONFLICT (player_id, contest, scope, period) DO UPDATE SET \
                         rank = excluded.rank, games = excluded.games, wins = excluded.wins, \
                         draws = excluded.draws, score = excluded.score, \
                         seconds = excluded.seconds, rating = excluded.rating, \
                         deviation = excluded.deviation, volatility = excluded.volatility";

/// What becomes of a player's standing on one ladder. A newcomer's has no games before.
pub struct Change {
    pub ladder: Ladder,
    pub before: Standing,
    pub after: Standing,
}

pub(super) fn word(contest: Contest) -> &'static str {
    match contest {
        Contest::Duel => "duel",
        Contest::Solo => "solo",
        Contest::Daily => "daily",
    }
}

pub(super) fn scope(ladder: Ladder) -> i64 {
    ladder.group.map_or(GLOBAL, |group| group.0)
}

/// Reads a row that begins with [`FIGURES`].
pub(super) fn standing(row: &AnyRow) -> Result<Standing> {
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

/// A player's rows in a contest: the global ones, and those of this group.
fn rows_of(player: PlayerId, contest: Contest, group: Option<ChatId>) -> Query {
    // With no `+`, SQLite would build a temporary table of the scopes.
    let sql = format!(
        "SELECT {FIGURES}, scope, period FROM standings \
         WHERE player_id = $1 AND contest = $2 AND +scope IN (0, $3)"
    );
    let scope = group.map_or(GLOBAL, |group| group.0);
    query(AssertSqlSafe(sql)).bind(player.0).bind(word(contest)).bind(scope)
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
        let rows = self.fetch(rows_of(player, ladder.contest, ladder.group)).await?;
        Ok(on_each(&[ladder], rows)?[0])
    }

    /// All that a finished game changes about a player, in one trip. The ladders are of one contest,
    /// and of one group at most.
    pub async fn profile_and_standings(
        &mut self,
        player: PlayerId,
        ladders: &[Ladder],
    ) -> Result<(Profile, Vec<Standing>)> {
        let Some(&Ladder { contest, .. }) = ladders.first() else {
            return Ok((self.profile(player).await?, Vec::new()));
        };
        let group = ladders.iter().find_map(|ladder| ladder.group);
        let profile = self.queue(Profile::query(player));
        let standings = self.queue(rows_of(player, contest, group));
        let mut replies = self.send().await?;
        let profile = Profile::read(player, replies.rows(profile).next())?;
        Ok((profile, on_each(ladders, replies.rows(standings))?))
    }

    pub fn save_standings(&mut self, player: PlayerId, hidden: bool, changes: &[Change]) {
        for &Change { ladder, before, after } in changes.iter().filter(|_| !hidden) {
            let from = (before.games > 0).then(|| before.rank(ladder));
            self.landmarks.follow(ladder, from, after.rank(ladder));
        }
        let row = |&Change { ladder, after: standing, .. }: &Change| {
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
        let sql = format!("INSERT INTO standings ({COLUMNS}) VALUES {{rows}} {OR_UPDATE}");
        // These come in a few sizes anyway, and as one statement they can be joined to the next.
        if !changes.is_empty() {
            self.queue(Query::of_rows(&sql, changes.iter().map(row)));
        }
    }

    /// The puzzle is played in private, so each of a player's groups gets a copy of their global rows.
    pub fn share_puzzles(&mut self, player: PlayerId) {
        let sql = format!(
            "INSERT INTO standings ({COLUMNS}) \
             SELECT player_id, chat_id, contest, period, 0, rank, {FIGURES} \
             FROM standings own JOIN members USING (player_id) \
             WHERE player_id = $1 AND contest = 'daily' AND scope = 0 \
             {OR_UPDATE} WHERE standings.games <> excluded.games"
        );
        self.queue(query(AssertSqlSafe(sql)).bind(player.0));
    }

    pub fn hide_standings(&mut self, player: PlayerId, hidden: bool) {
        self.landmarks.clear();
        let sql = "UPDATE standings SET hidden = $2 WHERE player_id = $1 AND scope = 0";
        self.queue(query(sql).bind(player.0).bind(i64::from(hidden)));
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
