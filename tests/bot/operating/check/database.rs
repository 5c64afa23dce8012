//! The database. The tests that name no kind run on both.

use std::fs;

use super::{check, files};
use crate::{
    operating::{run::PASSWORD, stopped_world},
    rig::{Setup, World},
};

/// A stopped bot, whose database holds a game.
fn used(setup: Setup) -> World {
    let world = setup.child_process().start();
    world.user("Alice").tells("/new").message();
    world.stop();
    world
}

#[test]
fn a_database_that_is_not_this_bots_to_use_is_a_fault() {
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 9999, 'future', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    let world = used(Setup::new());
    // Each of these hides the ones before it.
    for (sql, expected) in [
        (
            r#"UPDATE meta SET value = '{"Bot":7}' WHERE name = 'owner'"#,
            ["begins with 7", "TELOXIDE_TOKEN"],
        ),
        ("UPDATE meta SET value = '{' WHERE name = 'owner'", ["damaged", "won't decode"]),
        ("ALTER TABLE handled RENAME COLUMN update_id TO x", ["damaged", "update_id"]),
        ("DROP TABLE handled", ["handled", "restore a backup"]),
        (newer, ["newer", "Upgrade"]),
        ("DELETE FROM _sqlx_migrations WHERE version = 1", ["another program", "DATABASE_URL"]),
        ("UPDATE _sqlx_migrations SET success = FALSE", ["damaged", "half done"]),
        ("DROP TABLE _sqlx_migrations", ["another program", "DATABASE_URL"]),
    ] {
        world.db.rows(sql);
        let before = world.db.dump();
        check(&world).has("FAULT Database", &expected);
        assert_eq!(world.db.dump(), before);
    }
}

#[test]
fn the_first_releases_database_is_found_older_and_is_not_migrated() {
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/kept/1.0.db");
    let world = Setup::new().child_process().copy_of(kept).stopped();
    let before = files(&world);
    check(&world).has_no_fault().has("note Database", &["older release", "backup"]);
    assert!(files(&world) == before, "the files have changed");
}

#[test]
fn no_file_changes_or_appears_beside_a_stopped_bots_sqlite() {
    let world = used(Setup::new().sqlite());
    let before = files(&world);
    check(&world).has("ok Database", &["up to date"]);
    assert!(files(&world) == before, "the files have changed");
}

#[test]
fn what_a_killed_bot_left_in_sqlites_log_is_read_and_left_there() {
    let world = Setup::new().child_process().sqlite().start();
    world.kill();
    // The -shm file is an index of the log, which any reader may rebuild.
    let stored = || files(&world).into_iter().filter(|(path, _)| !path.ends_with("bot.db-shm"));
    let before: Vec<_> = stored().collect();
    world.set_flag("--token", &format!("42:{PASSWORD}"));
    check(&world).has("FAULT Database", &["begins with 4200000042"]);
    assert!(stored().eq(before), "the files have changed");
}

#[test]
fn a_damaged_sqlite_file_is_a_fault() {
    let world = used(Setup::new().sqlite());
    let whole = fs::read(world.db.file()).unwrap();
    let mut overwritten = whole.clone();
    overwritten[8192..12288].fill(0xAB);
    for damaged in [&b"a shopping list"[..], &whole[..whole.len() / 2], &overwritten] {
        fs::write(world.db.file(), damaged).unwrap();
        let before = files(&world);
        check(&world).has("FAULT Database", &["damaged", "restore a backup"]);
        assert!(files(&world) == before, "the files have changed");
    }
}

#[test]
fn a_sqlite_file_that_could_not_be_made_is_a_fault() {
    let world = stopped_world();
    for (path, cause) in [("no-such-folder/bot.db", "doesn't exist"), (".", "can't write")] {
        world.set_flag("--database", &format!("sqlite://{path}"));
        check(&world).has("FAULT Database", &[cause, "DATABASE_URL"]);
    }
}

#[test]
fn an_empty_database_gets_no_table() {
    let world = Setup::new().child_process().stopped();
    if world.db.url().starts_with("sqlite") {
        fs::write(world.db.file(), "").unwrap();
    }
    check(&world).has_no_fault().has("note Database", &["none of the bot's tables"]);
    world.db.rows("CREATE TABLE _sqlx_migrations (was_free BIGINT)");
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_that_takes_no_files_is_a_fault() {
    let world = crate::operating::stopped_world();
    // Root may write in any ordinary folder.
    world.set_flag("--database", "sqlite:///proc/bot.db");
    check(&world).has("FAULT Database", &["can't write in /proc"]);
}
