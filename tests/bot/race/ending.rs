//! How a race ends, and what follows.

use super::{finds, miss, result};
use crate::{
    club::Club,
    quiet::key_in,
    rig::{World, minutes, seconds},
    shortcuts::places,
};

#[test]
fn fewest_moves_wins_then_least_time_from_ones_own_first_guess() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    key_in(alice, &board, miss(&world, alice, 0));
    finds(&world, carol, &board, 3);
    world.pass(seconds(40));
    finds(&world, alice, &board, 1).edit().has("Everyone has finished");

    // A latecomer holds the race open, and their time begins with them.
    world.pass(seconds(10)).is_silence();
    key_in(bob, &board, miss(&world, bob, 0)).edit().lacks("Everyone has finished");
    world.pass(seconds(30)).is_silence();
    finds(&world, bob, &board, 1);
    result(&world)
        .has("🏆 Bob\n")
        .has("1. Bob: 2 moves, 30 s · +2\n2. Alice: 2 moves, 40 s · +1\n3. Carol: 3 moves");
}

#[test]
fn equals_share_a_place_and_the_win() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    for (user, moves) in [(alice, 2), (bob, 2), (carol, 3)] {
        finds(&world, user, &board, moves);
    }
    result(&world)
        .has("🏆 Alice, Bob")
        .has("1. Alice: 2 moves, 0 s · +1\n1. Bob: 2 moves, 0 s · +1\n3. Carol");
    assert_eq!(places(&carol.says(group, "/top@bot race").message()), ["1. Alice", "1. Bob"]);
}

#[test]
fn a_lone_player_waits_out_the_clock_which_stands_while_the_bot_is_down() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    finds(&world, alice, &board, 2).edit().has("Others can still join");
    world.skip(minutes(30)).is_silence();
    world.pass(minutes(9)).is_silence();
    world.pass(seconds(70)).message().has("🏆 Alice").lacks("+0");
    assert!(places(&alice.says(group, "/top@bot race global").message()).is_empty());
}

#[test]
fn whoever_has_not_finished_is_shown_no_secret_and_goes_on_unranked() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let board = alice.says(group, "/race@bot 1m").message();
    finds(&world, alice, &board, 3);
    key_in(bob, &board, miss(&world, bob, 50));
    let secret = world.race_secret(bob);
    let result = world.pass(minutes(1)).message().has("– Bob: not found · +0").lacks(secret);
    carol.presses(&result, "🔍").is_refusal("someone else's game");
    alice.presses(&result, "🔍").is_refusal("already played");
    assert_eq!(bob.presses(&result, "🔍").to(bob).has("counts for nothing").rows().len(), 1);
    bob.tells(secret).message().has("Found in 2 moves");
    assert_eq!(places(&bob.says(group, "/top@bot race").message()), ["1. Alice"]);
}

#[test]
fn races_that_follow_one_another_keep_a_total_even_for_one_who_sits_out() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let play = |board, order: &[&crate::rig::User]| {
        (1..).zip(order).for_each(|(moves, user)| drop(finds(&world, user, &board, moves)));
        result(&world)
    };
    let first =
        play(alice.says(group, "/race@bot 3 5m").message(), &[carol, alice, bob]).lacks("total");
    let board =
        world.user("Dave").presses(&first, "🔁").message().has("5 minutes").has("3 different");
    alice.presses(&first, "🔁").is_toast("The race is on");
    let second = play(board, &[alice, bob])
        .has("Alice: 1 move, 0 s · +1 (2)")
        .has("+0 (0)")
        .has("after race 2");
    bob.presses(&first, "🔁").is_toast("no longer works");
    play(bob.presses(&second, "🔁").message(), &[bob, carol, alice])
        .has("+2 (2)\n2. Carol: 2 moves, 0 s · +1 (3)")
        .has("after race 3");
    play(alice.says(group, "/race@bot").message(), &[alice, bob]).lacks("total");
}

#[test]
fn its_starter_stops_it_only_while_nobody_has_found_their_number() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    bob.says(group, "/giveup@bot").is_refusal("Whoever started the race can end it");
    bob.presses(&board, "🏳️").is_toast("Whoever started the race can end it");
    key_in(alice, &board, miss(&world, alice, 0));
    let question = alice.says(group, "/giveup@bot").message().has("end the race for everyone");
    bob.presses(&question, "✅").is_toast("for someone else");
    alice.presses(&question, "✅").message().has("stopped early").has("no winner");

    let board = alice.says(group, "/race@bot").message();
    key_in(alice, &board, miss(&world, alice, 0));
    let question = alice.says(group, "/giveup@bot").message();
    finds(&world, bob, &board, 2);
    alice.presses(&question, "✅").is_toast("until someone has found");
    alice.replies(&board, "/cancel@bot").is_refusal("You're playing in this game");
    key_in(alice, &board, miss(&world, alice, 1));
    let asked = alice.presses(&board, "🏳️").edit().has("give up your board");
    alice.presses(&asked, "Yes, give up").edit().has("Alice has stopped");
    result(&world).has("🏆 Bob");
}

#[test]
fn an_admin_stops_it_at_any_time_unless_they_are_racing() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    [bob, carol].iter().for_each(|admin| group.promote(admin));
    let board = alice.says(group, "/race@bot").message();
    key_in(bob, &board, miss(&world, bob, 0));
    finds(&world, alice, &board, 2);
    bob.replies(&board, "/cancel@bot").is_refusal("You're playing in this game");
    let question = carol.presses(&board, "🏳️").message().has("end the race for everyone");
    group.demote(carol);
    carol.presses(&question, "✅").is_toast("an admin who isn't racing");
    group.promote(carol);
    carol.presses(&question, "✅").message().has("stopped early").has("🏆 Alice");

    let board = alice.says(group, "/race@bot").message();
    let question = bob.presses(&board, "🏳️").message();
    finds(&world, alice, &board, 1);
    bob.presses_data(&question, question.button("✅").data.as_ref().unwrap())
        .message()
        .has("🏆 Alice");
}

#[test]
fn the_hundredth_miss_ends_only_its_own_board() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/race@bot").message();
    let misses: Vec<_> = (0..100).map(|number| miss(&world, alice, number)).collect();
    world.at_once(|| misses.iter().for_each(|code| drop(alice.replies(&board, code)))).ignore();
    alice.replies(&board, world.race_secret(alice)).is_refusal("Your part in this race is over");
    finds(&world, bob, &board, 1);
    result(&world).has("🏆 Bob").lacks_button("🔍");
}
