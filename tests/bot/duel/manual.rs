//! The keeper answers, and the bot is the silent referee.
//!
//! Bob's first guess, 7208, is `0🐂 1🐄`; and 5634 is `1🐂 1🐄`.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Message, World, seconds},
};

#[test]
fn a_duel_is_played_with_answers_by_button_and_by_text() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let asked = club.begun("manual").has("❓ 7208").lacks_button("4🐂").lacks_button("3🐂 1🐄");
    assert!(asked.rows().is_empty() && !asked.silent && asked.mentions() == [alice.id()]);
    bob.replies(&asked, "5634").is_refusal("Wait for the answer to your last guess");

    let tap = alice.presses(&asked, "0🐂 1🐄");
    assert!(tap.toast().has(ALICES_SECRET).has("7208").has("0🐂 1🐄").alert);
    let board = tap.message().has("1. 7208  0🐂 1🐄").lacks("❓");
    assert!(!board.silent && board.mentions() == [bob.id()]);

    bob.replies(&board, "5634").message().has("❓ 5634");
    let board = alice.says(group, "/answer 1 1").message().has("2. 5634  1🐂 1🐄");
    let board = bob.replies(&board, ALICES_SECRET).message().has("4🐂 0🐄").lacks("❓");

    let asked = alice.replies(&board, "9345").message().has("❓ 9345");
    let board = bob.replies(&asked, "1б2к").message();
    alice.replies(&board, format!("/claim {BOBS_SECRET}")).message().has("🎯").has("🏆 Alice");
}

#[test]
fn only_the_keeper_answers_and_only_what_is_possible() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    let board = club.opened("manual");
    alice.replies(&board, "0 1").is_refusal("There is no guess waiting for an answer");
    let asked = bob.replies(&board, "7208").message();
    for text in ["3 1", "4 0", "2 3"] {
        alice.replies(&asked, text).is_refusal("Please count again");
    }
    for (user, why) in [(bob, "Only the player whose secret"), (carol, "someone else")] {
        user.replies(&asked, "/answer 0 1").is_refusal(why);
        user.presses(&asked, "0🐂 1🐄").is_toast(why);
    }
    alice.says(group, "/board").message().has("❓ 7208").has_button("0🐂 1🐄");
}

#[test]
fn a_keepers_refused_answer_is_explained_as_an_answer() {
    let world = World::new();
    for (board, text) in [
        ((|club| club.begun("")) as fn(&Club) -> Message, "1 2"),
        (|club| club.opened("manual"), "0"),
        (|club| club.begun("manual"), "1 2 3"),
    ] {
        let club = Club::new(&world);
        let board = board(&club);
        let [bare, spelled] = [text.into(), format!("/answer {text}")]
            .map(|text: String| club.alice.replies(&board, text).is_refusal("answer").text);
        assert_eq!(bare, spelled);
    }
}

#[test]
fn nothing_betrays_a_wrong_answer() {
    let world = World::new();
    let [right, wrong] = ["0🐂 1🐄", "2🐂 0🐄"].map(|answer| {
        let club = Club::new(&world);
        let tap = club.alice.presses(&club.begun("manual"), answer);
        let board = tap.message().has(answer);
        let labels: Vec<_> = board.buttons().map(|button| &button.label).collect();
        // One line only spells the given answer out.
        let text: Vec<_> = board.text.lines().filter(|line| !line.contains("in words")).collect();
        format!("{text:?} {labels:?} {} {:?}", board.silent, tap.toast()).replace(answer, "")
    });
    assert_eq!(right, wrong);
}

#[test]
fn whatever_the_guesser_does_next_a_wrong_answer_loses_first() {
    let world = World::new();
    for next in ["5634", ALICES_SECRET, "/claim 9876", "/giveup", "leaves", "waits"] {
        let club @ Club { alice, bob, group, .. } = &Club::new(&world);
        let board = alice.replies(&club.begun("manual 30s"), "2 0").message();
        let outcome = match next {
            "leaves" => bob.leaves(group),
            "waits" => world.pass(seconds(30)),
            text => bob.replies(&board, text),
        };
        outcome.ignore().has("🏆 Bob").has("2🐂 0🐄").has("0🐂 1🐄");
    }
}

#[test]
fn a_guess_that_was_never_answered_is_still_a_move() {
    let world = World::new();
    for keeper_gives_up in [true, false] {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let asked = club.begun("manual");
        let quitter = if keeper_gives_up { alice } else { bob };
        let result = quitter.replies(&asked, "/giveup").message().has("🏆").lacks("❓");
        result.has("1. 7208  0🐂 1🐄").has("Bob: not found in 1 move");
        bob.presses(&result, "Review").has("7208");
    }
}

#[test]
fn an_answer_can_be_corrected_until_the_guesser_acts() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let asked = club.begun("manual");
    let board = alice.replies(&asked, "2 0").message();
    bob.replies(&board, "1123").is_refusal("The digit 1 repeats");
    bob.replies(&board, "7208").is_refusal("was move 1: 2🐂 0🐄");

    alice.presses(&asked, "1🐂 0🐄").message().has("1. 7208  1🐂 0🐄").has("2🐂 0🐄");
    let board = alice.replies(&board, "0 1").message().has("1. 7208  0🐂 1🐄").has("1🐂 0🐄");
    bob.replies(&board, "5634").message().has("❓ 5634").lacks("🏆");
}

#[test]
fn an_answer_to_an_earlier_guess_is_refused() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let guess = bob.replies(&club.opened("manual"), "7208");
    let asked = guess.message();
    let board = alice.replies(&guess.posted(), "/answer 0 1").message().has("0🐂 1🐄");
    bob.replies(&board, "5634").message();

    alice.presses(&asked, "1🐂 1🐄").is_toast("for an earlier guess");
    for earlier in [&guess.posted(), &asked, &board] {
        alice.replies(earlier, "/answer 1 1").is_refusal("That is for an earlier guess");
    }
    alice.says(group, "/board").message().has("❓ 5634").has("1. 7208  0🐂 1🐄");
}

#[test]
fn an_answer_that_replies_to_no_guess_counts_for_the_latest() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let round_one = club.opened("manual");
    bob.replies(&round_one, "7208").message();
    alice.replies(&round_one, "0 1").message().has("1. 7208  0🐂 1🐄");

    let round_two = bob.replies(&round_one, ALICES_SECRET).message();
    alice.replies(&round_two, "9345").message();
    bob.replies(&round_two, "1 2").message().has("1. 9345  1🐂 2🐄");
}

#[test]
fn an_answer_dated_before_the_guess_is_refused() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.replies(&club.begun("manual"), "0 1").message();
    world.pass(seconds(5)).is_silence();
    bob.replies(&board, "5634").message();

    alice
        .sends(Message { date: board.date, ..alice.draft(group, "/answer 0 2") })
        .is_refusal("That is for an earlier guess");
    alice.says(group, "/answer 1 1").message().has("2. 5634  1🐂 1🐄");
}
