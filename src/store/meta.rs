//! The engine's own bookkeeping: single values, handled updates and daily quotas.

use std::{collections::HashSet, fmt};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::Row;

use super::{Result, Store, StoreError, decode, encode};
use crate::game::{Period, Time};

/// Whose games a database holds. Anyone else would misread its ids, and lose its unsent messages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Owner {
    /// By its id, which outlasts a change of token or username.
    Bot(u64),
    Terminal,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(id) => write!(f, "the bot whose token begins with {id}"),
            Self::Terminal => f.write_str("`bulls-and-cows play`"),
        }
    }
}

impl Store {
    pub async fn meta<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        let row = self.all(query!("SELECT value FROM meta WHERE name = $1", name)).await?.pop();
        row.map(|(value,): (String,)| decode("meta", 0, &value)).transpose()
    }

    pub async fn set_meta(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        let sql = "INSERT INTO meta (name, value) VALUES ($1, $2) \
                   ON CONFLICT (name) DO UPDATE SET value = $2";
        self.write(query!(sql, name, encode(value))).await
    }

    /// Refuses another's database. It writes every time, to find out now if it is read-only.
    pub async fn claim(&mut self, owner: Owner) -> Result<()> {
        if let Some(other) = self.meta("owner").await?.filter(|&known| known != owner) {
            return Err(StoreError::NotOurs(other));
        }
        self.set_meta("owner", &owner).await
    }

    /// Records updates as handled, and returns those that weren't already.
    pub async fn mark_handled(&mut self, updates: &[i64], at: Time) -> Result<HashSet<i64>> {
        let sql = "INSERT INTO handled (update_id, at) VALUES {rows} \
                   ON CONFLICT DO NOTHING RETURNING update_id";
        let rows = updates.iter().map(|&id| values![id, at]).collect();
        self.fetch_rows(sql, rows).await?.iter().map(|row| Ok(row.try_get("update_id")?)).collect()
    }

    /// Uses one of a day's `most` goes at something. False if none is left.
    pub async fn use_quota(&mut self, day: Period, token: u64, most: i64) -> Result<bool> {
        let sql = "INSERT INTO quotas (day, token, used) VALUES ($1, $2, 1) ON CONFLICT (day, token) \
                   DO UPDATE SET used = quotas.used + 1 WHERE quotas.used < $3 RETURNING used";
        self.write_changes(query!(sql, day, token.cast_signed(), most)).await
    }
}
