//! The bot as a guesser, at each level.

use rand::{
    SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Solver, candidates, symmetry::inverted};
use crate::game::{Code, Length, Level, Row, Variant};

/// How many of the latest rows the easy level keeps in mind.
const EASY_MEMORY: usize = 3;

/// After this many moves the easy level reads the whole board, so that no game drags on.
const EASY_PATIENCE: usize = 10;

impl Solver {
    /// The bot's next guess, which is never one already made. `seed` is fresh for each game
    /// and the same for all its moves. `None` if no secret fits, or it has been found.
    pub(crate) fn choose(
        &mut self,
        level: Level,
        length: Length,
        rows: &[Row],
        seed: u64,
    ) -> Option<Code> {
        let variant = Variant::of(length);
        let remembered = match level {
            Level::Master => return self.master_guess(variant, rows, seed),
            Level::Easy if rows.len() < EASY_PATIENCE => EASY_MEMORY.min(rows.len()),
            Level::Easy | Level::Normal => rows.len(),
        };
        let (forgotten, remembered) = rows.split_at(rows.len() - remembered);
        let mut guesses = candidates(variant, remembered);
        guesses.retain(|&guess| rows.iter().all(|row| row.guess != guess));
        if !guesses.iter().any(|&secret| forgotten.iter().all(|row| row.fits(secret))) {
            return None;
        }
        let mut rng = StdRng::seed_from_u64(seed.wrapping_add(rows.len() as u64));
        guesses.choose(&mut rng).copied()
    }

    /// Plays one fixed strategy under new names for the digits, so that no secret is harder
    /// for it than another.
    fn master_guess(&mut self, variant: Variant, rows: &[Row], seed: u64) -> Option<Code> {
        let mut to_player = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        to_player.shuffle(&mut StdRng::seed_from_u64(seed));
        let to_solver = inverted(to_player);
        let renamed = |row: &Row| Row { guess: rename(row.guess, to_solver), ..*row };
        let advice = self.advise(variant, &rows.iter().map(renamed).collect::<Vec<_>>())?;
        Some(rename(advice.guess, to_player))
    }
}

fn rename(code: Code, names: [u8; 10]) -> Code {
    let digits: Vec<_> = code.digits().iter().map(|&digit| names[usize::from(digit)]).collect();
    Code::new(&digits).expect("different digits get different names")
}
