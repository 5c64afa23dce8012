//! Each player's totals on each leaderboard.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{Result, Store, query::Value};
use crate::game::{ChatId, Contest, Ladder, Opponents, Period, PlayerId, Standing, Time};

const GLOBAL: i64 = 0;
pub(super) const FIGURES: &str =
    "games, wins, draws, score, seconds, rating, deviation, volatility, rated_at, opponents, skill";

const COLUMNS: &str = "player_id, scope, contest, period, hidden, rank, \
                       games, wins, draws, score, seconds, rating, deviation, volatility, rated_at, opponents, skill";
const OR_UPDATE: &str = "ON CONFLICT (player_id, contest, scope, period) DO UPDATE SET \
                         rank = excluded.rank, games = excluded.games, wins = excluded.wins, \
                         draws = excluded.draws, score = excluded.score, \
                         seconds = excluded.seconds, rating = excluded.rating, \
                         deviation = excluded.deviation, volatility = excluded.volatility, \
                         rated_at = excluded.rated_at, opponents = excluded.opponents, \
                         skill = excluded.skill";

/// Why a player's standings may be left off their boards. They are kept up all the same.
#[derive(Clone, Copy)]
pub struct Unlisted {
    /// Off every board.
    pub is_banned: bool,
    /// Off the global ones.
    pub is_hidden: bool,
    /// Finds the groups from which they are excluded.
    pub token: i64,
}

pub(super) fn word(contest: Contest) -> &'static str {
    match contest {
        Contest::Duel => "duel",
        Contest::Solo => "solo",
        Contest::Daily => "daily",
        Contest::Race => "race",
    }
}

pub(super) fn scope(ladder: Ladder) -> i64 {
    ladder.group.map_or(GLOBAL, |group| group.0)
}

/// In the order of [`FIGURES`].
fn figures(standing: Standing) -> [Value; 11] {
    let Standing { games, wins, draws, score, seconds, rated_at, skill, .. } = standing;
    let Glicko2Rating { rating, deviation, volatility } = standing.rating;
    let opponents = standing.opponents.0;
    values![
        games, wins, draws, score, seconds, rating, deviation, volatility, rated_at, opponents,
        skill
    ]
}

/// Reads a row that has [`FIGURES`].
pub(super) fn standing(row: &AnyRow) -> Result<Standing> {
    Ok(Standing {
        games: row.try_get("games")?,
        wins: row.try_get("wins")?,
        draws: row.try_get("draws")?,
        score: row.try_get("score")?,
        seconds: row.try_get("seconds")?,
        rating: Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        },
        rated_at: Time(row.try_get("rated_at")?),
        opponents: Opponents(row.try_get("opponents")?),
        skill: row.try_get("skill")?,
    })
}

impl Store {
    /// A player's standing on each ladder. The ladders are of one contest, and of one group at most.
    pub async fn standings(
        &mut self,
        player: PlayerId,
        ladders: &[Ladder],
    ) -> Result<Vec<Standing>> {
        let Some(&Ladder { contest, .. }) = ladders.first() else { return Ok(Vec::new()) };
        let group = ladders.iter().find_map(|ladder| ladder.group).map_or(GLOBAL, |group| group.0);
        let sql = format!(
            "SELECT {FIGURES}, scope, period FROM standings \
             WHERE player_id = $1 AND contest = $2 AND scope IN (0, $3)"
        );
        let rows = query!(AssertSqlSafe(sql), player, word(contest), group);
        let mut standings = vec![Standing::default(); ladders.len()];
        for row in self.fetch(rows).await? {
            let key: (i64, i64) = (row.try_get("scope")?, row.try_get("period")?);
            if let Some(index) = ladders.iter().position(|&l| (scope(l), l.period.0) == key) {
                standings[index] = standing(&row)?;
            }
        }
        Ok(standings)
    }

    /// The ladders are of one group at most.
    pub async fn save_standings(
        &mut self,
        player: PlayerId,
        unlisted: Unlisted,
        standings: &[(Ladder, Standing)],
    ) -> Result<()> {
        let is_excluded = match standings.iter().find_map(|(ladder, _)| ladder.group) {
            Some(group) => self.is_excluded(unlisted.token, group).await?,
            None => false,
        };
        let row = |&(ladder, standing): &(Ladder, Standing)| {
            let is_off = if ladder.group.is_some() { is_excluded } else { unlisted.is_hidden };
            let (hidden, rank) = (is_off || unlisted.is_banned, standing.rank(ladder));
            let key =
                values![player, scope(ladder), word(ladder.contest), ladder.period, hidden, rank];
            key.into_iter().chain(figures(standing))
        };
        let sql = format!("INSERT INTO standings ({COLUMNS}) VALUES {{rows}} {OR_UPDATE}");
        self.write_rows(&sql, standings.iter().map(row).collect()).await
    }

    /// The puzzle is played in private, so each of a player's groups gets a copy of their global
    /// rows.
    /// A group that has closed a season gets none, since they hold earlier puzzles too.
    pub async fn copy_puzzles(&mut self, player: PlayerId, unlisted: Unlisted) -> Result<()> {
        let sql = format!(
            "INSERT INTO standings ({COLUMNS}) \
             SELECT player_id, members.chat_id, contest, period, \
             CASE WHEN token IS NULL THEN $3 ELSE 1 END, rank, {FIGURES} \
             FROM standings own JOIN members USING (player_id) \
             LEFT JOIN exclusions ON token = $2 AND exclusions.chat_id = members.chat_id \
             WHERE player_id = $1 AND contest = 'daily' AND scope = 0 \
             AND NOT EXISTS (SELECT 1 FROM seasons WHERE seasons.chat_id = members.chat_id) \
             {OR_UPDATE} WHERE standings.games <> excluded.games"
        );
        self.write(query!(AssertSqlSafe(sql), player, unlisted.token, unlisted.is_banned)).await
    }

    /// Works out anew which of a player's standings are listed.
    pub async fn relist(&mut self, player: PlayerId, unlisted: Unlisted) -> Result<()> {
        let sql = "UPDATE standings SET hidden = CASE WHEN scope = 0 THEN $2 \
                   WHEN scope IN (SELECT chat_id FROM exclusions WHERE token = $3) THEN 1 \
                   ELSE $4 END WHERE player_id = $1";
        let Unlisted { is_banned, is_hidden, token } = unlisted;
        self.write(query!(sql, player, is_banned || is_hidden, token, is_banned)).await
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
            let delete = query!(AssertSqlSafe(sql), group, word(contest));
            for row in self.write_returning(delete).await? {
                let period = Period(row.try_get("period")?);
                let ladder = Ladder { group: Some(group), contest, period };
                taken.push((PlayerId(row.try_get("player_id")?), ladder, standing(&row)?));
            }
        }
        Ok(taken)
    }
}
