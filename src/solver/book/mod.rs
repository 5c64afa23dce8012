//! The opening books: a best guess and the least total for positions up to two guesses in.

#[cfg(test)]
mod generate;

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use super::{position::Position, symmetry::Relabelling, word::Word};
use crate::game::Variant;

/// Written by a test in `generate.rs`. Each line is a position's name, a colon, a guess and a total.
const BOOK: &str = include_str!("book.txt");

/// The same for secrets that may not start with 0. They have many more kinds of position, so it
/// leaves out those that are quick to search or that [`BOOK`] answers.
const NO_LEADING_ZERO: &str = include_str!("no_leading_zero.txt");

/// The most rows that a position in a book has.
const DEPTH: usize = 2;

/// Each line's name, and what follows it.
fn entries(book: &str) -> impl Iterator<Item = (&str, &str)> {
    book.lines().map(|line| line.split_once(": ").expect("the books are built in"))
}

/// The book's guess and total for this position.
pub(super) fn look_up(position: &Position) -> Option<(Word, u32)> {
    type Index = LazyLock<HashMap<&'static str, &'static str>>;
    static WITH_ZERO: Index = LazyLock::new(|| entries(BOOK).collect());
    static WITHOUT_ZERO: Index = LazyLock::new(|| entries(NO_LEADING_ZERO).collect());

    if position.rows.len() > DEPTH {
        return None;
    }
    if let Some(same) = with_leading_zero(position) {
        return look_up(&same);
    }
    let index = if position.variant.leading_zero { &WITH_ZERO } else { &WITHOUT_ZERO };
    let (name, relabelling) = name(position);
    let (guess, total) = index.get(name.as_str())?.split_once(' ')?;
    Some((relabelling.inverse().apply(Word::of(guess.parse().ok()?)), total.parse().ok()?))
}

/// The same position in the unrestricted game, if its rows alone rule out a leading 0.
fn with_leading_zero(position: &Position) -> Option<Position> {
    if position.variant.leading_zero {
        return None;
    }
    Position::new(Variant::of(position.variant.length), &position.rows)
        .filter(|unrestricted| unrestricted.size() == position.size())
}

/// The name that a position shares with all those like it, such as `4 0123=0b1c`, and the
/// relabelling that turns its guesses into the name's.
fn name(position: &Position) -> (String, Relabelling) {
    let variant = position.variant;
    let mut orders = vec![position.rows.clone()];
    if !variant.leading_zero {
        // The order of the rows doesn't matter, which halves the larger book.
        orders.push(position.rows.iter().rev().copied().collect());
    }
    let names = orders.iter().flat_map(|rows| {
        Relabelling::reorderings(variant).map(move |reordering| {
            let relabelling =
                reordering.in_order_of(variant, rows.iter().map(|r| Word::of(r.guess)));
            let renamed = rows.iter().map(|r| (relabelling.apply(Word::of(r.guess)), r.answer));
            (renamed.collect::<Vec<_>>(), relabelling)
        })
    });
    let (rows, relabelling) =
        names.min_by(|a, b| a.0.cmp(&b.0)).expect("places have at least one order");
    let mut name = variant.length.get().to_string();
    for (guess, answer) in rows {
        write!(name, " {}={answer}", guess.code()).expect("a string takes any text");
    }
    (name, relabelling)
}
