//! Games that live in one message, in a chat that the bot isn't in.

use super::{edited, keeps_secrets, key_in, tap};
use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Message, World, hours},
    shortcuts::{places, with_inline_mode as start},
};

fn friends(world: &World) -> Club<'_> {
    Club::in_group(world, world.group().without_bot())
}

/// Accepts an invitation and sets both secrets.
fn open(Club { alice, bob, .. }: &Club, invitation: &Message) -> Message {
    let secrets = edited(&bob.presses(invitation, "✅"));
    tap(alice, &secrets, &ALICES_SECRET[..3]);
    alice.presses(&secrets, "4").edits.iter().for_each(keeps_secrets);
    tap(bob, &secrets, &BOBS_SECRET[..3]);
    edited(&bob.presses(&secrets, "1"))
}

#[test]
fn a_duel_is_played_to_its_review_and_rematch_in_one_message() {
    let world = start();
    let club @ Club { alice, bob, carol, group } = &friends(&world);
    let invitation = alice.offers(group, "", "Duel").has("both at once").has("no clock");
    alice.presses(&invitation, "✅").is_toast("You can't duel yourself");
    let board = open(club, &invitation);
    carol.presses(&invitation, "✅").is_toast("This challenge has already been taken");
    carol.presses(&board, "1").is_toast("This button is for someone else");

    keeps_secrets(&edited(&key_in(alice, &board, "9876")).has("9876"));
    world.restart().is_silence();
    let result = edited(&key_in(bob, &board, ALICES_SECRET)).has("🏆 Bob");
    assert_eq!(result.id, invitation.id);
    assert_eq!(places(&carol.tells("/top duel global").message()).len(), 2);
    bob.presses(&invitation, "✅").is_toast("This challenge has already been taken");

    let review = edited(&alice.presses(&result, "Review")).has("9876");
    let review = edited(&bob.presses(&review, "The other round")).has("1574");
    assert_eq!(edited(&bob.presses(&review, "The result")).text, result.text);
    let rematch = edited(&alice.presses(&result, "🔁")).has("rematch");
    carol.presses(&rematch, "✅").is_toast("for someone else");
    edited(&bob.presses(&rematch, "✅")).has_button("🎲");
}

#[test]
fn a_query_stores_nothing_and_one_result_in_two_chats_makes_two_games() {
    let world = start();
    let club @ Club { alice, group, .. } = &friends(&world);
    let other = world.group().without_bot();
    let offers = alice.queries("5m");
    let stored = "SELECT (SELECT COUNT(*) FROM players) + (SELECT COUNT(*) FROM chats) + COUNT(*)";
    assert_eq!(world.db.number(&format!("{stored} FROM games")), 0);
    let [first, second] =
        [group, &other].map(|chat| alice.sends_result(chat, &offers.results[0].1));
    let boards = [open(club, &first), open(club, &second)];
    edited(&key_in(alice, &boards[0], "9876")).has("9876");
    edited(&key_in(alice, &boards[1], "0123")).lacks("9876");
}

#[test]
fn options_work_and_a_bad_one_is_named() {
    let world = start();
    let club @ Club { alice, bob, carol, group } = &friends(&world);
    let problem = alice.queries("tangerine");
    assert!(problem.results.is_empty() && problem.button.unwrap().contains("tangerine"));

    let named = alice.offers(group, "@bob 5 2h", "Duel").has("5 digits").has("2 h");
    carol.presses(&named, "✅").is_toast("This challenge is for someone else");
    edited(&bob.presses(&named, "✅"));

    let board = open(club, &alice.offers(group, "manual", "Duel"));
    let asked = edited(&key_in(bob, &board, "7208"));
    edited(&alice.presses(&asked, "0🐂 1🐄")).has("1. 7208  0🐂 1🐄");

    let with_bot = alice.offers(group, "bot easy", "Duel");
    bob.presses(&with_bot, "✅").is_toast("This button is for someone else");
    edited(&alice.presses(&with_bot, "✅")).has_button("🎲");
}

#[test]
fn a_game_is_in_the_senders_language() {
    let world = start();
    let (anya, bob) = (world.user_with("Anya", None, Some("ru")), world.user("Bob"));
    let invitation = anya.offers(&world.group().without_bot(), "", "Дуэль");
    assert!(invitation.is_russian() && edited(&bob.presses(&invitation, "✅")).is_russian());
}

#[test]
fn a_forged_moved_or_old_invitation_starts_nothing() {
    let world = start();
    let Club { alice, bob, group, .. } = &friends(&world);
    let invitation = alice.offers(group, "", "Duel");
    let data = invitation.button("✅").data.clone().unwrap();
    for place in 0..data.len() {
        let mut forged = data.clone();
        forged.replace_range(place..=place, if &data[place..=place] == "1" { "2" } else { "1" });
        bob.presses_data(&invitation, &forged).is_toast("This button no longer works");
    }
    for data in ["open:solo", "set:language:ru", "game:1:giveup", "top:duel:all:yes"] {
        bob.presses_data(&invitation, data).is_toast("This button no longer works");
    }
    bob.presses_data(&bob.tells("/help").message(), &data).is_toast("This button no longer works");
    world.skip(hours(9 * 24)).is_silence();
    bob.presses(&invitation, "✅").is_toast("This button no longer works");
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 0);
}

#[test]
fn a_deleted_message_costs_nobody_the_duel() {
    let world = start();
    let club @ Club { alice, group, .. } = &friends(&world);
    let board = open(club, &alice.offers(group, "30s", "Duel"));
    edited(&key_in(alice, &board, "9876"));
    edited(&key_in(&club.bob, &board, "9876"));
    tap(alice, &board, "0123");
    world.at_once(|| {
        alice.presses(&board, "✅");
        world.delete(&board);
    });
    world.pass(hours(1) / 5).is_silence();
    assert_eq!(world.db.number("SELECT (SELECT COUNT(*) FROM standings) + COUNT(*) FROM games"), 0);
    alice.tells("/history").message().has("void");
}

#[test]
fn the_duel_menu_offers_a_chat_only_where_inline_mode_is_on() {
    let world = start();
    world.user("Alice").tells("/duel").message().has_button("In a chat");
    World::new().user("Alice").tells("/duel").message().lacks_button("In a chat");
}

#[test]
fn a_word_names_the_game_in_any_language() {
    let world = start();
    let alice = world.user("Alice");
    for (query, title, terms) in [
        ("duel", "Duel", "4 digits"),
        ("дуэль 3", "Duel", "3 digits"),
        ("race 5", "Race", "5 digits"),
    ] {
        let [(offered, invitation)] = alice.queries(query).results.try_into().unwrap();
        assert!(offered.contains(title), "{query}: {offered}");
        invitation.has(terms);
    }
}

#[test]
fn the_bots_own_invitation_in_the_private_chat_gets_no_reply() {
    let world = start();
    let alice = world.user("Alice");
    let mut draft = alice.draft(&alice, &alice.queries("").results[0].1.text);
    draft.extra = serde_json::json!({ "via_bot": crate::rig::Person::our_bot().to_json() });
    alice.sends(draft).is_silence();
}
