//! The shortest ways through the bot, in each way of running it.

use bulls_and_cows::game::Length;

use crate::rig::hours;
use crate::rig::{Setup, World};

fn wins_a_solo_game(world: &World) {
    let alice = world.user("Alice");
    let board = alice.tells("/new").message();
    let secret = world.secret(&alice);
    alice.tells("1123").is_refusal("The digit 1 repeats");
    alice.solves(&board, Length::STANDARD).has("🎉").has(secret).has_button("🔁");
}

#[test]
fn a_game_is_played_by_polling() {
    wins_a_solo_game(&World::new());
}

#[test]
fn a_game_is_played_by_webhook() {
    wins_a_solo_game(&Setup::new().webhook().start());
}

#[test]
fn a_game_is_played_with_the_real_binary() {
    wins_a_solo_game(&Setup::new().child_process().start());
}

#[test]
fn a_game_outlives_a_restart() {
    let world = World::new();
    let alice = world.user("Alice");
    alice.tells("/new").message();
    world.stop();
    alice.tells(world.secret(&alice));
    world.start().has("🎉");
    world.redeliver().is_silence();
}

#[test]
fn a_challenge_lapses_as_time_passes() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let challenge = alice.says(&group, "/duel@bot").message().has_button("✅");
    bob.says(&group, "hi").is_silence();
    world.fast_forward(hours(23)).is_silence();
    world.fast_forward(hours(2)).ignore();
    bob.presses(&challenge, "✅").is_toast("This button no longer works");
}

#[test]
#[should_panic(expected = "nobody read")]
fn a_reply_that_nobody_reads_fails_a_test() {
    World::new().user("Alice").tells("/new");
}
