//! What nothing needs any more is cleared out, and nothing else is.

use crate::rig::{World, hours, minutes};

fn count(world: &World, rows: &str) -> i64 {
    world.db.number(&format!("SELECT COUNT(*) FROM {rows}"))
}

#[test]
fn update_ids_are_kept_for_longer_than_telegram_keeps_updates() {
    let world = World::new();
    world.user("Alice").tells("/help").message();
    world.skip(hours(47)).is_silence();
    assert_eq!(count(&world, "handled"), 1);
    world.skip(hours(2)).is_silence();
    assert_eq!(count(&world, "handled"), 0);
}

#[test]
fn dead_jobs_and_letters_go() {
    let world = World::new();
    world.db.rows("INSERT INTO jobs VALUES (1, 'unreadable')");
    world.db.rows("INSERT INTO outbox VALUES (2, 'unreadable', NULL)");
    world.restart().is_silence();
    world.skip(hours(1)).is_silence();
    assert_eq!((count(&world, "jobs"), count(&world, "outbox")), (0, 0));
}

#[test]
fn a_lapsed_challenge_leaves_no_game_behind() {
    let world = World::new();
    world.user("Alice").says(&world.group(), "/duel@bot").message();
    world.pass(minutes(11)).ignore();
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

    world.skip(hours(24 * 40)).is_silence();
    assert_eq!(count(&world, "standings WHERE period <> 0"), 0);
    assert_eq!(count(&world, &format!("messages WHERE chat_id = {}", alice.id())), 0);
    assert_eq!(count(&world, "results"), 1);
    alice.tells("/top solo").has("Alice");
    bob.replies(&board, world.secret(&group)).has("🎉");
}
