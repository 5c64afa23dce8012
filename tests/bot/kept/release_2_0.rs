//! Races with a board each, skill, rated puzzles, and duels with no clock.

use super::{
    Release, copy_to_postgres,
    release_1_1::{Cast, configure},
};
use crate::{
    race::{finds, result},
    rig::World,
    shortcuts::{SECRETS, find_in, line, places},
};

pub(super) const RELEASE: Release = Release("2.0");

fn plays_on(world: &World) {
    let cast = Cast::of(world);
    configure(world, &cast);
    let Cast {
        users: [alice, bob, carol, dave, erin, frank, grace, heidi, ivan, _, oscar], ..
    } = &cast;
    let old = |name| RELEASE.message(world, name);
    world.start().ignore().all_to(bob).pop().unwrap().has(SECRETS[0]);

    assert_eq!(
        places(&alice.presses(&old("top"), "Month").edit().has("6.71")),
        ["1. Bob", "2. Alice"]
    );
    let game = old("climb").button("Review").data.as_ref().unwrap().replace("review:", "");
    assert!(bob.page().opens(&game).shows("moves up to place 1"));
    ivan.tells("/top solo").message().has("Ivan — 8.61");
    find_in(world, ivan, ivan, 1).has("🎉");

    grace.presses(&old("solved puzzle"), "Next puzzle").message().has("difficulty");
    find_in(world, heidi, heidi, 1).has(line(&old("missed puzzle"), "Puzzle rating"));

    let race = old("race");
    dave.presses(&race, "7").is_toast("987");
    for draft in ["98___", "9____", "_____"] {
        dave.presses(&race, "⌫").is_toast(draft);
    }
    finds(world, dave, &race, 1);
    finds(world, carol, &race, 1);
    result(world).has("🏆 Dave").has("after race 2");

    let board = frank.replies(&old("duel with no clock"), SECRETS[0]).ignore().with_button("🏳️");
    erin.replies(&board, SECRETS[1]).ignore().has("🏆 Erin");
    oscar.presses(&old("challenge"), "✅").ignore().with_button("🎲");
    alice.presses(&old("bot duel"), "🎲").ignore().has("finds it in");
    alice.presses(&old("duel result"), "Review").message().has("review");
}

#[test]
fn everything_plays_on() {
    plays_on(&RELEASE.reopen());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn everything_plays_on_after_copy_to_postgres() {
    let world = RELEASE.reopen();
    let _target = copy_to_postgres(&world);
    plays_on(&world);
    world.stop();
}
