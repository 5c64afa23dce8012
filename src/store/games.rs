//! Live games, and the seats by which they are found.

use sqlx::{Row, any::AnyRow, query};

use super::{Query, Result, Store, decode, desk::Columns, encode};
use crate::game::{ChatId, GameId, PlayerId, Seat, Table, Time};

const ANYONE: i64 = 0;
const QUEUE: i64 = 0;

impl Store {
    async fn tables(&mut self, query: Query) -> Result<Vec<Table>> {
        let rows = self.fetch(query).await?;
        let read = |row: &AnyRow| {
            let id = row.try_get(0)?;
            let newer = self.desk.games.get(&GameId(id)).map(String::as_str);
            decode("games", id, newer.unwrap_or_else(|| row.try_get(1).unwrap_or_default()))
        };
        rows.iter().map(read).collect()
    }

    pub async fn table(&mut self, id: GameId) -> Result<Option<Table>> {
        if !self.desk.games.contains_key(&id) {
            self.read_ahead(&[], &[id]).await?;
        }
        self.desk.games.get(&id).map(|state| decode("games", id.0, state)).transpose()
    }

    /// A player's games in a chat, and those there that are open to anyone.
    pub async fn tables_at_hand(&mut self, player: PlayerId, chat: ChatId) -> Result<Vec<Table>> {
        let sql = "SELECT id, state FROM games WHERE id IN \
                   (SELECT game_id FROM seats WHERE player_id IN ($1, $2) AND chat_id = $3)";
        self.tables(query(sql).bind(player.0).bind(ANYONE).bind(chat.0)).await
    }

    pub async fn tables_of(&mut self, player: PlayerId) -> Result<Vec<Table>> {
        let sql = "SELECT id, state FROM games \
                   WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1) ORDER BY id";
        self.tables(query(sql).bind(player.0)).await
    }

    /// Races and open challenges, in every chat.
    pub async fn open_tables(&mut self) -> Result<Vec<Table>> {
        self.tables_of(PlayerId(ANYONE)).await
    }

    pub async fn tables_in(&mut self, group: ChatId) -> Result<Vec<Table>> {
        self.tables(query("SELECT id, state FROM games WHERE chat_id = $1").bind(group.0)).await
    }

    pub async fn queue(&mut self) -> Result<Vec<Table>> {
        self.tables_at_hand(PlayerId(ANYONE), ChatId(QUEUE)).await
    }

    /// The games whose deadline has come, most overdue first.
    pub async fn due(&mut self, now: Time) -> Result<Vec<GameId>> {
        self.write_games().await?;
        let sql = "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 200";
        let rows = self.fetch(query(sql).bind(now.0)).await?;
        rows.iter().map(|row| Ok(GameId(row.try_get(0)?))).collect()
    }

    pub async fn count_tables(&mut self) -> Result<i64> {
        let row = self.fetch_first(query("SELECT COUNT(*) FROM games")).await?;
        Ok(row.map(|row| row.try_get(0)).transpose()?.unwrap_or(0))
    }

    /// Stores a table that is new, or whose players or chat have changed.
    pub async fn seat_table(&mut self, table: &Table) -> Result<()> {
        self.update_table(table);
        self.write_games().await?;
        self.unseat(table.id).await?;
        let bind = |query: Query, seat: &Seat| {
            let (player, chat) = match *seat {
                Seat::Player(player, chat) => (player.0, chat.0),
                Seat::Anyone(chat) => (ANYONE, chat.0),
                Seat::Queue => (ANYONE, QUEUE),
            };
            query.bind(player).bind(chat).bind(table.id.0)
        };
        let sql = "INSERT INTO seats VALUES {rows} ON CONFLICT DO NOTHING";
        self.bulk(sql, 3, &table.seats(), bind).await.map(drop)
    }

    /// Stores a move, along with the others of its batch.
    pub fn update_table(&mut self, table: &Table) {
        let chat = table.places.first().map(|place| place.chat.0);
        let deadline = table.game.deadline().map(|time| time.0);
        self.desk.games.insert(table.id, encode(table));
        self.desk.unwritten.insert(table.id, Columns { chat, deadline });
    }

    pub async fn remove_table(&mut self, id: GameId) -> Result<()> {
        self.desk.games.remove(&id);
        self.desk.unwritten.remove(&id);
        self.execute(query("DELETE FROM games WHERE id = $1").bind(id.0)).await?;
        self.unseat(id).await
    }

    /// Gets a damaged game out of its players' way, and keeps its row for the operator.
    pub async fn set_aside(&mut self, id: GameId) -> Result<()> {
        let sql = "UPDATE games SET chat_id = 0, deadline = NULL WHERE id = $1";
        self.execute(query(sql).bind(id.0)).await?;
        self.unseat(id).await
    }

    async fn unseat(&mut self, id: GameId) -> Result<()> {
        self.execute(query("DELETE FROM seats WHERE game_id = $1").bind(id.0)).await.map(drop)
    }
}
