//! The solver's figures: `cargo bench --bench solver`. Add `-- NAME` for some of the [`PARTS`],
//! and `--quick` for a twentieth of the positions. Memory and CPU time are read from
//! Linux's `/proc`, and left out elsewhere.

use std::{
    env, fs,
    hint::black_box,
    process,
    time::{Duration, Instant},
};

use bulls_and_cows::{
    game::{Answer, Code, Length, Row, Variant},
    solver::{Book, Solver, candidates, facts, solve},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

const PARTS: [&str; 5] = ["standard", "magazine", "lengths", "facts", "tree"];
const POSITIONS: usize = 10_000;

/// How a simulated player picks a guess.
#[derive(Clone, Copy)]
enum Play {
    /// Any code.
    Random,
    /// Any code that fits the answers.
    Sensible,
    /// All but one of the last guess's digits stay in place, which leaves the hardest positions.
    Wasteful,
}

fn main() {
    let args: Vec<_> = env::args().skip(1).collect();
    let names: Vec<_> = args.iter().filter(|arg| !arg.starts_with("--")).collect();
    if let Some(unknown) = names.iter().find(|name| !PARTS.contains(&name.as_str())) {
        eprintln!("{unknown} is not one of the parts: {}", PARTS.join(", "));
        process::exit(2);
    }
    let is_wanted = |part| names.is_empty() || names.iter().any(|&name| name == part);
    let positions =
        if args.iter().any(|arg| arg == "--quick") { POSITIONS / 20 } else { POSITIONS };

    let rng = || StdRng::seed_from_u64(1);
    let before = memory_mb("VmRSS:");
    let mut solver = Solver::new();
    if is_wanted("standard") {
        let mut rng = rng();
        hints(&mut solver, Variant::STANDARD, positions, &mut rng);
        reviews(&mut solver, Variant::STANDARD, positions / 10, &mut rng);
        wasteful_play(&mut solver, &mut rng);
        master(&mut solver, Variant::STANDARD);
    }
    if is_wanted("magazine") {
        let (mut magazine, mut rng) = (Variant::STANDARD, rng());
        magazine.leading_zero = false;
        println!("with no leading 0:");
        hints(&mut solver, magazine, positions, &mut rng);
        reviews(&mut solver, magazine, positions / 10, &mut rng);
        master(&mut solver, magazine);
    }
    if is_wanted("lengths") {
        other_variants(&mut solver, &mut rng());
    }
    if is_wanted("facts") {
        deduction(positions, &mut rng());
    }
    if let (Some(before), Some(peak)) = (before, memory_mb("VmHWM:")) {
        println!("memory: {:.1} MB at the peak of all the above", peak - before);
    }
    if is_wanted("tree") {
        whole_tree();
    }
}

fn hints(solver: &mut Solver, variant: Variant, count: usize, rng: &mut StdRng) {
    let mut timings = Timings::default();
    for play in [Play::Random, Play::Sensible].into_iter().cycle().take(count) {
        let misses = rng.random_range(1..=5);
        let rows = &game(variant, play, misses, rng)[..misses];
        timings.add(|| solver.advise(variant, rows).expect("a secret fits").exact);
    }
    timings.print("hint after 1 to 5 moves");
}

/// Ordinary games of every length, and then the longest that a player can make.
fn deduction(positions: usize, rng: &mut StdRng) {
    let mut time = |length: Length, plays: &[(Play, usize)], count: usize, name: &str| {
        let (variant, mut times) = (Variant::of(length), Vec::new());
        for &(play, most) in plays.iter().cycle().take(count) {
            let misses = rng.random_range(1..=most);
            let rows = &game(variant, play, misses, rng)[..misses];
            let start = Instant::now();
            black_box(facts(variant, rows));
            times.push(start.elapsed());
        }
        println!("facts, {} digits, {name}: {} of {count}", length.get(), percentiles(times));
    };
    for length in Length::all() {
        let count = if length <= Length::STANDARD { positions } else { positions / 50 };
        let plays = [(Play::Random, 12), (Play::Sensible, 5), (Play::Wasteful, 12)];
        time(length, &plays, count, "up to 12 rows");
        time(length, &[(Play::Random, 99), (Play::Wasteful, 99)], count / 10, "up to 99 rows");
    }
}

fn reviews(solver: &mut Solver, variant: Variant, count: usize, rng: &mut StdRng) {
    let mut timings = Timings::default();
    for play in [Play::Random, Play::Sensible].into_iter().cycle().take(count) {
        let rows = game(variant, play, 6, rng);
        timings.add(|| solver.review(variant, &[], &rows).expect("a true game").exact);
    }
    timings.print("review of 7 moves");
}

fn wasteful_play(solver: &mut Solver, rng: &mut StdRng) {
    let variant = Variant::STANDARD;
    let (mut hints, mut reviews) = (Timings::default(), Timings::default());
    for _ in 0..100 {
        let rows = game(variant, Play::Wasteful, 3, rng);
        hints.add(|| solver.advise(variant, &rows[..3]).expect("a secret fits").exact);
    }
    for _ in 0..20 {
        let rows = game(variant, Play::Wasteful, 99, rng);
        reviews.add(|| solver.review(variant, &[], &rows).expect("a true game").exact);
    }
    hints.print("hint after 3 wasteful moves");
    reviews.print("review of 100 wasteful moves");
}

/// The master level plays the solver's advice, with the digits renamed.
fn master(solver: &mut Solver, variant: Variant) {
    let (mut total, mut worst) = (0, 0);
    for secret in variant.secrets() {
        let mut rows = Vec::new();
        while let Some(advice) = solver.advise(variant, &rows) {
            rows.push(Row::truthful(secret, advice.guess));
        }
        total += rows.len();
        worst = worst.max(rows.len());
    }
    println!("master: {total} moves for all secrets, at most {worst} for one");
}

fn other_variants(solver: &mut Solver, rng: &mut StdRng) {
    for length in Length::all().filter(|&length| length != Length::STANDARD) {
        let variant = Variant::of(length);
        let (mut hints, mut reviews) = (Timings::default(), Timings::default());
        for misses in (0..5).cycle().take(100) {
            let rows = game(variant, Play::Random, 6, rng);
            hints.add(|| solver.advise(variant, &rows[..misses]).expect("a secret fits").exact);
            reviews.add(|| solver.review(variant, &[], &rows).expect("a true game").exact);
        }
        hints.print(&format!("hint, {} digits", length.get()));
        reviews.print(&format!("review, {} digits", length.get()));
    }
}

fn whole_tree() {
    let (start, before) = (Instant::now(), cpu_seconds());
    let solution = solve(Length::STANDARD, &[], Book::Ignore, |_| {}).expect("a secret fits");
    print!("whole tree without the book: total {} in {:.2?}", solution.total, start.elapsed());
    match before.zip(cpu_seconds()) {
        Some((before, after)) => println!(", {:.2} CPU-seconds", after - before),
        None => println!(),
    }
}

/// A game with this many misses, and then the hit.
fn game(variant: Variant, play: Play, misses: usize, rng: &mut StdRng) -> Vec<Row> {
    let all: Vec<Code> = variant.secrets().collect();
    let codes: Vec<Code> = Code::all(variant.length).collect();
    let secret = *all.choose(rng).expect("there are secrets");
    let mut rows: Vec<Row> = Vec::new();
    for _ in 0..misses {
        let mut pool = match play {
            Play::Random | Play::Wasteful => codes.clone(),
            Play::Sensible => candidates(variant, &rows),
        };
        pool.retain(|&guess| guess != secret);
        if let (Play::Wasteful, Some(last)) = (play, rows.last()) {
            let kept = variant.length.get() as u8 - 1;
            pool.retain(|&guess| Answer::between(last.guess, guess).bulls() == kept);
        }
        let Some(&guess) = pool.choose(rng) else {
            // Only the secret was left, so this game is too short.
            return game(variant, play, misses, rng);
        };
        rows.push(Row::truthful(secret, guess));
    }
    rows.push(Row::truthful(secret, secret));
    rows
}

#[derive(Default)]
struct Timings {
    times: Vec<Duration>,
    exact: usize,
}

impl Timings {
    /// Times a job that says whether its result was exact.
    fn add(&mut self, job: impl FnOnce() -> bool) {
        let start = Instant::now();
        self.exact += usize::from(job());
        self.times.push(start.elapsed());
    }

    fn print(self, name: &str) {
        let count = self.times.len();
        let exact = 100.0 * self.exact as f64 / count as f64;
        println!("{name}: {}; {exact:.2}% of {count} exact", percentiles(self.times));
    }
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, p99, worst] = [50, 99, 100].map(|p| times[(times.len() * p).div_ceil(100) - 1]);
    format!("median {median:.2?}, p99 {p99:.2?}, worst {worst:.2?}")
}

fn memory_mb(field: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once(field)?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}

/// User and system time of all threads.
fn cpu_seconds() -> Option<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_A_SECOND)).sum()
}
