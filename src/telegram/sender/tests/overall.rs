//! The limits on all chats together.

use std::collections::VecDeque;

use super::*;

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
    fixture.add_replies(1..=10);
    fixture.send();
    fixture.add_replies(1..=11);
    while let Some(queued) = fixture.take() {
        fixture.refuse(queued, 60);
    }
    fixture.add_replies(101..=200);
    assert_eq!(fixture.send().len(), 100);
}

#[test]
fn a_ban_is_probed_once_a_minute_and_sending_recovers_after_it() {
    let mut fixture = Fixture::new();
    fixture.add_replies(1..=400);
    let mut tried = 0;
    for second in 0..3600 {
        while let Some(queued) = fixture.take() {
            fixture.refuse(queued, 3600 - second);
            tried += 1;
        }
        fixture.pass(1000);
    }
    assert!((60..70).contains(&tried), "{tried}");
    let sent: usize = (0..900).map(|_| fixture.pass(50).send().len()).sum();
    assert_eq!(sent, 400);
    fixture.pass(30_000).add_replies(1..=400);
    assert_eq!(fixture.send().len(), 400);
}

/// Two minutes of more replies than a server takes, which answers 64 calls at once in 50 ms.
#[test]
fn the_rate_settles_just_under_the_servers() {
    for limit in [30, 100, 300] {
        let mut fixture = Fixture::new();
        let (mut calls, mut accepted, mut refused) = (VecDeque::new(), Vec::new(), 0);
        while fixture.pass(2).now < Time(120_000) {
            let now = fixture.now;
            while fixture.scheduler.depth() < 100 {
                fixture.add(message(fixture.added + 1, 1));
            }
            while let Some((_, queued)) = calls.pop_front_if(|(ends, _)| *ends <= now.0) {
                if accepted.iter().nth_back(limit - 1).is_some_and(|&at| now.0 < at + 1000) {
                    refused += 1;
                    fixture.refuse(queued, 1);
                } else {
                    accepted.push(now.0);
                    fixture.scheduler.finish(queued.message.chat, now);
                }
            }
            while let Some(queued) = (calls.len() < 64).then(|| fixture.take()).flatten() {
                calls.push_back((now.0 + 50, queued));
            }
        }
        let accepted = accepted.len();
        assert!(accepted > 120 * limit * 8 / 10, "{accepted} at {limit} a second");
        assert!(refused * 20 < accepted, "{refused} of {accepted} at {limit} a second");
    }
}
