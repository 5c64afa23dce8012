//! The bound that follows from the number of secrets alone.

/// The most secrets that any strategy finds within one, two, three and four moves.
/// The tests below derive these.
pub(super) const CAPACITY: [u16; 4] = [1, 14, 127, 864];

/// No set of this many secrets has a smaller total: each takes one move, and all that exceed a
/// capacity take one more.
#[inline]
pub(super) fn bound(secrets: u16) -> u16 {
    let [one, two, three, four] = CAPACITY;
    let over = |capacity| secrets.saturating_sub(capacity);
    secrets + over(one) + over(two) + over(three) + over(four)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Length, Variant},
        solver::{
            symmetry::Symmetry,
            word::{Split, Weights, Word},
        },
    };

    /// The most of `secrets` that any strategy finds within `moves`. A strategy finds no more in
    /// a subset, so the figure for the whole game holds for every position.
    fn most_found(secrets: &[Word], moves: usize, symmetry: &Symmetry, all: &[Word]) -> u16 {
        if moves == 1 {
            return 1;
        }
        let classes = symmetry.classes(secrets);
        let found = |&guess: &Word| {
            if moves == 2 {
                return Weights::of(guess).different_answers(secrets) as u16;
            }
            let (split, symmetry) = (Split::new(secrets, guess), symmetry.after(guess));
            let later = split.parts().map(|part| most_found(part, moves - 1, &symmetry, all));
            u16::from(secrets.contains(&guess)) + later.sum::<u16>()
        };
        all.iter().filter(|&&guess| symmetry.leads(guess, classes)).map(found).max().unwrap()
    }

    fn capacities(length: Length) -> [u16; 4] {
        let all = Word::all(length);
        [1, 2, 3, 4].map(|moves| most_found(all, moves, &Symmetry::full(Variant::of(length)), all))
    }

    #[test]
    fn the_capacities_are_those_of_the_standard_game() {
        assert_eq!(capacities(Length::STANDARD), CAPACITY);
    }

    #[test]
    fn three_digits_stay_within_them() {
        for (found, capacity) in capacities(Length::THREE).into_iter().zip(CAPACITY) {
            assert!(found <= capacity);
        }
    }
}
