//! Reading a leaderboard: who is at the top, and how many are ahead of the one who asks.

use sqlx::{AssertSqlSafe, Row};

use super::{
    Result, Store,
    query::Query,
    standings::{FIGURES, scope, standing, word},
};
use crate::game::{Ladder, Name, Placing, Player, PlayerId};

const TOP: usize = 10;

const LISTED: &str =
    "FROM standings WHERE period = $1 AND scope = $2 AND contest = $3 AND hidden = 0";

fn on(ladder: Ladder, sql: String) -> Query {
    query!(AssertSqlSafe(sql), ladder.period, scope(ladder), word(ladder.contest))
}

/// Selects from everyone on a leaderboard. The values of `rest` begin at `$4`.
fn listed(ladder: Ladder, columns: &str, rest: &str) -> Query {
    on(ladder, format!("SELECT {columns} {LISTED} {rest}"))
}

impl Store {
    pub async fn top_ten(&mut self, ladder: Ladder) -> Result<Vec<Placing>> {
        let columns = format!(
            "{FIGURES}, rank, player_id, (SELECT name FROM players WHERE id = player_id) AS name"
        );
        let leaders = listed(ladder, &columns, &format!("ORDER BY rank, player_id LIMIT {TOP}"));
        let (mut top, mut ranks) = (Vec::new(), Vec::<i64>::new());
        for row in self.fetch(leaders).await? {
            let rank = row.try_get("rank")?;
            let place = 1 + ranks.partition_point(|&ahead| ahead < rank) as i64;
            // The operator may have deleted a damaged row of `players`.
            let name = Name::new(row.try_get::<Option<&str>, _>("name")?.unwrap_or_default());
            let player = Player::new(PlayerId(row.try_get("player_id")?), name);
            top.push(Placing { place, player, standing: standing(&row)? });
            ranks.push(rank);
        }
        Ok(top)
    }

    /// How many are ahead of a player, up to a hundred. For one who isn't listed it is 0.
    pub async fn count_ahead(&mut self, ladder: Ladder, player: PlayerId) -> Result<i64> {
        let sql = format!(
            "SELECT COUNT(*) FROM (SELECT 1 {LISTED} \
             AND rank < (SELECT rank {LISTED} AND player_id = $4) LIMIT 100) ahead"
        );
        self.count(on(ladder, sql).bind(player.0)).await
    }

    /// None for a player who isn't listed.
    pub async fn placing(&mut self, ladder: Ladder, player: &Player) -> Result<Option<Placing>> {
        let own =
            listed(ladder, &format!("{FIGURES}, rank"), "AND player_id = $4").bind(player.id.0);
        let Some(own) = self.fetch(own).await?.pop() else { return Ok(None) };
        let rank: i64 = own.try_get("rank")?;
        let ahead = self.count(listed(ladder, "COUNT(*)", "AND rank < $4").bind(rank)).await?;
        Ok(Some(Placing { place: 1 + ahead, player: player.clone(), standing: standing(&own)? }))
    }
}
