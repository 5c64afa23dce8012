//! What is kept about a player.

use super::{Result, Store, decode, encode};
use crate::game::{Name, Player, PlayerId, Record, Time};

#[derive(Default)]
pub struct Profile {
    pub name: Name,
    /// From the global leaderboards.
    pub hidden: bool,
    pub record: Record,
}

impl Store {
    /// A blank one for a stranger.
    pub async fn profile(&mut self, id: PlayerId) -> Result<Profile> {
        let profile = query!("SELECT name, hidden, record FROM players WHERE id = $1", id);
        let row: Option<(String, i64, String)> = self.all(profile).await?.pop();
        let Some((name, hidden, record)) = row else { return Ok(Profile::default()) };
        let record = decode("players", id.0, &record)?;
        Ok(Profile { name: Name::new(&name), hidden: hidden != 0, record })
    }

    /// Under the name that is stored, if any is.
    pub async fn player(&mut self, id: PlayerId) -> Result<Player> {
        Ok(Player::new(id, self.profile(id).await?.name))
    }

    /// Stores it under the name that the player has now.
    pub async fn save_profile(&mut self, player: &Player, profile: &Profile) -> Result<()> {
        let sql = "INSERT INTO players (id, name, hidden, record) VALUES ($1, $2, $3, $4) \
                   ON CONFLICT (id) DO UPDATE SET name = $2, hidden = $3, record = $4";
        let record = encode(&profile.record);
        self.write(query!(sql, player.id, player.name.as_str(), profile.hidden, record)).await
    }

    /// Brings a stored name up to date. A stranger stays one.
    pub async fn rename(&mut self, player: &Player) -> Result<()> {
        let sql = "UPDATE players SET name = $2 WHERE id = $1 AND name <> $2";
        self.write(query!(sql, player.id, player.name.as_str())).await
    }

    /// Erases all that is kept under a player's id, which is also that of their private chat.
    pub async fn erase_player(&mut self, id: PlayerId) -> Result<()> {
        for sql in [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM members WHERE player_id = $1",
            "DELETE FROM seen WHERE player_id = $1",
            "DELETE FROM activity WHERE id = $1",
            "DELETE FROM results WHERE player_id = $1",
            "DELETE FROM duels WHERE opponent_id = $1 \
             AND player_id IN (SELECT opponent_id FROM duels WHERE player_id = $1)",
            "DELETE FROM duels WHERE player_id = $1",
            "DELETE FROM entrants WHERE player_id = $1",
            "DELETE FROM reminders WHERE player_id = $1",
            "DELETE FROM standings WHERE player_id = $1",
            "DELETE FROM unscored WHERE player_id = $1",
            "DELETE FROM messages WHERE chat_id = $1",
            "DELETE FROM messages WHERE asked_of = $1",
        ] {
            self.write(query!(sql, id)).await?;
        }
        self.remove_chat(id.private_chat());
        self.access.clear();
        self.uncounted.forget(id.0);
        self.plan_scrub().await
    }

    /// Notes when the player with this token was forgotten.
    pub async fn set_forgotten(&mut self, token: i64, at: Time) -> Result<()> {
        let sql = "INSERT INTO forgotten (token, at) VALUES ($1, $2) \
                   ON CONFLICT (token) DO UPDATE SET at = $2";
        self.write(query!(sql, token, at)).await
    }

    /// None unless that was in the last few days.
    pub async fn forgotten_at(&mut self, token: i64) -> Result<Option<Time>> {
        Ok(self.ids(query!("SELECT at FROM forgotten WHERE token = $1", token), Time).await?.pop())
    }
}
