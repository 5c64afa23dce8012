//! The time that a duelist has to act.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Time;

/// It runs only from when the prompt is delivered, so that a delayed message costs nobody time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Numbers the prompts, so that a late delivery of an old one starts nothing.
    prompt: u32,
    allowance: Duration,
    deadline: Option<Time>,
    reminded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Reminder { left: Duration },
    OutOfTime,
}

impl Clock {
    pub(super) fn new(allowance: Duration) -> Self {
        Self { prompt: 0, allowance, deadline: None, reminded: false }
    }

    pub(super) fn reset(&mut self, allowance: Duration) {
        *self = Self { prompt: self.prompt + 1, ..Self::new(allowance) };
    }

    pub fn allowance(&self) -> Duration {
        self.allowance
    }

    /// What is left of the allowance, once the clock runs.
    pub fn left(&self, now: Time) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.since(now))
    }

    /// The prompt whose delivery the clock is waiting for.
    pub fn awaited_prompt(&self) -> Option<u32> {
        self.deadline.is_none().then_some(self.prompt)
    }

    /// Returns whether it was waiting for this prompt.
    pub(super) fn start(&mut self, prompt: u32, now: Time) -> bool {
        let was_waiting = self.awaited_prompt() == Some(prompt);
        if was_waiting {
            self.deadline = Some(now + self.allowance);
        }
        was_waiting
    }

    /// When it next wants attention: at half time, then at the end.
    pub fn next_alarm(&self) -> Option<Time> {
        let early = if self.reminded { Duration::ZERO } else { self.allowance / 2 };
        Some(self.deadline? - early)
    }

    pub(super) fn ring(&mut self, now: Time) -> Option<Alarm> {
        if now < self.next_alarm()? {
            return None;
        }
        self.reminded = true;
        let left = self.deadline?.since(now);
        Some(if left.is_zero() { Alarm::OutOfTime } else { Alarm::Reminder { left } })
    }
}
