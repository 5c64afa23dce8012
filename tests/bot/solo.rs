//! The game against the bot's secret.

use bulls_and_cows::game::{Answer, Length, Row};

use crate::{
    club::Club,
    rig::{World, hours, minutes},
    shortcuts::misses,
};

#[test]
fn a_game_is_won_in_either_language_and_any_chat() {
    let world = World::new();
    for (language, in_group) in [("en", false), ("ru", false), ("en", true), ("ru", true)] {
        let (alice, group) = (world.user_with("Alice", None, Some(language)), world.group());
        let (board, secret) = match in_group {
            true => (alice.says(&group, "/new").message(), world.secret(&group)),
            false => (alice.tells("/new").message(), world.secret(&alice)),
        };
        let guesses: Vec<_> = misses(secret).take(2).collect();
        let board = alice.plays(&board, &guesses).has("Alice").lacks(secret).lacks("🎉");
        let row = |&guess| Row { guess, answer: Answer::between(secret, guess) };
        assert_eq!(board.rows(), guesses.iter().map(row).collect::<Vec<_>>());

        let end = alice.replies(&board, secret).message().has("🎉").has_button("🔁");
        end.has(format!("3. {secret}  4🐂 0🐄"));
        assert_eq!(end.is_russian(), language == "ru");
    }
}

#[test]
fn giving_up_shows_the_secret_and_ends_the_game() {
    let world = World::new();
    let alice = world.user("Alice");
    for text in ["/giveup", "0"] {
        alice.tells("/new").message();
        let secret = world.secret(&alice);
        alice.tells(text).message().has(secret).lacks("🎉").has_button("🔁");
        alice.tells(secret).is_refusal("You have no game under way here");
    }
}

#[test]
fn a_result_explains_a_penalty_and_a_game_that_is_off_the_boards() {
    let world = World::new();
    let alice = world.user("Alice");
    for (length, is_off_the_boards) in [(4, false), (5, true)] {
        let board = alice.tells(format!("/new {length}")).message();
        alice.plays(&board, misses(world.secret(&alice)).take(1));
        let result = alice.tells("/giveup").message().has("12, with the penalty");
        assert_eq!(result.text.contains("Only four-digit games"), is_off_the_boards);
    }
}

#[test]
fn the_white_flag_asks_once_more() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/new").message();
    let secret = world.secret(group);

    let question = alice.presses(&board, "🏳️").message().lacks(secret);
    bob.presses(&question, "✅").is_toast("This button is for someone else");
    alice.presses(&question, "❌").edit().lacks(secret);
    alice.presses(&question, "✅").is_toast("This button no longer works");

    let question = alice.presses(&board, "🏳️").message();
    alice.presses(&question, "✅").message().has(secret);
}

#[test]
fn new_shows_the_game_under_way_and_offers_to_start_again() {
    let world = World::new();
    let alice = world.user("Alice");
    let board = alice.tells("/new").message();
    let secret = world.secret(&alice);
    let board = alice.plays(&board, misses(secret).take(1));

    let offer = alice.tells("/new 5").message();
    assert_eq!(offer.rows(), board.rows());
    let question = alice.presses(&offer, "🏳️").message();
    let outcome = alice.presses(&question, "✅");
    outcome.has(secret).has_button("🔁");
    assert!(outcome.with_button("🏳️").rows().is_empty());
    assert_eq!(world.secret(&alice).length().get(), 5);
}

#[test]
fn a_bad_or_repeated_guess_costs_no_move() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    let guess = misses(world.secret(&alice)).next().unwrap();
    alice.tells(guess).message();

    alice.tells(guess).is_refusal(guess);
    for (text, why) in [
        ("1123", "repeats"),
        ("123", "Too few"),
        ("12345", "Too many"),
        ("hello", "I need a number"),
        ("/claim 9876", "Claims are for duels"),
        ("/answer 1 2", "no guess waiting"),
    ] {
        alice.tells(text).is_refusal(why);
    }
    assert_eq!(alice.tells("/board").message().has_button("🏳️").rows().len(), 1);
}

#[test]
fn the_score_is_moves_plus_hints_and_quitting_never_pays() {
    let world = World::new();
    for (missed, hints, is_found, score) in [
        (2, 0, true, Some("Score: 3")),
        (2, 1, true, Some("Score: 4")),
        (0, 0, false, None),
        (0, 1, false, Some("Score: 12")),
        (1, 0, false, Some("Score: 12")),
        (9, 0, false, Some("Score: 13")),
    ] {
        let Club { alice, bob, group, .. } = &Club::new(&world);
        let board = alice.says(group, "/new").message();
        let secret = world.secret(group);
        for _ in 0..hints {
            alice.says(group, "/hint").message().has("💡");
        }
        let board = alice.plays(&board, misses(secret).take(missed));
        let result =
            alice.replies(&board, if is_found { secret.to_string() } else { "0".into() }).message();

        let top = bob.says(group, "/top solo").message();
        match score {
            Some(score) => {
                result.has(score);
                top.has(if is_found { "Alice" } else { "Alice — 12.00" })
            }
            None => top.lacks("Alice"),
        };
    }
}

#[test]
fn play_again_starts_one_game_of_the_same_length_for_its_own_player() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let board = alice.says(group, "/new 3").message();
    let end = alice.replies(&board, world.secret(group)).message();

    bob.presses(&end, "🔁").is_toast("for someone else");
    alice.presses(&end, "🔁").message().has("Alice");
    alice.presses(&end, "🔁").is_toast("no longer works");
    assert_eq!(world.secret(group).length().get(), 3);
}

#[test]
fn other_lengths_are_playable_but_off_the_leaderboard() {
    let world = World::new();
    let alice = world.user("Alice");
    for length in Length::all().filter(|&length| length != Length::STANDARD) {
        alice.tells(format!("/new {}", length.get())).message();
        let secret = world.secret(&alice);
        assert_eq!(secret.length(), length);
        alice.tells("1234").is_refusal(format!("digits: 4, and I need {}", length.get()));
        alice.tells(secret).message().has("🎉");
    }
    alice.tells("/new 7").is_refusal("A number has 3 to 6 digits");
    world.user("Bob").tells("/top solo").message().lacks("Alice");
}

#[test]
fn a_game_never_expires() {
    let world = World::new();
    let alice = world.user("Alice");
    let board = alice.tells("/new").message();
    world.skip(hours(24 * 400)).is_silence();
    world.pass(minutes(1)).is_silence();
    alice.replies(&board, world.secret(&alice)).message().has("🎉");
}

#[test]
fn a_long_board_folds_and_the_hundredth_miss_gives_up() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    let secret = world.secret(&alice);
    let outcome = world.at_once(|| misses(secret).take(100).for_each(|c| drop(alice.tells(c))));
    let [.., board, end] = &outcome.messages()[..] else { panic!("too few messages") };

    let numbers: Vec<_> = board.numbered_rows().filter_map(|(number, _)| number).collect();
    assert!(numbers[0] > 1 && numbers.ends_with(&[98, 99]), "{board}");
    board.lacks_button("🔁");
    end.has("100. ").has(secret).has_button("🔁").lacks("🎉");
    // So many moves at once are a crowd, for which the skill waits.
    world.pass(crate::rig::seconds(2)).is_silence();
    alice.tells("/top solo").message().has("12.00");
}

#[test]
fn each_update_of_one_poll_finds_the_games_that_those_before_it_left() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    alice.tells("/new").message();
    let outcome = world.at_once(|| {
        alice.tells(world.secret(&alice));
        for text in ["1234", "/new 3", "/new 5", "/giveup", "/new 6"] {
            alice.tells(text);
        }
        alice.says(&group, "/duel");
        bob.says(&group, "/accept");
    });
    let replies = outcome.ignore().all_to(&alice);
    let expected = ["🎉", "/new", "3 different", "under way", "The secret was", "6 different"];
    assert_eq!(replies.len(), expected.len());
    for (reply, words) in replies.iter().zip(expected) {
        reply.has(words);
    }
    world.restart().ignore();
    assert_eq!(world.secret(&alice).length().get(), 6);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 2);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM seats"), 3);
}
