//! The solver as a whole, against known answers, a brute force, and its own promises.

mod advice;
mod deduction;
mod exact;
mod opponent;
mod review;
mod simulations;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::game::{Answer, Length};

const THREE: Length = Length::THREE;
const MAGAZINE: Variant = Variant { leading_zero: false, ..Variant::STANDARD };

/// Every variant, exact or estimated.
fn variants() -> impl Iterator<Item = Variant> + Clone {
    let both = |length| [true, false].map(|leading_zero| Variant { length, leading_zero });
    Length::all().flat_map(both)
}

/// Rows written as `0123=0b1c 4567=1b1c`.
fn rows(text: &str) -> Vec<Row> {
    let row = |text: &str| {
        let (guess, answer) = text.split_once('=').unwrap();
        let guess: Code = guess.parse().unwrap();
        let answer = Answer::all(guess.length()).find(|known| known.to_string() == answer);
        Row { guess, answer: answer.unwrap() }
    };
    text.split_whitespace().map(row).collect()
}

/// A random secret, and this many random guesses that miss it.
fn random_misses(variant: Variant, misses: usize, rng: &mut StdRng) -> (Code, Vec<Row>) {
    let secret = *candidates(variant, &[]).choose(rng).unwrap();
    let guesses = std::iter::repeat_with(|| Code::random(variant.length, rng));
    let rows = guesses.map(|guess| Row::truthful(secret, guess)).filter(|row| !row.is_hit());
    (secret, rows.take(misses).collect())
}

#[track_caller]
fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-9, "{a} is not {b}");
}
