//! SIGTERM and Ctrl-C: exit code 0, with nothing lost and nothing said twice.

use super::stopped_world;
use crate::rig::{Fault, Setup, World, eventually};

fn stops_in_mid_burst(world: &World, signal: &str) {
    let users: Vec<_> = (0..150).map(|number| world.user(&format!("User{number}"))).collect();
    world.without_waiting(|| users.iter().for_each(|user| drop(user.tells("/new"))));
    world.until("the first reply is out", |state| !state.journal.is_empty());
    world.process().signal(signal);
    world.exit().unwrap();

    let replies = world.start();
    for user in &users {
        assert_eq!(replies.all_to(user).len(), 1);
    }
}

#[test]
fn sigterm_in_mid_burst_leaves_everyone_one_reply() {
    stops_in_mid_burst(&Setup::new().child_process().start(), "TERM");
}

#[test]
fn ctrl_c_in_mid_burst_leaves_everyone_one_reply() {
    stops_in_mid_burst(&Setup::new().child_process().start(), "INT");
}

#[test]
fn a_webhook_stopped_in_mid_burst_leaves_everyone_one_reply() {
    stops_in_mid_burst(&Setup::new().child_process().webhook().start(), "TERM");
}

#[test]
fn a_send_in_flight_is_waited_for() {
    let world = Setup::new().child_process().start();
    world.fail(Fault::hang());
    world.without_waiting(|| drop(world.user("Alice").tells("/new")));
    world.until("the reply is on its way", |state| state.faults_are_spent());

    world.process().signal("TERM");
    eventually("the bot is stopping", || world.log().contains("stopping").then_some(()));
    world.telegram.with(|state| state.faults.clear());
    world.exit().unwrap();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM outbox"), 0);
    world.start().message();
}

#[test]
fn a_send_that_could_be_cut_short_is_left_for_the_next_start() {
    let world = Setup::new().child_process().start();
    let alice = world.user("Alice");
    world.fail(Fault::hang());
    world.without_waiting(|| drop((alice.tells("/new"), alice.tells("/rules"))));
    world.until("one reply is on its way, and one waits", |state| {
        state.faults_are_spent() && state.updates.unconfirmed() == 0
    });

    world.process().signal("TERM");
    eventually("the bot winds down", || world.log().contains("sends in flight").then_some(()));
    world.telegram.with(|state| state.faults.clear());
    world.exit().unwrap();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM outbox"), 1);
    assert_eq!(world.start().messages().len(), 2);
}

#[test]
fn a_start_that_hangs_can_be_stopped() {
    let world = stopped_world();
    world.fail(Fault::hang().on("getMe"));
    world.launch();
    world.until("the bot asks who it is", |state| state.faults_are_spent());
    world.process().signal("INT");
    world.exit().unwrap();
}
