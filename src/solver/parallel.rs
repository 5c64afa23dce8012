//! The exact search on all cores, with no budget.

use parking_lot::Mutex;
use rayon::prelude::*;

use super::{
    position::Position,
    scan::Scanner,
    search::{Choice, OutOfBudget, Search},
};

/// Sharing out a position with fewer secrets costs more than it saves.
const WORTH_SHARING: u32 = 100;

/// One search, with its own table, for each of rayon's threads.
pub(super) struct Workers(Vec<Mutex<Search>>);

impl Workers {
    pub fn new() -> Self {
        let search = |_| Mutex::new(Search::new(Scanner::detect()));
        Self((0..rayon::current_num_threads()).map(search).collect())
    }

    /// The same guess that [`Search::best`] finds. `advance` is told of each share of the
    /// search as it is finished; the shares add up to 1.
    pub fn best(&self, position: &Position, advance: &(dyn Fn(f64) + Sync)) -> Choice {
        if position.size() < WORTH_SHARING {
            advance(1.0);
            return self.run(|search| search.best(position));
        }
        let choices = self.run(|search| search.choices(position));
        let share = 1.0 / choices.len() as f64;

        // The first guess is finished before the others begin, since its total cuts them short.
        let mut first = Choice { total: position.size(), ..choices[0] };
        for part in position.after(first.guess) {
            let share = share * f64::from(part.size()) / f64::from(position.size());
            first.total += self.best(&part, &|done| advance(done * share)).total;
        }
        if !first.cannot_hit {
            advance(share / f64::from(position.size()));
        }

        let best = Mutex::new(first);
        choices[1..].iter().par_bridge().for_each(|&choice| {
            let so_far = *best.lock();
            let better = self.run(|search| search.better(position, choice, so_far));
            let mut best = best.lock();
            *best = better.min(*best);
            advance(share);
        });
        *best.lock()
    }

    fn run<T>(&self, job: impl FnOnce(&mut Search) -> Result<T, OutOfBudget>) -> T {
        let thread = rayon::current_thread_index().unwrap_or(0);
        job(&mut self.0[thread].lock()).expect("these searches have no budget")
    }
}
