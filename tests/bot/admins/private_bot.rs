//! `BULLS_ALLOWED_GROUPS`

use crate::{
    rig::{Group, Setup, World, seconds},
    shortcuts::{link_from, solo},
};

fn start_for(world: &World, group: &Group) {
    world.telegram.with(|state| state.inline_mode = true);
    world.set_flag("--allowed-groups", &format!("-1009999999999, {}", group.id));
    world.start().is_silence();
}

fn has_bot(group: &Group) -> bool {
    group.with(|chat| chat.has_bot)
}

#[test]
fn in_any_other_group_the_bot_gives_its_id_and_leaves() {
    let world = Setup::new().stopped();
    let (alice, club) = (world.user("Alice"), world.group());
    let (old, new) = (world.group(), world.group().without_bot());
    start_for(&world, &club);
    alice.says(&old, "/new@bot").message().has("private bot").has(old.id);
    alice.adds_bot(&new).message().has("private bot").has(new.id);
    world.pass(seconds(10)).is_silence();
    assert!(!has_bot(&old) && !has_bot(&new));
    alice.says(&club, "/new@bot").message().has_button("🏳️");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 1);
}

#[test]
fn private_chats_inline_mode_and_the_app_are_for_owners_and_people_seen_in_a_group() {
    let world = Setup::new().app().stopped();
    let ([owner, alice, bob, stranger], club) =
        (world.users(["Olga", "Alice", "Bob", "Sam"]), world.group());
    world.set_flag("--owners", &owner.id().to_string());
    start_for(&world, &club);
    alice.says(&club, "/rules@bot").message();
    bob.joins(&club).is_silence();
    world.restart().is_silence();
    for member in [&owner, &alice, &bob] {
        member.tells("/new").message().has_button("🏳️");
        assert!(!member.queries("").results.is_empty());
        member.page().get("/api/home").is(200);
    }

    stranger.tells("/new").is_refusal("private bot");
    stranger.opens(&link_from(&alice, "")).is_refusal("private bot");
    assert!(stranger.queries("").results.is_empty());
    assert!(stranger.page().get("/api/home").is(403).shows("private bot"));
    let invitation = alice.offers(&world.group().without_bot(), "", "Duel");
    stranger.presses(&invitation, &invitation.keyboard[0][0].label).is_toast("private bot");
    stranger.tells("/privacy").message().has("/forget");

    alice.kicks(&club, &bob).is_silence();
    bob.tells("/new").is_refusal("private bot");
}

#[test]
fn a_stranger_learns_their_id_so_that_they_can_become_an_owner() {
    let world = Setup::new().stopped();
    let operator = world.user("Olga");
    start_for(&world, &world.group());
    operator.tells("/usage").is_refusal(operator.id());
}

#[test]
fn whoever_played_in_a_group_before_the_bot_was_private_is_let_in() {
    let world = World::new();
    let (alice, club) = (world.user("Alice"), world.group());
    solo(&world, &alice, &club, 1);
    world.stop();
    start_for(&world, &club);
    alice.tells("/new").message().has_button("🏳️");
}

#[test]
fn an_allowed_group_stays_allowed_under_its_new_id() {
    let world = Setup::new().stopped();
    let (alice, old) = (world.user("Alice"), world.basic_group());
    start_for(&world, &old);
    alice.says(&old, "/rules@bot").message();
    let new = old.migrate();
    alice.announces_membership(&new).is_silence();
    alice.announces_migration(&old).is_silence();
    world.pass(seconds(10)).is_silence();
    world.restart().is_silence();
    alice.says(&new, "/new@bot").message().has_button("🏳️");
    alice.tells("/new").message().has_button("🏳️");
    assert!(has_bot(&new));
}
