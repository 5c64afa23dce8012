//! Moving a database to PostgreSQL.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use futures::TryStreamExt;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{Database, Store, query::Value};

/// Copies every row, in one transaction, and returns how many there were.
pub async fn copy(from: &Database, to: &Database) -> Result<usize> {
    let (Database::Sqlite(path), Database::Postgres(_)) = (from, to) else {
        bail!("copy goes from sqlite://FILE to postgres://USER:PASSWORD@HOST/NAME");
    };
    ensure_exists(path)?;
    let mut source = Store::open_now(from, None).await?;
    let mut target = Store::open_now(to, None).await?;

    let tables = "SELECT name FROM sqlite_master \
                  WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> '_sqlx_migrations'";
    let mut copied = 0;
    target.begin().await?;
    for (table,) in source.all::<(String,)>(query!(tables)).await? {
        let any_row = query!(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
        ensure!(
            target.fetch(any_row).await?.is_empty(),
            "the database {to} isn't empty, so nothing was copied: create a new one"
        );
        let rows = copy_table(&mut source, &mut target, &table).await;
        copied += rows.with_context(|| format!("nothing was copied: the table {table} failed"))?;
    }
    target.commit().await?;
    source.close().await?;
    target.close().await?;
    Ok(copied)
}

pub(super) fn ensure_exists(path: &Path) -> Result<()> {
    ensure!(path.is_file(), "there is no database at {}: check its name", path.display());
    Ok(())
}

fn values(row: &AnyRow, types: &[(String,)]) -> Result<Vec<Value>> {
    let value = |(index, (kind,)): (usize, &(String,))| {
        Ok(match kind.as_str() {
            "INTEGER" | "BIGINT" => Value::Integer(row.try_get(index)?),
            "DOUBLE PRECISION" => Value::Real(row.try_get(index)?),
            "TEXT" => Value::Text(row.try_get(index)?),
            "BYTEA" => Value::Bytes(row.try_get(index)?),
            other => bail!("a column has the unknown type {other}"),
        })
    };
    types.iter().enumerate().map(value).collect()
}

async fn copy_table(source: &mut Store, target: &mut Store, table: &str) -> Result<usize> {
    let columns = query!("SELECT type FROM pragma_table_info($1) ORDER BY cid", table);
    let types = source.all(columns).await?;
    let select = query!(AssertSqlSafe(format!("SELECT * FROM {table}")));
    let insert = format!("INSERT INTO {table} VALUES {{rows}}");

    let (mut pages, mut copied) = (source.db.rows(select).try_chunks(1024), 0);
    while let Some(rows) = pages.try_next().await? {
        let rows = rows.iter().map(|row| values(row, &types)).collect::<Result<Vec<_>>>()?;
        copied += rows.len();
        target.write_rows(&insert, rows).await?;
    }
    Ok(copied)
}
