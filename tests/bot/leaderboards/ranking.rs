//! What counts, where, and in which order.

use super::{figures, top};
use crate::shortcuts::scores;
use crate::{
    rig::{World, hours, seconds},
    shortcuts::{
        SECRETS, beats, draw, find_in, line, misses, open_duel, open_duel_by_link, places, puzzle,
        solo,
    },
};

#[test]
fn duels_rank_by_rating_for_all_time_and_by_points_for_a_week_or_month() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    // Glicko-2 moves two newcomers by 17.
    beats(&group, &alice, &bob).has("1500 → 1517").has("1500 → 1483");
    for scope in ["", "global"] {
        let board = top(&carol, &group, scope);
        assert_eq!(figures(&board, "Alice"), [1517.0, 1.0, 0.0, 0.0]);
        assert_eq!(figures(&board, "Bob"), [1483.0, 0.0, 0.0, 1.0]);
    }
    draw(&group, [&alice, &carol]);
    for options in ["duel week", "duel month", "week global", "month global"] {
        let board = top(&carol, &group, options);
        assert_eq!(places(&board), ["1. Alice", "2. Carol", "3. Bob"]);
        assert_eq!(figures(&board, "Alice"), [3.0, 1.0, 1.0, 0.0]);
        assert_eq!(figures(&board, "Carol"), [1.0, 0.0, 1.0, 0.0]);
    }
}

#[test]
fn a_friend_who_keeps_losing_puts_nobody_on_top_and_a_duel_tells_of_a_place_gained() {
    let world = World::new();
    let ([alice, bob, carol, dave, erin], group) =
        (world.users(["Alice", "Bob", "Carol", "Dave", "Erin"]), world.group());
    for _ in 0..6 {
        beats(&group, &alice, &bob);
    }
    for _ in 0..2 {
        beats(&group, &dave, &carol);
        draw(&group, [&carol, &erin]);
    }
    assert_eq!(places(&top(&alice, &group, "duel"))[0], "1. Alice");
    draw(&group, [&carol, &erin]).has("📈 Carol moves up to place 1 (Duels · This group)");
    for span in ["all", "month", "week", "today"] {
        let board = top(&alice, &group, &format!("duel {span}")).has("at least two opponents");
        assert_eq!(places(&board)[..2], ["1. Carol", "2. Alice"]);
        assert!(line(&board, "Alice").contains('*') && !line(&board, "Carol").contains('*'));
    }
}

#[test]
fn giving_up_counts_as_twelve_once_a_guess_is_made() {
    let world = World::new();
    let alice = world.user("Alice");
    for guesses in [0, 1] {
        alice.tells("/new").message();
        for miss in misses(world.secret(&alice)).take(guesses) {
            alice.tells(miss).message();
        }
        alice.tells("/giveup").message();
    }
    assert_eq!(figures(&top(&alice, &alice, "solo"), "Alice"), [12.0, 1.0]);
}

#[test]
fn puzzles_rank_by_guesses_and_then_by_time() {
    let world = World::new();
    let [hasty, slow, quick] = world.users(["Hasty", "Slow", "Quick"]);
    for (user, guesses, time) in [(&hasty, 2, 5), (&slow, 1, 40), (&quick, 1, 20)] {
        user.tells("/daily").message();
        world.pass(seconds(time)).is_silence();
        find_in(&world, user, user, guesses);
    }
    for span in ["today", "week", "month", "all"] {
        let board = top(&hasty, &hasty, &format!("daily {span}"));
        assert_eq!(places(&board), ["1. Quick", "2. Slow", "3. Hasty"]);
    }
    world.skip(hours(24)).is_silence();
    puzzle(&world, &hasty, 3);
    assert_eq!(places(&top(&hasty, &hasty, "daily today")), ["1. Hasty"]);
    assert_eq!(places(&top(&hasty, &hasty, "daily week")), ["1. Hasty", "2. Quick", "3. Slow"]);
}

#[test]
fn a_group_counts_its_own_games_and_the_global_board_counts_all() {
    let world = World::new();
    let [alice, bob, carol] = world.users(["Alice", "Bob", "Carol"]);
    let (club, office) = (world.group(), world.group());
    solo(&world, &alice, &club, 1);
    scores(&world, &bob, &office, 1);
    scores(&world, &carol, &carol, 2);
    beats(&office, &bob, &carol);
    for span in ["week", "month", "all"] {
        let everyone = ["1. Alice", "2. Bob", "3. Carol"];
        for (board, listed) in [
            (top(&alice, &club, &format!("solo {span}")), &["1. Alice"][..]),
            (top(&alice, &office, &format!("solo {span}")), &["1. Bob"]),
            (top(&alice, &club, &format!("solo {span} global")), &everyone),
            (top(&alice, &alice, &format!("solo {span}")), &everyone),
            (top(&alice, &club, &format!("duel {span}")), &[]),
            (top(&alice, &office, &format!("duel {span}")), &["1. Bob", "2. Carol"]),
            (top(&alice, &alice, &format!("duel {span}")), &["1. Bob", "2. Carol"]),
        ] {
            assert_eq!(places(&board), listed, "{board}");
        }
    }
}

#[test]
fn other_lengths_races_and_cancelled_duels_stay_off_the_boards() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    for command in ["/new@bot 3", "/new@bot 5"] {
        alice.says(&group, command).message();
        find_in(&world, &alice, &group, 2);
    }
    let race = alice.says(&group, "/race@bot").message();
    for user in [&alice, &bob] {
        crate::race::finds(&world, user, &race, 2);
    }
    crate::race::result(&world);
    open_duel(&group, [&alice, &bob], "");
    bob.says(&group, "/giveup@bot").message().lacks("🏆");

    let keypad = bob.presses(&alice.says(&group, "/duel@bot 3").message(), "✅").message();
    let secret = alice.presses(&keypad, "🎲").toast().code();
    bob.replies(&bob.presses(&keypad, "🎲").message(), secret).message();
    alice.says(&group, "/giveup@bot").message().has("🏆 Bob");

    for options in ["solo", "duel", "solo global", "duel global"] {
        assert!(places(&top(&alice, &group, options)).is_empty(), "{options}");
    }
}

#[test]
fn the_global_rating_counts_only_three_duels_of_a_pair_a_day() {
    let world = World::new();
    let [alice, bob, carol] = world.users(["Alice", "Bob", "Carol"]);
    let (club, office) = (world.group(), world.group());
    let global = || figures(&top(&alice, &alice, "duel"), "Alice");
    beats(&club, &alice, &bob);
    beats(&club, &bob, &alice);
    beats(&office, &alice, &bob);
    let after_three = global();
    assert_eq!(after_three[1..], [2.0, 0.0, 1.0]);

    beats(&club, &alice, &bob);
    open_duel_by_link([&bob, &alice], "").ignore();
    alice.tells(SECRETS[0]).ignore();
    bob.tells("0123").ignore().to(&alice).has("🏆 Alice");
    assert_eq!(global(), after_three);
    assert_eq!(figures(&top(&alice, &alice, "duel week"), "Alice")[0], 4.0);
    assert_eq!(figures(&top(&alice, &club, "duel"), "Alice")[1..], [2.0, 0.0, 1.0]);

    beats(&club, &alice, &carol);
    world.skip(hours(12)).is_silence();
    beats(&club, &alice, &bob);
    assert_eq!(global()[1..], [4.0, 0.0, 1.0]);
}
