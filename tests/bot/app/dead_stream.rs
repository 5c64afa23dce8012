//! An open stream may be a connection that has died in silence. A test's stream acknowledges
//! nothing by itself, so it is just such a one.

use super::{duel, players, token_on, world};
use crate::rig::{Screen, minutes, seconds};

fn asks_for_acknowledgement(screen: &Screen) -> bool {
    screen.shows("data-acknowledge")
}

#[test]
fn an_acknowledged_prompt_starts_the_clock_and_the_chat_says_nothing_until_the_reminder() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (alices, bobs) = (alice.page(), bob.page());
    let [_, board] = duel(&alices, &bobs, "manual&clock=600");
    world.settle().ignore();
    let mut events = alices.follows(board.token()).unwrap();
    bobs.moves(&board, "guess&code=1026");
    assert!(!alices.waits_for(&mut events, asks_for_acknowledgement).shows("data-left"));
    assert_eq!(alices.opens(board.token()).attribute("data-left"), "600000");

    world.pass(minutes(4)).is_silence();
    assert!(!world.pass(minutes(2)).to(&alice).has("Reminder").silent);
    world.pass(minutes(5)).to(&bob).has("Alice ran out of time");
}

#[test]
fn an_unacknowledged_prompt_goes_to_the_chat_and_costs_no_time_even_across_a_restart() {
    for restarts in [false, true] {
        let world = world();
        let [alice, bob] = players(&world, ["Alice", "Bob"]);
        let (alices, bobs) = (alice.page(), bob.page());
        let [_, board] = duel(&alices, &bobs, "manual&clock=600");
        world.settle().ignore();
        let _dead = alices.follows(board.token()).unwrap();
        bobs.moves(&board, "guess&code=1026");
        world.pass(seconds(20)).is_silence();
        if restarts {
            world.restart().is_silence();
        }
        // The opponent's looking doesn't put it off.
        bobs.opens(board.token()).is(200);
        // The time since the last write is taken for downtime.
        let mut waits = (0..if restarts { 3 } else { 1 }).map(|_| world.pass(seconds(10)));
        let repeated = waits.find(|outcome| !outcome.messages().is_empty()).unwrap();
        assert!(!repeated.to(&alice).has("1026").silent);
        assert_eq!(alices.opens(board.token()).attribute("data-left"), "600000");
    }
}

#[test]
fn a_groups_edit_isnt_taken_for_a_call_however_slow_the_duel() {
    let world = world();
    let ([alice, bob], group) = (players(&world, ["Alice", "Bob"]), world.group());
    let (alices, bobs) = (alice.page(), bob.page());
    let token = token_on(&alice.says(&group, "/duel manual 3d").message());
    let _dead = alices.follows(&token).unwrap();
    for (page, made) in [
        (&bobs, "accept"),
        (&alices, "secret&code=1574"),
        (&bobs, "secret&code=5391"),
        (&bobs, "guess&code=1026"),
    ] {
        page.moves(&page.opens(&token), made);
        assert!(world.settle().messages().is_empty());
    }
    let outcome = world.pass(seconds(30));
    let call = outcome.to(&group).has("1026");
    assert!(!call.silent && call.mentions().contains(&alice.id()));
    outcome.to(&alice);
}

#[test]
fn a_result_that_the_opponent_brought_about_is_left_in_the_chat_without_a_sound() {
    let world = world();
    let [alice, bob] = players(&world, ["Alice", "Bob"]);
    let (alices, bobs) = (alice.page(), bob.page());
    let challenge = alices.starts("friend");
    let _dead = alices.follows(challenge.token()).unwrap();
    bobs.moves(&bobs.moves(&challenge, "accept"), "giveup");
    let result = world.settle().message().has("Bob gave up");
    assert!(result.silent && result.chat == alice.id());
}
