//! The release binary under load: `cargo bench --bench load`, with `-- PART` for one of [`PARTS`].
//!
//! The fake server and its players share the machine with the bot. Where the bot is compared with
//! a bare teloxide echo bot, the two take turns, so that their ratio holds on a noisy machine.

mod capacity;
mod echo;
#[allow(dead_code, unused_imports, reason = "most of the rig serves the conversation tests")]
#[path = "../../tests/bot/rig/mod.rs"]
mod rig;
mod stand;

use std::{array, env, time::Duration};

use self::{
    rig::seconds,
    stand::{Load, Stand, Subject},
};

const ROUNDS: usize = 3;
const CHATS: usize = 1000;
const FLOOD: usize = 1000;
const PARTS: [(&str, fn()); 18] = [
    ("throughput", throughput_and_memory),
    ("reply", reply_time),
    ("flood", flood),
    ("players", capacity::players::unlimited),
    ("refused-2", || capacity::players::scattered_refusals(2)),
    ("refused-5", || capacity::players::scattered_refusals(5)),
    ("crowd", capacity::players::crowd),
    ("distant", capacity::players::distant),
    ("throttled", capacity::players::throttled),
    ("race", capacity::race::thirty_players),
    ("neighbour", capacity::fairness::guess_beside_a_flood),
    ("hint", capacity::fairness::hint_beside_reviews),
    ("notes", capacity::slow_work::notes_in_a_long_lesson),
    ("stats", capacity::slow_work::review_beside_a_card),
    ("app-hints", capacity::slow_work::hint_beside_the_apps_hints),
    ("games", capacity::slow_work::home_with_the_most_games),
    ("app", capacity::app::duelists),
    ("connections", capacity::connections::idle_and_half_sent),
];

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.as_slice() {
        [mode, api_url] if mode == "echo" => echo::run(api_url),
        // `cargo test --all-targets` runs this too, on a debug build and without the flag.
        _ if args.iter().any(|arg| arg == "--bench") => {
            // The system's temporary folder may be in memory, where an fsync costs nothing.
            tempfile::env::override_temp_dir(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
            let is_named = |part: &str| args.iter().any(|arg| arg == part);
            let runs_all = !PARTS.iter().any(|(name, _)| is_named(name));
            PARTS.iter().filter(|(name, _)| runs_all || is_named(name)).for_each(|(_, run)| run());
        }
        _ => {}
    }
}

fn throughput_and_memory() {
    let rounds: [(Load, Load); ROUNDS] = array::from_fn(|_| {
        let echo = Stand::new(Subject::Echo).load(CHATS, seconds(3));
        (echo, Stand::new(Subject::Bot).load(CHATS, seconds(5)))
    });
    let median = |figure: fn(&Load, &Load) -> f64| {
        let mut figures = rounds.each_ref().map(|(echo, bot)| figure(echo, bot));
        figures.sort_by(f64::total_cmp);
        figures[ROUNDS / 2]
    };
    let rate = median(|_, bot| bot.updates_per_second);
    let ratio = median(|echo, bot| bot.updates_per_second / echo.updates_per_second);
    let peak = median(|_, bot| bot.peak_memory);

    println!("{CHATS} chats, the median of {ROUNDS} rounds");
    report("echo bot, updates a second", median(|echo, _| echo.updates_per_second), "");
    report("bot, updates a second", rate, "");
    report("bot ÷ echo bot", ratio, "at least 0.15");
    report("resident memory when idle, MB", median(|_, bot| bot.idle_memory), "at most 20");
    report("resident memory at its peak, MB", peak, "at most 50");

    // Longer, since it takes this many chats a while to get through their games.
    let large = Stand::new(Subject::Bot).load(10 * CHATS, seconds(20));
    println!("{} chats", 10 * CHATS);
    report("bot, updates a second", large.updates_per_second, "");
    report("resident memory at its peak, MB", large.peak_memory, "");
    report("throughput ÷ that with a tenth", large.updates_per_second / rate, "");
    report("memory ÷ that with a tenth", large.peak_memory / peak, "at most 1.2");
}

fn reply_time() {
    let (mut echo, mut bot) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        echo.extend(Stand::new(Subject::Echo).reply_times(seconds(1)));
        bot.extend(Stand::new(Subject::Bot).reply_times(seconds(2)));
    }
    println!("One player, {} moves", bot.len());
    for percent in [50, 99] {
        let (echo, bot) = (percentile(&mut echo, percent), percentile(&mut bot, percent));
        report(&format!("echo bot, p{percent} reply time, ms"), echo, "");
        report(&format!("bot, p{percent} reply time, ms"), bot, "");
        report("bot ÷ echo bot", bot / echo, "");
    }
}

fn flood() {
    println!("A reply behind one user's {FLOOD} messages, the worst of {ROUNDS} rounds");
    for (subject, limits) in [(Subject::PacedBot, "on"), (Subject::Bot, "off")] {
        let times = (0..ROUNDS).map(|_| Stand::new(subject).reply_time_behind(FLOOD));
        let worst = milliseconds(times.max().unwrap_or_default());
        report(&format!("flood limits {limits}, ms"), worst, "");
    }
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    milliseconds(times[times.len() * percent / 100])
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn report(what: &str, figure: f64, target: &str) {
    println!("  {what:<40}{figure:>10.2}   {target}");
}
