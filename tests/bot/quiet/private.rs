//! Played in private, scored in the group.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{World, minutes},
    shortcuts::{misses, places},
};

#[test]
fn a_private_duel_takes_two_messages_and_counts_for_the_group() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    [alice, bob].iter().for_each(|player| drop(player.tells("/start").message()));
    let challenge = alice.says(group, "/duel private").message();
    let accepted = bob.presses(&challenge, "✅");
    let _ = [alice, bob].map(|player| accepted.to(player).has_button("🎲"));
    assert_eq!(accepted.edit().id, challenge.id);

    alice.tells(ALICES_SECRET).to(alice);
    let opened = bob.tells(BOBS_SECRET);
    let _ = (opened.all_to(bob), opened.all_to(alice));
    let moved = bob.tells("7208");
    let _ = (moved.to(bob).has("7208"), moved.all_to(alice));
    let score = moved.edits.iter().find(|edit| edit.id == challenge.id && edit.chat == group.id);
    let score = score.unwrap().has("Bob: 1 move").lacks("7208");
    carol.presses(&score, "✉️").is_refusal("That is someone else's game");
    bob.replies(&score, "5634").is_refusal("private");

    let swapped = bob.tells(ALICES_SECRET);
    let _ = (swapped.all_to(bob), swapped.to(alice));
    let ended = alice.tells(BOBS_SECRET);
    let [own, _] = [alice, bob].map(|player| ended.to(player).has("🏆 Alice"));
    let shared = ended.to(group).has("🏆 Alice");
    alice.presses(&own, "🔁").is_toast("That game is a group's");
    alice.presses(&shared, "🔁").message().has("in private");
    assert_eq!(club.alices_record(), Some([1, 0, 0]));
}

#[test]
fn no_clock_runs_until_a_player_has_opened_the_chat() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    alice.tells("/start").message();
    let challenge = alice.says(group, "/duel private 30s").message();
    let accepted = bob.presses(&challenge, "✅");
    accepted.to(alice);
    alice.tells(ALICES_SECRET).to(alice);
    world.pass(minutes(8)).is_silence();
    bob.presses(&accepted.edit().has("Bob, Alice: set your secret"), "✉️").to(bob).has_button("🎲");
    let opened = bob.tells(BOBS_SECRET);
    opened.all_to(alice);
    opened.all_to(bob).pop().unwrap().has("Round 1");
}

#[test]
fn a_setting_makes_every_duel_and_solo_game_private() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    group.promote(alice);
    let menu = alice.says(group, "/settings").message();
    bob.presses(&menu, "Play in private").is_toast("Only the group's admins can change settings");
    alice.presses(&menu, "Play in private").edit().has("played in private");

    let score = bob.says(group, "/new").message();
    bob.presses(&score, "✉️").to(bob).has_button("⌨️");
    let secret = world.secret(group);
    for miss in misses(secret).take(3) {
        let moved = bob.tells(miss);
        moved.to(bob).has(miss);
        assert_eq!(moved.edit().lacks(miss).id, score.id);
    }
    let question = bob.presses(&bob.tells("/new").message(), "start again").message();
    bob.presses(&question, "Yes").is_toast("That game is a group's");
    let ended = bob.tells(secret);
    let _ = (ended.to(bob).has("🎉"), ended.to(group).has("🎉"));
    assert_eq!(places(&alice.says(group, "/top solo").message()).len(), 1);
    alice.says(group, "/duel").message().has("in private");
    bob.tells("/settings private").is_refusal("groups");
}
