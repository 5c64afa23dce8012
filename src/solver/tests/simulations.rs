//! Simulated players on the solo board and on the puzzle ladder. These print the manual's figures:
//!
//! ```text
//! cargo test --lib simulations -- --ignored --nocapture
//! ```

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    game::{
        Code, Contest, Ladder, Length, Period, Record, Row, Standing, Variant, ends_in_hit, skill,
    },
    solver::{Solver, candidates, rated_puzzle},
};

/// A game's moves, and its skill. In the share `careless` of its moves the player heeds only the last
/// two rows; with none, they play perfectly.
fn play(solver: &mut Solver, careless: Option<f64>, rng: &mut StdRng) -> (i64, i64) {
    let (secret, mut rows) = (Code::random(Length::STANDARD, rng), Vec::<Row>::new());
    while !ends_in_hit(&rows) {
        let guess = match careless {
            None => solver.advise(Variant::STANDARD, &rows).unwrap().guess,
            Some(share) => {
                let forgotten =
                    if rng.random_bool(share) { rows.len().saturating_sub(2) } else { 0 };
                let mut fitting = candidates(Variant::STANDARD, &rows[forgotten..]);
                fitting.retain(|&code| rows.iter().all(|row| row.guess != code));
                *fitting.choose(rng).unwrap()
            }
        };
        rows.push(Row::truthful(secret, guess));
    }
    let lost = solver.review(Variant::STANDARD, &[], &rows).unwrap().lost;
    (rows.len() as i64, skill::of_game(lost, 0))
}

#[test]
#[ignore = "reviews thousands of games"]
fn the_best_of_eight_is_first_after_ten_games() {
    let (mut solver, mut rng) = (Solver::new(), StdRng::seed_from_u64(1));
    let kinds = [0.0, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5].map(Some);
    let games = [None]
        .into_iter()
        .chain(kinds)
        .map(|kind| Vec::from_iter((0..400).map(|_| play(&mut solver, kind, &mut rng))));
    let games: Vec<_> = games.collect();
    let ladder = Ladder { group: None, contest: Contest::Solo, period: Period::ALL_TIME };
    for (club, target) in [
        ([0, 1, 1, 1, 1, 1, 1, 1], 95),
        ([1, 5, 5, 5, 5, 5, 5, 5], 90),
        ([1, 2, 3, 4, 5, 6, 7, 8], 75),
    ] {
        let (mut by_moves, mut by_skill) = (0, 0);
        for _ in 0..10_000 {
            let [best, others @ ..] = club.map(|kind| {
                let ten: Vec<_> = games[kind].sample(&mut rng, 10).collect();
                let score = ten.iter().map(|game| game.0).sum();
                let skill = skill::of_player(ten.iter().map(|game| game.1));
                Standing { games: 10, score, skill, ..Standing::default() }
            });
            by_moves += usize::from(others.iter().all(|other| best.score < other.score));
            by_skill +=
                usize::from(others.iter().all(|other| best.rank(ladder) < other.rank(ladder)));
        }
        println!(
            "{club:?}: alone in first place in {}% by moves, {}% by skill",
            by_moves / 100,
            by_skill / 100
        );
        assert!(by_skill / 100 >= target);
    }
}

#[test]
#[ignore = "deals thousands of puzzles"]
fn a_solver_of_fixed_strength_settles_where_most_puzzles_are_solved() {
    let mut rng = StdRng::seed_from_u64(1);
    // With 400 a solver is as the rating supposes. With 150 it hardly ever beats a harder puzzle.
    for spread in [400.0, 150.0] {
        for strength in [750, 1100, 1500, 1900] {
            let mut solved = 0;
            for _ in 0..4 {
                let mut rating = Record::default().puzzle_rating;
                for number in 0..70 {
                    let (_, difficulty) = rated_puzzle(rating.wanted_difficulty(), &mut rng);
                    let is_right = rng.random_bool(
                        1.0 / (1.0 + 10f64.powf(f64::from(difficulty - strength) / spread)),
                    );
                    rating.answer(difficulty, is_right);
                    solved += usize::from(is_right && number >= 20);
                }
            }
            println!("strength {strength}, spread {spread}: {}% solved", solved / 2);
            assert!((60..=85).contains(&(solved / 2)));
        }
    }
}
