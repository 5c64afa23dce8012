//! Which game a message belongs to.

use sqlx::{Row, query};

use super::{Query, Result, Store, decode, encode};
use crate::{
    game::{ChatId, MessageId, PlayerId, Time},
    letter::Note,
};

impl Store {
    /// Also reads the note's game ahead, since that is wanted next.
    pub async fn note(&mut self, chat: ChatId, message: MessageId) -> Result<Option<Note>> {
        let sql = "SELECT note, state FROM messages LEFT JOIN games ON games.id = game_id \
                   WHERE messages.chat_id = $1 AND message_id = $2";
        let select = query(sql).bind(chat.0).bind(i64::from(message.0));
        let Some(row) = self.fetch_first(select).await? else { return Ok(None) };
        let note: Note = decode("messages", message.0.into(), row.try_get(0)?)?;
        if let Ok(Some(state)) = row.try_get(1) {
            self.desk.games.entry(note.game).or_insert(state);
        }
        Ok(Some(note))
    }

    pub async fn add_notes(&mut self, notes: &[(ChatId, MessageId, Note)], at: Time) -> Result<()> {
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
        let sql = "DELETE FROM messages \
                   WHERE chat_id = $1 AND asked_of = $2 AND game_id IN (SELECT id FROM games)";
        Ok(self.execute(query(sql).bind(chat.0).bind(player.0)).await? > 0)
    }

    pub async fn forget_messages(&mut self, chat: ChatId) -> Result<()> {
        self.execute(query("DELETE FROM messages WHERE chat_id = $1").bind(chat.0)).await.map(drop)
    }
}
