//! `/daily`: one deduction puzzle a day.

use bulls_and_cows::{
    game::{Answer, Row, Variant},
    solver::candidates,
};
use url::Url;

use crate::{
    rig::{Fault, Setup, User, World, codes_in, hours, minutes, seconds},
    shortcuts::{find_in, line, misses, numbers, places, puzzle, solo},
};

/// What no shuffling of rows, places and digits changes.
fn shape(clues: &[Row]) -> Vec<[Answer; 3]> {
    let pairs = clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b)));
    let mut shape: Vec<_> =
        pairs.map(|(a, b)| [a.answer, b.answer, Answer::between(a.guess, b.guess)]).collect();
    shape.sort();
    shape
}

fn clues(user: &User) -> Vec<Row> {
    user.tells("/daily").ignore().with_button("🏳️").has(&user.person.name).rows()
}

#[test]
fn the_rows_fit_one_secret_and_none_is_superfluous() {
    let world = World::new();
    let alice = world.user("Alice");
    let clues = clues(&alice);
    for spare in 0..clues.len() {
        let rest = [&clues[..spare], &clues[spare + 1..]].concat();
        assert!(candidates(Variant::STANDARD, &rest).len() > 1, "{clues:?}");
    }
    let [secret] = candidates(Variant::STANDARD, &clues)[..] else { panic!("{clues:?}") };
    alice.tells("1123").is_refusal("The digit 1 repeats");
    alice.tells(clues[0].guess).is_refusal("given rows");
    alice.tells(secret).message().has("🎉").has("1 guess");
}

#[test]
fn everyone_has_the_same_puzzle_in_a_different_disguise() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let hers = clues(&alice);
    world.restart().is_silence();
    let his = clues(&bob);
    assert_eq!(shape(&hers), shape(&his));
    assert_ne!(hers, his);
    assert_eq!(clues(&alice), hers, "asking again deals nothing new");
}

#[test]
fn another_day_and_another_installation_have_other_puzzles() {
    // Two puzzles can have one shape by chance; four in a row don't.
    let [ours, theirs] = [(); 2].map(|()| {
        let world = World::new();
        let alice = world.user("Alice");
        [(); 4].map(|()| {
            world.skip(hours(24)).is_silence();
            shape(&clues(&alice))
        })
    });
    assert_ne!(ours, theirs);
    assert!(ours.iter().any(|shape| *shape != ours[0]));
}

#[test]
fn there_is_one_go_a_day_whether_solved_or_given_up() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    puzzle(&world, &alice, 2).lacks_button("🔁");
    bob.tells("/daily").message();
    let secret = world.secret(&bob);
    bob.tells("/giveup").message().has(secret).lacks("🎉").lacks_button("Share");
    for user in [&alice, &bob] {
        assert_eq!(user.tells("/daily").message().has("12 h").rows(), []);
        user.tells("0123").is_refusal("You have no game under way here");
    }
    assert_eq!(places(&bob.tells("/top daily").message()), ["1. Alice"]);
}

#[test]
fn a_streak_follows_local_days_through_a_change_of_summer_time() {
    for (eve, length_of_the_day) in
        [("2026-03-28T23:30:00+01:00", 23), ("2026-10-24T23:30:00+02:00", 25)]
    {
        let world = Setup::new().time_zone("Europe/Berlin").at(eve).start();
        let alice = world.user("Alice");
        let streak = || numbers(line(&alice.tells("/stats").message(), "Days in a row"));
        puzzle(&world, &alice, 1).has("1 day");
        world.skip(hours(1)).is_silence();
        puzzle(&world, &alice, 1).has("2 days");
        world.skip(hours(length_of_the_day - 1)).is_silence();
        assert_eq!(alice.tells("/daily").message().has("30 min").rows(), []);
        world.skip(hours(1)).is_silence();
        puzzle(&world, &alice, 1).has("3 days");

        world.skip(hours(47)).is_silence();
        assert_eq!(streak(), [3.0, 3.0], "the next day has half an hour left");
        world.skip(hours(1)).is_silence();
        assert_eq!(streak(), [0.0, 3.0]);
        puzzle(&world, &alice, 1).has("1 day");
    }
}

#[test]
fn a_puzzle_finished_after_midnight_counts_for_its_own_day() {
    let world = Setup::new().at("2026-01-14T23:59:00Z").start();
    let alice = world.user("Alice");
    let dealt = clues(&alice);
    world.pass(minutes(2)).is_silence();
    assert_eq!(clues(&alice), dealt, "asking again shows the puzzle in hand");
    find_in(&world, &alice, &alice, 1).has("🎉").has("2 min");
    assert!(places(&alice.tells("/top daily today").message()).is_empty());
    puzzle(&world, &alice, 1).has("2 days");
}

#[test]
fn yesterdays_puzzle_gives_way_to_todays_an_hour_after_midnight() {
    let world = Setup::new().at("2026-01-14T23:59:00Z").start();
    let alice = world.user("Alice");
    let dealt = clues(&alice);
    let miss = misses(world.secret(&alice)).find(|&code| dealt.iter().all(|c| c.guess != code));
    alice.tells(miss.unwrap()).message().has("Not it");
    world.pass(minutes(62)).is_silence();
    let outcome = alice.tells("/daily");
    outcome.has("14 January 2026").has("Not solved");
    outcome.has("15 January 2026").has_button("🏳️");
}

#[test]
fn across_an_outage_the_time_runs_until_the_answer_was_sent() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/daily").message();
    let secret = world.secret(&alice);
    world.stop();
    world.skip(minutes(8) + seconds(30));
    alice.tells(secret);
    world.skip(hours(1));
    world.start().message().has("🎉").has("8 min").lacks("1 h");
}

#[test]
fn an_outage_that_holds_the_puzzle_back_is_not_the_players_time() {
    let world = World::new();
    let alice = world.user("Alice");
    world.fail(Fault::too_many_requests(60));
    alice.tells("/daily").is_silence();
    world.stop();
    world.skip(hours(1));
    world.start().message();
    world.pass(minutes(2) + seconds(30)).is_silence();
    find_in(&world, &alice, &alice, 1).has("2 min").lacks("1 h");
}

#[test]
fn an_untouched_puzzle_lapses_after_a_day() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/daily").message();
    let secret = world.secret(&alice);
    world.fast_forward(hours(24) - minutes(1)).is_silence();
    world.pass(minutes(2)).message().has("Not solved").has(secret);
}

#[test]
fn a_group_gets_a_link_and_the_standings_of_those_who_play_there() {
    let world = World::new();
    let ([alice, bob, stranger], group) = (world.users(["Alice", "Bob", "Eve"]), world.group());
    let invitation = alice.says(&group, "/daily@bot").message();
    assert_eq!((invitation.rows(), places(&invitation)), (vec![], vec![]));
    bob.presses(&invitation, "Solve").to(&bob);
    find_in(&world, &bob, &bob, 1);
    puzzle(&world, &alice, 2);
    puzzle(&world, &stranger, 1);

    let link = invitation.button("Solve").url.clone().unwrap();
    stranger
        .opens(&format!("{}_1", link.rsplit_once('_').unwrap().0))
        .is_refusal("This link has lapsed, or isn't valid");
    assert_eq!(places(&alice.says(&group, "/daily@bot").message()), ["1. Bob", "2. Alice"]);
}

#[test]
fn a_groups_board_has_its_players_puzzles_from_before_and_after_they_came() {
    let world = World::new();
    let ([alice, bob], groups) = (world.users(["Alice", "Bob"]), [world.group(), world.group()]);
    puzzle(&world, &alice, 1);
    solo(&world, &alice, &groups[0], 1);
    alice.says(&groups[1], "/daily").message();
    for solved in ["Alice — 1 puzzle", "Alice — 2 puzzles"] {
        for group in &groups {
            bob.says(group, "/top daily").message().has(solved);
        }
        world.skip(hours(24)).is_silence();
        puzzle(&world, &alice, 1);
    }
}

#[test]
fn a_shared_result_gives_nothing_away_and_leads_to_the_puzzle() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let result = puzzle(&world, &alice, 2);
    let share = Url::parse(result.button("Share").url.as_ref().unwrap()).unwrap();
    let field = |name| share.query_pairs().find(|(key, _)| key == name).unwrap().1;
    let text = field("text");
    assert!(text.contains("2 guesses") && text.ends_with("\n🐂🐂🐂🐂"), "{text}");
    assert_eq!(codes_in(&text), []);
    assert!(!bob.opens(&field("url")).message().rows().is_empty());
}
