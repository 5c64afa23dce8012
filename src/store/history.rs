//! A player's finished games, newest first, and what their guesses lost in them.

use sqlx::{Row, query};

use super::{Result, Store, StoredResult, results::select_results};
use crate::game::{ChatId, GameId, PlayerId};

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

pub(super) fn integer(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

impl Store {
    pub async fn count_history(&mut self, player: PlayerId, chat: Option<ChatId>) -> Result<usize> {
        let count = query(concat!("SELECT COUNT(*) AS count FROM results ", listed!()));
        Ok(self.count(count.bind(player.0).bind(chat_or_all(chat))).await? as usize)
    }

    pub async fn history(
        &mut self,
        player: PlayerId,
        chat: Option<ChatId>,
        skip: usize,
        take: usize,
    ) -> Result<Vec<StoredResult>> {
        let page = select_results!(listed!(), " ORDER BY serial DESC LIMIT $3 OFFSET $4");
        let page = page.bind(player.0).bind(chat_or_all(chat));
        self.stored_results(page.bind(integer(take)).bind(integer(skip))).await
    }

    pub async fn last_result_with_moves(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<StoredResult>> {
        let last =
            select_results!("WHERE player_id = $1 AND moves > 0 ORDER BY serial DESC LIMIT 1");
        Ok(self.stored_results(last.bind(player.0)).await?.pop())
    }

    pub async fn last_daily(&mut self, player: PlayerId) -> Result<Option<StoredResult>> {
        let last =
            select_results!("WHERE player_id = $1 AND kind = 'daily' ORDER BY serial DESC LIMIT 1");
        Ok(self.stored_results(last.bind(player.0)).await?.pop())
    }

    /// The latest games that show a player's skill, newest first, each with the moves lost in it
    /// if that is known. They are ranked solo games found with no hint, and ranked duels in which
    /// the player made three moves or more; one of over thirty would take too long to review.
    pub async fn games_of_skill(
        &mut self,
        player: PlayerId,
        take: usize,
    ) -> Result<Vec<(StoredResult, Option<f64>)>> {
        let latest = select_results!(
            "WHERE player_id = $1 AND (kind = 'solo' OR kind = 'duel' AND moves >= 3) \
             AND moves BETWEEN 1 AND 30 AND score = moves AND ranked = 1 \
             ORDER BY serial DESC LIMIT $2"
        );
        let rows = self.fetch(latest.bind(player.0).bind(integer(take))).await?;
        let read = |row| {
            let result = StoredResult::read(row)?;
            Ok((result, row.try_get::<Option<i64>, _>("lost")?.map(|lost| lost as f64 / 1000.0)))
        };
        rows.iter().map(read).collect()
    }

    pub async fn save_lost(&mut self, game: GameId, player: PlayerId, lost: f64) -> Result<()> {
        let sql = "UPDATE results SET lost = $3 WHERE game_id = $1 AND player_id = $2";
        self.write(query(sql).bind(game.0).bind(player.0).bind((lost * 1000.0).round() as i64))
            .await
    }
}
