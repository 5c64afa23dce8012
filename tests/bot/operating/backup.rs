//! `backup` and `restore`.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command, thread};

use tempfile::TempDir;

use super::{
    run::{PASSWORD, run},
    stopped_world,
};
use crate::rig::{Crowd, Database, Game, Setup, World};

fn backup(world: &World, file: &Path) -> Command {
    let mut command = world.command();
    command.env("DATABASE_URL", world.db.url()).arg("backup").arg(file);
    command
}

fn restore(world: &World, file: &Path) -> Command {
    let mut command = world.command();
    command.env("DATABASE_URL", world.db.url()).arg("restore").arg(file);
    command
}

#[test]
fn a_restored_backup_takes_up_the_games_where_they_were() {
    let (world, folder) = (Setup::new().child_process().sqlite().start(), TempDir::new().unwrap());
    let (alice, file) = (world.user("Alice"), folder.path().join("Monday's copy.db"));
    alice.tells("/new").message();
    let secret = world.secret(&alice);
    world.restart().is_silence();
    assert!(run(&mut backup(&world, &file)).succeeds().contains("Monday's copy.db"));
    alice.tells(secret).has("🎉");
    run(&mut restore(&world, &file)).fails_with(&["in use"]);
    world.kill();
    // Pasted twice, it still keeps the database that it first replaced, with the games in its log.
    for number in [1, 2] {
        assert!(
            run(&mut restore(&world, &file))
                .succeeds()
                .contains(&format!("bot.db.backups/before-restore-{number}.db"))
        );
    }
    world.start().is_silence();
    alice.tells(secret).has("🎉");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results"), 1);

    alice.tells("/new").message();
    world.stop();
    run(&mut restore(
        &world,
        &world.db.file().with_added_extension("backups").join("before-restore-1.db"),
    ))
    .succeeds();
    assert_eq!(
        ["results", "games"].map(|table| world.db.number(&format!("SELECT COUNT(*) FROM {table}"))),
        [1, 0]
    );
}

#[test]
fn restore_refuses_what_is_not_a_whole_backup_and_needs_no_sound_database() {
    let (world, folder) = (Setup::new().child_process().sqlite().start(), TempDir::new().unwrap());
    let [good, bad] = ["good.db", "bad.db"].map(|name| folder.path().join(name));
    world.user("Alice").tells("/new").message();
    world.stop();
    run(&mut backup(&world, &good)).succeeds();
    let (whole, before) = (fs::read(&good).unwrap(), world.db.dump());
    let files = || fs::read_dir(world.db.file().parent().unwrap()).unwrap().count();
    let count = files();
    run(&mut restore(&world, &bad)).fails_with(&["there is no database"]);
    for bytes in
        [&b""[..], b"a shopping list", &whole[..whole.len() / 2], &whole[..whole.len() - 1]]
    {
        fs::write(&bad, bytes).unwrap();
        run(&mut restore(&world, &bad)).fails_with(&["nothing was restored"]);
        assert!(world.db.dump() == before && files() == count);
    }
    fs::write(world.db.file(), "damaged").unwrap();
    run(&mut restore(&world, &good)).succeeds();
    fs::remove_file(world.db.file()).unwrap();
    assert!(!run(&mut restore(&world, &good)).succeeds().contains("before-restore"));
    assert!(world.db.dump() == before);

    // A log whose file has been moved away still holds games.
    fs::remove_file(world.db.file()).unwrap();
    fs::write(world.db.file().with_extension("db-wal"), "games").unwrap();
    run(&mut restore(&world, &good)).succeeds();
    assert_eq!(
        fs::read(world.db.file().with_added_extension("backups").join("before-restore-2.db-wal"))
            .unwrap(),
        b"games"
    );
}

#[test]
fn a_backup_made_under_load_is_consistent() {
    let (world, folder) = (Setup::new().child_process().sqlite().start(), TempDir::new().unwrap());
    let file = folder.path().join("copy.db");
    let mut crowd = Crowd::gather(&world.telegram, &[Game::Solo], 20, 1);
    crowd.play_moves(300);
    let mut command = backup(&world, &file);
    let backing_up = thread::spawn(move || run(&mut command));
    while !backing_up.is_finished() {
        crowd.play_moves(1);
    }
    backing_up.join().unwrap().succeeds();
    crowd.finish();
    world.settle().ignore();

    let copy = Database::copy_of(&file);
    assert_eq!(copy.rows("PRAGMA integrity_check"), [["ok"]]);
    let results = copy.number("SELECT COUNT(*) FROM results WHERE ranked = 1");
    let counted = copy.number("SELECT SUM(games) FROM standings WHERE scope = 0 AND period = 0");
    assert!(results > 0 && results == counted, "{results} results, {counted} in the standings");
}

#[test]
fn a_backup_is_as_private_as_the_database() {
    let (world, folder) = (Setup::new().sqlite().start(), TempDir::new().unwrap());
    let file = folder.path().join("copy.db");
    run(&mut backup(&world, &file)).succeeds();
    for file in [file, world.db.file()] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_backup_that_cannot_be_made_leaves_nothing_and_overwrites_nothing() {
    let (world, folder) = (stopped_world(), TempDir::new().unwrap());
    let file = folder.path().join("copy.db");
    run(&mut backup(&world, &file)).fails_with(&["there is no database"]);
    fs::write(world.db.file(), "a shopping list").unwrap();
    run(&mut backup(&world, &file)).fails_with(&["can't back up", "not a database"]);
    run(&mut backup(&world, &folder.path().join("no-such-folder/copy.db")))
        .fails_with(&["no-such-folder"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    for taken in [folder.path().join("copy.db.partial"), file.clone()] {
        fs::write(&taken, "yesterday's").unwrap();
        run(&mut backup(&world, &file))
            .fails_with(&[&format!("{} already exists", taken.display())]);
        assert_eq!(fs::read_to_string(&taken).unwrap(), "yesterday's");
    }
}

#[test]
fn postgresql_is_sent_to_its_own_tool() {
    let world = stopped_world();
    let url = world.url("/bot").replace("http://", &format!("postgres://me:{PASSWORD}@"));
    run(world.command().args(["backup", "copy.db", "--database", &url])).fails_with(&["pg_dump"]);
}
