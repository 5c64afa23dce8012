//! Reading a leaderboard: who is at the top, and how many are ahead of the one who asks.

use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{
    Result, Store, query,
    standings::{FIGURES, scope, standing, word},
};
use crate::game::{Contest, Ladder, Name, Placing, Player, PlayerId};

const TOP: usize = 10;

/// Defines the rank of everyone on a leaderboard, given its scope as `$1` and its period as `$2`.
fn listed(ladder: Ladder) -> String {
    match ladder {
        // The puzzle is played in private, so a group sees its members' global rows. The cross join
        // makes SQLite start from the members, and they are looked up only once.
        Ladder { contest: Contest::Daily, group: Some(_), .. } => {
            "MATERIALIZED (SELECT s.player_id, rank, scope FROM members m CROSS JOIN standings s \
             WHERE chat_id = $1 AND s.player_id = m.player_id AND contest = 'daily' AND period = $2)"
                .into()
        }
        Ladder { contest, .. } => format!(
            "NOT MATERIALIZED (SELECT player_id, rank, scope FROM standings \
             WHERE scope = $1 AND period = $2 AND contest = '{}' AND hidden = 0)",
            word(contest)
        ),
    }
}

fn placing(row: &AnyRow) -> Result<Placing> {
    let player = Player { id: PlayerId(row.try_get(9)?), name: Name::new(row.try_get(10)?) };
    Ok(Placing { place: row.try_get(8)?, player, standing: standing(row)? })
}

impl Store {
    /// The top ten, and the asker if they are listed below it.
    pub async fn leaderboard(
        &mut self,
        ladder: Ladder,
        asker: PlayerId,
    ) -> Result<(Vec<Placing>, Option<Placing>)> {
        // The places come from an index alone. Only the rows that are shown are read.
        let sql = format!(
            "WITH listed AS {listed}, shown AS ( \
                SELECT player_id, scope, RANK() OVER (ORDER BY rank) AS place \
                FROM (SELECT * FROM listed ORDER BY rank, player_id LIMIT {TOP}) AS top \
                UNION \
                SELECT player_id, scope, 1 + (SELECT COUNT(*) FROM listed WHERE rank < own.rank) \
                FROM listed own WHERE player_id = $3) \
             SELECT {FIGURES}, place, s.player_id, (SELECT name FROM players WHERE id = s.player_id) \
             FROM shown CROSS JOIN standings s \
             WHERE s.player_id = shown.player_id AND s.scope = shown.scope \
             AND contest = '{contest}' AND period = $2 ORDER BY place, s.player_id",
            listed = listed(ladder),
            contest = word(ladder.contest),
        );
        let query = query(AssertSqlSafe(sql)).bind(scope(ladder)).bind(ladder.period.0);
        let rows = self.fetch(query.bind(asker.0)).await?;
        let mut placings = rows.iter().map(placing);
        Ok((placings.by_ref().take(TOP).collect::<Result<_>>()?, placings.next().transpose()?))
    }
}
