//! Which guesses are alike, so that the search tries only one of each kind.

use super::word::{BLANK, PLACES, Word};
use crate::game::Variant;

const ALL_DIGITS: u16 = (1 << 10) - 1;

/// The digits that the variant's rules don't tell apart.
fn alike_digits(variant: Variant) -> u16 {
    if variant.leading_zero { ALL_DIGITS } else { ALL_DIGITS & !1 }
}

/// The permutation that undoes this one.
pub(super) fn inverted<const N: usize>(permutation: [u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    for (from, to) in (0..).zip(permutation) {
        inverse[usize::from(to)] = from;
    }
    inverse
}

/// A reordering of the places, together with new names for some of the digits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relabelling {
    /// The place that each place of the image is taken from.
    places: [u8; PLACES],
    names: [u8; 16],
}

impl Relabelling {
    /// Every reordering of the places that keeps the variant's secrets, with each digit keeping
    /// its name.
    pub fn reorderings(variant: Variant) -> impl Iterator<Item = Self> {
        let moved = variant.length.get();
        let orders = (0..=u8::MAX).map(|n| [n >> 6, n >> 4 & 3, n >> 2 & 3, n & 3]);
        orders
            .filter(|places| (0..PLACES as u8).all(|place| places.contains(&place)))
            .filter(move |places| (moved..PLACES).all(|place| usize::from(places[place]) == place))
            .filter(move |places| variant.leading_zero || places[0] == 0)
            .map(|places| Self { places, names: std::array::from_fn(|digit| digit as u8) })
    }

    /// This reordering, with the digits named 0, 1, 2… in the order that `words` shows them.
    /// Where the secret may not start with 0, that digit keeps its name.
    pub fn in_order_of(mut self, variant: Variant, words: impl Iterator<Item = Word>) -> Self {
        let mut named = ALL_DIGITS & !alike_digits(variant);
        for digit in words.flat_map(move |word| self.reorder(word)).chain(0..BLANK) {
            if digit != BLANK && named & 1 << digit == 0 {
                self.names[usize::from(digit)] = named.count_ones() as u8;
                named |= 1 << digit;
            }
        }
        self
    }

    pub fn inverse(self) -> Self {
        Self { places: inverted(self.places), names: inverted(self.names) }
    }

    #[inline]
    pub fn apply(&self, word: Word) -> Word {
        Word::new(self.reorder(word).map(|digit| self.names[usize::from(digit)]))
    }

    #[inline]
    fn reorder(&self, word: Word) -> [u8; PLACES] {
        let digits = word.digits();
        self.places.map(|place| digits[usize::from(place)])
    }

    /// Names those `unguessed` digits that are in `guess` so that it maps to itself, if it can.
    fn fixing(mut self, guess: Word, unguessed: u16) -> Option<Self> {
        for (from, to) in self.reorder(guess).into_iter().zip(guess.digits()) {
            if unguessed & 1 << from != 0 && unguessed & 1 << to != 0 {
                self.names[usize::from(from)] = to;
            } else if self.names[usize::from(from)] != to {
                return None;
            }
        }
        Some(self)
    }
}

/// Two sets of digits, in each of which any digit is as good a guess as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Classes {
    /// In no secret that still fits.
    absent: u16,
    /// In no guess so far, and not singled out by the rules.
    unguessed: u16,
}

impl Classes {
    /// The least word that differs from this one only within the classes.
    #[inline]
    pub fn least(mut self, word: Word) -> Word {
        let (absent, unguessed) = (self.absent, self.unguessed);
        let mut digits = word.digits();
        for digit in &mut digits {
            if absent & 1 << *digit != 0 {
                *digit = take_least(&mut self.absent);
            } else if unguessed & 1 << *digit != 0 {
                *digit = take_least(&mut self.unguessed);
            }
        }
        Word::new(digits)
    }
}

#[inline]
fn take_least(digits: &mut u16) -> u8 {
    let least = digits.trailing_zeros() as u8;
    *digits &= *digits - 1;
    least
}

/// The relabellings that leave every guess so far as it is. They map the secrets that fit onto
/// themselves, and so each guess to one that is exactly as good.
#[derive(Clone, Debug)]
pub(super) struct Symmetry {
    /// Each stands for all those that also exchange unguessed digits.
    relabellings: Vec<Relabelling>,
    unguessed: u16,
}

impl Symmetry {
    /// The symmetry before the first guess.
    pub fn full(variant: Variant) -> Self {
        let relabellings = Relabelling::reorderings(variant).collect();
        Self { relabellings, unguessed: alike_digits(variant) }
    }

    pub fn after(&self, guess: Word) -> Self {
        let kept = self.relabellings.iter().filter_map(|r| r.fixing(guess, self.unguessed));
        Self { relabellings: kept.collect(), unguessed: self.unguessed & !guess.digit_set() }
    }

    pub fn classes(&self, secrets: &[Word]) -> Classes {
        let absent = secrets.iter().fold(ALL_DIGITS, |absent, secret| absent & !secret.digit_set());
        // A class of one digit changes nothing; without it, more positions share a guess list.
        let class = |digits: u16| if digits.count_ones() > 1 { digits } else { 0 };
        Classes { absent: class(absent), unguessed: class(self.unguessed & !absent) }
    }

    /// Whether `guess` is the least of all those that are like it.
    pub fn leads(&self, guess: Word, classes: Classes) -> bool {
        self.relabellings.iter().all(|relabelling| classes.least(relabelling.apply(guess)) >= guess)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_one_first_guess_and_twenty_second_ones() {
        let all = Word::all(Variant::STANDARD.length);
        let kinds = |symmetry: &Symmetry| {
            let classes = symmetry.classes(all);
            all.iter().filter(|&&guess| symmetry.leads(guess, classes)).count()
        };
        let start = Symmetry::full(Variant::STANDARD);
        assert_eq!(kinds(&start), 1);
        // With 0 first, with 0 elsewhere, and without it.
        assert_eq!(kinds(&Symmetry::full(Variant { leading_zero: false, ..Variant::STANDARD })), 3);
        // Nineteen, and the first guess over again.
        assert_eq!(kinds(&start.after(all[1234])), 20);
    }
}
