//! What holds for any traffic, with any failures.

use std::{collections::HashMap, mem};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;

fn any_message(rng: &mut StdRng) -> OutgoingMessage {
    let chat = [GROUP, GROUP, GROUP, -2, 1, 2][rng.random_range(0..6)];
    let priorities = [Priority::Vital, Priority::Board, Priority::Aside, Priority::Refusal];
    let member = [BULK, 1, 1, 1, 1, 1, 2, 3][rng.random_range(0..8)];
    let mut new =
        OutgoingMessage { priority: priorities[rng.random_range(0..4)], ..message(chat, member) };
    if rng.random_bool(0.6) {
        new = of_game(rng.random_range(0..3), new);
    }
    if rng.random_bool(0.2) { edit_of(rng.random_range(0..2), new) } else { new }
}

/// Runs until nothing is left. Returns what was sent and when, and what was skipped.
fn run(seed: u64) -> (Vec<(Time, Queued)>, Vec<OutgoingMessage>) {
    const MESSAGES: i64 = 300;
    let (mut rng, mut fixture) = (StdRng::seed_from_u64(seed), Fixture::new());
    let (mut in_flight, mut sent) = (Vec::<Queued>::new(), Vec::new());
    let (mut paused, longest_step) = (HashMap::new(), rng.random_range(100..5000));
    while fixture.added < MESSAGES || !in_flight.is_empty() || fixture.scheduler.depth() > 0 {
        if fixture.added < MESSAGES {
            fixture.pass(rng.random_range(0..longest_step)).add(any_message(&mut rng));
        } else if in_flight.is_empty() {
            fixture.now = fixture.now.max(fixture.scheduler.next_wake().expect("a lost timer"));
        }
        while let Some(queued) = fixture.take() {
            let chat = queued.message.chat;
            assert!(in_flight.iter().all(|other| other.message.chat != chat));
            assert!(paused.get(&chat).is_none_or(|&until| until <= fixture.now));
            in_flight.push(queued);
        }
        assert!(fixture.scheduler.next_wake().is_none_or(|wake| wake > fixture.now), "it spins");
        for queued in mem::take(&mut in_flight) {
            match rng.random_range(0..10) {
                0 => {
                    paused.insert(queued.message.chat, fixture.now + Duration::from_secs(3));
                    fixture.refuse(queued, 3);
                }
                1..4 => in_flight.push(queued),
                _ => {
                    fixture.scheduler.finish(queued.message.chat, fixture.now);
                    sent.push((fixture.now, queued));
                }
            }
        }
    }
    assert!(fixture.pass(60_000).take().is_none());
    assert_eq!((fixture.scheduler.next_wake(), fixture.scheduler.backlog()), (None, 0));

    let skipped = fixture.scheduler.take_skipped();
    let mut all = ids(&skipped);
    all.extend(sent.iter().map(|(_, queued)| queued.message.id.0));
    all.sort_unstable();
    assert_eq!(all, (1..=MESSAGES).collect::<Vec<_>>(), "each has exactly one outcome");
    (sent, skipped)
}

#[test]
fn limits_and_order_hold_and_nothing_vital_is_lost() {
    for seed in 0..100 {
        let (sent, skipped) = run(seed);
        for (index, (at, Queued { message, member, .. })) in sent.iter().enumerate() {
            let later = sent[index..].iter().filter(|(_, q)| q.message.chat == message.chat);
            let minute = later.clone().filter(|(then, _)| then.0 < at.0 + 60_000);
            if message.chat.is_group() {
                assert!(minute.clone().count() <= 20, "seed {seed}");
                assert!(minute.filter(|(_, q)| q.member == *member).count() <= 15, "seed {seed}");
            }
            let mut same_game = later.filter(|(_, q)| q.message.game() == message.game());
            let is_in_order = same_game.all(|(_, q)| q.message.id >= message.id);
            assert!(message.game().is_none() || is_in_order, "seed {seed}");
        }
        let must_arrive = skipped.iter().filter(|message| message.priority == Priority::Vital);
        for lost in must_arrive {
            let replaces = |(_, Queued { message: new, .. }): &(Time, Queued)| {
                (new.chat, new.mode) == (lost.chat, lost.mode) && new.id > lost.id
            };
            assert!(lost.mode != SendMode::New && sent.iter().any(replaces), "seed {seed}");
        }
    }
}
