//! The bot's description and short description.

use super::stopped_world;
use crate::rig::{ApiError, Fault, World};

/// What speakers of English, Russian and a language that the bot lacks are shown.
fn shown(world: &World) -> [String; 3] {
    world.telegram.with(|state| ["en", "ru", "fi"].map(|code| state.description.shown(code).into()))
}

fn write(world: &World, code: &str, text: &str) {
    world.telegram.with(|state| state.description.texts.insert(code.into(), text.into()));
}

/// With each of the ways in which Telegram may answer for a language that has no text.
fn worlds() -> [World; 2] {
    [false, true].map(|falls_back| {
        let world = stopped_world();
        world.telegram.with(|state| state.description.falls_back = falls_back);
        world
    })
}

#[test]
fn each_language_gets_both_texts_and_a_restart_sets_none_again() {
    for world in worlds() {
        world.start().is_silence();
        let [english, russian, other] = shown(&world);
        assert!(english.contains("secret number") && russian.contains("число") && other == english);

        let languages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales"));
        let languages = languages.unwrap().count();
        world.restart().is_silence();
        world.telegram.with(|state| {
            assert!(state.short_description.shown("ru").contains("Быки и коровы"));
            assert_eq!(
                [&state.description, &state.short_description].map(|d| d.texts.len()),
                [languages; 2]
            );
            let sets = ["setmydescription", "setmyshortdescription"].map(|name| state.calls[name]);
            assert_eq!(sets, [languages as u64; 2]);
        });
    }
}

#[test]
fn the_operators_default_text_is_shown_to_everyone_whenever_it_was_written() {
    for world in worlds() {
        write(&world, "", "Our club's bot");
        world.start().is_silence();
        assert_eq!(shown(&world), ["Our club's bot"; 3]);
        assert!(
            world.telegram.with(|s| s.short_description.shown("en").contains("Bulls and Cows"))
        );

        world.telegram.with(|state| state.description.texts.clear());
        world.restart().is_silence();
        assert!(shown(&world)[1].contains("число"));

        write(&world, "", "Members only");
        world.restart().is_silence();
        assert_eq!(shown(&world), ["Members only"; 3]);
    }
}

#[test]
fn the_operators_text_in_one_language_stays() {
    for world in worlds() {
        write(&world, "ru", "Бот нашего клуба");
        world.start().is_silence();
        let [english, russian, _] = shown(&world);
        assert!(english.contains("secret number") && russian == "Бот нашего клуба");
        write(&world, "", "Members only");
        world.restart().is_silence();
        assert_eq!(shown(&world), ["Members only", "Бот нашего клуба", "Members only"]);
    }
}

#[test]
fn an_earlier_releases_text_is_brought_up_to_date() {
    let world = stopped_world();
    world.start().is_silence();
    world.stop();
    let current = shown(&world);
    world.db.rows(
        "UPDATE meta SET value = replace(value, 'secret', 'hidden') WHERE name = 'descriptions'",
    );
    write(&world, "", &current[0].replace("secret", "hidden").replace("\n\n", "\n"));
    world.start().is_silence();
    assert_eq!(shown(&world), current);
}

#[test]
fn a_text_that_cannot_be_read_is_not_overwritten_and_play_goes_on() {
    let world = stopped_world();
    write(&world, "", "Our club's bot");
    world.fail(Fault::error(ApiError::bad_request("BOT_INVALID")).on("getMyDescription"));
    assert_eq!(world.start().failures.len(), 1);
    world.user("Alice").tells("/new").message();
    assert_eq!(shown(&world), ["Our club's bot"; 3]);
}
