//! What the bot answers in a group, and what it lets pass.

use crate::{
    club::Club,
    rig::{Setup, World},
};

const TALK: [&str; 7] =
    ["well done!", "молодец", "👍", "see you at 1230", "I have 2 cows at home", "ok", "/weather"];

#[test]
fn ordinary_chat_is_never_scolded() {
    let world = Setup::new().privacy_off().start();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    let board = club.begun("");
    let outcome = world.at_once(|| {
        for user in [alice, bob, carol] {
            for text in TALK {
                user.says(group, text);
                user.replies(&board, text);
            }
            for text in ["0", "12", "123", "2020", "12345", "12:30", "1б2к", "/new@weather_bot"] {
                user.says(group, text);
            }
        }
    });
    outcome.is_silence();
}

#[test]
fn where_the_bot_sees_all_a_bare_code_is_a_guess_from_whoever_has_the_turn() {
    for is_admin in [false, true] {
        let world = if is_admin { World::new() } else { Setup::new().privacy_off().start() };
        let club @ Club { alice, bob, carol, group } = &Club::new(&world);
        if is_admin {
            alice.promotes_bot(group).is_silence();
        }
        club.begun("");
        alice.says(group, "9345").is_silence();
        carol.says(group, "9345").is_silence();
        bob.says(group, "5 6 3 4").message().has("2. 5634  1🐂 1🐄");
    }
}

#[test]
fn an_overheard_zero_gives_nothing_up() {
    let world = Setup::new().privacy_off().start();
    let Club { alice, group, .. } = &Club::new(&world);
    alice.says(group, "/new").message();
    alice.says(group, "0").is_silence();
    alice.says(group, world.secret(group)).message().has("🎉");
}

#[test]
fn an_overheard_secret_gets_a_warning() {
    let world = Setup::new().privacy_off().start();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    bob.presses(&club.accepted(""), "🎲").is_toast("Your secret is");
    alice.says(group, "1574").is_refusal("Everyone saw that, so it can't be your");
    bob.says(group, "5391").is_silence();
}

#[test]
fn whatever_is_addressed_and_resembles_a_move_gets_a_reply() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    let help = alice.says(group, "/help").message();
    for text in ["1234", "12", "0", "1б2к", "/guess", "/giveup", "/board"] {
        alice.replies(&help, text).is_refusal("no game under way");
    }
    alice.replies(&help, "/weather@bot").is_refusal("I don't know that command");
    for text in TALK {
        alice.tells(text).is_refusal(if text.starts_with('/') {
            "know that command"
        } else {
            "didn't understand"
        });
    }
}

#[test]
fn a_stand_in_is_asked_to_write_as_themselves() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    for command in ["/new", "/duel", "/guess 1234"] {
        alice
            .says_anonymously(group, command)
            .is_refusal("I can't tell who you are when you write as a");
        alice
            .says_as_channel(group, command)
            .is_refusal("I can't tell who you are when you write as a");
    }
}
