//! `/stats`: a player's card.

use crate::{
    rig::{Message, World},
    shortcuts::{beats, draw, line, numbers, puzzle, solo},
};

#[track_caller]
fn picture(card: Message) -> Vec<u8> {
    let png = card.photo.expect("the card should have a picture");
    assert!(png.starts_with(b"\x89PNG\r\n\x1a\n"));
    png
}

#[test]
fn a_card_sums_up_solo_games_duels_and_streaks() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    solo(&world, &alice, &alice, 3);
    solo(&world, &alice, &group, 6);
    beats(&group, &alice, &bob);
    beats(&group, &alice, &bob);
    draw(&group, [&alice, &bob]);
    beats(&group, &alice, &bob);
    puzzle(&world, &alice, 1);

    let card = alice.tells("/stats").message().has("Alice");
    for (label, figures) in [
        ("Solo", &[2.0, 4.5, 3.0][..]),
        ("Duels", &[3.0, 1.0, 0.0]),
        ("Wins in a row", &[1.0, 2.0]),
        ("Days in a row", &[1.0, 1.0]),
    ] {
        assert_eq!(numbers(line(&card, label)), figures, "{label}");
    }
}

#[test]
fn the_picture_follows_the_players_games_and_language() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    let boris = world.user_with("Борис", None, Some("ru"));
    let blank = picture(alice.tells("/stats").message());
    assert!(blank != picture(boris.tells("/stats").message()));
    solo(&world, &alice, &alice, 4);
    let with_a_game = picture(alice.tells("/stats").message());
    beats(&group, &alice, &boris);
    let with_a_rating = picture(alice.tells("/stats").message());
    assert!(blank != with_a_game && with_a_game != with_a_rating);
}

#[test]
fn as_a_reply_it_shows_the_card_of_the_one_replied_to() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let result = solo(&world, &bob, &group, 2);
    let remark = bob.says(&group, "Beat that").posted();
    alice.replies(&remark, "/stats@bot").message().has("Bob").has("2.00").lacks("Alice");
    alice.replies(&result, "/stats@bot").message().has("Alice").lacks("2.00");
    alice.replies(&group.other_bot_posts(), "/stats@bot").is_refusal("Bots have no card");
}

#[test]
fn a_username_shows_no_card_but_ones_own() {
    let world = World::new();
    let (alice, group) = (world.user_with("Alice", Some("wonderland"), None), world.group());
    alice.says(&group, "/stats@bot @someone").is_refusal("reply");
    picture(alice.says(&group, "/stats@bot @Wonderland").message());
}

#[test]
fn the_card_has_races_and_duels_with_the_bot_at_any_length() {
    let world = crate::rig::Setup::new().app().start();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    for length in ["3", "5", "6"] {
        let keypad = alice.tells(format!("/duel bot master {length}")).message();
        alice.presses(&keypad, "🎲").ignore();
        alice.tells("/giveup").ignore().has("🏆 Master bot");
    }
    let race = alice.says(&group, "/race@bot").message();
    crate::race::finds(&world, &alice, &race, 1);
    crate::race::finds(&world, &bob, &race, 2);
    crate::race::result(&world);
    let card = alice.tells("/stats").message().lacks("Duels: none");
    card.has("Against the bot: 0 won, 0 drawn, 3 lost").has("Races won: 1 of 1");
    assert!(
        alice.page().get("/api/card").shows("3 lost")
            && bob.page().get("/api/card").shows("Races won: 0 of 1")
    );
}
