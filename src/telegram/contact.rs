//! Whether Telegram is within reach, for the health check and the game clocks.

use std::time::Duration;

use anyhow::Result;
use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tracing::{info, warn};

use super::{
    Intake,
    failure::{self, Failure},
};
use crate::engine::Request;

pub(super) struct Contact<'a> {
    intake: &'a Intake,
    /// The time since the last run is a gap too.
    had_gap: bool,
    back_off: Option<ExponentialBackoff>,
}

impl<'a> Contact<'a> {
    const LONGEST_PAUSE: Duration = Duration::from_secs(5);

    pub fn new(intake: &'a Intake) -> Self {
        Self { intake, had_gap: true, back_off: None }
    }

    pub fn succeeded(&mut self) {
        self.intake.monitor.telegram.set(true);
        if self.back_off.take().is_some() {
            info!("Telegram is within reach again");
        }
    }

    /// Pauses before the next try, or fails if there is no point in one.
    pub async fn failed(&mut self, failure: &Failure) -> Result<()> {
        if *failure == Failure::BadToken {
            return Err(failure::bad_token());
        }
        self.had_gap = true;
        self.intake.monitor.telegram.set(false);
        let back_off = self.back_off.get_or_insert_with(|| {
            warn!(%failure, "cut off from Telegram; game clocks stand still until it is back");
            let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(100));
            pauses.with_max_delay(Self::LONGEST_PAUSE).without_max_times().build()
        });
        tokio::time::sleep(failure.wait(back_off.next().unwrap_or(Self::LONGEST_PAUSE))).await;
        Ok(())
    }

    /// Telegram holds nothing back from us, so nobody's move can be lost to a deadline.
    pub async fn drained(&mut self) {
        let tick = Request::Tick { after_gap: std::mem::take(&mut self.had_gap) };
        self.intake.inbox.commit(tick, self.intake.monitor.busy()).await;
    }
}
