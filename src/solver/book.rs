//! The opening book: a best guess and the least total for every position up to two guesses in.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Write,
    sync::LazyLock,
};

use super::{parallel::Workers, position::Position, symmetry::Relabelling, word::Word};
use crate::game::Length;

/// Written by [`generate_book`]. Each line is a position's name, a colon, a guess and a total.
const BOOK: &str = include_str!("book.txt");

/// The most rows that a position in the book has.
const DEPTH: usize = 2;

/// The book's guess and total for this position.
pub(super) fn look_up(position: &Position) -> Option<(Word, u32)> {
    static ENTRIES: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| BOOK.lines().filter_map(|line| line.split_once(": ")).collect());

    if position.rows.len() > DEPTH {
        return None;
    }
    let (name, relabelling) = name(position);
    let (guess, total) = ENTRIES.get(name.as_str())?.split_once(' ')?;
    Some((relabelling.inverse().apply(Word::of(guess.parse().ok()?)), total.parse().ok()?))
}

/// Searches every opening position afresh, on all cores, and returns the text of the book
/// that the solver embeds. This takes some seconds.
///
/// ```no_run
/// std::fs::write("src/solver/book.txt", bulls_and_cows::solver::generate_book())?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn generate_book() -> String {
    let workers = Workers::new();
    openings().values().map(|position| line(position, &workers) + "\n").collect()
}

fn line(position: &Position, workers: &Workers) -> String {
    let (name, relabelling) = name(position);
    let best = workers.best(position, &|_| {});
    format!("{name}: {} {}", relabelling.apply(best.guess).code(), best.total)
}

/// One position of each kind, by name.
fn openings() -> BTreeMap<String, Position> {
    let mut openings = BTreeMap::new();
    let mut waiting: Vec<_> = Length::ALL.iter().filter_map(|&l| Position::new(l, &[])).collect();
    while let Some(position) = waiting.pop() {
        let (name, _) = name(&position);
        if openings.contains_key(&name) {
            continue;
        }
        if position.rows.len() < DEPTH {
            // Absent digits are not alike here, since names tell them apart.
            let all = Word::all(position.length);
            let classes = position.symmetry.classes(all);
            let guesses = all.iter().filter(|&&guess| position.symmetry.leads(guess, classes));
            waiting.extend(guesses.flat_map(|&guess| position.after(guess)));
        }
        openings.insert(name, position);
    }
    openings
}

/// The name that a position shares with all those like it, such as `4 0123=0b1c`, and the
/// relabelling that turns its guesses into the name's.
fn name(position: &Position) -> (String, Relabelling) {
    let guesses = || position.rows.iter().map(|row| Word::of(row.guess));
    let relabelling = Relabelling::reorderings(position.length)
        .map(|reordering| reordering.in_order_of(guesses()))
        .min_by_key(|relabelling| guesses().map(|g| relabelling.apply(g)).collect::<Vec<_>>())
        .expect("places have at least one order");
    let mut name = position.length.get().to_string();
    for (guess, row) in guesses().zip(&position.rows) {
        write!(name, " {}={}", relabelling.apply(guess).code(), row.answer)
            .expect("a string takes any text");
    }
    (name, relabelling)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_book_holds_every_opening_and_nothing_else() {
        let names = BOOK.lines().map(|line| line.split_once(": ").unwrap().0);
        assert!(names.eq(openings().keys()));
    }

    #[test]
    fn a_sample_of_the_book_is_found_again() {
        let workers = Workers::new();
        let entries = openings().into_values().zip(BOOK.lines());
        for (position, entry) in entries.filter(|(p, _)| p.rows.len() == DEPTH).step_by(23) {
            assert_eq!(line(&position, &workers), entry);
        }
    }

    #[test]
    #[ignore = "slow: searches every opening"]
    fn the_whole_book_is_found_again() {
        assert!(generate_book().lines().eq(BOOK.lines()));
    }
}
