use std::collections::BTreeSet;

use super::*;
use crate::game::Level;

fn check_master(length: Length, seed: u64, total: usize, worst: usize) {
    let (mut solver, variant) = (Solver::new(), Variant::of(length));
    let moves =
        play_out(variant, |rows, _| solver.choose(Level::Master, length, rows, seed).unwrap());
    assert_eq!((moves.len(), moves.iter().sum()), (Code::all(length).count(), total));
    assert!(moves.iter().all(|&moves| moves <= worst));
}

#[test]
fn the_master_plays_perfectly() {
    check_master(Length::STANDARD, 1, 26_274, 7);
    check_master(THREE, 2, 3575, 7);
}

#[test]
fn perfect_plays_histogram_holds_every_game_and_every_move() {
    let games: [u32; 12] = Solver::new().games_by_moves();
    let moves: u32 = (1..).zip(games).map(|(moves, games)| moves * games).sum();
    assert_eq!((games.iter().sum(), moves), (5040, 26_274));
    assert_eq!(games[7..], [0; 5]);
}

#[test]
#[ignore = "slow: plays every secret under several seeds"]
fn the_master_plays_perfectly_whatever_the_seed() {
    for seed in [0, 2, 3, 4, u64::MAX] {
        check_master(Length::STANDARD, seed, 26_274, 7);
    }
}

fn play(solver: &mut Solver, level: Level, secret: Code, seed: u64) -> Vec<Row> {
    let mut rows = Vec::new();
    while let Some(guess) = solver.choose(level, secret.length(), &rows, seed) {
        assert!(rows.iter().all(|row| row.guess != guess));
        rows.push(Row::truthful(secret, guess));
    }
    assert!(rows[rows.len() - 1].is_hit());
    rows
}

#[test]
fn no_secret_is_always_hard_for_the_master() {
    let (mut solver, secret) = (Solver::new(), "9876".parse().unwrap());
    let moves = (0..30).map(|seed| play(&mut solver, Level::Master, secret, seed).len());
    assert!(moves.collect::<BTreeSet<_>>().len() >= 3);
}

#[test]
fn the_normal_level_names_only_codes_that_fit() {
    let mut rng = StdRng::seed_from_u64(1);
    for (seed, length) in (0..).zip(Length::all()) {
        let rows = play(&mut Solver::new(), Level::Normal, Code::random(length, &mut rng), seed);
        for (index, row) in rows.iter().enumerate() {
            assert!(rows[..index].iter().all(|earlier| earlier.fits(row.guess)));
        }
    }
}

#[test]
fn the_easy_level_takes_about_seven_moves() {
    const GAMES: u64 = 300;
    let mut rng = StdRng::seed_from_u64(1);
    let secrets = (0..GAMES).map(|seed| (Code::random(Length::STANDARD, &mut rng), seed));
    let games = secrets.map(|(secret, seed)| play(&mut Solver::new(), Level::Easy, secret, seed));
    let mean = games.map(|rows| rows.len()).sum::<usize>() as f64 / GAMES as f64;
    assert!((6.6..7.4).contains(&mean), "{mean}");
}

#[test]
fn no_level_guesses_when_no_secret_fits() {
    let rows = rows("0123=0b0c 0124=2b0c 4567=0b2c 5678=0b2c 6789=0b2c");
    for level in [Level::Easy, Level::Normal, Level::Master] {
        assert_eq!(Solver::new().choose(level, Length::STANDARD, &rows, 1), None);
    }
}
