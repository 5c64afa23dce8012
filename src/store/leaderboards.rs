//! Reading a leaderboard: who is at the top, and how many are ahead of the one who asks.

use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{
    Query, Result, Store,
    landmarks::Landmark,
    query,
    standings::{FIGURES, scope, standing, word},
};
use crate::game::{Ladder, Name, Placing, Player, PlayerId};

const TOP: usize = 10;

/// Selects from everyone on a leaderboard. The values of `rest` begin at `$4`.
fn listed(ladder: Ladder, columns: &str, rest: &str) -> Query {
    let sql = format!(
        "SELECT {columns} FROM standings \
         WHERE period = $1 AND scope = $2 AND contest = $3 AND hidden = 0 {rest}"
    );
    query(AssertSqlSafe(sql)).bind(ladder.period.0).bind(scope(ladder)).bind(word(ladder.contest))
}

fn rank(row: &AnyRow) -> Result<i64> {
    Ok(row.try_get(8)?)
}

impl Store {
    /// The top ten, and the asker if they are listed below it.
    pub async fn leaderboard(
        &mut self,
        ladder: Ladder,
        asker: &Player,
    ) -> Result<(Vec<Placing>, Option<Placing>)> {
        let columns =
            format!("{FIGURES}, rank, player_id, (SELECT name FROM players WHERE id = player_id)");
        let leaders = listed(ladder, &columns, &format!("ORDER BY rank, player_id LIMIT {TOP}"));
        let leaders = self.queue(leaders);
        let own = self.queue(listed(ladder, &columns, "AND player_id = $4").bind(asker.id.0));
        let mut replies = self.send().await?;

        let (mut top, mut ranks) = (Vec::new(), Vec::new());
        for row in replies.rows(leaders) {
            let rank = rank(&row)?;
            let place = 1 + ranks.partition_point(|&ahead| ahead < rank) as i64;
            let player =
                Player { id: PlayerId(row.try_get(9)?), name: Name::new(row.try_get(10)?) };
            top.push(Placing { place, player, standing: standing(&row)? });
            ranks.push(rank);
        }
        let is_below = top.iter().all(|placing| placing.player.id != asker.id);
        let Some(own) = replies.rows(own).next().filter(|_| is_below) else {
            return Ok((top, None));
        };
        let place = 1 + self.count_ahead(ladder, rank(&own)?).await?;
        Ok((top, Some(Placing { place, player: asker.clone(), standing: standing(&own)? })))
    }

    async fn count_ahead(&mut self, ladder: Ladder, rank: i64) -> Result<i64> {
        let from = self.landmarks.nearest(ladder, rank);
        let between = listed(ladder, "COUNT(*)", "AND rank >= $4 AND rank < $5");
        let between = self.fetch_first(between.bind(from.rank).bind(rank)).await?;
        let ahead = from.ahead + between.map_or(Ok(0), |row| row.try_get(0))?;
        self.landmarks.note(ladder, Landmark { rank, ahead });
        Ok(ahead)
    }
}
