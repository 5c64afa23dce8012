//! A group's twenty messages a minute, shared by its members.

use super::players;
use crate::{
    club::Club,
    rig::{Setup, minutes},
    shortcuts::misses,
};

#[test]
fn a_guess_is_answered_at_once_while_a_neighbour_floods_the_group() {
    let world = Setup::new().flood_limits().start();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = bob.says(group, "/new").message();
    let guesses = misses(world.secret(group)).take(4);
    let flood = ["/new", "/giveup"].into_iter().cycle().take(40);
    assert_eq!(flood.flat_map(|line| alice.says(group, line).messages()).count(), 15);
    assert_eq!(bob.plays(&board, guesses).rows().len(), 4);
}

#[test]
fn a_keepers_corrections_hold_up_only_their_duel_which_stays_in_order() {
    let world = Setup::new().flood_limits().start();
    let club @ Club { alice, carol, group, .. } = &Club::new(&world);
    let asked = club.begun("manual");
    let answers = ["2 0", "0 1"].into_iter().cycle().take(4);
    (0..12).for_each(|_| drop(alice.says(group, "/rules").messages()));
    answers.for_each(|answer| drop(alice.replies(&asked, answer).messages()));
    alice.says(group, "/giveup").is_silence();
    carol.says(group, "/new").message().has("Carol");

    let later = world.pass(minutes(1));
    assert!(later.failures.is_empty());
    let [.., correction, result] = &later.messages()[..] else { panic!("expected two or more") };
    correction.has("1. 7208  0🐂 1🐄").lacks("🏆");
    result.has("🏆 Bob");
}

#[test]
fn waiting_messages_go_in_turn_by_member() {
    let world = Setup::new().flood_limits().start();
    let (members, group) = (players(&world, 5), world.group());
    let ask = |member: usize| members[member].says(&group, "/rules@bot").ignore().posted().id;
    for member in [3, 4].repeat(10) {
        ask(member);
    }
    let asked = [0, 0, 0, 1, 1, 2].map(ask);
    let answered: Vec<_> = world.pass(minutes(1)).messages().iter().map(|m| m.reply_to).collect();
    assert_eq!(answered, [0, 3, 5, 1, 4, 2].map(|turn| Some(asked[turn])));
}

#[test]
fn a_member_whose_messages_are_backed_up_starts_no_more_games() {
    let world = Setup::new().flood_limits().start();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let mut started = 0;
    for _ in 0..20 {
        alice.says(&group, "/new").ignore();
        started += world.db.number("SELECT COUNT(*) FROM games");
        alice.says(&group, "/giveup").ignore();
    }
    assert_eq!(started, 12, "15 messages went, and 8 or 9 wait");
    bob.says(&group, "/new").message().has("Bob");
    alice.tells("/new").message();
    world.pass(crate::rig::minutes(1)).ignore();
    alice.says(&group, "/new").message().has("Alice").has_button("🏳️");
}
