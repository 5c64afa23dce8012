//! The inner loop of the search: how every guess splits a set of secrets, 32 guesses at a time.

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "calls code for a CPU feature that is detected at run time")]
mod avx2;
mod portable;

use super::word::{PLACES, Word};

/// How many guesses are scanned at once.
pub(super) const LANES: usize = 32;

/// Counts are kept in bytes, so secrets are taken this many at a time.
const BATCH: usize = u8::MAX as usize;

/// The digits of [`LANES`] guesses, place by place.
pub(super) struct Block([[u8; LANES]; PLACES]);

impl Block {
    /// Takes 1 to [`LANES`] guesses. Spare lanes repeat the first.
    pub fn new(guesses: &[Word]) -> Self {
        let mut places = guesses[0].digits().map(|digit| [digit; LANES]);
        for (lane, guess) in guesses.iter().enumerate() {
            for (place, digit) in places.iter_mut().zip(guess.digits()) {
                place[lane] = digit;
            }
        }
        Self(places)
    }
}

/// The instructions to scan with. All give the same results.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scanner {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Scanner {
    /// The fastest that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// For each guess, a lower bound on its total: one move for every secret, and the size
    /// bound of every part.
    pub fn bounds(self, secrets: &[Word], guesses: &[Block]) -> Vec<[u16; LANES]> {
        match self {
            Self::Portable => portable::bounds(secrets, guesses),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.bounds(secrets, guesses),
        }
    }

    /// The most moves that a guess saves against three for each secret, if every part then
    /// falls in two moves: one for each part, and two for a hit. Stops at the first block that
    /// saves `enough`. Takes at most 255 secrets.
    pub fn best_saving(self, secrets: &[Word], guesses: &[Block], enough: u8) -> u8 {
        match self {
            Self::Portable => portable::best_saving(secrets, guesses, enough),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.best_saving(secrets, guesses, enough),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        game::Length,
        solver::{size, word::Split},
    };

    /// Runs `check` with each scanner on random secrets, and guesses that include a few of them.
    fn check_each(sizes: &[usize], check: impl Fn(Scanner, &[Word], &[Word], &[Block])) {
        let mut rng = StdRng::seed_from_u64(1);
        for length in [Length::THREE, Length::STANDARD] {
            let all = Word::all(length);
            for &size in sizes {
                let secrets: Vec<_> = all.sample(&mut rng, size).copied().collect();
                let guesses = all.sample(&mut rng, 70).chain(secrets.iter().take(size % 3));
                let guesses: Vec<_> = guesses.copied().collect();
                let blocks: Vec<_> = guesses.chunks(LANES).map(Block::new).collect();
                check(Scanner::Portable, &secrets, &guesses, &blocks);
                check(Scanner::detect(), &secrets, &guesses, &blocks);
            }
        }
    }

    #[test]
    fn every_scanner_gives_the_bounds_of_a_plain_split() {
        let sizes = [1, 2, 14, 15, 16, 31, 100, 254, 255, 256, 511, 1441, 5040];
        check_each(&sizes, |scanner, secrets, guesses, blocks| {
            let bounds = scanner.bounds(secrets, blocks);
            for (lane, &guess) in guesses.iter().enumerate() {
                let split = Split::new(secrets, guess);
                let later: u16 = split.parts().map(|part| size::bound(part.len() as u16)).sum();
                assert_eq!(bounds.as_flattened()[lane], secrets.len() as u16 + later);
            }
        });
    }

    #[test]
    fn every_scanner_gives_the_best_saving_of_a_plain_split() {
        check_each(&Vec::from_iter(1..60), |scanner, secrets, guesses, blocks| {
            let saving = |guess: &Word| {
                let parts = Split::new(secrets, *guess).parts().count();
                parts as u8 + 2 * u8::from(secrets.contains(guess))
            };
            let best = |guesses: &[Word]| guesses.iter().map(saving).max().unwrap();
            assert_eq!(scanner.best_saving(secrets, blocks, 100), best(guesses));
            assert_eq!(scanner.best_saving(secrets, blocks, 1), best(&guesses[..LANES]));
        });
    }
}
