//! Live games, and the seats by which they are found. The tables change only at the commit.

use std::collections::{BTreeSet, HashSet};

use sqlx::{Row, any::AnyRow};

use super::{
    LiveGame, Result, Store,
    cache::Cache,
    decode, encode,
    live_game::{ANYONE, QUEUE},
    query::Value,
    without_defaults,
};
use crate::game::{ChatId, GameId, PlayerId, Time};

/// A way to look games up, by some id.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum By {
    Id,
    Player,
    /// The chat in which it is open to anyone.
    OpenIn,
    Home,
}

#[derive(Default)]
pub(super) struct Games {
    pub rows: Cache<GameId, LiveGame>,
    /// The lookups that the tables have answered.
    asked: HashSet<(By, i64)>,
    /// The lookups that have led to each game at any time in this transaction.
    index: BTreeSet<(By, i64, GameId)>,
}

impl Games {
    fn add_stored(&mut self, rows: &[AnyRow]) -> Result<()> {
        for row in rows {
            let id = GameId(row.try_get("id")?);
            if !self.rows.stored.contains_key(&id) {
                let json = |column| row.try_get(column).unwrap_or_default();
                let mut game: LiveGame = decode("games", id.0, json("state"))?;
                (game.surfaces, game.inputs) = decode("games", id.0, json("surfaces"))?;
                self.add_to_index(&game);
                self.rows.stored.insert(id, Some(game));
            }
        }
        Ok(())
    }

    /// Among those in memory, in the order of their ids.
    fn found(&self, by: By, key: i64) -> Vec<LiveGame> {
        let ids = self.index.range((by, key, GameId(i64::MIN))..=(by, key, GameId(i64::MAX)));
        let games = ids.filter_map(|&(.., id)| self.rows.get(id));
        games.filter(|game| lookups(game).contains(&(by, key))).cloned().collect()
    }

    fn add_to_index(&mut self, game: &LiveGame) {
        self.index.extend(lookups(game).into_iter().map(|(by, key)| (by, key, game.id)));
    }
}

fn lookups(game: &LiveGame) -> Vec<(By, i64)> {
    let seats = game.seats().into_iter();
    let players = seats.clone().map(|(player, _)| (By::Player, player.0));
    let open = seats.filter(|&(player, _)| player == ANYONE).map(|(_, chat)| (By::OpenIn, chat.0));
    players.chain(open).chain(home(game).map(|chat| (By::Home, chat))).collect()
}

fn home(game: &LiveGame) -> Option<i64> {
    game.surfaces.first().map(|surface| surface.chat.0)
}

fn row(game: &LiveGame) -> [Value; 5] {
    let deadline = game.state().deadline().map(|time| time.0);
    let surfaces = (&game.surfaces, Vec::from_iter(game.inputs.iter().map(without_defaults)));
    values![game.id, home(game), deadline, encode(game), encode(&surfaces)]
}

impl Store {
    /// Brings the games that these keys lead to into the cache.
    pub(super) async fn read_games(&mut self, by: By, keys: &[i64]) -> Result<()> {
        let is_new = |&key: &i64| !self.games.asked.contains(&(by, key));
        let keys = Vec::from_iter(keys.iter().copied().filter(is_new));
        if keys.is_empty() {
            return Ok(());
        }
        let filter = match by {
            By::Id => "id IN ({rows})",
            By::Home => "chat_id IN ({rows})",
            By::Player => "id IN (SELECT game_id FROM seats WHERE player_id IN ({rows}))",
            By::OpenIn => {
                "id IN (SELECT game_id FROM seats WHERE player_id = 0 AND chat_id IN ({rows}))"
            }
        };
        let sql = format!("SELECT id, state, surfaces FROM games WHERE {filter}");
        let rows = self.fetch_ids(&sql, &keys).await?;
        self.games.add_stored(&rows)?;
        self.games.asked.extend(keys.into_iter().map(|key| (by, key)));
        Ok(())
    }

    async fn games(&mut self, by: By, key: i64) -> Result<Vec<LiveGame>> {
        self.read_games(by, &[key]).await?;
        Ok(self.games.found(by, key))
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<LiveGame>> {
        if !self.games.rows.knows(id) {
            self.read_games(By::Id, &[id.0]).await?;
        }
        Ok(self.games.rows.get(id).cloned())
    }

    /// A player's games in a chat, and those there that are open to anyone.
    pub async fn games_in_chat(&mut self, player: PlayerId, chat: ChatId) -> Result<Vec<LiveGame>> {
        if !self.games.asked.contains(&(By::Player, player.0)) {
            // Only these, so that a damaged game in another chat is no obstacle.
            let sql = "SELECT id, state, surfaces FROM games WHERE id IN \
                       (SELECT game_id FROM seats WHERE player_id = $1 AND chat_id = $2)";
            let rows = self.fetch(query!(sql, player, chat)).await?;
            self.games.add_stored(&rows)?;
        }
        let mut games = self.games.found(By::Player, player.0);
        games.retain(|game| game.seats().contains(&(player, chat)));
        if chat.is_group() {
            games.extend(self.games(By::OpenIn, chat.0).await?);
            games.sort_by_key(|game| game.id);
            games.dedup_by_key(|game| game.id);
        }
        Ok(games)
    }

    pub async fn games_of(&mut self, player: PlayerId) -> Result<Vec<LiveGame>> {
        self.games(By::Player, player.0).await
    }

    /// Races and open challenges, in every chat.
    pub async fn open_games(&mut self) -> Result<Vec<LiveGame>> {
        self.games_of(ANYONE).await
    }

    pub async fn games_in(&mut self, group: ChatId) -> Result<Vec<LiveGame>> {
        self.games(By::Home, group.0).await
    }

    pub async fn queued_challenges(&mut self) -> Result<Vec<LiveGame>> {
        self.games(By::OpenIn, QUEUE.0).await
    }

    /// The games whose deadline had come as of the last commit, most overdue first.
    pub async fn due(&mut self, now: Time) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 200";
        self.ids(query!(sql, now), GameId).await
    }

    /// As of the last commit.
    pub async fn count_games(&mut self) -> Result<i64> {
        self.count(query!("SELECT COUNT(*) FROM games WHERE chat_id <> 0")).await
    }

    /// The game is new, or has been read in this transaction.
    pub fn save_game(&mut self, game: &LiveGame) {
        self.games.add_to_index(game);
        self.games.rows.set(game.id, Some(game.clone()));
    }

    /// Keeps the state of its surfaces, and the players' inputs. It can't change the game, nor
    /// where that is played. The game must have been read in this transaction.
    pub fn save_surfaces(&mut self, shown: &LiveGame) {
        let Some(mut game) = self.games.rows.get(shown.id).cloned() else { return };
        for surface in &mut game.surfaces {
            if let Some(newer) = shown.surface(surface.chat) {
                surface.clone_from(newer);
            }
        }
        game.inputs.clone_from(&shown.inputs);
        self.games.rows.set(game.id, Some(game));
    }

    pub fn remove_game(&mut self, id: GameId) {
        self.games.rows.set(id, None);
    }

    /// Gets a damaged game out of its players' way, and keeps its row for the operator.
    pub async fn set_aside(&mut self, id: GameId) -> Result<()> {
        let sql = "UPDATE games SET chat_id = 0, deadline = NULL WHERE id = $1";
        self.write(query!(sql, id)).await?;
        self.write(query!("DELETE FROM seats WHERE game_id = $1", id)).await
    }

    /// A game that is now found in another way is deleted and stored anew.
    pub(super) async fn write_games(&mut self) -> Result<()> {
        let Cache { stored, changed, .. } = std::mem::take(&mut self.games).rows;
        let (mut deleted, mut games, mut seats) = (Vec::new(), Vec::new(), Vec::new());
        let ways = |game: &LiveGame| (home(game), game.seats());
        for (id, game) in changed {
            let before = stored.get(&id).and_then(Option::as_ref).map(ways);
            let after = game.as_ref().map(ways);
            games.extend(game.as_ref().map(row));
            if before != after {
                deleted.extend(before.map(|_| id.0));
                let new = after.into_iter().flat_map(|(_, seats)| seats);
                seats.extend(new.map(|(player, chat)| values![player, chat, id]));
            }
        }
        self.fetch_ids("DELETE FROM games WHERE id IN ({rows})", &deleted).await?;
        self.fetch_ids("DELETE FROM seats WHERE game_id IN ({rows})", &deleted).await?;
        let sql = "INSERT INTO games (id, chat_id, deadline, state, surfaces) VALUES {rows} \
                   ON CONFLICT (id) DO UPDATE SET deadline = excluded.deadline, \
                   state = excluded.state, surfaces = excluded.surfaces";
        self.write_rows(sql, games).await?;
        let sql =
            "INSERT INTO seats (player_id, chat_id, game_id) VALUES {rows} ON CONFLICT DO NOTHING";
        self.write_rows(sql, seats).await
    }
}
