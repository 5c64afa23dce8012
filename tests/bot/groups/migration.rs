//! A group becomes a supergroup, and the bot may learn of it in any order.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Fault, World, seconds},
    shortcuts::puzzle,
};

/// A Russian-speaking group in which Alice has won one duel, and Bob has begun the next.
fn lived_in(world: &World) -> Club<'_> {
    let alice = world.user_with("Alice", None, Some("ru"));
    let club = Club { alice, ..Club::in_group(world, world.basic_group()) };
    club.bob.replies(&club.begun(""), "/giveup").message();
    club.begun("1m");
    club
}

/// Checks that the duel, the language and the standings have all followed.
#[track_caller]
fn plays_on(club: &Club) {
    let Club { alice, bob, group, .. } = club;
    let board = bob.says(group, format!("/guess {ALICES_SECRET}")).to(group).has("1. 7208");
    assert!(alice.replies(&board, BOBS_SECRET).to(group).has("🏆 Alice").is_russian());
    assert_eq!(club.alices_record(), Some([2, 0, 0]));
}

#[test]
fn everything_follows_the_service_messages() {
    let world = World::new();
    let old = lived_in(&world);
    let new = Club { group: old.group.migrate(), ..old.clone() };
    old.alice.announces_migration(&old.group).to(&new.group).has("1. 7208");
    plays_on(&new);
}

#[test]
fn everything_follows_an_error_on_sending() {
    let world = World::new();
    let old = lived_in(&world);
    let new = Club { group: old.group.migrate(), ..old.clone() };
    let reminder = world.pass(seconds(30)).to(&new.group);
    assert_eq!(reminder.mentions(), [old.bob.id()]);
    old.alice.announces_migration(&old.group).is_silence();
    plays_on(&new);
}

#[test]
fn what_was_played_under_the_new_id_first_is_merged() {
    let world = World::new();
    let old = lived_in(&world);
    let new @ Club { carol, group, .. } = &Club { group: old.group.migrate(), ..old.clone() };
    carol.says(group, "/new").message();
    carol.says(group, format!("/g {}", world.secret(group))).message().has("🎉");

    old.alice.announces_migration(&old.group).to(group).has("1. 7208");
    plays_on(new);
    new.bob.says(group, "/top solo").message().has("Carol");
}

#[test]
fn a_game_begun_under_each_id_is_played_to_its_end() {
    let world = World::new();
    let (alice, old) = (world.user("Alice"), world.basic_group());
    alice.says(&old, "/new").message();
    let (first_secret, new) = (world.secret(&old), old.migrate());
    let second = alice.says(&new, "/new").message();
    let second_secret = world.secret(&new);

    let first = alice.announces_migration(&old).to(&new);
    alice.replies(&second, second_secret).message().has("🎉");
    alice.replies(&first, first_secret).message().has("🎉");
}

#[test]
fn a_puzzle_that_shows_under_both_ids_counts_once() {
    let world = World::new();
    let Club { alice, bob, group: old, .. } = &Club::in_group(&world, world.basic_group());
    for user in [alice, bob] {
        user.says(old, "/daily").message();
        puzzle(&world, user, 1);
    }
    let new = &old.migrate();
    alice.says(new, "/daily").message().has("Alice").lacks("Bob");
    alice.announces_migration(old).is_silence();
    alice.says(new, "/top daily").message().has("Alice — 1 puzzle").has("Bob — 1 puzzle");
}

#[test]
fn an_unsent_result_follows() {
    let world = World::new();
    let old = lived_in(&world);
    world.fail(Fault::too_many_requests(60));
    old.bob.says(&old.group, "/giveup").is_silence();
    let new = old.group.migrate();
    old.alice.announces_migration(&old.group).to(&new).has("🏆 Alice");
    world.pass(seconds(70)).is_silence();
}

#[test]
fn an_unsent_board_follows_once_and_starts_its_clock() {
    let world = World::new();
    let old = lived_in(&world);
    world.fail(Fault::too_many_requests(60));
    old.bob.says(&old.group, "/guess 5634").is_silence();
    let new = old.group.migrate();
    old.alice.announces_migration(&old.group).to(&new).has("2. 5634");
    assert_eq!(world.pass(seconds(30)).to(&new).mentions(), [old.bob.id()]);
}

#[test]
fn an_unsent_board_that_follows_is_the_one_shown_last() {
    let world = World::new();
    let (alice, old) = (world.user("Alice"), world.basic_group());
    world.fail(Fault::too_many_requests(60));
    alice.says(&old, "/new 5").is_silence();
    let new = old.migrate();
    alice.says(&new, "/new").message();
    alice.announces_migration(&old).to(&new);
    alice.says(&new, "/guess 12345").message().has("1. 12345");
}

#[test]
fn a_player_can_still_give_up_or_leave() {
    let world = World::new();
    for leaves in [false, true] {
        let Club { alice, bob, group: old, .. } = &lived_in(&world);
        let new = &old.migrate();
        alice.announces_migration(old).to(new);
        let outcome = if leaves { bob.leaves(new) } else { bob.says(new, "/giveup") };
        outcome.to(new).has("🏆 Alice");
    }
}

#[test]
fn old_message_ids_mean_nothing_in_the_supergroup() {
    let world = World::new();
    let Club { alice, bob, group: old, .. } = &lived_in(&world);
    let new = &old.migrate();
    alice.announces_migration(old).to(new);
    // These take the ids that the finished duel's messages had.
    for guess in ["5634", "9345", "7148"] {
        let rules = bob.says(new, "/rules").message();
        bob.replies(&rules, guess).message().has(format!(". {guess}"));
    }
}
