//! The exact search: branch and bound over sets of secrets.
//!
//! A *total* is the moves that a strategy needs, summed over the secrets. A function that takes
//! a `limit` returns the exact total if that is below the limit, and otherwise a lower bound
//! that is not.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    memory::{Bound, GuessLists, Table},
    position::Position,
    scan::{Block, LANES, Scanner},
    size,
    symmetry::{Classes, Symmetry},
    word::{BLANK, MISSES, Split, Weights, Word},
};
use crate::game::Length;

/// Above every total.
pub(super) const NO_LIMIT: u32 = u16::MAX as u32;

/// Up to this many secrets, trying each as the guess is quicker than asking the table.
const HANDFUL: usize = 7;

/// Up to this many secrets, counting a guess's parts bounds it about as well as sizing them.
const FEW: usize = LANES;

/// The work of a scan for each block of guesses, besides one unit for each secret.
const BLOCK_WORK: usize = 4;

/// The work of splitting by one guess and looking up the parts, for each secret.
const SPLIT_WORK: usize = 16;

/// The search has done all the work that it was allowed.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutOfBudget;

/// A guess and its total. The least is the one to play; the later fields break ties, so the
/// choice depends neither on what the table holds nor on the order of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub total: u32,
    pub cannot_hit: bool,
    /// Its place among the position's [`Search::choices`].
    pub rank: usize,
    pub guess: Word,
}

pub(super) struct Search {
    scanner: Scanner,
    table: Table,
    lists: GuessLists,
    /// The work left. One unit is one secret scanned against a block of guesses.
    budget: u64,
}

impl Search {
    /// A search with no limit on its work.
    pub fn new(scanner: Scanner) -> Self {
        let table = Table::new(Table::ENTRIES);
        Self { scanner, table, lists: GuessLists::default(), budget: u64::MAX }
    }

    pub fn set_budget(&mut self, work: u64) {
        self.budget = work;
    }

    /// The best guess of all.
    pub fn best(&mut self, position: &Position) -> Result<Choice, OutOfBudget> {
        let choices = self.choices(position)?;
        let mut best = Choice { total: NO_LIMIT, ..choices[0] };
        for choice in choices {
            best = self.better(position, choice, best)?;
        }
        Ok(best)
    }

    /// One guess of each kind, the most promising first, with a lower bound for a total.
    /// There is always one, since guessing a secret makes progress.
    pub fn choices(&mut self, position: &Position) -> Result<Vec<Choice>, OutOfBudget> {
        let Position { secrets, symmetry, .. } = position;
        let classes = symmetry.classes(secrets);
        let mut guesses = self.guesses_below(NO_LIMIT, secrets, classes)?;
        guesses.retain(|&Reverse((_, guess))| symmetry.leads(guess, classes));
        guesses.sort_unstable_by_key(|&Reverse(bounded)| bounded);
        let choice = |(rank, Reverse((bound, guess)))| {
            let cannot_hit = secrets.binary_search(&guess).is_err();
            Choice { total: u32::from(bound), cannot_hit, rank, guess }
        };
        Ok(guesses.into_iter().enumerate().map(choice).collect())
    }

    /// The better of `best` and one of the position's [`Self::choices`].
    pub fn better(
        &mut self,
        position: &Position,
        choice: Choice,
        best: Choice,
    ) -> Result<Choice, OutOfBudget> {
        if choice > best {
            return Ok(best);
        }
        let wins_ties = Choice { total: best.total, ..choice } < best;
        let limit = best.total + u32::from(wins_ties);
        let total = self.total_with(choice.guess, &position.secrets, &position.symmetry, limit)?;
        Ok(best.min(Choice { total, ..choice }))
    }

    /// The least total of `secrets`, which are ascending.
    pub fn total(
        &mut self,
        secrets: &[Word],
        symmetry: &Symmetry,
        limit: u32,
    ) -> Result<u32, OutOfBudget> {
        let known = self.bound(secrets, symmetry)?;
        if known.reached || known.at_least >= limit {
            return Ok(known.at_least);
        }
        let classes = symmetry.classes(secrets);
        let mut guesses = BinaryHeap::from(self.guesses_below(limit, secrets, classes)?);
        let mut best = limit;
        while let Some(Reverse((bound, guess))) = guesses.pop() {
            if known.at_least.max(bound.into()) >= best {
                break;
            }
            if symmetry.leads(guess, classes) {
                best = best.min(self.total_with(guess, secrets, symmetry, best)?);
            }
        }
        self.table.set(secrets, Bound { at_least: best, reached: best < limit });
        Ok(best)
    }

    /// The least total of `secrets` when `guess` comes first.
    fn total_with(
        &mut self,
        guess: Word,
        secrets: &[Word],
        symmetry: &Symmetry,
        limit: u32,
    ) -> Result<u32, OutOfBudget> {
        self.spend(secrets.len() * SPLIT_WORK)?;
        let split = Split::new(secrets, guess);
        let mut parts = Vec::with_capacity(MISSES.len());
        parts.extend(split.parts().map(|part| (part, u32::from(size::bound(part.len() as u16)))));
        if parts.iter().any(|(part, _)| part.len() == secrets.len()) {
            // A guess that tells nothing is never the best, and searching it would not end.
            return Ok(NO_LIMIT + 1);
        }
        let mut total = secrets.len() as u32 + parts.iter().map(|(_, bound)| bound).sum::<u32>();
        parts.retain(|(part, _)| part.len() > 2);
        // Small parts are the cheapest way to raise the bound.
        parts.sort_unstable_by_key(|(part, _)| part.len());
        let symmetry = symmetry.after(guess);

        for (part, bound) in &mut parts {
            if total >= limit {
                return Ok(total);
            }
            total -= *bound;
            *bound = self.bound(part, &symmetry)?.at_least;
            total += *bound;
        }
        for (part, bound) in parts {
            if total >= limit {
                return Ok(total);
            }
            total -= bound;
            total += self.total(part, &symmetry, limit - total)?;
        }
        Ok(total)
    }

    /// What the table knows of `secrets`, or else what looking one move ahead shows.
    fn bound(&mut self, secrets: &[Word], symmetry: &Symmetry) -> Result<Bound, OutOfBudget> {
        if let Some(total) = obvious_total(secrets) {
            return Ok(Bound { at_least: total, reached: true });
        }
        if let Some(bound) = self.table.get(secrets) {
            return Ok(bound);
        }
        let at_least = self.look_ahead(secrets, symmetry)?;
        // So low a bound means parts of one or two secrets, whose size bounds are exact.
        let bound = Bound { at_least, reached: at_least <= 2 * secrets.len() as u32 };
        self.table.set(secrets, bound);
        Ok(bound)
    }

    fn look_ahead(&mut self, secrets: &[Word], symmetry: &Symmetry) -> Result<u32, OutOfBudget> {
        let size = secrets.len();
        if size > FEW {
            let list = self.lists.get(length_of(secrets), symmetry.classes(secrets));
            self.spend((2 * size + BLOCK_WORK) * list.blocks.len())?;
            let bounds = self.scanner.bounds(secrets, &list.blocks);
            return Ok(bounds.as_flattened().iter().copied().fold(u16::MAX, u16::min).into());
        }
        // A guess that cannot hit saves at most one move a secret, so try the secrets first.
        let enough = size as u8;
        let mut saving = self.scanner.best_saving(secrets, &[Block::new(secrets)], enough);
        if saving < enough {
            let list = self.lists.get(length_of(secrets), symmetry.classes(secrets));
            self.spend((size + BLOCK_WORK) * list.blocks.len())?;
            saving = saving.max(self.scanner.best_saving(secrets, &list.blocks, enough));
        }
        Ok(3 * size as u32 - u32::from(saving))
    }

    /// The guesses whose bound is below `limit`, with that bound.
    fn guesses_below(
        &mut self,
        limit: u32,
        secrets: &[Word],
        classes: Classes,
    ) -> Result<Vec<Reverse<(u16, Word)>>, OutOfBudget> {
        let list = self.lists.get(length_of(secrets), classes);
        self.spend(2 * (secrets.len() + LANES) * list.blocks.len())?;
        let bounds = self.scanner.bounds(secrets, &list.blocks);
        let guesses = bounds.as_flattened().iter().copied().zip(list.words.iter().copied());
        Ok(guesses.filter(|&(bound, _)| u32::from(bound) < limit).map(Reverse).collect())
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfBudget> {
        self.budget = self.budget.saturating_sub(work as u64);
        if self.budget == 0 { Err(OutOfBudget) } else { Ok(()) }
    }
}

/// The least total of a handful of secrets, if one of them tells all the others apart, or all
/// but two. No other guess does better, since it takes two moves for every secret.
fn obvious_total(secrets: &[Word]) -> Option<u32> {
    if secrets.len() > HANDFUL {
        return None;
    }
    let size = secrets.len() as u32;
    let mut total = None;
    for &guess in secrets {
        match size - Weights::of(guess).different_answers(secrets) {
            0 => return Some(2 * size - 1),
            1 => total = Some(2 * size),
            _ => {}
        }
    }
    total
}

fn length_of(secrets: &[Word]) -> Length {
    if secrets[0].digits().ends_with(&[BLANK]) { Length::THREE } else { Length::STANDARD }
}
