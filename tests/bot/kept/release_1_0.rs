//! Solo games, puzzles, races and duels, with unsent replies and an unfinished job.

use bulls_and_cows::game::Length;

use super::{Release, copy_to_postgres, has_written_before};
use crate::{
    rig::{Group, Message, User, World},
    shortcuts::{SECRETS, places},
};

const RELEASE: Release = Release("1.0");

/// Made in the same order, they have the same ids in every run.
struct Cast<'w> {
    users: [User<'w>; 6],
    groups: [Group<'w>; 3],
}

impl<'w> Cast<'w> {
    fn of(world: &'w World) -> Self {
        let users = world.users(["Alice", "Bob", "Carol", "Dave", "Erin", "Frank"]);
        let groups = [(); 3].map(|()| world.group());
        groups[2].promote(&users[0]);
        users.iter().for_each(|user| has_written_before(world, user));
        Self { users, groups }
    }
}

fn reopen() -> World {
    RELEASE.reopen()
}

fn old(world: &World, name: &str) -> Message {
    RELEASE.message(world, name)
}

#[test]
fn unsent_replies_go_out_and_an_unfinished_job_is_done() {
    let world = reopen();
    let Cast { users: [.., frank], groups: [.., lounge] } = Cast::of(&world);
    let outcome = world.start();
    let [board, result] = &outcome.all_to(&frank)[..] else { panic!("expected two replies") };
    board.has("Frank");
    frank.presses(&result.has("🎉"), "🔁").message();
    outcome.to(&lounge).has_button("🔁");
}

#[test]
fn games_against_the_bot_and_a_race_play_on() {
    let world = reopen();
    let Cast { users: [alice, bob, carol, dave, ..], groups: [club, ..] } = Cast::of(&world);
    world.start().ignore();

    let solo = old(&world, "solo");
    alice.presses(&solo, "Hint").has("💡").has("Hints used: 2");
    assert!(alice.solves(&solo, Length::STANDARD).has("🎉").rows().starts_with(&solo.rows()));
    bob.solves(&old(&world, "daily"), Length::STANDARD).has("🎉");
    let board = carol.presses(&old(&world, "think"), "Take back").message();
    carol.presses(&board, "4🐂 0🐄").has("🎉");

    // The shared secret was 4859, and Carol had made the one move.
    let race = old(&world, "race");
    for racer in [&carol, &dave] {
        assert_eq!(
            racer
                .replies(&race, "4859")
                .to(&club)
                .has("🎉 2 moves")
                .numbered_rows()
                .find(|it| it.0 == Some(1))
                .unwrap()
                .1,
            race.rows()[0]
        );
    }
    world
        .pass(crate::rig::seconds(20))
        .ignore()
        .to(&club)
        .has("🏆")
        .has("Carol: 2 moves")
        .has("Dave: 2 moves");

    let shown = dave.tells("/board");
    shown.has("Make your move in that chat");
    assert_eq!(shown.with_button("🏳️").rows(), []);
    let question = dave.presses(&old(&world, "duel with the bot"), "🏳️").message();
    dave.presses(&question, "✅").has("🏆").has(SECRETS[0]);
}

#[test]
fn duels_and_challenges_play_on() {
    let world = reopen();
    let Cast { users: [alice, bob, carol, dave, erin, frank], .. } = Cast::of(&world);
    world.start().ignore();

    let manual = old(&world, "manual duel");
    bob.presses(&manual, "👁").is_toast(SECRETS[1]);
    let board = alice.presses(&manual, "0🐂 1🐄").has("1. 7208  0🐂 1🐄");
    let board = bob.replies(&board, SECRETS[0]).message();
    alice.replies(&board, SECRETS[1]).has("🏆 Alice");

    let keypad = old(&world, "keypad");
    carol.presses(&keypad, "7").is_toast("157_");
    carol.presses(&keypad, "4").is_toast(SECRETS[0]);
    dave.presses(&keypad, "✉️").message();
    dave.tells(SECRETS[1]).ignore();
    dave.replies(&keypad, "5634").has("1. 5634  1🐂 1🐄");

    let outcome = frank.replies(&old(&world, "duel by link"), SECRETS[0]);
    outcome.ignore().to(&erin).has("1. 7208  0🐂 1🐄").has("2. 1574  4🐂 0🐄");

    frank.presses(&old(&world, "challenge"), "✅").message().has("Erin").has_button("🎲");
    let link = old(&world, "link").text;
    carol.opens(&link).ignore().to(&bob).has("Carol");
}

#[test]
fn finished_games_are_in_the_history_the_pairs_score_and_the_cards_progress() {
    let world = reopen();
    let Cast { users: [alice, bob, _, _, erin, _], .. } = Cast::of(&world);
    world.start().ignore();

    let history =
        erin.tells("/history").message().has("Solo\n14 January 2026 · 🎉 found in 3 moves");
    assert_eq!(erin.presses(&history, "1").message().rows(), old(&world, "solo result").rows());
    erin.tells("/stats").message().has("Moves lost per game");
    bob.tells("/history").message().has("Duel with Alice").has("🏆");
    alice
        .presses(&old(&world, "duel result"), "🔁")
        .message()
        .has("Alice 0 – 1 Bob")
        .lacks("drawn");
}

#[test]
fn finished_games_keep_their_standings_and_their_buttons() {
    let world = reopen();
    let Cast { users: [alice, bob, carol, _, erin, _], .. } = Cast::of(&world);
    world.start().ignore();

    let top = old(&world, "top");
    assert_eq!(places(&carol.presses(&top, "Global").edit().has("1512")), ["1. Bob", "2. Alice"]);
    assert_eq!(places(&carol.presses(&top, "Solo").edit()), ["1. Erin"]);
    erin.tells("/stats").message().has("3.00");

    let result = old(&world, "solo result");
    assert_eq!(erin.presses(&result, "Review").message().rows(), result.rows());
    erin.presses(&result, "🔁").message().has_button("🏳️");
    let result = old(&world, "duel result");
    alice.presses(&result, "🔁").message();
    bob.presses(&result, "🔁").message().has_button("🎲");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn it_plays_on_after_copy_to_postgres() {
    let world = reopen();
    let Cast { users: [alice, bob, _, _, erin, frank], .. } = Cast::of(&world);
    let _target = copy_to_postgres(&world);
    assert_eq!(world.start().ignore().all_to(&frank).len(), 2);

    alice.solves(&old(&world, "solo"), Length::STANDARD).has("🎉");
    let board = alice.presses(&old(&world, "manual duel"), "0🐂 1🐄").has("1. 7208  0🐂 1🐄");
    alice.replies(&bob.replies(&board, SECRETS[0]).message(), SECRETS[1]).has("🏆 Alice");
    erin.tells("/history").message().has("Solo\n14 January 2026 · 🎉 found in 3 moves");
    assert_eq!(places(&erin.presses(&old(&world, "top"), "Solo").edit()), ["1. Erin"]);
}
