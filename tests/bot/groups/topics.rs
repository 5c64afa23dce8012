//! Forums, where a game stays in its topic.

use crate::{
    club::Club,
    rig::{World, seconds},
};

#[test]
fn a_game_begun_in_a_topic_is_never_answered_in_general() {
    let world = World::new();
    let forum = world.forum();
    let Club { alice, bob, carol, group: topic } = &Club::in_group(&world, forum.open_topic());
    let challenge = alice.says(topic, "/duel 30s").message();
    let keypad = bob.presses(&challenge, "✅").message();
    alice.presses(&keypad, "🎲").is_toast("Your secret is");
    let board = bob.tells("/secret 5391").ignore().to(topic);
    alice.tells("/secret 1574").message();

    let mut said = vec![
        bob.replies(&board, "1123").is_refusal("The digit 1 repeats"),
        bob.says(topic, "/guess").message(),
        bob.says(topic, "/guess 7208").message(),
        bob.says(&forum, "/guess 5634").message().has("2. 5634"),
        bob.says(&forum.open_topic(), "/guess 9345").message().has("3. 9345"),
        bob.presses(&board, "🏳️").message(),
        carol.says(topic, "/new").message(),
    ];
    said.extend([challenge, keypad, board]);
    said.extend(world.pass(seconds(30)).messages());
    said.last().unwrap().has("🏆");
    for message in said {
        assert_eq!(message.topic, topic.topic, "{message}");
    }
}

#[test]
fn a_chain_of_replies_is_no_topic() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.replies(&bob.says(group, "hi").posted(), "/new");
    assert!(board.message().topic.is_none() && board.failures.is_empty());
}

#[test]
fn a_game_outlives_its_deleted_topic() {
    let world = World::new();
    let forum = world.forum();
    let club = Club::in_group(&world, forum.open_topic());
    club.begun("");
    club.group.delete_topic();
    assert_eq!(club.bob.says(&forum, "/guess 5634").message().has("2. 5634").topic, None);
}

#[test]
fn a_duel_in_a_closed_topic_goes_on_in_private_and_others_stay() {
    let world = World::new();
    let forum = world.forum();
    let [closed, open] = [(); 2].map(|()| Club::in_group(&world, forum.open_topic()));
    closed.begun("30s");
    let board = open.begun("");
    closed.group.close_topic();
    world.pass(seconds(20)).ignore().to(&closed.bob).has("goes on in private").has("1. 7208");

    open.bob.replies(&board, "5634").message().has("2. 5634");
    assert_eq!(open.alices_record(), None);
}
