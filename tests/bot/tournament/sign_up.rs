//! Before the first round.

use super::Night;
use crate::rig::{BOT_NAME, World, hours, minutes};

#[test]
fn a_stranger_joins_through_the_private_chat_and_nobody_else_can_use_the_link() {
    let world = World::new();
    let ([alice, bob, outsider], group) = (world.users(["Alice", "Bob", "Olga"]), world.group());
    let sign_up = alice.says(&group, "/tournament").message().has("2 minutes a move");
    let pressed = bob.presses(&sign_up, "✅");
    assert!(pressed.edits.is_empty());
    let link = pressed.toast().url.unwrap();
    outsider.opens(&link).is_refusal("in its group");
    let joined = bob.opens(&link);
    joined.to(&bob).has("You are in").has("Puzzle Club");
    assert_eq!(joined.edit().has("1. Bob").lacks("Olga").id, sign_up.id);
    bob.presses(&sign_up, "✅").is_toast("already");

    bob.blocks_bot().edit().lacks("Bob");
    assert!(bob.presses(&sign_up, "✅").toast().url.unwrap().contains(BOT_NAME));
    bob.leaves(&group).ignore();
    world.telegram.with(|state| state.chat(bob.id()).has_bot = true);
    bob.opens(&link).is_refusal("in its group");
}

#[test]
fn options_are_read_as_people_type_them_or_refused_with_the_cause() {
    let world = World::new();
    let alice = world.user("Alice");
    for options in
        ["5 30s", "30 seconds, 5 rounds", "rounds: five, half a minute", "5 туров по 30с"]
    {
        let sign_up = alice.says(&world.group(), format!("/tournament {options}")).message();
        sign_up.has("5 rounds").has("30 seconds a move");
    }
    let group = world.group();
    for (options, cause) in
        [("5 digits", "digits"), ("11", "1 to 10"), ("0", "1 to 10"), ("3 4", "4"), ("5s", "30 s")]
    {
        alice.says(&group, format!("/tournament {options}")).is_refusal(cause);
    }
    alice.tells("/tournament").is_refusal("groups");
}

#[test]
fn only_its_starter_or_an_admin_begins_or_cancels_it() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 3, "");
    let ([alice, bob, carol], group) = (&night.players[..].as_array().unwrap(), &night.group);
    let sign_up = night.table();
    let elsewhere = world.group();
    elsewhere.promote(bob);
    let own = bob.says(&elsewhere, "/rules").message();
    for label in ["▶️", "❌"] {
        bob.presses(&sign_up, label).is_toast("an admin");
        let data = sign_up.button(label).data.clone().unwrap();
        bob.presses_data(&own, &data).is_toast("This button no longer works");
        bob.presses_data(&bob.tells("/rules").message(), &data)
            .is_toast("This button no longer works");
    }
    bob.replies(&sign_up, "/cancel").is_refusal("an admin");

    carol.presses(&sign_up, "🚪").edit().lacks("Carol");
    carol.presses(&sign_up, "🚪").is_toast("aren't in");
    alice.presses(&sign_up, "▶️").is_toast("at least 3");
    carol.presses(&sign_up, "✅").edit().has("3. Carol");
    group.promote(carol);
    night.hears(carol.presses(&sign_up, "▶️")).to(group).has("round 1 of 3");
    alice.presses(&sign_up, "▶️").is_toast("already begun");
    alice.presses(&sign_up, "❌").is_toast("This button no longer works");

    let pair = night.pairs()[0];
    let olga = world.user("Olga");
    group.promote(&olga);
    night.hears(olga.replies(&sign_up, "/cancel")).to(group).has("cancelled").lacks("🏆");
    assert!(night.table().has("cancelled").keyboard.is_empty());
    // Its duel plays on, so that cancelling is no escape from a loss.
    night.open(pair);
    night.finish(pair);
    night.last_to(pair[1]).has("🏆").lacks("In the tournament");
    night.last_to(group).has("cancelled");
}

#[test]
fn a_group_has_one_at_a_time_and_one_that_is_not_begun_lapses() {
    let world = World::new();
    let night = Night::signed_up(&world, world.group(), 2, "");
    let (bob, sign_up) = (&night.players[1], night.table());
    let second = bob.says(&night.group, "/tournament 5").message().has("already on");
    assert_eq!(second.reply_to, Some(sign_up.id));
    bob.replies(&sign_up, "1234").is_refusal("private chat");
    bob.says(&night.group, "/cancel").is_refusal("its table");
    bob.replies(&sign_up, "good luck, everyone").is_silence();

    world.fast_forward(hours(23)).is_silence();
    assert!(world.fast_forward(minutes(61)).edit().has("Nobody began it").keyboard.is_empty());
    bob.presses(&sign_up, "✅").is_toast("over");
    let next = bob.says(&night.group, "/tournament").message();
    bob.presses(&next, "❌").edit().has("cancelled");
    world.fast_forward(hours(7 * 24) + minutes(1)).is_silence();
    assert_eq!(world.db.number("SELECT COUNT(*) FROM tournaments"), 0);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM entrants"), 0);
}

#[test]
fn sixty_four_of_the_longest_names_fit_and_one_more_is_refused() {
    let world = World::new();
    let group = world.group();
    let players: Vec<_> =
        (0..65).map(|_| world.user_with(&"👍🏽".repeat(30), None, Some("en"))).collect();
    let sign_up = players[0].says(&group, "/tournament").message();
    for player in &players[..64] {
        let link = player.presses(&sign_up, "✅").toast().url.unwrap();
        player.opens(&link).message();
    }
    players[64].presses(&sign_up, "✅").is_toast("full");
    let begun = players[0].presses(&sign_up, "▶️");
    begun.to(&group).has("round 1 of 6").has("more");
    begun.edit().has("more").has("Ties are broken");
    assert_eq!(begun.messages().len(), 65);
}
