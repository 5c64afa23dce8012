//! An honest guesser that costs next to nothing.

use std::sync::LazyLock;

use bulls_and_cows::game::{Code, Length, Row};
use rand::{RngExt, rngs::StdRng};

static CODES: LazyLock<Vec<Code>> = LazyLock::new(|| Code::all(Length::STANDARD).collect());

/// Names the next code that fits the rows, so a whole round is one pass over the codes at most.
#[derive(Debug, Default)]
pub(super) struct Guesser {
    pub rows: Vec<Row>,
    opening: usize,
    at: usize,
}

impl Guesser {
    /// Opens unlike the last round, so that a repeated reply can't pass for a new one.
    pub fn new_round(&mut self, rng: &mut StdRng) {
        let opening = (self.opening + rng.random_range(1..CODES.len())) % CODES.len();
        *self = Self { rows: Vec::new(), opening, at: opening };
    }

    pub fn guess(&self) -> Code {
        CODES[self.at]
    }

    pub fn learn(&mut self, row: Row) {
        self.rows.push(row);
        let fits = |&at: &usize| self.rows.iter().all(|row| row.fits(CODES[at]));
        let next = (self.at..CODES.len()).chain(0..self.at).find(fits);
        self.at = next.unwrap_or_else(|| panic!("no secret fits {:?}", self.rows));
    }
}
