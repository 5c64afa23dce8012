//! Swiss pairing: like scores meet, nobody meets twice, and nobody has two byes.
//!
//! A backtracking search. It can meet a dead end only among the last `2 × rounds` players, since
//! any more have enough opponents left, so the limit on rounds keeps it quick.

use std::{cmp::Reverse, collections::HashSet};

/// How many ways of pairing a round are compared.
const OPTIONS: usize = 200;

/// A set of players, a bit for each.
pub type Set = u64;

/// A player, at their index in a list of at most 64 that starts with the leader.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub points: u32,
    pub has_met: Set,
    pub had_bye: bool,
}

/// Indices into the list. With an odd number, the one who is in no pair has the bye.
pub type Pairs = Vec<[usize; 2]>;

/// None if it can't be done without a repeat. Unless the round `is_last`, it prefers a pairing
/// after which there can be another.
pub fn pair(players: &[Candidate], is_last: bool) -> Option<Pairs> {
    let mut options = find(players, OPTIONS);
    options.push(evened_out(players, options.first()?.clone()));
    options.sort_by_cached_key(|pairs| (Reverse(bye(players.len(), pairs)), gaps(players, pairs)));
    let leaves_another = |pairs: &&Pairs| is_last || !find(&after(players, pairs), 1).is_empty();
    options.iter().find(leaves_another).or(options.first()).cloned()
}

/// The player who is in no pair.
pub fn bye(players: usize, pairs: &Pairs) -> Option<usize> {
    (0..players).find(|player| !pairs.as_flattened().contains(player))
}

/// The players as they are once these pairs have met.
pub fn after(players: &[Candidate], pairs: &Pairs) -> Vec<Candidate> {
    let mut players = players.to_vec();
    for &[a, b] in pairs {
        players[a].has_met |= 1 << b;
        players[b].has_met |= 1 << a;
    }
    if let Some(bye) = bye(players.len(), pairs) {
        players[bye].had_bye = true;
    }
    players
}

/// Squared, so that two small gaps are better than one large one.
fn gaps(players: &[Candidate], pairs: &[[usize; 2]]) -> u32 {
    pairs.iter().map(|&[a, b]| players[a].points.abs_diff(players[b].points).pow(2)).sum()
}

fn may_meet(players: &[Candidate], [a, b]: [usize; 2]) -> bool {
    players[a].has_met & 1 << b == 0
}

/// Swaps opponents between two pairs for as long as that brings scores closer.
fn evened_out(players: &[Candidate], mut pairs: Pairs) -> Pairs {
    let better_swap = |pairs: &Pairs| {
        let mut places = (0..pairs.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        places.find_map(|(i, j)| {
            let old @ [[a, b], [c, d]] = [pairs[i], pairs[j]];
            let is_better = |new: &[[usize; 2]; 2]| {
                new.iter().all(|&pair| may_meet(players, pair))
                    && gaps(players, new) < gaps(players, &old)
            };
            Some((i, j, [[[a, c], [b, d]], [[a, d], [b, c]]].into_iter().find(is_better)?))
        })
    };
    while let Some((i, j, [first, second])) = better_swap(&pairs) {
        (pairs[i], pairs[j]) = (first, second);
    }
    pairs
}

/// Up to `most` pairings: the bye as low as can be, and each player's opponent as high.
fn find(players: &[Candidate], most: usize) -> Vec<Pairs> {
    let everyone = (0..players.len()).fold(0, |set: Set, player| set | 1 << player);
    let mut search = Search { players, most, found: Vec::new(), dead_ends: HashSet::new() };
    if players.len().is_multiple_of(2) {
        search.extend(&mut Vec::new(), everyone);
    } else {
        for bye in (0..players.len()).rev().filter(|&player| !players[player].had_bye) {
            search.extend(&mut Vec::new(), everyone & !(1 << bye));
        }
    }
    search.found
}

struct Search<'a> {
    players: &'a [Candidate],
    most: usize,
    found: Vec<Pairs>,
    /// Sets of players who can't all be paired with each other.
    dead_ends: HashSet<Set>,
}

impl Search<'_> {
    fn extend(&mut self, pairs: &mut Pairs, unpaired: Set) {
        let found_before = self.found.len();
        if found_before == self.most || self.dead_ends.contains(&unpaired) {
            return;
        }
        if unpaired == 0 {
            return self.found.push(pairs.clone());
        }
        let first = unpaired.trailing_zeros() as usize;
        for second in first + 1..self.players.len() {
            if unpaired & 1 << second != 0 && may_meet(self.players, [first, second]) {
                pairs.push([first, second]);
                self.extend(pairs, unpaired & !(1 << first | 1 << second));
                pairs.pop();
            }
        }
        if self.found.len() == found_before {
            self.dead_ends.insert(unpaired);
        }
    }
}
