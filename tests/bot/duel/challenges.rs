//! Finding an opponent, for the first time or again.

use serde_json::json;

use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::{Message, Person, World},
};

#[test]
fn an_open_challenge_is_for_anyone_but_its_maker() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let challenge = alice.says(group, "/duel").message().has("Alice");
    assert!(!challenge.silent);

    alice.presses(&challenge, "✅").is_toast("You can't duel yourself");
    alice.says(group, "/accept").is_refusal("You can't duel yourself");
    bob.presses(&challenge, "❌").is_toast("This button is for someone else");
    carol.says(group, "/accept").message().has("Alice").has("Carol").has_button("🎲");
}

#[test]
fn a_reply_or_a_mention_makes_a_challenge_personal() {
    let ways: [fn(&Club) -> Message; 3] = [
        |club| club.alice.says(&club.group, "/duel @BoB").message(),
        |club| club.alice.replies(&club.bob.says(&club.group, "hi").posted(), "/duel").message(),
        |Club { alice, bob, group, .. }| {
            alice.sends(alice.draft(group, "/duel Bob 2m").mentioning(&bob.person)).message()
        },
    ];
    let world = World::new();
    for challenge in ways {
        let club @ Club { bob, carol, group, .. } = &Club::new(&world);
        let challenge = challenge(club);
        carol.presses(&challenge, "✅").is_toast("This challenge is for someone else");
        carol.presses(&challenge, "❌").is_toast("This button is for someone else");
        carol.says(group, "/accept").is_refusal("challenge");
        bob.presses(&challenge, "✅").message().has_button("🎲");
    }
}

#[test]
fn a_comment_under_a_channels_post_challenges_anyone() {
    let world = World::new();
    let Club { alice, bob, group, .. } = &Club::new(&world);
    let post = alice.sends(Message {
        from: Person::linked_channel(),
        sender_chat: Some(json!({ "id": -1_003_000_000_001_i64, "type": "channel" })),
        extra: json!({ "is_automatic_forward": true }),
        ..alice.draft(group, "Today's news")
    });
    let challenge = alice.replies(&post.posted(), "/duel").message();
    bob.presses(&challenge, "✅").message().has_button("🎲");
}

#[test]
fn a_challenge_can_be_withdrawn_or_declined() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    for (who, how) in
        [(alice, "❌"), (alice, "/cancel"), (alice, "/giveup"), (bob, "❌"), (bob, "/cancel")]
    {
        let challenge = alice.says(group, "/duel @bob").message();
        carol.says(group, "/cancel").is_refusal("There is nothing to cancel");
        let end = if how == "❌" { who.presses(&challenge, how) } else { who.says(group, how) };
        end.message().has(if who.id() == bob.id() { "@bob declines" } else { "withdrawn" });
        bob.presses(&challenge, "✅").is_toast("This button no longer works");
    }
}

#[test]
fn nobody_duels_themselves_or_another_bot() {
    let world = World::new();
    let Club { alice, group, .. } = &Club::new(&world);
    alice.says(group, "/duel @alice").is_refusal("You can't duel yourself");
    alice.replies(&alice.says(group, "hi").posted(), "/duel").is_refusal("You can't duel yourself");
    alice
        .replies(&group.other_bot_posts(), "/duel@bot")
        .is_refusal("Bots, channels and anonymous admins can't");
}

#[test]
fn nobody_has_two_duels_in_one_chat() {
    let world = World::new();
    let club @ Club { alice, bob, carol, group } = &Club::new(&world);
    club.accepted("");
    alice.says(group, "/duel").is_refusal("You already have a duel here");
    let carols = carol.says(group, "/duel").message();
    bob.presses(&carols, "✅").is_toast("You already have a duel here");

    Club { group: world.group(), ..club.clone() }.accepted("").has_button("🎲");
}

#[test]
fn accepting_a_challenge_withdraws_ones_own() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let [alices, bobs] = [alice, bob].map(|user| user.says(group, "/duel").message());
    bob.presses(&alices, "✅").ignore().with_button("🎲");
    carol.presses(&bobs, "✅").is_toast("This button no longer works");
}

#[test]
fn of_several_who_accept_at_once_one_plays_and_the_rest_are_told() {
    let world = World::new();
    let Club { alice, bob, carol, group } = &Club::new(&world);
    let dave = &world.user("Dave");
    let challenge = alice.says(group, "/duel").message();
    let outcome = world.at_once(|| {
        for user in [bob, carol, dave] {
            user.presses(&challenge, "✅");
        }
    });
    outcome.message().has("Bob").lacks("Carol").lacks("Dave");
    let told = outcome.toasts.iter().filter(|toast| toast.text.contains("has already been taken"));
    assert_eq!(told.count(), 2);
}

#[test]
fn an_abandoned_challenge_blocks_nobody() {
    let world = World::new();
    let club @ Club { carol, group, .. } = &Club::new(&world);
    carol.says(group, "/duel").message();
    club.begun("").has("1. 7208");
    carol.says(group, "/new").message().has_button("🏳️");
}

#[test]
fn a_used_link_lets_no_third_person_in() {
    let world = World::new();
    let Club { alice, bob, carol, .. } = &Club::new(&world);
    let invitation = alice.presses(&alice.tells("/duel").message(), "link").message();
    let link = invitation.text.split_whitespace().find(|word| word.starts_with("https:")).unwrap();
    bob.opens(link).ignore().to(bob).has_button("🎲");
    carol.opens(link).is_refusal("This link has already been used");
    bob.tells("/giveup").ignore();
    carol.opens(link).is_refusal("This link has lapsed, or isn't valid");
}

#[test]
fn options_come_in_any_order_and_either_language() {
    let world = World::new();
    for options in ["manual 2m 3", "3 вручную 2 мин"] {
        let club @ Club { alice, bob, .. } = &Club::new(&world);
        let keypad = club.accepted(options).has("2 min");
        alice.tells("/secret 123").message();
        let board = bob.tells("/secret 456").ignore().to(&club.group);
        bob.replies(&board, "789").message().has("❓ 789");
        alice.presses(&keypad, "🎲").is_toast("can't be changed after the first move");
    }
    let Club { alice, group, .. } = &Club::new(&world);
    for (options, why) in [
        ("29s", "from 30 seconds"),
        ("8d", "to 7 days"),
        ("7", "3 to 6 digits"),
        ("blindfold", "“blindfold”"),
    ] {
        alice.says(group, format!("/duel {options}")).is_refusal(why);
    }
}

#[test]
fn a_rematch_needs_both_and_swaps_who_guesses_first() {
    let world = World::new();
    for alice_offers in [true, false] {
        let club @ Club { alice, bob, carol, .. } = &Club::new(&world);
        let result = alice.replies(&club.begun(""), "/giveup").message();
        let (first, second) = if alice_offers { (alice, bob) } else { (bob, alice) };

        carol.presses(&result, "🔁").is_toast("This button is for someone else");
        let offer = first.presses(&result, "🔁").message().lacks_button("🎲");
        first.presses(&result, "🔁").is_toast("The rematch is offered; now it's up to your");
        first.presses(&offer, "✅").is_toast("You can't duel yourself");
        carol.presses(&offer, "✅").is_toast("This challenge is for someone else");
        second.presses(&result, "🔁").message().has_button("🎲");

        let board = club.set_secrets();
        bob.replies(&board, ALICES_SECRET).is_refusal("It's not your turn to guess");
        alice.replies(&board, BOBS_SECRET).message().has("4🐂 0🐄");
    }
}

#[test]
fn whoever_offered_a_rematch_in_vain_can_still_take_the_others_offer() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &Club::new(&world);
    let result = alice.replies(&club.begun(""), "/giveup").message();
    bob.presses(&alice.presses(&result, "🔁").message(), "❌").message();
    bob.presses(&result, "🔁").message();
    alice.presses(&result, "🔁").message().has_button("🎲");
}
