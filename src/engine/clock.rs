//! The wall clock, which the program is handed rather than reads, and checks against Telegram's.

use std::{
    sync::Arc,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use parking_lot::Mutex;

use crate::game::Time;

/// A system clock that is further than this from Telegram's is wrong, and would misdate games.
const MOST_ERROR: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub struct Clock {
    system: Arc<dyn Fn() -> SystemTime + Send + Sync>,
    /// The date on Telegram's latest response, and when that came.
    heard: Arc<Mutex<Option<(Time, Instant)>>>,
}

impl Clock {
    pub fn new(system: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self { system: Arc::new(system), heard: Arc::default() }
    }

    pub fn hear(&self, date: Time) {
        *self.heard.lock() = Some((date, Instant::now()));
    }

    pub fn now(&self) -> Time {
        let ours = Time(0) + (self.system)().duration_since(UNIX_EPOCH).unwrap_or_default();
        let theirs = self.heard.lock().map_or(ours, |(date, at)| date + at.elapsed());
        if ours.since(theirs).max(theirs.since(ours)) > MOST_ERROR { theirs } else { ours }
    }
}
