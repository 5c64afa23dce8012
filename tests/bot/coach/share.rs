//! `📤`, and the link that deals a friend the same secret.

use url::Url;

use crate::{
    rig::{Message, World, codes_in},
    shortcuts::{beats, find_in, misses, places, solo},
};

/// The text and the link that a result's button passes on.
#[track_caller]
fn shared(result: &Message) -> [String; 2] {
    let url = Url::parse(result.button("📤").url.as_ref().unwrap()).unwrap();
    ["text", "url"].map(|name| url.query_pairs().find(|(key, _)| key == name).unwrap().1.into())
}

#[test]
fn a_shared_result_is_a_grid_with_no_digits() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let result = solo(&world, &alice, &alice, 4);
    let [text, _] = shared(&result);
    let counts = |line: &str| ['🐂', '🐄', '⬜'].map(|mark| line.matches(mark).count() as u8);
    let answers = result.rows().into_iter().map(|row| (row.answer.bulls(), row.answer.cows()));
    assert!(text.lines().skip(1).map(counts).eq(answers.map(|(b, c)| [b, c, 4 - b - c])), "{text}");
    assert_eq!(codes_in(&text), []);

    let [text, _] = shared(&beats(&group, &alice, &bob));
    assert!(text.ends_with("🐂🐂🐂🐂\n\n🐄🐄⬜⬜") && !text.contains("Alice"), "{text}");
    assert!(solo(&world, &bob, &bob, 30).button("📤").url.as_ref().unwrap().len() < 1000);
}

#[test]
fn a_friend_gets_the_same_secret_once_unranked_and_both_learn_how_they_compare() {
    let world = World::new();
    let (alice, friends) = (world.user("Alice"), world.users(["Bob", "Carol", "Dave"]));
    let result = solo(&world, &alice, &alice, 2);
    let ([_, link], secret) = (shared(&result), result.rows()[1].guess);
    alice.opens(&link).is_refusal("your own");

    let verdicts =
        [["You win", "Your friend wins"], ["A draw", "A draw"], ["Your friend wins", "You win"]];
    for (misses_made, (friend, [own, sharers])) in friends.iter().zip(verdicts).enumerate() {
        friend.opens(&link).message().has("To beat: 2 moves").lacks(secret);
        friend.tells("/hint").is_refusal("Hints are for solo games and lessons");
        friend.plays(&friend.opens(&link).message(), misses(secret).take(misses_made));
        let outcome = friend.tells(secret);
        outcome.to(friend).has("🎉").has("Your friend: 2 moves").has(own);
        outcome.to(&alice).has(&friend.person.name).has("You: 2 moves").has(sharers);
        friend.opens(&link).is_refusal("already played");
    }
    assert_eq!(places(&alice.tells("/top solo").message()), ["1. Alice"]);
}

#[test]
fn hints_count_against_the_sharer_who_may_be_forgotten_meanwhile() {
    let world = World::new();
    let [alice, bob, carol] = world.users(["Alice", "Bob", "Carol"]);
    for command in ["/new", "/hint"] {
        alice.tells(command).message();
    }
    let [_, link] = shared(&find_in(&world, &alice, &alice, 1));
    bob.opens(&link).message().has("1 move + 1 hint");
    alice.presses(&alice.tells("/forget").message(), "✅").edit();
    find_in(&world, &bob, &bob, 1).has("You win");
    carol.opens(&link).is_refusal("This link has lapsed, or isn't valid");
}

#[test]
fn a_popular_link_brings_its_owner_ten_reports_a_day() {
    let world = World::new();
    let alice = world.user("Alice");
    let result = solo(&world, &alice, &alice, 1);
    let [_, link] = shared(&result);
    let reports = (0..11).map(|number| {
        let friend = world.user(&format!("Friend {number}"));
        friend.opens(&link).message();
        friend.tells(result.rows()[0].guess).ignore().all_to(&alice).len()
    });
    assert_eq!(reports.sum::<usize>(), 10);
}
