//! Looking a database over without creating, locking or migrating it.

use std::{
    fs::File,
    io::ErrorKind,
    path::{self, Path},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use sqlx::{AssertSqlSafe, migrate::Migration};
use tokio::time::timeout;

use super::{Database, Owner, Store, StoreError, migrations};

const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
const TIME_FOR_A_SERVER: Duration = Duration::from_secs(10);
/// The whole file is read, at about ten seconds a gigabyte.
const TIME_FOR_A_FILE: Duration = Duration::from_secs(120);

/// What a start would find.
pub enum Condition {
    /// No SQLite file, in a folder that exists.
    Missing,
    /// None of our tables.
    Empty,
    Damaged(String),
    AnotherPrograms,
    ReadOnly,
    Newer,
    Usable {
        owner: Option<Owner>,
        is_older: bool,
    },
}

/// An error means that the database is out of reach, and says what to check.
pub async fn inspect(database: &Database) -> Result<Condition> {
    let (mode, patience) = match database {
        Database::Sqlite(path) => match read_only_mode(path)? {
            Some(mode) => (mode, TIME_FOR_A_FILE),
            None => return Ok(Condition::Missing),
        },
        Database::Postgres(_) | Database::Memory => ("ro", TIME_FOR_A_SERVER),
    };
    let look = async {
        let mut store = Store::connect(database, mode).await?;
        let condition = store.condition().await;
        let _ = store.close().await;
        match condition {
            Err(error) if is_damage(&error) => Ok(Condition::Damaged(cause(&error))),
            condition => {
                condition.map_err(|error| anyhow!("can't read {database}: {}", cause(&error)))
            }
        }
    };
    timeout(patience, look).await.map_err(|_| {
        let seconds = patience.as_secs();
        anyhow!("no answer from {database} in {seconds} seconds")
    })?
}

/// How to open a SQLite file so that nothing appears beside it; `None` if there is no such file.
fn read_only_mode(path: &Path) -> Result<Option<&'static str>> {
    let cant_write = || format!("can't write {}", path.display());
    let full = path.canonicalize().or_else(|_| path::absolute(path))?;
    let folder = full.parent().filter(|folder| folder.is_dir());
    let folder =
        folder.with_context(|| format!("the folder of {} doesn't exist", path.display()))?;
    // The lock and the log are made beside it. This file has no name, and is gone at once.
    tempfile::tempfile_in(folder)
        .with_context(|| format!("can't write in {}", folder.display()))?;
    // Opening for writing changes nothing, and is the only sure test of permission.
    match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => ensure!(file.with_context(cant_write)?.metadata()?.is_file(), cant_write()),
    }
    let file = full.into_os_string();
    let has_log = ["-wal", "-journal"].into_iter().any(|suffix| {
        let mut log = file.clone();
        log.push(suffix);
        Path::new(&log).exists()
    });
    // Even read-only, SQLite would make a -wal and a -shm file. With no log, nobody is writing.
    Ok(Some(if has_log { "ro" } else { "ro&immutable=true" }))
}

fn is_damage(error: &anyhow::Error) -> bool {
    let text = error.to_string();
    // The last two are SQLite's and PostgreSQL's words for a lost table or column.
    let signs = ["malformed", "not a database", "invalid page", "no such", "does not exist"];
    matches!(error.downcast_ref(), Some(StoreError::Undecodable { .. }))
        || signs.iter().any(|sign| text.contains(sign))
}

/// The database's own words, without what sqlx puts around them.
fn cause(error: &anyhow::Error) -> String {
    match error.downcast_ref() {
        Some(StoreError::Sql(sqlx::Error::Database(error))) => error.message().to_owned(),
        _ => error.to_string(),
    }
}

/// The tables that the first `count` migrations make, each with a list of its columns.
async fn expected_tables(count: usize) -> Result<Vec<(String, String)>> {
    let mut model = Store::connect(&Database::Memory, "rwc").await?;
    for migration in migrations::migrator(false).iter().take(count) {
        model.run(migration.sql.clone()).await?;
    }
    let sql = "SELECT t.name AS name, group_concat(c.name) AS columns \
               FROM sqlite_master t, pragma_table_info(t.name) c \
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' GROUP BY t.name";
    Ok(model.all(query!(sql)).await?)
}

impl Store {
    async fn condition(&mut self) -> Result<Condition> {
        if !self.is_remote() {
            if !self.is_intact().await? {
                return Ok(Condition::Damaged("it fails SQLite's integrity check".into()));
            }
        } else if self.refuses_writes().await? {
            return Ok(Condition::ReadOnly);
        }
        self.schema().await
    }

    pub(super) async fn schema(&mut self) -> Result<Condition> {
        let tables = self.table_names().await?;
        let applied = if tables.iter().any(|table| table == MIGRATIONS_TABLE) {
            if self.db.backend().as_migrate()?.dirty_version(MIGRATIONS_TABLE).await?.is_some() {
                return Ok(Condition::Damaged("a migration was left half done".into()));
            }
            self.db.backend().as_migrate()?.list_applied_migrations(MIGRATIONS_TABLE).await?
        } else {
            Vec::new()
        };
        let known: Vec<Migration> =
            migrations::migrator(self.is_remote()).iter().cloned().collect();
        if applied.is_empty() {
            let ours = expected_tables(known.len()).await?;
            let clashes = ours.iter().any(|(name, _)| tables.contains(name));
            return Ok(if clashes { Condition::AnotherPrograms } else { Condition::Empty });
        }
        let mut pairs = applied.iter().zip(&known);
        if pairs.any(|(a, k)| (a.version, &a.checksum) != (k.version, &k.checksum)) {
            return Ok(Condition::AnotherPrograms);
        }
        if applied.len() > known.len() {
            return Ok(Condition::Newer);
        }

        for (table, columns) in expected_tables(applied.len()).await? {
            self.fetch(query!(AssertSqlSafe(format!("SELECT {columns} FROM {table} LIMIT 0"))))
                .await?;
        }
        let owner = self.meta("owner").await?;
        Ok(Condition::Usable { owner, is_older: applied.len() < known.len() })
    }

    /// A replica does; so does a server on which this user may not make or change our tables.
    async fn refuses_writes(&mut self) -> super::Result<bool> {
        let sql = "SELECT COUNT(*) WHERE current_setting('transaction_read_only') = 'on' \
                   OR has_schema_privilege(current_schema(), 'CREATE') IS NOT TRUE \
                   OR NOT has_table_privilege(to_regclass('meta'), 'INSERT')";
        Ok(self.count(query!(sql)).await? > 0)
    }

    async fn table_names(&mut self) -> super::Result<Vec<String>> {
        let sql = if self.is_remote() {
            "SELECT CAST(tablename AS TEXT) AS name FROM pg_tables WHERE schemaname = current_schema()"
        } else {
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        };
        Ok(self.all(query!(sql)).await?.into_iter().map(|(name,)| name).collect())
    }
}
