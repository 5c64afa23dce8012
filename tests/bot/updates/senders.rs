//! Who sent it, and in what form.

use serde_json::json;

use crate::{
    club::Club,
    rig::{Message, Setup, World},
};

#[test]
fn a_caption_is_read_as_text() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    alice.captions(group, "/new").message();
    alice.captions(group, "/guess 0123").message().has("1. 0123");

    let draft = alice.draft(group, "/duel Bob").mentioning(&bob.person);
    let challenge = alice.sends(Message { photo: Some(Vec::new()), ..draft }).message();
    carol.presses(&challenge, "✅").is_toast("This challenge is for someone else");
    bob.presses(&challenge, "✅").message().has_button("🎲");
}

#[test]
fn media_is_answered_as_talk_and_a_service_message_is_not() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    let sends = |fields| alice.sends(Message::service(&alice.person, alice.id(), fields));
    let to_a_photo = alice.captions(&alice, "").message();
    for media in [json!({ "rich_message": { "blocks": [] } }), json!({ "sticker": {} })] {
        assert_eq!(sends(media).message().text, to_a_photo.text);
    }
    sends(json!({ "pinned_message": {} })).is_silence();
    sends(json!({ "yet_to_be_invented": {} })).is_silence();
}

#[test]
fn an_edit_is_asked_for_but_neither_it_nor_a_forward_is_a_guess() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    let guess = alice.tells("0123").ignore().posted();
    let issued = world.telegram.with(|state| state.updates.issued());
    alice.edits(&guess, "4567").ignore();
    assert_eq!(world.telegram.with(|state| state.updates.issued()), issued + 1);
    alice.forwards(&alice, "8901").ignore();
    alice.tells("/board").message().has("1. 0123").lacks("4567").lacks("8901");
}

#[test]
fn a_bot_does_not_play() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let robot = world.other_bot("Robot");
    group.with(|chat| chat.bot_to_bot = true);
    let race = alice.says(group, "/race").message();
    let challenge = alice.says(group, "/duel").message();

    let issued = world.telegram.with(|state| state.updates.issued());
    robot.says(group, "/new@bot").is_silence();
    robot.replies(&race, "0123").is_silence();
    robot.replies(&challenge, "/accept@bot").is_silence();
    robot.presses(&challenge, "✅").is_toast("This button no longer works");
    assert_eq!(world.telegram.with(|state| state.updates.issued()), issued + 4);
    bob.presses(&challenge, "✅").message().has_button("🎲");
    // A stand-in is no bot.
    alice.says_anonymously(group, "/rules@bot").message();
}

#[test]
fn a_player_who_leaves_while_restricted_has_left() {
    let world = World::new();
    let club @ Club { bob, group, .. } = &Club::new(&world);
    club.begun("");
    let muted = |is_member| json!({ "user": bob.person.to_json(), "status": "restricted", "is_member": is_member });
    let change = json!({
        "chat": group.with(|chat| chat.to_json()), "from": bob.person.to_json(), "date": 1,
        "old_chat_member": muted(true), "new_chat_member": muted(false),
    });
    world.act(|state| state.push_raw(json!({ "chat_member": change }))).has("🏆 Alice");
}

#[test]
fn a_duel_outlives_a_membership_that_comes_before_its_migration() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::in_group(&world, world.basic_group());
    club.begun("");
    let supergroup = group.migrate();
    alice.announces_membership(&supergroup).is_silence();
    alice.announces_migration(group).message().has("1. 7208");
    bob.says(&supergroup, "/guess 5634").message().has("2. 5634");
}

#[test]
fn an_unreadable_update_is_logged_without_its_content() {
    let world = Setup::new().child_process().start();
    let alice = world.user("Alice");
    let (from, chat) = (alice.person.to_json(), json!({ "id": alice.id(), "type": "private" }));
    let text = "/secret tangerine";
    for update in [
        json!({ "message": { "message_id": 1, "date": 1, "from": from, "text": text } }),
        json!({ "message": { "message_id": 1, "date": 1, "chat": chat, "text": [text] } }),
        json!({ "callback_query": { "from": from, "data": text } }),
        // Not asked for, and so no fault.
        json!({ "yet_to_be_invented": { "text": text } }),
    ] {
        world.act(|state| state.push_raw(update)).is_silence();
    }
    assert_eq!(world.metric("bulls_unreadable_updates_total"), Some(3.0));
    world.stop();
    assert_eq!(world.log().matches("unreadable update").count(), 3);
    assert!(!world.log().contains("tangerine"));
}
