//! Searching the book's positions afresh: to check the book, or to write it.

use std::collections::BTreeMap;

use super::{BOOK, DEPTH, name};
use crate::{
    game::Length,
    solver::{parallel::Workers, position::Position, word::Word},
};

fn line(position: &Position, workers: &Workers) -> String {
    let (name, relabelling) = name(position);
    let best = workers.best(position, &|_| {});
    format!("{name}: {} {}", relabelling.apply(best.guess).code(), best.total)
}

/// One position of each kind, by name.
fn openings() -> BTreeMap<String, Position> {
    let mut openings = BTreeMap::new();
    let mut waiting: Vec<_> = Length::all().filter_map(|l| Position::new(l, &[])).collect();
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
    let workers = Workers::new();
    let book: String = openings().values().map(|opening| line(opening, &workers) + "\n").collect();
    if std::env::var_os("BULLS_WRITE_BOOK").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/book/book.txt");
        std::fs::write(path, book).unwrap();
    } else {
        assert!(book == BOOK, "the book is out of date: run this with BULLS_WRITE_BOOK=1");
    }
}
