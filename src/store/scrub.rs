//! Getting a forgotten player out of SQLite's files, and not only out of its tables.
//!
//! `secure_delete` overwrites a deleted row. But the log keeps older copies of its page, and a page
//! that the row was once moved from may keep it in its unused space. So the log is emptied, and that
//! space is zeroed. `VACUUM` would do both, but would stop play for as long as it takes to copy the file.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use tracing::warn;

use super::{Database, Store};

const MUST_SCRUB: &str = "must_scrub";
/// Play waits for a scrub, so nobody may keep the bot at it.
const PAUSE: Duration = Duration::from_secs(5);

impl Store {
    pub(super) async fn page_size(&mut self) -> super::Result<i64> {
        self.count(query!("SELECT page_size FROM pragma_page_size")).await
    }

    pub(super) async fn plan_scrub(&mut self) -> super::Result<()> {
        self.must_scrub = true;
        self.set_meta(MUST_SCRUB, &true).await
    }

    /// For a start. An earlier release left deleted rows in other places too.
    pub(super) async fn resume_scrub(&mut self) -> super::Result<()> {
        self.must_scrub = self.meta(MUST_SCRUB).await? == Some(true);
        if self.must_scrub
            && let Err(error) = self.run("VACUUM").await
        {
            warn!(%error, "a forgotten player may still be in the database's file");
        }
        Ok(())
    }

    /// For between transactions. A failure is logged, and it is tried again after the pause.
    pub async fn scrub_if_due(&mut self) {
        if self.must_scrub && self.scrubbed.is_none_or(|last| last.elapsed() >= PAUSE) {
            match self.scrub().await {
                Ok(()) => self.must_scrub = false,
                Err(error) => {
                    warn!(%error, "a forgotten player may still be in the database's files; retrying")
                }
            }
            self.scrubbed = Some(Instant::now());
        }
    }

    async fn scrub(&mut self) -> Result<()> {
        let (Some(file), Database::Sqlite(path)) = (self.file.clone(), &self.database) else {
            return Ok(());
        };
        let mut log = path.canonicalize()?.into_os_string();
        log.push("-wal");
        self.run(
            "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000",
        )
        .await?;
        let page_size = self.page_size().await?;
        // With the write lock held and an empty log, no other program can change the file.
        self.run("BEGIN IMMEDIATE").await?;
        let zeroed = tokio::task::spawn_blocking(move || {
            let is_empty = fs::metadata(log)?.len() == 0;
            ensure!(is_empty, "a reader, such as a backup, still needs the log");
            Ok(zero_unused_space(&file, page_size as usize)?)
        });
        let zeroed = zeroed.await;
        // Or a cached page would be written back as it was.
        self.run("COMMIT; PRAGMA shrink_memory").await?;
        zeroed??;
        Ok(self.set_meta(MUST_SCRUB, &false).await?)
    }
}

/// Writes only to bytes that SQLite never reads, so a kill at any moment does no harm.
fn zero_unused_space(mut file: &File, page_size: usize) -> io::Result<()> {
    const CHUNK: u64 = 1 << 18;
    let (length, zeros, mut chunk) = (file.metadata()?.len(), vec![0; page_size], Vec::new());
    for start in (0..length).step_by(CHUNK as usize) {
        chunk.resize(CHUNK.min(length - start) as usize, 0);
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut chunk)?;
        for (at, page) in (start..).step_by(page_size).zip(chunk.chunks_exact(page_size)) {
            let unused = unused_space(page);
            if let Some(bytes) = page.get(unused.clone())
                && *bytes != zeros[..bytes.len()]
            {
                file.seek(SeekFrom::Start(at + unused.start as u64))?;
                file.write_all(&zeros[..bytes.len()])?;
            }
        }
    }
    file.sync_data()
}

/// From a b-tree page's cell pointers to its cells: see <https://sqlite.org/fileformat.html>.
fn unused_space(page: &[u8]) -> Range<usize> {
    let number = |at| usize::from(u16::from_be_bytes([page[at], page[at + 1]]));
    let header = match page[0] {
        2 | 5 => 12,
        10 | 13 => 8,
        _ => return 0..0,
    };
    header + 2 * number(3)..number(5)
}
