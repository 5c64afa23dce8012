//! Which game a message belongs to.

use super::{Result, Store, Wanted, decode, encode, query};
use crate::{
    chat::outgoing::Note,
    game::{ChatId, MessageId, PlayerId, Time},
};

impl Store {
    pub async fn note(&mut self, chat: ChatId, message: MessageId) -> Result<Option<Note>> {
        if !self.desk.notes.contains_key(&(chat, message)) {
            self.read_ahead(Wanted { notes: vec![(chat, message)], ..Wanted::default() }).await?;
        }
        let note = self.desk.notes[&(chat, message)].as_deref();
        note.map(|note| decode("messages", message.0.into(), note)).transpose()
    }

    pub fn add_notes(&mut self, notes: &[(ChatId, MessageId, Note)], at: Time) {
        for &(chat, message, _) in notes {
            self.desk.notes.remove(&(chat, message));
        }
        let row = |(chat, message, note): &(ChatId, MessageId, Note)| {
            [
                chat.0.into(),
                i64::from(message.0).into(),
                note.game.0.into(),
                note.asked.map(|(player, _)| player.0).into(),
                encode(note).into(),
                at.0.into(),
            ]
        };
        let sql = "INSERT INTO messages (chat_id, message_id, game_id, asked_of, note, at) \
                   VALUES {rows} ON CONFLICT DO NOTHING";
        self.queue_rows(sql, notes.iter().map(row));
    }

    /// Withdraws the forced replies asked of a player in live games. Tells whether there were any.
    pub async fn cancel_questions(&mut self, chat: ChatId, player: PlayerId) -> Result<bool> {
        self.write_games();
        self.desk.notes.clear();
        let sql = "DELETE FROM messages \
                   WHERE chat_id = $1 AND asked_of = $2 AND game_id IN (SELECT id FROM games)";
        self.execute(query(sql).bind(chat.0).bind(player.0)).await
    }

    pub fn forget_messages(&mut self, chat: ChatId) {
        self.desk.notes.clear();
        self.queue(query("DELETE FROM messages WHERE chat_id = $1").bind(chat.0));
    }
}
