//! Opening the database, and making sure that only one instance uses it.

use std::{
    fmt,
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail};
use sqlx::migrate::MigrateError;
use url::Url;

use super::{Database, Owner, Savepoint, Store, connection::Connection};

const ADVISORY_LOCK: i64 = 0x6275_6c6c_7363_6f77;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

impl Store {
    /// Opens, checks and migrates the database. None means that another instance is active on this
    /// PostgreSQL database; on SQLite that is an error.
    pub async fn open(database: &Database, owner: Option<Owner>) -> Result<Option<Self>> {
        let mut store = match database {
            Database::Sqlite(path) => {
                let (file, lock) = lock(path)?;
                let store = Self::connect(database, "rwc").await?;
                Self { file: Some(file.into()), _lock: Some(lock), ..store }
            }
            Database::Postgres(_) | Database::Memory => Self::connect(database, "rwc").await?,
        };
        if !store.is_remote() {
            store.check_intact().await?;
        } else if !promptly(database, store.take_advisory_lock()).await? {
            store.close().await?;
            return Ok(None);
        }
        store.prepare_upgrade(owner).await?;
        // Before the pragmas, which would change a file that we then refuse.
        store.migrate().await?;
        store.get_ready().await.map_err(|error| explain(database, error))?;
        Ok(Some(store))
    }

    /// For a command that can't wait for its turn.
    pub async fn open_now(database: &Database, owner: Option<Owner>) -> Result<Self> {
        Self::open(database, owner).await?.ok_or_else(|| in_use(database))
    }

    /// Takes no lock. `mode` is SQLite's: `ro`, `rw` or `rwc`.
    pub(super) async fn connect(database: &Database, mode: &str) -> Result<Self> {
        let url = match database {
            Database::Sqlite(path) => {
                let path = path.as_os_str().as_encoded_bytes();
                let path: String = url::form_urlencoded::byte_serialize(path).collect();
                Url::parse(&format!("sqlite:{}?mode={mode}", path.replace('+', "%20")))?
            }
            Database::Postgres(url) => url.clone(),
            Database::Memory => Url::parse("sqlite::memory:")?,
        };
        let db = promptly(database, Connection::open(&url)).await?;
        Ok(Self {
            db,
            database: database.clone(),
            games: Default::default(),
            chats: Default::default(),
            access: Default::default(),
            uncounted: Default::default(),
            must_scrub: false,
            scrubbed: None,
            file: None,
            savepoint: Savepoint::None,
            may_have_unscored: true,
            _lock: None,
        })
    }

    /// The lock dies with this connection. The keepalives make the server notice within seconds
    /// when our host dies without closing it.
    async fn take_advisory_lock(&mut self) -> super::Result<bool> {
        self.run(
            "SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1; \
             SET tcp_keepalives_count = 4; SET tcp_user_timeout = 6000; \
             SET client_min_messages = warning",
        )
        .await?;
        let sql = "SELECT COUNT(*) WHERE pg_try_advisory_lock($1)";
        Ok(self.count(query!(sql, ADVISORY_LOCK)).await? > 0)
    }

    pub(super) async fn is_intact(&mut self) -> super::Result<bool> {
        let findings: Vec<(String,)> = self.all(query!("PRAGMA quick_check(1)")).await?;
        Ok(findings.first().is_some_and(|(finding,)| finding == "ok"))
    }

    async fn check_intact(&mut self) -> Result<()> {
        // A commit writes whole pages, a few rows in each. Only a new file is affected.
        let is_intact = async {
            self.run("PRAGMA page_size = 2048").await?;
            self.is_intact().await
        };
        let is_intact = is_intact.await.map_err(|error| explain(&self.database, error))?;
        if is_intact { Ok(()) } else { Err(damaged(&self.database)) }
    }

    async fn get_ready(&mut self) -> super::Result<()> {
        if self.is_remote() {
            return self.upgrade().await;
        }
        let tune = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                    PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 4000; \
                    PRAGMA journal_size_limit = 33554432; PRAGMA cache_size = -6000";
        self.run(tune).await?;
        self.upgrade().await?;
        self.resume_scrub().await?;
        self.scrub_if_due().await;
        self.run("PRAGMA temp_store = MEMORY").await
    }

    async fn migrate(&mut self) -> Result<()> {
        let database = &self.database;
        match self.db.migrate().await {
            Ok(()) => Ok(()),
            Err(MigrateError::VersionMissing(_)) => {
                bail!("the database {database} is newer than this program: upgrade bulls-and-cows")
            }
            Err(MigrateError::VersionMismatch(_)) => bail!(
                "the database {database} belongs to another program: point DATABASE_URL elsewhere"
            ),
            Err(error) => Err(explain(database, error)),
        }
    }
}

async fn promptly<T>(
    database: &Database,
    call: impl Future<Output = Result<T, impl fmt::Display>>,
) -> Result<T> {
    let answer = tokio::time::timeout(CONNECT_TIMEOUT, call).await;
    answer
        .map_err(|_| explain(database, "no answer in 10 seconds"))?
        .map_err(|error| explain(database, error))
}

/// Locks a file beside the database, since SQLite's own locks last only for a transaction.
/// Returns the database's own file, and that one.
pub(super) fn lock(path: &Path) -> Result<(File, File)> {
    let advice = || {
        let path = path.display();
        format!(
            "can't write the database {path} (check DATABASE_URL, the folder and its permissions)"
        )
    };
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // The database holds the secrets of live games.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let database = options.open(path).with_context(advice)?;

    let mut name = path.canonicalize().with_context(advice)?.into_os_string();
    name.push(".lock");
    let file = options.open(name).with_context(advice)?;
    match file.try_lock() {
        Ok(()) => Ok((database, file)),
        Err(TryLockError::WouldBlock) => Err(in_use(&Database::Sqlite(path.into()))),
        Err(TryLockError::Error(error)) => Err(error).with_context(advice),
    }
}

fn in_use(database: &Database) -> anyhow::Error {
    anyhow!("the database {database} is in use by another instance: stop that one first")
}

fn damaged(database: &Database) -> anyhow::Error {
    anyhow!(
        "the database {database} is damaged, or isn't SQLite: restore a backup with `bulls-and-cows restore FILE`"
    )
}

fn explain(database: &Database, error: impl fmt::Display) -> anyhow::Error {
    let error = error.to_string();
    match database {
        Database::Postgres(_) => {
            // sqlx adds a line of the server's source, which reads like one of the operator's files.
            let error = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
            anyhow!(
                "can't use the database {database} (check DATABASE_URL and the server): {error}"
            )
        }
        _ if error.contains("malformed") || error.contains("not a database") => damaged(database),
        _ => {
            anyhow!("can't use the database {database} (check permissions and free space): {error}")
        }
    }
}
