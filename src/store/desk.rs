//! What a transaction has read ahead, and the moves that it has yet to write.
//!
//! A statement costs far more than a row, so a batch reads its chats and games in one go, and
//! writes its moves in one go. The desk is cleared with every transaction.

use std::collections::HashMap;

use sqlx::Row;

use super::{Query, Result, Store};
use crate::game::{ChatId, GameId};

/// Rows are kept as text, so that one which won't decode fails only the request that wants it.
#[derive(Default)]
pub(super) struct Desk {
    /// None for a chat that has no row.
    pub chats: HashMap<ChatId, Option<String>>,
    pub games: HashMap<GameId, String>,
    /// The games whose state above is newer than their row.
    pub unwritten: HashMap<GameId, Columns>,
}

/// The columns of a game's row that are derived from its state.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub chat: Option<i64>,
    pub deadline: Option<i64>,
}

impl Store {
    pub async fn read_ahead(&mut self, chats: &[ChatId], games: &[GameId]) -> Result<()> {
        self.desk.chats.extend(chats.iter().map(|&chat| (chat, None)));
        let sql = "SELECT id, state FROM chats WHERE id IN ({rows})";
        for row in self.bulk(sql, 1, chats, |query, chat| query.bind(chat.0)).await? {
            self.desk
                .chats
                .insert(ChatId(row.try_get(0)?), Some(row.try_get(1).unwrap_or_default()));
        }
        let sql = "SELECT id, state FROM games WHERE id IN ({rows})";
        for row in self.bulk(sql, 1, games, |query, game| query.bind(game.0)).await? {
            self.desk.games.insert(GameId(row.try_get(0)?), row.try_get(1).unwrap_or_default());
        }
        Ok(())
    }

    /// Needed before a commit, and before games are looked up by a column that a move can change.
    pub(super) async fn write_games(&mut self) -> Result<()> {
        let Desk { games, unwritten, .. } = &mut self.desk;
        let rows: Vec<_> =
            unwritten.drain().map(|(id, columns)| (id, columns, games.remove(&id))).collect();
        let bind = |query: Query, (id, columns, state): &(GameId, Columns, Option<String>)| {
            query.bind(id.0).bind(columns.chat).bind(columns.deadline).bind(state.as_deref())
        };
        let sql = "INSERT INTO games VALUES {rows} ON CONFLICT (id) DO UPDATE SET \
                   chat_id = excluded.chat_id, deadline = excluded.deadline, state = excluded.state";
        self.bulk(sql, 4, &rows, bind).await.map(drop)
    }
}
