//! How long a tournament's round takes to pair: `cargo bench --bench pairing`.

// The library keeps it private.
#[path = "../src/game/tournament/pairing.rs"]
mod pairing;

use std::{cmp::Reverse, time::Instant};

use pairing::Candidate;
use rand::{RngExt, SeedableRng, rngs::StdRng};

const TOURNAMENTS: u64 = 200;
const ROUNDS: usize = 10;

/// The same players, with the leader first.
fn by_points(players: &[Candidate]) -> Vec<Candidate> {
    let mut order: Vec<_> = (0..players.len()).collect();
    order.sort_by_key(|&player| Reverse(players[player].points));
    let renumbered = |&player: &usize| {
        let met = (0..order.len()).filter(|&at| players[player].has_met >> order[at] & 1 == 1);
        Candidate { has_met: met.fold(0, |set, at| set | 1 << at), ..players[player] }
    };
    order.iter().map(renumbered).collect()
}

fn main() {
    // A small field, in which few opponents are left, is the one that needs backtracking.
    for size in [64, 63, 20, 12] {
        let mut times = Vec::new();
        for seed in 0..TOURNAMENTS {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut players = vec![Candidate::default(); size];
            for round in 1..=ROUNDS {
                let start = Instant::now();
                let pairs = pairing::pair(&players, round == ROUNDS);
                times.push(start.elapsed());
                let Some(pairs) = pairs else { break };
                players = pairing::after(&players, &pairs);
                pairing::bye(size, &pairs).into_iter().for_each(|bye| players[bye].points += 2);
                for [first, second] in pairs {
                    let points = rng.random_range(0..=2);
                    players[first].points += points;
                    players[second].points += 2 - points;
                }
                players = by_points(&players);
            }
        }
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{size} players, {} rounds: median {median:.2?}, slowest {slowest:.2?}",
            times.len()
        );
    }
}
