//! What a transaction has read ahead, and the changes to games that it has yet to write.
//!
//! A statement costs far more than a row, so a batch reads its chats, notes and games in a few
//! statements, and writes its moves in a few more. The desk is cleared with every transaction.

use std::collections::HashMap;

use sqlx::{Row, any::AnyRow};

use super::{Result, Store, Value, trips::Replies};
use crate::game::{ChatId, GameId, MessageId, PlayerId};

/// Rows are kept as text, so that one which won't decode fails only the request that wants it.
/// None means that there is no such row.
#[derive(Default)]
pub(super) struct Desk {
    pub chats: HashMap<ChatId, Option<String>>,
    pub notes: HashMap<(ChatId, MessageId), Option<String>>,
    pub games: HashMap<GameId, Option<String>>,
    pub at_hand: HashMap<(PlayerId, ChatId), Vec<GameId>>,
    /// The games whose state above is newer than their row.
    pub unwritten: HashMap<GameId, Columns>,
    /// The games whose seats are to be replaced, each by a player's and a chat's id.
    pub reseated: HashMap<GameId, Vec<(i64, i64)>>,
}

/// The columns of a game's row that are derived from its state.
#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    pub chat: Option<i64>,
    pub deadline: Option<i64>,
}

/// What is about to be looked up. Reading ahead changes only how many statements that takes.
#[derive(Default)]
pub struct Wanted {
    pub chats: Vec<ChatId>,
    /// Notes, each with its game.
    pub notes: Vec<(ChatId, MessageId)>,
    pub games: Vec<GameId>,
    pub at_hand: Vec<(PlayerId, ChatId)>,
}

fn text(row: &AnyRow, column: usize) -> String {
    row.try_get(column).unwrap_or_default()
}

impl Store {
    /// Returns the replies to what was queued before. The cross joins make SQLite start from the
    /// list of keys.
    pub(super) async fn read_ahead(&mut self, wanted: Wanted) -> Result<Replies> {
        let Wanted { chats, notes, games, at_hand } = wanted;
        self.write_games();

        let sql = "SELECT id, state FROM chats WHERE id IN ({rows})";
        let chat_rows = self.queue_rows(sql, chats.iter().map(|chat| [chat.0.into()]));
        let sql = "SELECT id, state FROM games WHERE id IN ({rows})";
        let game_rows = self.queue_rows(sql, games.iter().map(|game| [game.0.into()]));
        let sql = "SELECT m.game_id, g.state, m.chat_id, m.message_id, m.note \
                   FROM (VALUES {rows}) AS k CROSS JOIN messages m LEFT JOIN games g ON g.id = m.game_id \
                   WHERE m.chat_id = k.column1 AND m.message_id = k.column2";
        let keys = notes.iter().map(|(chat, message)| [chat.0, message.0.into()].map(Value::from));
        let note_rows = self.queue_rows(sql, keys);
        let sql = "SELECT g.id, g.state, k.column1, k.column2 \
                   FROM (VALUES {rows}) AS k CROSS JOIN seats s CROSS JOIN games g \
                   WHERE s.player_id IN (k.column1, 0) AND s.chat_id = k.column2 AND g.id = s.game_id";
        let keys = at_hand.iter().map(|(player, chat)| [player.0, chat.0].map(Value::from));
        let seat_rows = self.queue_rows(sql, keys);
        let mut replies = self.send().await?;

        self.desk.chats.extend(chats.into_iter().map(|chat| (chat, None)));
        self.desk.games.extend(games.into_iter().map(|game| (game, None)));
        self.desk.notes.extend(notes.into_iter().map(|key| (key, None)));
        self.desk.at_hand.extend(at_hand.into_iter().map(|key| (key, Vec::new())));
        for row in replies.rows(chat_rows) {
            self.desk.chats.insert(ChatId(row.try_get(0)?), Some(text(&row, 1)));
        }
        for row in replies.rows(game_rows) {
            self.lay_out(&row)?;
        }
        for row in replies.rows(note_rows) {
            self.lay_out(&row)?;
            let key = (ChatId(row.try_get(2)?), MessageId(row.try_get(3)?));
            self.desk.notes.insert(key, Some(text(&row, 4)));
        }
        for row in replies.rows(seat_rows) {
            let game = self.lay_out(&row)?;
            let key = (PlayerId(row.try_get(2)?), ChatId(row.try_get(3)?));
            let games = self.desk.at_hand.entry(key).or_default();
            if !games.contains(&game) {
                games.push(game);
            }
        }
        Ok(replies)
    }

    /// Puts a game on the desk, from a row that begins with its id and its state.
    pub(super) fn lay_out(&mut self, row: &AnyRow) -> Result<GameId> {
        let id = GameId(row.try_get(0)?);
        self.desk.games.insert(id, row.try_get(1).unwrap_or(Some(String::new())));
        Ok(id)
    }

    /// Comes before the commit, and before any statement that reads games or seats.
    pub(super) fn write_games(&mut self) {
        let (mut seated, mut moved, mut ended) = (Vec::new(), Vec::new(), Vec::new());
        for (id, Columns { chat, deadline }) in self.desk.unwritten.drain() {
            let Some(state) = self.desk.games.get(&id).cloned().flatten() else {
                ended.push([id.0.into()]);
                continue;
            };
            let rows = if self.desk.reseated.contains_key(&id) { &mut seated } else { &mut moved };
            rows.push([id.0.into(), chat.into(), deadline.into(), state.into()]);
        }
        let (mut unseated, mut seats) = (Vec::new(), Vec::new());
        for (id, new_seats) in self.desk.reseated.drain() {
            unseated.push([id.0.into()]);
            let row = |(player, chat)| [player, chat, id.0].map(Value::from);
            seats.extend(new_seats.into_iter().map(row));
        }

        self.queue_rows("DELETE FROM games WHERE id IN ({rows})", ended);
        self.queue_rows("DELETE FROM seats WHERE game_id IN ({rows})", unseated);
        let sql = "INSERT INTO seats (player_id, chat_id, game_id) VALUES {rows} \
                   ON CONFLICT DO NOTHING";
        self.queue_rows(sql, seats);
        let upsert = "INSERT INTO games (id, chat_id, deadline, state) VALUES {rows} ON CONFLICT (id) \
                      DO UPDATE SET deadline = excluded.deadline, state = excluded.state";
        self.queue_rows(upsert, moved);
        // Only for these: to set the chat, even to what it was, rewrites a page of its index.
        self.queue_rows(&format!("{upsert}, chat_id = excluded.chat_id"), seated);
    }
}
