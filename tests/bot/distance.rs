//! Duels between two private chats: by link, and from the queue.

use crate::rig::hours;
use crate::{
    rig::{Fault, Outcome, User, World, minutes},
    shortcuts::{SECRETS, link_from, open_duel_by_link, places},
};

fn queues(user: &User, options: &str) -> Outcome {
    let menu = user.tells(format!("/duel {options}")).message();
    user.presses(&menu, &menu.keyboard[1][0].label)
}

/// Plays a duel that has just been joined, between an English and a Russian speaker.
fn play_out(joined: Outcome, alice: &User, boris: &User) {
    let both = |outcome: Outcome| {
        let [hers, his] = [alice, boris].map(|user| outcome.all_to(user).pop().unwrap());
        assert!(!hers.is_russian() && his.is_russian(), "{hers}\n{his}");
        assert_eq!(hers.rows(), his.rows());
        [hers, his]
    };
    let [keypad, _] = both(joined).map(|message| message.has("Alice").has("Boris"));
    for digit in ["1", "5", "7", "4"] {
        alice.presses(&keypad, digit).is_toast(digit);
    }
    let [hers, his] = both(boris.tells(SECRETS[1]));
    hers.lacks(SECRETS[1]);
    his.lacks(SECRETS[0]);

    both(boris.tells("7208"))[0].has("1. 7208  0🐂 1🐄");
    alice.tells("0123").is_refusal("It's not your turn to guess");
    both(boris.tells(SECRETS[0]))[0].has("2. 1574  4🐂 0🐄");
    for result in both(alice.tells(SECRETS[1])) {
        result.has("🏆 Alice").has(SECRETS[0]).has(SECRETS[1]).has("1517").has_button("🔁");
    }
    assert_eq!(places(&alice.tells("/top").message()), ["1. Alice", "2. Boris"]);
}

#[test]
fn friends_duel_by_link_each_in_their_own_language() {
    let world = World::new();
    let (alice, boris) = (world.user("Alice"), world.user_with("Boris", None, Some("ru")));
    play_out(boris.opens(&link_from(&alice, "")), &alice, &boris);
}

#[test]
fn strangers_duel_from_the_queue_each_in_their_own_language() {
    let world = World::new();
    let (alice, boris) = (world.user("Alice"), world.user_with("Boris", None, Some("ru")));
    queues(&alice, "").message().has_button("❌");
    play_out(queues(&boris, ""), &alice, &boris);
}

#[test]
fn a_link_works_once_and_not_for_its_maker() {
    let world = World::new();
    let [alice, bob, carol] = world.users(["Alice", "Bob", "Carol"]);
    let link = link_from(&alice, "");
    alice.opens(&link).is_refusal("You can't duel yourself");
    assert_eq!(bob.opens(&link).messages().len(), 2);
    carol.opens(&link).is_refusal("used");

    alice.tells(SECRETS[0]).message();
    bob.tells(SECRETS[1]).ignore();
    bob.tells("/claim 0123").ignore().has("🏆 Alice");
    carol.opens(&link).is_refusal("used");
}

#[test]
fn a_lapsed_withdrawn_or_forged_link_says_so() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let withdrawn = link_from(&alice, "");
    alice.tells("/cancel").message();
    let lapsed = link_from(&alice, "");
    world.fast_forward(minutes(24 * 60 + 1)).to(&alice);

    let (stem, _) = lapsed.rsplit_once('_').unwrap();
    // A modified client can read a game's id from its buttons.
    let challenge = alice.says(&group, "/duel@bot").message();
    let data = challenge.button("✅").data.clone().unwrap();
    let id = data.split(|c: char| !c.is_ascii_alphanumeric()).max_by_key(|part| part.len());
    let forged = ["1f", "zz", "", id.unwrap()].map(|id| format!("{stem}_{id}"));
    for link in forged.iter().chain([&withdrawn, &lapsed]) {
        bob.opens(link).is_refusal("link");
    }
}

#[test]
fn the_queue_pairs_those_who_ask_for_the_same_terms() {
    let world = World::new();
    let [alice, bob, carol, dave] = world.users(["Alice", "Bob", "Carol", "Dave"]);
    queues(&alice, "manual").to(&alice);
    queues(&alice, "manual").to(&alice).has("Looking for an opponent");
    queues(&bob, "").to(&bob);
    let paired = queues(&carol, "manual");
    paired.to(&alice).has("Carol");
    paired.to(&carol).has("Alice");
    queues(&dave, "manual").to(&dave).has_button("❌");
}

#[test]
fn a_wait_ends_by_cancelling_by_blocking_or_after_a_day() {
    let world = World::new();
    let [alice, bob, carol, dave] = world.users(["Alice", "Bob", "Carol", "Dave"]);
    queues(&alice, "1h").to(&alice);
    alice.tells("/cancel").message().has("search is cancelled");
    queues(&bob, "1h").to(&bob);
    bob.blocks_bot().is_silence();
    queues(&carol, "1h").to(&carol);
    world.fast_forward(hours(23)).is_silence();
    let lapsed = world.fast_forward(hours(2)).to(&carol).has("Nobody turned up");
    queues(&dave, "1h").to(&dave).has_button("❌");
    carol.presses(&lapsed, "Anyone").ignore().to(&dave).has("Carol");
}

#[test]
fn blocking_the_bot_resigns_and_before_the_first_move_cancels() {
    let world = World::new();
    let [alice, bob, carol] = world.users(["Alice", "Bob", "Carol"]);
    open_duel_by_link([&alice, &bob], "").ignore();
    bob.blocks_bot().to(&alice).lacks("🏆");
    open_duel_by_link([&alice, &carol], "").ignore();
    carol.tells("0123").ignore();
    carol.blocks_bot().to(&alice).has("🏆 Alice");
}

#[test]
fn manual_answers_and_the_clock_work_at_a_distance() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    open_duel_by_link([&alice, &bob], "manual 1m").ignore();
    let asked = bob.tells("7208");
    bob.presses_data(&asked.to(&bob), asked.to(&alice).button("0🐂 1🐄").data.as_ref().unwrap())
        .is_toast("Only the player whose secret is being");
    alice.tells("0 1").ignore().to(&bob).has("1. 7208  0🐂 1🐄");
    let late = world.pass(minutes(2));
    for user in [&alice, &bob] {
        late.all_to(user).pop().unwrap().has("🏆 Alice");
    }
}

#[test]
fn only_the_player_who_must_act_is_told_how() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    let opened = open_duel_by_link([&alice, &bob], "manual");
    let [hers, his] = [&alice, &bob].map(|user| opened.all_to(user).pop().unwrap());
    his.has("your turn").has("Send").has("/claim");
    hers.has("Waiting for Bob").lacks("Send").lacks("/claim").has_button("👁");

    let asked = bob.tells("7208");
    asked.to(&alice).has("❓ 7208").has("how many bulls").has_button("0🐂 1🐄");
    asked.to(&bob).has("❓ 7208").has("Waiting for Alice").lacks("Tap").lacks_button("0🐂 1🐄");
}

#[test]
fn only_the_player_who_must_act_is_reminded() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    open_duel_by_link([&alice, &bob], "10m").ignore();
    world.pass(minutes(6)).to(&bob).has("Reminder");
}

#[test]
fn the_menus_bot_plays_the_length_that_was_asked_for() {
    let world = World::new();
    let alice = world.user("Alice");

    let menu = alice.tells("/duel 5").message().has("5 digits");
    alice.presses(&menu, "Easy").message().has("Easy bot").has("5 digits");
}

#[test]
fn a_clock_waits_for_the_prompt_in_its_own_players_chat() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    open_duel_by_link([&alice, &bob], "manual 1m").ignore();
    world.fail(Fault::too_many_requests(120).in_chat(alice.id()));
    bob.tells("7208").to(&bob);
    world.pass(minutes(2)).to(&alice).has("❓ 7208");
    alice.tells("0 1").ignore().to(&bob).has("1. 7208  0🐂 1🐄");
}

#[test]
fn a_rematch_needs_both_and_swaps_who_guesses_first() {
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    open_duel_by_link([&alice, &bob], "").ignore();
    let result = bob.tells("/claim 0123").ignore().to(&bob);
    let offer = bob.presses(&result, "🔁").ignore().to(&alice);
    alice.presses(&offer, "✅").ignore();
    alice.tells(SECRETS[0]).message();
    bob.tells(SECRETS[1]).ignore();
    alice.tells("9345").ignore().to(&bob).has("1. 9345  1🐂 2🐄");
    bob.tells("0123").is_refusal("It's not your turn to guess");
}
