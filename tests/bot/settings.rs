//! A chat's settings and language.

use crate::{
    club::Club,
    rig::{ApiError, Fault, World},
};

#[test]
fn settings_shape_the_next_duel_unless_its_options_say_otherwise() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    group.promote(alice);
    let menu = bob.says(group, "/settings").message();
    for choice in ["3 digits", "Manual", "2 min"] {
        alice.presses(&menu, choice).edit();
    }
    let keypad = club.accepted("").has("2 min");
    alice.tells("123").message();
    let board = bob.presses(&keypad, "🎲").message();
    bob.plays(&board, ["456"]).has("❓ 456");
    bob.says(group, "/giveup").message();

    club.begun("4 auto 45m").has("1. 7208  0🐂 1🐄").has("45 min");
    alice.tells("/new").message();
    assert_eq!(world.secret(alice).length().get(), 4, "another chat has its own settings");
}

#[test]
fn a_game_keeps_the_settings_it_began_with() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    group.promote(alice);
    let (duel, solo) = (club.begun("10m"), carol.says(group, "/new").message());
    let menu = alice.says(group, "/settings").message();
    for choice in ["6 digits", "Manual", "30 s"] {
        alice.presses(&menu, choice).edit();
    }
    bob.replies(&duel, "5634").message().has("2. 5634  1🐂 1🐄").has("10 min");
    carol.replies(&solo, "1234").message().has("1. 1234");
}

#[test]
fn the_board_says_when_the_secret_cannot_start_with_zero() {
    let world = World::new();
    let alice = world.user("Alice");
    let usual = alice.tells("/new").message().lacks("0");
    alice.presses(&alice.tells("/settings").message(), "No leading 0").edit();
    assert_eq!(alice.tells("/board").message().text, usual.text);

    alice.tells("/giveup").message();
    alice.tells("/new").message().has("0");
    assert_ne!(world.secret(&alice).digits()[0], 0);
    alice.tells("0123").message().has("1. 0123");
}

#[test]
fn an_open_menu_works_only_for_whoever_is_an_admin_at_the_press() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    group.promote(alice);
    let menu = alice.says(group, "/settings").message();
    bob.presses(&menu, "3 digits").is_toast("Only the group's admins");
    alice.presses(&menu, "5 digits").edit();

    group.demote(alice);
    alice.presses(&menu, "6 digits").is_toast("Only the group's admins");
    bob.says(group, "/new").message();
    assert_eq!(world.secret(group).length().get(), 5);
}

#[test]
fn nothing_changes_when_telegram_will_not_name_the_admins() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    group.promote(alice);
    let menu = alice.says(group, "/settings").message();
    let refusal = ApiError::bad_request("member list is inaccessible");
    world.fail(Fault::error(refusal).on("getChatAdministrators"));
    alice.presses(&menu, "5 digits").is_toast("couldn't check who the admins are");
}

#[test]
fn an_anonymous_admin_is_not_locked_out() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    group.promote(alice);
    let menu = alice.says_anonymously(group, "/settings").message();
    assert!(alice.presses(&menu, "Русский").edit().is_russian());
}

#[test]
fn a_private_chat_starts_in_the_users_language() {
    let world = World::new();
    for (language, is_russian) in
        [(Some("ru"), true), (Some("en"), false), (Some("de"), false), (None, false)]
    {
        let user = world.user_with("Alice", None, language);
        for command in ["/start", "/help", "/rules"] {
            assert_eq!(user.tells(command).message().is_russian(), is_russian, "{language:?}");
        }
    }
}

#[test]
fn a_group_speaks_the_language_of_the_first_person_to_address_the_bot() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    let boris = world.user_with("Boris", None, Some("ru"));
    alice.promotes_bot(group).is_silence();
    alice.says(group, "1234").is_silence();
    alice.says_anonymously(group, "/help").message();

    assert!(boris.says(group, "/help").message().is_russian());
    assert!(alice.says(group, "/new").message().is_russian());
    assert!(!alice.tells("/new").message().is_russian());
}

#[test]
fn a_new_language_applies_at_once() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    alice.presses(&alice.tells("/settings").message(), "Русский").edit();
    world.restart().is_silence();
    assert!(alice.tells("/board").message().is_russian());
}
