//! What is kept about a chat.

use serde::{Deserialize, Serialize};
use sqlx::Row;

use super::{Result, Serial, Settings, Store, decode, encode, games::By};
use crate::game::{ChatId, Code, GameId, PlayerId, Time};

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
        if !self.chats.knows(id) {
            self.read_chats(&[id.0]).await?;
        }
        Ok(self.chats.get(id).copied().unwrap_or_default())
    }

    async fn read_chats(&mut self, ids: &[i64]) -> Result<()> {
        for row in self.fetch_ids("SELECT id, state FROM chats WHERE id IN ({rows})", ids).await? {
            let id = row.try_get("id")?;
            self.chats.stored.insert(ChatId(id), Some(decode("chats", id, row.try_get("state")?)?));
        }
        ids.iter().for_each(|&id| _ = self.chats.stored.entry(ChatId(id)).or_default());
        Ok(())
    }

    /// Reads in a few statements what these players' requests in these chats will ask for.
    pub async fn read_ahead(&mut self, callers: &[(PlayerId, ChatId)]) -> Result<()> {
        let (players, mut chats): (Vec<_>, Vec<_>) =
            callers.iter().map(|(player, chat)| (player.0, chat.0)).unzip();
        self.read_chats(&chats).await?;
        self.read_games(By::Player, &players).await?;
        chats.retain(|&id| ChatId(id).is_group());
        self.read_games(By::OpenIn, &chats).await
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
    pub fn remove_chat(&mut self, id: ChatId) {
        self.chats.set(id, None);
    }

    pub fn save_chat(&mut self, id: ChatId, chat: &Chat) {
        self.chats.set(id, Some(*chat));
    }

    pub(super) async fn write_chats(&mut self) -> Result<()> {
        let (mut rows, mut removed) = (Vec::new(), Vec::new());
        for (id, chat) in std::mem::take(&mut self.chats).changed {
            match chat {
                Some(chat) => rows.push(values![id, encode(&chat)]),
                None => removed.push(id.0),
            }
        }
        self.fetch_ids("DELETE FROM chats WHERE id IN ({rows})", &removed).await?;
        let sql = "INSERT INTO chats (id, state) VALUES {rows} \
                   ON CONFLICT (id) DO UPDATE SET state = excluded.state";
        self.write_rows(sql, rows).await
    }
}
