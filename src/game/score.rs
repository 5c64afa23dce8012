//! The score between two players.

use super::Outcome;
use serde::{Deserialize, Serialize};

/// Their duels, as one of them counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Score {
    pub fn add(&mut self, outcome: Outcome, games: usize) {
        match outcome {
            Outcome::Won => self.wins += games,
            Outcome::Drawn => self.draws += games,
            Outcome::Lost => self.losses += games,
            Outcome::Void => {}
        }
    }

    pub fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// As the other counts them.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }
}
