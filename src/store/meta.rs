//! The engine's own bookkeeping: single values, handled updates and daily quotas.

use std::collections::HashSet;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Row, query};

use super::{Result, Store, decode, encode};
use crate::{
    game::{Period, Time},
    letter::Serial,
};

impl Store {
    pub async fn meta<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        let row =
            self.fetch_first(query("SELECT value FROM meta WHERE name = $1").bind(name)).await?;
        row.map(|row| decode("meta", 0, row.try_get(0)?)).transpose()
    }

    pub async fn set_meta(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        let sql = "INSERT INTO meta VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        self.execute(query(sql).bind(name).bind(encode(value))).await.map(drop)
    }

    /// Marks updates as handled, and returns those that weren't before.
    pub async fn claim_updates(&mut self, ids: &[i64], at: Time) -> Result<HashSet<i64>> {
        let sql = "INSERT INTO handled VALUES {rows} ON CONFLICT DO NOTHING RETURNING update_id";
        let rows = self.bulk(sql, 2, ids, |query, &id| query.bind(id).bind(at.0)).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    /// The highest serial in use as a key, in case the wall clock has been set back since.
    pub async fn last_serial(&mut self) -> Result<Serial> {
        let sql = "SELECT id FROM outbox UNION SELECT id FROM jobs ORDER BY id DESC LIMIT 1";
        let row = self.fetch_first(query(sql)).await?;
        Ok(Serial(row.map(|row| row.try_get(0)).transpose()?.unwrap_or(0)))
    }

    /// Uses one of a day's `most` goes at something. False if none is left.
    pub async fn use_quota(&mut self, day: Period, token: u64, most: i64) -> Result<bool> {
        let sql = "INSERT INTO quotas VALUES ($1, $2, 1) ON CONFLICT (day, token) \
                   DO UPDATE SET used = quotas.used + 1 WHERE quotas.used < $3";
        Ok(self.execute(query(sql).bind(day.0).bind(token.cast_signed()).bind(most)).await? > 0)
    }
}
