use super::*;

fn review(given: &str, moves: &str) -> Option<Review> {
    Solver::new().review(Variant::STANDARD, &rows(given), &rows(moves))
}

#[test]
fn skill_and_luck_add_up_to_the_moves_played() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut solver = Solver::new();
    for (variant, misses) in variants().zip([4, 3, 5, 0, 2, 4, 99, 1]) {
        let (secret, mut moves) = random_misses(variant, misses, &mut rng);
        moves.push(Row::truthful(secret, secret));
        for moves in [&moves[..misses], &moves] {
            let review = solver.review(variant, &[], moves).unwrap();
            let played = moves.len() as f64 + review.remaining;
            assert_close(played, review.expected + review.lost - review.luck);
            assert_eq!(review.remaining == 0.0, moves.len() > misses);
            assert_eq!(review.exact, variant.length <= Length::STANDARD);
            assert!(review.moves.iter().map(|reviewed| &reviewed.row).eq(moves));
            for reviewed in review.moves {
                assert!(reviewed.cost >= 0.0 && reviewed.after <= reviewed.before);
                assert_eq!(reviewed.conflict.is_none(), reviewed.could_be_secret);
                assert_eq!(reviewed.advantage.is_some(), reviewed.better.is_some());
                assert_ne!(reviewed.better, Some(reviewed.row.guess));
            }
        }
    }
}

#[test]
fn a_review_beyond_the_budget_is_a_close_estimate_and_says_so() {
    let moves = rows("0123=0b1c 1456=0b1c 2578=0b1c 3210=1b0c");
    let exact = Solver::new().review(Variant::STANDARD, &[], &moves).unwrap();
    let mut solver = Solver::new();
    solver.search().set_budget(1000);
    let estimate = solver.review_within_budget(Variant::STANDARD, &[], &moves).unwrap();
    assert!(exact.exact && !estimate.exact);
    assert!((estimate.lost - exact.lost).abs() < 0.25);
    assert_close(4.0 + estimate.remaining, estimate.expected + estimate.lost - estimate.luck);
}

#[test]
fn luck_averages_to_nothing_over_the_secrets() {
    let (given, guess) = (rows("0123=2b1c"), "4567".parse().unwrap());
    let mut solver = Solver::new();
    let luck = candidates(Variant::STANDARD, &given).into_iter().map(|secret| {
        let review = solver.review(Variant::STANDARD, &given, &[Row::truthful(secret, guess)]);
        review.unwrap().luck
    });
    let luck: Vec<_> = luck.collect();
    assert!(luck.iter().any(|&luck| luck > 0.01));
    assert_close(luck.iter().sum(), 0.0);
}

#[test]
fn best_play_loses_nothing() {
    let (mut solver, mut moves) = (Solver::new(), Vec::new());
    while let Some(advice) = solver.advise(Variant::STANDARD, &moves) {
        moves.push(Row::truthful("9382".parse().unwrap(), advice.guess));
    }
    let review = solver.review(Variant::STANDARD, &[], &moves).unwrap();
    assert_close(review.expected, 26_274.0 / 5040.0);
    assert_eq!(review.lost, 0.0);
    assert!(review.moves.iter().all(|reviewed| reviewed.better.is_none()));
}

#[test]
fn a_guess_that_can_tell_nothing_costs_one_move() {
    let review = review("", "0123=0b0c 3210=0b0c").unwrap();
    let wasted = &review.moves[1];
    assert_eq!((wasted.before, wasted.after, wasted.could_be_secret), (360, 360, false));
    assert_close(wasted.cost, 1.0);
    assert_close(wasted.luck, 0.0);
    assert_close(review.remaining, 1446.0 / 360.0);
    assert!(wasted.better.is_some());
}

#[test]
fn given_rows_are_not_moves() {
    let review = review("0123=3b0c 0145=3b0c 0125=2b0c", "0143=4b0c").unwrap();
    assert_eq!((review.moves.len(), review.expected, review.lost), (1, 1.0, 0.0));
}

#[test]
fn rows_that_make_no_game_have_no_review() {
    for moves in ["0123=0b0c 0124=2b0c", "0123=4b0c 0124=3b0c", "012=0b1c"] {
        assert_eq!(review("", moves), None, "{moves}");
    }
}

#[test]
fn a_test_on_purpose_is_told_from_a_slip() {
    for (moves, intent) in [
        ("0123=0b1c 1456=0b1c", Intent::Attempt),
        ("0123=0b1c 4567=0b2c", Intent::Probe),
        ("0123=0b1c 0124=0b1c", Intent::Probe),
        ("0123=0b0c 4567=1b1c 0145=0b1c", Intent::Slip),
        ("0123=0b0c 3210=0b0c", Intent::Idle),
    ] {
        assert_eq!(review("", moves).unwrap().moves.pop().unwrap().intent, intent, "{moves}");
    }
}

#[test]
fn a_better_guess_comes_with_the_secrets_that_each_could_leave() {
    let moves = "0123=0b1c 0124=0b1c";
    let made = review("", moves).unwrap().moves.pop().unwrap();
    let worst = |guess| {
        let left = |answer| candidates(Variant::STANDARD, &[rows(moves)[0], Row { guess, answer }]);
        Answer::all(Length::STANDARD).map(|answer| left(answer).len()).max().unwrap()
    };
    let (better, played) = (worst(made.better.unwrap()), worst(made.row.guess));
    assert_eq!(made.advantage, Some(Advantage::AtWorst { better, played }));

    let late = review("0123=3b0c 0145=3b0c 0125=2b0c", "0149=3b0c").unwrap();
    assert_eq!(late.moves[0].advantage, Some(Advantage::Certain));
}
