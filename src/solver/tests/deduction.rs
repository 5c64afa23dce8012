use rand::RngExt;

use super::*;
use crate::game::{Level, Puzzle};

/// A board of random guesses, of guesses that fit, or of guesses that each change one digit.
fn board(variant: Variant, moves: usize, rng: &mut StdRng) -> Vec<Row> {
    let (secret, mut rows) = random_misses(variant, 1, rng);
    let style = rng.random_range(0..3);
    while rows.len() < moves {
        let last = rows[rows.len() - 1].guess;
        let guess = match style {
            0 => Code::random(variant.length, rng),
            1 => *candidates(variant, &rows).choose(rng).unwrap(),
            _ => {
                let mut digits = last.digits().to_vec();
                digits[rng.random_range(0..variant.length.get())] = rng.random_range(0..10);
                Code::new(&digits).unwrap_or(last)
            }
        };
        rows.push(Row::truthful(secret, guess));
    }
    rows
}

/// Checks by the rules alone.
fn check_facts(variant: Variant, rows: &[Row]) {
    // For each choice of rows, the secrets that fit them.
    let mut fitting = vec![candidates(variant, &[])];
    for row in rows {
        for choice in 0..fitting.len() {
            fitting.push(fitting[choice].iter().copied().filter(|&s| row.fits(s)).collect());
        }
    }
    let proves = |choice: usize, claim: Claim| fitting[choice].iter().all(|&s| claim.holds(s));
    let facts = facts(variant, rows);
    for Fact { claim, rows: proof, .. } in &facts {
        let choice = proof.iter().map(|row| 1 << row).sum();
        assert!(proves(fitting.len() - 1, *claim), "{claim:?} is false after {rows:?}");
        assert!(proves(choice, *claim), "{proof:?} of {rows:?} don't prove {claim:?}");
        // This covers the proof without any one of its rows.
        let mut smaller =
            (0..fitting.len()).filter(|other| other.count_ones() < choice.count_ones());
        assert!(!smaller.any(|other| proves(other, *claim)), "{claim:?} after {rows:?}");
    }
    let notes = Notes::new(variant.length).with(facts.iter().map(|fact| fact.claim));
    for claim in Claim::all(variant.length) {
        assert_eq!(notes.has(claim), proves(fitting.len() - 1, claim), "{claim:?} after {rows:?}");
    }
    assert!(facts.is_sorted_by_key(|fact| fact.rows.len()));
}

#[test]
fn every_fact_is_true_is_proven_by_the_fewest_rows_and_none_is_missing() {
    let mut rng = StdRng::seed_from_u64(1);
    for variant in variants() {
        let boards = if variant.length <= Length::STANDARD { 120 } else { 4 };
        for moves in (1..=8).rev().cycle().take(boards) {
            check_facts(variant, &board(variant, moves, &mut rng));
        }
    }
}

#[test]
fn a_board_of_a_hundred_rows_has_proofs_with_none_to_spare() {
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..6 {
        let rows = board(Variant::STANDARD, 100, &mut rng);
        let facts = facts(Variant::STANDARD, &rows);
        assert!(facts.len() >= 10);
        for fact in facts {
            let proves_without = |spare: Option<usize>| {
                let kept = fact.rows.iter().filter(|&&row| Some(row) != spare);
                let kept: Vec<_> = kept.map(|&row| rows[row]).collect();
                candidates(Variant::STANDARD, &kept).into_iter().all(|s| fact.claim.holds(s))
            };
            assert!(proves_without(None));
            assert!(!fact.rows.iter().any(|&row| proves_without(Some(row))));
        }
    }
}

#[test]
fn rows_that_fit_nothing_have_no_facts() {
    for text in ["0123=0b0c 0124=2b0c", "012=0b1c", &"0123=0b0c ".repeat(129)] {
        assert_eq!(facts(Variant::STANDARD, &rows(text)), []);
    }
}

fn digits(text: &str) -> Digits {
    text.bytes().map(|byte| byte - b'0').collect()
}

#[test]
fn a_fact_has_the_reason_that_a_player_would_give() {
    let none = Digits::NONE;
    for (text, claim, reason) in [
        ("0123=0b0c", Claim::Out(2), Reason::RowFull { row: 0, found: none }),
        ("0123=0b2c", Claim::NotAt(2, 2), Reason::BullsFound { row: 0, found: none }),
        ("0123=1b0c", Claim::NotAt(2, 0), Reason::CowsFound { row: 0, found: none }),
        (
            "0123=0b1c 4567=1b2c",
            Claim::Out(8),
            Reason::RowsHoldAll { rows: vec![0, 1], held: 4, found: none },
        ),
        ("0123=0b1c 4567=1b0c", Claim::In(8), Reason::RowsHoldFew { rows: vec![0, 1], held: 2 }),
        (
            "0123=0b0c 0145=0b2c",
            Claim::In(4),
            Reason::RowNeedsRest { row: 1, out: digits("01"), right: 2 },
        ),
        (
            "0123=0b1c 0124=0b2c",
            Claim::Out(3),
            Reason::Swap { more: 1, fewer: 0, gained: digits("4"), lost: digits("3") },
        ),
    ] {
        let rows = rows(text);
        let mut steps = findings(Variant::STANDARD, &rows).unwrap().new.into_iter();
        let found = steps.find(|it| it.step.claims.contains(&claim)).unwrap();
        assert_eq!(found.step.reason, reason, "{text}");
    }
    let rule = &facts(MAGAZINE, &[])[0];
    assert_eq!((rule.claim, rule.rows.len()), (Claim::NotAt(0, 0), 0));
}

#[test]
fn the_easiest_facts_come_first() {
    let facts = facts(Variant::STANDARD, &rows("4567=2b0c 0123=0b0c"));
    let place = |claim| facts.iter().position(|fact| fact.claim == claim).unwrap();
    assert!([Claim::Out(3), Claim::NotAt(4, 1), Claim::In(8)].map(place).is_sorted());
}

/// Checks that what each reason says of the secret is so, as well as what it concludes.
fn check_steps(steps: &[Step], rows: &[Row], secret: Code) {
    let kept = Digits::of(secret);
    let of = |row: usize| Digits::of(rows[row].guess);
    let held_by =
        |chosen: &[usize]| chosen.iter().fold(Digits::NONE, |all, &row| all | of(row)) & kept;
    let bulls = |row: usize| -> Digits {
        let places = rows[row].guess.digits().iter().zip(secret.digits());
        places.filter(|(a, b)| a == b).map(|(&digit, _)| digit).collect()
    };
    for step in steps {
        assert!(step.claims.iter().all(|claim| claim.holds(secret)), "{step:?} in {rows:?}");
        let is_true = match step.reason {
            Reason::RowFull { row, found } => of(row) & kept == found,
            Reason::RowNeedsRest { row, out, .. } => of(row) - kept == out,
            Reason::RowsHoldAll { ref rows, held, found } => {
                held_by(rows).len() == held && kept - held_by(rows) == found
            }
            Reason::RowsHoldFew { ref rows, held } => held_by(rows).len() == held,
            Reason::SharedTooFew { shared, most: count, .. }
            | Reason::SharedEnough { shared, least: count, .. } => (shared & kept).len() == count,
            Reason::BullsFound { row, found } => bulls(row) == found,
            Reason::CowsFound { row, found } => (of(row) & kept) - bulls(row) == found,
            Reason::Suppose { claim, .. } => !claim.holds(secret),
            _ => true,
        };
        assert!(is_true, "{step:?} in {rows:?}");
    }
}

#[test]
fn findings_are_new_true_and_proven_by_their_rows_and_leave_nothing_out() {
    let mut rng = StdRng::seed_from_u64(3);
    for variant in [Variant::of(THREE), Variant::STANDARD, MAGAZINE].into_iter().cycle().take(150) {
        let rows = board(variant, rng.random_range(1..7), &mut rng);
        let certain = |rows: &[Row]| {
            Notes::new(variant.length).with(facts(variant, rows).into_iter().map(|fact| fact.claim))
        };
        let (found, mut notes) =
            (findings(variant, &rows).unwrap(), certain(&rows[..rows.len() - 1]));
        let secrets = candidates(variant, &rows);
        for Finding { step, rows: proof } in found.new {
            let fitting = candidates(variant, &Vec::from_iter(proof.iter().map(|&row| rows[row])));
            for &claim in &step.claims {
                assert!(!notes.has(claim) && fitting.iter().all(|&s| claim.holds(s)), "{step:?}");
            }
            notes = notes.with(step.claims.clone());
            secrets.iter().for_each(|&s| check_steps(std::slice::from_ref(&step), &rows, s));
        }
        assert_eq!((notes, found.notes, found.candidates), (certain(&rows), notes, secrets.len()));
    }
}

#[test]
fn a_worked_solution_reaches_the_secret_by_true_steps() {
    let mut rng = StdRng::seed_from_u64(4);
    for _ in 0..100 {
        let puzzle = Puzzle::generate(&mut rng);
        let secret = candidates(Variant::STANDARD, puzzle.clues())[0];
        let steps = worked_solution(Variant::STANDARD, puzzle.clues()).unwrap();
        check_steps(&steps, puzzle.clues(), secret);
        let claims = steps.into_iter().flat_map(|step| step.claims);
        assert!(Notes::new(Length::STANDARD).with(claims).code() == Some(secret));
    }
    assert_eq!(worked_solution(Variant::STANDARD, &rows("0123=0b1c")), None);
}

#[test]
fn the_ladder_runs_from_three_steps_to_several_suppositions_with_one_answer_and_no_spare_row() {
    let mut rng = StdRng::seed_from_u64(6);
    for (wanted, digits, supposed) in [(0, 3, 0..=0), (1300, 4, 0..=2), (2000, 5, 2..=9)] {
        let (puzzle, _) = crate::solver::rated_puzzle(wanted, &mut rng);
        let (clues, variant) = (puzzle.clues(), Variant::of(digits.try_into().unwrap()));
        let steps = worked_solution(variant, clues).unwrap();
        check_steps(&steps, clues, candidates(variant, clues)[0]);
        for spared in 0..clues.len() {
            let others = [&clues[..spared], &clues[spared + 1..]].concat();
            assert!(candidates(variant, &others).len() > 1);
        }
        let count =
            steps.iter().filter(|step| matches!(step.reason, Reason::Suppose { .. })).count();
        assert!(supposed.contains(&count) && (digits > 3 || steps.len() <= 3), "{steps:?}");
    }
}

#[test]
fn a_harder_grade_takes_more_supposing() {
    let mut rng = StdRng::seed_from_u64(5);
    for (grade, expected) in [(Level::Easy, 0..=0), (Level::Normal, 1..=1), (Level::Master, 2..=4)]
    {
        for _ in 0..3 {
            let puzzle = practice_puzzle(grade, &mut rng);
            let steps = worked_solution(Variant::STANDARD, puzzle.clues()).unwrap();
            let supposed =
                steps.iter().filter(|step| matches!(step.reason, Reason::Suppose { .. }));
            assert!(expected.contains(&supposed.count()), "{steps:?}");
        }
    }
}

#[test]
fn a_conflict_is_found_exactly_when_a_guess_cannot_be_the_secret() {
    let mut rng = StdRng::seed_from_u64(6);
    for variant in [Variant::STANDARD, MAGAZINE].into_iter().cycle().take(20) {
        let rows = board(variant, 3, &mut rng);
        let secrets = candidates(variant, &rows);
        for guess in Code::all(variant.length) {
            let found = conflict(variant, &rows, guess);
            assert_eq!(found.is_none(), secrets.binary_search(&guess).is_ok());
            if let Some(Conflict::Row { index, wanted, kept, .. }) = found {
                assert!(!rows[index].fits(guess) && kept.len() != wanted);
            }
        }
    }
    let found = conflict(Variant::STANDARD, &rows("4567=1b1c 0123=0b0c"), "2389".parse().unwrap());
    let (count, kept) = (Count::RightDigits, digits("23"));
    assert_eq!(found, Some(Conflict::Row { index: 1, count, wanted: 0, kept }));
}
