//! Which language a chat starts in, keeps and changes to.

use crate::rig::{Message, Setup, World};

/// Each language's code, its button, and a word from its rules.
const LANGUAGES: [(&str, &str, &str); 4] = [
    ("en", "English", "A bull"),
    ("ru", "Русский", "Бык"),
    ("uk", "Українська", "Бик"),
    ("es", "Español", "Un toro"),
];

#[test]
fn a_chat_starts_in_its_users_language_and_changes_by_button_or_by_code() {
    let world = World::new();
    for (own, _, word) in LANGUAGES {
        let user = world.user_with("Sam", None, Some(own));
        user.tells("/rules").message().has(word);
        for (_, button, word) in LANGUAGES {
            user.presses(&user.tells("/settings").message(), button).ignore();
            user.tells("/rules").message().has(word);
        }
        user.tells(format!("/settings {own}")).message();
        user.tells("/rules").message().has(word);
    }
}

#[test]
fn the_language_buttons_stand_two_to_a_row() {
    let widths = |message: Message| {
        let names_one = |label: &str| LANGUAGES.iter().any(|(_, name, _)| label.contains(name));
        let rows = message.keyboard.iter().filter(|row| names_one(&row[0].label));
        rows.map(Vec::len).collect::<Vec<_>>()
    };
    let world = World::new();
    let (olena, group) =
        (world.user_with("Олена", None, Some("uk")), world.basic_group().without_bot());
    let greeting = olena.adds_bot(&group).message().has("Бики й корови");
    assert_eq!(widths(olena.presses(&greeting, "🌐").edit()), [2, 2]);
    assert_eq!(widths(olena.tells("/settings").message()), [2, 2]);
}

/// Release 1.0 spoke English to them, and stored that.
#[test]
fn the_chats_of_release_1_0_keep_their_language() {
    let database = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bot/kept/1.0.db");
    let world = Setup::new().copy_of(database).at("2026-01-15T12:00:00Z").stopped();
    // Made in the same order as in `kept`, they have the ids in that database.
    let [alice, bob, ..] = ["uk", "es", "en", "en", "en", "en"].map(|language| {
        let user = world.user_with("Sam", None, Some(language));
        world.telegram.with(|state| state.chat(user.id()).barred = None);
        user
    });
    let [club, ..] = [(); 3].map(|()| world.group());
    world.start().ignore();

    for user in [&alice, &bob] {
        user.tells("/rules").message().has("A bull");
        user.says(&club, "/rules@bot").message().has("A bull");
    }
    bob.says(&world.group(), "/rules@bot").message().has("Un toro");
    alice.tells("/settings українська").message().has("Мова: українська");
}
