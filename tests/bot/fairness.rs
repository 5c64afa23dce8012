//! Nobody wins by a trick, or loses to a fault.

use serde_json::json;

use crate::{
    club::Club,
    rig::{
        ApiError, Fault, Message, Outcome, Person, Setup, User, World, hours, minutes, seconds,
        telegram::{BOT_ID, BOT_NAME},
    },
    shortcuts::{find_in, misses, open_duel_by_link, places, puzzle, solo},
};

#[test]
fn an_answer_is_corrected_three_times_at_most() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board =
        alice.plays(&club.begun("manual"), ["2 0", "1 0", "2 0", "1 0"]).lacks("may correct");
    alice.replies(&board, "0 1").is_refusal("three times");
    bob.replies(&board, "5634").message().has("🏆 Bob");
}

#[test]
fn corrections_count_in_the_users_limit() {
    let world = Setup::new().flood_limits().start();
    let club @ Club { alice, .. } = &Club::new(&world);
    let board = alice.replies(&club.begun("manual"), "2 0").message();
    world.at_once(|| (0..125).for_each(|_| drop(alice.presses_data(&board, "?"))));
    alice.replies(&board, "1 0").is_silence();
}

#[test]
fn nothing_counts_against_a_guesser_until_a_correction_has_arrived() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = alice.replies(&club.begun("manual 30s"), "2 0").message();
    world.fail(Fault::too_many_requests(60));
    alice.replies(&board, "0 1").is_silence();
    for text in ["5634", "/claim 9876", "/giveup"] {
        bob.replies(&board, text).is_silence();
    }
    let [correction, handed_back @ ..] = &world.pass(seconds(60)).messages()[..] else { panic!() };
    assert_eq!(
        handed_back.iter().filter(|message| message.text.contains("cost nothing")).count(),
        3
    );

    // Sent before the correction arrived, and heard only after.
    let early = Message { date: correction.date - 2, ..bob.draft(&club.group, "/guess 5634") };
    bob.sends(early).is_refusal("cost nothing");
    world.pass(seconds(29)).message().lacks("🏆");
    bob.replies(correction, "9345").message().has("❓ 9345").lacks("5634");
}

#[test]
fn a_lost_prompt_is_sent_again_and_starts_no_clock() {
    let world = World::new();
    let club @ Club { bob, .. } = &Club::new(&world);
    let board = club.begun("30s");
    world.fail(Fault::error(ApiError::bad_request("YET_TO_BE_INVENTED")).times(2));
    bob.replies(&board, "5634").is_silence();
    world.pass(seconds(50)).is_silence();
    let retried = (0..4).find_map(|_| world.pass(seconds(10)).messages().pop());
    retried.unwrap().has("2. 5634");
    world.pass(seconds(29)).message().lacks("🏆");
    world.pass(seconds(1)).message().has("🏆 Alice");
}

#[test]
fn nobody_loses_on_time_for_a_prompt_that_is_lost_on_its_way() {
    let world = World::new();
    let [carol, dave] = world.users(["Carol", "Dave"]);
    open_duel_by_link([&carol, &dave], "30s").ignore();
    let unknown = ApiError::bad_request("YET_TO_BE_INVENTED");
    world.fail(Fault::error(unknown).in_chat(dave.id()).always());
    dave.tells("7208").to(&carol);
    world.pass(minutes(11)).to(&carol).has("nobody is a whole move behind").has("void");
    assert_eq!(world.db.number("SELECT (SELECT COUNT(*) FROM standings) + COUNT(*) FROM games"), 0);
}

type Obstruction<'a> = dyn Fn(&Club, &User) -> Outcome + 'a;

fn closes_topic(world: &World, club: &Club, by: &User) -> Outcome {
    club.group.close_topic();
    let closed = Message::service(&by.person, club.group.id, json!({ "forum_topic_closed": {} }));
    world.act(|state| drop(state.post(Message { topic: club.group.topic, ..closed })))
}

#[test]
fn a_duelist_who_shuts_the_opponent_or_the_bot_out_loses_and_anyone_else_ends_nothing() {
    let world = Setup::new().privacy_off().start();
    let bot = Person::bot(BOT_ID, "Bulls and Cows", BOT_NAME);
    let ways: [&Obstruction<'_>; 5] = [
        &|club, by| by.kicks(&club.group, &club.bob),
        &|club, by| by.mutes(&club.group, &club.bob),
        &|club, by| by.kicks_bot(&club.group),
        &|club, by| world.act(|state| state.mute(club.group.id, &bot, &by.person)),
        &|club, by| closes_topic(&world, club, by),
    ];
    for shut_out in ways {
        for is_duelist in [true, false] {
            let club @ Club { alice, bob, carol, group } =
                &Club::in_group(&world, world.forum().open_topic());
            carol.promotes_bot(group).is_silence();
            club.begun("");
            shut_out(club, if is_duelist { alice } else { carol }).ignore();
            let winners = format!(
                "SELECT COUNT(*) FROM results WHERE outcome = 'won' AND player_id = {}",
                bob.id()
            );
            assert_eq!(world.db.number(&winners), i64::from(is_duelist));
            let live = format!("SELECT COUNT(*) FROM games WHERE chat_id = {}", group.id);
            assert_eq!(world.db.number(&live), i64::from(!is_duelist));
        }
    }
}

#[test]
fn making_the_bot_speak_in_a_closed_topic_voids_nothing() {
    let world = World::new();
    let forum = world.forum();
    let club @ Club { bob, carol, group, .. } = &Club::in_group(&world, forum.open_topic());
    let (board, closed) = (club.begun(""), forum.open_topic());
    closed.close_topic();
    for command in ["/guess", "/claim", "/g 1123"] {
        bob.says(&closed, command).is_silence();
    }
    bob.replies(&board, "5634").message().has("2. 5634");
    carol.kicks(group, bob).ignore().to(group).has("goes on in private");
}

#[test]
fn only_one_open_solo_game_counts_globally() {
    let world = World::new();
    let (alice, [home, away, third]) = (world.user("Alice"), [(); 3].map(|()| world.group()));
    let boards = [&home, &away].map(|group| alice.says(group, "/new").message().lacks("globally"));
    alice
        .replies(&boards[0], misses(world.secret(&home)).next().unwrap())
        .message()
        .lacks("globally");
    alice
        .replies(&boards[1], "/hint")
        .message()
        .has("doesn't count globally")
        .has_button("other game");
    find_in(&world, &alice, &away, 1).has("doesn't count globally");
    assert_eq!(places(&alice.says(&away, "/top solo").message()), ["1. Alice"]);
    assert_eq!(places(&alice.tells("/top solo").message()), [""; 0]);

    let board = alice.says(&third, "/new").message().has("won't count globally");
    world.user("Bob").presses(&board, "other game").is_toast("This button is for someone else");
    let question = alice.presses(&board, "other game").message().has("another chat");
    let outcome = alice.presses(&question, "✅");
    outcome.to(&home).has("Score: 12");
    outcome.edit().has("given up");
    find_in(&world, &alice, &third, 2).lacks("globally");
    alice.tells("/top solo").message().has("2 games");
    // The game given up and the third, without the one that had a hint.
    let lost = world.db.number("SELECT lost FROM results WHERE moves = 2");
    let global = world.db.number("SELECT skill FROM standings WHERE scope = 0 AND period = 0");
    assert_eq!(global, (12_000 + 5213 + lost) / 2);
}

#[test]
fn a_puzzle_is_timed_from_its_delivery() {
    let world = World::new();
    let alice = world.user("Alice");
    world.fail(Fault::too_many_requests(4));
    alice.tells("/daily").is_silence();
    world.pass(seconds(4)).message();
    world.pass(seconds(20)).is_silence();
    find_in(&world, &alice, &alice, 1).has("20 s");
}

#[test]
fn a_wall_clock_that_jumps_and_is_put_right_erases_nothing() {
    let world = World::new();
    let (alice, jump) = (world.user("Alice"), hours(24 * 40));
    puzzle(&world, &alice, 1);
    solo(&world, &alice, &alice, 1);
    for lasts in [seconds(5), minutes(30)] {
        // Telegram's clock stays right.
        let date = world.clock.date();
        world.telegram.with(|state| state.bot_is_ahead = jump);
        world.skip(jump).is_silence();
        alice
            .sends(Message { date, ..alice.draft(&alice, "/daily") })
            .message()
            .has("already played");
        world.pass(lasts).is_silence();
        world.telegram.with(|state| {
            state.clock.set_back(jump);
            state.bot_is_ahead = Default::default();
        });
        world.pass(minutes(1)).is_silence();
        for board in ["daily today", "solo week", "solo month"] {
            assert_eq!(places(&alice.tells(format!("/top {board}")).message()), ["1. Alice"]);
        }
        alice.tells("/daily").message().has("already played");
    }
}

#[test]
fn deleting_a_damaged_player_breaks_no_leaderboard() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    solo(&world, &alice, &alice, 1);
    world.db.rows("DELETE FROM players");
    assert_eq!(places(&bob.tells("/top solo").message()), ["1. Player"]);
    solo(&world, &alice, &alice, 1);
    assert_eq!(places(&bob.tells("/top solo").message()), ["1. Alice"]);
}

#[test]
fn a_move_in_a_ranked_game_ends_the_players_think_and_says_why() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    let think = alice.says(&group, "/think@bot").message();
    alice.tells("/new 5").message();
    alice.tells(misses(world.secret(&alice)).next().unwrap()).message().has("1. ");
    alice.tells("/giveup").message();

    alice.tells("/new").message();
    let outcome = alice.tells(misses(world.secret(&alice)).next().unwrap());
    outcome.to(&alice).has("1. ");
    outcome.to(&group).has("moved in a ranked game");
    alice.presses(&think, "0🐂 1🐄").is_toast("no longer works");
}

#[test]
fn giving_up_the_daily_ends_its_streak_at_once() {
    let world = World::new();
    let alice = world.user("Alice");
    puzzle(&world, &alice, 1);
    world.skip(hours(24)).is_silence();
    alice.tells("/stats").message().has("Days in a row: 1,");
    alice.tells("/daily").message();
    alice.tells("/giveup").message();
    alice.tells("/stats").message().has("Days in a row: 0,");
}

#[test]
fn a_game_that_is_given_up_gets_no_praise() {
    let world = World::new();
    let alice = world.user("Alice");
    let board = alice.tells("/new").message();
    alice.plays(&board, misses(world.secret(&alice)).take(2));
    alice.tells("/giveup").message();
    alice.tells("/review").message().has("wasn't found").lacks("close to best").lacks("sound");
}

#[test]
fn a_clock_that_was_ahead_for_one_message_misdates_and_misplaces_no_game() {
    let world = Setup::new().at("2026-03-01T12:00:00Z").start();
    let (alice, jump, date) = (world.user("Alice"), hours(24 * 400), world.clock.date());
    world.telegram.with(|state| state.bot_is_ahead = jump);
    world.skip(jump).is_silence();
    alice.sends(Message { date, ..alice.draft(&alice, "/help") }).message();
    world.telegram.with(|state| {
        state.clock.set_back(jump);
        state.bot_is_ahead = Default::default();
    });
    world.pass(minutes(1)).is_silence();
    solo(&world, &alice, &alice, 2);
    world.restart().is_silence();
    solo(&world, &alice, &alice, 3);

    let history = alice.tells("/history").message().lacks("2027");
    assert_eq!(history.text.matches("1 March 2026").count(), 2);
    assert_eq!(alice.tells("/review").message().rows().len(), 3);
}

#[test]
fn a_wrong_clock_misdates_no_game_that_ends_by_a_press_or_on_time() {
    let world = Setup::new().at("2026-03-01T12:00:00Z").start();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    alice.tells("/new").message();
    alice.tells(misses(world.secret(&alice)).next().unwrap()).message();
    let question = alice.tells("I give up").message();
    let board = crate::shortcuts::open_duel(&group, [&alice, &bob], "2m");
    bob.replies(&board, "7208").message();

    world.telegram.with(|state| state.bot_is_ahead = hours(24 * 400));
    world.skip(hours(24 * 400)).ignore();
    alice.presses(&question, "✅").ignore();
    world.pass(minutes(3)).ignore();
    let history = alice.tells("/history").message().lacks("2027");
    assert_eq!(history.text.matches("1 March 2026").count(), 2);
}
