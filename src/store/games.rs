//! Live games, and the seats by which they are found.

use sqlx::Row;

use super::{Query, Result, Store, Wanted, decode, desk::Columns, encode, query};
use crate::game::{ChatId, GameId, LiveGame, PlayerId, Seat, Time};

const ANYONE: i64 = 0;
const QUEUE: i64 = 0;

impl Store {
    /// Those of these games on the desk that haven't ended.
    fn on_desk(&self, ids: &[GameId]) -> Result<Vec<LiveGame>> {
        let read = |id: &GameId| Some(decode("games", id.0, self.desk.games.get(id)?.as_ref()?));
        ids.iter().filter_map(read).collect()
    }

    async fn tables(&mut self, query: Query) -> Result<Vec<LiveGame>> {
        self.write_games();
        let rows = self.fetch(query).await?;
        let ids = rows.iter().map(|row| self.lay_out(row)).collect::<Result<Vec<_>>>()?;
        self.on_desk(&ids)
    }

    pub async fn table(&mut self, id: GameId) -> Result<Option<LiveGame>> {
        if !self.desk.games.contains_key(&id) {
            self.read_ahead(Wanted { games: vec![id], ..Wanted::default() }).await?;
        }
        Ok(self.on_desk(&[id])?.pop())
    }

    /// A player's games in a chat, and those there that are open to anyone.
    pub async fn tables_at_hand(
        &mut self,
        player: PlayerId,
        chat: ChatId,
    ) -> Result<Vec<LiveGame>> {
        if !self.desk.at_hand.contains_key(&(player, chat)) {
            self.read_ahead(Wanted { at_hand: vec![(player, chat)], ..Wanted::default() }).await?;
        }
        self.on_desk(&self.desk.at_hand[&(player, chat)])
    }

    pub async fn tables_of(&mut self, player: PlayerId) -> Result<Vec<LiveGame>> {
        let sql = "SELECT id, state FROM games \
                   WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1) ORDER BY id";
        self.tables(query(sql).bind(player.0)).await
    }

    /// Races and open challenges, in every chat.
    pub async fn open_tables(&mut self) -> Result<Vec<LiveGame>> {
        self.tables_of(PlayerId(ANYONE)).await
    }

    pub async fn tables_in(&mut self, group: ChatId) -> Result<Vec<LiveGame>> {
        self.tables(query("SELECT id, state FROM games WHERE chat_id = $1").bind(group.0)).await
    }

    pub async fn queued_challenges(&mut self) -> Result<Vec<LiveGame>> {
        self.tables_at_hand(PlayerId(ANYONE), ChatId(QUEUE)).await
    }

    /// The games whose deadline has come, most overdue first.
    pub async fn due(&mut self, now: Time) -> Result<Vec<GameId>> {
        self.write_games();
        let sql = "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 200";
        let rows = self.fetch(query(sql).bind(now.0)).await?;
        rows.iter().map(|row| Ok(GameId(row.try_get(0)?))).collect()
    }

    pub async fn count_tables(&mut self) -> Result<i64> {
        self.write_games();
        let row = self.fetch_first(query("SELECT COUNT(*) FROM games WHERE chat_id <> 0")).await?;
        Ok(row.map(|row| row.try_get(0)).transpose()?.unwrap_or(0))
    }

    /// Stores a table that is new, or whose players or chat have changed.
    pub fn seat_table(&mut self, table: &LiveGame) {
        let ids = |seat| match seat {
            Seat::Player(player, chat) => (player.0, chat.0),
            Seat::Anyone(chat) => (ANYONE, chat.0),
            Seat::Queue => (ANYONE, QUEUE),
        };
        self.update_table(table);
        self.desk.reseated.insert(table.id, table.seats().into_iter().map(ids).collect());
        self.desk.at_hand.retain(|&(_, chat), _| chat.0 != QUEUE && table.shown_in(chat).is_none());
    }

    /// Stores a move, along with the others of its batch.
    pub fn update_table(&mut self, table: &LiveGame) {
        let chat = table.places.first().map(|place| place.chat.0);
        let deadline = table.game.deadline().map(|time| time.0);
        self.desk.games.insert(table.id, Some(encode(table)));
        self.desk.unwritten.insert(table.id, Columns { chat, deadline });
    }

    pub fn remove_table(&mut self, id: GameId) {
        self.desk.games.insert(id, None);
        self.desk.unwritten.insert(id, Columns::default());
        self.desk.reseated.insert(id, Vec::new());
    }

    /// Gets a damaged game out of its players' way, and keeps its row for the operator.
    pub fn set_aside(&mut self, id: GameId) {
        self.desk.games.insert(id, None);
        self.desk.reseated.insert(id, Vec::new());
        let sql = "UPDATE games SET chat_id = 0, deadline = NULL WHERE id = $1";
        self.queue(query(sql).bind(id.0));
    }
}
