//! Finished games.

use sqlx::Row;

use super::{Query, Result, Store, decode, encode, query};
use crate::{
    chat::outgoing::Serial,
    game::{ChatId, GameId, GameResult, Kind, LiveGame, Outcome, PlayerId, Transcript},
};

pub struct StoredResult {
    pub player: PlayerId,
    pub chat: ChatId,
    /// Whether its player has used its `🔁`.
    pub replayed: bool,
    pub transcript: Transcript,
}

macro_rules! select_results {
    ($rest:literal) => {
        query(concat!("SELECT game_id, player_id, chat_id, replayed, detail FROM results ", $rest))
    };
}

impl Store {
    pub fn add_results(&mut self, table: &LiveGame, results: &[GameResult], serial: Serial) {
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
                table.id.0.into(),
                result.player.id.0.into(),
                table.chat_of(result.player.id).0.into(),
                serial.0.into(),
                kind.into(),
                outcome.into(),
                (result.transcript.moves.len() as i64).into(),
                (result.score as i64).into(),
                i64::from(result.ranked).into(),
                0.into(),
                encode(&result.transcript).into(),
            ]
        };
        let sql = "INSERT INTO results (game_id, player_id, chat_id, serial, kind, outcome, moves, \
                   score, ranked, replayed, detail) VALUES {rows}";
        self.queue_rows(sql, results.iter().map(row));
    }

    async fn stored_results(&mut self, query: Query) -> Result<Vec<StoredResult>> {
        let read = |row: sqlx::any::AnyRow| {
            Ok(StoredResult {
                player: PlayerId(row.try_get(1)?),
                chat: ChatId(row.try_get(2)?),
                replayed: row.try_get::<i64, _>(3)? != 0,
                transcript: decode("results", row.try_get(0)?, row.try_get(4)?)?,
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

    pub fn mark_replayed(&mut self, game: GameId, player: PlayerId) {
        let sql = "UPDATE results SET replayed = 1 WHERE game_id = $1 AND player_id = $2";
        self.queue(query(sql).bind(game.0).bind(player.0));
    }
}
