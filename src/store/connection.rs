//! A connection to either database, with sqlx's rows and queries for any.
//!
//! sqlx's own `AnyConnection` always sends PostgreSQL `extra_float_digits`, which PgBouncer refuses.

use futures::{Stream, StreamExt, TryStreamExt, future, stream};
use sqlx::{
    Any, ConnectOptions, Execute, PgConnection, Result, SqliteConnection, any::AnyRow,
    migrate::MigrateError, postgres::PgConnectOptions, sqlite::SqliteConnectOptions,
};
use sqlx_core::any::AnyConnectionBackend;
use url::Url;

use super::migrations::migrator;

pub(super) enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Connection {
    pub async fn open(url: &Url) -> Result<Self> {
        if url.scheme() == "sqlite" {
            let options = SqliteConnectOptions::from_url(url)?;
            return options.disable_statement_logging().connect().await.map(Self::Sqlite);
        }
        let options = PgConnectOptions::from_url(url)?.extra_float_digits(None);
        options.disable_statement_logging().connect().await.map(Self::Postgres)
    }

    pub fn backend(&mut self) -> &mut dyn AnyConnectionBackend {
        match self {
            Self::Sqlite(connection) => connection,
            Self::Postgres(connection) => connection,
        }
    }

    pub fn rows<'q>(
        &mut self,
        mut query: impl Execute<'q, Any>,
    ) -> impl Stream<Item = Result<AnyRow>> {
        let (arguments, is_cached) = (query.take_arguments(), query.persistent());
        let answers = match arguments {
            Ok(arguments) => self.backend().fetch_many(query.sql(), is_cached, arguments),
            Err(error) => stream::iter([Err(sqlx::Error::Encode(error))]).boxed(),
        };
        answers.try_filter_map(|answer| future::ok(answer.right()))
    }

    pub async fn migrate(&mut self) -> Result<(), MigrateError> {
        match self {
            Self::Sqlite(connection) => migrator(false).run(connection).await,
            Self::Postgres(connection) => migrator(true).run(connection).await,
        }
    }

    pub async fn close(self) -> Result<()> {
        match self {
            Self::Sqlite(connection) => sqlx::Connection::close(connection).await,
            Self::Postgres(connection) => sqlx::Connection::close(connection).await,
        }
    }
}
