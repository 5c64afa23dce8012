//! Slow duels aren't missed.

use crate::{
    club::{ALICES_SECRET, Club},
    rig::{World, hours, minutes},
    shortcuts::{line, link_from},
};

#[test]
fn games_lists_every_chat_and_whose_turn_it_is() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    carol.tells("/games").message().has("no game");
    club.begun("");
    alice.tells("/new").message();
    let list = alice.tells("/games").message();
    assert!(line(&list, "Duel with Bob").ends_with("their turn"));
    assert!(line(&list, "Solo").ends_with("here — your turn"));
    assert!(line(&bob.says(group, "/games").message(), "Alice").ends_with("here — your turn"));
    bob.tells("/board").message().has("Duel with Alice").has("your turn");

    // A group isn't told where else its members play.
    let title = group.with(|chat| chat.to_json()["title"].as_str().unwrap().to_owned());
    list.has(&title);
    bob.says(&world.group(), "/games").message().has("in another chat").lacks(title);
}

#[test]
fn with_a_slow_clock_the_turn_and_the_reminder_also_come_in_private() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let board = club.opened("1h");
    alice.tells("/daily").message();
    let swapped = bob.replies(&board, ALICES_SECRET);
    swapped.to(group);
    let note = swapped.to(alice).has("Duel with Bob").has("your turn");
    assert!(!note.silent);
    alice.tells("5391").is_refusal("another chat");
    alice.replies(&note, "5391").is_refusal("another chat");
    let reminded = world.pass(minutes(30));
    let _ = (reminded.to(group), reminded.to(alice).has("Duel with Bob"));

    let club @ Club { bob, group, .. } = &Club::new(&world);
    assert_eq!(bob.replies(&club.opened("30m"), ALICES_SECRET).message().chat, group.id);
}

#[test]
fn a_blocked_private_chat_costs_a_group_duel_nothing() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = club.opened("1h");
    alice.blocks_bot().is_silence();
    let board = bob.replies(&board, ALICES_SECRET).message();
    alice.replies(&board, "5391").message().has("🤝");
}

#[test]
fn a_link_lasts_a_day_and_through_a_game_against_the_bot() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let link = link_from(&alice, "");
    alice.tells("/board").message().has("Open for");
    world.pass(hours(1)).is_silence();
    alice.tells("/duel bot").message();
    bob.opens(&link).ignore().to(&bob).has_button("🎲");
}

#[test]
fn a_player_in_the_queue_can_play_the_bot_meanwhile() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    alice.presses(&alice.tells("/duel").message(), "Anyone").ignore();
    alice.tells("/duel bot easy").message().has_button("🎲");
    alice.tells(ALICES_SECRET).ignore();
    let met = bob.presses(&bob.tells("/duel").message(), "Anyone");
    met.to(&bob).has("Alice");
    met.to(&alice).has("Bob").has_button("🎲");
    alice.tells("/games").message().has("Easy bot").has("Bob");
}
