//! The limits on how much one user may ask, of a chat and of the Mini App.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

use super::Request;
use crate::{
    game::{PlayerId, Time},
    usecases::Refusal,
};

const UPDATES_A_MINUTE: usize = 120;
const PAGE_REQUESTS_A_MINUTE: usize = 300;
const STREAMS: usize = 4;
/// Hints, reviews, puzzles and cards that wait or are being worked out, on both surfaces together.
pub(super) const CALCULATIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Fine,
    /// The first request over the limit, which earns the one notice.
    JustOver,
    Over,
}

#[derive(Clone, Default)]
pub struct Limiter(Arc<Mutex<HashMap<PlayerId, Usage>>>);

#[derive(Default)]
struct Usage {
    updates: Minute,
    page_requests: Minute,
    streams: Permit,
    calculations: Permit,
}

/// When it began, and the update, if any, of each request counted in it.
#[derive(Default)]
struct Minute(Time, Vec<Option<i64>>);

impl Minute {
    fn holds(&self, time: Time) -> bool {
        (time.0 - self.0.0).abs() < 60_000
    }

    fn count(&mut self, update: Option<i64>, dated: Time, most: usize) -> Pace {
        // A second delivery isn't the user's doing, and the batch will skip it.
        if update.is_some() && self.1.contains(&update) {
            return Pace::Fine;
        }
        if !self.holds(dated) {
            *self = Self(dated, Vec::new());
        }
        if self.1.len() > most {
            return Pace::Over;
        }
        self.1.push(update);
        if self.1.len() > most { Pace::JustOver } else { Pace::Fine }
    }
}

/// Counts against its user until it is dropped.
#[derive(Clone, Default)]
pub struct Permit(Arc<()>);

impl Permit {
    /// How many its user holds, this one included.
    pub fn held(&self) -> usize {
        Arc::strong_count(&self.0) - 1
    }
}

impl Limiter {
    /// A message counts at its own date, so that a backlog doesn't look like a flood.
    pub(super) fn count_update(&self, update: Option<i64>, request: &Request, wall: Time) -> Pace {
        let (player, dated) = match request {
            Request::Message(message) if message.is_addressed() => {
                (message.author.player.id, message.dated)
            }
            Request::Press(press) => (press.presser.player.id, wall),
            Request::Tick { .. } => {
                self.0.lock().retain(|_, it| {
                    it.updates.holds(wall)
                        || it.page_requests.holds(wall)
                        || it.streams.held() + it.calculations.held() > 0
                });
                return Pace::Fine;
            }
            _ => return Pace::Fine,
        };
        self.0.lock().entry(player).or_default().updates.count(update, dated, UPDATES_A_MINUTE)
    }

    pub fn count_page_request(&self, player: PlayerId, wall: Time) -> Pace {
        let mut all = self.0.lock();
        all.entry(player).or_default().page_requests.count(None, wall, PAGE_REQUESTS_A_MINUTE)
    }

    pub fn stream(&self, player: PlayerId) -> Result<Permit, Refusal> {
        let permit = self.0.lock().entry(player).or_default().streams.clone();
        if permit.held() <= STREAMS { Ok(permit) } else { Err(Refusal::TooFast) }
    }

    pub fn calculation(&self, player: PlayerId) -> Result<Permit, Refusal> {
        let permit = self.count_calculation(player);
        if permit.held() <= CALCULATIONS { Ok(permit) } else { Err(Refusal::StillWorking) }
    }

    /// For one that can't be refused.
    pub(super) fn count_calculation(&self, player: PlayerId) -> Permit {
        self.0.lock().entry(player).or_default().calculations.clone()
    }
}
