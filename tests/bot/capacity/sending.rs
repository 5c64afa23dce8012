//! The limits on sending to all chats together. The clock stands still unless it is moved.

use super::{all_tell, players};
use crate::rig::hours;
use crate::{
    club::Club,
    rig::{Fault, Setup, User, World, eventually, minutes, seconds, telegram::Event},
};

#[test]
fn replies_to_hundreds_of_players_go_at_once() {
    let world = Setup::new().flood_limits().start();
    let outcome = all_tell(&world, &players(&world, 300), "/new");
    assert_eq!((outcome.messages().len(), outcome.failures.len()), (300, 0));
}

#[test]
fn what_nobody_asked_for_keeps_to_thirty_a_second_and_holds_up_no_reply() {
    let world = Setup::new().flood_limits().start();
    let challenge = |player: &User| drop(player.says(&world.group(), "/duel@bot"));
    let players = players(&world, 40);
    assert_eq!(world.at_once(|| players.iter().for_each(challenge)).messages().len(), 40);

    world.fast_forward(hours(24) - minutes(1)).is_silence();
    let lapsed =
        (0..90).map(|_| world.pass(seconds(1))).find(|it| !it.unread().is_empty()).unwrap();
    assert_eq!(lapsed.messages().len(), 30);
    players[0].tells("/help").message();
    assert_eq!(world.pass(seconds(2)).messages().len(), 10);
}

#[test]
fn scattered_refusals_hold_up_only_their_own_chats() {
    let world = Setup::new().flood_limits().start();
    world.telegram.with(|state| state.refused_share = 0.05);
    let outcome = all_tell(&world, &players(&world, 400), "/new");
    let refused = outcome.failures.len();
    assert!(refused >= 10, "{refused}");
    assert_eq!(outcome.messages().len(), 400 - refused);

    world.telegram.with(|state| state.refused_share = 0.0);
    assert_eq!(world.pass(seconds(1)).messages().len(), refused);
}

#[test]
fn refusals_in_many_chats_slow_all_sending_until_they_stop() {
    let world = World::new();
    let players = players(&world, 400);
    world.fail(Fault::too_many_requests(300).always());
    let at_first = all_tell(&world, &players, "/help").failures.len();
    assert!(at_first < 200, "{at_first} were tried: more than can be in flight");
    let probes = world.pass(minutes(4)).failures.len();
    assert!((1..20).contains(&probes), "{probes}");

    world.heal().is_silence();
    assert_eq!(world.pass(minutes(6)).messages().len(), 400);
    assert_eq!(all_tell(&world, &players, "/help").messages().len(), 400);
}

#[test]
fn presses_are_answered_and_clocks_run_while_hundreds_of_messages_wait() {
    let world = World::new();
    let club = Club::new(&world);
    let board = club.begun("30s");
    world.fail(Fault::too_many_requests(3600).always());
    all_tell(&world, &players(&world, 500), "/help").is_silence();
    club.carol.presses(&board, "🏳️").is_toast("This button is for someone else");
    world.pass(seconds(31)).is_silence();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0, "Bob is out of time");
}

#[test]
fn calls_that_are_never_answered_are_bounded_and_hold_up_no_press() {
    let world = World::new();
    let alice = world.user("Alice");
    let board = alice.tells("/new").message();
    world.fail(Fault::hang().always());
    world.without_waiting(|| drop(all_tell(&world, &players(&world, 300), "/help")));
    let in_flight = || world.metric("bulls_calls_in_flight");
    eventually("the calls pile up", || in_flight().filter(|&calls| calls >= 192.0));

    world.without_waiting(|| drop(alice.presses_data(&board, "?")));
    let is_toast = |event: &Event| matches!(event, Event::Toast(_));
    world.until("the press is answered", |state| state.journal.iter().any(is_toast));
    eventually("only the 192 are left", || in_flight().filter(|&calls| calls == 192.0));
    assert_eq!(world.heal().messages().len(), 300);
    assert_eq!(in_flight(), Some(0.0));
}

#[test]
fn of_the_edits_that_wait_for_one_message_only_the_latest_is_made() {
    let world = World::new();
    let alice = world.user("Alice");
    let top = alice.tells("/top").message();
    let [first, last] = [1, 2].map(|column| &top.keyboard[0][column].label);
    world.fail(Fault::too_many_requests(10));
    for label in [first, last, first, last] {
        alice.presses(&top, label).is_silence();
    }
    let edited = world.pass(seconds(10)).edit();
    alice.presses(&top, first).edit();
    assert_eq!(alice.presses(&top, last).edit().text, edited.text);
    eventually("the outbox empties", || {
        (world.db.number("SELECT COUNT(*) FROM outbox") == 0).then_some(())
    });
}
