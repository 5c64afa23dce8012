//! The solo standings whose skill is out of date, and the games that it is worked out from.

use sqlx::Row;

use super::{Result, Serial, Store, StoredResult, history::chat_or_all, results::select_results};
use crate::game::{ChatId, PlayerId, skill};

impl Store {
    /// With no group, it is the player's global standings.
    pub async fn mark_unscored(
        &mut self,
        player: PlayerId,
        group: Option<ChatId>,
        serial: Serial,
    ) -> Result<()> {
        let sql = "INSERT INTO unscored (player_id, scope, serial) VALUES ($1, $2, $3) \
                   ON CONFLICT (player_id, scope) DO UPDATE SET serial = $3";
        self.may_have_unscored = true;
        self.write(query!(sql, player, chat_or_all(group), serial)).await
    }

    /// The one that was marked last, so that a game just played doesn't wait for past ones.
    pub async fn take_unscored(&mut self) -> Result<Option<(PlayerId, Option<ChatId>)>> {
        let sql = "DELETE FROM unscored WHERE (player_id, scope) IN \
                   (SELECT player_id, scope FROM unscored ORDER BY serial DESC LIMIT 1) \
                   RETURNING player_id, scope";
        let Some(row) = self.write_returning(query!(sql)).await?.pop() else {
            self.may_have_unscored = false;
            return Ok(None);
        };
        let group = Some(ChatId(row.try_get("scope")?)).filter(|chat| chat.is_group());
        Ok(Some((PlayerId(row.try_get("player_id")?), group)))
    }

    /// The latest games on a group's solo board or on the global one, newest first.
    pub async fn ranked_solo_games(
        &mut self,
        player: PlayerId,
        group: Option<ChatId>,
    ) -> Result<Vec<StoredResult>> {
        let sql = select_results!(
            "WHERE player_id = $1 AND kind = 'solo' AND ranked = 1 \
             AND ($2 = chat_id OR $2 = 0 AND ending NOT LIKE '%\"is_group_only\"%') \
             ORDER BY serial DESC LIMIT $3"
        );
        let latest = query!(sql, player, chat_or_all(group), skill::GAMES);
        // A damaged row mustn't keep the others from counting.
        Ok(self.fetch(latest).await?.iter().flat_map(StoredResult::read).collect())
    }
}
