//! A typed answer is played only if it is sure. Alice keeps 1574, and Bob's 5634 is `1🐂 1🐄`.

use crate::{
    club::Club,
    rig::{Message, Outcome, Setup, World},
};

const TRUE_ROW: &str = "1. 5634  1🐂 1🐄";
const UNKNOWN: &str = "didn't understand";

/// Returns Bob's own message, and the board that asks Alice for her answer.
#[track_caller]
fn guessed(club: &Club) -> (Message, Message) {
    let guess = club.bob.replies(&club.opened("manual"), "5634");
    (guess.posted(), guess.message())
}

/// Checks that nothing is played, and that the answer's buttons come with this one first.
#[track_caller]
fn offered(outcome: &Outcome, cause: &str, first: &str) -> Message {
    let offer = outcome.is_refusal(cause);
    assert!(
        offer.buttons().next().unwrap().label.ends_with(first),
        "expected {first} first: {offer}"
    );
    offer.has_button("0🐂 0🐄").has_button("3🐂 0🐄")
}

/// Checks that Alice has given the true answer, and so doesn't lose at Bob's next move.
#[track_caller]
fn plays_on(club: &Club, answered: &Outcome) {
    club.bob.replies(&answered.has(TRUE_ROW), "7208").message().has("❓ 7208").lacks("🏆");
}

#[test]
fn an_answer_of_known_words_with_one_reading_is_played() {
    let world = World::new();
    for text in ["1T 1F", "un toque y una fama", "1 bien 1 regular", "5634 gets 1 bull and 1 cow"] {
        let club = Club::new(&world);
        plays_on(&club, &club.alice.replies(&guessed(&club).1, text));
    }
    let club = Club::new(&world);
    club.alice.replies(&guessed(&club).1, "dos famas").message().has("1. 5634  2🐂 0🐄");
}

#[test]
fn anything_else_gets_the_buttons_with_the_likeliest_reading_first() {
    let world = World::new();
    for (text, cause, first) in [
        ("cow cow", UNKNOWN, "👉 0🐂 2🐄"),
        ("1к 1к", UNKNOWN, "👉 0🐂 2🐄"),
        ("1 бык, карова", UNKNOWN, "👉 1🐂 1🐄"),
        ("no bulls", "half an answer", "👉 0🐂 0🐄"),
        ("одна карова", UNKNOWN, "👉 0🐂 1🐄"),
        ("ББК", UNKNOWN, "👉 2🐂 1🐄"),
        ("2T", "which is bulls", "👉 2🐂 0🐄"),
        ("1 1?", "not sure", "👉 1🐂 1🐄"),
        ("/answer 1 bul 1 cow", UNKNOWN, "👉 1🐂 1🐄"),
        ("3 1", "impossible", "0🐂 0🐄"),
        ("hang on, making tea", UNKNOWN, "0🐂 0🐄"),
        ("👍", UNKNOWN, "0🐂 0🐄"),
    ] {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let offer = offered(&alice.replies(&guessed(club).1, text), cause, first);
        offer.has("Tap your answer to 5634").lacks_button("4🐂");
        bob.presses(&offer, "1🐂 1🐄").is_toast("whose secret is being guessed");
        plays_on(club, &alice.presses(&offer, "1🐂 1🐄"));
    }
}

#[test]
fn the_buttons_betray_nothing_and_are_for_one_guess_only() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let labels = |offer: &Message| Vec::from_iter(offer.buttons().map(|it| it.label.clone()));
    let first = offered(&alice.replies(&guessed(club).1, "1B"), "which is", "👉 1🐂 0🐄");
    let asked = bob.replies(&alice.replies(&first, "1 1").has(TRUE_ROW), "7208").message();
    // The true answer is now the other reading.
    assert_eq!(
        labels(&alice.replies(&asked, "1B").is_refusal("I can't tell which is bulls and which is")),
        labels(&first)
    );
    alice.presses(&first, "👉").is_toast("earlier guess");
    alice.replies(&first, "0 1").is_refusal("earlier guess");
}

#[test]
fn two_bare_numbers_are_asked_about_where_spanish_is_spoken() {
    let world = World::new();
    for (chat, keeper, cause) in [("es", "en", "No sé cuántos"), ("en", "es", "which is bulls")] {
        let alice = world.user_with("Alice", None, Some(keeper));
        let club @ Club { alice, group, .. } = &Club { alice, ..Club::new(&world) };
        world.user_with("Dave", None, Some(chat)).says(group, "/rules").message();
        let offer = offered(&alice.replies(&guessed(club).1, "1 2"), cause, "👉 2🐂 1🐄");
        offer.has_button("👉 1🐂 2🐄");
        plays_on(club, &alice.replies(&offer, "1 1"));
    }
}

#[test]
fn a_reply_to_the_guess_is_heard_like_a_reply_to_the_bot() {
    let world = Setup::new().privacy_off().start();
    let club @ Club { alice, carol, .. } = &Club::new(&world);
    let (guess, _) = guessed(club);
    carol.replies(&guess, "1 бык 1 корова").is_silence();
    offered(&alice.replies(&guess, "ну и ход"), UNKNOWN, "0🐂 0🐄");
    offered(&alice.replies(&guess, "бык и карова"), UNKNOWN, "👉 1🐂 1🐄");
    plays_on(club, &alice.replies(&guess, "1 бык 1 корова"));
}

#[test]
fn where_the_bot_sees_all_an_answer_that_names_its_animals_needs_no_reply() {
    let world = Setup::new().privacy_off().start();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    guessed(club);
    for user in [bob, carol] {
        user.says(group, "1б 1к").is_silence();
    }
    for text in ["hang on, making tea", "back in 10", "holy cow", "1234"] {
        alice.says(group, text).is_silence();
    }
    for (text, first) in [("2:1", "👉 2🐂 1🐄"), ("+1", "👉 1🐂 0🐄"), ("nothing", "👉 0🐂 0🐄")]
    {
        offered(&alice.says(group, text), "not sure", first);
    }
    offered(&alice.says(group, "одна карова"), UNKNOWN, "👉 0🐂 1🐄");
    plays_on(club, &alice.says(group, "1б 1к"));
}

#[test]
fn an_unsure_correction_or_edit_gets_the_buttons_and_talk_gets_none() {
    let world = Setup::new().privacy_off().start();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    guessed(club);
    let answered = alice.says(group, "2б 1к");
    let board = answered.message();
    alice.replies(&board, "your move, Bob").is_silence();
    offered(&alice.replies(&board, "ой, 1 бык 1 карова"), "stands: 2🐂 1🐄", "👉 1🐂 1🐄");
    offered(&alice.edits(&answered.posted(), "1б 1б"), "stands: 2🐂 1🐄", "👉 2🐂 0🐄");
    plays_on(club, &alice.edits(&answered.posted(), "1б 1к"));
}

#[test]
fn a_keeper_on_the_clock_is_heard_before_their_other_games() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    guessed(club);
    let solo = alice.says(group, "/new").message();
    let help = alice.says(group, "/help").message();
    offered(&alice.replies(&help, "ну и ход"), UNKNOWN, "0🐂 0🐄");
    alice.replies(&solo, "ну и ход").is_silence();
}

#[test]
fn the_same_holds_when_the_bot_guesses() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    for board in [alice.tells("/think").message(), alice.says(&group, "/think").message()] {
        offered(&alice.replies(&board, "cow cow"), UNKNOWN, "👉 0🐂 2🐄").has_button("4🐂 0🐄");
        offered(&alice.replies(&board, "no bulls"), "half an answer", "👉 0🐂 0🐄");
        offered(&alice.replies(&board, "let me count"), UNKNOWN, "0🐂 0🐄");
        let offer = offered(&alice.replies(&board, "1 бык, карова"), UNKNOWN, "👉 1🐂 1🐄");
        let rows = alice.presses(&offer, "👉").message().rows();
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.answer.to_string())), ["1b1c"]);
    }
}
