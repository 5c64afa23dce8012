//! Both rounds at once.

use super::{edited, key_in, keypad, tap};
use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{World, minutes, seconds},
    shortcuts::open_duel_by_link,
};

#[test]
fn it_ends_as_soon_as_the_result_is_certain() {
    let world = World::new();
    for (options, last, verdict) in
        [("together", "0123", "🏆 Bob"), ("одновременно", BOBS_SECRET, "🤝")]
    {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let board = club.opened(options);
        alice.replies(&board, "9876").message().has("9876");
        bob.plays(&board, ["7208", ALICES_SECRET]).lacks("🏆");
        bob.replies(&board, "5634").is_refusal("It's not your turn to guess");
        alice.replies(&board, last).message().has(verdict);
        assert!(club.alices_record().is_some());
    }
}

#[test]
fn each_player_has_their_own_draft_and_clock() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = keypad(alice, &club.opened("together 2m"));
    tap(alice, &board, "98");
    tap(bob, &board, "72");
    edited(&key_in(alice, &board, "76")).has("9876");
    world.pass(seconds(50)).is_silence();
    edited(&key_in(bob, &board, "08")).has("7208");
    world.pass(seconds(10)).message().has("Alice");
    world.pass(minutes(1)).ignore().has("🏆 Bob").has("Alice");
}

#[test]
fn a_wrong_claim_loses_and_manual_answers_are_refused_with_the_reason() {
    let world = World::new();
    let club @ Club { alice, carol, group, .. } = &Club::new(&world);
    carol.says(group, "/duel together manual").is_refusal("need turns");
    alice.replies(&club.begun("together"), "/claim 9876").message().has("🏆 Bob");
}

#[test]
fn it_works_by_link_in_the_queue_and_against_the_bot() {
    let world = World::new();
    let [alice, bob, carol, dave, erin] = world.users(["Alice", "Bob", "Carol", "Dave", "Erin"]);
    open_duel_by_link([&alice, &bob], "together").ignore();
    let moved = alice.tells("9876");
    moved.to(&alice).has("9876");
    assert_eq!(moved.edit().has("9876").chat, bob.id(), "the opponent's board follows");

    for player in [&carol, &dave] {
        let menu = player.tells("/duel together").message();
        player.presses(&menu, "Anyone").ignore();
    }
    carol.tells(ALICES_SECRET).message();
    dave.tells(BOBS_SECRET).ignore().has("Carol: move 1").has("Dave: move 1");

    erin.tells("/duel bot together").message();
    let opened = erin.tells(ALICES_SECRET);
    opened.ignore().has("Erin: move 1");
    let moved = erin.tells("9876");
    let shown = [moved.messages(), moved.edits.clone()].concat().pop().unwrap();
    assert!(shown.rows().len() >= 2, "the bot guesses too: {shown}");
}
