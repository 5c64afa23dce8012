//! The ways to play a race.

use super::{finds, miss};
use crate::{
    club::Club,
    quiet::{key_in, tap},
    rig::{Setup, World, minutes, seconds},
    shortcuts::{places, with_inline_mode},
};

#[test]
fn a_race_by_keypad_takes_two_messages_and_answers_each_tapper_alone() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let board =
        alice.says(group, "/race@bot").message().has("Alice starts a race of up to 10 minutes");
    carol.presses(&board, "👁").is_toast("no guess yet");

    let guess = miss(&world, bob, 0);
    let outcome = key_in(bob, &board, guess);
    assert!(outcome.toast().has(format!("1. {guess}")).has("in words").alert);
    assert_eq!(outcome.edit().has("Bob").has(format!("1. {guess}")).id, board.id);
    assert_eq!(bob.presses(&board, "👁").is_toast(guess).text, outcome.toast().text);
    assert_eq!(
        bob.presses(&board, "✅").is_toast(guess).text,
        outcome.toast().text,
        "a second tap"
    );
    key_in(bob, &board, guess).is_toast("was move 1");
    (0..4).for_each(|_| drop(bob.presses(&board, "⌫")));

    finds(&world, carol, &board, 1).toast().has("🎉 Found in 1 move");
    carol.presses(&board, "1").is_toast("Your part in this race is over");
    finds(&world, bob, &board, 2).edit().has("Everyone has finished");
    world.pass(seconds(10)).is_silence();
    let ended = world.pass(seconds(10));
    assert!(ended.edit().has("The game is over").keyboard.is_empty());
    let result = ended
        .message()
        .has("🏆 Carol")
        .has("1. Carol: 1 move, 0 s · +1")
        .has("2. Bob: 3 moves, 0 s · +0");
    result.lacks("Alice").lacks_button("🔍");

    let review = bob.presses(&result, "My review").to(bob);
    assert_eq!(review.rows().len(), 3);
    alice.presses(&result, "My review").is_refusal("someone else's game");
    bob.tells("/history").message().has("place 2 · 3 moves");
    carol.tells("/history").message().has("🏆 won · 1 move");
}

#[test]
fn everyone_has_a_secret_of_their_own() {
    let world = World::new();
    let (group, users) = (world.group(), world.users(["A", "B", "C", "D", "E", "F"]));
    let board = users[0].says(&group, "/race@bot 6 2m").message().has("2 minutes");
    let mut secrets = Vec::new();
    for user in &users {
        secrets.push(world.race_secret(user));
        key_in(user, &board, miss(&world, user, 0));
        assert_eq!(secrets.last(), Some(&world.race_secret(user)));
    }
    secrets.sort();
    secrets.dedup();
    assert!(secrets.len() >= 5, "{secrets:?}");
}

#[test]
fn two_drafts_at_once_stay_apart_and_survive_a_restart() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/race@bot 6").message();
    let codes = ["012345", "987654"];
    for place in 0..6 {
        tap(alice, &board, &codes[0][place..=place]);
        tap(bob, &board, &codes[1][place..=place]);
    }
    world.restart().is_silence();
    assert!(!bob.presses(&board, "✅").toast().has(codes[1]).text.contains(codes[0]));
    alice.presses(&board, "✅").edit().has(codes[0]).has(codes[1]);
}

#[test]
fn the_message_has_all_rows_while_they_fit_and_then_a_line_each() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    let round = |number| [alice, bob].map(|user| key_in(user, &board, miss(&world, user, number)));
    (0..5).for_each(|number| drop(round(number)));
    assert_eq!(round(5)[1].edit().rows().len(), 12);
    let [_, last] = round(6);
    assert_eq!(last.edit().has("Alice: 7. ").has("Bob: 7. ").rows().len(), 2);
    (7..20).for_each(|number| drop(round(number)));
    let rows = bob.presses(&board, "👁").is_toast("20. ").has("11. ").text;
    assert!(rows.encode_utf16().count() <= 200);
}

#[test]
fn a_typed_guess_is_answered_in_its_topic_and_the_answer_can_be_replied_to() {
    let world = World::new();
    let Club { alice, bob, group: topic, .. } = &Club::in_group(&world, world.forum().open_topic());
    let board = alice.says(topic, "/race@bot").message();
    let outcome = bob.replies(&board, miss(&world, bob, 0));
    let answer = outcome.message();
    assert_eq!((answer.topic, answer.rows().len(), outcome.edit().id), (topic.topic, 1, board.id));
    assert!(answer.silent);
    bob.replies(&answer, "1123").is_refusal("The digit 1 repeats");
    assert_eq!(bob.replies(&answer, miss(&world, bob, 1)).message().rows().len(), 2);
    alice
        .says(topic, format!("/g@bot {}", world.race_secret(alice)))
        .message()
        .has("🎉 Found in 1 move")
        .has("Bob: 2. ");
}

#[test]
fn a_bare_number_goes_to_a_race_that_its_sender_is_in_unless_a_duel_waits() {
    let world = Setup::new().privacy_off().start();
    let club @ Club { bob, carol, group, .. } = &Club::new(&world);
    club.opened("");
    carol.says(group, "/new 6").message();
    let board = carol.says(group, "/race 6").message();
    carol.says(group, "012345").message().has("solo");
    for user in [bob, carol] {
        user.replies(&board, "012345").message().has("Race");
    }
    carol.says(group, "012346").message().has("Race");
    bob.says(group, "7208").message().has("Round 1");
}

#[test]
fn a_board_moves_to_the_private_chat_before_or_after_the_first_guess() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    bob.tells("/new").message();
    bob.presses(&board, "✉️").to(bob).has("Your first guess joins");
    let outcome = bob.tells(miss(&world, bob, 0));
    let own = outcome.to(bob).has("Race");
    assert_eq!(outcome.edit().has("Bob").id, board.id);
    assert_eq!(key_in(bob, &own, miss(&world, bob, 1)).edits.len(), 2);
    // The group's keypad goes on working.
    key_in(bob, &board, miss(&world, bob, 2)).toast().has("3. ");

    key_in(alice, &board, miss(&world, alice, 0));
    assert_eq!(alice.presses(&board, "✉️").to(alice).has("Bob: 3. ").rows().len(), 2);
    alice.tells(world.race_secret(alice)).to(alice).has("🎉");
    bob.tells(world.race_secret(bob)).to(bob);
    let ended = world.pass(seconds(20));
    ended.to(group).has("🏆 Alice");
    ended.to(alice).has_button("📤");
    ended.to(bob).has("2. Bob: 4 moves").lacks_button("🔁");
    assert_eq!(places(&bob.says(group, "/top@bot race").message()), ["1. Alice"]);
}

#[test]
fn an_inline_race_lives_in_its_message_through_the_next_one() {
    let world = with_inline_mode();
    let Club { alice, bob, group, .. } = &Club::in_group(&world, world.group().without_bot());
    let board =
        bob.presses(&alice.offers(group, "race 3 2m", "Race").has("2 minutes"), "✅").edit();
    board.has("Alice starts").has("3 different digits");
    finds(&world, alice, &board, 2);
    finds(&world, bob, &board, 1);
    let result = world.pass(seconds(20)).edit().has("🏆 Bob");
    assert_eq!(alice.presses(&result, "🔁").edit().has("2 minutes").has_button("⌫").id, board.id);
    bob.presses(&result, "🔁").is_toast("The race is on");
}

#[test]
fn its_options_and_the_chats_settings_hold() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    alice.tells("/race").is_refusal("A race needs a group");
    alice.says(group, "/race@bot no clock").is_refusal("30 seconds to 7 days");
    alice.says(group, "/race@bot manual").is_refusal("manual");
    group.promote(alice);
    alice.presses(&alice.says(group, "/settings@bot").message(), "No leading 0").edit();
    alice
        .says(group, "/race@bot 5 минут 3")
        .message()
        .has("start with 0")
        .has("5 minutes")
        .has("3 different");
    let dealt = world.db.rows("SELECT state FROM games").concat().concat();
    assert_eq!((dealt.matches(r#"",[]]"#).count(), dealt.matches(r#"["0"#).count()), (50, 0));
    world.pass(minutes(5)).message().has("no winner").has_button("🔁");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results"), 0);
}
