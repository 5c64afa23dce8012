//! What is kept about a chat.

use serde::{Deserialize, Serialize};
use sqlx::{Row, query};

use super::{Result, Serial, Settings, Store, decode, encode};
use crate::game::{ChatId, Code, GameId, Time};

#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chat {
    pub settings: Settings,
    /// Telegram says twice that the bot was added.
    pub greeted: bool,
    pub prompt: Option<Prompt>,
    /// The group's id since it became a supergroup.
    pub moved_to: Option<ChatId>,
    /// When a command in the wrong topic was last answered.
    pub pointed_at: Option<Time>,

    /// When the open question about closing the season was asked.
    pub season_asked: Option<Time>,
    /// The message after which the bot leaves this group.
    pub farewell: Option<Serial>,
    pub farewell_at: Option<Time>,
    /// Whether a private chat's player has blocked the bot and not written since, or has only ever
    /// used the Mini App.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_blocked: bool,
}

impl Chat {
    /// Whether the bot may write to a private chat, which has a language once its player has written.
    pub fn is_reachable(&self) -> bool {
        self.settings.language.is_some() && !self.is_blocked
    }
}

/// What a private chat is in the middle of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Prompt {
    /// The next number is the secret for this duel.
    SecretFor(GameId),
    /// The next number is the secret for one of several duels.
    Secret,
    /// This secret waits to be told its duel.
    WhichDuel(Code),
}

impl Store {
    pub async fn chat(&mut self, id: ChatId) -> Result<Chat> {
        let row =
            self.fetch_first(query("SELECT state FROM chats WHERE id = $1").bind(id.0)).await?;
        row.map_or(Ok(Chat::default()), |row| decode("chats", id.0, row.try_get("state")?))
    }

    /// A chat under the id that it has now.
    pub async fn current_chat(&mut self, id: ChatId) -> Result<(ChatId, Chat)> {
        let chat = self.chat(id).await?;
        match chat.moved_to {
            Some(new_id) => Ok((new_id, self.chat(new_id).await?)),
            None => Ok((id, chat)),
        }
    }

    /// An inline message has a row only while it has a game.
    pub async fn remove_chat(&mut self, id: ChatId) -> Result<()> {
        self.write(query("DELETE FROM chats WHERE id = $1").bind(id.0)).await
    }

    pub async fn save_chat(&mut self, id: ChatId, chat: &Chat) -> Result<()> {
        let sql = "INSERT INTO chats (id, state) VALUES ($1, $2) \
                   ON CONFLICT (id) DO UPDATE SET state = $2";
        self.write(query(sql).bind(id.0).bind(encode(chat))).await
    }
}
