//! A round: one secret, and the guesses at it.

use serde::{Deserialize, Serialize};

use super::{Code, Guess, Illegal, Length, Row, refuse_if};

/// The rows of one round. It holds no secret, so anyone may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(pub(super) Vec<Row>);

/// Whether the last of these rows found the secret.
pub fn ends_in_hit(rows: &[Row]) -> bool {
    rows.last().is_some_and(|row| row.is_hit())
}

impl Round {
    /// The miss that gives a round up.
    pub const MOST_MOVES: usize = 100;

    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn moves(&self) -> usize {
        self.0.len()
    }

    pub fn is_found(&self) -> bool {
        ends_in_hit(&self.0)
    }

    pub fn is_exhausted(&self) -> bool {
        !self.is_found() && self.moves() >= Self::MOST_MOVES
    }

    /// Refuses what must not cost a move, in a game that has no claims.
    pub(super) fn check(&self, guess: Guess, length: Length) -> Result<(), Illegal> {
        if guess.is_claim { Err(Illegal::NoClaims) } else { self.check_code(guess.code, length) }
    }

    pub(super) fn check_code(&self, guess: Code, length: Length) -> Result<(), Illegal> {
        refuse_if(guess.length() != length, Illegal::WrongLength(length))?;
        match self.0.iter().position(|row| row.guess == guess) {
            Some(index) => Err(Illegal::Repeated { number: index + 1, row: self.0[index] }),
            None => Ok(()),
        }
    }
}
