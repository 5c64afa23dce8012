//! What one player's slow work costs the others.

use std::time::{Duration, Instant};

use super::{add_latency, fairness::poor_guesses, finish, post, setup, time_until};
use crate::{
    milliseconds, percentile, report,
    rig::{Setup, User, World},
};

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The CPU time of the thread that all of the bot's tasks share. Only Linux tells it.
fn main_threads_time(world: &World) -> Duration {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", world.process().id()));
    Duration::from_nanos(figures.unwrap().split(' ').next().unwrap().parse().unwrap())
}

/// Without the limit on a user's requests, which would make the setting up take minutes.
fn unpaced() -> Setup {
    Setup::new().child_process().sqlite().app()
}

fn play_poorly(world: &World, user: &User, moves: usize, skip: usize) {
    let page = user.page();
    let mut board = page.starts("solo");
    let secret = world.secret(user);
    for guess in poor_guesses(secret, skip).take(moves).chain([secret.to_string()]) {
        board = page.moves(&board, &format!("guess&code={guess}"));
    }
}

/// The time includes HTTP, the commit and the drawing of the four streams.
pub fn notes_in_a_long_lesson() {
    let world = unpaced().start();
    let player = world.user("Player");
    let page = player.page();
    let token = page.starts("learn").token().to_owned();
    for guess in poor_guesses(world.secret(&player), 0).take(97) {
        // The coach may hold a guess back until it is made again. Else the second try is refused.
        for _try in 0..2 {
            page.tries(&page.opens(&token), &format!("guess&code={guess}"));
        }
    }
    assert!(page.opens(&token).shows("Move 98"));
    world.settle().ignore();
    let mut streams = [(); 4].map(|()| page.follows(&token).unwrap());
    streams.iter_mut().for_each(|stream| drop(page.hears(stream)));
    let path = format!("/api/game/{token}/notes");
    let busy = main_threads_time(&world);
    let save = |notes| {
        let time = timed(|| assert!(page.post(&path, notes).status < 300));
        streams.iter_mut().for_each(|stream| drop(page.hears(stream)));
        time
    };
    let mut times: Vec<_> =
        ["notes=x", "notes=o"].into_iter().cycle().take(1000).map(save).collect();
    let busy = main_threads_time(&world) - busy;
    println!("Notes saved in a lesson of 97 rows, with four streams open");
    report("the main thread's time for each, ms", milliseconds(busy) / 1000.0, "under 2");
    report("median wait, ms", percentile(&mut times, 50), "");
    finish(world);
}

pub fn review_beside_a_card() {
    let world = unpaced().start();
    let [waster, other] = world.users(["Waster", "Other"]);
    (0..100).for_each(|game| play_poorly(&world, &waster, 12, 50 * game));
    play_poorly(&world, &other, 3, 0);
    world.settle().ignore();
    add_latency(&world);
    post(&world, &waster, &waster, "/stats");
    std::thread::sleep(Duration::from_millis(200));
    post(&world, &other, &other, "/review");
    let wait = time_until(&world, |message| message.chat == other.id());
    println!("A review while another player's card reviews 100 wasteful games");
    report("the wait, ms", milliseconds(wait), "under 1000");
    finish(world);
}

pub fn hint_beside_the_apps_hints() {
    let world = setup().app().start();
    let [greedy, other] = world.users(["Greedy", "Other"]);
    other.tells("/new").message();
    other.tells(poor_guesses(world.secret(&other), 0).next().unwrap()).message();
    let page = greedy.page();
    let mut board = page.starts("solo&length=6");
    let mut most_jobs = 0;
    for guess in poor_guesses(world.secret(&greedy), 0).take(90) {
        board = page.moves(&page.opens(board.token()), &format!("guess&code={guess}"));
        page.tries(&board, "hint");
        most_jobs = most_jobs.max(world.db.number("SELECT COUNT(*) FROM jobs"));
    }
    add_latency(&world);
    post(&world, &other, &other, "/hint");
    let wait = time_until(&world, |message| message.chat == other.id());
    println!("A hint after another player has alternated 90 guesses and hints in the app");
    report("their jobs, at most", most_jobs as f64, "at most 3");
    report("the wait, ms", milliseconds(wait), "under 1000");
    finish(world);
}

pub fn home_with_the_most_games() {
    let world = unpaced().stopped();
    world.telegram.with(|state| state.inline_mode = true);
    world.start();
    let ([host, guest], group) = (world.users(["Host", "Guest"]), world.group().without_bot());
    let offer = host.queries("duel").results.remove(0).1;
    let opens = |_: &i32| {
        !guest.presses(&host.sends_result(&group, &offer), "✅").ignore().edits.is_empty()
    };
    let games = (0..7200).take_while(opens).count();
    let page = host.page();
    let mut times: Vec<_> = (0..100).map(|_| timed(|| page.get("/api/home").is(200))).collect();
    println!("The home screen of a player who opens inline games until refused");
    report("live games", games as f64, "100");
    report("median time, ms", percentile(&mut times, 50), "");
    report("size, KB", page.get("/api/home").html.len() as f64 / 1000.0, "");
    finish(world);
}
