//! Who has played in a group, and following it to a new id.

use super::{Result, Store};
use crate::game::{ChatId, Name, PlayerId};

impl Store {
    /// An empty title leaves the known one. Returns whether anything has changed.
    pub async fn add_member(
        &mut self,
        group: ChatId,
        title: &Name,
        player: PlayerId,
    ) -> Result<bool> {
        let sql = "INSERT INTO members (chat_id, player_id, title) VALUES ($1, $2, $3) \
                   ON CONFLICT (chat_id, player_id) DO UPDATE SET title = $3 \
                   WHERE $3 <> '' AND members.title <> $3 RETURNING player_id";
        self.write_changes(query!(sql, group, player, title.as_str())).await
    }

    pub async fn set_has_left(
        &mut self,
        group: ChatId,
        player: PlayerId,
        has_left: bool,
    ) -> Result<()> {
        let sql = "UPDATE members SET has_left = $3 \
                   WHERE chat_id = $1 AND player_id = $2 AND has_left <> $3";
        self.write(query!(sql, group, player, has_left)).await
    }

    /// The groups in which a player has played, and which they aren't known to have left.
    pub async fn groups_of(&mut self, player: PlayerId, token: i64) -> Result<Vec<(ChatId, Name)>> {
        let sql = "SELECT chat_id, title FROM members WHERE player_id = $1 AND has_left = 0 \
                   AND chat_id NOT IN (SELECT chat_id FROM exclusions \
                                       WHERE token = $2 AND is_removed = 1) \
                   ORDER BY title, chat_id LIMIT 50";
        let rows: Vec<(_, String)> = self.all(query!(sql, player, token)).await?;
        Ok(rows.into_iter().map(|(group, title)| (ChatId(group), Name::new(&title))).collect())
    }

    pub async fn members(&mut self, group: ChatId) -> Result<Vec<PlayerId>> {
        self.ids(query!("SELECT player_id FROM members WHERE chat_id = $1", group), PlayerId).await
    }

    /// Moves all of a group's rows but its standings and live games to its new id.
    pub async fn move_group(&mut self, from: ChatId, to: ChatId) -> Result<()> {
        for sql in [
            "UPDATE results SET chat_id = $2 \
             WHERE chat_id = $1 AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)",
            "UPDATE duels SET chat_id = $2 \
             WHERE chat_id = $1 AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)",
            "INSERT INTO members (chat_id, player_id, title, has_left) \
             SELECT $2, player_id, title, has_left FROM members WHERE chat_id = $1 \
             ON CONFLICT DO NOTHING",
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
            self.write(query!(sql, from, to)).await?;
        }
        for sql in [
            "DELETE FROM members WHERE chat_id = $1",
            "DELETE FROM seen WHERE chat_id = $1",
            "DELETE FROM exclusions WHERE chat_id = $1",
            "DELETE FROM seasons WHERE chat_id = $1",
            "DELETE FROM activity WHERE id = $1",
        ] {
            self.write(query!(sql, from)).await?;
        }
        self.access.clear();
        self.uncounted.forget(from.0);
        Ok(())
    }
}
