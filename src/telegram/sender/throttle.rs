//! The limit on all sending, which Telegram doesn't publish and so is learnt from its 429s.
//!
//! There is none until a large share of calls is refused. Then sending pauses, and resumes a little
//! below the rate that was last accepted. The rate creeps up while it is near the one that failed,
//! then climbs fast, until that share is refused again or the limit is lifted.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use crate::game::{ChatId, Time};

/// Sending slows when this many chats are refused among the latest calls. If one call in twenty is
/// refused at random, that happens less than once in ten million calls.
const REFUSED_CHATS: usize = 16;
const LATEST_CALLS: usize = 64;
const SECOND: Duration = Duration::from_secs(1);
/// However long Telegram asks for, a call this often finds out whether it meant every chat.
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// The share of the accepted rate at which sending resumes.
const MARGIN: f64 = 0.9;
/// The rate gains the cube of the seconds since the pause, over this: 5 in 10 s, and 135 in 30.
const GROWTH: f64 = 200.0;
/// By then the rate has gained a thousand a second.
const LIFTED_AFTER: Duration = Duration::from_mins(1);
/// Lateness up to this is made up for, since timers aren't exact.
const SLACK_MILLIS: f64 = 50.0;

#[derive(Default)]
pub struct Throttle {
    /// The latest calls since the last pause: the chat of each that was refused.
    latest: VecDeque<Option<ChatId>>,
    /// When each call of the last second was accepted.
    accepted: VecDeque<Time>,
    /// How many pauses in a row have found no call accepted. While there are any, the bot may be
    /// banned, and one refusal is enough for the next pause.
    ban_pauses: u32,
    slowdown: Option<Slowdown>,
}

struct Slowdown {
    resumes: Time,
    /// Calls a second, at first.
    rate: f64,
    next_call_millis: f64,
}

impl Throttle {
    /// When the next call is allowed.
    pub fn opens(&self) -> Time {
        self.slowdown.as_ref().map_or(Time(0), |slow| Time(slow.next_call_millis.ceil() as i64))
    }

    pub fn is_on(&self, now: Time) -> bool {
        self.slowdown.as_ref().is_some_and(|slow| now < slow.resumes + LIFTED_AFTER)
    }

    pub fn spend(&mut self, now: Time) {
        self.slowdown.take_if(|slow| now >= slow.resumes + LIFTED_AFTER);
        if let Some(slow) = &mut self.slowdown {
            let rate = slow.rate + now.since(slow.resumes).as_secs_f64().powi(3) / GROWTH;
            let due = slow.next_call_millis.max(now.0 as f64 - SLACK_MILLIS);
            slow.next_call_millis = due + 1000.0 / rate;
        }
    }

    pub fn accepted(&mut self, now: Time) {
        self.accepted.push_back(now);
        self.ban_pauses = 0;
        let rate = self.safe_rate(now);
        match self.paused(now) {
            // A call from before the pause: refusals may come back sooner than successes.
            Some(slow) => slow.rate = slow.rate.max(rate),
            None => self.note(None),
        }
    }

    pub fn refused(&mut self, chat: ChatId, retry_after: Duration, now: Time) {
        // What is refused during a pause was sent before it.
        if self.paused(now).is_some() {
            return;
        }
        self.note(Some(chat));
        let chats: HashSet<_> = self.latest.iter().flatten().collect();
        if chats.len() < REFUSED_CHATS && self.ban_pauses == 0 {
            return;
        }
        let pause = SECOND * 2_u32.saturating_pow(self.ban_pauses);
        let resumes = now + pause.min(retry_after).clamp(SECOND, LONGEST_PAUSE);
        let rate = self.safe_rate(now);
        self.slowdown = Some(Slowdown { resumes, rate, next_call_millis: resumes.0 as f64 });
        self.ban_pauses = self.ban_pauses.saturating_add(self.accepted.is_empty().into());
        self.latest.clear();
    }

    /// The slowdown, until its pause is over.
    fn paused(&mut self, now: Time) -> Option<&mut Slowdown> {
        self.slowdown.as_mut().filter(|slow| now < slow.resumes)
    }

    /// Calls a second: a little under what was accepted in the last one.
    fn safe_rate(&mut self, now: Time) -> f64 {
        while self.accepted.pop_front_if(|&mut at| at + SECOND <= now).is_some() {}
        (self.accepted.len() as f64 * MARGIN).max(1.0)
    }

    fn note(&mut self, refused: Option<ChatId>) {
        if self.latest.len() == LATEST_CALLS {
            self.latest.pop_front();
        }
        self.latest.push_back(refused);
    }
}
