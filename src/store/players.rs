//! What is kept about a player.

use sqlx::{Row, any::AnyRow};

use super::{Query, Result, Store, decode, encode, query};
use crate::game::{ChatId, Name, Player, PlayerId, Record};

#[derive(Default)]
pub struct Profile {
    pub name: Name,
    /// From the global leaderboards.
    pub hidden: bool,
    pub record: Record,
}

impl Profile {
    pub(super) fn query(id: PlayerId) -> Query {
        query("SELECT name, hidden, record FROM players WHERE id = $1").bind(id.0)
    }

    /// A blank one for a stranger.
    pub(super) fn read(id: PlayerId, row: Option<AnyRow>) -> Result<Self> {
        let Some(row) = row else { return Ok(Self::default()) };
        Ok(Self {
            name: Name::new(row.try_get(0)?),
            hidden: row.try_get::<i64, _>(1)? != 0,
            record: decode("players", id.0, row.try_get(2)?)?,
        })
    }
}

impl Store {
    pub async fn profile(&mut self, id: PlayerId) -> Result<Profile> {
        Profile::read(id, self.fetch_first(Profile::query(id)).await?)
    }

    /// Stores it under the name that the player has now.
    pub fn save_profile(&mut self, player: &Player, profile: &Profile) {
        let sql = "INSERT INTO players (id, name, hidden, record) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (id) DO UPDATE SET name = $2, hidden = $3, record = $4";
        let upsert = query(sql).bind(player.id.0).bind(player.name.as_str());
        let upsert = upsert.bind(i64::from(profile.hidden)).bind(encode(&profile.record));
        self.queue(upsert);
    }

    /// Brings a stored name up to date. A stranger stays one.
    pub fn rename(&mut self, player: &Player) {
        let sql = "UPDATE players SET name = $2 WHERE id = $1 AND name <> $2";
        self.queue(query(sql).bind(player.id.0).bind(player.name.as_str()));
    }

    pub fn add_member(&mut self, group: ChatId, player: PlayerId) {
        let sql = "INSERT INTO members (chat_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.queue(query(sql).bind(group.0).bind(player.0));
    }

    /// Moves a group's members, and their results there, to its new id.
    pub fn move_members(&mut self, from: ChatId, to: ChatId) {
        for sql in [
            "UPDATE results SET chat_id = $2 \
             WHERE chat_id = $1 AND player_id IN (SELECT player_id FROM members WHERE chat_id = $1)",
            "INSERT INTO members (chat_id, player_id) \
             SELECT $2, player_id FROM members WHERE chat_id = $1 ON CONFLICT DO NOTHING",
        ] {
            self.queue(query(sql).bind(from.0).bind(to.0));
        }
        self.queue(query("DELETE FROM members WHERE chat_id = $1").bind(from.0));
    }

    /// Erases all that is kept under a player's id, which is also that of their private chat.
    pub fn erase_player(&mut self, id: PlayerId) {
        self.desk.chats.remove(&id.private_chat());
        self.desk.notes.clear();
        self.landmarks.clear();
        for sql in [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM chats WHERE id = $1",
            "DELETE FROM members WHERE player_id = $1",
            "DELETE FROM results WHERE player_id = $1",
            "DELETE FROM standings WHERE player_id = $1",
            "DELETE FROM messages WHERE chat_id = $1",
            "DELETE FROM messages WHERE asked_of = $1",
        ] {
            self.queue(query(sql).bind(id.0));
        }
    }
}
