//! The searches and pictures that jobs ask for. They run on a thread of their own.

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    chat::render,
    game::{Hint, Transcript, Variant, duel::Pair},
    solver::{self, Review, Solver, practice_puzzle},
    usecases::{
        Calculation, Output,
        progress::{self, PastGame},
    },
    wording::Renderer,
};
use crate::{game::Mode, solver::rated_puzzle};

/// It holds no memory until it is first used.
#[derive(Default)]
pub struct Calculator {
    solver: Solver,
    perfect_play: Option<[u32; 12]>,
}

impl Calculator {
    pub fn calculate(&mut self, calculation: &Calculation) -> Output {
        let output = match *calculation {
            Calculation::Hint { variant, ref rows, .. } => {
                self.solver.advise(variant, rows).map(|a| {
                    Output::Hint(Hint { guess: a.guess, candidates: a.candidates, exact: a.exact })
                })
            }
            Calculation::Findings { variant, ref rows, .. } => {
                solver::findings(variant, rows).map(Output::Findings)
            }
            Calculation::Guess { level, length, ref rows, seed, .. } => {
                Some(Output::Guess(self.solver.choose(level, length, rows, seed)))
            }
            Calculation::Position { length, ref rows, .. } => {
                let expected = rows.0.each_ref().map(|rows| {
                    let advice = self.solver.advise(Variant::of(length), rows);
                    let moves =
                        rows.len() as f64 + advice.map_or(0.0, |advice| advice.expected_moves);
                    (moves * 100.0).round() as u32
                });
                Some(Output::Position(Pair(expected)))
            }
            Calculation::Review(ref transcript)
            | Calculation::ReviewPage { ref transcript, .. } => {
                self.review(transcript).map(Output::Review)
            }
            Calculation::Puzzle(ref order) => {
                let mut rng = StdRng::seed_from_u64(order.seed);
                Some(match order.level {
                    Some(level) => {
                        Output::Puzzle(practice_puzzle(level, &mut rng), Mode::Puzzle(level))
                    }
                    None => {
                        let (puzzle, difficulty) = rated_puzzle(order.difficulty, &mut rng);
                        Output::Puzzle(puzzle, Mode::RatedPuzzle { difficulty })
                    }
                })
            }
            Calculation::Skill { ref games, .. } => Some(Output::Lost(self.moves_lost(games))),
            Calculation::Card { ref record, language, ref games, .. } => {
                let lost = self.moves_lost(games);
                let perfect =
                    *self.perfect_play.get_or_insert_with(|| self.solver.games_by_moves());
                let render = Renderer::new(language, false, "");
                let png = render::card::picture(render, record, perfect, &lost).png();

                Some(Output::Card(png, lost))
            }
        };
        output.unwrap_or(Output::Failed)
    }

    fn moves_lost(&mut self, games: &[PastGame]) -> Vec<f64> {
        let lost = games.iter().map(|game| match game {
            PastGame::Lost(lost) => *lost,
            PastGame::Unreviewed(_, game) => progress::lost(self.review(game)),
        });
        lost.collect()
    }

    fn review(&mut self, game: &Transcript) -> Option<Review> {
        self.solver.review(game.variant, &game.given, &game.moves)
    }
}
