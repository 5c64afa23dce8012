//! A disk that fills up and is freed again, played by a limit on the size of the bot's files.

use std::process::Command;

use super::{audit, crowd, size};
use crate::rig::{Process, Setup, World, eventually};

fn limit_files(world: &World, bytes: &str) {
    let pid = format!("--pid={}", world.process().id());
    // Only the soft limit is set, so that it can be lifted again without privileges.
    let mut prlimit =
        Process::spawn(Command::new("prlimit").args([pid, format!("--fsize={bytes}:")]));
    assert!(prlimit.wait().success(), "{}", prlimit.log());
}

fn until_health_is(world: &World, healthy: bool) {
    eventually("/healthz changes", || {
        world.get("/healthz").filter(|(status, _)| (*status == 200) == healthy)
    });
}

#[test]
fn a_move_that_cannot_be_stored_is_not_confirmed() {
    let world = Setup::new().child_process().sqlite().start();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    let secret = world.secret(&alice);
    until_health_is(&world, true);
    // Or the board's delivery would be the first thing not stored, and the board would be repeated.
    eventually("the outbox empties", || {
        (world.db.number("SELECT COUNT(*) FROM outbox") == 0).then_some(())
    });

    limit_files(&world, "0");
    world.without_waiting(|| drop(alice.tells(secret)));
    until_health_is(&world, false);
    assert_eq!(world.telegram.with(|state| state.updates.unconfirmed()), 1);
    assert!(world.telegram.with(|state| state.journal.is_empty()), "the bot spoke too soon");

    // The next process has no limit, and gets the move from Telegram again.
    world.kill();
    assert_eq!(world.start().has("🎉").rows().len(), 1);
}

#[test]
fn play_resumes_by_itself_when_there_is_room_again() {
    let world = Setup::new().child_process().sqlite().start();
    let mut crowd = crowd(&world, 40);
    let bystander = world.user("Bob");
    for _ in 0..size(1, 10) {
        crowd.play_moves(200);
        limit_files(&world, "0");
        // All of the crowd's moves may have been stored by now, but this one hasn't.
        world.without_waiting(|| drop(bystander.tells("/help")));
        until_health_is(&world, false);
        limit_files(&world, "unlimited");
        until_health_is(&world, true);
    }
    crowd.finish();
    audit(&world, &crowd);
}

#[test]
fn the_app_answers_503_and_queues_nothing() {
    let world = Setup::new().child_process().sqlite().app().start();
    let page = world.user("Alice").page();
    page.starts("solo");
    limit_files(&world, "0");
    // This one is in the batch that is being tried again.
    page.post("/api/start", "kind=learn").is(503);
    until_health_is(&world, false);
    page.get("/api/home").is(503);
    page.post("/api/start", "kind=think").is(503);

    limit_files(&world, "unlimited");
    until_health_is(&world, true);
    page.get("/api/home").is(200);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 2);
}
