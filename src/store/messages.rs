//! Which game a message belongs to.

use sqlx::query;

use super::{Query, Result, Store, Wanted, decode, encode};
use crate::{
    game::{ChatId, MessageId, PlayerId, Time},
    letter::Note,
};

impl Store {
    pub async fn note(&mut self, chat: ChatId, message: MessageId) -> Result<Option<Note>> {
        if !self.desk.notes.contains_key(&(chat, message)) {
            self.read_ahead(Wanted { notes: vec![(chat, message)], ..Wanted::default() }).await?;
        }
        let note = self.desk.notes[&(chat, message)].as_deref();
        note.map(|note| decode("messages", message.0.into(), note)).transpose()
    }

    pub async fn add_notes(&mut self, notes: &[(ChatId, MessageId, Note)], at: Time) -> Result<()> {
        for &(chat, message, _) in notes {
            self.desk.notes.remove(&(chat, message));
        }
        let bind = |query: Query, (chat, message, note): &(ChatId, MessageId, Note)| {
            let asked_of = note.asked.map(|(player, _)| player.0);
            let query = query.bind(chat.0).bind(i64::from(message.0)).bind(note.game.0);
            query.bind(asked_of).bind(encode(note)).bind(at.0)
        };
        let sql = "INSERT INTO messages VALUES {rows} ON CONFLICT DO NOTHING";
        self.bulk(sql, 6, notes, bind).await.map(drop)
    }

    /// Withdraws the forced replies asked of a player in live games. Tells whether there were any.
    pub async fn cancel_questions(&mut self, chat: ChatId, player: PlayerId) -> Result<bool> {
        self.write_games().await?;
        self.desk.notes.clear();
        let sql = "DELETE FROM messages \
                   WHERE chat_id = $1 AND asked_of = $2 AND game_id IN (SELECT id FROM games)";
        Ok(self.execute(query(sql).bind(chat.0).bind(player.0)).await? > 0)
    }

    pub async fn forget_messages(&mut self, chat: ChatId) -> Result<()> {
        self.desk.notes.clear();
        self.execute(query("DELETE FROM messages WHERE chat_id = $1").bind(chat.0)).await.map(drop)
    }
}
