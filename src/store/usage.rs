//! How much the bot is used. The counts are kept up as games end, so none reads the results.

use std::collections::BTreeMap;

use super::{Result, Store};
use crate::game::Time;

const MILLIS_AN_HOUR: i64 = 3_600_000;

/// A player or a group counts once a game of theirs has ended.
#[derive(Default)]
pub struct Usage {
    pub players: i64,
    /// Within each of [`Self::DAYS`].
    pub active_players: [i64; 3],
    pub active_groups: [i64; 3],
    pub banned: i64,
    /// Finished games by the stored name of their kind, the commonest first.
    pub games: Vec<(String, i64)>,
}

impl Usage {
    pub const DAYS: [i64; 3] = [1, 7, 30];
}

struct Finished {
    kind: &'static str,
    hour: i64,
    /// Its players' and its group's.
    ids: Vec<i64>,
}

/// The games that a transaction has finished. They share two writes at its commit.
#[derive(Default)]
pub(super) struct Uncounted {
    games: Vec<Finished>,
    /// How many there were at the last checkpoint.
    kept: usize,
}

impl Uncounted {
    pub fn add(&mut self, kind: &'static str, ended: Time, ids: Vec<i64>) {
        self.games.push(Finished { kind, hour: ended.0 / MILLIS_AN_HOUR, ids });
    }

    pub fn forget(&mut self, id: i64) {
        self.games.iter_mut().for_each(|game| game.ids.retain(|&other| other != id));
    }

    pub fn checkpoint(&mut self) {
        self.kept = self.games.len();
    }

    pub fn undo(&mut self) {
        self.games.truncate(self.kept);
    }
}

impl Store {
    pub(super) async fn write_counts(&mut self) -> Result<()> {
        let (mut kinds, mut hours) = (BTreeMap::<_, i64>::new(), BTreeMap::new());
        for Finished { kind, hour, ids } in std::mem::take(&mut self.uncounted).games {
            *kinds.entry(kind).or_default() += 1;
            hours.extend(ids.into_iter().map(|id| (id, hour)));
        }
        let sql = "INSERT INTO game_counts (kind, games) VALUES {rows} \
                   ON CONFLICT (kind) DO UPDATE SET games = game_counts.games + excluded.games";
        let rows = kinds.into_iter().map(|(kind, games)| values![kind, games]);
        self.write_rows(sql, rows.collect()).await?;
        let sql = "INSERT INTO activity (id, hour) VALUES {rows} ON CONFLICT (id) \
                   DO UPDATE SET hour = excluded.hour WHERE activity.hour <> excluded.hour";
        let rows = hours.into_iter().map(|(id, hour)| values![id, hour]);
        self.write_rows(sql, rows.collect()).await
    }

    /// As of the last commit.
    pub async fn usage(&mut self, now: Time) -> Result<Usage> {
        let mut usage = Usage {
            players: self.count(query!("SELECT COUNT(*) FROM activity WHERE id > 0")).await?,
            banned: self.count(query!("SELECT COUNT(*) FROM bans")).await?,
            ..Usage::default()
        };
        let starts = Usage::DAYS.map(|days| now.0 / MILLIS_AN_HOUR - 24 * days);
        let sql = "SELECT hour, COUNT(*) AS count, COUNT(CASE WHEN id > 0 THEN 1 END) AS players \
                   FROM activity WHERE hour > $1 GROUP BY hour";
        for (hour, all, players) in self.all::<(i64, i64, i64)>(query!(sql, starts[2])).await? {
            for index in (0..starts.len()).filter(|&index| hour > starts[index]) {
                usage.active_players[index] += players;
                usage.active_groups[index] += all - players;
            }
        }
        let kinds = "SELECT kind, games FROM game_counts ORDER BY games DESC, kind";
        usage.games = self.all(query!(kinds)).await?;
        Ok(usage)
    }
}
