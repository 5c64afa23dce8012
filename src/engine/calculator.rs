//! The searches and pictures that jobs ask for. They run on a thread of their own.

use tracing::error;

use crate::{
    chat::render::{self, Renderer},
    game::{Hint, Transcript},
    solver::Solver,
    usecases::{Calculation, Output},
};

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
            Calculation::Guess { level, length, ref rows, seed, .. } => {
                Some(Output::Guess(self.solver.choose(level, length, rows, seed)))
            }
            Calculation::Review(Transcript { variant, ref given, ref moves, .. }) => {
                self.solver.review(variant, given, moves).map(Output::Review)
            }
            Calculation::Card { ref record, language, .. } => {
                let perfect =
                    *self.perfect_play.get_or_insert_with(|| self.solver.games_by_moves());
                let render = Renderer::new(language, false, "");
                let png = render::card::picture(render, record, perfect).png();
                png.inspect_err(|error| error!(%error, "please report it"))
                    .ok()
                    .map(Output::Picture)
            }
        };
        output.unwrap_or(Output::Failed)
    }
}
