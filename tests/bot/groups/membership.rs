//! Players and the bot come and go.

use crate::{
    club::{Club, assert_void},
    rig::{ApiError, World},
    shortcuts::misses,
};

#[test]
fn added_to_a_group_the_bot_posts_one_greeting() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::in_group(&world, world.group().without_bot());
    group.promote(alice);
    let greeting = alice.adds_bot(group).message().has_button("Language");
    alice.promotes_bot(group).is_silence();
    bob.joins(group).is_silence();

    assert!(
        alice.presses(&alice.presses(&greeting, "Language").edit(), "Русский").edit().is_russian()
    );
    assert!(bob.presses(&greeting, "Duel").message().has_button("✅").is_russian());
}

#[test]
fn leaving_loses_and_rejoining_wipes_nothing() {
    let world = World::new();
    for bot_is_admin in [false, true] {
        let club @ Club { alice, bob, carol, group } = &Club::new(&world);
        if bot_is_admin {
            carol.promotes_bot(group).is_silence();
        }
        let board = club.begun("");
        carol.leaves(group).is_silence();
        alice.leaves(group).message().has("🏆 Bob");
        alice.joins(group).is_silence();
        bob.replies(&board, "5634").is_refusal("That game is over");
        assert_eq!(club.alices_record(), Some([0, 0, 1]));
    }
}

#[test]
fn a_bad_solo_game_waits_for_whoever_leaves_and_rejoins() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/new").message();
    let board = alice.plays(&board, misses(world.secret(group)).take(3));
    alice.leaves(group).is_silence();
    alice.joins(group).is_silence();
    assert_eq!(alice.says(group, "/new").message().rows(), board.rows());
}

#[test]
fn leaving_before_the_first_move_only_cancels() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    club.opened("");
    assert_void(&bob.leaves(group).message());

    let challenge = alice.says(group, "/duel").message();
    alice.leaves(group).message();
    carol.presses(&challenge, "✅").is_toast("This button no longer works");
    assert_eq!(club.alices_record(), None);
}

#[test]
fn a_duel_is_void_when_someone_else_removes_a_player_before_the_first_move() {
    let world = World::new();
    let club @ Club { bob, carol, group, .. } = &Club::new(&world);
    club.opened("");
    assert_void(&carol.kicks(group, bob).message());
    assert_eq!(club.alices_record(), None);
}

#[test]
fn a_duel_is_void_when_the_bot_is_removed_before_the_first_move() {
    let world = World::new();
    let club @ Club { bob, carol, group, .. } = &Club::new(&world);
    let board = club.opened("");
    carol.kicks_bot(group).is_silence();
    carol.adds_bot(group).message().has_button("Language");
    bob.replies(&board, "5634").is_refusal("That game is over");
    assert_eq!(club.alices_record(), None);
}

#[test]
fn a_duel_goes_on_in_private_when_the_bot_may_no_longer_write() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    let board = club.begun("");
    let muted = ApiError::bad_request("not enough rights to send text messages to the chat");
    group.with(|chat| chat.barred = Some(muted));
    bob.replies(&board, "5634").ignore().to(bob).has("goes on in private").has("2. 5634");

    group.with(|chat| chat.barred = None);
    bob.replies(&board, "9345").is_refusal("private chat");
    bob.tells("9345").ignore().to(bob).has("3. 9345");
    assert_eq!(club.alices_record(), None);
}

#[test]
fn blocking_the_bot_leaves_a_groups_duel_alone() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = club.begun("");
    bob.blocks_bot().is_silence();
    bob.replies(&board, "5634").message().has("2. 5634");
}
