//! Solving a position exactly, however long it takes.

use parking_lot::Mutex;

use super::{book, candidates, parallel::Workers, position::Position, trim, word::Word};
use crate::game::{Code, Length, Row, Variant};

/// Whether [`solve`] may take its result from the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Book {
    /// Look the position up first.
    Use,
    /// Search from nothing.
    Ignore,
}

/// Perfect play from some position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// A best guess: one that could be the secret, if any of the best could.
    pub best: Code,
    /// How many secrets fit.
    pub candidates: usize,
    /// The moves still to make, summed over those secrets. After a hit it is 0, and `best` is
    /// the secret.
    pub total: u32,
}

impl Solution {
    /// The moves still to make, on average.
    pub fn expected_moves(&self) -> f64 {
        f64::from(self.total) / self.candidates as f64
    }
}

/// Why a position has no [`Solution`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// The game is too large to search.
    #[error("only games of 3 or 4 digits can be solved exactly, not {}", .0.get())]
    TooLong(Length),
    /// No secret fits these rows, and each of them is needed for that.
    #[error("no secret fits {}", list(.0))]
    Contradiction(Vec<Row>),
}

/// Finds perfect play after `rows`, using all cores.
///
/// During a search `progress` is called with a rough share of the work done, rising to 1.
///
/// ```
/// use bulls_and_cows::game::{Length, Row};
/// use bulls_and_cows::solver::{Book, solve};
///
/// let row = Row::truthful("0124".parse()?, "0123".parse()?);
/// let solution = solve(Length::STANDARD, &[row], Book::Ignore, |_| {})?;
/// assert_eq!((solution.candidates, solution.total), (24, 73));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(
    length: Length,
    rows: &[Row],
    book: Book,
    progress: impl Fn(f64) + Sync,
) -> Result<Solution, Unsolvable> {
    solve_variant(Variant::of(length), rows, book, progress)
}

/// Like [`solve`], for any variant of three or four digits.
pub fn solve_variant(
    variant: Variant,
    rows: &[Row],
    book: Book,
    progress: impl Fn(f64) + Sync,
) -> Result<Solution, Unsolvable> {
    if !Word::holds(variant.length) {
        return Err(Unsolvable::TooLong(variant.length));
    }
    let Some(position) = Position::new(variant, rows) else {
        let needed = trim(rows.to_vec(), |kept| candidates(variant, kept).is_empty());
        return Err(Unsolvable::Contradiction(needed));
    };
    if let Some(hit) = rows.iter().find(|row| row.is_hit()) {
        return Ok(Solution { best: hit.guess, candidates: 1, total: 0 });
    }
    let entry = if book == Book::Use { book::look_up(&position) } else { None };
    let (guess, total) = entry.unwrap_or_else(|| {
        let done = Mutex::new(0.0);
        let best = Workers::new().best(&position, &|share| {
            let mut done = done.lock();
            *done += share;
            progress(done.min(1.0));
        });
        (best.guess, best.total)
    });
    Ok(Solution { best: guess.code(), candidates: position.secrets.len(), total })
}

fn list(rows: &[Row]) -> String {
    let rows: Vec<_> = rows.iter().map(|row| format!("{}={}", row.guess, row.answer)).collect();
    rows.join(" and ")
}
