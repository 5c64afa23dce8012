//! `bulls-and-cows check`. Every address that it is given is on loopback.

mod database;
mod ports;
mod telegram;

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::{run::run, stopped_world, until_health_is};
use crate::rig::{Setup, World};

/// Each finding, with its advice, on one line with single spaces.
pub struct Report(Vec<String>);

/// Also asserts that the exit code agrees with the report, and that no secret is in it.
#[track_caller]
pub fn check(world: &World) -> Report {
    let done = run(world.command().arg("check").args(world.flags()));
    let has_fault = done.stdout.lines().any(|line| line.starts_with("FAULT"));
    assert_eq!(done.status.code(), Some(has_fault.into()), "{done:#?}");
    let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    Report(done.stdout.replace("\n ", " ").lines().map(tidy).collect())
}

impl Report {
    /// A finding starts so, and has all of these in it.
    #[track_caller]
    pub fn has(&self, start: &str, parts: &[&str]) -> &Self {
        let fits =
            |line: &String| line.starts_with(start) && parts.iter().all(|p| line.contains(p));
        assert!(self.0.iter().any(fits), "no {start} with {parts:?} in {:#?}", self.0);
        self
    }

    #[track_caller]
    fn has_no_fault(&self) -> &Self {
        assert!(!self.0.iter().any(|line| line.starts_with("FAULT")), "{:#?}", self.0);
        self
    }
}

/// All that is in the bot's folder and in its database's.
fn files(world: &World) -> BTreeMap<PathBuf, Vec<u8>> {
    let (command, database) = (world.command(), world.db.file());
    let folders = [command.get_current_dir().unwrap(), database.parent().unwrap()];
    let paths = folders.into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    paths
        .map(|entry| entry.unwrap().path())
        .map(|path| {
            (path.clone(), if path.is_dir() { Vec::new() } else { fs::read(path).unwrap() })
        })
        .collect()
}

#[test]
fn before_a_first_start_it_only_asks_two_questions() {
    let world = stopped_world();
    check(&world)
        .has_no_fault()
        .has("ok Token", &["@bulls_test_bot"])
        .has("ok Webhook", &["polls"])
        .has("note Database", &["bot.db doesn't exist yet", "first start"])
        .has("ok Health", &["no bot is running"]);
    assert!(files(&world).is_empty());
    let calls = world.telegram.with(|state| BTreeMap::from_iter(state.calls.clone()));
    assert_eq!(Vec::from_iter(calls.keys()), ["getme", "getwebhookinfo"]);
}

#[test]
fn beside_a_running_bot_it_disturbs_nothing() {
    for setup in [Setup::new(), Setup::new().webhook()] {
        let world = setup.child_process().start();
        let alice = world.user("Alice");
        alice.tells("/new").message();
        until_health_is(&world, 200, "ok");
        check(&world)
            .has_no_fault()
            .has("ok Webhook", &[])
            .has("ok Database", &["up to date"])
            .has("ok Health", &["says: ok"]);
        let outcome = alice.tells(world.secret(&alice));
        assert!(outcome.failures.is_empty());
        outcome.has("🎉");
    }
}

#[test]
fn a_bad_setting_names_itself_as_at_a_start() {
    run(stopped_world().command().arg("check")).fails_with(&["TELOXIDE_TOKEN is not set"]);
}
