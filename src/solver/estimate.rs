//! A good guess by looking one move ahead, for when an exact search is out of reach.

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::game::{Answer, Code, Length};

/// Guesses are compared on at most this many of the secrets.
const SAMPLE: usize = 1000;

/// About how many answers one choice works out.
const ANSWERS: usize = 400_000;

/// The most guesses that one choice compares.
const GUESSES: usize = 4000;

/// The most promising of a sample of guesses. There must be a secret.
pub(super) fn good_guess(secrets: &[Code]) -> Code {
    // A fixed seed, so that the same position always gets the same advice.
    let mut rng = StdRng::seed_from_u64(0);
    let sample: Vec<_> = secrets.sample(&mut rng, SAMPLE).copied().collect();
    let tries = GUESSES.min(ANSWERS / sample.len());
    // The secrets come first and so win ties.
    let mut guesses = sample[..sample.len().min(tries / 2)].to_vec();
    guesses.resize_with(tries, || Code::random(secrets[0].length(), &mut rng));
    let rated = guesses.into_iter().map(|guess| (moves_with(guess, &sample), guess));
    rated.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(secrets[0], |(_, guess)| guess)
}

/// The moves to expect when `guess` comes first, itself included.
pub(super) fn moves_with(guess: Code, secrets: &[Code]) -> f64 {
    let parts = Answer::split(guess, secrets).into_iter().filter(|&size| size > 0);
    let later: f64 = parts.map(|size| typical_total(size as f64, guess.length())).sum();
    1.0 + later / secrets.len() as f64
}

/// Up to three secrets usually take two moves each, less one for a lucky first guess. From
/// there the mean grows with the logarithm, at a rate fitted to the exact totals of whole games.
fn typical_total(secrets: f64, length: Length) -> f64 {
    let rate = if length < Length::STANDARD { 0.54 } else { 0.43 };
    let beyond_three = if secrets > 3.0 { rate * (secrets / 3.0).ln() } else { 0.0 };
    secrets * (2.0 + beyond_three) - 1.0
}
