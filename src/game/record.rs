//! A player's lifetime record: what their card shows.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{GameResult, Kind, Length, Outcome, RatingChange};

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
    pub puzzle_rating: PuzzleRating,
}

/// A player's games that their [`Record`] leaves out.
#[derive(Default)]
pub struct Casual {
    /// Of the lengths that aren't ranked.
    pub solo: BTreeMap<Length, Totals>,
    pub against_bot: Score,
    /// With people, at the lengths that aren't rated.
    pub duels: Score,
    pub races: Score,
}

/// The scores of one or more solo games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub games: usize,
    pub total: usize,
    pub best: usize,
}

impl Totals {
    pub fn of_game(score: usize) -> Self {
        Self { games: 1, total: score, best: score }
    }

    pub fn and(self, other: Self) -> Self {
        let best = self.best.min(other.best);
        Self { games: self.games + other.games, total: self.total + other.total, best }
    }

    pub fn mean(self) -> f64 {
        self.total as f64 / self.games as f64
    }
}

/// Adds to a history of ratings, of which only the latest are kept.
fn note_rating(history: &mut Vec<i32>, RatingChange(before, after): RatingChange) {
    const MOST_RATINGS: usize = 200;
    history.extend((history.last() != Some(&before)).then_some(before));
    history.push(after);
    history.drain(..history.len().saturating_sub(MOST_RATINGS));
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
            Kind::Race | Kind::Think | Kind::Lesson | Kind::Shared | Kind::Continued => {}
            Kind::Puzzle { .. } | Kind::RatedPuzzle { .. } => {}
        }
    }

    pub fn add_rating(&mut self, change: RatingChange) {
        note_rating(&mut self.ratings, change);
    }

    pub fn solo_games(&self) -> u32 {
        self.moves.iter().sum()
    }

    /// Of the ranked solo games.
    pub fn solo(&self) -> Option<Totals> {
        let games = self.solo_games() as usize;
        Some(Totals { games, total: self.total_score, best: self.best_score? })
    }

    pub fn duels(&self) -> Score {
        Score { wins: self.wins as usize, draws: self.draws as usize, losses: self.losses as usize }
    }

    /// A streak lives on through today, which is still there to be played.
    pub fn puzzle_streak(&self, today: NaiveDate) -> Streak {
        let is_alive = self.last_puzzle.is_some_and(|last| (today - last).num_days() <= 1);
        let current = if is_alive { self.puzzle_streak.current } else { 0 };
        Streak { current, ..self.puzzle_streak }
    }
}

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

/// An Elo rating, with each puzzle's difficulty as the opponent's.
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
