//! Running statements. A request's writes go through `write…`, and so fall under its savepoint.

use std::fmt::Write as _;

use futures::TryStreamExt;
use sqlx::{
    Any, AssertSqlSafe, Row,
    any::{AnyArguments, AnyRow},
};

use super::{Result, Savepoint, Store};

pub(super) type Query = sqlx::query::Query<'static, Any, AnyArguments>;

const MOST_ROWS: usize = 32;

/// A column of a row in a multi-row statement.
pub(super) enum Value {
    Integer(Option<i64>),
    Real(f64),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(Some(integer))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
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
    let query = sqlx::query(AssertSqlSafe(sql.replace("{rows}", &tuples)));
    values.into_iter().fold(query, |query, value| match value {
        Value::Integer(integer) => query.bind(integer),
        Value::Real(real) => query.bind(real),
        Value::Text(text) => query.bind(text),
        Value::Bytes(bytes) => query.bind(bytes),
    })
}

impl Store {
    pub(super) async fn fetch(&mut self, query: Query) -> Result<Vec<AnyRow>> {
        Ok(self.db.rows(query).try_collect().await?)
    }

    pub(super) async fn fetch_first(&mut self, query: Query) -> Result<Option<AnyRow>> {
        Ok(self.fetch(query).await?.into_iter().next())
    }

    /// The first column of each row, which is an integer.
    pub(super) async fn ids<T>(&mut self, query: Query, id: fn(i64) -> T) -> Result<Vec<T>> {
        self.fetch(query).await?.iter().map(|row| Ok(id(row.try_get(0)?))).collect()
    }

    /// The one value of a query's only row.
    pub(super) async fn count(&mut self, query: Query) -> Result<i64> {
        Ok(self.fetch_first(query).await?.ok_or(sqlx::Error::RowNotFound)?.try_get(0)?)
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

    /// Runs `sql` with `{rows}` replaced by these tuples; with none, it does nothing.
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
