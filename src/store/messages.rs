//! Which game a chat's message belongs to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Result, Store, decode, encode};
use crate::game::{ChatId, GameId, PlayerId, Time};

/// A message, within its chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MessageId(pub i32);

/// What a reply to a message refers to.
#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRef {
    pub game: GameId,
    pub step: usize,
    /// For a forced reply: who was asked, and for what.
    pub asked: Option<(PlayerId, Asked)>,
    /// For a keeper's answer: the prompt that it gave rise to. An edit corrects it while that stands.
    pub prompt: Option<u32>,
    /// For a board that may be edited later: its number on its surface.
    pub board: Option<u32>,
}

impl GameRef {
    /// The number of a result that is edited if its game turns out to have gained a place.
    pub const RESULT: u32 = u32::MAX;
}

/// What a bare command asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Asked {
    Guess,
    Claim,
    Answer,
}

impl Store {
    pub async fn game_ref(&mut self, chat: ChatId, message: MessageId) -> Result<Option<GameRef>> {
        let sql = "SELECT note FROM messages WHERE chat_id = $1 AND message_id = $2";
        let id = i64::from(message.0);
        let row: Option<(String,)> = self.all(query!(sql, chat, id)).await?.pop();
        row.map(|(note,)| decode("messages", id, &note)).transpose()
    }

    /// None until it has been delivered.
    pub async fn result_message(
        &mut self,
        chat: ChatId,
        game: GameId,
    ) -> Result<Option<MessageId>> {
        let sql = "SELECT message_id, note FROM messages WHERE chat_id = $1 AND game_id = $2";
        for (id, note) in self.all::<(_, String)>(query!(sql, chat, game)).await? {
            if decode::<GameRef>("messages", id, &note)?.board == Some(GameRef::RESULT) {
                return Ok(Some(MessageId(id as i32)));
            }
        }
        Ok(None)
    }

    pub async fn add_game_refs(
        &mut self,
        refs: &[(ChatId, MessageId, GameRef)],
        at: Time,
    ) -> Result<()> {
        let row = |(chat, message, about): &(ChatId, MessageId, GameRef)| {
            let asked_of = about.asked.map(|(player, _)| player.0);
            values![*chat, i64::from(message.0), about.game, asked_of, encode(about), at]
        };
        let sql = "INSERT INTO messages (chat_id, message_id, game_id, asked_of, note, at) \
                   VALUES {rows} ON CONFLICT (chat_id, message_id) \
                   DO UPDATE SET note = excluded.note, game_id = excluded.game_id";
        // PostgreSQL takes one row for a key, and a board may have been edited twice.
        let latest: BTreeMap<_, _> =
            refs.iter().map(|entry| ((entry.0, entry.1.0), entry)).collect();
        self.write_rows(sql, latest.into_values().map(row).collect()).await
    }

    /// Withdraws the forced replies asked of a player in live games. Returns whether there were any.
    pub async fn cancel_questions(&mut self, chat: ChatId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM messages \
                   WHERE chat_id = $1 AND asked_of = $2 AND game_id = $3 RETURNING game_id";
        let mut were_any = false;
        for game in self.games_in_chat(player, chat).await? {
            were_any |= self.write_changes(query!(sql, chat, player, game.id)).await?;
        }
        Ok(were_any)
    }

    pub async fn remove_game_refs(&mut self, chat: ChatId) -> Result<()> {
        self.write(query!("DELETE FROM messages WHERE chat_id = $1", chat)).await
    }
}
