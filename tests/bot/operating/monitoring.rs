//! `/healthz` and `/metrics`.

use super::until_health_is;
use crate::rig::{Fault, Setup, World, eventually, minutes, seconds};

#[test]
fn health_follows_the_contact_with_telegram() {
    let world = World::new();
    until_health_is(&world, 200, "ok");
    world.outage();
    until_health_is(&world, 503, "no telegram");
    world.heal().is_silence();
    until_health_is(&world, 200, "ok");
}

#[test]
fn sends_that_fail_for_half_a_minute_are_a_fault_until_one_succeeds() {
    for fault in [Fault::cut(), Fault::too_many_requests(50)] {
        let world = World::new();
        world.fail(fault.always());
        world.user("Alice").tells("/help").is_silence();
        world.pass(seconds(29)).is_silence();
        until_health_is(&world, 200, "ok");
        world.pass(seconds(1)).is_silence();
        until_health_is(&world, 503, "sends fail");
        world.heal().is_silence();
        world.pass(seconds(30)).message();
        until_health_is(&world, 200, "ok");
    }
}

#[test]
fn replies_that_wait_half_a_minute_for_their_turn_are_a_fault() {
    let world = World::new();
    world.telegram.with(|state| state.overall_limit = Some(2));
    let ask = |number| drop(world.user(&format!("Player{number}")).tells("/help"));
    world.at_once(|| (0..150).for_each(ask)).ignore();
    let pass = |time| (0..time).for_each(|_| drop(world.pass(seconds(1)).messages()));
    pass(25);
    until_health_is(&world, 200, "ok");
    pass(10);
    until_health_is(&world, 503, "players wait");
    world.telegram.with(|state| state.overall_limit = None);
    world.pass(minutes(2)).ignore();
    until_health_is(&world, 200, "ok");
}

#[test]
fn a_group_that_is_over_its_own_limit_is_no_fault() {
    let world = Setup::new().flood_limits().start();
    let (alice, group) = (world.user("Alice"), world.group());
    world.at_once(|| (0..20).for_each(|_| drop(alice.says(&group, "/rules@bot")))).ignore();
    world.pass(seconds(50)).is_silence();
    assert_eq!(world.metric("bulls_outbox_age_seconds"), Some(50.0));
    until_health_is(&world, 200, "ok");
}

#[test]
fn the_log_says_once_that_sending_is_slowed() {
    let world = Setup::new().child_process().start();
    world.fail(Fault::too_many_requests(3600).times(20));
    let ask = |number| drop(world.user(&format!("Player{number}")).tells("/help"));
    world.at_once(|| (0..20).for_each(ask)).is_silence();
    world.until("every reply is refused", |state| state.faults_are_spent());
    eventually("it is logged", || world.log().contains("sending is slowed").then_some(()));
    world.stop();
    assert_eq!(world.log().matches("sending is slowed").count(), 1);
}

#[test]
fn metrics_count_updates_and_live_games() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    alice.tells("/new").message();
    bob.tells("/new").message();
    bob.tells("/giveup").ignore();
    world.pass(seconds(1)).is_silence();
    assert_eq!(world.metric("bulls_updates_total"), Some(3.0));
    assert_eq!(world.metric("bulls_update_seconds_count"), Some(3.0));
    assert_eq!(world.metric("bulls_live_games"), Some(1.0));
}

#[test]
fn metrics_show_a_message_that_is_held_up_and_why() {
    let world = World::new();
    world.fail(Fault::too_many_requests(30));
    world.user("Alice").tells("/new").is_silence();
    world.pass(seconds(20)).is_silence();
    assert_eq!(world.metric(r#"bulls_send_errors_total{class="flood"}"#), Some(1.0));
    assert_eq!(world.metric("bulls_outbox_depth"), Some(1.0));
    assert_eq!(world.metric("bulls_outbox_age_seconds"), Some(20.0));

    world.pass(seconds(20)).message();
    assert_eq!(world.metric("bulls_outbox_depth"), Some(0.0));
    assert_eq!(world.metric("bulls_outbox_age_seconds"), Some(0.0));
}

#[test]
fn the_manual_lists_every_metric() {
    let (_, page) = World::new().get("/metrics").unwrap();
    let names = page.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split(' ').next());
    let manual = include_str!("../../../docs/operating.md");
    assert!(page.ends_with("# EOF\n"));
    assert_eq!(names.filter(|name| !manual.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
