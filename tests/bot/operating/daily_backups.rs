//! The copies that the bot keeps by itself.

use std::{
    fs::{self, File},
    path::PathBuf,
    time::SystemTime,
};

use super::stopped_world;
use crate::rig::{Database, World, hours};

fn folder(world: &World) -> PathBuf {
    world.db.file().with_added_extension("backups")
}

fn names(world: &World) -> Vec<String> {
    let entries = fs::read_dir(folder(world)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn leave(world: &World, files: &[(&str, u64)]) {
    fs::create_dir_all(folder(world)).unwrap();
    for &(name, age) in files {
        File::create(folder(world).join(name))
            .unwrap()
            .set_modified(SystemTime::now() - hours(age))
            .unwrap();
    }
}

#[test]
fn three_daily_copies_are_kept_and_none_outlives_a_week() {
    let world = stopped_world();
    leave(
        &world,
        &[
            ("daily-a.db", 23),
            ("daily-b.db", 49),
            ("before-2.db", 160),
            ("before-1.db", 170),
            ("daily-x.db.partial", 1),
            ("mine.db", 999),
        ],
    );
    world.start().is_silence();
    world.user("Alice").tells("/new").message();
    world.stop();
    assert_eq!(names(&world), ["before-2.db", "daily-a.db", "daily-b.db", "mine.db"]);

    leave(&world, &[("daily-a.db", 25), ("daily-c.db", 73)]);
    world.start().is_silence();
    let mut kept = names(&world);
    assert_eq!(
        Database::copy_of(&folder(&world).join(kept.remove(1)))
            .number("SELECT COUNT(*) FROM games"),
        1
    );
    assert_eq!(kept, ["before-2.db", "daily-a.db", "daily-b.db", "mine.db"]);
    assert_eq!(world.metric("bulls_backup_failed"), Some(0.0));
    world.user("Bob").tells("/privacy").message().has("up to a week");
}

#[test]
fn turned_off_it_makes_no_copy_and_the_old_ones_still_expire() {
    let world = stopped_world();
    world.set_flag("--daily-backups", "off");
    leave(&world, &[("daily-a.db", 30), ("daily-b.db", 170), ("before-restore-1.db", 170)]);
    world.start().is_silence();
    assert_eq!(names(&world), ["daily-a.db"]);
}

#[test]
fn a_failure_shows_in_the_log_and_the_metrics_and_play_goes_on() {
    let world = stopped_world();
    fs::write(folder(&world), "in the way").unwrap();
    world.start().is_silence();
    world.user("Alice").tells("/new").message();
    assert_eq!(world.metric("bulls_backup_failed"), Some(1.0));
    world.stop();
    assert!(world.log().contains("can't back up"));
}
