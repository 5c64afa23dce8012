//! A database of one test's own, and a way to look into it.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use url::Url;

/// It is removed when dropped.
pub struct Database {
    url: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Server { url: String, name: String },
}

impl Database {
    /// A SQLite file that doesn't exist yet.
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}", folder.path().join("bot.db").display());
        Self { url, home: Home::Folder(folder) }
    }

    pub fn copy_of(file: &Path) -> Self {
        let database = Self::sqlite();
        fs::write(database.file(), fs::read(file).unwrap()).unwrap();
        database
    }

    /// An empty database on the server that `BULLS_TEST_POSTGRES` names, if it names one.
    pub fn postgres() -> Option<Self> {
        let server = env::var("BULLS_TEST_POSTGRES").ok().filter(|url| !url.is_empty())?;
        let name = format!("bulls_test_{:016x}", rand::random::<u64>());
        query(&server, &format!("CREATE DATABASE {name}")).expect("BULLS_TEST_POSTGRES");
        let mut url = Url::parse(&server).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), home: Home::Server { url: server, name } })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    #[track_caller]
    pub fn file(&self) -> PathBuf {
        let Home::Folder(folder) = &self.home else { panic!("PostgreSQL has no file") };
        folder.path().join("bot.db")
    }

    /// Runs any statement, and returns its rows with every value as text.
    #[track_caller]
    pub fn rows(&self, sql: &str) -> Vec<Vec<String>> {
        query(&self.url, sql).unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    /// Keeps the locks that a statement takes while `work` is done.
    pub fn while_holding(&self, sql: &'static str, work: impl FnOnce()) {
        let runtime = runtime().unwrap();
        let mut connection = runtime.block_on(AnyConnection::connect(&self.url)).unwrap();
        for sql in ["BEGIN", sql] {
            runtime.block_on(sqlx::raw_sql(sql).execute(&mut connection)).unwrap();
        }
        work();
        runtime.block_on(connection.close()).unwrap();
    }

    /// The one number that a query yields.
    #[track_caller]
    pub fn number(&self, sql: &str) -> i64 {
        self.rows(sql).concat().join(" ").parse().expect("not one number")
    }

    /// Every row of every table, one a line, each after its table's name.
    pub fn dump(&self) -> String {
        let tables = self.rows(match self.home {
            Home::Folder(_) => "SELECT name FROM sqlite_master WHERE type = 'table'",
            Home::Server { .. } => {
                "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
            }
        });
        let mut lines = Vec::new();
        for table in tables.concat() {
            if table != "_sqlx_migrations" && !table.starts_with("sqlite_") {
                let rows = self.rows(&format!("SELECT * FROM {table}"));
                lines.extend(rows.iter().map(|row| format!("{table}: {}\n", row.join(" | "))));
            }
        }
        lines.sort();
        lines.concat()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Home::Server { url, name } = &self.home
            && let Err(error) = query(url, &format!("DROP DATABASE {name} WITH (FORCE)"))
        {
            eprintln!("the database {name} is left behind: {error}");
        }
    }
}

fn runtime() -> io::Result<Runtime> {
    sqlx::any::install_default_drivers();
    Builder::new_current_thread().enable_all().build()
}

/// Connects anew each time, so that the bot has the database to itself in between.
fn query(url: &str, sql: &str) -> sqlx::Result<Vec<Vec<String>>> {
    runtime()?.block_on(async {
        let mut connection = AnyConnection::connect(url).await?;
        let rows = sqlx::query(AssertSqlSafe(sql)).fetch_all(&mut connection).await?;
        connection.close().await?;
        Ok(rows.iter().map(|row| (0..row.len()).map(|at| text(row, at)).collect()).collect())
    })
}

fn text(row: &AnyRow, at: usize) -> String {
    (row.try_get::<i64, _>(at).map(|number| number.to_string()))
        .or_else(|_| row.try_get::<f64, _>(at).map(|number| number.to_string()))
        .or_else(|_| row.try_get::<String, _>(at))
        .or_else(|_| row.try_get::<Vec<u8>, _>(at).map(|b| String::from_utf8_lossy(&b).into()))
        .unwrap_or_else(|_| "NULL".into())
}
