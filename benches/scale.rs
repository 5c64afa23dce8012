//! The release binary on a large database, beside an empty one: `cargo bench --bench scale`.
//!
//! The database has 100,000 players, or `BULLS_BENCH_PLAYERS`, and ten finished games for each;
//! one of them has 10,000 more.
//! Every time is taken at the fake server, so it includes a commit and the way there and back.

#[allow(dead_code, unused_imports, reason = "most of the rig serves the conversation tests")]
#[path = "../tests/bot/rig/mod.rs"]
mod rig;

use bulls_and_cows::game::{Code, Row, Variant};
use std::{
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use bulls_and_cows::game::Length;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use self::rig::{
    BINARY, Clock, Crowd, Game, Message, PATIENCE, Person, Process, TOKEN, fitting_code, isolated,
    telegram::{ChatKind, Event, Telegram},
};

const ASKER: i64 = 1_000_000;
/// Between one player's id and the next.
const STRIDE: i64 = 10_000_019;
const SAMPLES: usize = 200;
const ROUNDS: usize = 4;
const MOVES_A_ROUND: usize = 500;

fn main() {
    // `cargo test --all-targets` runs this too, on a debug build and without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let players = env::var("BULLS_BENCH_PLAYERS")
        .map_or(100_000, |count| count.parse().expect("BULLS_BENCH_PLAYERS"));
    // The system's temporary folder may be in memory, where an fsync costs nothing.
    let folders = [(); 2].map(|()| TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    fill(folders[0].path(), players);
    let start = Instant::now();
    let full = Stand::new(folders[0].path());
    report("start-up, ms", milliseconds(start.elapsed()), "");
    leaderboards(&full, players);
    histories(&full);
    cards(&full);
    puzzles(&full);
    moves([&full, &Stand::new(folders[1].path())]);
    drop(full);
    moves_while_filling_in(folders[0].path());
}

fn fill(folder: &Path, players: usize) {
    // The bot makes the tables, and one real game shows which periods are the current ones.
    let stand = Stand::new(folder);
    let clues = stand.ask(0, None, "/daily").reply.rows();
    stand.ask(0, None, &fitting_code(&clues, Length::STANDARD).to_string()).reply.has("🎉");
    let Stand { process, group, .. } = stand;
    drop(process);

    let sql = include_str!("scale.sql")
        .replace("{players}", &players.to_string())
        .replace("{asker}", &ASKER.to_string())
        .replace("{stride}", &STRIDE.to_string())
        .replace("{group}", &group.to_string());
    let file = folder.join("bulls-and-cows.db");
    execute(&file, &sql);
    // Or the first commits would wait for all of that to reach the disk.
    fs::File::open(&file).unwrap().sync_all().unwrap();
    println!("{players} players, {} finished games", 10 * players);
    report("database, MB", fs::metadata(file).unwrap().len() as f64 / 1e6, "");
}

fn execute(file: &Path, sql: &str) {
    sqlx::any::install_default_drivers();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let mut db = AnyConnection::connect(&format!("sqlite://{}", file.display())).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
    });
}

/// Each player climbs the whole ladder, by solving every puzzle.
fn puzzles(stand: &Stand) {
    let mut times = [const { Vec::new() }; 3];
    for player in (1..=10).flat_map(|player| [player; 40]) {
        let Exchange { reply, replied, .. } = stand.ask(player, None, "/puzzle");
        let length = reply.rows()[0].guess.length();
        times[length.get() - 3].push(replied);
        stand.ask(player, None, &fitting_code(&reply.rows(), length).to_string()).reply.has("🎉");
    }
    for (digits, times) in (3..).zip(times) {
        spread(
            &format!("/puzzle, {digits} digits, {} dealt", times.len()),
            times.into_iter(),
            "p99 under 500",
        );
    }
}

/// As after an upgrade: all the past games are solo games that no review has seen.
fn moves_while_filling_in(folder: &Path) {
    let game = |secret: Code| {
        let mut rng = StdRng::seed_from_u64(secret.to_string().parse().unwrap());
        let (codes, mut rows) = (Vec::from_iter(Code::all(Length::STANDARD)), Vec::<Row>::new());
        while rows.last().is_none_or(|row| !row.is_hit()) {
            let fitting: Vec<_> =
                codes.iter().filter(|&&code| rows.iter().all(|row| row.fits(code))).collect();
            rows.push(Row::truthful(secret, *fitting[rng.random_range(0..fitting.len())]));
        }
        serde_json::json!({ "variant": Variant::STANDARD, "moves": rows, "kind": "Solo" })
    };
    let games =
        serde_json::Value::from_iter(Code::all(Length::STANDARD).step_by(5).take(1000).map(game));
    let file = folder.join("bulls-and-cows.db");
    execute(
        &file,
        &format!(
            "CREATE TEMP TABLE past (n INTEGER PRIMARY KEY, detail); \
         INSERT INTO past SELECT key, value FROM json_each('{games}'); \
         UPDATE results SET kind = 'solo', lost = NULL, ending = '{{}}', \
         detail = (SELECT detail FROM past WHERE n = serial % 1000) WHERE outcome = 'won'; \
         INSERT OR IGNORE INTO unscored SELECT id, 0, 0 FROM players"
        ),
    );
    let stand = Stand::new(folder);
    println!("A move, while the past games are reviewed");
    let mut crowd = Crowd::gather(&stand.telegram, &[Game::Solo, Game::Duel], 2, 99);
    crowd.play_for(Duration::from_secs(10));
    spread("two chats", crowd.reply_times.into_iter(), "p99 under 50");
}

/// The last player asks first, which is the longest count, and then players picked at random.
fn leaderboards(stand: &Stand, players: usize) {
    let mut rng = StdRng::seed_from_u64(0);
    let members = players.div_ceil(20);
    println!("Median, p99 and worst in ms, asked by any of {players}, or of a group's {members}");
    let baseline = (0..SAMPLES).map(|_| stand.ask(0, None, "/help").replied);
    spread("/help, which reads no standings", baseline, "");
    for (group, scope, count, step) in
        [(None, "global", players, 1), (Some(stand.group), "", members, 20)]
    {
        for contest in ["duel", "solo", "daily"] {
            let today = (contest == "daily").then_some("today");
            for span in today.into_iter().chain(["week", "month", "all"]) {
                let command = format!("/top {contest} {span} {scope}");
                let times = (0..SAMPLES).map(|sample| {
                    let number = if sample == 0 { 0 } else { rng.random_range(0..count) * step };
                    let Exchange { reply, replied, .. } = stand.ask(number, group, &command);
                    let place = if number == 0 { count.to_string() } else { String::new() };
                    reply.has(format!("{place}. Player {number} —"));
                    replied
                });
                spread(&command, times, "p99 under 50");
            }
        }
    }
}

/// The asker has over 10,000 games, 9,000 of them duels with one player. The list of those duels
/// counts their score with the same query as a duel's result does.
fn histories(stand: &Stand) {
    let mut rng = StdRng::seed_from_u64(0);
    for (what, group) in [("/history, any page", None), ("/history in a group", Some(stand.group))]
    {
        let times = (0..SAMPLES).map(|_| {
            let page = rng.random_range(1..=1100);
            let Exchange { reply, replied, .. } = stand.ask(0, group, &format!("/history {page}"));
            reply.has(format!("Page {page} of"));
            replied
        });
        spread(what, times, "p99 under 50");
    }
    let remark = Message::typed(&stand.person(1), stand.group, "Well?");
    let remark = stand.telegram.with(|state| state.post(remark));
    let times = (0..SAMPLES).map(|_| {
        let text = format!("/history {}", rng.random_range(1..=1100));
        let message = Message::typed(&stand.person(0), stand.group, &text);
        let Exchange { reply, replied, .. } =
            stand.send(Message { reply_to: Some(remark.id), ..message });
        reply.has("Player 0 4003 – 5000 Player 1");
        replied
    });
    spread("a pair's score and duels", times, "p99 under 50");
}

fn cards(stand: &Stand) {
    // The first card also works out perfect play's histogram.
    let first = stand.ask(0, None, "/stats").replied;
    let cards: Vec<_> = (0..SAMPLES).map(|_| stand.ask(0, None, "/stats")).collect();
    assert!(cards.iter().all(|card| card.reply.photo.is_some()));
    spread("/stats, its query", cards.iter().map(|card| card.confirmed), "");
    spread("/stats, with its picture", cards.iter().map(|card| card.replied), "");
    report("/stats, the first since start-up", milliseconds(first), "");
}

/// The two databases take turns, so that their ratio holds on a noisy machine.
fn moves(stands: [&Stand; 2]) {
    println!("The mean cost of a move, game endings included");
    for (seed, (what, games, chats)) in (0..).step_by(ROUNDS).zip([
        ("one solo player", &[Game::Solo][..], 1),
        ("one duel", &[Game::Duel], 1),
        ("100 chats", &[Game::Solo, Game::Duel], 100),
    ]) {
        let mut costs = [0.0; 2];
        for seed in seed..seed + ROUNDS as u64 {
            for (stand, cost) in stands.iter().zip(&mut costs) {
                let start = Instant::now();
                let mut crowd = Crowd::gather(&stand.telegram, games, chats, seed);
                crowd.play_moves(MOVES_A_ROUND);
                crowd.finish();
                *cost += milliseconds(start.elapsed()) / (ROUNDS * crowd.reply_times.len()) as f64;
            }
        }
        report(&format!("{what}, ms"), costs[0], "");
        report("÷ that on an empty database", costs[0] / costs[1], "");
    }
}

/// A bot with a fake server of its own.
struct Stand {
    process: Process,
    telegram: Telegram,
    /// The asker's.
    group: i64,
}

struct Exchange {
    reply: Message,
    /// From the message until the bot confirmed its update, and until it replied.
    confirmed: Duration,
    replied: Duration,
}

impl Stand {
    fn new(folder: &Path) -> Self {
        let telegram = Telegram::start(Clock::Real);
        let group = telegram.with(|state| {
            // The database would take an id of the last run for a redelivery.
            state.updates.next_id = rand::random_range(1..1 << 30);
            state.privacy_mode = false;
            state.add_group(ChatKind::Supergroup, "Puzzle Club")
        });
        let mut bot = isolated(BINARY, folder);
        bot.args(["--token", TOKEN, "--api-url", telegram.url(), "--flood-limits", "off"]);
        // A first start would copy the file while the first figures are taken.
        bot.args(["--daily-backups", "off"]);
        let process = Process::spawn(&mut bot);
        let polls = telegram.wait(PATIENCE, |state| state.updates.is_idle().then_some(()));
        assert!(polls.is_some(), "the bot didn't start: {}", process.log());
        Self { process, telegram, group }
    }

    fn person(&self, number: usize) -> Person {
        let person = Person::new(ASKER + number as i64 * STRIDE, &format!("Player {number}"));
        self.telegram.with(|state| state.add_person(&person));
        person
    }

    /// The player of this number writes in a group, or else in private.
    fn ask(&self, number: usize, group: Option<i64>, text: &str) -> Exchange {
        let person = self.person(number);
        self.send(Message::typed(&person, group.unwrap_or(person.id), text))
    }

    fn send(&self, message: Message) -> Exchange {
        let text = message.text.clone();
        let start = Instant::now();
        self.telegram.with(|state| state.post(message));
        let (mut confirmed, mut reply) = (None, None);
        let exchange = self.telegram.wait(PATIENCE, |state| {
            if state.updates.unconfirmed() == 0 {
                confirmed.get_or_insert_with(|| start.elapsed());
            }
            if let Some(Event::Sent(sent)) = state.journal.pop() {
                reply = Some((sent, start.elapsed()));
            }
            let (confirmed, (reply, replied)) = (confirmed?, reply.take()?);
            Some(Exchange { reply, confirmed, replied })
        });
        exchange.unwrap_or_else(|| panic!("{text} got no reply: {}", self.process.log()))
    }
}

fn spread(what: &str, times: impl Iterator<Item = Duration>, target: &str) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let [median, p99, worst] =
        [50, 99, 100].map(|share| milliseconds(times[(times.len() * share).div_ceil(100) - 1]));
    println!("  {what:<34}{median:>10.2}{p99:>10.2}{worst:>10.2}   {target}");
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn report(what: &str, figure: f64, target: &str) {
    println!("  {what:<34}{figure:>10.2}   {target}");
}
