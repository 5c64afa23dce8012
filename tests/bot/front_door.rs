//! What a newcomer meets first: the welcome, the help and the command menus.

use crate::rig::{Message, User, World};

const LANGUAGES: [&str; 4] = ["en", "ru", "uk", "es"];

/// The first page of the help, and each that its buttons turn to.
fn help_pages(user: &User) -> Vec<Message> {
    let first = user.tells("/help").message();
    let mut pages = vec![first.clone()];
    for button in first.buttons().filter(|it| it.data.as_ref().unwrap().starts_with("help:")) {
        let page = user.presses(&first, &button.label).edit();
        assert_eq!(user.presses(&page, "‹").edit().text, first.text);
        pages.push(page);
    }
    pages
}

#[test]
fn the_first_button_of_the_welcome_starts_a_game() {
    let world = World::new();
    for language in LANGUAGES {
        let user = world.user_with("Alice", None, Some(language));
        for most_buttons in [4, 8] {
            let welcome = user.tells("/start").message();
            assert_eq!(welcome.buttons().count(), most_buttons);
            user.presses(&welcome, &welcome.keyboard[0][0].label).message();
            user.tells(world.secret(&user)).has("🎉");
        }
    }
}

#[test]
fn each_page_of_the_help_fits_a_phone() {
    const LETTERS_IN_A_LINE: usize = 36;
    let world = World::new();
    for language in LANGUAGES {
        for page in help_pages(&world.user_with("Alice", None, Some(language))) {
            let wrapped = |line: &str| line.chars().count().div_ceil(LETTERS_IN_A_LINE).max(1);
            let lines = page.text.lines().map(wrapped).sum::<usize>() + 2 * page.keyboard.len();
            assert!(lines <= 21, "{lines} lines: {page}");
        }
    }
}

#[test]
fn the_help_names_every_command_of_the_menus_and_its_examples_work() {
    let world = World::new();
    let commands = world.telegram.with(|state| {
        [state.menu("all_private_chats", ""), state.menu("all_chat_administrators", "")].concat()
    });
    for language in LANGUAGES {
        let alice = world.user_with("Alice", None, Some(language));
        let help: String = help_pages(&alice).into_iter().map(|page| page.html).collect();
        for command in commands.iter().filter(|command| *command != "help") {
            assert!(help.contains(&format!("/{command}")), "no /{command} in {language}");
        }
        let examples = help.split("<code>").filter_map(|rest| rest.split_once("</code>"));
        let examples: Vec<_> = examples.map(|(example, _)| example).collect();
        assert_eq!(examples.len(), 8, "{help}");
        for example in examples {
            let reply = alice.says(&world.group(), example).message();
            assert!(!reply.is_refusal(), "{example}: {reply}");
        }
    }
}

#[test]
fn each_kind_of_chat_has_its_own_menu_in_every_language() {
    let world = World::new();
    for (scope, most, has, lacks) in [
        ("all_private_chats", 8, ["learn", "settings"], ["race", "season"]),
        ("all_group_chats", 8, ["race", "board"], ["settings", "season"]),
        ("all_chat_administrators", 10, ["settings", "season"], ["ban", "usage"]),
    ] {
        for language in ["", "ru", "uk", "es"] {
            let menu = world.telegram.with(|state| state.menu(scope, language));
            let lists = |name: &&str| menu.iter().any(|entry| entry == name);
            assert!(
                ["new", "duel", "rules", "help"].iter().chain(&has).all(lists),
                "{scope}: {menu:?}"
            );
            assert!(menu.len() <= most, "{scope}: {menu:?}");
            assert!(!lacks.iter().any(lists), "{scope}: {menu:?}");
        }
    }
    for menu in world.telegram.with(|state| state.menus.clone()) {
        let is_cyrillic = matches!(menu["language_code"].as_str(), Some("ru" | "uk"));
        for entry in menu["commands"].as_array().unwrap() {
            let line = entry["description"].as_str().unwrap();
            assert_eq!(line.contains(['а', 'е', 'и', 'о']), is_cyrillic, "{entry}");
            assert!(!line.contains("menu-"), "{entry} has no text");
        }
    }
}
