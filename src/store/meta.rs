//! The engine's own bookkeeping: single values, handled updates and daily quotas.

use std::collections::HashSet;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::Row;

use super::{Result, Store, Wanted, decode, encode, query};
use crate::{
    game::{Period, Time},
    letter::Serial,
};

/// The updates that were handled before, and the letters that had left the outbox.
pub struct Stale {
    pub updates: HashSet<i64>,
    pub letters: HashSet<Serial>,
}

impl Store {
    pub async fn meta<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        let row =
            self.fetch_first(query("SELECT value FROM meta WHERE name = $1").bind(name)).await?;
        row.map(|row| decode("meta", 0, row.try_get(0)?)).transpose()
    }

    pub fn set_meta(&mut self, name: &str, value: &impl Serialize) {
        let sql = "INSERT INTO meta VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
        self.queue(query(sql).bind(name).bind(encode(value)));
    }

    /// Opens a batch in one trip: marks its updates as handled, takes the letters that it reports on
    /// out of the outbox, and reads ahead. `RETURNING` would cost SQLite a temporary table.
    pub async fn open_batch(
        &mut self,
        updates: &[i64],
        letters: &[Serial],
        wanted: Wanted,
        at: Time,
    ) -> Result<Stale> {
        let sql = "SELECT update_id FROM (VALUES {rows}) AS k CROSS JOIN handled \
                   WHERE update_id = k.column1";
        let handled = self.queue_rows(sql, updates.iter().map(|&id| [id.into()]));
        let sql = "SELECT k.column1 FROM (VALUES {rows}) AS k \
                   WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE id = k.column1)";
        let gone = self.queue_rows(sql, letters.iter().map(|id| [id.0.into()]));
        let mut replies = self.read_ahead(wanted).await?;

        let sql = "INSERT INTO handled VALUES {rows} ON CONFLICT DO NOTHING";
        self.queue_rows(sql, updates.iter().map(|&id| [id.into(), at.0.into()]));
        self.remove_letters(letters);
        let updates = replies.rows(handled).map(|row| row.try_get(0));
        let updates = updates.collect::<sqlx::Result<_>>()?;
        let letters = replies.rows(gone).map(|row| row.try_get(0).map(Serial));
        Ok(Stale { updates, letters: letters.collect::<sqlx::Result<_>>()? })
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
        self.execute(query(sql).bind(day.0).bind(token.cast_signed()).bind(most)).await
    }
}
