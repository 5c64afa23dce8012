//! Who has played in a group, and following it to a new id.

use sqlx::{Row, query};

use super::{Result, Store};
use crate::game::{ChatId, PlayerId};

impl Store {
    /// Returns whether they are new to the group.
    pub async fn add_member(&mut self, group: ChatId, player: PlayerId) -> Result<bool> {
        let sql = "INSERT INTO members (chat_id, player_id) VALUES ($1, $2) \
                   ON CONFLICT DO NOTHING RETURNING player_id";
        Ok(!self.write_returning(query(sql).bind(group.0).bind(player.0)).await?.is_empty())
    }

    pub async fn members(&mut self, group: ChatId) -> Result<Vec<PlayerId>> {
        let members = query("SELECT player_id FROM members WHERE chat_id = $1").bind(group.0);
        let rows = self.fetch(members).await?;
        rows.iter().map(|row| Ok(PlayerId(row.try_get("player_id")?))).collect()
    }

    /// Moves all of a group's rows but its standings and live games to its new id.
    pub async fn move_group(&mut self, from: ChatId, to: ChatId) -> Result<()> {
        for sql in [
            "UPDATE results SET chat_id = $2 \
             WHERE chat_id = $1 AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)",
            "UPDATE duels SET chat_id = $2 \
             WHERE chat_id = $1 AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)",
            "INSERT INTO members (chat_id, player_id) \
             SELECT $2, player_id FROM members WHERE chat_id = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO seen (chat_id, player_id) \
             SELECT $2, player_id FROM seen WHERE chat_id = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO exclusions (chat_id, token, by_admin, is_removed) \
             SELECT $2, token, by_admin, is_removed FROM exclusions WHERE chat_id = $1 \
             ON CONFLICT DO NOTHING",
            "INSERT INTO seasons (chat_id, number, serial) \
             SELECT $2, number, serial FROM seasons WHERE chat_id = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO activity (id, hour) \
             SELECT $2, hour FROM activity WHERE id = $1 ON CONFLICT DO NOTHING",
        ] {
            self.write(query(sql).bind(from.0).bind(to.0)).await?;
        }
        for sql in [
            "DELETE FROM members WHERE chat_id = $1",
            "DELETE FROM seen WHERE chat_id = $1",
            "DELETE FROM exclusions WHERE chat_id = $1",
            "DELETE FROM seasons WHERE chat_id = $1",
            "DELETE FROM activity WHERE id = $1",
        ] {
            self.write(query(sql).bind(from.0)).await?;
        }
        self.access.clear();
        self.uncounted.forget(from.0);
        Ok(())
    }
}
