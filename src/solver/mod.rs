//! Perfect play: the best guess in any position, and what each move of a game cost.
//!
//! A [`Solver`] answers at chat speed, and says when it had to estimate. [`solve`] is always
//! exact, and takes as long as it needs. [`facts`] tells what some rows make certain. None does
//! I/O or reads a clock. `docs/solver.md` explains the method.
//!
//! ```
//! use bulls_and_cows::game::{Row, Variant};
//! use bulls_and_cows::solver::Solver;
//!
//! let secret = "1574".parse()?;
//! let (mut solver, mut rows) = (Solver::new(), Vec::new());
//! while let Some(advice) = solver.advise(Variant::STANDARD, &rows) {
//!     rows.push(Row::truthful(secret, advice.guess));
//! }
//! assert!(rows.len() <= 7 && rows[rows.len() - 1].is_hit());
//! # Ok::<(), bulls_and_cows::game::InvalidCode>(())
//! ```

mod advantage;
mod book;
mod deduction;
mod estimate;
mod exact;
mod memory;
mod opponent;
mod parallel;
mod position;
mod review;
mod scan;
mod search;
mod size;
mod symmetry;
#[cfg(test)]
mod tests;
mod word;

use std::fmt;

use self::{
    position::Position,
    scan::Scanner,
    search::{NO_LIMIT, OutOfBudget, Search},
};
use crate::game::{Code, Row, Variant};

pub(crate) use self::{
    advantage::{Advantage, Intent, SMALL_COST},
    deduction::{
        Clash, Conflict, Count, Digits, Finding, Findings, Notes, Reason, Step, conflict, findings,
        practice_puzzle, rated_puzzle, worked_solution,
    },
    exact::solve_variant,
};
pub use self::{
    deduction::{Claim, Fact, facts},
    exact::{Book, Solution, Unsolvable, solve},
    review::{Review, ReviewedMove},
};

/// The work allowed for one piece of advice, in the units of [`Search`].
const BUDGET: u64 = 200_000_000;

/// The secrets that fit all the rows, in ascending order. None fits a guess of another length.
///
/// ```
/// use bulls_and_cows::game::{Row, Variant};
/// use bulls_and_cows::solver::candidates;
///
/// let row = Row::truthful("1574".parse()?, "7208".parse()?);
/// assert_eq!(candidates(Variant::STANDARD, &[row]).len(), 1440);
/// # Ok::<(), bulls_and_cows::game::InvalidCode>(())
/// ```
pub fn candidates(variant: Variant, rows: &[Row]) -> Vec<Code> {
    variant.secrets().filter(|&secret| rows.iter().all(|row| row.fits(secret))).collect()
}

/// What to guess next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// A best guess: one that could be the secret, if any of the best could.
    pub guess: Code,
    /// How many secrets fit.
    pub candidates: usize,
    /// The moves still to make on average, this guess included.
    pub expected_moves: f64,
    /// Whether the guess is proven best and `expected_moves` exact. If not, both are estimates.
    pub exact: bool,
}

/// Gives advice and reviews games, on the calling thread and with a bounded amount of work.
///
/// It remembers what it has searched, in less than 64 MB, so keep one and reuse it.
#[derive(Default)]
pub struct Solver {
    search: Option<Search>,
}

impl Solver {
    /// A solver that allocates nothing until it is used.
    pub const fn new() -> Self {
        Self { search: None }
    }

    /// The best guess after `rows`, or `None` if no secret fits or it has been found.
    ///
    /// The advice is exact for three or four digits, except in the rare position that outlasts the
    /// budget. It is never a guess already made.
    pub fn advise(&mut self, variant: Variant, rows: &[Row]) -> Option<Advice> {
        let secrets = candidates(variant, rows);
        if secrets.is_empty() || rows.iter().any(|row| row.is_hit()) {
            return None;
        }
        self.search().set_budget(BUDGET);
        Some(self.advice(variant, rows, &secrets))
    }

    /// Advice from what is left of the budget. `secrets` are those that fit, at least one.
    fn advice(&mut self, variant: Variant, rows: &[Row], secrets: &[Code]) -> Advice {
        let candidates = secrets.len();
        let best = Position::new(variant, rows).and_then(|position| {
            let search = || self.search().best(&position).ok().map(|best| (best.guess, best.total));
            book::look_up(&position).or_else(search)
        });
        if let Some((guess, total)) = best {
            let expected_moves = f64::from(total) / candidates as f64;
            return Advice { guess: guess.code(), candidates, expected_moves, exact: true };
        }
        let guess = estimate::good_guess(secrets);
        let expected_moves = estimate::moves_with(guess, secrets);
        Advice { guess, candidates, expected_moves, exact: false }
    }

    /// The position's least total, from what is left of the budget.
    fn total(&mut self, position: &Position) -> Result<u32, OutOfBudget> {
        match book::look_up(position) {
            Some((_, total)) => Ok(total),
            None => self.search().total(&position.secrets, &position.symmetry, NO_LIMIT),
        }
    }

    /// How many of the standard game's secrets perfect play finds in 1, 2, 3… moves.
    pub(crate) fn games_by_moves<const N: usize>(&mut self) -> [u32; N] {
        let mut games = [0; N];
        let best = |rows: &[Row], secrets: &[Code]| {
            self.search().set_budget(BUDGET);
            self.advice(Variant::STANDARD, rows, secrets).guess
        };
        for moves in play_out(Variant::STANDARD, best) {
            games[moves.min(N) - 1] += 1;
        }
        games
    }

    fn search(&mut self) -> &mut Search {
        self.search.get_or_insert_with(|| Search::new(Scanner::detect()))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

/// The moves that a strategy takes for each secret. It is given the rows and the secrets that fit.
fn play_out(variant: Variant, mut strategy: impl FnMut(&[Row], &[Code]) -> Code) -> Vec<usize> {
    let (mut games, mut open) = (Vec::new(), vec![(Vec::new(), candidates(variant, &[]))]);
    while let Some((rows, mut secrets)) = open.pop() {
        let guess = strategy(&rows, &secrets);
        let row = |secret: &Code| Row::truthful(*secret, guess);
        secrets.sort_by_key(|secret| row(secret).answer);
        for part in secrets.chunk_by(|a, b| row(a) == row(b)) {
            match row(&part[0]) {
                hit if hit.is_hit() => games.push(rows.len() + 1),
                miss => open.push(([&rows[..], &[miss]].concat(), part.to_vec())),
            }
        }
    }
    games
}

/// Leaves out each item without which the rest are still `enough`, the latest first.
fn trim<T>(mut items: Vec<T>, enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    for index in (0..items.len()).rev() {
        let item = items.remove(index);
        if !enough(&items) {
            items.insert(index, item);
        }
    }
    items
}
