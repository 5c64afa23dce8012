//! Telegram's limits on the bot, and the bot's limit on a user.

use std::collections::VecDeque;

use crate::{
    club::Club,
    rig::{Message, Outcome, Setup, User, World, minutes, seconds},
    shortcuts::misses,
};

/// A manual duel, as the lines that follow each of the bot's messages to the group.
const SCRIPT: [&[(&str, &str)]; 10] = [
    &[("Alice", "/duel manual 30s @bob#")],
    &[("Bob", "/accept")],
    &[("Alice", "/secret 1574"), ("Bob", "/secret 5391")],
    &[("Bob", "/guess 7208")],
    &[("Alice", "/answer 2 0")],
    &[("Alice", "/answer 0 1")],
    &[("Bob", "/guess 1574")],
    &[("Alice", "/guess 9345")],
    &[("Bob", "/answer 1 2")],
    &[("Alice", "/guess 5391")],
];

#[test]
fn five_duels_share_twenty_messages_a_minute_and_nobody_loses_on_time() {
    let world = Setup::new().flood_limits().start();
    let group = world.group();
    let names = |duel| ["Alice", "Bob"].map(|name| format!("{name}{duel}"));
    let players: Vec<_> = (0..5).map(|duel| names(duel).map(|name| world.user(&name))).collect();
    let read = |outcome: Outcome| {
        assert!(outcome.failures.is_empty(), "Telegram had to slow the bot down");
        outcome.ignore().all_to(&group)
    };
    let act = |duel: usize, step: usize| {
        let lines = SCRIPT.get(step).copied().unwrap_or_default().iter();
        let say = |&(name, line): &(&str, &str)| {
            let user = &players[duel][usize::from(name == "Bob")];
            let line = line.replace('#', &duel.to_string());
            read(if line.starts_with("/secret") {
                user.tells(line)
            } else {
                user.says(&group, line)
            })
        };
        lines.flat_map(say).collect::<Vec<_>>()
    };

    // Each pair acts as soon as it sees its message, and no sooner.
    let mut seen: [Vec<Message>; 5] = Default::default();
    let mut unread: VecDeque<_> = (0..5).flat_map(|duel| act(duel, 0)).collect();
    for _ in 0..15 {
        while let Some(message) = unread.pop_front() {
            let is_about = |&duel: &usize| names(duel).iter().any(|n| message.text.contains(n));
            let duel = (0..5).find(is_about).unwrap();
            seen[duel].push(message);
            unread.extend(act(duel, seen[duel].len()));
        }
        unread.extend(read(world.pass(seconds(10))));
    }
    for messages in seen {
        assert_eq!(messages.len(), SCRIPT.len());
        messages[5].has("1. 7208  0🐂 1🐄").has("2🐂 0🐄");
        messages[9].has("🤝");
    }
}

#[test]
fn in_a_busy_group_only_plain_boards_and_refusals_give_way() {
    let world = Setup::new().flood_limits().start();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    let asked = club.begun("manual");
    let solo = carol.says(group, "/new").message();
    let mut guesses = misses(world.secret(group));
    carol.plays(&solo, guesses.by_ref().take(10));
    for _ in 0..5 {
        bob.says(group, "/rules").message();
    }

    let held_back = world.at_once(|| {
        carol.replies(&solo, "1123");
        guesses.take(5).for_each(|guess| drop(carol.replies(&solo, guess)));
        alice.replies(&asked, "2 0");
        alice.replies(&asked, "0 1");
        alice.replies(&asked, "/giveup");
    });
    held_back.is_silence();

    let later = world.pass(minutes(1));
    // Alice has gone longer without a turn than Carol.
    let [_answer, solo, correction, result] = &later.messages()[..] else {
        panic!("expected one board of each game, a correction and a result");
    };
    assert!(solo.rows().len() == 15 && later.failures.is_empty());
    correction.has("1. 7208  0🐂 1🐄").has("2🐂 0🐄");
    result.has("🏆 Bob");
}

#[test]
fn other_chats_feel_nothing_of_a_busy_group() {
    let world = Setup::new().flood_limits().start();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let burst = world.at_once(|| (0..40).for_each(|_| drop(alice.says(group, "/rules"))));
    assert_eq!(burst.messages().len(), 15);
    bob.tells("/new").to(bob).has("Bob");
    bob.says(&world.group(), "/new").message().has("Bob");
}

/// Uses up a user's minute with presses, whose answers aren't paced.
fn flood(world: &World, user: &User, under: &Message, presses: usize) {
    world.at_once(|| (0..presses).for_each(|_| drop(user.presses_data(under, "?"))));
}

#[test]
fn past_120_updates_a_minute_a_user_gets_one_notice_and_then_silence() {
    let world = Setup::new().flood_limits().start();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    flood(&world, &alice, &alice.tells("/new").message(), 118);
    alice.tells("/board").message().has_button("🏳️");
    alice.tells("/board").is_refusal("That's too many messages");
    alice.tells("/board").is_silence();
    alice.tells(world.secret(&alice)).is_silence();
    bob.tells("/new").message().has("Bob");

    world.pass(seconds(61)).is_silence();
    alice.tells(world.secret(&alice)).message().has("🎉");
}

#[test]
fn a_redelivered_update_counts_once_against_the_limit() {
    let world = Setup::new().flood_limits().start();
    let [alice] = world.users(["Alice"]);
    flood(&world, &alice, &alice.tells("/new").message(), 117);
    for _ in 0..2 {
        alice.tells("/board").message().has_button("🏳️");
        world.redeliver().is_silence();
    }
    alice.tells("/board").is_refusal("That's too many messages");
}

#[test]
fn the_limit_never_drops_a_move_that_is_owed_in_a_duel() {
    let world = Setup::new().flood_limits().start();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let keypad = club.accepted("manual");
    for user in [alice, bob] {
        flood(&world, user, &keypad, 125);
        user.says(group, "/help").is_silence();
    }
    let asked = bob.replies(&club.set_secrets(), "7208").message();
    alice.presses(&asked, "0🐂 1🐄").message();
    bob.says(group, "/guess 5634").message();
    alice.says(group, "/answer 1 1").message().has("2. 5634  1🐂 1🐄");
}

#[test]
fn a_backlog_does_not_trip_the_limit() {
    let world = Setup::new().flood_limits().start();
    let Club { alice, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/new").message();
    world.stop();
    for _ in 0..150 {
        world.skip(seconds(1));
        alice.replies(&board, "hello?");
    }
    alice.replies(&board, world.secret(group));
    world.start().message().has("🎉");
}
