//! Running statements. A request's writes go through `write…`, and so fall under its savepoint.

use std::fmt::Write as _;

use futures::TryStreamExt;
use sqlx::{
    Any, AssertSqlSafe, FromRow, SqlSafeStr,
    any::{AnyArguments, AnyRow},
};

use super::{Result, Savepoint, Serial, Store};
use crate::game::{ChatId, GameId, Period, PlayerId, Time};

pub(super) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

const MOST_ROWS: usize = 32;

/// The columns of a row.
macro_rules! values {
    ($($value:expr),* $(,)?) => { [$($crate::store::query::Value::from($value)),*] };
}

/// A statement, and the values of its `$1`, `$2` and so on.
macro_rules! query {
    ($sql:expr $(, $value:expr)*) => { $crate::store::query::bind($sql, values![$($value),*]) };
}

#[derive(derive_more::From)]
pub(super) enum Value {
    #[from(i64, Option<i64>)]
    Integer(Option<i64>),
    #[from]
    Real(f64),
    #[from(String)]
    Text(Option<String>),
    #[from]
    Bytes(Option<Vec<u8>>),
}

macro_rules! stored_as {
    ($($($kind:ty),+ => |$value:ident| $stored:expr;)+) => {$($(
        impl From<$kind> for Value {
            fn from($value: $kind) -> Self {
                $stored.into()
            }
        }
    )+)+};
}

stored_as! {
    ChatId, GameId, PlayerId, Period, Serial, Time => |id| id.0;
    bool => |flag| i64::from(flag);
    usize => |count| i64::try_from(count).unwrap_or(i64::MAX);
    &str => |text| text.to_owned();
}

pub(super) fn bind(sql: impl SqlSafeStr, values: impl IntoIterator<Item = Value>) -> Query {
    values.into_iter().fold(sqlx::query(sql), |query, value| match value {
        Value::Integer(integer) => query.bind(integer),
        Value::Real(real) => query.bind(real),
        Value::Text(text) => query.bind(text),
        Value::Bytes(bytes) => query.bind(bytes),
    })
}

/// `sql` with `{rows}` replaced by these tuples.
fn with_rows(sql: &str, rows: impl Iterator<Item: IntoIterator<Item = Value>>) -> Query {
    let (mut tuples, mut values) = (String::new(), Vec::new());
    for row in rows {
        let mut lead = if values.is_empty() { "(" } else { ",(" };
        for value in row {
            values.push(value);
            let _ = write!(tuples, "{lead}${}", values.len());
            lead = ",";
        }
        tuples.push(')');
    }
    bind(AssertSqlSafe(sql.replace("{rows}", &tuples)), values)
}

impl Store {
    pub(super) async fn fetch(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        Ok(self.db.rows(query).try_collect().await?)
    }

    /// Each row as a tuple.
    pub(super) async fn all<T: for<'r> FromRow<'r, AnyRow>>(
        &mut self,
        sql: Query,
    ) -> Result<Vec<T>> {
        self.fetch(sql).await?.iter().map(|row| Ok(T::from_row(row)?)).collect()
    }

    /// The first column of each row, which is an integer.
    pub(super) async fn ids<T>(&mut self, query: Query, id: fn(i64) -> T) -> Result<Vec<T>> {
        Ok(self.all(query).await?.into_iter().map(|(number,)| id(number)).collect())
    }

    /// The one value of a query's only row.
    pub(super) async fn count(&mut self, query: Query) -> Result<i64> {
        Ok(self.ids(query, i64::from).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Runs a write, and returns the rows of its `RETURNING`.
    pub(super) async fn write_returning(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        self.open_savepoint().await?;
        self.fetch(query).await
    }

    async fn open_savepoint(&mut self) -> Result<()> {
        if self.savepoint == Savepoint::Wanted {
            self.run("SAVEPOINT request").await?;
            self.savepoint = Savepoint::Open;
        }
        Ok(())
    }

    pub(super) async fn write(&mut self, query: Query) -> Result<()> {
        self.write_returning(query).await.map(drop)
    }

    /// Runs a write that has a `RETURNING`, and returns whether it changed any row.
    pub(super) async fn write_changes(&mut self, query: Query) -> Result<bool> {
        Ok(!self.write_returning(query).await?.is_empty())
    }

    pub(super) async fn write_rows(
        &mut self,
        sql: &str,
        rows: Vec<impl IntoIterator<Item = Value>>,
    ) -> Result<()> {
        self.open_savepoint().await?;
        self.fetch_rows(sql, rows).await.map(drop)
    }

    pub(super) async fn fetch_ids(&mut self, sql: &str, ids: &[i64]) -> Result<Vec<AnyRow>> {
        self.fetch_rows(sql, ids.iter().map(|&id| [id.into()]).collect()).await
    }

    /// Runs `sql` with `{rows}` replaced by these tuples; with none, it does nothing. It opens no
    /// savepoint, so it may write only what is the whole batch's, and no one request's.
    pub(super) async fn fetch_rows(
        &mut self,
        sql: &str,
        rows: Vec<impl IntoIterator<Item = Value>>,
    ) -> Result<Vec<AnyRow>> {
        let (mut rows, mut returned) = (rows.into_iter(), Vec::new());
        while let left @ 1.. = rows.len() {
            // Few sizes, since each takes a place in sqlx's cache of prepared statements.
            let size = if left <= 6 { left } else { 1 << left.min(MOST_ROWS).ilog2() };
            let query = with_rows(sql, rows.by_ref().take(size));
            returned.extend(self.fetch(query).await?);
        }
        Ok(returned)
    }
}
