//! Slow work, shared by player.

use super::players;
use crate::{rig::World, shortcuts::find_in};

#[test]
fn players_take_turns_at_reviews() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    for user in [&alice, &bob] {
        user.tells("/new 3").message();
        find_in(&world, user, user, 2);
    }
    let ask = || [&alice, &alice, &alice, &bob].map(|user| user.says(&group, "/review@bot"));
    let reviews = world.at_once(|| drop(ask())).messages();
    let are_bobs: Vec<_> = reviews.iter().map(|review| review.text.contains("Bob")).collect();
    assert_eq!(are_bobs, [false, true, false, false]);
}

#[test]
fn a_hint_does_not_wait_for_the_reviews_that_were_asked_before_it() {
    let world = World::new();
    let (others, alice) = (players(&world, 4), world.user("Alice"));
    for user in &others {
        user.tells("/new 6").message();
        find_in(&world, user, user, 4);
    }
    alice.tells("/new").message();
    let outcome = world.at_once(|| {
        others.iter().for_each(|user| drop(user.tells("/review")));
        alice.tells("/hint");
    });
    outcome.to(&alice).has("💡");
    let chats: Vec<_> = outcome.messages().iter().map(|message| message.chat).collect();
    assert!(chats.len() == 5 && chats[4] != alice.id(), "{chats:?}");
}

#[test]
fn a_player_has_three_jobs_at_most_and_may_still_move() {
    let world = crate::rig::Setup::new().flood_limits().start();
    let alice = world.user("Alice");
    crate::shortcuts::solo(&world, &alice, &alice, 1);
    let outcome = world.at_once(|| {
        (0..5).for_each(|_| drop(alice.tells("/review")));
        alice.tells("/think");
    });
    let count =
        |text| outcome.messages().iter().filter(|message| message.text.contains(text)).count();
    assert_eq!([count("review"), count("still working"), count("❓")], [3, 2, 1]);
    alice.tells("/review").message().has("review");
}
