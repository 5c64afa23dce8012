//! `/review`, and the button on a result.

use bulls_and_cows::{
    game::{Code, Row, Variant},
    solver::candidates,
};

use crate::{
    rig::{Message, User, World},
    shortcuts::{SECRETS, beats, find_in, line, misses, numbers, open_duel, puzzle, solo},
};

/// Opens a review's details, and returns its pages.
#[track_caller]
fn details(user: &User, review: &Message) -> Vec<Message> {
    let next = |page: &Message| page.find_button("Next").map(|_| user.presses(page, "Next").edit());
    std::iter::successors(Some(user.presses(review, "Details").edit()), next).collect()
}

/// The printed terms of `expectation + lost ± luck = moves`, checked to add up. Those of a game
/// that was given up add up to its moves and those still to make.
#[track_caller]
fn sum(user: &User, summary: &Message) -> [f64; 3] {
    let pages = details(user, summary);
    assert_eq!(Vec::from_iter(pages.iter().flat_map(Message::rows)), summary.rows());
    let review = &pages[pages.len() - 1];
    let (left, right) = line(review, " = ").split_once(" = ").unwrap();
    let [expected, lost, luck] = numbers(left)[..] else { panic!("no sum in {review}") };
    let luck = if left.contains('−') { luck } else { -luck };
    assert_eq!(numbers(right)[0], summary.rows().len() as f64);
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
        assert_eq!(sum(&alice, &review)[0], 5.21, "26,274 moves for 5,040 secrets");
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
    review
        .has("Worth a look: move 2")
        .has("row 1 has no right digits, but this guess uses its digits 0, 2, 3 and 6");
    let page = details(&bob, &review).remove(0);
    let (first, rest) = page.text.split_once("2. 6320").unwrap();
    let second = rest.split_once("3. 1574").unwrap().0;
    assert!(first.contains("360 of 5040 numbers left") && !first.contains("couldn't"), "{review}");
    assert!(!first.contains("better"), "{review}");
    for fact in ["360 of 360 numbers left", "couldn't", "better", "this guess could leave 360"] {
        assert!(second.contains(fact), "expected {fact:?} in {second}");
    }
    assert!(sum(&bob, &bob.presses(&page, "Back").edit())[1] >= 1.0);
}

#[test]
fn every_kind_of_result_has_a_button_for_its_own_review() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let results = [
        solo(&world, &alice, &alice, 2),
        puzzle(&world, &alice, 2),
        beats(&group, &bob, &alice),
        alice.presses(&alice.tells("/think").message(), "4🐂 0🐄").message(),
    ];
    for result in results {
        let review = alice.presses(&result, "Review").message();
        let moves = review.rows();
        assert!(!moves.is_empty() && result.rows().ends_with(&moves), "{review}");
        sum(&alice, &review);
    }
}

#[test]
fn each_duelist_gets_a_review_of_both_rounds_and_nobody_else_does() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    let result = beats(&group, &bob, &alice);
    let hit: Code = SECRETS[0].parse().unwrap();
    assert_eq!(bob.presses(&result, "Review").message().rows(), [Row::truthful(hit, hit)]);
    let review = alice.presses(&result, "Review").message().has("Alice");
    assert_eq!(review.rows(), result.rows());
    carol.presses(&review, "The other round").is_toast("This button is for someone else");
    let other = alice.presses(&review, "The other round").edit().has("Bob").lacks("Alice");
    assert_eq!(other.rows(), [Row::truthful(hit, hit)]);
    assert_eq!(bob.presses(&other, "The other round").edit().text, review.text);
    carol.presses(&result, "Review").is_toast("This button is for someone else");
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
    alice.tells("/review").is_refusal("There is no finished game with moves to");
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
        sum(&alice, &review);
    }
}

#[test]
fn a_long_games_review_fits_one_message() {
    let world = World::new();
    let alice = world.user_with("Алиса", None, Some("ru"));
    solo(&world, &alice, &alice, 60);
    let review = alice.tells("/review").message().has("40 ходов");
    let mut page = alice.presses(&review, "Подробности").edit();
    page = alice
        .presses_data(&page, &format!("{}99", page.button("Дальше").data.as_ref().unwrap()))
        .edit();
    assert!(line(&page.lacks_button("Дальше"), " = ").contains("= 60"));
}

#[test]
fn a_probe_is_called_a_test_and_a_win_is_not_called_luck() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    // Four fresh digits can't be the secret after a row with three right.
    bob.plays(&open_duel(&group, [&alice, &bob], ""), ["5710", "2346", SECRETS[0]]);
    alice.says(&group, "/giveup@bot").message();
    let review = bob.says(&group, "/review@bot").message();
    assert!(line(&review, "2. 2346").contains('🧪'), "{review}");
    let page = details(&bob, &review).remove(0);
    page.has("A fair test").has("row 1 has 3 right digits, but this guess uses none of its digits");
    for message in [review, page] {
        message.lacks("uck").lacks("mistake");
    }
}

#[test]
fn the_magazines_game_has_exact_hints_and_reviews() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.presses(&alice.tells("/settings").message(), "No leading 0").edit();
    alice.tells("/new").message();
    alice.tells("/hint").message().has("The best guess").has(4536);
    find_in(&world, &alice, &alice, 3);
    let review = alice.tells("/review").message().lacks("estimate");
    let page = details(&alice, &review)[0].has("the secret doesn't start with 0");
    let review = alice.presses(&page, "Back").edit();
    assert_eq!(sum(&alice, &review)[0], 5.13, "23,283 moves for 4,536 secrets");
}
