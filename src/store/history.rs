//! A player's finished games, newest first, and what their guesses lost in them.

use serde::{Deserialize, Serialize};

use super::{
    Result, Store, StoredResult, decode,
    results::{read_outcome, select_results},
};
use crate::game::{Casual, ChatId, GameId, Length, PlayerId, Totals, Transcript};

/// The moves that a game's guesses lost, or else what it takes to work them out.
#[derive(Clone, Serialize, Deserialize)]
pub enum PastGame {
    Lost(f64),
    Unreviewed(GameId, Transcript),
}

/// Player `$1`'s results in chat `$2`, or in all if that is 0. A game for one that was dropped
/// before its first move is left out, unless it has a solution to look at.
macro_rules! listed {
    () => {
        "WHERE player_id = $1 AND ($2 = chat_id OR $2 = 0) \
         AND (moves > 0 OR kind IN ('duel', 'daily', 'puzzle'))"
    };
}

pub(super) fn chat_or_all(chat: Option<ChatId>) -> i64 {
    chat.map_or(0, |chat| chat.0)
}

impl Store {
    pub async fn count_history(&mut self, player: PlayerId, chat: Option<ChatId>) -> Result<usize> {
        let sql = concat!("SELECT COUNT(*) FROM results ", listed!());
        Ok(self.count(query!(sql, player, chat_or_all(chat))).await? as usize)
    }

    pub async fn history(
        &mut self,
        player: PlayerId,
        chat: Option<ChatId>,
        skip: usize,
        take: usize,
    ) -> Result<Vec<StoredResult>> {
        let sql = select_results!(listed!(), " ORDER BY serial DESC LIMIT $3 OFFSET $4");
        self.stored_results(query!(sql, player, chat_or_all(chat), take, skip)).await
    }

    pub async fn last_played(&mut self, player: PlayerId) -> Result<Option<StoredResult>> {
        let sql =
            select_results!("WHERE player_id = $1 AND moves > 0 ORDER BY serial DESC LIMIT 1");
        Ok(self.stored_results(query!(sql, player)).await?.pop())
    }

    pub async fn last_daily(&mut self, player: PlayerId) -> Result<Option<StoredResult>> {
        let sql =
            select_results!("WHERE player_id = $1 AND kind = 'daily' ORDER BY serial DESC LIMIT 1");
        Ok(self.stored_results(query!(sql, player)).await?.pop())
    }

    /// The latest games that show a player's skill, newest first. They are ranked solo games found with
    /// no hint, and ranked duels in which the player made three moves or more; one of over thirty
    /// would take too long to review.
    pub async fn games_of_skill(&mut self, player: PlayerId, take: usize) -> Result<Vec<PastGame>> {
        let sql = "SELECT game_id, lost, CASE WHEN lost IS NULL THEN detail ELSE '' END FROM results \
                   WHERE player_id = $1 AND (kind = 'solo' OR kind = 'duel' AND moves >= 3) \
                   AND moves BETWEEN 1 AND 30 AND score = moves AND ranked = 1 \
                   ORDER BY serial DESC LIMIT $2";
        let read = |(game, lost, detail): (_, Option<i64>, String)| match lost {
            Some(thousandths) => Ok(PastGame::Lost(thousandths as f64 / 1000.0)),
            None => Ok(PastGame::Unreviewed(GameId(game), decode("results", game, &detail)?)),
        };
        self.all(query!(sql, player, take)).await?.into_iter().map(read).collect()
    }

    pub async fn casual_games(&mut self, player: PlayerId) -> Result<Casual> {
        // A transcript begins `{"variant":{"length":4`.
        let sql = "SELECT kind, outcome, CAST(SUBSTR(detail, 22, 1) AS BIGINT) AS digits, \
                   CAST(CASE WHEN detail LIKE '%\"bot\":\"%' THEN 1 ELSE 0 END AS BIGINT) AS bot, \
                   COUNT(*) AS games, CAST(SUM(score) AS BIGINT) AS total, MIN(score) AS best \
                   FROM results WHERE player_id = $1 AND ranked = 0 AND outcome <> 'void' \
                   AND (kind IN ('duel', 'race') OR kind = 'solo' AND score > 0) \
                   GROUP BY 1, 2, 3, 4";
        let mut casual = Casual::default();
        let rows: Vec<(String, String, i64, i64, i64, i64, i64)> =
            self.all(query!(sql, player)).await?;
        for (kind, outcome, digits, bot, games, total, best) in rows {
            let (outcome, games) = (read_outcome(&outcome), games as usize);
            match kind.as_str() {
                "race" => casual.races.add(outcome, games),
                "duel" if bot == 1 => casual.against_bot.add(outcome, games),
                "duel" => casual.duels.add(outcome, games),
                _ => {
                    let Ok(length) = Length::try_from(digits as usize) else { continue };
                    let totals = Totals { games, total: total as usize, best: best as usize };
                    let known = casual.solo.entry(length);
                    known.and_modify(|it| *it = it.and(totals)).or_insert(totals);
                }
            }
        }
        Ok(casual)
    }

    pub async fn save_lost(&mut self, game: GameId, player: PlayerId, lost: f64) -> Result<()> {
        let sql = "UPDATE results SET lost = $3 WHERE game_id = $1 AND player_id = $2";
        self.write(query!(sql, game, player, (lost * 1000.0).round() as i64)).await
    }
}
