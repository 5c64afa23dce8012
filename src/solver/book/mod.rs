//! The opening book: a best guess and the least total for every position up to two guesses in.

#[cfg(test)]
mod generate;

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use super::{position::Position, symmetry::Relabelling, word::Word};

/// Written by a test in `generate.rs`. Each line is a position's name, a colon, a guess and a total.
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
