//! Codes and answers in the compact form that the exact search works on.

use std::{array, sync::OnceLock};

use crate::game::{Answer, Code, Length};

/// How many places a [`Word`] has.
pub(super) const PLACES: usize = 4;

/// Fills the last place of a three-digit code. It is a bull in every guess, so one search
/// serves both lengths.
pub(super) const BLANK: u8 = 10;

/// An answer's *slot* is `BULL * bulls + cows`, which tells all answers apart.
pub(super) const BULL: u8 = 5;

/// The slot of a hit.
pub(super) const HIT: usize = BULL as usize * PLACES;

/// The slots of all other answers. They are below 16, which the vector code relies on.
pub(super) const MISSES: [u8; 13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15];

/// A row of [`Weights`] with a 1 for one digit.
const ONE_AT: [u128; 16] = {
    let mut rows = [1; 16];
    let mut digit = 0;
    while digit < rows.len() {
        rows[digit] <<= 8 * digit;
        digit += 1;
    }
    rows
};

/// A code of three or four digits, four bits to a place. Words sort as their codes do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Word(u16);

impl Word {
    /// Whether codes of this length fit in a word.
    pub fn holds(length: Length) -> bool {
        length.get() <= PLACES
    }

    /// Every word of a length that a word [holds](Self::holds), ascending.
    pub fn all(length: Length) -> &'static [Self] {
        static WORDS: [OnceLock<Vec<Word>>; PLACES + 1] = [const { OnceLock::new() }; _];
        WORDS[length.get()].get_or_init(|| Code::all(length).map(Self::of).collect())
    }

    pub fn of(code: Code) -> Self {
        debug_assert!(Self::holds(code.length()));
        Self::new(array::from_fn(|place| code.digits().get(place).copied().unwrap_or(BLANK)))
    }

    #[inline]
    pub fn new([a, b, c, d]: [u8; PLACES]) -> Self {
        Self(u16::from_be_bytes([a << 4 | b, c << 4 | d]))
    }

    pub fn code(self) -> Code {
        let digits = self.digits();
        let code = Code::new(digits.strip_suffix(&[BLANK]).unwrap_or(&digits));
        code.expect("a word is a code, or a relabelling of one")
    }

    #[inline]
    pub fn digits(self) -> [u8; PLACES] {
        let [front, back] = self.0.to_be_bytes();
        [front >> 4, front & 15, back >> 4, back & 15]
    }

    #[inline]
    pub fn bits(self) -> u16 {
        self.0
    }

    /// One bit for each of its digits.
    #[inline]
    pub fn digit_set(self) -> u16 {
        let [a, b, c, d] = self.digits();
        1 << a | 1 << b | 1 << c | 1 << d
    }
}

/// The slot of an answer in a game of this length.
pub(super) fn slot_of(answer: Answer, length: Length) -> usize {
    let blanks = PLACES - length.get();
    usize::from(BULL) * (usize::from(answer.bulls()) + blanks) + usize::from(answer.cows())
}

/// What each digit in each place of another word adds to its answer against this one.
#[derive(Clone, Copy)]
pub(super) struct Weights(pub [[u8; 16]; PLACES]);

impl Weights {
    #[inline]
    pub fn of(word: Word) -> Self {
        // Whole rows are built as integers: writing single bytes would stall the loads that follow.
        let one_at = |place: usize| ONE_AT[usize::from(word.digits()[place])];
        let (a, b, c, d) = (one_at(0), one_at(1), one_at(2), one_at(3));
        let row = |own: u128| ((a | b | c | d) + u128::from(BULL - 1) * own).to_le_bytes();
        Self([row(a), row(b), row(c), row(d)])
    }

    /// The slot of the answer between the two words; it doesn't matter which is the secret.
    #[inline]
    pub fn slot(&self, other: Word) -> usize {
        let digits = other.digits();
        let weight = |place: usize| self.0[place][usize::from(digits[place])];
        usize::from(weight(0) + weight(1) + weight(2) + weight(3))
    }

    /// How many different answers the secrets give to this word, a hit included.
    #[inline]
    pub fn different_answers(&self, secrets: &[Word]) -> u32 {
        secrets.iter().fold(0u32, |slots, &secret| slots | 1 << self.slot(secret)).count_ones()
    }
}

/// Some secrets, grouped by the answer that each gives to one guess.
pub(super) struct Split {
    /// One row for each slot, long enough for all the secrets, so that one pass fills them.
    rows: Vec<Word>,
    sizes: [usize; HIT + 1],
}

impl Split {
    /// There must be a secret.
    pub fn new(secrets: &[Word], guess: Word) -> Self {
        let weights = Weights::of(guess);
        let mut sizes = [0; HIT + 1];
        let mut rows = vec![Word(0); sizes.len() * secrets.len()];
        for &secret in secrets {
            let slot = weights.slot(secret);
            rows[slot * secrets.len() + sizes[slot]] = secret;
            sizes[slot] += 1;
        }
        Self { rows, sizes }
    }

    /// The parts that are still to be solved: not the hit, and no empty ones. Each keeps the
    /// order that its secrets came in.
    pub fn parts(&self) -> impl Iterator<Item = &[Word]> {
        let rows = self.rows.chunks(self.rows.len() / self.sizes.len()).zip(&self.sizes[..HIT]);
        rows.map(|(row, &size)| &row[..size]).filter(|part| !part.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_stand_for_the_answers_of_the_rules() {
        for length in Length::all().filter(|&length| Word::holds(length)) {
            for guess in Code::all(length).step_by(97) {
                let weights = Weights::of(Word::of(guess));
                for secret in Code::all(length) {
                    let slot = slot_of(Answer::between(secret, guess), length);
                    assert_eq!(weights.slot(Word::of(secret)), slot);
                    assert_eq!(MISSES.contains(&(slot as u8)), secret != guess);
                    assert_eq!(Word::of(secret).code(), secret);
                }
            }
        }
    }
}
