//! The one pool for slow work, whether a stored job or a page waits for it.

use std::sync::Arc;

use tokio::{sync::oneshot, task::spawn_blocking};
use tracing::error;

use super::{calculator::Calculator, fair_queue};
use crate::{
    game::PlayerId,
    store::PastGame,
    usecases::{Calculation, Output, progress},
};

type Work = (Calculation, Vec<f64>, oneshot::Sender<Output>);

/// Urgent work has a thread to itself, so a hint never waits for a review. On each, players take
/// turns. One calculation at a time bounds the solver's memory, and leaves the other cores to the
/// games.
#[derive(Clone)]
pub struct Pool(Arc<[fair_queue::Sender<Option<PlayerId>, Work>; 2]>);

impl Pool {
    /// Its tasks end when the last handle is dropped.
    pub fn start() -> Self {
        Self(Arc::new([(); 2].map(|()| {
            let (queue, work) = fair_queue::channel();
            tokio::spawn(calculate(work));
            queue
        })))
    }

    pub async fn run(&self, player: Option<PlayerId>, calculation: Calculation) -> Output {
        let lost = match &calculation {
            Calculation::Skill { games, .. } | Calculation::Card { games, .. } => {
                self.moves_lost(player, games).await
            }
            _ => Vec::new(),
        };
        self.take_turn(player, calculation, lost).await
    }

    /// Each game that needs a review takes a turn of its own.
    pub async fn moves_lost(&self, player: Option<PlayerId>, games: &[PastGame]) -> Vec<f64> {
        let mut lost = Vec::new();
        for game in games {
            lost.push(match game {
                PastGame::Lost(lost) => *lost,
                PastGame::Unreviewed(_, game) => progress::lost(
                    self.take_turn(player, Calculation::Review(game.clone()), Vec::new()).await,
                ),
            });
        }
        lost
    }

    async fn take_turn(
        &self,
        player: Option<PlayerId>,
        calculation: Calculation,
        lost: Vec<f64>,
    ) -> Output {
        let (done, output) = oneshot::channel();
        let queue = &self.0[usize::from(calculation.is_urgent())];
        let _ = queue.send((player, (calculation, lost, done)));
        output.await.unwrap_or(Output::Failed)
    }
}

async fn calculate(mut work: fair_queue::Receiver<Option<PlayerId>, Work>) {
    let mut idle = None;
    while let Some((calculation, lost, done)) = work.recv().await {
        if done.is_closed() {
            continue;
        }
        let mut calculator: Calculator = idle.take().unwrap_or_default();
        match spawn_blocking(move || (calculator.calculate(&calculation, lost), calculator)).await {
            Ok((output, calculator)) => {
                idle = Some(calculator);
                let _ = done.send(output);
            }
            Err(_) => error!("a calculation panicked; please report it"),
        }
    }
}
