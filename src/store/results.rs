//! Finished games.

use sqlx::{Row, any::AnyRow};

use super::{LiveGame, Result, Serial, Store, decode, encode, query::Query, without_defaults};
use crate::game::{ChatId, Ending, GameId, GameResult, Kind, Outcome, PlayerId, Time, Transcript};

pub struct StoredResult {
    pub game: GameId,
    pub player: PlayerId,
    pub chat: ChatId,
    /// Puts games in the order in which they ended.
    pub serial: Serial,
    pub ended: Time,
    pub outcome: Outcome,
    pub score: usize,
    /// Whether its player has used its `🔁`.
    pub replayed: bool,
    pub ranked: bool,
    pub transcript: Transcript,
    pub ending: Ending,
    /// The moves that its guesses gave away, once it has been reviewed.
    pub lost: Option<f64>,
}

macro_rules! select_results {
    ($($rest:expr),+) => {
        concat!(
            "SELECT game_id, player_id, chat_id, serial, ended, outcome, score, ranked, replayed, \
             detail, ending, lost FROM results ",
            $($rest),+
        )
    };
}
pub(super) use select_results;

pub(super) fn read_outcome(stored: &str) -> Outcome {
    match stored {
        "won" => Outcome::Won,
        "drawn" => Outcome::Drawn,
        "void" => Outcome::Void,
        _ => Outcome::Lost,
    }
}

pub(super) fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "won",
        Outcome::Drawn => "drawn",
        Outcome::Lost => "lost",
        Outcome::Void => "void",
    }
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Solo => "solo",
        Kind::Race => "race",
        Kind::Think => "think",
        Kind::Daily { .. } => "daily",
        Kind::Lesson => "lesson",
        Kind::Puzzle { .. } | Kind::RatedPuzzle { .. } => "puzzle",
        Kind::Shared => "shared",
        Kind::Continued => "continued",
        Kind::Duel { .. } => "duel",
    }
}

impl StoredResult {
    pub(super) fn read(row: &AnyRow) -> Result<Self> {
        let game = GameId(row.try_get("game_id")?);
        let transcript = decode("results", game.0, row.try_get("detail")?)?;
        Ok(Self {
            game,
            player: PlayerId(row.try_get("player_id")?),
            chat: ChatId(row.try_get("chat_id")?),
            serial: Serial(row.try_get("serial")?),
            ended: Time(row.try_get("ended")?),
            outcome: read_outcome(row.try_get("outcome")?),
            score: row.try_get::<i64, _>("score")? as usize,
            replayed: row.try_get::<i64, _>("replayed")? != 0,
            ranked: row.try_get::<i64, _>("ranked")? != 0,
            transcript,
            ending: decode("results", game.0, row.try_get("ending")?)?,
            lost: row.try_get::<Option<i64>, _>("lost")?.map(|lost| lost as f64 / 1000.0),
        })
    }
}

impl Store {
    pub async fn add_results(
        &mut self,
        game: &LiveGame,
        results: &[GameResult],
        serial: Serial,
        ended: Time,
    ) -> Result<()> {
        if let Some(first) = results.first().filter(|it| it.outcome != Outcome::Void) {
            let players = results.iter().map(|result| result.player.id.0);
            let ids = players.chain(game.group().map(|group| group.chat.0)).collect();
            self.uncounted.add(kind_name(first.transcript.kind), ended, ids);
        }
        let row =
            |GameResult { player, outcome, score, ranked, transcript, ending }: &GameResult| {
                let (chat, kind) = (game.home_of(player.id), kind_name(transcript.kind));
                let (outcome, moves) = (outcome_name(*outcome), transcript.moves.len());
                let (detail, ending) = (encode(transcript), encode(&without_defaults(ending)));
                values![
                    game.id, player.id, chat, serial, kind, outcome, moves, *score, *ranked, false,
                    detail, ended, ending
                ]
            };
        let sql = "INSERT INTO results (game_id, player_id, chat_id, serial, kind, outcome, moves, \
                   score, ranked, replayed, detail, ended, ending) VALUES {rows}";
        self.write_rows(sql, results.iter().map(row).collect()).await
    }

    pub(super) async fn stored_results(&mut self, query: Query) -> Result<Vec<StoredResult>> {
        self.fetch(query).await?.iter().map(StoredResult::read).collect()
    }

    pub async fn results(&mut self, game: GameId) -> Result<Vec<StoredResult>> {
        self.stored_results(query!(select_results!("WHERE game_id = $1"), game)).await
    }

    /// Each player's result in a finished game, under the name that they have now.
    pub async fn named_results(&mut self, game: GameId) -> Result<Vec<GameResult>> {
        let mut named = Vec::new();
        for StoredResult { player, outcome, score, ranked, transcript, ending, .. } in
            self.results(game).await?
        {
            let player = self.player(player).await?;
            named.push(GameResult { player, outcome, score, ranked, transcript, ending });
        }
        Ok(named)
    }

    pub async fn save_ending(&mut self, result: &StoredResult) -> Result<()> {
        let sql = "UPDATE results SET ending = $3 WHERE game_id = $1 AND player_id = $2";
        let ending = encode(&without_defaults(&result.ending));
        self.write(query!(sql, result.game, result.player, ending)).await
    }

    pub async fn mark_replayed(&mut self, game: GameId, player: PlayerId) -> Result<()> {
        let sql = "UPDATE results SET replayed = 1 WHERE game_id = $1 AND player_id = $2";
        self.write(query!(sql, game, player)).await
    }
}
