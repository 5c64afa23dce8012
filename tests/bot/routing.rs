//! Which game a message or a button is for.

use crate::{
    club::{ALICES_SECRET, Club},
    rig::{BOT_NAME, Outcome, World, seconds},
};

#[test]
fn a_reply_to_a_board_belongs_to_that_game_alone() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let duel = club.begun("");
    let [alices, bobs] = [alice, bob].map(|user| user.says(group, "/new 5").message());

    bob.replies(&duel, "5634").message().has("2. 5634  1🐂 1🐄");
    bob.replies(&bobs, "9345").is_refusal("Too few digits: 4, and I need 5");
    bob.replies(&alices, "12345").is_refusal("That is someone else's game");
    alice.replies(&duel, "12345").is_refusal("It's not your turn to guess");
    alice.replies(&alices, "12345").message().has("1. 12345");
}

#[test]
fn any_other_move_goes_where_it_is_the_players_turn() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    alice.says(group, "/new 5").message();
    club.begun("manual");
    alice.says(group, "/guess 12345").message().has("1. 12345");
    alice.says(group, "/answer 0 1").message().has("1. 7208  0🐂 1🐄");
}

#[test]
fn of_several_turns_a_move_takes_the_board_shown_last() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    let solo = bob.says(group, "/new 5").message();
    let duel = club.begun("");
    bob.says(group, "/guess 5634").message().has("2. 5634");
    bob.replies(&solo, "/board").message();
    bob.says(group, "/guess 12345").message().has("1. 12345");
    bob.replies(&duel, "/board").message();
    bob.says(group, "/guess 9345").message().has("3. 9345");
}

#[test]
fn giveup_asks_first_when_it_might_not_mean_the_game_on_the_screen() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &Club::new(&world);
    let solo = alice.says(group, "/new").message();
    club.begun("");
    let question = alice.says(group, "/giveup").message().has("give up the duel?");
    alice.presses(&question, "✅").message().has("🏆 Bob");

    alice.says(group, "/race").message();
    let question = alice.says(group, "/giveup").message().has("end the race for everyone");
    alice.presses(&question, "❌").edit().has("The race goes on");
    alice.replies(&solo, "/board").message();
    alice.says(group, "/giveup").message().has("solo").has("The secret was");
}

#[test]
fn giveup_under_a_challenge_or_anothers_race_spares_a_solo_game() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    alice.says(group, "/new").message();
    alice.says(group, "/duel").message();
    alice.says(group, "/giveup").message().has("withdrawn");
    for command in ["/race", "/duel @alice"] {
        bob.says(group, command).message();
        alice.says(group, "/giveup").message().has("give up your solo game?");
    }
}

#[test]
fn a_giveup_that_comes_too_late_for_one_game_spares_the_next() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    alice.tells("/daily").message();
    alice.tells("/new").message();
    alice.tells("/giveup").message().has("The secret was");
    alice.tells("/giveup").message().has("puzzle").has_button("✅");

    let endings: [&dyn Fn() -> Outcome; 3] = [
        &|| (club.begun("30s"), world.pass(seconds(30))).1,
        &|| (club.opened(""), alice.says(group, "/giveup")).1,
        &|| (bob.says(group, "/duel").message(), bob.says(group, "/giveup")).1,
    ];
    for end_another_game in endings {
        bob.says(group, "/new").message();
        end_another_game().ignore();
        bob.says(group, "/giveup").message().has("give up your solo game?");
    }
    bob.says(group, "/board").message();
    bob.says(group, "/giveup").message().has("The secret was");
}

#[test]
fn a_zero_asks_first_unless_the_solo_game_is_on_the_screen_or_replied_to() {
    let world = World::new();
    let alice = world.user("Alice");
    let solo = alice.tells("/new").message();
    alice.tells("/think").message();
    alice.tells("4 0").message();
    alice.tells("0").message().has("give up your solo game?");
    alice.tells("/board").message();
    alice.tells("/duel bot").message();
    alice.tells("0").message().has("give up your solo game?");
    alice.replies(&solo, "0").message().has("The secret was");
}

#[test]
fn an_admin_who_has_stopped_a_race_is_asked_about_their_own_game() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    group.promote(alice);
    alice.says(group, "/new").message();
    alice.replies(&bob.says(group, "/race").message(), "/giveup").message().has("Race");
    alice.says(group, "/giveup").message().has("give up your solo game?");
}

#[test]
fn board_shows_a_duel_that_waits_for_the_player_before_any_other_game() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    club.begun("");
    for (user, shown) in [(bob, "1. 7208"), (alice, "solo")] {
        user.says(group, "/new").message();
        user.says(group, "/board").message().has(shown);
    }
}

#[test]
fn a_group_holds_many_games_and_a_player_plays_in_many_chats() {
    let world = World::new();
    let club @ Club { bob, carol, group, .. } = &Club::new(&world);
    let dave = world.user("Dave");
    let neighbours = Club { alice: carol.clone(), bob: dave.clone(), ..club.clone() };
    let elsewhere = Club { group: world.group(), ..club.clone() };
    for club in [club, &neighbours, &elsewhere] {
        club.begun("");
    }
    bob.says(group, "/g 5634").to(group).has("Bob").has("2. 5634");
    dave.says(group, "/g 9345").to(group).has("Dave").has("2. 9345");
    bob.says(&elsewhere.group, "/g 7148").to(&elsewhere.group).has("2. 7148");
    bob.tells("/g 1234").is_refusal("You have no game under way here");
}

#[test]
fn a_groups_board_says_how_to_be_heard_in_privacy_mode() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    let board = club.begun("").has(format!("/guess@{BOT_NAME}"));
    assert!(board.text.to_lowercase().contains("reply to this message"));

    group.other_bot_posts();
    bob.says(group, "/guess@bot 5634").message().has("2. 5634");
}

#[test]
fn a_bare_command_asks_for_its_argument_with_a_forced_reply() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    club.opened("manual");
    for (user, command, argument, shown) in [
        (bob, "/guess@bot", "7208", "❓ 7208"),
        (alice, "/answer@bot", "0 1", "1. 7208  0🐂 1🐄"),
        (bob, "/claim@bot", ALICES_SECRET, "🎯"),
    ] {
        let outcome = user.says(group, command);
        let question = outcome.message();
        assert!(question.force_reply && question.reply_to == Some(outcome.posted().id));
        carol.replies(&question, argument).is_refusal("That is someone else's game");
        user.replies(&question, argument).message().has(shown);
    }
    bob.says(group, "/guess@bot").is_refusal("It's not your turn to guess");
}

#[test]
fn a_bare_command_asks_for_nothing_that_would_be_refused() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/think").message();
    alice.tells("/guess").is_refusal("It's not your turn to guess");
    assert!(alice.tells("/answer").message().force_reply);
    assert!((0..3).any(|_| alice.tells("0 0").message().text.contains("No number fits")));
    alice.tells("/answer").is_refusal("There is no guess waiting for an answer");
    assert!(alice.tells("/guess").message().force_reply);
}

#[test]
fn a_cancelled_question_makes_no_claim() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    club.begun("");
    let question = bob.says(group, "/claim").message();
    assert!(!bob.says(group, "/cancel").message().is_refusal());
    bob.replies(&question, "5634").message().has("2. 5634").lacks("🏆");
}

#[test]
fn last_games_buttons_and_boards_leave_this_game_alone() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    let challenge = alice.says(group, "/duel manual").message();
    let keypad = bob.presses(&challenge, "✅").message();
    let asked = bob.replies(&club.set_secrets(), "7208").message();
    let question = bob.presses(&asked, "🏳️").message();
    let result = bob.presses(&question, "✅").message();

    let board = club.begun("manual");
    for old in [&challenge, &keypad, &asked, &question] {
        let data =
            old.buttons().filter_map(|button| button.data.as_ref()).filter(|data| *data != "rules");
        for (data, user) in data.zip([alice, bob].into_iter().cycle()) {
            user.presses_data(old, data).is_toast("no longer works");
        }
    }
    for button in result.buttons().filter(|button| button.data.is_some()) {
        carol.presses(&result, &button.label).is_toast("for someone else");
    }
    alice.presses(&result, "🔁").is_toast("You already have a duel here");
    alice.replies(&asked, "0 1").is_refusal("That game is over");
    bob.replies(&asked, "/giveup").is_refusal("That game is over");
    assert_eq!(bob.says(group, "/board").message().text, board.text);
}

#[test]
fn editing_an_old_message_changes_nothing() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    let guess = bob.replies(&club.opened(""), "7208");
    let board = guess.message();
    bob.edits(&guess.posted(), ALICES_SECRET).is_refusal("edit");
    bob.edits(&guess.posted(), "never mind").is_silence();
    assert_eq!(bob.says(group, "/board").message().text, board.text);
}
