//! Places that have been counted on the global leaderboards.
//!
//! SQL finds a place by counting all who are ahead. From the nearest landmark it counts only about
//! a thousand. A landmark is exact or else dropped, so losing them all costs only time.

use std::collections::{BTreeMap, HashMap};

use crate::game::Ladder;

/// The fewest players between two landmarks.
const SPACING: i64 = 1000;

/// How many players have a lower rank than this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Landmark {
    pub rank: i64,
    pub ahead: i64,
}

#[derive(Default)]
pub(super) struct Landmarks(HashMap<Ladder, BTreeMap<i64, i64>>);

impl Landmarks {
    const TOP: Landmark = Landmark { rank: i64::MIN, ahead: 0 };

    /// The nearest at or ahead of a rank.
    pub fn nearest(&self, ladder: Ladder, rank: i64) -> Landmark {
        let nearest = self.0.get(&ladder).and_then(|marks| marks.range(..=rank).next_back());
        nearest.map_or(Self::TOP, |(&rank, &ahead)| Landmark { rank, ahead })
    }

    /// Keeps a count that was long, in place of any landmark close behind it.
    pub fn note(&mut self, ladder: Ladder, Landmark { rank, ahead }: Landmark) {
        // A group's daily rows are written by SQL alone, which wouldn't move its landmarks.
        if ladder.group.is_none() && ahead - self.nearest(ladder, rank).ahead >= SPACING {
            let marks = self.0.entry(ladder).or_default();
            marks.retain(|_, other| (*other - ahead).abs() >= SPACING);
            marks.insert(rank, ahead);
        }
    }

    /// Follows a listed player to a new rank, from an old one unless they are new.
    pub fn follow(&mut self, ladder: Ladder, from: Option<i64>, to: i64) {
        for (&rank, ahead) in self.0.get_mut(&ladder).into_iter().flatten() {
            *ahead += i64::from(to < rank) - i64::from(from.is_some_and(|from| from < rank));
        }
    }

    pub fn drop_if(&mut self, is_gone: impl Fn(Ladder) -> bool) {
        self.0.retain(|&ladder, _| !is_gone(ladder));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Contest, Period};

    const LADDER: Ladder = Ladder { group: None, contest: Contest::Solo, period: Period::ALL_TIME };

    #[test]
    fn landmarks_stay_few_and_shorten_counts_in_whatever_order_players_ask() {
        let orders: [fn(i64) -> i64; 3] = [|n| n, |n| 99_999 - n, |n| n * 7919 % 100_000];
        for order in orders {
            let mut landmarks = Landmarks::default();
            for rank in (0..100_000).map(order) {
                landmarks.note(LADDER, Landmark { rank, ahead: rank });
                assert!(rank - landmarks.nearest(LADDER, rank).ahead < SPACING);
            }
            assert!(landmarks.0[&LADDER].len() <= 100);
        }
    }
}
