//! A place among thousands.

use super::top;
use crate::{
    rig::{User, World},
    shortcuts::{places, solo},
};

/// Strangers with one game each, whose skills run from 5 moves to 15.
fn crowded_world() -> World {
    let world = World::new();
    world.db.rows(
        "INSERT INTO standings
         WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 10000)
         SELECT n, 0, 'solo', 0, 0, 5000 + n + 72057594037927936, 1, 1, 0, 5, 0, 1500, 80, 0.06,
         0, 0, 5000 + n FROM counter",
    );
    world.db.rows("INSERT INTO players SELECT player_id, 'Stranger', 0, '{}' FROM standings");
    world
}

#[track_caller]
fn check_places(world: &World, users: &[&User]) {
    for user in users {
        let place = world.db.number(&format!(
            "SELECT place FROM (SELECT player_id, RANK() OVER (ORDER BY rank) AS place
             FROM standings WHERE scope = 0 AND period = 0 AND hidden = 0) AS everyone
             WHERE player_id = {}",
            user.id()
        ));
        assert_eq!(places(&top(user, *user, "solo"))[10], format!("{place}. {}", user.person.name));
    }
}

#[test]
fn places_stay_exact_as_others_play_hide_and_leave() {
    let world = crowded_world();
    let [alice, bob, carol, dave, erin] = &world.users(["Alice", "Bob", "Carol", "Dave", "Erin"]);
    for (user, moves) in [(alice, 2), (bob, 6), (carol, 12)] {
        solo(&world, user, user, moves);
    }
    let check = || check_places(&world, &[carol, bob, alice]);
    check();

    // A newcomer ties with Bob, passes him, and falls behind Carol.
    for moves in [6, 1, 30] {
        solo(&world, dave, dave, moves);
        check();
    }
    solo(&world, bob, bob, 1);
    check();

    solo(&world, erin, erin, 1);
    let privacy = erin.tells("/privacy").message();
    for (button, moves) in [("Hide", 40), ("Show", 1)] {
        erin.presses(&privacy, button).edit();
        check();
        solo(&world, erin, erin, moves);
        check();
    }
    alice.presses(&alice.tells("/forget").message(), "✅").edit();
    check_places(&world, &[carol, bob]);
}

#[test]
fn a_game_that_is_counted_again_after_a_rollback_moves_a_place_once() {
    let world = crowded_world();
    let [alice, bob, carol] = &world.users(["Alice", "Bob", "Carol"]);
    solo(&world, carol, carol, 12);
    check_places(&world, &[carol]);

    alice.tells("/new").message();
    bob.tells("/new").message();
    world.db.rows(&format!("UPDATE games SET state = 'torn' WHERE chat_id = {}", bob.id()));
    let secret = world.secret(alice);
    let replies = world.at_once(|| drop((alice.tells(secret), bob.tells("1234"))));
    replies.to(alice).has("🎉");
    replies.to(bob).has("Sorry");
    check_places(&world, &[carol]);
}
