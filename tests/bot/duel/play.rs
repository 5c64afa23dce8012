//! The two rounds and the result, with the bot counting.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club, assert_void},
    rig::{Setup, World, seconds},
    shortcuts::misses,
};

#[test]
fn fewer_moves_win_and_the_leaderboard_follows() {
    let world = World::new();
    for (alices_moves, mark, record) in [
        (&[BOBS_SECRET][..], "🏆 Alice", [1, 0, 0]),
        (&["9345", BOBS_SECRET], "🤝", [0, 1, 0]),
        (&["9345", "7148"], "🏆 Bob", [0, 0, 1]),
    ] {
        let club @ Club { alice, bob, carol, group } = &Club::new(&world);
        let board = bob.plays(&club.opened(""), ["7208", ALICES_SECRET]);
        let result = alice.plays(&board, alices_moves).has(mark).has_button("🔁");
        result.has(ALICES_SECRET).has(BOBS_SECRET).has("Bob: 2").has("1500 → ");

        assert_eq!(club.alices_record(), Some(record));
        let top = carol.says(group, "/top duel").message();
        if let Some(winner) = mark.strip_prefix("🏆 ") {
            top.has(format!("1. {winner}"));
        }
    }
    let global = world.user("Dave").tells("/top duel").message();
    assert_eq!([global.text.matches("Alice").count(), global.text.matches("Bob").count()], [3, 3]);
}

#[test]
fn a_duel_is_played_in_russian() {
    let world = World::new();
    let alice = world.user_with("Alice", None, Some("ru"));
    let club @ Club { alice, bob, .. } = &Club { alice, ..Club::new(&world) };
    let keypad = club.accepted("");
    let board = bob.plays(&club.set_secrets(), ["7208", ALICES_SECRET]).has("2 хода");
    let refusal = bob.replies(&board, "1234").is_refusal("Сейчас отгадываете не вы");
    let result = alice.replies(&board, BOBS_SECRET).message().has("🏆 Alice").has("1 ход");
    assert!([keypad, board, refusal, result].iter().all(|message| message.is_russian()));
}

#[test]
fn a_move_gets_one_silent_reply_with_the_rounds_rows() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let outcome = bob.replies(&club.begun(""), "5634");
    let board = outcome.message().has("Bob").has("1. 7208  0🐂 1🐄\n2. 5634  1🐂 1🐄");
    assert_eq!(board.reply_to, Some(outcome.posted().id));
    assert!(board.silent && board.mentions().is_empty() && outcome.edits.is_empty());
}

#[test]
fn a_change_of_turn_notifies_whoever_is_next() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let round_one = club.opened("");
    let round_two = bob.replies(&round_one, ALICES_SECRET).message();
    for (board, next) in [(&round_one, bob), (&round_two, alice)] {
        assert!(!board.silent);
        assert_eq!(board.mentions(), [next.id()]);
    }
    assert!(alice.replies(&round_two, BOBS_SECRET).message().silent);
}

#[test]
fn round_two_ends_once_round_ones_count_is_used_up() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = bob.plays(&club.opened(""), ["7208", "5634", ALICES_SECRET]).lacks("🎉");
    let board = alice.replies(&board, "9345").message().has("1. 9345  1🐂 2🐄").has("3 moves");
    let board = alice.replies(&board, "7208").message().lacks("5634").lacks("🏆");
    alice.replies(&board, "7148").message().has("🏆 Bob").has("more than 3 moves");
}

#[test]
fn what_is_refused_changes_nothing() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    let board = club.begun("");
    for (text, why) in [
        ("1123", "repeats"),
        ("7208", "was move 1"),
        ("0", "Too few"),
        ("/claim 12", "Too few"),
        ("/answer 1 2", "no answer is needed"),
    ] {
        bob.replies(&board, text).is_refusal(why);
    }
    alice.replies(&board, "9345").is_refusal("turn");
    alice.says(group, "/claim 9345").is_refusal("turn");
    for text in [ALICES_SECRET, "/giveup", "/claim 9876"] {
        carol.replies(&board, text).is_refusal("That is someone else's game");
    }
    for button in ["👁", "🏳️"] {
        carol.presses(&board, button).is_toast("for someone else");
    }
    assert_eq!(bob.says(group, "/board").message().text, board.text);
}

#[test]
fn a_right_claim_is_a_move_that_ends_the_round() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = bob.replies(&club.begun(""), format!("/claim {ALICES_SECRET}")).message();
    board.has("🎯").has("2. 1574  4🐂 0🐄").lacks("🏆");
    alice.plays(&board, ["9345", "/claim 5391"]).has("🎯").has("🤝");
}

#[test]
fn a_wrong_claim_loses_at_once() {
    let world = World::new();
    for (bobs_moves, alices_moves, winner) in [
        (&["/claim 1547"][..], &[][..], "🏆 Alice"),
        (&["7208", "/claim 7208"], &[], "🏆 Alice"),
        (&["7208", "5634", ALICES_SECRET], &["/claim 5319"], "🏆 Bob"),
    ] {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let board = bob.plays(&club.opened(""), bobs_moves);
        alice.plays(&board, alices_moves).has(winner).lacks("🎯");
    }
}

#[test]
fn giving_up_before_the_first_move_only_cancels() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    assert_void(&bob.replies(&club.accepted(""), "/giveup").message());
    assert_void(&alice.replies(&club.opened(""), "/giveup").message());
    assert_eq!(club.alices_record(), None);
}

#[test]
fn every_way_of_losing_reaches_the_statistics() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let by_button = || {
        let question = bob.presses(&club.begun(""), "🏳️").message().lacks("🏆");
        alice.presses(&question, "✅").is_toast("This button is for someone else");
        bob.presses(&question, "✅").message()
    };
    let on_time = || {
        club.begun("30s");
        world.pass(seconds(30)).ignore().has("🏆")
    };
    let by_leaving = || {
        club.begun("");
        bob.leaves(group).message()
    };
    let by_a_wrong_answer = || {
        let board = club.begun("manual");
        let board = bob.replies(&alice.replies(&board, "0 1").message(), ALICES_SECRET).message();
        let board = bob.replies(&alice.replies(&board, "9345").message(), "0 0").message();
        alice.replies(&board, "1234").message()
    };
    let ways: [&dyn Fn() -> _; 6] = [
        &|| bob.replies(&club.begun(""), "/giveup").message(),
        &|| bob.replies(&club.begun(""), "/claim 9876").message(),
        &by_button,
        &on_time,
        &by_leaving,
        &by_a_wrong_answer,
    ];
    for (way, wins) in ways.into_iter().zip(1..) {
        way().has("🏆 Alice");
        assert_eq!(club.alices_record().map(|[wins, ..]| wins), Some(wins));
    }
}

#[test]
fn the_hundredth_miss_loses() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = club.opened("");
    let guesses = misses(ALICES_SECRET.parse().unwrap()).take(100);
    let outcome = world.at_once(|| guesses.for_each(|guess| drop(bob.replies(&board, guess))));
    let [.., board, result] = &outcome.messages()[..] else { panic!("too few messages") };
    assert!(board.has("99. ").lacks("🏆").rows().len() < 99);
    result.has("100. ").has("🏆 Alice");
}

#[test]
fn a_duel_outlives_sigkill_and_a_redelivered_move_changes_nothing() {
    let world = Setup::new().child_process().start();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let board = club.begun("");
    world.kill();
    // A reply may be repeated after a crash.
    world.start().messages().iter().for_each(|again| assert_eq!(again.text, board.text));
    world.redeliver().is_silence();

    bob.says(group, "/g 1574").message().has("2. 1574  4🐂 0🐄");
    alice.replies(&board, BOBS_SECRET).message().has("🏆 Alice");
    world.redeliver().is_silence();
    assert_eq!(club.alices_record(), Some([1, 0, 0]));
}
