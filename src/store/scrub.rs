//! Getting a forgotten player out of SQLite's files, and not only out of its tables.
//!
//! `secure_delete` overwrites a deleted row, but the log keeps older copies of its page, and a
//! page that the row was once moved from may keep a piece of it. So the log is emptied, and the
//! file is written anew.

use std::time::{Duration, Instant};

use sqlx::{Row, query};
use tracing::warn;

use super::{Database, Result, Store};

const MUST_SCRUB: &str = "must_scrub";
/// Nobody can keep the bot rewriting its file.
const PAUSE: Duration = Duration::from_secs(5);
/// Play waits for a rewrite, so a larger file is left for the next start.
const MOST_BYTES_DURING_PLAY: u64 = 64 << 20;

#[derive(Default)]
pub(super) struct Scrub {
    is_wanted: bool,
    last: Option<Instant>,
}

impl Store {
    pub(super) async fn plan_scrub(&mut self) -> Result<()> {
        self.scrub.is_wanted = true;
        self.set_meta(MUST_SCRUB, &true).await
    }

    /// For between transactions. A failure is logged, and it is tried again after the pause.
    pub async fn scrub_if_due(&mut self) {
        if self.scrub.is_wanted && self.scrub.last.is_none_or(|last| last.elapsed() >= PAUSE) {
            self.scrub(MOST_BYTES_DURING_PLAY).await;
            self.scrub.last = Some(Instant::now());
        }
    }

    pub(super) async fn scrub_before_closing(&mut self) {
        self.scrub.last = None;
        self.scrub_if_due().await;
    }

    /// Rewrites a file of any size, if anyone has been forgotten since that was last done.
    pub(super) async fn scrub_fully(&mut self) {
        self.scrub(u64::MAX).await;
    }

    async fn scrub(&mut self, most_bytes: u64) {
        let Database::Sqlite(path) = &self.database else { return };
        let is_small = path.metadata().is_ok_and(|file| file.len() <= most_bytes);
        let scrub = async {
            if self.meta::<bool>(MUST_SCRUB).await? != Some(true) {
                return Ok(true);
            }
            let rewritten = if is_small { self.rewrite().await } else { Ok(()) };
            let is_empty = self.empty_log().await?;
            rewritten?;
            if is_small && is_empty {
                self.set_meta(MUST_SCRUB, &false).await?;
            }
            Result::Ok(is_empty)
        };
        let is_done = scrub.await.inspect_err(|error| {
            warn!(%error, "a forgotten player may still be in the database's files; retrying");
        });
        self.scrub.is_wanted = !is_done.unwrap_or(false);
    }

    async fn rewrite(&mut self) -> Result<()> {
        let rewritten = self.run("PRAGMA temp_store = FILE; VACUUM").await;
        self.run("PRAGMA temp_store = MEMORY").await.and(rewritten)
    }

    /// False if a reader, such as a backup, still needs the log. It doesn't wait for one.
    async fn empty_log(&mut self) -> Result<bool> {
        self.run("PRAGMA busy_timeout = 0").await?;
        let row = self.fetch_first(query("PRAGMA wal_checkpoint(TRUNCATE)")).await;
        self.run("PRAGMA busy_timeout = 5000").await?;
        Ok(row?.is_some_and(|row| row.try_get::<i64, _>(0).is_ok_and(|busy| busy == 0)))
    }
}
