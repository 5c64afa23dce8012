//! Work that outlives a crash: unsent messages and unfinished jobs.

use std::collections::HashSet;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::{Row, any::AnyRow};
use tracing::error;

use super::{Result, Store, decode, encode, query::Query};
use crate::game::Time;

/// An ever-rising number, which puts messages, jobs and results in order. It tells no time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Serial(pub i64);

/// One damaged row must not hold up the rest.
fn readable<T>(decoded: Result<T>) -> Option<T> {
    decoded.inspect_err(|error| error!(%error, "skipping it")).ok()
}

impl Store {
    /// Decodes rows of an id and some JSON, and passes over any that is damaged.
    pub(super) async fn readable_rows<T: DeserializeOwned>(
        &mut self,
        table: &'static str,
        query: Query,
    ) -> Result<Vec<T>> {
        let read = |row: &AnyRow| decode(table, row.try_get(0)?, row.try_get(1)?);
        Ok(self.fetch(query).await?.iter().map(read).filter_map(readable).collect())
    }

    /// Adds messages, each with its picture, or rewrites those that are there.
    pub async fn put_unsent(
        &mut self,
        messages: Vec<(Serial, &impl Serialize, Option<Vec<u8>>)>,
        at: Time,
    ) -> Result<()> {
        let sql = "INSERT INTO outbox (id, letter, picture, at) VALUES {rows} \
                   ON CONFLICT (id) DO UPDATE SET letter = excluded.letter";
        let row = |(id, message, picture)| values![id, encode(message), picture, at];
        self.fetch_rows(sql, messages.into_iter().map(row).collect()).await.map(drop)
    }

    /// Returns those that were still there.
    pub async fn remove_unsent(&mut self, ids: &[Serial]) -> Result<HashSet<Serial>> {
        let sql = "DELETE FROM outbox WHERE id IN ({rows}) RETURNING id";
        let removed = self.fetch_rows(sql, ids.iter().map(|&id| values![id]).collect()).await?;
        removed.iter().map(|row| Ok(Serial(row.try_get("id")?))).collect()
    }

    /// Oldest first, each with its picture.
    pub async fn unsent<T: DeserializeOwned>(&mut self) -> Result<Vec<(T, Option<Vec<u8>>)>> {
        let rows = self.fetch(query!("SELECT id, letter, picture FROM outbox ORDER BY id")).await?;
        let read = |row: &AnyRow| {
            let message = decode("outbox", row.try_get("id")?, row.try_get("letter")?)?;
            Ok((message, row.try_get("picture")?))
        };
        Ok(rows.iter().map(read).filter_map(readable).collect())
    }

    pub async fn add_job(&mut self, id: Serial, job: &impl Serialize, at: Time) -> Result<()> {
        let sql = "INSERT INTO jobs (id, job, at) VALUES ($1, $2, $3)";
        self.write(query!(sql, id, encode(job), at)).await
    }

    /// Returns whether it was still there.
    pub async fn remove_job(&mut self, id: Serial) -> Result<bool> {
        self.write_changes(query!("DELETE FROM jobs WHERE id = $1 RETURNING id", id)).await
    }

    /// Oldest first.
    pub async fn jobs<T: DeserializeOwned>(&mut self) -> Result<Vec<T>> {
        self.readable_rows("jobs", query!("SELECT id, job FROM jobs ORDER BY id")).await
    }

    /// Reserves more serials than one run can use, and returns the first. The wall clock, in
    /// microseconds, is a floor: live games hold serials of earlier releases, which were such times.
    pub async fn reserve_serials(&mut self, wall: Time) -> Result<Serial> {
        let reserved: i64 = self.meta("serial").await?.unwrap_or_default();
        let first = reserved.max(wall.0.saturating_mul(1000));
        self.set_meta("serial", &(first + (1 << 40))).await?;
        Ok(Serial(first))
    }
}
