//! The bot with its default settings, and a fake server that takes 50 ms a call unless a part says
//! otherwise. Each part is one run.

pub mod app;
pub mod connections;
pub mod fairness;
pub mod players;
pub mod race;
pub mod slow_work;

use std::{
    mem,
    time::{Duration, Instant},
};

use crate::rig::{
    Group, Message, PATIENCE, Place, Setup, User, World,
    telegram::{Event, State},
};

const LATENCY: Duration = Duration::from_millis(50);
/// What the challenger keeps.
const SECRET: &str = "9876";

fn setup() -> Setup {
    Setup::new().child_process().sqlite().flood_limits()
}

/// Called once the games are set up, which is quicker without it.
fn add_latency(world: &World) {
    world.telegram.with(|state| state.latency = LATENCY);
}

/// Ends the bot and its unread messages, which a test's world would fail on.
fn finish(world: World) {
    world.stop();
    std::thread::sleep(2 * world.telegram.with(|state| state.latency).max(LATENCY));
    world.telegram.with(|state| state.journal.clear());
}

/// What the bot has done, as soon as there is anything.
fn events(world: &World, patience: Duration) -> Vec<Event> {
    let news = |state: &mut State| Some(mem::take(&mut state.journal)).filter(|j| !j.is_empty());
    world.telegram.wait(patience, news).unwrap_or_default()
}

/// Writes without waiting for the bot, and returns the message's id.
fn post(world: &World, user: &User, place: &impl Place, text: &str) -> i64 {
    let draft = user.draft(place, text);
    world.telegram.with(|state| state.post(draft)).id
}

/// How long it takes until the bot sends a message like this. The journal is left as it is.
fn time_until(world: &World, is_awaited: impl Fn(&Message) -> bool) -> Duration {
    let start = Instant::now();
    let has_come = |event: &Event| matches!(event, Event::Sent(sent) if is_awaited(sent));
    let came = world.telegram.wait(PATIENCE, |s| s.journal.iter().any(has_come).then_some(()));
    assert!(came.is_some(), "no reply came: {}", world.log());
    start.elapsed()
}

/// A duel in which the second player has made a guess. Returns its board.
fn begin_duel(group: &Group, [keeper, guesser]: [&User; 2], options: &str) -> Message {
    let challenge = keeper.says(group, format!("/duel@bot {options}")).message();
    let keypad = guesser.presses(&challenge, "✅").message();
    keeper.tells(format!("/secret {SECRET}")).ignore();
    guesser.presses(&keypad, "🎲").ignore();
    guesser.says(group, "/guess@bot 5432").message()
}
