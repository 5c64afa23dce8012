//! How much one user may ask of the app.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use crate::game::{PlayerId, Time};

pub const BODY_BYTES: usize = 1024;
const REQUESTS_A_MINUTE: u32 = 300;
const STREAMS: usize = 4;
const CALCULATIONS: usize = 2;

#[derive(Default)]
pub struct Limits(Mutex<Users>);

#[derive(Default)]
struct Users {
    minute_began: Time,
    usage: HashMap<PlayerId, Usage>,
}

#[derive(Default)]
struct Usage {
    requests: u32,
    streams: Permit,
    calculations: Permit,
}

/// Counts against its user until it is dropped.
#[derive(Clone, Default)]
pub struct Permit(Arc<()>);

impl Permit {
    fn held(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }

    fn another(&self, most: usize) -> Option<Self> {
        (self.held() < most).then(|| self.clone())
    }
}

impl Limits {
    fn with<T>(&self, work: impl FnOnce(&mut Users) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Counts a request, and tells whether it is within the limit.
    pub fn count(&self, player: PlayerId, now: Time) -> bool {
        self.with(|users| {
            if !(users.minute_began..users.minute_began + Duration::from_mins(1)).contains(&now) {
                users.minute_began = now;
                users.usage.retain(|_, usage| {
                    usage.requests = 0;
                    usage.streams.held() + usage.calculations.held() > 0
                });
            }
            let usage = users.usage.entry(player).or_default();
            usage.requests = usage.requests.saturating_add(1);
            usage.requests <= REQUESTS_A_MINUTE
        })
    }

    pub fn stream(&self, player: PlayerId) -> Option<Permit> {
        self.with(|users| users.usage.entry(player).or_default().streams.another(STREAMS))
    }

    pub fn calculation(&self, player: PlayerId) -> Option<Permit> {
        self.with(|users| users.usage.entry(player).or_default().calculations.another(CALCULATIONS))
    }
}
