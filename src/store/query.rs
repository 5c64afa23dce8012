//! A statement with its values. Unlike sqlx's own, it can be joined to others.

use std::fmt::Write as _;

use sqlx::{Any, AssertSqlSafe, SqlSafeStr, SqlStr, any::AnyArguments};

pub enum Value {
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

impl From<Option<i64>> for Value {
    fn from(integer: Option<i64>) -> Self {
        Self::Integer(integer)
    }
}

impl From<f64> for Value {
    fn from(real: f64) -> Self {
        Self::Real(real)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Some(text))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

pub struct Query {
    /// One statement, in which a `$` is always a placeholder.
    sql: SqlStr,
    values: Vec<Value>,
}

pub fn query(sql: impl SqlSafeStr) -> Query {
    Query { sql: sql.into_sql_str(), values: Vec::new() }
}

impl Query {
    pub fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// `sql` with `{rows}` replaced by these tuples, which are of one width.
    pub fn of_rows<Row>(sql: &str, rows: impl Iterator<Item = Row>) -> Self
    where
        Row: IntoIterator<Item = Value>,
    {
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
        Self { values, ..query(AssertSqlSafe(sql.replace("{rows}", &tuples))) }
    }

    /// The statements one after another, their placeholders numbered through.
    pub fn join(queries: Vec<Self>) -> Self {
        let (mut script, mut values) = (String::new(), Vec::new());
        for query in queries {
            let mut pieces = query.sql.as_str().split('$');
            script.extend(pieces.next());
            for piece in pieces {
                let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
                let number: usize = piece[..piece.len() - rest.len()].parse().expect("a `$N`");
                let _ = write!(script, "${}{rest}", values.len() + number);
            }
            script.push(';');
            values.extend(query.values);
        }
        Self { values, ..query(AssertSqlSafe(script)) }
    }

    pub fn into_sqlx(self) -> sqlx::query::Query<'static, Any, AnyArguments> {
        self.values.into_iter().fold(sqlx::query(self.sql), |query, value| match value {
            Value::Integer(integer) => query.bind(integer),
            Value::Real(real) => query.bind(real),
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    }
}
