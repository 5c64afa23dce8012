//! A player's lifetime record: what their card shows.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{GameResult, Kind, Outcome, RatingChange};

/// Kept up as games end, so that a card costs the same after any number of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Solo games by moves, from 1; the last also holds all longer ones, and those given up.
    pub moves: [u32; 12],
    pub total_score: usize,
    pub best_score: Option<usize>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub win_streak: Streak,
    /// The latest global ratings, oldest first.
    pub ratings: Vec<i32>,
    /// Tournaments won.
    pub titles: u32,
    pub puzzles: u32,
    puzzle_streak: Streak,
    last_puzzle: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Streak {
    fn set(&mut self, current: u32) {
        *self = Self { current, best: self.best.max(current) };
    }
}

impl Record {
    const MOST_RATINGS: usize = 200;

    pub fn add(&mut self, result: &GameResult) {
        let won = result.outcome == Outcome::Won;
        match result.transcript.kind {
            Kind::Daily { .. } if !won => self.puzzle_streak.set(0),
            _ if !result.ranked || result.ending.is_group_only => {}
            Kind::Solo => {
                let last = self.moves.len();
                let moves = if won { result.transcript.moves.len().clamp(1, last) } else { last };
                self.moves[moves - 1] += 1;
                self.total_score += result.score;
                self.best_score = self.best_score.into_iter().chain([result.score]).min();
            }
            Kind::Duel { .. } => {
                self.wins += u32::from(won);
                self.draws += u32::from(result.outcome == Outcome::Drawn);
                self.losses += u32::from(result.outcome == Outcome::Lost);
                self.win_streak.set(if won { self.win_streak.current + 1 } else { 0 });
            }
            Kind::Daily { day, .. } => {
                self.puzzles += 1;
                self.puzzle_streak.set(self.puzzle_streak(day).current + 1);
                self.last_puzzle = Some(day);
            }
            Kind::Race
            | Kind::Think
            | Kind::Lesson
            | Kind::Puzzle { .. }
            | Kind::Shared
            | Kind::Continued => {}
        }
    }

    pub fn add_rating(&mut self, RatingChange(before, after): RatingChange) {
        if self.ratings.is_empty() {
            self.ratings.push(before);
        }
        self.ratings.push(after);
        self.ratings.drain(..self.ratings.len().saturating_sub(Self::MOST_RATINGS));
    }

    pub fn solo_games(&self) -> u32 {
        self.moves.iter().sum()
    }

    pub fn mean_score(&self) -> Option<f64> {
        (self.solo_games() > 0).then(|| self.total_score as f64 / f64::from(self.solo_games()))
    }

    /// A streak lives on through today, which is still there to be played.
    pub fn puzzle_streak(&self, today: NaiveDate) -> Streak {
        let is_alive = self.last_puzzle.is_some_and(|last| (today - last).num_days() <= 1);
        Streak {
            current: if is_alive { self.puzzle_streak.current } else { 0 },
            ..self.puzzle_streak
        }
    }
}
