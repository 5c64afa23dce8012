use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
    sync::Mutex,
};

use super::*;
use crate::solver::word::Word;

/// The answers to a first guess, with the secrets left and their least total.
const AFTER_0123: [(&str, usize, u32); 13] = [
    ("0b0c", 360, 1446),
    ("0b1c", 1440, 6495),
    ("0b2c", 1260, 5548),
    ("0b3c", 264, 1004),
    ("0b4c", 9, 23),
    ("1b0c", 480, 1913),
    ("1b1c", 720, 2992),
    ("1b2c", 216, 804),
    ("1b3c", 8, 22),
    ("2b0c", 180, 659),
    ("2b1c", 72, 240),
    ("2b2c", 6, 15),
    ("3b0c", 24, 73),
];

fn check_known_answers(book: Book, most_secrets: usize) {
    for (answer, secrets, total) in AFTER_0123.into_iter().filter(|known| known.1 <= most_secrets) {
        let rows = rows(&format!("0123={answer}"));
        let solution = solve(Length::STANDARD, &rows, book, |_| {}).unwrap();
        assert_eq!((solution.candidates, solution.total), (secrets, total), "{answer}");
    }
    assert_eq!(solve(THREE, &[], book, |_| {}).unwrap().total, 3575);
}

#[test]
fn the_book_has_the_known_answers() {
    check_known_answers(Book::Use, usize::MAX);
    assert_eq!(solve(Length::STANDARD, &[], Book::Use, |_| {}).unwrap().total, 26_274);
}

#[test]
fn the_search_finds_the_quick_known_answers() {
    check_known_answers(Book::Ignore, 720);
}

#[test]
#[ignore = "slow: searches the whole game"]
fn the_search_finds_all_known_answers() {
    check_known_answers(Book::Ignore, usize::MAX);
    assert_eq!(solve(Length::STANDARD, &[], Book::Ignore, |_| {}).unwrap().total, 26_274);
}

/// Tries every guess on every set, by the rules alone: no bounds and no symmetry.
#[derive(Default)]
struct BruteForce {
    guesses: Vec<Code>,
    totals: HashMap<Vec<Code>, u32>,
}

impl BruteForce {
    fn total(&mut self, secrets: &[Code]) -> u32 {
        if secrets.len() == 1 {
            return 1;
        }
        if let Some(&total) = self.totals.get(secrets) {
            return total;
        }
        let totals = self.guesses.clone().into_iter().filter_map(|g| self.total_with(g, secrets));
        let total = totals.min().unwrap();
        self.totals.insert(secrets.to_vec(), total);
        total
    }

    /// `None` for a guess that tells nothing.
    fn total_with(&mut self, guess: Code, secrets: &[Code]) -> Option<u32> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(Answer::between(secret, guess)).or_default().push(secret);
        }
        let later =
            parts.values().map(|part| (part.len() < secrets.len()).then(|| self.total(part)));
        Some(secrets.len() as u32 + later.sum::<Option<u32>>()?)
    }
}

fn check_against_brute_force(variant: Variant, sizes: RangeInclusive<usize>, count: usize) {
    let (length, mut rng) = (variant.length, StdRng::seed_from_u64(1));
    let mut brute = BruteForce { guesses: Code::all(length).collect(), ..BruteForce::default() };
    let mut solver = Solver::new();
    let positions = (2..5).cycle().map(|misses| random_misses(variant, misses, &mut rng).1);
    let positions = positions.map(|rows| (candidates(variant, &rows), rows));
    // Only where the ban on a leading 0 rules something out does it test anything new.
    let positions = positions.filter(|(secrets, rows)| {
        variant.leading_zero || *secrets != candidates(Variant::of(length), rows)
    });
    for (secrets, rows) in positions.filter(|it| sizes.contains(&it.0.len())).take(count) {
        let least = brute.total(&secrets);
        let solution = solve_variant(variant, &rows, Book::Ignore, |_| {}).unwrap();
        assert_eq!(solution.total, least, "{rows:?}");

        let advice = solver.advise(variant, &rows).unwrap();
        assert_close(advice.expected_moves, solution.expected_moves());
        let a_secret_is_best =
            secrets.iter().any(|&s| brute.total_with(s, &secrets) == Some(least));
        for guess in [solution.best, advice.guess] {
            assert_eq!(brute.total_with(guess, &secrets), Some(least), "{rows:?}");
            assert_eq!(secrets.contains(&guess), a_secret_is_best, "{rows:?}");
        }
    }
}

#[test]
fn the_search_agrees_with_brute_force() {
    check_against_brute_force(Variant::of(THREE), 3..=14, 20);
    check_against_brute_force(Variant::STANDARD, 3..=8, 10);
}

#[test]
fn the_search_agrees_with_brute_force_without_a_leading_zero() {
    check_against_brute_force(Variant { length: THREE, ..MAGAZINE }, 3..=12, 20);
    check_against_brute_force(MAGAZINE, 3..=7, 10);
}

/// The ban on a leading 0 leaves less symmetry, and too much of it would hide best guesses.
#[test]
fn symmetry_hides_no_best_guess_without_a_leading_zero() {
    for text in ["123=0b2c", "102=1b1c", "123=2b0c", "1234=3b0c", "1023=2b1c", "0123=2b1c"] {
        let rows = rows(text);
        let variant = Variant { length: rows[0].guess.length(), ..MAGAZINE };
        let position = Position::new(variant, &rows).unwrap();
        // Once every digit has been guessed in several places, no relabelling is left.
        let guesses = Word::all(variant.length).iter().step_by(37);
        let symmetry = guesses.fold(position.symmetry.clone(), |left, &guess| left.after(guess));
        let total = |position| Search::new(Scanner::detect()).best(position).unwrap().total;
        assert_eq!(total(&position), total(&Position { symmetry, ..position.clone() }), "{text}");
    }
}

#[test]
#[ignore = "slow: brute force on larger positions"]
fn the_search_agrees_with_brute_force_on_larger_positions() {
    for leading_zero in [true, false] {
        check_against_brute_force(Variant { length: THREE, leading_zero }, 15..=22, 5);
        check_against_brute_force(Variant { leading_zero, ..Variant::STANDARD }, 9..=12, 5);
    }
}

#[test]
fn scanners_and_threads_all_make_the_same_choice() {
    for text in ["012=1b0c", "0123=2b1c", "0123=2b0c", "0123=0b1c 1456=1b1c"] {
        let rows = rows(text);
        let position = Position::new(Variant::of(rows[0].guess.length()), &rows).unwrap();
        let portable = Search::new(Scanner::Portable).best(&position).unwrap();
        assert_eq!(Search::new(Scanner::detect()).best(&position).unwrap(), portable);
        assert_eq!(parallel::Workers::new().best(&position, &|_| {}), portable);
    }
}

#[test]
fn a_search_that_ran_out_of_budget_leaves_nothing_wrong_behind() {
    let position = Position::new(Variant::STANDARD, &rows("0123=1b2c")).unwrap();
    let mut search = Search::new(Scanner::detect());
    let mut attempts = (1..).map(|attempt| {
        search.set_budget(attempt * 20_000);
        search.best(&position)
    });
    assert!(attempts.next().unwrap().is_err());
    assert_eq!(attempts.find_map(Result::ok).unwrap().total, 804);
}

#[test]
fn an_answer_from_a_longer_game_fits_no_secret() {
    let row = Row { guess: "0123".parse().unwrap(), answer: rows("01234=0b5c")[0].answer };
    let solution = solve(Length::STANDARD, &[row], Book::Use, |_| {});
    assert_eq!(solution, Err(Unsolvable::Contradiction(vec![row])));
}

#[test]
fn progress_rises_to_one() {
    let reports = Mutex::new(Vec::new());
    solve(THREE, &[], Book::Ignore, |done| reports.lock().unwrap().push(done)).unwrap();
    let reports = reports.into_inner().unwrap();
    assert!(reports.len() > 10 && reports.is_sorted());
    assert_close(reports[reports.len() - 1], 1.0);
}
