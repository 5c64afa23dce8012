//! Work that outlives a crash: unsent letters and unfinished jobs.

use std::collections::HashSet;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Row, query};
use tracing::error;

use super::{Query, Result, Store, decode, encode};
use crate::letter::{Letter, Serial};

/// One damaged row must not hold up the rest.
fn readable<T>(decoded: Result<T>) -> Option<T> {
    decoded.inspect_err(|error| error!(%error, "skipping it")).ok()
}

impl Store {
    /// Adds letters, or rewrites those that are there.
    pub async fn put_letters(&mut self, letters: &[&Letter]) -> Result<()> {
        let bind = |query: Query, letter: &&Letter| {
            query.bind(letter.id.0).bind(encode(letter)).bind(letter.picture.clone())
        };
        let sql = "INSERT INTO outbox VALUES {rows} \
                   ON CONFLICT (id) DO UPDATE SET letter = excluded.letter";
        self.bulk(sql, 3, letters, bind).await.map(drop)
    }

    /// Returns those that were still there.
    pub async fn remove_letters(&mut self, ids: &[Serial]) -> Result<HashSet<Serial>> {
        let sql = "DELETE FROM outbox WHERE id IN ({rows}) RETURNING id";
        let rows = self.bulk(sql, 1, ids, |query, id| query.bind(id.0)).await?;
        rows.iter().map(|row| Ok(Serial(row.try_get(0)?))).collect()
    }

    /// Oldest first.
    pub async fn letters(&mut self) -> Result<Vec<Letter>> {
        let rows = self.fetch(query("SELECT id, letter, picture FROM outbox ORDER BY id")).await?;
        let read = |row: sqlx::any::AnyRow| {
            let letter: Letter = decode("outbox", row.try_get(0)?, row.try_get(1)?)?;
            Ok(Letter { picture: row.try_get(2)?, ..letter })
        };
        Ok(rows.into_iter().map(read).filter_map(readable).collect())
    }

    pub async fn add_job(&mut self, id: Serial, job: &impl Serialize) -> Result<()> {
        let insert = query("INSERT INTO jobs VALUES ($1, $2)").bind(id.0).bind(encode(job));
        self.execute(insert).await.map(drop)
    }

    /// Tells whether it was still there.
    pub async fn remove_job(&mut self, id: Serial) -> Result<bool> {
        Ok(self.execute(query("DELETE FROM jobs WHERE id = $1").bind(id.0)).await? > 0)
    }

    /// Oldest first.
    pub async fn jobs<T: DeserializeOwned>(&mut self) -> Result<Vec<T>> {
        let rows = self.fetch(query("SELECT id, job FROM jobs ORDER BY id")).await?;
        let jobs = rows.iter().map(|row| decode("jobs", row.try_get(0)?, row.try_get(1)?));
        Ok(jobs.filter_map(readable).collect())
    }
}
