//! A group's closed seasons.

use sqlx::{Row, query};

use super::{Result, Serial, Store, StoredResult, results::select_results};
use crate::game::{ChatId, Period, PlayerId};

impl Store {
    pub async fn count_seasons(&mut self, group: ChatId) -> Result<u16> {
        let count = query("SELECT COUNT(*) FROM seasons WHERE chat_id = $1").bind(group.0);
        Ok(self.count(count).await?.try_into().unwrap_or(u16::MAX))
    }

    /// Keeps the group's all-time boards as this season's, and empties its others.
    pub async fn close_season(&mut self, group: ChatId, number: u16, at: Serial) -> Result<()> {
        let sql = "INSERT INTO seasons (chat_id, number, serial) VALUES ($1, $2, $3)";
        self.write(query(sql).bind(group.0).bind(i64::from(number)).bind(at.0)).await?;
        let sql = "UPDATE standings SET period = $2 WHERE period = 0 AND scope = $1";
        self.write(query(sql).bind(group.0).bind(Period::season(number).0)).await?;
        let sql = "DELETE FROM standings WHERE scope = $1 AND period < $2 \
                   AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)";
        self.write(query(sql).bind(group.0).bind(Period::SEASONS.0)).await
    }

    /// Those of a player's groups that have closed a season, each with when its present one began.
    pub async fn season_starts(&mut self, player: PlayerId) -> Result<Vec<(ChatId, Serial)>> {
        let sql = "SELECT chat_id, MAX(serial) AS start FROM members JOIN seasons USING (chat_id) \
                   WHERE player_id = $1 GROUP BY chat_id";
        let rows = self.fetch(query(sql).bind(player.0)).await?;
        rows.iter()
            .map(|row| Ok((ChatId(row.try_get("chat_id")?), Serial(row.try_get("start")?))))
            .collect()
    }

    pub async fn puzzles_solved_since(
        &mut self,
        player: PlayerId,
        since: Serial,
    ) -> Result<Vec<StoredResult>> {
        let solved = select_results!(
            "WHERE player_id = $1 AND serial > $2 AND kind = 'daily' AND ranked = 1"
        );
        self.stored_results(solved.bind(player.0).bind(since.0)).await
    }

    /// Takes a player off the daily boards of a group's present season.
    pub async fn clear_puzzles(&mut self, player: PlayerId, group: ChatId) -> Result<()> {
        let sql = "DELETE FROM standings \
                   WHERE player_id = $1 AND contest = 'daily' AND scope = $2 AND period < $3";
        self.write(query(sql).bind(player.0).bind(group.0).bind(Period::SEASONS.0)).await
    }
}
