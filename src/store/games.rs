//! Live games, and the seats by which they are found.

use sqlx::{Row, query};

use super::{
    LiveGame, Result, Store, decode, encode,
    game_cache::{Cached, Unwritten},
    live_game::Seat,
    query::{Query, Value},
    without_defaults,
};
use crate::game::{ChatId, GameId, PlayerId, Time};

const ANYONE: i64 = 0;
const QUEUE: i64 = 0;

const UPSERT: &str = "INSERT INTO games (id, chat_id, deadline, state, surfaces) VALUES {rows} \
                      ON CONFLICT (id) DO UPDATE SET deadline = excluded.deadline, \
                      state = excluded.state, surfaces = excluded.surfaces";

fn surfaces(game: &LiveGame) -> String {
    encode(&(&game.surfaces, Vec::from_iter(game.inputs.iter().map(without_defaults))))
}

fn home(game: &LiveGame) -> Option<i64> {
    game.surfaces.first().map(|surface| surface.chat.0)
}

fn row(game: &LiveGame) -> [Value; 5] {
    let deadline = game.state().deadline().map(|time| time.0);
    [
        game.id.0.into(),
        Value::Integer(home(game)),
        Value::Integer(deadline),
        encode(game).into(),
        surfaces(game).into(),
    ]
}

impl Store {
    async fn games(&mut self, query: Query) -> Result<Vec<LiveGame>> {
        let mut games = Vec::new();
        for row in self.fetch(query).await? {
            let id = GameId(row.try_get("id")?);
            if self.games.get(id).is_none() {
                let json = |column| row.try_get(column).unwrap_or_default();
                let mut game: LiveGame = decode("games", id.0, json("state"))?;
                (game.surfaces, game.inputs) = decode("games", id.0, json("surfaces"))?;
                self.games.put(id, Some(game), Unwritten::Nothing);
            }
            games.extend(self.games.get(id).and_then(|cached| cached.game.clone()));
        }
        Ok(games)
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<LiveGame>> {
        if let Some(cached) = self.games.get(id) {
            return Ok(cached.game.clone());
        }
        Ok(self
            .games(query("SELECT id, state, surfaces FROM games WHERE id = $1").bind(id.0))
            .await?
            .pop())
    }

    /// A player's games in a chat, and those there that are open to anyone.
    pub async fn games_in_chat(&mut self, player: PlayerId, chat: ChatId) -> Result<Vec<LiveGame>> {
        let sql = "SELECT id, state, surfaces FROM games WHERE id IN \
                   (SELECT game_id FROM seats WHERE player_id IN ($1, 0) AND chat_id = $2)";
        self.games(query(sql).bind(player.0).bind(chat.0)).await
    }

    pub async fn games_of(&mut self, player: PlayerId) -> Result<Vec<LiveGame>> {
        let sql = "SELECT id, state, surfaces FROM games \
                   WHERE id IN (SELECT game_id FROM seats WHERE player_id = $1) ORDER BY id";
        self.games(query(sql).bind(player.0)).await
    }

    pub async fn count_games_of(&mut self, player: PlayerId) -> Result<i64> {
        let sql = "SELECT COUNT(DISTINCT game_id) FROM seats WHERE player_id = $1";
        self.count(query(sql).bind(player.0)).await
    }

    /// Races and open challenges, in every chat.
    pub async fn open_games(&mut self) -> Result<Vec<LiveGame>> {
        self.games_of(PlayerId(ANYONE)).await
    }

    pub async fn games_in(&mut self, group: ChatId) -> Result<Vec<LiveGame>> {
        self.games(query("SELECT id, state, surfaces FROM games WHERE chat_id = $1").bind(group.0))
            .await
    }

    pub async fn queued_challenges(&mut self) -> Result<Vec<LiveGame>> {
        self.games_in_chat(PlayerId(ANYONE), ChatId(QUEUE)).await
    }

    /// The games whose deadline had come as of the last commit, most overdue first.
    pub async fn due(&mut self, now: Time) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 200";
        self.ids(query(sql).bind(now.0), GameId).await
    }

    pub async fn count_games(&mut self) -> Result<i64> {
        self.count(query("SELECT COUNT(*) FROM games WHERE chat_id <> 0")).await
    }

    /// A change to how the game is found is written now, and any other at the commit.
    pub async fn save_game(&mut self, game: &LiveGame) -> Result<()> {
        let before = self.games.get(game.id).and_then(|cached| cached.game.as_ref());
        let (is_new, seats) = (before.is_none(), game.seats());
        let is_found_as_before =
            before.is_some_and(|old| home(old) == home(game) && old.seats() == seats);
        let unwritten = if is_found_as_before { Unwritten::Everything } else { Unwritten::Nothing };
        self.games.put(game.id, Some(game.clone()), unwritten);
        if is_found_as_before {
            return Ok(());
        }
        self.write_rows(&format!("{UPSERT}, chat_id = excluded.chat_id"), vec![row(game)]).await?;
        if !is_new {
            self.remove_seats(game.id).await?;
        }
        let row = |seat| {
            let (player, chat) = match seat {
                Seat::Player(player, chat) => (player.0, chat.0),
                Seat::Anyone(chat) => (ANYONE, chat.0),
                Seat::Queue => (ANYONE, QUEUE),
            };
            [player, chat, game.id.0].map(Value::from)
        };
        let sql =
            "INSERT INTO seats (player_id, chat_id, game_id) VALUES {rows} ON CONFLICT DO NOTHING";
        self.write_rows(sql, seats.into_iter().map(row).collect()).await.map(drop)
    }

    /// Keeps the state of its surfaces, and the players' inputs. It can't change the game, nor
    /// where that is played. The game must have been read in this transaction.
    pub fn save_surfaces(&mut self, shown: &LiveGame) {
        let Some(Cached { game: Some(mut game), unwritten }) = self.games.get(shown.id).cloned()
        else {
            return;
        };
        for surface in &mut game.surfaces {
            if let Some(newer) = shown.surface(surface.chat) {
                surface.clone_from(newer);
            }
        }
        game.inputs.clone_from(&shown.inputs);
        self.games.put(game.id, Some(game), unwritten.max(Unwritten::Surfaces));
    }

    pub async fn remove_game(&mut self, id: GameId) -> Result<()> {
        self.write(query("DELETE FROM games WHERE id = $1").bind(id.0)).await?;
        self.games.put(id, None, Unwritten::Nothing);
        self.remove_seats(id).await
    }

    /// Gets a damaged game out of its players' way, and keeps its row for the operator.
    pub async fn set_aside(&mut self, id: GameId) -> Result<()> {
        let sql = "UPDATE games SET chat_id = 0, deadline = NULL WHERE id = $1";
        self.write(query(sql).bind(id.0)).await?;
        self.remove_seats(id).await
    }

    async fn remove_seats(&mut self, id: GameId) -> Result<()> {
        self.write(query("DELETE FROM seats WHERE game_id = $1").bind(id.0)).await
    }

    pub(super) async fn write_changed_games(&mut self) -> Result<()> {
        let mut rows = Vec::new();
        for (game, unwritten) in std::mem::take(&mut self.games).into_games() {
            match unwritten {
                Unwritten::Nothing => {}
                Unwritten::Surfaces => {
                    let update = query("UPDATE games SET surfaces = $2 WHERE id = $1");
                    self.write(update.bind(game.id.0).bind(surfaces(&game))).await?;
                }
                Unwritten::Everything => rows.push(row(&game)),
            }
        }
        self.write_rows(UPSERT, rows).await.map(drop)
    }
}
