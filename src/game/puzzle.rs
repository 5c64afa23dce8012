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

    /// Of four digits, and four or five rows.
    pub fn generate(rng: &mut impl Rng) -> Self {
        loop {
            let puzzle = Self::random(Length::STANDARD, rng);
            if Self::CLUES.contains(&puzzle.clues.len()) {
                return puzzle;
            }
        }
    }

    pub fn random(length: Length, rng: &mut impl Rng) -> Self {
        let secret = Code::random(length, rng);
        // Each other code, with a bit for each clue that rules it out.
        let mut others: Vec<_> =
            Code::all(length).filter(|&code| code != secret).map(|code| (code, 0u128)).collect();
        let is_decisive = |others: &[(Code, u128)], kept: u128| {
            others.iter().all(|(_, ruled_out)| ruled_out & kept != 0)
        };
        let (mut clues, mut kept) = (Vec::new(), 0);
        while !is_decisive(&others, kept) {
            let clue = Row::truthful(secret, Code::random(length, rng));
            let [bulls, cows] = [clue.answer.bulls(), clue.answer.cows()].map(usize::from);
            // All the digits, or all bulls but one, leave too little to deduce, except for a beginner.
            let gives_it_away = bulls + 1 >= length.get() || bulls + cows == length.get();
            if clue.is_hit() || (gives_it_away && length >= Length::STANDARD) {
                continue;
            }
            let bit = 1 << clues.len();
            let unfit = others.iter_mut().filter(|(code, _)| !clue.fits(*code));
            unfit.for_each(|(_, ruled_out)| *ruled_out |= bit);
            clues.push(clue);
            kept |= bit;
        }
        for index in (0..clues.len()).rev() {
            if is_decisive(&others, kept & !(1 << index)) {
                kept &= !(1 << index);
                clues.remove(index);
            }
        }
        Self { secret, clues }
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
