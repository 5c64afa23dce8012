//! The three ways to set a secret.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Message, User, World},
};

/// The secret that `👁` shows under the player's board.
#[track_caller]
fn secret_of(user: &User, board: &Message) -> String {
    let toast = user.presses(board, "👁").is_toast("Your secret");
    assert!(toast.alert);
    toast.code().to_string()
}

#[test]
fn both_type_on_the_keypad_at_once_and_each_sees_only_their_own_draft() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let keypad = club.accepted("");
    for (user, key, draft) in [
        (alice, "1", "1_"),
        (bob, "5", "5_"),
        (alice, "9", "19_"),
        (alice, "⌫", "1_"),
        (bob, "3", "53_"),
        (alice, "5", "15_"),
        (alice, "5", "You already have 5"),
        (carol, "2", "This button is for someone else"),
        (alice, "7", "157_"),
        (bob, "9", "539_"),
    ] {
        user.presses(&keypad, key).is_toast(draft);
    }
    assert!(alice.presses(&keypad, "4").is_toast(ALICES_SECRET).alert);

    let last_tap = bob.presses(&keypad, "1");
    assert!(last_tap.toast().has(BOBS_SECRET).alert && last_tap.edits.is_empty());
    bob.replies(&last_tap.message(), "5634").message().has("1🐂 1🐄");
}

#[test]
fn the_die_shows_its_number_in_a_private_alert() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let keypad = club.accepted("");
    carol.presses(&keypad, "🎲").is_toast("for someone else");
    let alert = alice.presses(&keypad, "🎲").is_toast("Your secret is");
    assert!(alert.alert);
    bob.replies(&keypad, "/guess 1234").is_refusal("The duel opens when both secrets are set");

    let board = bob.presses(&keypad, "🎲").message();
    bob.replies(&board, alert.code()).message().has("4🐂 0🐄");
}

#[test]
fn after_the_envelope_the_next_number_is_the_secret_even_with_a_solo_game() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    alice.tells("/new").message();
    let keypad = club.accepted("");
    carol.presses(&keypad, "✉️").is_refusal("That is someone else's game");

    alice.presses(&keypad, "✉️").to(alice).has("Bob");
    alice.tells("1123").is_refusal("The digit 1 repeats");
    alice.tells(ALICES_SECRET).to(alice).has(ALICES_SECRET).has("Puzzle Club").lacks("🐂");
    alice.tells("9876").message().has("1. 9876");
    assert_eq!(secret_of(alice, &bob.presses(&keypad, "🎲").message()), ALICES_SECRET);
}

#[test]
fn the_envelopes_question_lapses_once_a_button_sets_the_secret() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let keypad = club.accepted("");
    for (user, keys) in [(alice, &["1", "5", "7", "4"][..]), (bob, &["🎲"])] {
        user.tells("/new").message();
        user.presses(&keypad, "✉️").message();
        for key in keys {
            user.presses(&keypad, key).ignore();
        }
        user.tells("9876").message().has("1. 9876");
    }
}

#[test]
fn the_envelopes_question_can_be_cancelled() {
    let world = World::new();
    let club @ Club { alice, .. } = &Club::new(&world);
    alice.tells("/new").message();
    alice.presses(&club.accepted(""), "✉️").message();
    assert!(!alice.tells("/cancel").message().is_refusal());
    alice.tells("9876").message().has("1. 9876");
}

#[test]
fn a_bare_number_is_a_secret_only_when_no_private_game_could_mean_it() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    bob.tells("/new").message();
    club.accepted("");
    alice.tells(ALICES_SECRET).message().has("Puzzle Club");
    bob.tells("9876").message().has("1. 9876");

    let board = bob.tells(format!("/secret {BOBS_SECRET}")).ignore().to(group);
    assert_eq!([secret_of(alice, &board), secret_of(bob, &board)], [ALICES_SECRET, BOBS_SECRET]);
}

#[test]
fn a_mistyped_secret_is_refused_as_the_same_guess_would_be() {
    let world = World::new();
    let club @ Club { alice, carol, .. } = &Club::new(&world);
    club.accepted("");
    carol.tells("/new").message();
    for text in ["1123", "123", "12", "12345"] {
        assert_eq!(
            alice.tells(text).is_refusal("digit").text,
            carol.tells(text).is_refusal("digit").text
        );
    }
}

#[test]
fn the_bot_asks_which_of_several_duels_a_secret_is_for() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let with_bob = club.accepted("");
    let with_carol = Club { bob: carol.clone(), group: world.group(), ..club.clone() }.accepted("");

    let question = alice.tells("1574").message().has_button("Bob");
    alice.presses(&question, "Carol").message().has("1574");
    alice.presses(&question, "Bob").is_toast("This button no longer works");
    alice.tells("4710").message().has("4710");

    assert_eq!(secret_of(alice, &carol.presses(&with_carol, "🎲").message()), "1574");
    assert_eq!(secret_of(alice, &bob.presses(&with_bob, "🎲").message()), "4710");
}

#[test]
fn a_bare_secret_command_with_several_duels_takes_the_next_number() {
    let world = World::new();
    let club @ Club { alice, carol, .. } = &Club::new(&world);
    club.accepted("");
    Club { bob: carol.clone(), group: world.group(), ..club.clone() }.accepted("");
    alice.tells("/new").message();

    assert!(!alice.tells("/secret").message().is_refusal());
    alice.presses(&alice.tells("1574").message(), "Carol").message().has("1574");
    alice.tells("9876").message().has("1. 9876");
}

#[test]
fn a_secret_can_be_replaced_until_the_first_move() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let keypad = club.accepted("");
    let board = club.set_secrets();
    alice.presses(&keypad, "🎲").is_toast("Your secret is").code();
    alice.tells("/secret 4710").to(alice).has("4710");
    bob.replies(&board, "7148").message().has("0🐂 3🐄");

    club.carol.tells("/secret 9876").is_refusal("No duel");
    for user in [alice, bob] {
        user.tells("/secret 9876").is_refusal("after the first move");
        user.presses(&keypad, "✉️").is_refusal("Secrets can't be changed after the first");
        user.presses(&keypad, "🎲").is_toast("can't be changed after the first move");
        user.presses(&keypad, "1").is_toast("can't be changed after the first move");
    }
    assert_eq!([secret_of(alice, &board), secret_of(bob, &board)], ["4710", BOBS_SECRET]);
}

#[test]
fn a_secret_typed_in_the_group_is_refused() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let keypad = club.accepted("");
    bob.presses(&keypad, "🎲").is_toast("Your secret is");
    alice
        .replies(&keypad, ALICES_SECRET)
        .is_refusal("Everyone saw that, so it can't be your")
        .lacks(ALICES_SECRET);
    alice
        .says(group, "/secret 1574")
        .is_refusal("Everyone saw that, so it can't be your")
        .lacks(ALICES_SECRET);
    alice.says(group, "/board").message().has_button("🎲");
}

#[test]
fn a_first_guess_sent_in_private_does_not_become_a_secret() {
    let world = World::new();
    let club = Club::new(&world);
    let board = club.opened("");
    club.bob.tells("9012").is_refusal("That game is played in another chat, so make");
    assert!(secret_of(&club.bob, &board).contains(BOBS_SECRET));
    club.bob.tells("/secret 9012").message();
    assert!(secret_of(&club.bob, &board).contains("9012"));
}

#[test]
fn a_secret_typed_in_the_group_is_not_taken_for_a_guess_in_an_older_game() {
    let world = World::new();
    let club = Club::new(&world);
    club.carol.says(&club.group, "/race@bot").message();
    club.alice.says(&club.group, "/new@bot").message();
    club.accepted("");
    let help = club.bob.says(&club.group, "/help@bot").message();
    club.bob.replies(&help, BOBS_SECRET).is_refusal("Everyone saw that, so it can't be your");
    club.alice.replies(&help, ALICES_SECRET).is_refusal("Everyone saw that, so it can't be your");
}

#[test]
fn a_question_from_when_giving_up_was_free_lapses_with_the_first_move() {
    let world = World::new();
    let club = Club::new(&world);
    let board = club.opened("");
    let question = club.alice.presses(&board, "🏳️").message();
    club.bob.presses(&question, "✅").is_toast("for someone else");
    club.bob.replies(&board, "7208").message();
    club.alice.presses(&question, "✅").is_toast("This button no longer works");
    assert_eq!(club.alices_record(), None);
}
