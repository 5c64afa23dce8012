//! `/race`: one secret for a whole group.

use crate::{
    rig::{Setup, World, minutes},
    shortcuts::{line, misses, open_duel},
};

#[test]
fn anyone_guesses_on_one_board_and_the_finder_wins() {
    let world = World::new();
    let ([alice, bob, carol], group) = (world.users(["Alice", "Bob", "Carol"]), world.group());
    let board = alice.says(&group, "/race@bot").message();
    let secret = world.secret(&group);
    let miss = misses(secret).next().unwrap();
    assert!(bob.replies(&board, miss).message().silent);
    carol.replies(&board, miss).is_refusal("was move 1");
    carol.replies(&board, "1123").is_refusal("The digit 1 repeats");
    assert_eq!(carol.says(&group, "/race@bot").message().rows().len(), 1, "it is the same race");

    let result = carol.says(&group, format!("/g@bot {secret}")).message().has("🏆 Carol");
    assert!(line(&result, &format!("1. {miss}")).contains("Bob"));
    bob.replies(&board, secret).is_refusal("That game is over");
    assert_eq!(bob.presses(&result, "🔁").message().rows(), []);
    carol.presses(&result, "🔁").is_toast("no longer works");
}

#[test]
fn of_two_who_find_it_together_the_first_wins() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let board = alice.says(&group, "/race@bot 3").message();
    let secret = world.secret(&group);
    let outcome = world.at_once(|| drop([&bob, &alice].map(|user| user.replies(&board, secret))));
    outcome.has("🏆 Bob");
    outcome.has("⚠️");
}

#[test]
fn a_race_takes_replies_and_the_guesses_of_those_with_no_move_to_make() {
    let world = Setup::new().privacy_off().start();
    let [keeper, guesser, soloist, idler] = world.users(["Keeper", "Guesser", "Soloist", "Idler"]);
    let group = world.group();
    open_duel(&group, [&keeper, &guesser], "");
    let race = idler.says(&group, "/race").message();
    let mut codes = misses(world.secret(&group));
    soloist.says(&group, "/new").message();
    idler.says(&group, "/board").message();

    for (user, is_for_the_race) in
        [(&guesser, false), (&soloist, false), (&keeper, true), (&idler, true)]
    {
        let board = user.says(&group, codes.next().unwrap()).message();
        assert_eq!(board.text.contains("Race"), is_for_the_race, "{board}");
    }
    assert_eq!(guesser.replies(&race, codes.next().unwrap()).message().rows().len(), 3);
    idler.says(&group, "1123").is_silence();
}

#[test]
fn only_the_starter_or_an_admin_ends_a_race() {
    let world = World::new();
    let ([alice, bob, admin], group) = (world.users(["Alice", "Bob", "Ada"]), world.group());
    group.promote(&admin);
    for (ender, by_button) in [(&alice, false), (&alice, true), (&admin, false), (&admin, true)] {
        let board = alice.says(&group, "/race@bot").message();
        let secret = world.secret(&group);
        bob.says(&group, "/giveup@bot").is_refusal("Only whoever started the race, or an admin");
        bob.replies(&board, "0").is_refusal("Too few digits: 1, and I need 4");
        bob.presses(&board, "🏳️").is_toast("Only whoever started the race, or an admin");
        let ending = if by_button {
            let question = ender.presses(&board, "🏳️").message();
            bob.presses(&question, "✅").is_toast("This button is for someone else");
            ender.presses(&question, "✅")
        } else {
            ender.says(&group, "/giveup@bot")
        };
        ending.message().has(secret).lacks("🏆");
    }
}

#[test]
fn an_admin_is_asked_before_ending_a_race_that_is_not_on_the_screen() {
    let world = World::new();
    let ([alice, bob, admin], group) = (world.users(["Alice", "Bob", "Ada"]), world.group());
    group.promote(&admin);
    alice.says(&group, "/race@bot").message();
    let secret = world.secret(&group);
    alice.says(&group, "/duel@bot").message();
    bob.says(&group, "/giveup@bot").is_refusal("Only whoever started the race, or an admin");
    let question = admin.says(&group, "/giveup@bot").message().has("end the race for everyone");
    group.demote(&admin);
    admin.presses(&question, "✅").is_toast("admin");
    group.promote(&admin);
    admin.presses(&question, "✅").message().has(secret);
}

#[test]
fn a_race_lapses_an_hour_after_its_last_guess() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    let board = alice.says(&group, "/race@bot").message();
    let secret = world.secret(&group);
    world.pass(minutes(2)).is_silence();
    alice.replies(&board, misses(secret).next().unwrap()).message();
    world.pass(minutes(59)).is_silence();
    world.pass(minutes(2)).message().has(secret).lacks("🏆");
}

#[test]
fn the_hundredth_miss_ends_a_race() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    let board = alice.says(&group, "/race@bot").message();
    let secret = world.secret(&group);
    let outcome =
        world.at_once(|| misses(secret).take(100).for_each(|c| drop(alice.replies(&board, c))));
    outcome.messages().pop().unwrap().has("hundredth miss").has(secret).lacks("🏆");
}

#[test]
fn a_race_needs_a_group() {
    World::new().user("Alice").tells("/race").is_refusal("A race needs a group");
}

#[test]
fn a_race_keeps_to_the_ban_on_a_leading_zero_and_says_so() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    group.promote(&alice);
    alice.presses(&alice.says(&group, "/settings@bot").message(), "No leading 0").edit();
    // Without the ban, one secret in ten would start with 0.
    for _ in 0..60 {
        alice.says(&group, "/race@bot").message().has("start with 0");
        assert_ne!(world.secret(&group).digits()[0], 0);
        alice.says(&group, "/giveup@bot").message();
    }
}
