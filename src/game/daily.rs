//! The daily puzzle: a few given rows that fit exactly one secret.

use super::Arrival;
use std::time::Duration;

use chrono::NaiveDate;
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{
    Code, GameEvent, GameResult, Guess, Illegal, Kind, Length, Moment, Move, Outcome, Player,
    Round, Row, Time, Transcript, Variant, WithSecret,
};

/// Clues that fit one secret, and would fit more if any were left out.
#[derive(Clone)]
pub struct Puzzle {
    pub(super) secret: Code,
    clues: Vec<Row>,
}

impl Puzzle {
    const CLUES: std::ops::RangeInclusive<usize> = 4..=5;

    pub fn generate(rng: &mut impl Rng) -> Self {
        let codes: Vec<_> = Code::all(Length::STANDARD).collect();
        let is_decisive = |clues: &[Row]| {
            codes.iter().filter(|&&code| clues.iter().all(|clue| clue.fits(code))).nth(1).is_none()
        };
        loop {
            let secret = Code::random(Length::STANDARD, rng);
            let mut clues = Vec::new();
            while !is_decisive(&clues) {
                let clue = Row::truthful(secret, Code::random(Length::STANDARD, rng));
                // Three bulls, or all four digits, leave too little to deduce.
                if clue.answer.bulls() < 3 && clue.answer.bulls() + clue.answer.cows() < 4 {
                    clues.push(clue);
                }
            }
            for index in (0..clues.len()).rev() {
                let clue = clues.remove(index);
                if !is_decisive(&clues) {
                    clues.insert(index, clue);
                }
            }
            if Self::CLUES.contains(&clues.len()) {
                return Self { secret, clues };
            }
        }
    }

    pub fn clues(&self) -> &[Row] {
        &self.clues
    }

    /// The same puzzle with its rows, places and digits shuffled, so that answers can't be shared.
    fn disguised(mut self, rng: &mut impl Rng) -> Self {
        let (mut places, mut digits) = ([0, 1, 2, 3], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        places.shuffle(rng);
        digits.shuffle(rng);
        self.clues.shuffle(rng);
        let codes = self.clues.iter_mut().map(|clue| &mut clue.guess).chain([&mut self.secret]);
        for code in codes {
            let moved = places.map(|place: usize| digits[usize::from(code.digits()[place])]);
            *code = Code::new(&moved).expect("permutations keep digits distinct");
        }
        self
    }
}

/// One player's go at a day's puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daily {
    pub player: Player,
    pub day: NaiveDate,
    pub clues: Vec<Row>,
    pub round: Round,
    /// In game time.
    dealt: Time,
    /// When the player first got the board, by the wall clock.
    pub delivered: Option<Time>,
    /// The same in game time.
    #[serde(default)]
    started: Option<Time>,
    /// From then to the latest guess.
    pub took: Duration,
}

impl Daily {
    pub fn deal(
        puzzle: Puzzle,
        player: Player,
        day: NaiveDate,
        now: Time,
        rng: &mut impl Rng,
    ) -> WithSecret<Self> {
        let Puzzle { secret, clues } = puzzle.disguised(rng);
        let (round, took) = (Round::default(), Duration::ZERO);
        WithSecret::new(
            secret,
            Self { player, day, clues, round, dealt: now, delivered: None, started: None, took },
        )
    }

    /// A puzzle begun just before midnight can still be finished, and counts for its own day.
    pub fn lapses(&self) -> Time {
        self.dealt + Duration::from_hours(24)
    }

    pub fn result(&self) -> GameResult {
        let kind = Kind::Daily { day: self.day, seconds: self.took.as_secs() };
        GameResult {
            player: self.player.clone(),
            outcome: Outcome::won_if(self.round.is_found()),
            score: self.round.moves(),
            is_global: true,
            ranked: self.round.is_found(),
            transcript: Transcript {
                given: self.clues.clone(),
                ..Transcript::new(Variant::STANDARD, &self.round, kind)
            },
        }
    }
}

impl AsMut<Round> for Daily {
    fn as_mut(&mut self) -> &mut Round {
        &mut self.round
    }
}

impl WithSecret<Daily> {
    pub(super) fn apply(&mut self, made: Move, now: Moment) -> Result<GameEvent, Illegal> {
        match made {
            Move::Guess(guess) => self.guess(guess, now),
            Move::Delivery { arrival: Arrival::At(at), .. } if self.board.delivered.is_none() => {
                (self.board.delivered, self.board.started) = (Some(at.wall), Some(at.game));
                Ok(GameEvent::ClockSet)
            }
            Move::CheckClock { .. } if self.board.lapses() <= now.game => Ok(self.end()),
            Move::Forfeit(_) | Move::Erase => Ok(self.end()),
            other => Err(other.refusal()),
        }
    }

    fn guess(&mut self, guess: Guess, now: Moment) -> Result<GameEvent, Illegal> {
        if let Some(&clue) = self.board.clues.iter().find(|clue| clue.guess == guess.code) {
            return Err(Illegal::Given(clue));
        }
        let event = self.play(guess)?;
        // The sender's clock may be ahead of ours.
        let sent = guess.dated.min(now.wall);
        // Game time stands still in an outage, but the player thinks on.
        let thought = self.board.delivered.map(|delivered| sent.since(delivered));
        self.board.took = now
            .game
            .since(self.board.started.unwrap_or(self.board.dealt))
            .max(thought.unwrap_or_default());
        Ok(event)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    fn solutions(clues: &[Row]) -> Vec<Code> {
        Variant::STANDARD.secrets().filter(|&code| clues.iter().all(|c| c.fits(code))).collect()
    }

    #[test]
    fn a_year_of_puzzles_has_one_solution_each_and_no_spare_clue() {
        let mut seen = HashSet::new();
        for day in 0..366 {
            let mut rng = StdRng::seed_from_u64(day);
            let puzzle = Puzzle::generate(&mut rng);
            assert!(seen.insert(puzzle.clues.clone()), "day {day} repeats a puzzle");
            let Puzzle { secret, clues } = puzzle.disguised(&mut rng);
            assert_eq!(solutions(&clues), [secret]);
            for spare in 0..clues.len() {
                let rest = [&clues[..spare], &clues[spare + 1..]].concat();
                assert!(solutions(&rest).len() > 1, "day {day} doesn't need clue {spare}");
            }
        }
    }

    #[test]
    fn a_friends_answer_is_no_use() {
        let secret_of = |player| {
            let puzzle = Puzzle::generate(&mut StdRng::seed_from_u64(7));
            puzzle.disguised(&mut StdRng::seed_from_u64(player)).secret
        };
        assert!((0..50).map(secret_of).collect::<HashSet<_>>().len() > 45);
    }
}
