//! The database: all SQL, written once for SQLite and PostgreSQL.

mod chats;
mod database;
mod desk;
mod games;
mod housekeeping;
mod landmarks;
mod leaderboards;
mod messages;
mod meta;
mod migrations;
mod open;
mod outbox;
mod players;
mod query;
mod results;
mod settings;
mod standings;
mod transfer;
mod trips;

use std::fs::File;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{AnyConnection, Connection, error::ErrorKind};

use self::query::{Query, Value, query};
pub use self::{
    chats::{Chat, Prompt},
    database::Database,
    desk::Wanted,
    meta::Owner,
    players::Profile,
    results::StoredResult,
    settings::{Setting, Settings},
    standings::Change,
    transfer::{backup, copy},
};
use crate::game::GameId;

pub type Result<T> = std::result::Result<T, StoreError>;

/// The one connection of the one active instance.
pub struct Store {
    db: AnyConnection,
    database: Database,
    desk: desk::Desk,
    landmarks: landmarks::Landmarks,
    queue: trips::Queue,
    /// Held for as long as a SQLite database is ours.
    _lock: Option<File>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The cause isn't kept, since serde would quote the row, and a row may hold a secret.
    #[error("row {id} of the table {table} won't decode")]
    Undecodable { table: &'static str, id: i64 },
    #[error("it belongs to {0}")]
    NotOurs(Owner),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
}

impl StoreError {
    /// Whether one request's own data is to blame, so that trying again would fail again.
    pub fn is_about_data(&self) -> bool {
        match self {
            Self::Undecodable { .. } | Self::NotOurs(_) => true,
            Self::Sql(sqlx::Error::Database(error)) => {
                error.kind() != ErrorKind::Other || self.has_sqlstate(&["21", "22"])
            }
            Self::Sql(error) => matches!(
                error,
                sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) | sqlx::Error::Encode(_)
            ),
        }
    }

    /// Whether the server has gone, is going, or has been demoted to a read-only replica.
    pub fn is_lost_connection(&self) -> bool {
        matches!(self, Self::Sql(sqlx::Error::Io(_))) || self.has_sqlstate(&["57P", "25006"])
    }

    /// PostgreSQL's codes have five characters; SQLite's are shorter.
    fn has_sqlstate(&self, prefixes: &[&str]) -> bool {
        let Self::Sql(sqlx::Error::Database(error)) = self else { return false };
        let code = error.code().unwrap_or_default();
        code.len() == 5 && prefixes.iter().any(|prefix| code.starts_with(prefix))
    }

    pub fn damaged_game(&self) -> Option<GameId> {
        match *self {
            Self::Undecodable { table: "games", id } => Some(GameId(id)),
            _ => None,
        }
    }
}

impl Store {
    pub fn begin(&mut self) {
        self.queue(query(if self.is_remote() { "BEGIN" } else { "BEGIN IMMEDIATE" }));
    }

    /// Makes the writes so far, to find out now if one of them fails.
    pub async fn flush(&mut self) -> Result<()> {
        self.write_games();
        self.send().await.map(drop)
    }

    /// Plain SQL rather than sqlx's transaction, whose commit says `Ok` even after SQLite has
    /// dropped the transaction on a full disk.
    pub async fn commit(&mut self) -> Result<()> {
        self.write_games();
        self.desk = desk::Desk::default();
        self.execute(query("COMMIT")).await.map(drop)
    }

    pub async fn rollback(&mut self) {
        self.desk = desk::Desk::default();
        self.landmarks.clear();
        self.queue = trips::Queue::default();
        // It fails if the database has rolled back by itself, or has gone; `ping` tells which.
        let _ = self.run("ROLLBACK").await;
    }

    /// Whether the database is a server, and so may go away along with our lock on it.
    pub fn is_remote(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    pub async fn ping(&mut self) -> Result<()> {
        Ok(self.db.ping().await?)
    }

    pub async fn close(self) -> Result<()> {
        Ok(self.db.close().await?)
    }

    /// Outside the queue, and unprepared.
    async fn run(&mut self, sql: &'static str) -> Result<()> {
        sqlx::raw_sql(sql).execute(&mut self.db).await?;
        Ok(())
    }
}

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types are plain data")
}

fn decode<T: DeserializeOwned>(table: &'static str, id: i64, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Undecodable { table, id })
}
