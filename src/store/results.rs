//! Finished games.

use serde::{Deserialize, Serialize};
use sqlx::{Row, query};

use super::{LiveGame, Query, Result, Serial, Store, Surface, Value, decode, encode};
use crate::game::{ChatId, GameId, GameResult, Kind, Name, Outcome, PlayerId, Transcript};

pub struct StoredResult {
    pub player: PlayerId,
    pub chat: ChatId,
    /// Whether its player has used its `🔁`.
    pub replayed: bool,
    pub transcript: Transcript,
    /// For a group's game that was played in private: where a rematch is offered.
    pub group: Option<Surface>,
}

/// The column `detail`.
#[derive(Serialize, Deserialize)]
struct Detail<T> {
    #[serde(flatten)]
    transcript: T,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<Surface>,
}

macro_rules! select_results {
    ($rest:literal) => {
        query(concat!("SELECT game_id, player_id, chat_id, replayed, detail FROM results ", $rest))
    };
}

impl Store {
    pub async fn add_results(
        &mut self,
        game: &LiveGame,
        results: &[GameResult],
        serial: Serial,
    ) -> Result<()> {
        let group = game.group().filter(|group| game.is_scoreboard(group.chat));
        let group = group.map(|group| Surface::new(group.chat, group.thread, Name::default()));
        let row = |result: &GameResult| {
            let kind = match result.transcript.kind {
                Kind::Solo => "solo",
                Kind::Race => "race",
                Kind::Think => "think",
                Kind::Daily { .. } => "daily",
                Kind::Duel { .. } => "duel",
            };
            let outcome = match result.outcome {
                Outcome::Won => "won",
                Outcome::Drawn => "drawn",
                Outcome::Lost => "lost",
            };
            [
                game.id.0.into(),
                result.player.id.0.into(),
                game.home_of(result.player.id).0.into(),
                serial.0.into(),
                Value::from(kind.to_owned()),
                outcome.to_owned().into(),
                (result.transcript.moves.len() as i64).into(),
                (result.score as i64).into(),
                i64::from(result.ranked).into(),
                0.into(),
                encode(&Detail { transcript: &result.transcript, group: group.clone() }).into(),
            ]
        };
        let sql = "INSERT INTO results (game_id, player_id, chat_id, serial, kind, outcome, moves, \
                   score, ranked, replayed, detail) VALUES {rows}";
        self.write_rows(sql, results.iter().map(row).collect()).await.map(drop)
    }

    async fn stored_results(&mut self, query: Query) -> Result<Vec<StoredResult>> {
        let read = |row: sqlx::any::AnyRow| {
            let Detail { transcript, group } =
                decode("results", row.try_get("game_id")?, row.try_get("detail")?)?;
            Ok(StoredResult {
                player: PlayerId(row.try_get("player_id")?),
                chat: ChatId(row.try_get("chat_id")?),
                replayed: row.try_get::<i64, _>("replayed")? != 0,
                transcript,
                group,
            })
        };
        self.fetch(query).await?.into_iter().map(read).collect()
    }

    pub async fn results(&mut self, game: GameId) -> Result<Vec<StoredResult>> {
        self.stored_results(select_results!("WHERE game_id = $1").bind(game.0)).await
    }

    pub async fn last_result_with_moves(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<StoredResult>> {
        let last =
            select_results!("WHERE player_id = $1 AND moves > 0 ORDER BY serial DESC LIMIT 1");
        Ok(self.stored_results(last.bind(player.0)).await?.pop())
    }

    pub async fn mark_replayed(&mut self, game: GameId, player: PlayerId) -> Result<()> {
        let sql = "UPDATE results SET replayed = 1 WHERE game_id = $1 AND player_id = $2";
        self.write(query(sql).bind(game.0).bind(player.0)).await
    }
}
