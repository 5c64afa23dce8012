use super::*;

#[test]
fn book_advice_is_best_under_any_digits_and_places() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut solver = Solver::new();
    for variant in variants().take(4).cycle().take(120) {
        let (_, rows) = random_misses(variant, 2, &mut rng);
        let position = Position::new(variant, &rows).unwrap();
        if !variant.leading_zero && position.size() < 100 {
            continue;
        }
        let (guess, total) = book::look_up(&position).unwrap();
        let parts = position.after(guess);
        let later: u32 = parts.iter().map(|part| solver.total(part).unwrap()).sum();
        assert_eq!(position.size() + later, total, "{rows:?}");
    }
}

#[test]
fn following_advice_finds_the_secret_in_every_variant() {
    let mut rng = StdRng::seed_from_u64(2);
    let mut solver = Solver::new();
    for variant in variants() {
        let (secret, mut rows) = random_misses(variant, 1, &mut rng);
        while let Some(advice) = solver.advise(variant, &rows) {
            assert_eq!(advice.candidates, candidates(variant, &rows).len());
            assert_eq!(advice.exact, variant.length <= Length::STANDARD);
            assert!((1.0..7.0).contains(&advice.expected_moves));
            assert!(rows.iter().all(|row| row.guess != advice.guess));
            rows.push(Row::truthful(secret, advice.guess));
        }
        assert!(rows.len() <= 9 && rows[rows.len() - 1].is_hit(), "{rows:?}");
    }
}

#[test]
fn guesses_that_told_nothing_change_nothing() {
    let mut solver = Solver::new();
    let plain = solver.advise(Variant::STANDARD, &rows("0123=0b1c"));
    assert_eq!(solver.advise(Variant::STANDARD, &rows(&"0123=0b1c ".repeat(100))), plain);
}

#[test]
fn there_is_no_advice_without_a_secret_to_find() {
    for text in ["0123=0b0c 0124=2b0c", "0123=4b0c", "012=0b1c", "01234=0b1c"] {
        assert_eq!(Solver::new().advise(Variant::STANDARD, &rows(text)), None, "{text}");
    }
}

#[test]
fn advice_beyond_the_budget_is_a_close_estimate_and_says_so() {
    let rows = rows("0123=0b1c 1456=0b1c 2578=0b1c");
    let exact = Solver::new().advise(Variant::STANDARD, &rows).unwrap();
    let mut solver = Solver::new();
    solver.search().set_budget(1000);
    let estimate = solver.advice(Variant::STANDARD, &rows, &candidates(Variant::STANDARD, &rows));
    assert!(exact.exact && !estimate.exact);
    assert_eq!(estimate.candidates, exact.candidates);
    assert!((estimate.expected_moves - exact.expected_moves).abs() < 0.25);
}

#[test]
fn following_advice_without_a_leading_zero_takes_the_books_total() {
    let mut solver = Solver::new();
    for (variant, total) in [(Variant { length: THREE, ..MAGAZINE }, 3151), (MAGAZINE, 23_283)] {
        // Between two secrets there is nothing to choose.
        let games = play_out(variant, |rows, secrets| match *secrets {
            [first] | [first, _] => first,
            _ => solver.advice(variant, rows, secrets).guess,
        });
        assert_eq!(solve_variant(variant, &[], Book::Use, |_| {}).unwrap().total, total);
        assert_eq!(games.iter().sum::<usize>(), total as usize);
    }
}
