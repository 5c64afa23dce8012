//! `/history`, `/review N`, and the score between two players.

use crate::{
    rig::{Message, World},
    shortcuts::{SECRETS, beats, draw, find_in, numbers, puzzle, solo},
};

/// Each listed game's number and moves.
fn listed(history: &Message) -> Vec<(usize, usize)> {
    let lines: Vec<_> = history.text.lines().collect();
    let entry = |pair: &[&str]| {
        let moves = *numbers(pair[1].rsplit_once('·')?.1).first()?;
        Some((pair[0].split_once(". ")?.0.parse().ok()?, moves as usize))
    };
    lines.windows(2).filter_map(entry).collect()
}

#[test]
fn games_are_listed_newest_first_paged_in_place_and_reviewed_by_number() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/history").message().has("No finished games");
    let results: Vec<_> = (0..10).map(|game| solo(&world, &alice, &alice, 1 + game % 3)).collect();
    // Neither a game dropped before its first move nor a live one is listed.
    for command in ["/new", "/giveup", "/new"] {
        alice.tells(command).message();
    }
    let first = alice.tells("/history").message().has("Page 1 of 2").lacks_button("Newer");
    assert_eq!(listed(&first), [(1, 1), (2, 3), (3, 2), (4, 1), (5, 3), (6, 2), (7, 1), (8, 3)]);
    let second = alice.presses(&first, "Older").edit().lacks_button("Older");
    assert_eq!(listed(&second), [(9, 2), (10, 1)]);
    assert_eq!(alice.presses(&second, "Newer").edit().text, first.text);
    assert_eq!(alice.tells("/history 99").message().text, second.text);

    assert_eq!(alice.presses(&second, "9").message().rows(), results[1].rows());
    assert_eq!(alice.tells("/review 2").message().rows(), results[8].rows());
    alice.tells("/review 11").is_refusal("only 10");
    for command in ["/review 0", "/review last", "/history soon"] {
        alice.tells(command).is_refusal("I don't know the option");
    }
    alice.tells("/history @someone").is_refusal("I can't look people up by name");
}

#[test]
fn a_group_sees_only_its_own_games_even_under_a_new_id() {
    let world = World::new();
    let ([alice, bob], group, other) =
        (world.users(["Alice", "Bob"]), world.basic_group(), world.group());
    let here = solo(&world, &alice, &group, 2);
    beats(&group, &alice, &bob);
    solo(&world, &alice, &other, 3);
    beats(&other, &alice, &bob);
    puzzle(&world, &alice, 1);
    let supergroup = group.migrate();
    alice.announces_migration(&group).ignore();

    let history = alice.says(&supergroup, "/history@bot").message().has("Duel with Bob");
    assert_eq!(listed(&history), [(1, 1), (2, 2)]);
    bob.presses(&history, "2").is_toast("This button is for someone else");
    assert_eq!(alice.says(&supergroup, "/review@bot 2").message().rows(), here.rows());
    let remark = bob.says(&supergroup, "Well?").posted();
    alice.replies(&remark, "/history@bot").message().has("Alice 1 – 0 Bob");

    let all = alice.tells("/history").message().has("1. Daily puzzle");
    assert_eq!(alice.presses(&all, "5").message().rows(), here.rows());
}

#[test]
fn as_a_reply_it_lists_the_duels_with_that_person() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    let remark = bob.says(&group, "Well?").posted();
    alice.replies(&remark, "/history@bot").message().has("no finished duels");
    beats(&group, &bob, &alice);
    beats(&group, &alice, &carol);
    solo(&world, &alice, &group, 1);
    for _ in 0..8 {
        draw(&group, [&alice, &bob]);
    }
    let first = alice.replies(&remark, "/history@bot").message().has("Alice 0 – 1 Bob, 8 drawn");
    bob.presses(&first, "Older").is_toast("This button is for someone else");
    let second = alice.presses(&first, "Older").edit().has("lost").lacks("Carol").lacks("Solo");
    assert_eq!(listed(&second), [(9, 1)]);
    alice
        .replies(&group.other_bot_posts(), "/history@bot")
        .is_refusal("Bots, channels and anonymous admins can't");
}

#[test]
fn a_result_and_a_rematch_give_the_score_of_the_pair() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    beats(&group, &alice, &bob).has("Alice 1 – 0 Bob").lacks("drawn");
    beats(&group, &carol, &alice).has("Carol 1 – 0 Alice").lacks("drawn");
    beats(&world.group(), &alice, &bob).has("Alice 2 – 0 Bob");
    draw(&group, [&alice, &bob]).has("Bob 0 – 2 Alice, 1 drawn");
    let result = beats(&group, &bob, &alice).has("Bob 1 – 2 Alice, 1 drawn");
    alice.presses(&result, "🔁").message().has("Alice 2 – 1 Bob, 1 drawn");
}

#[test]
fn each_level_of_the_bot_has_its_own_score() {
    let world = World::new();
    let alice = world.user("Alice");
    for (level, score) in
        [("easy", "Easy bot 1 – 0"), ("normal", "Normal bot 1 – 0"), ("easy", "Easy bot 2 – 0")]
    {
        alice.tells(format!("/duel bot {level}")).message();
        alice.tells(SECRETS[0]).ignore();
        alice.tells("/giveup").message().has(score);
    }
}

#[test]
fn forgetting_erases_the_history_and_the_pairs_score() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    beats(&group, &alice, &bob);
    alice.tells("/new").message();
    find_in(&world, &alice, &alice, 2);
    alice.presses(&alice.tells("/forget").message(), "✅").edit();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM duels"), 0);
    alice.tells("/history").message().has("No finished games");
    let history = bob.tells("/history").message().has("Duel with Player");
    bob.presses(&history, "1").message().lacks_button("other round");
    beats(&group, &alice, &bob).has("Alice 1 – 0 Bob");
}
