//! The schema, built into the binary.

use sqlx::{
    AssertSqlSafe, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// A released migration is never edited: add another.
const MIGRATIONS: [(&str, &str); 4] = [
    ("init", include_str!("../../migrations/0001_init.sql")),
    ("coach", include_str!("../../migrations/0002_coach.sql")),
    ("club", include_str!("../../migrations/0003_club.sql")),
    ("results", include_str!("../../migrations/0004_results.sql")),
];

pub(super) fn migrator(is_postgres: bool) -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        let sql = if is_postgres { for_postgres(sql) } else { sql.into() };
        let sql = AssertSqlSafe(sql).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// A migration without SQLite's two ways of sparing a table a second tree. The result is what gets
/// checksummed, so a new rule here must leave the released migrations as they are.
fn for_postgres(migration: &str) -> String {
    migration.replace("INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY").replace(") WITHOUT ROWID", ")")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How each migration's checksum begins, on SQLite and on PostgreSQL.
    const RELEASED: [[u32; 2]; 3] =
        [[3131312208, 2824868034], [1868576056, 1519080679], [562639637, 2916732910]];

    #[test]
    fn a_released_migration_keeps_its_checksum() {
        for (index, released) in RELEASED.into_iter().enumerate() {
            let checksums = [false, true].map(|is_postgres| {
                let checksum = migrator(is_postgres).iter().nth(index).unwrap().checksum.clone();
                u32::from_be_bytes(*checksum.first_chunk().unwrap())
            });
            assert_eq!(checksums, released, "every existing database would be refused");
        }
    }
}
