//! The fewest rows that prove a claim.
//!
//! Rows prove a claim if they rule out every secret of which it is false. So each such secret
//! stands for the set of rows that rule it out, and a proof takes a row from every set.

use std::collections::HashMap;

use super::{Claim, Digits};
use crate::game::{Code, Row, Variant};

/// One bit for each row.
type RowSet = u128;

/// More than any game has.
pub(super) const MOST_ROWS: usize = RowSet::BITS as usize;

/// Up to this many equally small proofs are offered, for the easiest to be picked.
const MOST_PROOFS: usize = 6;

/// The sets looked at for one claim. Only a board of dozens of rows can use it up.
const BUDGET: usize = 3_000_000;

/// What the secrets that are ruled out by the same rows have between them.
#[derive(Clone, Copy)]
struct Group {
    in_any: Digits,
    in_all: Digits,
    by_place: [Digits; 6],
}

impl Group {
    const EMPTY: Self =
        Self { in_any: Digits::NONE, in_all: Digits::ALL, by_place: [Digits::NONE; 6] };

    fn add(&mut self, secret: Code) {
        let digits = Digits::of(secret);
        (self.in_any, self.in_all) = (self.in_any | digits, self.in_all & digits);
        for (seen, &digit) in self.by_place.iter_mut().zip(secret.digits()) {
            *seen = *seen | Digits::one(digit);
        }
    }

    fn all_agree(&self, claim: Claim) -> bool {
        match claim {
            Claim::Out(digit) => !self.in_any.has(digit),
            Claim::In(digit) => self.in_all.has(digit),
            Claim::At(digit, place) => self.by_place[place] == Digits::one(digit),
            Claim::NotAt(digit, place) => !self.by_place[place].has(digit),
        }
    }
}

/// A variant's secrets, grouped by the rows that rule them out, the fewest rows first.
pub(super) struct Evidence(Vec<(RowSet, Group)>);

impl Evidence {
    /// `None` if no secret fits, or there are over [`MOST_ROWS`].
    pub fn new(variant: Variant, rows: &[Row]) -> Option<Self> {
        if rows.len() > MOST_ROWS {
            return None;
        }
        let mut groups = HashMap::new();
        for secret in variant.secrets() {
            let against =
                rows.iter().rev().fold(0, |set, row| set << 1 | RowSet::from(!row.fits(secret)));
            groups.entry(against).or_insert(Group::EMPTY).add(secret);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_unstable_by_key(|&(set, _)| (set.count_ones(), set));
        (groups[0].0 == 0).then_some(Self(groups))
    }

    /// Whether the claim is true of every secret that fits.
    pub fn is_certain(&self, claim: Claim) -> bool {
        self.0[0].1.all_agree(claim)
    }

    /// One or more proofs of a certain claim, each ascending. They are the smallest unless the
    /// budget runs out, and even then none has a row to spare.
    pub fn proofs(&self, claim: Claim) -> Vec<Vec<usize>> {
        let against = self.0.iter().filter(|(_, group)| !group.all_agree(claim));
        let sets: Vec<_> = against.map(|&(set, _)| set).collect();
        let fallback = without_spares(&sets);
        let mut search = Search { found: Vec::new(), budget: BUDGET };
        for size in 1..=fallback.count_ones() {
            search.extend(0, 0, size, &sets);
            if !search.found.is_empty() || search.budget == 0 {
                break;
            }
        }
        if search.found.is_empty() {
            search.found.push(fallback);
        }
        search.found.into_iter().map(|proof| members(proof).collect()).collect()
    }
}

fn members(set: RowSet) -> impl Iterator<Item = usize> {
    (0..MOST_ROWS - set.leading_zeros() as usize).filter(move |&row| set >> row & 1 == 1)
}

/// Some proof with no row to spare.
fn without_spares(sets: &[RowSet]) -> RowSet {
    let take = |proof, &set: &RowSet| match proof & set {
        0 => proof | 1 << set.trailing_zeros(),
        _ => proof,
    };
    let proof = sets.iter().fold(0, take);
    members(proof).fold(proof, |proof, row| {
        let without = proof & !(1 << row);
        if sets.iter().all(|set| set & without != 0) { without } else { proof }
    })
}

struct Search {
    found: Vec<RowSet>,
    budget: usize,
}

impl Search {
    /// Adds `more` rows to `chosen`, none of them `tried`, to meet all the `unmet` sets. No
    /// smaller proof exists, so some set is unmet until the last row.
    fn extend(&mut self, chosen: RowSet, mut tried: RowSet, more: u32, unmet: &[RowSet]) {
        let Some(&smallest) = unmet.first() else { return self.found.push(chosen) };
        for row in members(smallest & !tried) {
            if self.found.len() == MOST_PROOFS || self.budget == 0 {
                return;
            }
            let bit = 1 << row;
            if more == 1 {
                let met = unmet.iter().take_while(|&set| set & bit != 0).count();
                self.budget = self.budget.saturating_sub(met + 1);
                self.found.extend((met == unmet.len()).then_some(chosen | bit));
            } else {
                self.budget = self.budget.saturating_sub(unmet.len());
                let rest: Vec<_> = unmet.iter().copied().filter(|set| set & bit == 0).collect();
                self.extend(chosen | bit, tried, more - 1, &rest);
            }
            tried |= bit;
        }
    }
}
