//! What a leaderboard shows, and its tabs.

use super::top;
use crate::shortcuts::scores;
use crate::{
    rig::World,
    shortcuts::{beats, open_duel, places, puzzle, solo},
};

#[test]
fn the_top_ten_is_followed_by_the_askers_own_place() {
    let world = World::new();
    let group = world.group();
    let leaders = world.users(["Leader"; 10]);
    let [equal, next, mut last, absent] = world.users(["Equal", "Next", "Last", "Absent"]);
    let others = [(&equal, 1), (&next, 2), (&last, 3)];
    for (user, moves) in leaders.iter().map(|leader| (leader, 1)).chain(others) {
        solo(&world, user, &group, moves);
        puzzle(&world, user, moves);
    }
    last.person.name = "Renamed".into();
    for options in ["solo", "solo week global", "daily", "daily today global"] {
        for (asker, own) in [
            (&last, &["13. Renamed"][..]),
            (&equal, &["1. Equal"]),
            (&leaders[9], &[]),
            (&absent, &[]),
        ] {
            let listed = places(&top(asker, &group, options));
            assert_eq!(listed[..10], ["1. Leader"; 10], "equals share a place");
            assert_eq!(listed[10..], *own, "{options}");
        }
    }
}

#[test]
fn tabs_edit_the_message_in_place() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    beats(&group, &alice, &bob);
    scores(&world, &bob, &group, 1);
    solo(&world, &carol, &carol, 1);
    puzzle(&world, &carol, 1);

    let first = alice.says(&group, "/leaderboard@bot").message();
    assert_eq!(places(&first), ["1. Alice", "2. Bob"]);
    let mut board = first.clone();
    for (tab, options, listed) in [
        ("Solo", "solo", &["1. Bob"][..]),
        ("Week", "solo week", &["1. Bob"]),
        ("Global", "solo week global", &["1. Carol", "2. Bob"]),
        ("Daily", "daily week global", &["1. Carol"]),
        ("Month", "daily month global", &["1. Carol"]),
        ("Duel", "duel month global", &["1. Alice", "2. Bob"]),
    ] {
        board = alice.presses(&board, tab).edit();
        assert_eq!(board.id, first.id);
        assert_eq!(places(&board), listed);
        assert_eq!(board.text, top(&alice, &group, options).text);
    }
    alice.presses(&board, "Duel").is_silence();
}

#[test]
fn a_global_board_shows_first_names_with_no_link() {
    let world = World::new();
    let (alice, group) = (world.user_with("Alice", Some("wonderland"), None), world.group());
    solo(&world, &alice, &alice, 1);
    let board = top(&alice, &group, "solo global").has("1. Alice").lacks("wonderland");
    assert!(board.mentions().is_empty() && !board.html.contains("href"), "{}", board.html);
}

#[test]
fn an_old_game_does_not_bring_back_an_old_name() {
    let world = World::new();
    let ([mut alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let duel = open_duel(&group, [&alice, &bob], "");
    alice.tells("/new").message();
    alice.person.name = "Alicia".into();
    alice.tells(world.secret(&alice)).has("🎉");
    assert_eq!(places(&top(&alice, &alice, "solo")), ["1. Alicia"]);
    bob.replies(&duel, "/claim 0123").has("🏆");
    assert_eq!(places(&top(&bob, &bob, "solo")), ["1. Alicia"]);
}

#[test]
fn a_new_name_is_taken_up_when_its_owner_looks_at_a_board() {
    let world = World::new();
    let [mut alice, bob] = world.users(["Alice", "Bob"]);
    solo(&world, &alice, &alice, 1);
    alice.person.name = "Alicia".into();
    for asker in [&alice, &bob] {
        assert_eq!(places(&top(asker, asker, "solo")), ["1. Alicia"]);
    }
    assert_eq!(world.db.number("SELECT COUNT(*) FROM players"), 1, "looking stores nobody");
}

#[test]
fn a_new_name_is_taken_up_from_a_duel_that_the_opponent_ends() {
    let world = World::new();
    let ([mut alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    solo(&world, &alice, &alice, 1);
    for (name, seat) in [("Alicia", 0), ("Ally", 1)] {
        alice.person.name = name.into();
        let mut players = [&bob; 2];
        players[seat] = &alice;
        let board = players[1].replies(&open_duel(&group, players, ""), "0123").message();
        bob.replies(&board, "/giveup").has("🏆");
        assert_eq!(places(&top(&bob, &bob, "solo")), [format!("1. {name}")]);
    }
}

#[test]
fn a_player_can_hide_from_the_global_boards_and_come_back() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    solo(&world, &alice, &group, 1);
    scores(&world, &bob, &group, 1);
    let privacy = alice.tells("/privacy").message().has_button("● Show");
    alice.presses(&privacy, "Hide").edit().has_button("● Hide").lacks_button("● Show");
    beats(&group, &alice, &bob);
    puzzle(&world, &alice, 1);
    puzzle(&world, &bob, 2);

    let check = |global: &[&str]| {
        for options in ["solo", "solo week", "duel", "duel month", "daily"] {
            assert_eq!(places(&top(&bob, &bob, options)), global, "{options}");
            assert_eq!(places(&top(&alice, &alice, options)), global, "{options}");
            assert_eq!(places(&top(&bob, &group, options)), ["1. Alice", "2. Bob"], "{options}");
        }
    };
    check(&["1. Bob"]);
    let shared = bob.says(&group, "/privacy@bot").message().lacks_button("●");
    alice.presses(&shared, "Show").is_toast("You are shown on the global leaderboards");
    check(&["1. Alice", "2. Bob"]);
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/top banana").is_refusal("banana");
    alice.tells("/top solo duel").is_refusal("“solo” or “duel”?");
    alice.tells("/top week month").is_refusal("“week” or “month”?");
}
