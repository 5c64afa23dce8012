//! One player's wait while others ask for all that they can.

use std::{thread::sleep, time::Instant};

use bulls_and_cows::game::{Code, Length};

use super::{add_latency, begin_duel, events, finish, post, setup, time_until};
use crate::{
    milliseconds, report,
    rig::{User, World, seconds, telegram::Event},
};

const REVIEWERS: usize = 10;
const LONG_GAME: usize = 60;

/// The guess comes two seconds after the flood, which has by then taken all that it may.
pub fn guess_beside_a_flood() {
    println!("A member's guess while a neighbour floods the group");
    for (what, lines, count) in [
        ("40 of /new and /giveup, ms", ["/new@bot", "/giveup@bot"], 40),
        ("600 corrections, ms", ["/answer@bot 2 0", "/answer@bot 0 1"], 600),
    ] {
        let world = setup().start();
        let [flooder, opponent, member] = world.users(["Flooder", "Opponent", "Member"]);
        let group = world.group();
        if lines[0].starts_with("/answer") {
            begin_duel(&group, [&flooder, &opponent], "manual");
        }
        member.says(&group, "/new@bot").message();
        add_latency(&world);
        for line in lines.into_iter().cycle().take(count) {
            post(&world, &flooder, &group, line);
        }
        sleep(seconds(2));
        let guess = post(&world, &member, &group, "/guess@bot 0123");
        let wait = time_until(&world, |message| message.reply_to == Some(guess));
        report(what, milliseconds(wait), "under 2000");
        finish(world);
    }
}

/// Guesses in order teach little, which makes the hardest positions to search.
pub(super) fn poor_guesses(secret: Code, skip: usize) -> impl Iterator<Item = String> {
    let codes = Code::all(secret.length()).filter(move |&code| code != secret);
    codes.skip(skip).map(|code| code.to_string())
}

fn play_long_game(world: &World, user: &User, length: Length, skip: usize) {
    // With it come the boards of the games before, which the bot sends at 15 a second.
    user.tells(format!("/new {}", length.get())).ignore();
    let secret = world.secret(user);
    for guess in poor_guesses(secret, skip).take(LONG_GAME).chain([secret.to_string()]) {
        post(world, user, user, &guess);
    }
}

/// Each reviewer keeps three requests open. The player moves and asks for a hint, again and again.
pub fn hint_beside_reviews() {
    let (world, time) = (setup().start(), seconds(10));
    world.telegram.with(|state| state.flood_limits = false);
    let reviewers: Vec<_> = (0..REVIEWERS).map(|n| world.user(&format!("Reviewer{n}"))).collect();
    let player = world.user("Player");
    player.tells("/new").message();
    let mut guesses = poor_guesses(world.secret(&player), 0).step_by(37);
    let lengths = [Length::STANDARD, Length::all().last().unwrap()].into_iter().cycle();
    for ((user, length), number) in reviewers.iter().zip(lengths).zip(0..) {
        play_long_game(&world, user, length, 100 * number);
    }
    while world.metric("bulls_outbox_depth") != Some(0.0) || !events(&world, seconds(1)).is_empty()
    {
        sleep(seconds(1) / 10);
    }

    add_latency(&world);
    for user in reviewers.iter().cycle().take(3 * REVIEWERS) {
        post(&world, user, user, "/review");
    }
    let (start, mut waits, mut reviews) = (Instant::now(), Vec::new(), 0);
    while start.elapsed() < time {
        let guess = guesses.next().unwrap();
        post(&world, &player, &player, &guess);
        time_until(&world, |message| message.chat == player.id());
        post(&world, &player, &player, "/hint");
        let is_hint = |text: &str| text.contains(&guess) && text.contains('💡');
        waits.push(time_until(&world, |m| m.chat == player.id() && is_hint(&m.text)));
        sleep(seconds(1) / 4);
        for event in events(&world, seconds(0)) {
            let Event::Sent(message) = event else { continue };
            let Some(user) = reviewers.iter().find(|u| u.id() == message.chat) else { continue };
            reviews += u32::from(!message.is_refusal());
            post(&world, user, user, "/review");
        }
    }
    println!("{} hints while {REVIEWERS} users flood reviews of long games", waits.len());
    report("reviews delivered meanwhile", reviews.into(), "");
    report("the slowest hint, ms", milliseconds(waits.into_iter().max().unwrap()), "under 1000");
    let memory = world.process().megabytes("VmHWM").unwrap_or(f64::NAN);
    report("resident memory at its peak, MB", memory, "");
    finish(world);
}
