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

/// Pairs the players of any three pairs anew, for as long as that brings scores closer.
fn evened_out(players: &[Candidate], mut pairs: Pairs) -> Pairs {
    let improvement = |pairs: &Pairs| {
        let twos = |k| (0..k).flat_map(move |j| (0..j).map(move |i| [i, j, k]));
        (0..pairs.len())
            .flat_map(twos)
            .find_map(|places| Some((places, closer(players, places.map(|place| pairs[place]))?)))
    };
    while let Some((places, better)) = improvement(&pairs) {
        places.into_iter().zip(better).for_each(|(place, pair)| pairs[place] = pair);
    }
    pairs
}

/// A way for these six to meet with smaller gaps, if there is one.
fn closer(players: &[Candidate], pairs: [[usize; 2]; 3]) -> Option<Pairs> {
    let (mut in_order, present) = (pairs, gaps(players, &pairs));
    in_order.as_flattened_mut().sort_unstable();
    // Nothing beats the order of the list, so most searches can be spared.
    if gaps(players, &in_order) == present {
        return None;
    }
    let mut search = Search::new(players, OPTIONS);
    search.extend(&mut Vec::new(), set_of(pairs.into_iter().flatten()));
    search.found.into_iter().find(|other| gaps(players, other) < present)
}

fn set_of(players: impl Iterator<Item = usize>) -> Set {
    players.fold(0, |set, player| set | 1 << player)
}

/// Up to `most` pairings: the bye as low as can be, and each player's opponent as high.
fn find(players: &[Candidate], most: usize) -> Vec<Pairs> {
    let (everyone, mut search) = (set_of(0..players.len()), Search::new(players, most));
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

impl<'a> Search<'a> {
    fn new(players: &'a [Candidate], most: usize) -> Self {
        Self { players, most, found: Vec::new(), dead_ends: HashSet::new() }
    }

    fn extend(&mut self, pairs: &mut Pairs, unpaired: Set) {
        let found_before = self.found.len();
        if found_before == self.most || self.dead_ends.contains(&unpaired) {
            return;
        }
        if unpaired == 0 {
            return self.found.push(pairs.clone());
        }
        let first = unpaired.trailing_zeros() as usize;
        let unmet = unpaired & !self.players[first].has_met;
        for second in (first + 1..self.players.len()).filter(|second| unmet & 1 << second != 0) {
            pairs.push([first, second]);
            self.extend(pairs, unpaired & !(1 << first | 1 << second));
            pairs.pop();
        }
        if self.found.len() == found_before {
            self.dead_ends.insert(unpaired);
        }
    }
}
