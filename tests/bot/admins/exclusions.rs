//! `/exclude`, `/include`, and members who are banned from the group.

use super::{club, top};
use crate::{
    club::Club,
    rig::World,
    shortcuts::{beats, puzzle, solo},
};

#[test]
fn an_excluded_player_is_off_this_groups_boards_alone_until_they_are_included() {
    let world = World::new();
    let (Club { alice, bob, carol, group }, other) = (&club(&world), &world.group());
    beats(group, alice, bob);
    beats(other, alice, bob);
    let hers = alice.says(group, "gg").posted();
    carol.replies(&hers, "/include@bot").is_refusal("hasn't been");
    carol.replies(&hers, "/exclude@bot").message().has("Alice is off");
    carol.replies(&hers, "/exclude@bot").is_refusal("already");

    beats(group, alice, bob);
    solo(&world, alice, group, 1);
    puzzle(&world, alice, 1);
    for board in ["duel", "duel week"] {
        assert_eq!(top(carol, group, board), ["1. Bob"]);
    }
    assert!(top(carol, group, "solo").is_empty() && top(carol, group, "daily").is_empty());
    alice.says(group, "/top@bot").message().has("taken off");
    assert_eq!(top(carol, other, "duel"), ["1. Alice", "2. Bob"]);
    assert_eq!(top(carol, group, "duel global"), ["1. Alice", "2. Bob"]);

    carol.replies(&hers, "/include@bot").message().has("Alice is back");
    carol.says(group, "/top@bot duel").message().has("1. Alice").has("2–0–0");
    assert_eq!(top(carol, group, "daily"), ["1. Alice"]);
}

#[test]
fn only_an_admin_may_and_only_as_a_reply_to_a_player() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &club(&world);
    let result = beats(group, alice, bob);
    let hers = alice.says(group, "gg").posted();
    bob.replies(&hers, "/exclude@bot").is_refusal("admins");
    carol.says(group, "/exclude@bot @alice").is_refusal("reply");
    carol.replies(&result, "/exclude@bot").is_refusal("reply");
    carol.tells("/exclude").is_refusal("in the group");
    assert_eq!(top(bob, group, "duel").len(), 2);
    carol.replies(&hers, "/exclude@bot").message();
    alice.replies(&hers, "/include@bot").is_refusal("admins");
    assert_eq!(top(bob, group, "duel"), ["1. Bob"]);
}

#[test]
fn neither_forget_nor_showing_oneself_lifts_it() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &club(&world);
    beats(group, alice, bob);
    carol.replies(&alice.says(group, "gg").posted(), "/exclude@bot").message();
    alice.presses(&alice.tells("/privacy").message(), "Show").ignore();
    assert_eq!(top(bob, group, "duel"), ["1. Bob"]);
    alice.presses(&alice.tells("/forget").message(), "✅").edit();
    beats(group, alice, bob);
    assert_eq!(top(bob, group, "duel"), ["1. Bob"]);
}

#[test]
fn a_member_who_is_banned_goes_off_the_boards_and_one_who_leaves_stays() {
    for bot_is_admin in [false, true] {
        let world = World::new();
        let Club { alice, bob, carol, group } = &club(&world);
        if bot_is_admin {
            carol.promotes_bot(group).is_silence();
        }
        beats(group, alice, bob);
        let hers = alice.says(group, "gg").posted();
        bob.leaves(group).is_silence();
        carol.kicks(group, alice).is_silence();
        assert_eq!(top(carol, group, "duel"), ["1. Bob"]);
        carol.replies(&hers, "/include@bot").message();
        assert_eq!(top(carol, group, "duel"), ["1. Alice", "2. Bob"]);
    }
}
