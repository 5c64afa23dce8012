//! Failures that pass: 429s, cut connections, server errors and outages.

use bulls_and_cows::game::{Code, Length};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{audit, crowd, seed, size};
use crate::rig::{Fault, Message, User, World, hours, minutes, seconds, telegram::Event};

/// Starts a game, and returns five guesses that miss.
fn start_game(world: &World, player: &User) -> Vec<Code> {
    player.tells("/new").message();
    let secret = world.secret(player);
    Code::all(Length::STANDARD).filter(|&code| code != secret).take(5).collect()
}

/// The guess that each board answers, with a repeated board counted once.
fn answered(boards: &[Message]) -> Vec<Code> {
    let mut guesses: Vec<_> =
        boards.iter().map(|board| board.rows().pop().unwrap().guess).collect();
    guesses.dedup();
    guesses
}

#[test]
fn retries_keep_a_chats_order_and_delay_no_other_chat() {
    for fault in
        [Fault::too_many_requests(7), Fault::cut(), Fault::not_json(), Fault::lost_response()]
    {
        let world = World::new();
        let [alice, bob] = world.users(["Alice", "Bob"]);
        let guesses = start_game(&world, &alice);
        world.fail(fault.in_chat(alice.id()).times(3));

        let mut boards: Vec<_> = guesses.iter().flat_map(|g| alice.tells(g).messages()).collect();
        bob.tells("/help").to(&bob);
        boards.extend(world.pass(minutes(3)).messages());
        assert_eq!(answered(&boards), guesses);
    }
}

#[test]
fn a_429_is_waited_out_in_full() {
    let world = World::new();
    world.fail(Fault::too_many_requests(45));
    world.user("Alice").tells("/help").is_silence();
    world.pass(seconds(44)).is_silence();
    world.pass(seconds(5)).message();
}

#[test]
fn nothing_is_retried_for_ever() {
    for fault in [Fault::too_many_requests(30), Fault::cut(), Fault::not_json()] {
        let world = World::new();
        world.fail(fault.always());
        assert_eq!(world.user("Alice").tells("/help").failures.len(), 1);
        let gave_up = (0..200).any(|_| {
            world.skip(hours(1)).is_silence();
            world.db.number("SELECT COUNT(*) FROM outbox") == 0
        });
        assert!(gave_up);
    }
}

#[test]
fn a_call_that_hangs_delays_no_other_chat() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    world.fail(Fault::hang().in_chat(alice.id()));
    world.without_waiting(|| {
        alice.tells("/help");
        world.until("the reply hangs", |state| state.faults_are_spent());
        bob.tells("/help");
    });
    world.wait_for("/new").to(&bob);
    world.heal().to(&alice);
}

/// This takes ten real seconds, which teloxide sleeps on any 5xx.
#[test]
fn a_server_error_is_retried() {
    let world = World::new();
    world.fail(Fault::bad_gateway());
    world.user("Alice").tells("/help").is_silence();
    world.pass(minutes(1)).message();
}

#[test]
fn a_minutes_outage_loses_neither_replies_nor_moves() {
    let world = World::new();
    let alice = world.user("Alice");
    let guesses = start_game(&world, &alice);
    world.fail(Fault::cut());
    alice.tells(guesses[0]).is_silence();

    world.outage();
    for guess in &guesses[1..] {
        alice.tells(guess);
    }
    world.pass(minutes(1));
    world.until("a poll fails", |state| {
        state
            .journal
            .iter()
            .any(|e| matches!(e, Event::Failed(call) if call.method == "getupdates"))
    });

    let mut boards = world.heal().messages();
    boards.extend(world.pass(minutes(2)).messages());
    assert_eq!(answered(&boards), guesses);
}

#[test]
fn a_crowd_plays_through_a_storm() {
    let mut rng = StdRng::seed_from_u64(seed());
    let faults = [
        Fault::too_many_requests(3),
        Fault::cut(),
        Fault::not_json(),
        Fault::lost_response(),
        Fault::unparsable_result(),
        Fault::cut().on("answerCallbackQuery"),
    ];
    let world = World::new();
    world.telegram.with(|state| state.refused_share = 0.05);
    let (chats, steps) = (30, size(40, 2000));
    let mut crowd = crowd(&world, chats);
    for _ in 0..steps {
        // A slowed bot makes few calls, so faults left over would add up to one endless outage.
        world.fail_instead(faults.choose(&mut rng).unwrap().clone().times(rng.random_range(1..10)));
        crowd.answer(&world.pass(seconds(2)));
    }
    // A chat makes about one move in a step, unless it is held up.
    let moves = crowd.reply_times.len();
    assert!(moves > chats * steps / 2, "only {moves} moves were answered");

    crowd.start_no_more_games();
    world.telegram.with(|state| state.refused_share = 0.0);
    crowd.answer(&world.heal());
    let all_finish = (0..200).any(|_| {
        crowd.answer(&world.pass(seconds(2)));
        crowd.is_done()
    });
    assert!(all_finish);
    audit(&world, &crowd);
}
