//! The searches and pictures that jobs ask for. They run on a thread of their own.

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    chat::render::picture::Picture,
    game::{Hint, Mode, Variant, duel::Pair},
    solver::{self, Solver, practice_puzzle, rated_puzzle},
    usecases::{Calculation, Output},
    wording::Renderer,
};

/// It holds no memory until it is first used.
#[derive(Default)]
pub struct Calculator {
    solver: Solver,
    perfect_play: Option<[u32; 12]>,
}

impl Calculator {
    /// `lost` has the moves lost in each of the calculation's past games.
    pub fn calculate(&mut self, calculation: &Calculation, lost: Vec<f64>) -> Output {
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
            Calculation::Review(ref game)
            | Calculation::ReviewPage { transcript: ref game, .. } => {
                self.solver.review(game.variant, &game.given, &game.moves).map(Output::Review)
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
            Calculation::Skill { .. } => Some(Output::Lost(lost)),
            Calculation::Card { ref record, language, .. } => {
                let perfect =
                    *self.perfect_play.get_or_insert_with(|| self.solver.games_by_moves());
                let render = Renderer::new(language, false, "");
                let picture = Picture { render, record: record.clone(), perfect, lost };
                Some(Output::Card(picture.png(), picture.lost))
            }
        };
        output.unwrap_or(Output::Failed)
    }
}
