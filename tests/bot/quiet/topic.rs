//! A forum that keeps the bot to one topic.

use crate::{
    club::Club,
    rig::{World, minutes},
};

#[test]
fn elsewhere_a_command_gets_a_pointer_once_in_a_while() {
    let world = World::new();
    let forum = world.forum();
    let (other, games) = (forum.open_topic(), forum.open_topic());
    let Club { alice, bob, .. } = &Club::in_group(&world, forum);
    forum.promote(alice);
    let (old, begun) = (bob.says(&other, "/top").message(), bob.says(&other, "/new").message());
    let menu = alice.says(&games, "/settings").message();
    bob.presses(&menu, "This topic only").is_toast("Only the group's admins can change settings");
    alice.presses(&menu, "This topic only").edit().has("one topic only");

    let pointer = alice.says(&other, "/new").message().has("one topic only");
    let url = pointer.button("topic").url.clone().unwrap();
    assert!(url.ends_with(&format!("/{}", games.topic.unwrap())) && pointer.topic == other.topic);
    alice.says(&forum, "/duel").is_silence();
    alice.presses_data(&old, "open:solo").is_toast("In this group I play in one topic only, and");
    world.pass(minutes(10)).is_silence();
    alice.says(&forum, "/duel").message().has("one topic only");
    bob.replies(&begun, "/giveup").message().has("The secret was");
    assert_eq!(alice.says(&games, "/new").message().has_button("⌨️").topic, games.topic);

    // An admin can undo it from anywhere, since the topic may be gone.
    alice.says(&other, "/settings any topic").message().lacks("one topic only");
    bob.says(&other, "/new").message().has_button("⌨️");
}

#[test]
fn a_group_without_topics_is_told_so() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    group.promote(alice);
    alice.says(group, "/settings").message().lacks_button("topic");
    alice.says(group, "/settings this topic").is_refusal("topics");
}
