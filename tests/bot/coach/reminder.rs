//! `🔔`: the reminder of the daily puzzle.

use crate::{
    rig::{Message, Setup, User, World, hours, minutes},
    shortcuts::{find_in, puzzle},
};

fn morning() -> World {
    Setup::new().at("2026-01-14T09:00:00Z").start()
}

/// Plays today's puzzle, and turns the reminder on.
fn subscribe(world: &World, user: &User) -> Message {
    user.presses(&puzzle(world, user, 1), "🔔").message()
}

#[test]
fn it_comes_at_the_time_of_day_when_the_player_last_played() {
    let world = morning();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    puzzle(&world, &bob, 1);
    let result = puzzle(&world, &alice, 1);
    world.skip(hours(3)).is_silence();
    alice.presses(&result, "🔔").message();
    world.restart().is_silence();
    world.skip(hours(21) - minutes(1)).is_silence();
    let reminder = world.skip(minutes(2)).message().has("Streak: 1 day");
    assert_eq!(reminder.chat, alice.id());

    world.skip(hours(5)).is_silence();
    alice.presses(&reminder, "Solve it").message();
    find_in(&world, &alice, &alice, 1);
    // Whoever has played before their usual time isn't reminded that day.
    world.skip(hours(22)).is_silence();
    puzzle(&world, &alice, 1);
    world.skip(hours(2) + minutes(1)).is_silence();
    world.skip(hours(22)).message().has("Streak: 3 days");
}

#[test]
fn it_stops_after_three_are_ignored_and_playing_starts_the_count_again() {
    let world = morning();
    let alice = world.user("Alice");
    subscribe(&world, &alice);
    for plays in [true, false] {
        for is_last in [false, false, true] {
            assert_eq!(world.skip(hours(24)).message().text.contains("last reminder"), is_last);
        }
        if plays {
            puzzle(&world, &alice, 1);
        }
    }
    world.skip(hours(24)).is_silence();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM reminders"), 0);
}

#[test]
fn one_tap_blocking_the_bot_or_being_forgotten_stops_it() {
    let world = morning();
    let users @ [alice, bob, carol, dave] = &world.users(["Alice", "Bob", "Carol", "Dave"]);
    let notes = users.each_ref().map(|user| subscribe(&world, user));
    alice.presses(&notes[0], "🔕").edit().has_button("🔔");
    bob.blocks_bot().is_silence();
    carol.presses(&carol.tells("/forget").message(), "✅").edit();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM reminders"), 1);
    dave.presses(&world.skip(hours(24)).message(), "🔕").edit();
    world.skip(hours(24)).is_silence();
}

#[test]
fn one_that_an_outage_has_made_hours_late_waits_for_the_next_day() {
    let world = morning();
    subscribe(&world, &world.user("Alice"));
    world.skip(hours(24 + 14)).is_silence();
    world.skip(hours(10)).message().has("🔔");
}
