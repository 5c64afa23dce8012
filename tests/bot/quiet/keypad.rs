//! Playing by buttons, on a board that changes in place.

use bulls_and_cows::game::Answer;

use super::{edited, keeps_secrets, key_in, keypad, tap};
use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Fault, Message, Setup, User, World, minutes, seconds},
    shortcuts::{misses, spelled},
};

#[test]
fn a_solo_game_by_keypad_takes_two_messages() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    let first = alice.says(group, "/new").message();
    let (mut board, secret) = (keypad(alice, &first).lacks_button("🎯"), world.secret(group));
    for miss in misses(secret).take(8) {
        board = edited(&key_in(alice, &board, miss));
    }
    board = edited(&alice.presses(&board, "Hint")).has("💡");
    assert_eq!((board.id, board.rows().len()), (first.id, 8));
    key_in(alice, &board, secret).message().has("🎉");
}

/// Plays one round of four moves, and returns the message that follows it.
fn round(board: &Message, [guesser, keeper]: [&User; 2], secret: &str, manual: bool) -> Message {
    let (mut board, code) = (keypad(guesser, board), secret.parse().unwrap());
    for miss in misses(code).take(3) {
        board = edited(&key_in(guesser, &board, miss));
        keeps_secrets(&board);
        if manual {
            let beside = keeper.presses(&board, "👁").is_toast("The guess").text;
            assert!(beside.contains(secret) && beside.contains(&miss.to_string()));
            board = edited(&keeper.presses(&board, &spelled(Answer::between(code, miss))));
            keeps_secrets(&board);
        }
    }
    key_in(guesser, &board, secret).message()
}

#[test]
fn a_duel_by_keypad_takes_five_messages_at_most_manual_too() {
    let world = World::new();
    for manual in [false, true] {
        let Club { alice, bob, group, .. } = &Club::new(&world);
        let options = if manual { "manual" } else { "" };
        let challenge = alice.says(group, format!("/duel {options}")).message();
        let secrets = bob.presses(&challenge, "✅").message();
        tap(alice, &secrets, ALICES_SECRET);
        tap(bob, &secrets, &BOBS_SECRET[..3]);
        let opening = bob.presses(&secrets, "1").message();
        let swap = round(&opening, [bob, alice], ALICES_SECRET, manual);
        let result = round(&swap, [alice, bob], BOBS_SECRET, manual).has("🤝");

        // An outcome fails the test if any other message goes unread.
        let sent = [challenge, secrets, opening, swap, result];
        assert!(sent.iter().filter(|message| !message.silent).count() <= 4);
    }
}

#[test]
fn only_the_guesser_has_a_draft_and_only_they_see_it() {
    let world = World::new();
    let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
    let board = club.begun("");
    carol.presses(&board, "⌨️").is_toast("This button is for someone else");
    let board = keypad(bob, &board);
    let draft = tap(bob, &board, "56");
    for (other, why) in [(alice, "not your turn"), (carol, "for someone else")] {
        for label in ["9", "⌫", "✅"] {
            assert!(!other.presses(&board, label).is_toast(why).text.contains('5'));
        }
    }
    bob.presses(&board, "5").is_toast("You already have 5");
    bob.presses(&board, "✅").is_toast("Tap all the digits of your guess first");
    tap(bob, &board, "9");
    assert_eq!(bob.presses(&board, "⌫").is_toast("56").text, draft);
    world.restart().is_silence();
    edited(&key_in(bob, &board, "34")).has("2. 5634");
}

#[test]
fn a_double_tap_plays_once() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = keypad(bob, &club.begun(""));
    tap(bob, &board, "5634");
    let twice = world.at_once(|| (0..2).for_each(|_| drop(bob.presses(&board, "✅"))));
    assert_eq!((edited(&twice).rows().len(), twice.toasts.len()), (2, 2));
}

#[test]
fn a_claim_shows_its_code_and_asks_first() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = keypad(bob, &club.opened("manual"));
    tap(bob, &board, "5634");
    let is_warned = |label| bob.presses(&board, label).is_toast("5634").alert;
    assert!(is_warned("🎯") && is_warned("9"), "a digit too many isn't dropped in silence");
    assert!(is_warned("🎯"), "any other tap withdraws the question");
    bob.presses(&board, "🎯").message().has("🏆 Alice");
}

#[test]
fn a_typed_move_gets_a_new_board_and_the_old_one_takes_no_taps() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let old = keypad(bob, &club.begun(""));
    let new = bob.replies(&old, "5634").message().has("2. 5634");
    tap(bob, &new, "9345");
    for label in ["1", "✅"] {
        bob.presses(&old, label).is_toast("This board is out of date");
    }
    assert_eq!(edited(&bob.presses(&new, "✅")).has("3. 9345").id, new.id);
}

#[test]
fn a_deleted_board_is_sent_anew() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = keypad(bob, &club.begun(""));
    tap(bob, &board, "5634");
    let outcome = world.at_once(|| {
        bob.presses(&board, "✅");
        world.delete(&board);
    });
    let new = outcome.message().has("2. 5634");
    assert_eq!(edited(&key_in(bob, &new, "9345")).id, new.id);
}

#[test]
fn a_keeper_corrects_and_a_player_gives_up_in_place() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let asked = edited(&key_in(bob, &keypad(bob, &club.opened("manual")), "7208"));
    let wrong = edited(&alice.presses(&asked, "2🐂 0🐄"));
    bob.presses(&wrong, "✏️").is_toast("Only the player whose secret is being");
    let answers = edited(&alice.presses(&wrong, "✏️"));
    tap(bob, &answers, "5634");
    let board = edited(&alice.presses(&answers, "0🐂 1🐄")).has("1. 7208  0🐂 1🐄");
    bob.presses(&board, "✅").is_toast("Tap all the digits of your guess first");
    let board = edited(&alice.presses(&board, "✏️")).has("Correction from Alice");
    edited(&alice.presses(&board, "🏳️")).has("Alice, give up");
    let question = edited(&bob.presses(&board, "🏳️"));
    alice.presses(&question.has("Bob, give up"), "Yes").is_toast("This button is for someone else");
    bob.presses(&question, "Yes").message().has("🏆 Alice");
}

#[test]
fn waiting_edits_collapse_into_the_latest() {
    let world = Setup::new().flood_limits().start();
    let Club { alice, group, .. } = &Club::new(&world);
    let board = keypad(alice, &alice.says(group, "/new").message());
    let mut guesses = misses(world.secret(group));
    let edits = guesses.by_ref().take(18).map(|miss| key_in(alice, &board, miss).edits.len());
    assert_eq!(edits.sum::<usize>(), 13, "a member's fifteen calls a minute");
    edited(&world.pass(minutes(1))).has("18. ");
}

#[test]
fn a_keypad_works_until_its_successor_has_arrived() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let board = keypad(bob, &club.begun(""));
    world.fail(Fault::too_many_requests(20));
    alice.says(group, "/board").is_silence();
    assert_eq!(tap(bob, &board, "56"), "56__");
    let new = world.pass(seconds(20)).message();
    edited(&key_in(bob, &new, "34")).has("2. 5634");
}
