//! A player's puzzle rating: an Elo rating, with each puzzle's difficulty as the opponent's.

use serde::{Deserialize, Serialize};

use super::{RatingChange, record::note_rating};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRating {
    /// The latest ratings, oldest first.
    pub history: Vec<i32>,
    pub answered: u32,
}

impl PuzzleRating {
    /// Low enough for a first puzzle that a child can solve.
    const START: i32 = 750;
    /// A puzzle this far below the rating is solved about three times in four.
    const MARGIN: i32 = 170;

    pub fn current(&self) -> i32 {
        self.history.last().copied().unwrap_or(Self::START)
    }

    pub fn wanted_difficulty(&self) -> i32 {
        self.current() - Self::MARGIN
    }

    /// Counts the first answer to a puzzle.
    pub fn answer(&mut self, difficulty: i32, is_right: bool) -> RatingChange {
        let before = self.current();
        let expected = 1.0 / (1.0 + 10f64.powf(f64::from(difficulty - before) / 400.0));
        // Long steps at first, so that a strong solver soon reaches their level.
        let step = (480.0 * 0.9f64.powf(self.answered.into())).max(48.0);
        let gain = step * (f64::from(u8::from(is_right)) - expected);
        let change = RatingChange(before, (before + gain.round() as i32).max(0));
        self.answered += 1;
        note_rating(&mut self.history, change);
        change
    }
}
