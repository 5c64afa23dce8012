//! `/puzzle`, and worked solutions.

use bulls_and_cows::{game::Variant, solver::candidates};

use crate::{
    rig::{Message, User, World},
    shortcuts::{find_in, places, puzzle, solo},
};

/// The pages of a result's solution.
#[track_caller]
fn solution(user: &User, result: &Message) -> Vec<Message> {
    let next = |page: &Message| page.find_button("Next").map(|_| user.presses(page, "Next").edit());
    std::iter::successors(Some(user.presses(result, "Solution").message()), next).collect()
}

#[test]
fn each_grade_has_one_answer_and_a_solution_that_supposes_as_often_as_it_should() {
    let world = World::new();
    let alice = world.user("Alice");

    for (grade, suppositions) in [("Easy", 0..=0), ("Medium", 1..=1), ("Hard", 2..=4)] {
        let board =
            alice.tells(format!("/puzzle {grade}")).message().has(grade).lacks_button("Solution");
        let secret = world.secret(&alice);
        assert_eq!(candidates(Variant::STANDARD, &board.rows()), [secret]);
        alice.tells(board.rows()[0].guess).is_refusal("given rows");
        alice.tells("/hint").is_refusal("Hints are for solo games and lessons");

        let pages = solution(&alice, &find_in(&world, &alice, &alice, 2).has("🎉"));
        assert!(pages.iter().all(|page| page.has("🔎").rows() == board.rows()));
        let supposed = pages.iter().map(|page| page.text.matches("What if").count());
        assert!(suppositions.contains(&supposed.sum::<usize>()), "{grade}");
        let last = pages[pages.len() - 1].has(format!("the secret is {secret}"));
        assert_eq!(alice.presses(&last, "Back").edit().text, pages[pages.len() - 2].text);
    }
    assert_eq!(places(&alice.tells("/top daily").message()), [""; 0]);
    alice.tells("/stats").message().has("Daily puzzles: none").lacks("Puzzle rating");
}

#[test]
fn a_player_has_one_puzzle_at_a_time_and_the_next_is_of_the_same_grade() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let ask = || ["/puzzle@bot лёгкая", "/puzzle@bot hard"].map(|text| alice.says(&group, text));
    let boards = world.at_once(|| drop(ask())).messages();
    assert_eq!(boards[0].has("Easy").rows(), boards[boards.len() - 1].rows());
    alice.says(&group, "/puzzle@bot impossible").is_refusal("I don't know the option “impossible”");
    let result = find_in(&world, &alice, &group, 1);
    bob.presses(&result, "Solution").is_toast("This button is for someone else");
    assert_ne!(alice.presses(&result, "🔁").message().has("Easy").rows(), boards[0].rows());
}

#[test]
fn the_daily_has_a_solution_too_even_if_it_was_given_up() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let result = puzzle(&world, &alice, 1);
    solution(&alice, &result).pop().unwrap().has(result.rows().pop().unwrap().guess);

    let clues = bob.tells("/daily").message().rows();
    bob.tells("/giveup").message().has_button("Solution");
    let history = bob.tells("/history").message();
    assert_eq!(bob.presses(&history, "1").message().has("Solution").rows(), clues);

    let result = solo(&world, &alice, &alice, 1).lacks_button("Solution");
    let forged = result.button("Review").data.as_ref().unwrap().replace("review", "coach:solution");
    alice.presses_data(&result, &forged).is_toast("This button no longer works");
}

#[test]
fn the_first_answer_moves_the_rating_and_the_next_puzzle_follows_it() {
    let world = World::new();
    let alice = world.user("Alice");
    let mut board = alice.tells("/puzzle").message().has("difficulty");
    let mut lengths = Vec::new();
    while lengths.last() != Some(&5) {
        assert!(lengths.len() < 40, "the ladder doesn't climb");
        lengths.push(board.rows()[0].guess.length().get());
        let result = find_in(&world, &alice, &alice, 1).has("Puzzle rating").has("(+");
        solution(&alice, &result).pop().unwrap().has("So the secret is");
        board = alice.presses(&result, "Next puzzle").message();
    }
    assert!(lengths[0] == 3 && lengths.contains(&4) && lengths.is_sorted());

    let miss = crate::shortcuts::misses(world.secret(&alice))
        .find(|&it| board.rows().iter().all(|row| row.guess != it));
    let missed = alice.tells(miss.unwrap()).message().has("(-");
    let change = crate::shortcuts::line(&missed, "Puzzle rating");
    let after = crate::shortcuts::numbers(change)[1];
    alice
        .tells("/stats")
        .message()
        .has(format!("Puzzle rating: {after} ({} puzzles)", lengths.len() + 1));
    world.restart().is_silence();
    find_in(&world, &alice, &alice, 1).has(change);
}

#[test]
fn skipping_a_rated_puzzle_costs_as_a_wrong_answer_in_the_chat_and_in_the_app() {
    let world = crate::rig::Setup::new().app().start();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let question = alice
        .presses(&alice.tells("/puzzle").message(), "Give up")
        .message()
        .has("your puzzle rating falls");
    alice.presses(&question, "✅").ignore().with_button("Next puzzle").has("750 → ").has("(-");

    let page = bob.page();
    let board = page.starts("rated");
    assert!(board.shows("difficulty") && page.moves(&board, "giveup").shows("(-"));
    let card = page.get("/api/card");
    assert!(card.shows("(1 puzzle)") && card.shows("750 → "));
    world.settle().ignore();
}
