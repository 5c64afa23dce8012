//! Players, messages and processes that go missing in a race.

use super::{finds, miss, result};
use crate::{
    club::Club,
    quiet::{key_in, tap},
    rig::{Setup, World, minutes},
    shortcuts::with_inline_mode,
};

#[test]
fn one_who_leaves_keeps_a_find_and_gives_up_an_open_board() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    finds(&world, alice, &board, 1);
    for user in [bob, carol] {
        key_in(user, &board, miss(&world, user, 0));
    }
    alice.leaves(group).is_silence();
    bob.leaves(group).edit().has("Bob has stopped");
    world.user("Ada").kicks(group, carol).edit().has("Everyone has finished");
    result(&world).has("🏆 Alice").has("· +2");
}

#[test]
fn one_who_is_banned_or_forgotten_is_erased_and_gets_no_second_board() {
    let world = Setup::new().stopped();
    let (Club { alice, bob, carol, group }, owner) = (&Club::new(&world), world.user("Owner"));
    world.set_flag("--owners", &owner.id().to_string());
    world.start().is_silence();
    let board = bob.says(group, "/race@bot").message();
    for user in [bob, carol] {
        finds(&world, user, &board, 1);
    }
    bob.presses(&board, "✉️").to(bob);
    key_in(alice, &board, miss(&world, alice, 0));

    owner.tells(format!("/ban {}", carol.id())).ignore().edit().lacks("Carol");
    let forgotten = bob.presses(&bob.tells("/forget").message(), "✅");
    forgotten.ignore().edits.iter().for_each(|edit| drop(edit.lacks("Bob")));
    assert!(!world.db.dump().contains("Bob") && !world.db.dump().contains(&bob.id().to_string()));
    bob.replies(&board, world.race_secret(bob)).is_refusal("Your part in this race is over");
    finds(&world, alice, &board, 1);
    world.pass(minutes(10)).message().has("🏆 Alice").lacks("Bob").lacks("Carol");
}

#[test]
fn a_deleted_message_is_sent_anew_and_an_old_keypad_goes_on_working() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let first = alice.says(group, "/race@bot").message();
    let second = bob.says(group, "/race@bot").message();
    assert_eq!(key_in(alice, &first, miss(&world, alice, 0)).edit().id, second.id);

    world.delete(&second);
    let third = key_in(alice, &first, miss(&world, alice, 1)).message().has("2. ");
    assert_eq!(finds(&world, bob, &third, 1).edit().id, third.id);
}

#[test]
fn deleting_an_inline_race_saves_nobody_from_losing_it() {
    let world = with_inline_mode();
    let Club { alice, bob, group, .. } = &Club::in_group(&world, world.group().without_bot());
    let board = bob.presses(&alice.offers(group, "race 1m", "Race"), "✅").edit();
    key_in(alice, &board, miss(&world, alice, 0));
    bob.presses(&board, "✉️").to(bob);
    world.delete(&board);
    bob.tells(miss(&world, bob, 0)).to(bob);
    bob.tells(world.race_secret(bob)).to(bob).has("🎉");
    world.pass(minutes(1)).to(bob).has("🏆 Bob");
}

#[test]
fn a_kill_in_the_middle_loses_no_row_and_no_draft() {
    let world = Setup::new().child_process().start();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    group.promote(carol);
    let board = alice.says(group, "/race@bot").message();
    key_in(alice, &board, miss(&world, alice, 0));
    let secret = world.race_secret(bob).to_string();
    tap(bob, &board, &secret[..2]);
    world.kill();
    world.start().ignore();
    key_in(bob, &board, &secret[2..]).ignore().toast().has("Found in 1 move");
    finds(&world, alice, &board, 1).ignore().toast().has("Found in 2 moves");
    world.kill();
    world.start().ignore();
    carol.replies(&board, "/giveup@bot").has("🏆 Bob").has("2. Alice: 2 moves");
}
