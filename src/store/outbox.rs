//! Work that outlives a crash: unsent letters and unfinished jobs.

use serde::{Serialize, de::DeserializeOwned};
use sqlx::Row;
use tracing::error;

use super::{Result, Store, Value, decode, encode, query};
use crate::chat::outgoing::{OutgoingMessage, Serial};

/// One damaged row must not hold up the rest.
fn readable<T>(decoded: Result<T>) -> Option<T> {
    decoded.inspect_err(|error| error!(%error, "skipping it")).ok()
}

impl Store {
    /// Adds letters, or rewrites those that are there.
    pub fn put_letters(&mut self, letters: &[&OutgoingMessage]) {
        let row = |letter: &&OutgoingMessage| {
            [letter.id.0.into(), encode(letter).into(), Value::Bytes(letter.picture.clone())]
        };
        let sql = "INSERT INTO outbox (id, letter, picture) VALUES {rows} \
                   ON CONFLICT (id) DO UPDATE SET letter = excluded.letter";
        self.queue_rows(sql, letters.iter().map(row));
    }

    pub fn remove_letters(&mut self, ids: &[Serial]) {
        let sql = "DELETE FROM outbox WHERE id IN ({rows})";
        self.queue_rows(sql, ids.iter().map(|id| [id.0.into()]));
    }

    /// Oldest first.
    pub async fn letters(&mut self) -> Result<Vec<OutgoingMessage>> {
        let rows = self.fetch(query("SELECT id, letter, picture FROM outbox ORDER BY id")).await?;
        let read = |row: sqlx::any::AnyRow| {
            let letter: OutgoingMessage = decode("outbox", row.try_get(0)?, row.try_get(1)?)?;
            Ok(OutgoingMessage { picture: row.try_get(2)?, ..letter })
        };
        Ok(rows.into_iter().map(read).filter_map(readable).collect())
    }

    pub fn add_job(&mut self, id: Serial, job: &impl Serialize) {
        let sql = "INSERT INTO jobs (id, job) VALUES ($1, $2)";
        self.queue(query(sql).bind(id.0).bind(encode(job)));
    }

    /// Tells whether it was still there.
    pub async fn remove_job(&mut self, id: Serial) -> Result<bool> {
        self.execute(query("DELETE FROM jobs WHERE id = $1").bind(id.0)).await
    }

    /// Oldest first.
    pub async fn jobs<T: DeserializeOwned>(&mut self) -> Result<Vec<T>> {
        let rows = self.fetch(query("SELECT id, job FROM jobs ORDER BY id")).await?;
        let jobs = rows.iter().map(|row| decode("jobs", row.try_get(0)?, row.try_get(1)?));
        Ok(jobs.filter_map(readable).collect())
    }
}
