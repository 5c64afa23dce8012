//! Searching the books' positions afresh: to check the books, or to write them.

use std::{collections::BTreeMap, fs};

use super::{BOOK, DEPTH, NO_LEADING_ZERO, entries, name, with_leading_zero};
use crate::{
    game::{Length, Variant},
    solver::{parallel::Workers, position::Position, word::Word},
};

/// Each book's file and text, and whether its secrets may start with 0.
const BOOKS: [(&str, &str, bool); 2] =
    [("book.txt", BOOK, true), ("no_leading_zero.txt", NO_LEADING_ZERO, false)];

/// Two guesses in, the book without a leading 0 leaves fewer secrets than this to the search.
const WORTH_KEEPING: u32 = 100;

/// What follows a position's name in its line.
fn entry(position: &Position, workers: &Workers) -> String {
    let best = workers.best(position, &|_| {});
    format!("{} {}", name(position).1.apply(best.guess).code(), best.total)
}

/// One position of each kind that belongs in a book, by name.
fn openings(leading_zero: bool) -> BTreeMap<String, Position> {
    let mut openings = BTreeMap::new();
    let starts = Length::all().map(|length| Position::new(Variant { length, leading_zero }, &[]));
    let mut waiting: Vec<_> = starts.flatten().collect();
    while let Some(position) = waiting.pop() {
        if !leading_zero && position.rows.len() == DEPTH && position.size() < WORTH_KEEPING {
            continue;
        }
        let (name, _) = name(&position);
        if openings.contains_key(&name) {
            continue;
        }
        if position.rows.len() < DEPTH {
            // Absent digits are not alike here, since names tell them apart.
            let all = Word::all(position.variant.length);
            let classes = position.symmetry.classes(all);
            let guesses = all.iter().filter(|&&guess| position.symmetry.leads(guess, classes));
            waiting.extend(guesses.flat_map(|&guess| position.after(guess)));
        }
        openings.insert(name, position);
    }
    openings.retain(|_, position| with_leading_zero(position).is_none());
    openings
}

#[test]
fn a_book_holds_its_openings_and_nothing_else() {
    for (file, book, leading_zero) in BOOKS {
        assert!(entries(book).map(|(name, _)| name).eq(openings(leading_zero).keys()), "{file}");
    }
}

#[test]
fn a_sample_of_each_book_is_found_again() {
    let workers = Workers::new();
    for (_, book, leading_zero) in BOOKS {
        let lines = openings(leading_zero).into_values().zip(entries(book));
        let step = if leading_zero { 23 } else { 199 };
        for (position, (name, kept)) in lines.filter(|(p, _)| p.rows.len() == DEPTH).step_by(step) {
            assert_eq!(entry(&position, &workers), kept, "{name}");
        }
    }
}

/// With `BULLS_WRITE_BOOK` it searches only for the lines that are missing, and saves each as it
/// goes, so it can be stopped and run again.
#[test]
#[ignore = "slow: searches every opening"]
fn the_whole_book_is_found_again() {
    let workers = Workers::new();
    for (file, book, leading_zero) in BOOKS {
        let openings = openings(leading_zero);
        if std::env::var_os("BULLS_WRITE_BOOK").is_none() {
            for (position, (name, kept)) in openings.values().zip(entries(book)) {
                assert_eq!(entry(position, &workers), kept, "{file}: {name}");
            }
            continue;
        }
        let path = format!("{}/src/solver/book/{file}", env!("CARGO_MANIFEST_DIR"));
        let saved = fs::read_to_string(&path).unwrap();
        let wanted = entries(&saved).filter(|(name, _)| openings.contains_key(*name));
        let mut lines: BTreeMap<_, _> =
            wanted.map(|(name, kept)| (name, kept.to_owned())).collect();
        // The shortest names come last: the longest searches then find the most in the table.
        for (name, position) in openings.iter().rev() {
            lines.entry(name).or_insert_with(|| entry(position, &workers));
            let text = lines.iter().map(|(name, entry)| format!("{name}: {entry}\n"));
            fs::write(&path, text.collect::<String>()).unwrap();
        }
    }
}
