//! The database: all SQL, written once for SQLite and PostgreSQL.

#[macro_use]
mod query;

mod access;
pub mod backups;
mod cache;
mod chats;
mod connection;
mod database;
mod duels;
mod games;
mod groups;
mod history;
mod housekeeping;
pub mod inspect;
mod leaderboards;
mod live_game;
mod messages;
mod meta;
mod migrations;
mod open;
mod outbox;
mod players;

mod reminders;
mod results;
mod scrub;
mod seasons;
mod settings;
mod skills;
mod standings;
mod surface;
mod tournaments;
mod transfer;
mod upgrade;
mod usage;

use std::fs::File;

use futures::TryStreamExt;
use serde::{Serialize, de::DeserializeOwned};
use sqlx::error::ErrorKind;

use crate::game::{ChatId, GameId};

pub use self::{
    chats::{Chat, Prompt},
    database::Database,
    duels::Rival,
    history::PastGame,
    live_game::LiveGame,
    messages::{Asked, GameRef, MessageId},
    meta::Owner,
    outbox::Serial,
    players::Profile,
    reminders::Reminder,
    results::StoredResult,
    settings::{Setting, Settings},
    standings::Unlisted,
    surface::{PlayerInput, Surface, Thread},
    tournaments::{StoredTournament, TournamentRound},
    transfer::copy,
    usage::Usage,
};

pub type Result<T> = std::result::Result<T, StoreError>;

/// The one connection of the one active instance.
pub struct Store {
    db: connection::Connection,
    database: Database,
    games: games::Games,
    chats: cache::Cache<ChatId, Chat>,
    access: access::AccessCache,
    uncounted: usage::Uncounted,
    must_scrub: bool,
    scrubbed: Option<std::time::Instant>,
    savepoint: Savepoint,
    /// Spares most commits a look at the table `unscored`.
    pub may_have_unscored: bool,
    /// Held for as long as a SQLite database is ours.
    _lock: Option<File>,
    /// The SQLite file. It stays open, since closing any handle drops this process's locks on it.
    file: Option<std::sync::Arc<File>>,
}

/// Most requests write nothing before the commit, so a savepoint is opened only by a write.
#[derive(Clone, Copy, PartialEq)]
enum Savepoint {
    None,
    Wanted,
    Open,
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
    pub async fn begin(&mut self) -> Result<()> {
        self.run(if self.is_remote() { "BEGIN" } else { "BEGIN IMMEDIATE" }).await
    }

    /// Marks the point that [`Self::undo`] goes back to.
    pub async fn checkpoint(&mut self) -> Result<()> {
        self.games.rows.checkpoint();
        self.chats.checkpoint();
        self.access.checkpoint();
        self.uncounted.checkpoint();
        match std::mem::replace(&mut self.savepoint, Savepoint::Wanted) {
            Savepoint::Open => self.run("RELEASE request").await,
            Savepoint::None | Savepoint::Wanted => Ok(()),
        }
    }

    pub async fn undo(&mut self) -> Result<()> {
        self.games.rows.undo();
        self.chats.undo();
        self.access.undo();
        self.uncounted.undo();
        match self.savepoint {
            Savepoint::Open => self.run("ROLLBACK TO request").await,
            Savepoint::None | Savepoint::Wanted => Ok(()),
        }
    }

    /// Plain SQL rather than sqlx's transaction, whose commit says `Ok` even after SQLite has
    /// dropped the transaction on a full disk.
    pub async fn commit(&mut self) -> Result<()> {
        self.savepoint = Savepoint::None;
        self.write_games().await?;
        self.write_chats().await?;
        self.write_counts().await?;
        self.run("COMMIT").await
    }

    pub async fn rollback(&mut self) {
        (self.games, self.chats, self.access, self.uncounted) = Default::default();
        (self.savepoint, self.may_have_unscored) = (Savepoint::None, true);
        // It fails if the database has rolled back by itself, or has gone; `ping` tells which.
        let _ = self.run("ROLLBACK").await;
    }

    /// Whether the database is a server, and so may go away along with our lock on it.
    pub fn is_remote(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    pub async fn ping(&mut self) -> Result<()> {
        Ok(self.db.backend().ping().await?)
    }

    pub async fn close(mut self) -> Result<()> {
        self.scrubbed = None;
        self.scrub_if_due().await;
        Ok(self.db.close().await?)
    }

    /// For what takes no values, and is no write of rows.
    async fn run(&mut self, sql: impl sqlx::SqlSafeStr) -> Result<()> {
        Ok(self.db.rows(sqlx::raw_sql(sql)).map_ok(drop).try_collect().await?)
    }
}

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types are plain data")
}

/// A struct's fields, but for those that reading fills in with their defaults.
fn without_defaults<T: Default + Serialize>(value: &T) -> serde_json::Value {
    let (mut value, defaults) = (serde_json::json!(value), serde_json::json!(T::default()));
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|name, field| *field != defaults[name]);
    }
    value
}

fn decode<T: DeserializeOwned>(table: &'static str, id: i64, json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Undecodable { table, id })
}
