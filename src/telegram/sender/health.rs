//! What the sender tells of its state: to the operator, and to the listeners as backpressure.

use std::time::Duration;

use tracing::{info, warn};

use super::scheduler::Scheduler;
use crate::{
    engine::monitor::{Monitor, TOO_LONG},
    game::Time,
};

const SECOND: Duration = Duration::from_secs(1);
/// With more chats than this ready to send, taking more updates would only fill memory.
const BEHIND: usize = 200;
/// The most messages to hold in memory, about 20 MB.
const FULL: usize = 10_000;

/// Whether the listeners should leave updates with Telegram. That holds up presses and stops game
/// clocks, so they do only for a moment, while the queue drains fast, or when memory is full.
pub fn is_swamped(scheduler: &Scheduler, toasts: usize, now: Time) -> bool {
    let drains_fast = !scheduler.is_throttled(now) && scheduler.reply_wait(now) < SECOND;
    (drains_fast && scheduler.ready_replies() > BEHIND) || scheduler.backlog() + toasts > FULL
}

#[derive(Default)]
pub struct Health {
    /// The start of the first call since Telegram last took one.
    unanswered_since: Option<Time>,
    last_survey: Time,
    updates_are_late: bool,
    was_throttled: bool,
}

impl Health {
    pub fn call_started(&mut self, now: Time) {
        self.unanswered_since.get_or_insert(now);
    }

    /// Telegram took a message, or refused it for a reason of that chat's own.
    pub fn call_answered(&mut self) {
        self.unanswered_since = None;
    }

    /// `calls` is how many messages are in flight.
    pub fn publish(&mut self, monitor: &Monitor, scheduler: &Scheduler, calls: usize, now: Time) {
        monitor.outbox_depth.set(scheduler.depth() as i64);
        if now.since(self.last_survey) >= SECOND {
            self.last_survey = now;
            self.updates_are_late = monitor.timing.take_is_late();
            monitor.outbox_age.set(scheduler.longest_wait(now).as_secs() as i64);
        }
        if scheduler.depth() == 0 {
            monitor.outbox_age.set(0);
            self.unanswered_since.take_if(|_| calls == 0);
        }

        let is_throttled = scheduler.is_throttled(now);
        match (std::mem::replace(&mut self.was_throttled, is_throttled), is_throttled) {
            (false, true) => warn!("Telegram answers 429 in many chats; sending is slowed"),
            (true, false) => info!("sending is back at full speed"),
            _ => {}
        }

        let fail = self.unanswered_since.is_some_and(|since| now.since(since) >= TOO_LONG);
        match (monitor.sends_fail.set(fail), fail) {
            (true, true) => warn!("sends have been failing for half a minute"),
            (true, false) => info!("sends no longer fail"),
            (false, _) => {}
        }

        // A wait that hovers about the limit is one trouble, not many.
        let limit = if monitor.players_wait.holds() { TOO_LONG / 2 } else { TOO_LONG };
        let wait = self.updates_are_late || scheduler.reply_wait(now) >= limit;
        match (monitor.players_wait.set(wait), wait) {
            (true, true) => warn!("players wait half a minute for their replies"),
            (true, false) => info!("players no longer wait long"),
            (false, _) => {}
        }
    }
}
