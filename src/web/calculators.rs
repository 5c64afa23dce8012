//! Runs slow work off the main thread. It is no stored job, since a page that goes asks again.

use std::sync::Arc;

use tokio::{sync::Mutex, task::spawn_blocking};

use crate::{
    engine::Calculator,
    usecases::{Calculation, Output},
};

/// One for urgent work and one for the rest, so that a puzzle never waits for a review.
#[derive(Default)]
pub struct Calculators([Arc<Mutex<Calculator>>; 2]);

impl Calculators {
    pub async fn run(&self, calculation: Calculation) -> Output {
        let mut calculator =
            self.0[usize::from(calculation.is_urgent())].clone().lock_owned().await;
        let work = move || {
            // Taken out meanwhile, so that a panic leaves a fresh one.
            let mut taken = std::mem::take(&mut *calculator);
            let output = taken.calculate(&calculation);
            *calculator = taken;
            output
        };
        spawn_blocking(work).await.unwrap_or(Output::Failed)
    }
}
