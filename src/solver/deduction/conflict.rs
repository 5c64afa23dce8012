//! Why a guess can't be the secret.

use super::{Count, Digits};
use crate::game::{Answer, Code, Row, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// It starts with 0, and the secret may not.
    LeadingZero,
    /// The row at `index` has `wanted` right digits or bulls, but the guess keeps `kept` of its
    /// digits: anywhere for right digits, and in the same places for bulls.
    Row { index: usize, count: Count, wanted: usize, kept: Digits },
}

/// The plainest reason that `guess` can't be the secret after `rows`, if there is one.
pub fn conflict(variant: Variant, rows: &[Row], guess: Code) -> Option<Conflict> {
    if !variant.leading_zero && guess.digits()[0] == 0 {
        return Some(Conflict::LeadingZero);
    }
    let right = |answer: Answer| usize::from(answer.bulls() + answer.cows());
    let broken = rows.iter().enumerate().filter(|(_, row)| !row.fits(guess));
    let conflicts = broken.map(|(index, row)| {
        let shared = Digits::of(row.guess) & Digits::of(guess);
        if shared.len() != right(row.answer) {
            return (index, Count::RightDigits, right(row.answer), shared);
        }
        let places = row.guess.digits().iter().zip(guess.digits());
        let unmoved = places.filter(|(old, new)| old == new).map(|(&digit, _)| digit).collect();
        (index, Count::Bulls, usize::from(row.answer.bulls()), unmoved)
    });
    // A digit kept from a row that has none is the easiest to see, and a missing bull the hardest.
    let (index, count, wanted, kept) = conflicts
        .min_by_key(|&(_, count, wanted, kept)| (wanted > 0, count, kept.len() < wanted))?;
    Some(Conflict::Row { index, count, wanted, kept })
}
