//! Every way in teaches the game, and no words are a dead end.

use crate::{
    club::Club,
    rig::{Setup, World},
    shortcuts::{link_from, misses, solo},
};

#[test]
fn the_rules_are_one_tap_from_every_way_in_and_fit_an_alert() {
    for language in ["en", "ru", "uk", "es"] {
        let world = Setup::new().app().start();
        let [host, child] =
            ["Host", "Child"].map(|name| world.user_with(name, None, Some(language)));
        let group = world.group().without_bot();
        let greeting = host.adds_bot(&group).message();
        assert_eq!(greeting.buttons().count(), 5);
        let mut ways = vec![greeting, child.tells("/daily").message()];
        for command in ["/duel", "/race", "/tournament", "/daily"] {
            ways.push(host.says(&group, command).message());
        }
        for way in ways {
            let rules = child.presses(&way, "📖").is_toast("1🐂");
            assert!(rules.alert && rules.text.encode_utf16().count() <= 200, "{}", rules.text);
        }
        assert!(child.page().get("/api/home").shows("5634"));
    }
    let world = World::new();
    let [host, child] = world.users(["Host", "Child"]);
    let first = child.opens(&link_from(&host, "")).ignore().to(&child);
    child.presses(&first, "📖").is_toast("may start with 0");
    child.tells("/rules").message().has("may start with 0").has("Sending 0 gives up");
}

#[test]
fn a_beginners_first_answers_are_spelt_out() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let board = club
        .begun("")
        .has("no digit is in the right place (🐂), and one is in the secret but in another place");
    bob.replies(&board, "1547")
        .message()
        .has("two digits are in the right place (🐂), and two are");

    solo(&world, alice, alice, 1);
    alice.tells("/new").message();
    alice.tells(misses(world.secret(alice)).next().unwrap()).message().lacks("in words");
}

#[test]
fn in_private_words_get_what_fits_or_else_the_welcome() {
    let world = World::new();
    let alice = world.user("Alice");
    for words in ["правила", "what is a cow", "Как играть?"] {
        alice.tells(words).message().has("A cow is a digit");
    }
    alice.tells("играть").message().has_button("Duel");
    alice.tells("help").message().has("/learn");
    let welcome = alice.tells("tangerine").is_refusal("Find a secret number");
    alice.presses(&welcome, "▶️").message();
    alice.tells("rules").message().has("A cow is a digit");
    alice.tells("tangerine").is_refusal("I need a number").has_button("📖");
}

#[test]
fn letters_that_look_like_digits_are_offered_as_the_code() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    alice.tells("О123").message().has_button("0123");
    let offer = alice.tells("12З4").message();
    assert_eq!(alice.presses(&offer, "1234").message().rows()[0].guess.to_string(), "1234");
}

#[test]
fn todays_board_has_todays_play() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    solo(&world, &alice, &group, 3);
    alice.says(&group, "/top today").message().has("Solo · Today").has("1. Alice");
    world.skip(crate::rig::hours(24)).is_silence();
    alice.says(&group, "/top solo today").message().lacks("1. Alice");
}

#[test]
fn a_lesson_shows_a_bull_and_a_cow_and_lets_a_fair_test_through() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/learn").message().has("4 is a bull").has("5 is a cow");
    let secret = world.secret(&alice).to_string();
    let (mut absent, present) = (('0'..='9').filter(|&it| !secret.contains(it)), &secret[..1]);
    let first = format!("{present}{}", String::from_iter(absent.by_ref().take(3)));
    let second = format!("{}{}", String::from_iter(absent), &secret[1..2]);
    for (moves, guess) in [(1, first), (2, second)] {
        let board = alice.tells(guess).message();
        let fold = board.entities.iter().find(|entity| entity.kind == "expandable_blockquote");
        let in_sight = &board.text[..fold.map_or(board.text.len(), |fold| fold.bytes.start)];
        assert!(in_sight.contains("still fit") && in_sight.matches('🔎').count() <= 1, "{board}");
        assert_eq!(board.rows().len(), moves);
    }
}
