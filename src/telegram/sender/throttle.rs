//! The limit on all sending, which Telegram doesn't publish and so is learnt from its 429s.
//!
//! There is none until several chats are refused close together. Then sending pauses, and resumes
//! a little below the rate that was last accepted. The rate creeps up while it is near the one that
//! failed, then climbs fast, until Telegram refuses again or the limit is lifted.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use crate::game::{ChatId, Time};

/// This many chats refused among the latest calls can't all be over their own limits.
const REFUSED_CHATS: usize = 3;
const LATEST_CALLS: usize = 30;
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
    /// The latest calls: the chat of each that was refused.
    latest: VecDeque<Option<ChatId>>,
    /// When each call of the last second was accepted.
    accepted: VecDeque<Time>,
    /// Pauses with no accepted call between them.
    pauses: u32,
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
        self.note(None, now);
        self.accepted.push_back(now);
        if !self.is_paused(now) {
            self.pauses = 0;
        }
    }

    pub fn refused(&mut self, chat: ChatId, retry_after: Duration, now: Time) {
        self.note(Some(chat), now);
        let chats: HashSet<_> = self.latest.iter().flatten().collect();
        // What is refused during a pause was sent before it.
        if chats.len() < REFUSED_CHATS || self.is_paused(now) {
            return;
        }
        let pause = SECOND * 2_u32.saturating_pow(self.pauses);
        let resumes = now + pause.min(retry_after).clamp(SECOND, LONGEST_PAUSE);
        let rate = (self.accepted.len() as f64 * MARGIN).max(1.0);
        self.slowdown = Some(Slowdown { resumes, rate, next_call_millis: resumes.0 as f64 });
        self.pauses = self.pauses.saturating_add(1);
    }

    fn is_paused(&self, now: Time) -> bool {
        self.slowdown.as_ref().is_some_and(|slow| now < slow.resumes)
    }

    fn note(&mut self, refused: Option<ChatId>, now: Time) {
        if self.latest.len() == LATEST_CALLS {
            self.latest.pop_front();
        }
        self.latest.push_back(refused);
        while self.accepted.pop_front_if(|&mut at| at + SECOND <= now).is_some() {}
    }
}
