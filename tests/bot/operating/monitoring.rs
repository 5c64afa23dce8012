//! `/healthz` and `/metrics`.

use super::until_health_is;
use crate::rig::{Fault, World, seconds};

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
