//! Who is kept off a group's boards.

use sqlx::{Row, query};

use super::{Result, Store};
use crate::game::{ChatId, PlayerId};

impl Store {
    pub async fn is_excluded(&mut self, token: i64, group: ChatId) -> Result<bool> {
        let sql = "SELECT token FROM exclusions WHERE token = $1 AND chat_id = $2";
        Ok(self.fetch_first(query(sql).bind(token).bind(group.0)).await?.is_some())
    }

    /// An admin's exclusion. Lifting it lifts a removal too. Returns whether that is a change.
    pub async fn set_excluded(
        &mut self,
        token: i64,
        group: ChatId,
        is_excluded: bool,
    ) -> Result<bool> {
        let sql = match is_excluded {
            true => {
                "INSERT INTO exclusions (token, chat_id) VALUES ($1, $2) ON CONFLICT (token, chat_id) \
                 DO UPDATE SET by_admin = 1 WHERE exclusions.by_admin = 0 RETURNING token"
            }
            false => "DELETE FROM exclusions WHERE token = $1 AND chat_id = $2 RETURNING token",
        };
        self.access.clear();
        Ok(!self.write_returning(query(sql).bind(token).bind(group.0)).await?.is_empty())
    }

    /// Notes that a member was removed from the group, or is back. An admin's exclusion stays.
    pub async fn set_removed(&mut self, token: i64, group: ChatId, is_removed: bool) -> Result<()> {
        let upsert = "INSERT INTO exclusions (token, chat_id, by_admin, is_removed) \
                      VALUES ($1, $2, 0, $3) \
                      ON CONFLICT (token, chat_id) DO UPDATE SET is_removed = $3";
        self.write(query(upsert).bind(token).bind(group.0).bind(i64::from(is_removed))).await?;
        self.access.clear();
        let lifted = "DELETE FROM exclusions \
                      WHERE token = $1 AND chat_id = $2 AND by_admin + is_removed = 0";
        self.write(query(lifted).bind(token).bind(group.0)).await
    }

    /// The groups in which a player has played, each with whether they are excluded there.
    pub async fn memberships(
        &mut self,
        player: PlayerId,
        token: i64,
    ) -> Result<Vec<(ChatId, bool)>> {
        let sql = "SELECT members.chat_id, token FROM members LEFT JOIN exclusions \
                   ON token = $2 AND exclusions.chat_id = members.chat_id WHERE player_id = $1";
        let rows = self.fetch(query(sql).bind(player.0).bind(token)).await?;
        let read = |row: &sqlx::any::AnyRow| {
            let is_excluded = row.try_get::<Option<i64>, _>("token")?.is_some();
            Ok((ChatId(row.try_get("chat_id")?), is_excluded))
        };
        rows.iter().map(read).collect()
    }
}
