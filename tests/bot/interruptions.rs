//! A game that has begun outlives its group, its inline message and an admin's `/cancel`.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{ApiError, Fault, Message, Outcome, User, World, hours, minutes},
    shortcuts::{find_in, misses, open_duel_by_link, places, with_inline_mode},
};

fn shuts_chat(world: &World, user: &User) {
    let blocked = ApiError::forbidden("bot can't initiate conversation with a user");
    world.telegram.with(|state| state.chat(user.id()).barred = Some(blocked));
}

/// Bob finds Alice's secret in private with his second move, and Alice then misses twice.
fn bob_wins_in_private(Club { alice, bob, .. }: &Club) -> Outcome {
    bob.tells(ALICES_SECRET).ignore();
    alice.tells("0123").ignore();
    alice.tells("0124")
}

#[test]
fn a_player_whom_the_bot_cant_write_to_loses_on_time_and_was_told_so() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let link = crate::shortcuts::link_from(&alice, "10m");
    let outcome = bob.opens(&link);
    for player in [&alice, &bob] {
        outcome.to(player).has("Your clock runs even if");
    }
    alice.tells(ALICES_SECRET).message();
    bob.tells(BOBS_SECRET).ignore();

    bob.tells("7208").ignore();
    world.fail(
        Fault::error(ApiError::forbidden("bot was blocked by the user")).in_chat(bob.id()).always(),
    );
    bob.tells("5634").to(&alice);
    world.pass(minutes(9)).is_silence();
    world.pass(minutes(1)).to(&alice).has("🏆 Alice").has("Bob ran out of time");
}

#[test]
fn before_the_first_move_an_unreachable_player_only_voids_the_duel() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    open_duel_by_link([&alice, &bob], "10m").ignore();
    world.pass(minutes(10)).ignore().to(&alice).has("doesn't count");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM standings"), 0);
}

#[test]
fn a_duel_goes_on_in_private_when_its_group_is_lost_and_still_counts_there() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    club.begun("");
    let outcome = carol.kicks_bot(group);
    for player in [alice, bob] {
        outcome
            .to(player)
            .has("goes on in private")
            .has("even if I can't write to you")
            .has("1. 7208");
    }
    carol.adds_bot(group).message();
    let result = bob_wins_in_private(club);
    result.ignore().to(group).has("🏆 Bob");
    assert_eq!(club.alices_record(), Some([0, 0, 1]));
}

#[test]
fn a_duel_goes_on_in_private_when_someone_else_removes_a_player() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    club.begun("");
    let outcome = carol.kicks(group, alice);
    outcome.ignore().to(group).has("removed from the group").has_button("✉️");
    outcome.to(bob).has("1. 7208");
    bob_wins_in_private(club).ignore().to(alice).has("🏆 Bob");
}

#[test]
fn a_duelist_who_kicks_the_bot_loses_even_if_a_send_fails_first() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let board = club.begun("");
    let kicked = ApiError::forbidden("bot was kicked from the supergroup chat");
    group.with(|chat| chat.barred = Some(kicked));
    bob.replies(&board, "5634").ignore().to(bob).has("goes on in private");
    alice.kicks_bot(group).ignore().to(bob).has("🏆 Bob").has("Alice shut");
}

#[test]
fn a_duel_that_an_admin_calls_off_counts_globally_and_not_for_the_group() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    group.promote(carol);
    let board = club.begun("");
    let outcome = carol.replies(&board, "/cancel");
    outcome.to(group).has("no longer counts for this group").has_button("✉️");
    for player in [alice, bob] {
        outcome.to(player).has("counts only on the global boards");
    }
    carol.replies(&board, "/cancel").is_refusal("already called off");
    bob.replies(&board, "5634").is_refusal("another chat");

    let result = bob_wins_in_private(club);
    result.ignore().to(alice).has("🏆 Bob");
    assert!(result.all_to(group).is_empty());
    assert_eq!(club.alices_record(), None);
    assert_eq!(places(&carol.tells("/top duel").message()), ["1. Bob", "2. Alice"]);
}

#[test]
fn a_bad_solo_game_that_an_admin_calls_off_still_counts_globally() {
    let world = World::new();
    let Club { alice, carol, group, .. } = &Club::new(&world);
    group.promote(carol);
    alice.tells("/start").message();
    let board = alice.says(group, "/new@bot").message();
    let board = alice.plays(&board, misses(world.secret(group)).take(3));
    assert_eq!(carol.replies(&board, "/cancel").ignore().to(alice).rows(), board.rows());

    // Until it is finished, it keeps her next game off the global boards.
    alice.says(group, "/new@bot").message().has("won't count globally");
    alice.tells("/giveup").ignore();
    assert_eq!(places(&carol.says(group, "/top@bot solo").message()), [""; 0]);
    carol.tells("/top solo").message().has("Alice").has("12.00");
}

#[test]
fn a_solo_game_goes_on_in_private_when_its_group_is_lost() {
    let world = World::new();
    let Club { alice, carol, group, .. } = &Club::new(&world);
    alice.tells("/start").message();
    let board = alice.says(group, "/new@bot").message();
    alice.plays(&board, misses(world.secret(group)).take(1));
    carol.kicks_bot(group).to(alice).has("goes on in private");
    alice.tells(world.secret(group)).to(alice).has("🎉 Found in 2 moves");
    alice.tells("/new").message();
    find_in(&world, alice, alice, 1).lacks("globally");
}

/// Bob guesses these, the group is lost, and Bob can't be reached. Returns what Alice reads.
fn stalled(world: &World, guesses: &[&str]) -> Message {
    let club @ Club { alice, bob, carol, group } = &Club::new(world);
    bob.plays(&club.opened(""), guesses);
    shuts_chat(world, bob);
    carol.kicks_bot(group).to(alice);
    world.pass(minutes(9)).is_silence();
    world.pass(minutes(2)).to(alice)
}

#[test]
fn the_position_decides_when_a_duelist_cant_be_reached_in_private() {
    let world = World::new();
    // The same digits again tell next to nothing.
    let wasteful = ["7208", "2780", "8027", "0872"];
    stalled(&world, &wasteful).has("🏆 Alice").has("Bob is a whole move behind").has("Alice: 5.21");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results WHERE outcome = 'won'"), 1);

    stalled(&world, &["7208"]).has("nobody is a whole move behind").has("void").lacks("🏆");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM results WHERE outcome = 'won'"), 1);
}

/// An inline duel by turns in which Bob has guessed 7208, and both can be written to.
fn inline_duel(Club { alice, bob, group, .. }: &Club) -> Message {
    let invitation = alice.offers(group, "manual 1h", "Duel");
    bob.presses(&invitation, "✅").ignore();
    alice.tells(format!("/secret {ALICES_SECRET}")).ignore();
    let board = bob.tells(format!("/secret {BOBS_SECRET}")).ignore().edit();
    "7208".chars().for_each(|digit| drop(bob.presses(&board, &digit.to_string())));
    bob.presses(&board, "✅").ignore().edit()
}

#[test]
fn deleting_an_inline_duel_at_any_time_only_moves_it_to_the_private_chats() {
    // Before the reminder's edit, and after it.
    for (before, after) in [(1, 30), (45, 16)] {
        let world = with_inline_mode();
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let board = inline_duel(club);
        world.pass(minutes(before)).ignore();
        world.delete(&board);
        let outcome = world.pass(minutes(after));
        outcome.ignore().to(bob).has("goes on in private").lacks("🏆");
        alice.tells("0 1").ignore().to(bob).has("1. 7208  0🐂 1🐄");
        world.pass(hours(1)).ignore().to(alice).has("🏆 Alice").has("Bob ran out of time");
    }
}
