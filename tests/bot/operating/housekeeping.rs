//! What nothing needs any more is cleared out, and nothing else is.

use std::time::Duration;

use crate::rig::{World, hours, minutes};

fn count(world: &World, rows: &str) -> i64 {
    world.db.number(&format!("SELECT COUNT(*) FROM {rows}"))
}

/// Nothing goes until Telegram's own date says that the time has come.
fn skip_and_sweep(world: &World, time: Duration) {
    world.skip(time).is_silence();
    world.user("Dave").tells("/rules").message();
    world.pass(minutes(10)).is_silence();
}

#[test]
fn update_ids_are_kept_for_longer_than_telegram_keeps_updates() {
    let world = World::new();
    world.user("Alice").tells("/help").message();
    skip_and_sweep(&world, hours(47));
    assert_eq!(count(&world, "handled"), 2);
    skip_and_sweep(&world, hours(2));
    assert_eq!(count(&world, "handled"), 2, "only the two later ones");
}

#[test]
fn dead_jobs_and_letters_go() {
    let world = World::new();
    world.db.rows("INSERT INTO jobs VALUES (1, 'unreadable', 0)");
    world.db.rows("INSERT INTO outbox VALUES (2, 'unreadable', NULL, 0)");
    world.restart().is_silence();
    skip_and_sweep(&world, hours(1));
    assert_eq!((count(&world, "jobs"), count(&world, "outbox")), (0, 0));
}

#[test]
fn a_lapsed_challenge_leaves_no_game_behind() {
    let world = World::new();
    world.user("Alice").says(&world.group(), "/duel@bot").message();
    world.fast_forward(hours(25)).ignore();
    assert_eq!((count(&world, "games"), count(&world, "seats")), (0, 0));
}

#[test]
fn past_periods_go_while_results_and_live_games_stay() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    alice.tells("/new").message();
    alice.tells(world.secret(&alice)).has("🎉");
    let board = bob.says(&group, "/new@bot").message();
    assert!(count(&world, "standings WHERE period <> 0") > 0);

    skip_and_sweep(&world, hours(24 * 40));
    assert_eq!(count(&world, "standings WHERE period <> 0"), 0);
    assert_eq!(count(&world, &format!("messages WHERE chat_id = {}", alice.id())), 0);
    assert_eq!(count(&world, "results"), 1);
    alice.tells("/top solo").has("Alice");
    bob.replies(&board, world.secret(&group)).has("🎉");
}
