//! Comments under a post, old messages in a forum, and a channel's direct messages.

use serde_json::json;

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Message, World, minutes},
};

/// Plays a duel from its challenge to its rematch's first guess. Returns all that the group saw.
fn duel_and_rematch(world: &World, club: &Club, challenge: Message) -> Vec<Message> {
    let Club { alice, bob, group, .. } = club;
    let mut said = vec![bob.presses(&challenge, "✅").message(), challenge];
    let board = club.set_secrets();
    said.push(bob.replies(&board, "1123").is_refusal("The digit 1 repeats"));
    said.push(bob.replies(&board, "7208").message());
    said.push(bob.presses(&board, "🏳️").message());
    said.extend(world.pass(minutes(6)).messages());
    said.extend(bob.replies(&board, ALICES_SECRET).messages());
    // As a new comment, so that the result has something else that it could reply to.
    let end = alice.says(group, format!("/guess@bot {BOBS_SECRET}"));
    said.extend(end.messages());
    said.extend(alice.presses(&end.with_button("🔁"), "🔁").messages());
    said.push(bob.presses(said.last().unwrap(), "✅").message());
    said.push(club.set_secrets());
    said.push(alice.replies(said.last().unwrap(), "7208").message().has("1. 7208"));
    said.push(board);
    said
}

#[test]
fn a_duel_in_comments_stays_there_with_its_rematch() {
    let world = World::new();
    for post in [
        json!({ "text": "Today's news" }),
        json!({ "dice": { "emoji": "🎲", "value": 3 } }),
        json!({ "rich_message": { "blocks": [] } }),
    ] {
        let club = Club::in_group(&world, world.group().comments(post));
        // Bob can take it, so it isn't aimed at the post.
        let challenge = club.alice.says(&club.group, "/duel@bot").message();
        for message in duel_and_rematch(&world, &club, challenge) {
            assert_eq!(message.thread, club.group.post, "{message}");
        }
        club.alice.leaves(&club.group).ignore();
    }
}

#[test]
fn so_does_a_duel_that_answers_another_comment_in_a_text_or_a_caption() {
    let world = World::new();
    for photo in [None, Some(Vec::new())] {
        let club = Club::in_group(&world, world.group().comments(json!({ "text": "News" })));
        let comment = club.bob.says(&club.group, "anyone for a game?").posted();
        let command = club.alice.draft(&club.group, "/duel@bot");
        let challenge =
            club.alice.sends(Message { reply_to: Some(comment.id), photo, ..command }).message();
        club.carol.presses(&challenge, "✅").is_toast("This challenge is for someone else");
        for message in duel_and_rematch(&world, &club, challenge) {
            assert_eq!(message.thread, club.group.post, "{message}");
        }
        club.alice.leaves(&club.group).ignore();
    }
}

#[test]
fn an_ordinary_reply_begins_no_thread() {
    let world = World::new();
    let club @ Club { alice, bob, group, .. } = &Club::new(&world);
    let challenge = alice.replies(&bob.says(group, "hi").posted(), "/duel@bot").message();
    assert_eq!(bob.presses(&challenge, "✅").message().reply_to, None);
    let guess = bob.replies(&club.set_secrets(), "7208");
    assert_eq!(guess.message().reply_to, Some(guess.posted().id));
}

#[test]
fn a_game_begun_under_an_old_message_stays_in_its_topic() {
    let world = World::new();
    let (alice, topic) = (world.user("Alice"), world.forum().open_topic());
    let board = alice.says(&topic, "/new").message();
    let result = alice.replies(&board, world.secret(&topic)).message();
    world.age(&result);
    let board = alice.presses(&result, "🔁").message();
    let next = alice.replies(&board, world.secret(&topic)).message();
    assert_eq!([board.topic, next.topic], [topic.topic; 2]);
}

#[test]
fn in_a_channels_direct_messages_each_person_is_answered_in_their_own_topic() {
    let world = World::new();
    let chat = &world.direct_messages();
    for user in world.users(["Alice", "Bob"]) {
        let board = user.says(chat, "/new").message();
        let result = user.replies(&board, world.secret(chat)).message().has("🎉");
        let card = user.says(chat, "/stats").message();
        assert!(card.photo.is_some());
        world.age(&result);
        let again = user.presses(&result, "🔁").message();
        let end = user.replies(&again, world.secret(chat)).message();
        for message in [board, result, card, again, end] {
            assert_eq!(message.direct_topic, Some(user.id()), "{message}");
        }
    }
}
