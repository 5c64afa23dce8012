//! The engine's own bookkeeping: single values, handled updates and daily quotas.

use std::{collections::HashSet, fmt};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::Row;

use super::{Result, Store, StoreError, Wanted, decode, encode, query};
use crate::{
    chat::outgoing::Serial,
    game::{Period, Time},
};

/// Whose games a database holds. Anyone else would misread its ids, and lose its unsent letters.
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
        let sql = "INSERT INTO meta (name, value) VALUES ($1, $2) \
                   ON CONFLICT (name) DO UPDATE SET value = $2";
        self.queue(query(sql).bind(name).bind(encode(value)));
    }

    /// Refuses another's database. It writes every time, to find out now if it is read-only.
    pub async fn claim(&mut self, owner: Owner) -> Result<()> {
        if let Some(other) = self.meta("owner").await?.filter(|&known| known != owner) {
            return Err(StoreError::NotOurs(other));
        }
        self.set_meta("owner", &owner);
        self.flush().await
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

        let sql = "INSERT INTO handled (update_id, at) VALUES {rows} ON CONFLICT DO NOTHING";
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
        let sql = "INSERT INTO quotas (day, token, used) VALUES ($1, $2, 1) ON CONFLICT (day, token) \
                   DO UPDATE SET used = quotas.used + 1 WHERE quotas.used < $3";
        self.execute(query(sql).bind(day.0).bind(token.cast_signed()).bind(most)).await
    }
}
