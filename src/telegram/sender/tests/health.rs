//! Backpressure, and the waits that count as a fault.

use std::fs;

use tempfile::NamedTempFile;

use super::*;
use crate::{
    engine::monitor::Monitor,
    telegram::sender::health::{self, Health},
};

fn is_swamped(fixture: &Fixture) -> bool {
    health::is_swamped(&fixture.scheduler, 0, fixture.now)
}

/// Every test that publishes needs this: tracing may turn a line off for all threads if it is first
/// reached on one with no subscriber.
fn log_of(work: impl FnOnce()) -> String {
    let file = NamedTempFile::new().unwrap();
    let subscriber = tracing_subscriber::fmt().with_writer(file.reopen().unwrap()).finish();
    tracing::subscriber::with_default(subscriber, work);
    fs::read_to_string(file).unwrap()
}

#[test]
fn the_listeners_pause_only_while_that_drains_the_queue_or_memory_is_full() {
    let mut fixture = Fixture::new();
    fixture.add_replies(1..=5000);
    assert!(is_swamped(&fixture));
    assert!(!is_swamped(fixture.pass(1000)), "the calls are slow");

    fixture = Fixture::new();
    fixture.add_replies(1..=5000);
    for _ in 0..16 {
        let queued = fixture.take().unwrap();
        fixture.refuse(queued, 1);
    }
    assert!(!is_swamped(&fixture), "Telegram sets the pace");
    fixture.add_many(6000, &message(1, 1));
    assert!(!is_swamped(&fixture), "one chat's flood");
    for chat in 2..300 {
        fixture.add(OutgoingMessage { picture: Some(vec![0; 40_000]), ..message(chat, 1) });
    }
    assert!(is_swamped(&fixture));
}

#[test]
fn players_wait_while_a_backlog_of_old_updates_arrives() {
    let (mut fixture, mut health, monitor) = (Fixture::new(), Health::default(), Monitor::new());
    for (updates, age, waits) in
        [(500, 29.0, false), (5, 600.0, false), (500, 31.0, true), (0, 0.0, false)]
    {
        (0..updates).for_each(|_| monitor.timing.observe_age(age));
        fixture.pass(1000);
        log_of(|| health.publish(&monitor, &fixture.scheduler, 0, fixture.now));
        assert_eq!(monitor.players_wait.holds(), waits, "{updates} of {age} s");
    }
    assert!(monitor.metrics().contains("bulls_update_age_seconds_count 1005"));
}

#[test]
fn each_trouble_is_logged_once_as_it_begins_and_once_as_it_ends() {
    let (mut fixture, mut health, monitor) = (Fixture::new(), Health::default(), Monitor::new());
    let lines = [
        "sends have been failing",
        "players wait half a minute",
        "sends no longer fail",
        "players no longer wait",
    ];
    let pass = |seconds, fixture: &mut Fixture, health: &mut Health| {
        let log = log_of(|| {
            for _ in 0..seconds {
                fixture.pass(1000);
                health.publish(&monitor, &fixture.scheduler, 0, fixture.now);
            }
        });
        lines.map(|line| log.matches(line).count())
    };
    for _trouble in 0..2 {
        fixture.add_replies(1..=3);
        health.call_started(fixture.now);
        assert_eq!(pass(29, &mut fixture, &mut health), [0, 0, 0, 0]);
        assert_eq!(pass(300, &mut fixture, &mut health), [1, 1, 0, 0]);
        fixture.send();
        health.call_answered();
        assert_eq!(pass(300, &mut fixture, &mut health), [0, 0, 1, 1]);
    }
}
