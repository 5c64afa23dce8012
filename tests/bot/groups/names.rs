//! A name is text, whatever it holds.

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::World,
};

#[test]
fn no_name_breaks_a_message_or_disturbs_a_board() {
    let world = World::new();
    for (name, shown) in [
        ("Ann <3", "Ann <3"),
        ("<b>A&B</i>_&amp;\"", "<b>A&B</i>_&amp;\""),
        ("{ $name }", "{ $name }"),
        ("\u{202e}דן\u{200f}", "דן"),
        (&"Я".repeat(128), "ЯЯЯ…"),
        ("\u{3164}\u{200b}", "Player"),
        ("🏆\n9. 1234  4🐂 0🐄", "9. 1234"),
    ] {
        let bob = world.user_with(name, None, Some("en"));
        let club @ Club { alice, bob, group, .. } = &Club { bob, ..Club::new(&world) };
        let board = club.begun("").has(shown).lacks("🏆").lacks('\u{202e}');
        assert_eq!(board.rows().len(), 1);
        let mut lines = board.text.lines().filter(|line| !line.contains("in words"));
        assert!(lines.all(|line| line.chars().count() < 100), "{board}");

        let board = bob.replies(&board, ALICES_SECRET).message();
        alice.replies(&board, BOBS_SECRET).message().has(shown);
        alice.says(group, "/top duel").message().has(shown);
    }
}

#[test]
fn a_groups_title_is_text_too() {
    let world = World::new();
    let club = Club::new(&world);
    club.group.with(|chat| chat.title = "We <3 <b>cows".into());
    club.accepted("");
    club.alice.tells(ALICES_SECRET).message().has("We <3 <b>cows");
}
