//! `/review`, and the button on a result.

use bulls_and_cows::{
    game::{Code, Row, Variant},
    solver::candidates,
};

use crate::{
    rig::{Message, World},
    shortcuts::{SECRETS, beats, find_in, line, misses, numbers, open_duel, puzzle, solo},
};

/// The printed terms of `expectation + lost ± luck = moves`, checked to add up. Those of a game
/// that was given up add up to its moves and those still to make.
#[track_caller]
fn sum(review: &Message) -> [f64; 3] {
    let (left, right) = line(review, " = ").split_once(" = ").unwrap();
    let [expected, lost, luck] = numbers(left)[..] else { panic!("no sum in {review}") };
    let luck = if left.contains('−') { luck } else { -luck };
    assert_eq!(numbers(right)[0], review.rows().len() as f64);
    assert!((expected + lost - luck - numbers(right).iter().sum::<f64>()).abs() < 1e-6, "{review}");
    [expected, lost, luck]
}

#[test]
fn a_review_goes_through_every_move_and_its_sum_adds_up() {
    let world = World::new();
    let alice = world.user("Alice");
    for moves in [1, 3, 8] {
        let rows = solo(&world, &alice, &alice, moves).rows();
        let review = alice.tells("/review").message().lacks("estimate");
        assert_eq!(review.rows(), rows);
        let left = |made| candidates(Variant::STANDARD, &rows[..made]).len();
        for made in 1..moves {
            review.has(format!("{} → {}", left(made - 1), left(made)));
        }
        assert_eq!(sum(&review)[0], 5.21, "26,274 moves for 5,040 secrets");
    }
}

#[test]
fn a_wasted_move_is_priced_and_bettered() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let board = open_duel(&group, [&alice, &bob], "");
    // The first guess rules out its digits, so the second teaches nothing.
    for guess in ["0236", "6320", SECRETS[0]] {
        bob.replies(&board, guess).message();
    }
    alice.says(&group, "/giveup@bot").message();

    let review = bob.says(&group, "/review@bot").message();
    let (first, rest) = review.text.split_once("2. 6320").unwrap();
    let second = rest.split_once("3. 1574").unwrap().0;
    assert!(first.contains("5040 → 360") && first.contains("could be"), "{review}");
    assert!(!first.contains("better"), "{review}");
    for fact in ["360 → 360", "couldn't", "1.00", "better"] {
        assert!(second.contains(fact), "expected {fact:?} in {second}");
    }
    assert!(sum(&review)[1] >= 1.0);
}

#[test]
fn every_kind_of_result_has_a_button_for_its_own_review() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let results = [
        solo(&world, &alice, &alice, 2),
        puzzle(&world, &alice, 2),
        beats(&group, &bob, &alice),
        {
            alice.says(&group, "/race@bot").message();
            find_in(&world, &alice, &group, 3)
        },
        alice.presses(&alice.tells("/think").message(), "4🐂 0🐄").message(),
    ];
    for result in results {
        let review = alice.presses(&result, "Review").message();
        let moves = review.rows();
        assert!(!moves.is_empty() && result.rows().ends_with(&moves), "{review}");
        sum(&review);
    }
}

#[test]
fn each_duelist_gets_a_review_of_their_own_round_and_nobody_else_does() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    let result = beats(&group, &bob, &alice);
    let hit: Code = SECRETS[0].parse().unwrap();
    assert_eq!(bob.presses(&result, "Review").message().rows(), [Row::truthful(hit, hit)]);
    assert_eq!(alice.presses(&result, "Review").message().rows(), result.rows());
    carol.presses(&result, "Review").is_toast();
}

#[test]
fn an_unfinished_game_is_never_reviewed() {
    let world = World::new();
    let alice = world.user("Alice");
    let play_a_move = || {
        alice.tells("/new").message();
        alice.tells(misses(world.secret(&alice)).last().unwrap()).message();
    };
    play_a_move();
    alice.tells("/review").is_refusal();
    let finished = find_in(&world, &alice, &alice, 2).rows();
    play_a_move();
    assert_eq!(alice.tells("/review").message().rows(), finished);
}

#[test]
fn a_review_of_another_variant_says_whether_it_is_an_estimate() {
    let world = World::new();
    let alice = world.user("Alice");
    for (length, secrets, is_estimate) in [(3, 720, false), (5, 30_240, true)] {
        alice.tells(format!("/new {length}")).message();
        find_in(&world, &alice, &alice, 3);
        let review = alice.tells("/review").message().has(secrets);
        assert_eq!(review.text.contains("estimate"), is_estimate, "{review}");
        sum(&review);
    }
}

#[test]
fn a_long_games_review_fits_one_message() {
    let world = World::new();
    let alice = world.user_with("Алиса", None, Some("ru"));
    solo(&world, &alice, &alice, 60);
    assert!(line(&alice.tells("/review").message(), " = ").contains("= 60"));
}
