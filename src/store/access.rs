//! Bans, exclusions, removals from groups, and who and what a private bot has let in.
//!
//! Every request asks about these, so the answers are kept in memory. That is safe because this
//! instance is the only writer.

use std::collections::{HashMap, HashSet};

use super::{Result, Store};
use crate::game::{ChatId, PlayerId};

/// Then it starts again, to bound its memory.
const MOST_CACHED_PLAYERS: usize = 100_000;

#[derive(Default)]
pub(super) struct AccessCache {
    bans: Option<HashSet<i64>>,
    /// The tokens of those who are removed from each group.
    removed: Option<HashMap<ChatId, HashSet<i64>>>,
    current_ids: HashMap<ChatId, ChatId>,
    /// The groups in which each player has been seen.
    seen: HashMap<PlayerId, Vec<ChatId>>,
    /// Whether it may hold something that was written since the last checkpoint.
    is_dirty: bool,
}

impl AccessCache {
    pub fn checkpoint(&mut self) {
        self.is_dirty = false;
    }

    pub fn undo(&mut self) {
        if self.is_dirty {
            *self = Self::default();
        }
    }

    /// For after a write to any of the tables behind it.
    pub fn clear(&mut self) {
        *self = Self { is_dirty: true, ..Self::default() };
    }
}

impl Store {
    /// The token is worked out only if anyone is banned.
    pub async fn is_banned(&mut self, token: impl FnOnce() -> i64) -> Result<bool> {
        if self.access.bans.is_none() {
            let bans = self.ids(query!("SELECT token FROM bans"), i64::from).await?;
            self.access.bans = Some(HashSet::from_iter(bans));
        }
        let bans = self.access.bans.as_ref().filter(|bans| !bans.is_empty());
        Ok(bans.is_some_and(|bans| bans.contains(&token())))
    }

    /// Returns whether that is a change.
    pub async fn set_banned(&mut self, token: i64, is_banned: bool) -> Result<bool> {
        let sql = match is_banned {
            true => "INSERT INTO bans (token) VALUES ($1) ON CONFLICT DO NOTHING RETURNING token",
            false => "DELETE FROM bans WHERE token = $1 RETURNING token",
        };
        self.access.clear();
        self.write_changes(query!(sql, token)).await
    }

    /// The token is worked out only if anyone is removed from the group.
    pub async fn is_removed(&mut self, token: impl FnOnce() -> i64, group: ChatId) -> Result<bool> {
        if self.access.removed.is_none() {
            let mut removed = HashMap::<_, HashSet<_>>::new();
            let all = query!("SELECT chat_id, token FROM exclusions WHERE is_removed = 1");
            for (group, token) in self.all(all).await? {
                removed.entry(ChatId(group)).or_default().insert(token);
            }
            self.access.removed = Some(removed);
        }
        let tokens = self.access.removed.as_ref().and_then(|removed| removed.get(&group));
        Ok(tokens.is_some_and(|tokens| tokens.contains(&token())))
    }

    /// The id that an allowed group has now. Each id that is asked about stays in memory.
    pub async fn current_id(&mut self, group: ChatId) -> Result<ChatId> {
        if let Some(&id) = self.access.current_ids.get(&group) {
            return Ok(id);
        }
        let id = self.chat(group).await?.moved_to.unwrap_or(group);
        self.access.current_ids.insert(group, id);
        Ok(id)
    }

    /// Whether the player has been seen in any of these groups.
    pub async fn was_seen(&mut self, player: PlayerId, groups: &[ChatId]) -> Result<bool> {
        if !self.access.seen.contains_key(&player) {
            let sql = "SELECT chat_id FROM seen WHERE player_id = $1";
            let seen = self.ids(query!(sql, player), ChatId).await?;
            if self.access.seen.len() >= MOST_CACHED_PLAYERS {
                self.access.seen.clear();
            }
            self.access.seen.insert(player, seen);
        }
        Ok(groups.iter().any(|group| self.access.seen[&player].contains(group)))
    }

    pub async fn set_seen(&mut self, player: PlayerId, group: ChatId, is_seen: bool) -> Result<()> {
        let sql = match is_seen {
            true => "INSERT INTO seen (player_id, chat_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM seen WHERE player_id = $1 AND chat_id = $2",
        };
        self.access.seen.remove(&player);
        self.access.is_dirty = true;
        self.write(query!(sql, player, group)).await
    }

    pub async fn is_excluded(&mut self, token: i64, group: ChatId) -> Result<bool> {
        let sql = "SELECT COUNT(*) FROM exclusions WHERE token = $1 AND chat_id = $2";
        Ok(self.count(query!(sql, token, group)).await? > 0)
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
        self.write_changes(query!(sql, token, group)).await
    }

    /// Notes that a member was removed from the group, or is back. An admin's exclusion stays.
    pub async fn set_removed(&mut self, token: i64, group: ChatId, is_removed: bool) -> Result<()> {
        let upsert = "INSERT INTO exclusions (token, chat_id, by_admin, is_removed) \
                      VALUES ($1, $2, 0, $3) \
                      ON CONFLICT (token, chat_id) DO UPDATE SET is_removed = $3";
        self.write(query!(upsert, token, group, is_removed)).await?;
        self.access.clear();
        let lifted = "DELETE FROM exclusions \
                      WHERE token = $1 AND chat_id = $2 AND by_admin + is_removed = 0";
        self.write(query!(lifted, token, group)).await
    }

    /// The groups in which a player has played, each with whether they are excluded there.
    pub async fn memberships(
        &mut self,
        player: PlayerId,
        token: i64,
    ) -> Result<Vec<(ChatId, bool)>> {
        let sql = "SELECT members.chat_id, token FROM members LEFT JOIN exclusions \
                   ON token = $2 AND exclusions.chat_id = members.chat_id WHERE player_id = $1";
        let rows: Vec<(_, Option<i64>)> = self.all(query!(sql, player, token)).await?;
        Ok(rows.into_iter().map(|(group, token)| (ChatId(group), token.is_some())).collect())
    }
}
