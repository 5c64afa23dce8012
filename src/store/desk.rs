//! What a transaction has read ahead, and the changes to games that it has yet to write.
//!
//! A statement costs far more than a row, so a batch reads its chats, notes and games in a few
//! statements, and writes its moves in a few more. The desk is cleared with every transaction.

use std::collections::HashMap;

use sqlx::{Row, any::AnyRow};

use super::{Query, Result, Store};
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
    /// The cross joins make SQLite start from the list of keys.
    pub async fn read_ahead(&mut self, wanted: Wanted) -> Result<()> {
        let Wanted { chats, notes, games, at_hand } = wanted;
        self.write_games().await?;

        self.desk.chats.extend(chats.iter().map(|&chat| (chat, None)));
        let sql = "SELECT id, state FROM chats WHERE id IN ({rows})";
        for row in self.bulk(sql, 1, &chats, |query, chat| query.bind(chat.0)).await? {
            self.desk.chats.insert(ChatId(row.try_get(0)?), Some(text(&row, 1)));
        }

        self.desk.games.extend(games.iter().map(|&game| (game, None)));
        let sql = "SELECT id, state FROM games WHERE id IN ({rows})";
        for row in self.bulk(sql, 1, &games, |query, game| query.bind(game.0)).await? {
            self.lay_out(&row)?;
        }

        self.desk.notes.extend(notes.iter().map(|&key| (key, None)));
        let sql = "SELECT m.game_id, g.state, m.chat_id, m.message_id, m.note \
                   FROM (VALUES {rows}) AS k CROSS JOIN messages m LEFT JOIN games g ON g.id = m.game_id \
                   WHERE m.chat_id = k.column1 AND m.message_id = k.column2";
        let bind = |query: Query, (chat, message): &(ChatId, MessageId)| {
            query.bind(chat.0).bind(i64::from(message.0))
        };
        for row in self.bulk(sql, 2, &notes, bind).await? {
            self.lay_out(&row)?;
            self.desk
                .notes
                .insert((ChatId(row.try_get(2)?), MessageId(row.try_get(3)?)), Some(text(&row, 4)));
        }

        self.desk.at_hand.extend(at_hand.iter().map(|&key| (key, Vec::new())));
        let sql = "SELECT g.id, g.state, k.column1, k.column2 \
                   FROM (VALUES {rows}) AS k CROSS JOIN seats s CROSS JOIN games g \
                   WHERE s.player_id IN (k.column1, 0) AND s.chat_id = k.column2 AND g.id = s.game_id";
        let bind =
            |query: Query, (player, chat): &(PlayerId, ChatId)| query.bind(player.0).bind(chat.0);
        for row in self.bulk(sql, 2, &at_hand, bind).await? {
            let game = self.lay_out(&row)?;
            let games = self
                .desk
                .at_hand
                .entry((PlayerId(row.try_get(2)?), ChatId(row.try_get(3)?)))
                .or_default();
            if !games.contains(&game) {
                games.push(game);
            }
        }
        Ok(())
    }

    /// Puts a game on the desk, from a row that begins with its id and its state.
    pub(super) fn lay_out(&mut self, row: &AnyRow) -> Result<GameId> {
        let id = GameId(row.try_get(0)?);
        self.desk.games.insert(id, row.try_get(1).unwrap_or(Some(String::new())));
        Ok(id)
    }

    /// Comes before the commit, and before any statement that reads games or seats.
    pub(super) async fn write_games(&mut self) -> Result<()> {
        let (mut live, mut ended) = (Vec::new(), Vec::new());
        for (id, columns) in self.desk.unwritten.drain() {
            match self.desk.games.get(&id).cloned().flatten() {
                Some(state) => live.push((id, columns, state)),
                None => ended.push(id),
            }
        }
        let (mut unseated, mut seats) = (Vec::new(), Vec::new());
        for (id, new_seats) in self.desk.reseated.drain() {
            unseated.push(id);
            seats.extend(new_seats.into_iter().map(|seat| (seat, id)));
        }

        let by_id = |query: Query, id: &GameId| query.bind(id.0);
        self.bulk("DELETE FROM games WHERE id IN ({rows})", 1, &ended, by_id).await?;
        self.bulk("DELETE FROM seats WHERE game_id IN ({rows})", 1, &unseated, by_id).await?;
        let sql = "INSERT INTO seats VALUES {rows} ON CONFLICT DO NOTHING";
        self.bulk(sql, 3, &seats, |query, &((player, chat), id)| {
            query.bind(player).bind(chat).bind(id.0)
        })
        .await?;
        let sql = "INSERT INTO games VALUES {rows} ON CONFLICT (id) DO UPDATE SET \
                   chat_id = excluded.chat_id, deadline = excluded.deadline, state = excluded.state";
        let bind = |query: Query, (id, columns, state): &(GameId, Columns, String)| {
            query.bind(id.0).bind(columns.chat).bind(columns.deadline).bind(state.as_str())
        };
        self.bulk(sql, 4, &live, bind).await.map(drop)
    }
}
