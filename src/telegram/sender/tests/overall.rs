//! The limits on all chats together.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;
use crate::telegram::sender::CALLS_AT_ONCE;

#[test]
fn replies_go_at_once_and_bulk_follows_at_thirty_a_second() {
    let mut fixture = Fixture::new();
    for chat in 1..=70 {
        fixture.add(message(chat, BULK));
    }
    fixture.add_replies(101..=600);
    assert_eq!(ids(&fixture.send()), (71..=570).chain(1..=30).collect::<Vec<_>>());
    let reply = fixture.add(message(70, 70));
    assert_eq!(ids(&fixture.send()), [70, reply], "a reply takes its chat's earlier ones along");
    assert_eq!([1000, 100, 1100].map(|millis| fixture.pass(millis).send().len()), [0, 30, 9]);
}

#[test]
fn chats_that_are_over_their_own_limits_slow_no_other() {
    let mut fixture = Fixture::new();
    fixture.add_replies(1..=50);
    fixture.send();
    fixture.add_replies(1..=51);
    fixture.refuse_all(60);
    fixture.add_replies(101..=200);
    assert_eq!(fixture.send().len(), 100);
}

#[test]
fn a_ban_is_probed_once_a_minute_and_sending_recovers_after_it() {
    let mut fixture = Fixture::new();
    fixture.add_replies(1..=400);
    let mut tried = 0;
    for second in 0..3600 {
        tried += fixture.refuse_all(3600 - second);
        fixture.pass(1000);
    }
    // Sixteen show that it is a ban.
    assert!((60..70).contains(&(tried - 16)), "{tried}");
    let sent: usize = (0..900).map(|_| fixture.pass(50).send().len()).sum();
    assert_eq!(sent, 400);
    fixture.pass(30_000).add_replies(1..=400);
    assert_eq!(fixture.send().len(), 400);
}

#[test]
fn a_few_chats_that_are_always_refused_slow_no_other() {
    let mut fixture = Fixture::new();
    fixture.add_replies(1..=15);
    for _ in 0..100 {
        fixture.refuse_all(1);
        assert!(!fixture.scheduler.is_throttled(fixture.now));
        fixture.pass(1000);
    }
}

#[test]
fn successes_that_come_back_after_the_refusals_count_towards_the_rate() {
    let mut fixture = Fixture::new();
    fixture.add_replies(1..=1000);
    let mut calls: Vec<_> = (0..128).map(|_| fixture.take().unwrap()).collect();
    calls.drain(100..).for_each(|queued| fixture.refuse(queued, 1));
    fixture.pass(100);
    calls.iter().for_each(|queued| fixture.scheduler.finish(queued.message.chat, fixture.now));
    fixture.pass(890);
    assert_eq!((0..100).map(|_| fixture.pass(10).send().len()).sum::<usize>(), 90);
}

/// What came of two minutes of replies, each to a chat of its own.
struct Run {
    /// How long each accepted message took, sorted.
    waits: Vec<Duration>,
    refused: usize,
    was_throttled: bool,
}

/// The server answers in 50 ms. It refuses all above `limit` a second, and a `share` at random.
fn run(replies_a_second: i64, limit: usize, share: f64) -> Run {
    let (mut fixture, mut rng) = (Fixture::new(), StdRng::seed_from_u64(1));
    let (mut calls, mut accepted) = (VecDeque::<(i64, Queued)>::new(), VecDeque::new());
    let mut run = Run { waits: Vec::new(), refused: 0, was_throttled: false };
    while fixture.pass(2).now < Time(120_000) {
        let now = fixture.now;
        fixture.add_replies(fixture.added + 1..=now.0 * replies_a_second / 1000);
        while accepted.pop_front_if(|at| *at + 1000 <= now.0).is_some() {}
        while let Some((_, queued)) = calls.pop_front_if(|(ends, _)| *ends <= now.0) {
            if accepted.len() == limit || rng.random_bool(share) {
                run.refused += 1;
                fixture.refuse(queued, 1);
            } else {
                accepted.push_back(now.0);
                run.waits.push(now.since(queued.since));
                fixture.scheduler.finish(queued.message.chat, now);
            }
        }
        while let Some(queued) = (calls.len() < CALLS_AT_ONCE).then(|| fixture.take()).flatten() {
            calls.push_back((now.0 + 50, queued));
        }
        run.was_throttled |= fixture.scheduler.is_throttled(now);
    }
    run.waits.sort();
    run
}

#[test]
fn scattered_refusals_pause_only_their_own_chats() {
    // 2,000 and 15,000 players who each move every 15 seconds.
    for (replies_a_second, share) in [(133, 0.02), (133, 0.05), (1000, 0.05)] {
        let Run { waits, was_throttled, .. } = run(replies_a_second, usize::MAX, share);
        assert!(!was_throttled, "{share} of {replies_a_second} a second");
        // One call; and a refused call, its pause and a second call.
        let [p90, p99] = [90, 99].map(|percent| waits[waits.len() * percent / 100].as_millis());
        assert_eq!([p90, p99], [50, 1100], "{share} of {replies_a_second} a second");
    }
}

#[test]
fn the_rate_settles_just_under_the_servers() {
    for limit in [30, 100, 300] {
        for replies_a_second in [limit * 3 / 2, 1000] {
            let Run { waits, refused, .. } = run(replies_a_second as i64, limit, 0.0);
            let (accepted, load) = (waits.len(), format!("{replies_a_second} against {limit}"));
            assert!(accepted > 120 * limit * 8 / 10, "{accepted} accepted with {load}");
            assert!(refused * 10 < accepted + refused, "{refused} to {accepted} with {load}");
        }
    }
}

#[test]
fn scattered_refusals_do_not_push_the_rate_below_the_servers() {
    for share in [0.02, 0.05, 0.1] {
        let accepted = run(333, 100, share).waits.len();
        assert!(accepted > 120 * 80, "{accepted} accepted with {share} refused at random");
    }
}
