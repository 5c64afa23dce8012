//! A puzzle: a few given rows that fit exactly one secret.

use rand::{Rng, seq::SliceRandom};

use super::{Code, Length, Row};

/// Clues that fit one secret, and would fit more if any were left out.
#[derive(Clone)]
pub struct Puzzle {
    pub(super) secret: Code,
    pub(super) clues: Vec<Row>,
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
    pub(super) fn disguised(mut self, rng: &mut impl Rng) -> Self {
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Variant;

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
