//! Reminders, forfeits and lapses, and the time that counts against nobody.

use std::time::Duration;

use crate::{
    club::{ALICES_SECRET, Club, assert_void},
    rig::{Fault, Message, World, hours, minutes, seconds},
};

/// The message that ends a duel after just this long. Only a reminder may come before it.
#[track_caller]
fn ending_after(world: &World, time: Duration) -> Message {
    for reminder in world.pass(time - seconds(2)).messages() {
        reminder.has_button("🏳️");
    }
    world.pass(seconds(3)).message().lacks_button("🏳️")
}

#[test]
fn a_clock_gives_one_reminder() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    club.begun("10m");
    let reminder = world.pass(minutes(10) - seconds(1)).message().has("1. 7208");
    assert!(!reminder.silent && reminder.mentions() == [bob.id()]);
    world.pass(seconds(1)).message().has("🏆 Alice");
}

#[test]
fn a_board_tells_the_time_that_is_left() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    club.accepted("10m").has("within 1 day");
    world.fast_forward(hours(12) + minutes(5)).message().has("within 11 hours");
    club.set_secrets().has("10 min");
    world.pass(minutes(3)).is_silence();
    bob.says(group, "/board").message().has("7 min").lacks("10 min");
    world.pass(minutes(2)).message().has("5 min").lacks("10 min");
}

#[test]
fn a_keeper_who_owes_an_answer_loses_on_time() {
    let world = World::new();
    Club::new(&world).begun("manual 30s");
    ending_after(&world, seconds(30)).has("🏆 Bob");
}

#[test]
fn running_out_before_the_first_move_only_cancels() {
    let world = World::new();
    let club = Club::new(&world);
    club.alice.presses(&club.accepted("30s"), "🎲").is_toast("Your secret is");
    assert_eq!(world.fast_forward(hours(23)).message().mentions(), [club.bob.id()]);
    assert_void(&world.fast_forward(hours(2)).message());

    club.opened("30s");
    assert_void(&ending_after(&world, seconds(30)));
    assert_eq!(club.alices_record(), None);
}

#[test]
fn a_move_restarts_the_clock_and_nothing_less_does() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = club.begun("1m");
    world.pass(seconds(20)).is_silence();
    bob.replies(&board, "5634").message();
    world.pass(seconds(20)).is_silence();
    bob.replies(&board, "5634").is_refusal("was move 2: 1🐂 1🐄");
    bob.replies(&board, "/board").message();
    ending_after(&world, seconds(40)).has("🏆 Alice");
}

#[test]
fn each_correction_restarts_the_guessers_clock() {
    let world = World::new();
    let club @ Club { alice, .. } = &Club::new(&world);
    let board = alice.replies(&club.begun("manual 1m"), "2 0").message();
    for correction in ["1 0", "0 1"] {
        world.pass(seconds(20)).is_silence();
        alice.replies(&board, correction).message();
    }
    ending_after(&world, minutes(1)).has("🏆 Alice");
}

#[test]
fn round_twos_first_move_has_as_long_as_round_one_took() {
    let world = World::new();
    for (alices_moves, allowed) in [(&[][..], seconds(50)), (&["9345"], seconds(30))] {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let board = club.opened("30s");
        for guess in ["7208", "5634", "9345", "7148", ALICES_SECRET] {
            world.pass(seconds(10)).is_silence();
            bob.replies(&board, guess).message();
        }
        alice.plays(&board, alices_moves);
        ending_after(&world, allowed).has("🏆 Bob");
    }
}

/// The first poll after a gap may count as part of it, which gives him ten more at most.
#[track_caller]
fn bob_has_forty_seconds_left(world: &World) {
    world.pass(seconds(39)).message().lacks("🏆");
    world.pass(seconds(12)).message().has("🏆 Alice");
}

#[test]
fn a_clock_outlives_a_restart_and_stands_still_while_the_bot_is_down() {
    let world = World::new();
    Club::new(&world).begun("1m");
    world.pass(seconds(20)).is_silence();
    world.stop();
    world.skip(hours(3));
    world.start().is_silence();
    bob_has_forty_seconds_left(&world);
}

#[test]
fn a_clock_stands_still_while_telegram_is_out_of_reach() {
    let world = World::new();
    Club::new(&world).begun("1m");
    world.pass(seconds(20)).is_silence();
    world.outage();
    world.pass(minutes(5));
    world.heal().is_silence();
    bob_has_forty_seconds_left(&world);
}

#[test]
fn a_clock_starts_when_its_prompt_is_delivered() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = club.begun("30s");
    world.fail(Fault::too_many_requests(60));
    bob.replies(&board, "5634").is_silence();
    world.pass(seconds(60)).message().has("2. 5634").lacks("🏆");
    ending_after(&world, seconds(30)).has("🏆 Alice");
}

#[test]
fn a_challenge_lapses_after_a_day_or_one_clock_if_that_is_longer() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let short = alice.says(group, "/duel 30s").message();
    let long = bob.says(group, "/duel 30h").message();
    world.fast_forward(hours(23)).is_silence();
    world.fast_forward(hours(2)).message().has("Alice");
    carol.presses(&short, "✅").is_toast("This button no longer works");

    world.fast_forward(hours(4)).is_silence();
    world.fast_forward(hours(2)).message().has("Bob");
    carol.presses(&long, "✅").is_toast("This button no longer works");
    alice.says(group, "/duel").message().has_button("✅");
}
