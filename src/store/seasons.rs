//! A group's closed seasons.

use super::{Result, Serial, Store, StoredResult, results::select_results};
use crate::game::{ChatId, Period, PlayerId};

impl Store {
    pub async fn count_seasons(&mut self, group: ChatId) -> Result<u16> {
        let count = query!("SELECT COUNT(*) FROM seasons WHERE chat_id = $1", group);
        Ok(self.count(count).await?.try_into().unwrap_or(u16::MAX))
    }

    /// Keeps the group's all-time boards as this season's, and empties its others.
    pub async fn close_season(&mut self, group: ChatId, number: u16, at: Serial) -> Result<()> {
        let sql = "INSERT INTO seasons (chat_id, number, serial) VALUES ($1, $2, $3)";
        self.write(query!(sql, group, i64::from(number), at)).await?;
        let sql = "UPDATE standings SET period = $2 WHERE period = 0 AND scope = $1";
        self.write(query!(sql, group, Period::season(number))).await?;
        let sql = "DELETE FROM standings WHERE scope = $1 AND period < $2 \
                   AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)";
        self.write(query!(sql, group, Period::SEASONS)).await
    }

    /// Those of a player's groups that have closed a season, each with when its present one began.
    pub async fn season_starts(&mut self, player: PlayerId) -> Result<Vec<(ChatId, Serial)>> {
        let sql = "SELECT chat_id, MAX(serial) AS start FROM members JOIN seasons USING (chat_id) \
                   WHERE player_id = $1 GROUP BY chat_id";
        let rows = self.all(query!(sql, player)).await?;
        Ok(rows.into_iter().map(|(group, start)| (ChatId(group), Serial(start))).collect())
    }

    pub async fn puzzles_solved_since(
        &mut self,
        player: PlayerId,
        since: Serial,
    ) -> Result<Vec<StoredResult>> {
        let sql = select_results!(
            "WHERE player_id = $1 AND serial > $2 AND kind = 'daily' AND ranked = 1"
        );
        self.stored_results(query!(sql, player, since)).await
    }

    /// Takes a player off the daily boards of a group's present season.
    pub async fn clear_puzzles(&mut self, player: PlayerId, group: ChatId) -> Result<()> {
        let sql = "DELETE FROM standings \
                   WHERE player_id = $1 AND contest = 'daily' AND scope = $2 AND period < $3";
        self.write(query!(sql, player, group, Period::SEASONS)).await
    }
}
