//! `/hint`

use bulls_and_cows::{
    game::{Row, Variant},
    solver::{Solver, candidates},
};

use crate::{
    rig::World,
    shortcuts::{code_after, line, misses, numbers, open_duel},
};

#[test]
fn a_hint_is_a_best_guess_with_the_count_of_secrets_left() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    alice.tells("/hint").message().has("💡").has(5040).lacks("estimate");

    let secret = world.secret(&alice);
    let board = alice.tells(misses(secret).next().unwrap()).message().lacks("💡");
    let rows = board.rows();
    let hint = alice.presses(&board, "Hint").message();
    let hint = hint.has(candidates(Variant::STANDARD, &rows).len()).lacks("estimate");
    let hinted = Row::truthful(secret, code_after("💡", &hint).unwrap());
    let review = Solver::new().review(Variant::STANDARD, &rows, &[hinted]).unwrap();
    assert!(review.lost < 1e-9, "{review:?}");
}

#[test]
fn a_hint_costs_a_point_and_asking_again_before_moving_is_free() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    let twice = world.at_once(|| (0..2).for_each(|_| drop(alice.tells("/hint"))));
    let hint = code_after("💡", &twice.ignore().has("💡"));
    assert_eq!(code_after("💡", &alice.tells("/hint").message()), hint);

    let secret = world.secret(&alice);
    alice.tells(misses(secret).next().unwrap()).message();
    alice.tells("/hint").message();
    let result = alice.tells(secret).message();
    assert_eq!(numbers(line(&result, "Score"))[0], 4.0, "two moves and two hints");
}

#[test]
fn only_three_and_four_digits_get_exact_hints() {
    let world = World::new();
    let alice = world.user("Alice");
    for (length, secrets, is_estimate) in [(3, 720, false), (5, 30_240, true), (6, 151_200, true)] {
        alice.tells(format!("/new {length}")).message();
        let hint = alice.tells("/hint").message().has(secrets);
        assert_eq!(code_after("💡", &hint).unwrap().digits().len(), length);
        assert_eq!(hint.text.contains("estimate"), is_estimate, "{hint}");
        alice.tells("/giveup").message();
    }
}

#[test]
fn there_are_no_hints_outside_a_solo_game() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    alice.tells("/hint").is_refusal("Hints are for solo games and lessons");
    let boards = [
        bob.tells("/daily").message(),
        bob.says(&group, "/race@bot").message(),
        open_duel(&group, [&alice, &bob], ""),
        alice.says(&group, "/new@bot").message(),
    ];
    bob.tells("/hint").is_refusal("Hints are for solo games and lessons");
    bob.says(&group, "/hint@bot").is_refusal("Hints are for solo games and lessons");
    let (others, own) = boards.split_last().unwrap();
    for board in own {
        bob.replies(board, "/hint@bot").is_refusal("Hints are for solo games");
    }
    bob.replies(others, "/hint@bot").is_refusal("someone else's game");
    bob.presses(&boards[3], "Hint").is_toast("This button is for someone else");
}

#[test]
fn the_button_of_an_old_board_gives_no_hint() {
    let world = World::new();
    let alice = world.user("Alice");
    let old = alice.tells("/new").message();
    alice.tells(misses(world.secret(&alice)).next().unwrap()).message();
    alice.presses(&old, "Hint").is_toast("This button no longer works");
}

#[test]
fn a_burst_of_hints_does_not_hold_up_another_chats_guess() {
    let world = World::new();
    let (askers, bob) = (world.users(["Asker"; 12]), world.user("Bob"));
    for asker in &askers {
        asker.tells("/new 6").message();
    }
    bob.tells("/new").message();
    let replies = world
        .at_once(|| {
            askers.iter().for_each(|asker| drop(asker.tells("/hint")));
            bob.tells("0123");
        })
        .messages();
    assert_eq!(replies.iter().filter(|reply| reply.text.contains('💡')).count(), askers.len());
    let position = replies.iter().position(|reply| reply.chat == bob.id()).unwrap();
    assert!(position < askers.len(), "the guess waited for every hint");
}
