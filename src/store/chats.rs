//! What is kept about a chat.

use serde::{Deserialize, Serialize};

use super::{Result, Store, Wanted, decode, encode, query};
use crate::{
    game::{ChatId, Code, GameId},
    store::Settings,
};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chat {
    pub settings: Settings,
    /// Telegram says twice that the bot was added.
    pub greeted: bool,
    pub prompt: Option<Prompt>,
    /// The group's id since it became a supergroup.
    pub moved_to: Option<ChatId>,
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
        if !self.desk.chats.contains_key(&id) {
            self.read_ahead(Wanted { chats: vec![id], ..Wanted::default() }).await?;
        }
        let state = self.desk.chats.get(&id).and_then(Option::as_deref);
        state.map_or(Ok(Chat::default()), |state| decode("chats", id.0, state))
    }

    pub fn save_chat(&mut self, id: ChatId, chat: &Chat) {
        self.desk.chats.remove(&id);
        let sql = "INSERT INTO chats (id, state) VALUES ($1, $2) \
                   ON CONFLICT (id) DO UPDATE SET state = $2";
        self.queue(query(sql).bind(id.0).bind(encode(chat)));
    }
}
