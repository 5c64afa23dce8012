//! The time that a duelist has to act.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Time;

/// It runs only from when the prompt is delivered, so that a late or lost message costs no time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Default)]
pub struct Clock {
    /// Numbers the prompts, so that a late delivery of an old one starts nothing.
    prompt: u32,
    allowance: Duration,
    deadline: Option<Time>,
    reminded: bool,
    /// Whether nobody has asked for a clock. Then the end of the allowance only makes the duelist overdue.
    #[serde(default)]
    is_lenient: bool,
    #[serde(default)]
    is_overdue: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    retry: Option<Retry>,
}

/// What happens after a prompt could not be delivered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Retry {
    next: Time,
    until: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Reminder { left: Duration },
    Overdue,
    OutOfTime,
    Resend,
    Unreachable,
}

impl Clock {
    const LEAST_PATIENCE: Duration = Duration::from_mins(10);
    const FIRST_RETRY: Duration = Duration::from_secs(30);
    const RETRIES: u32 = 20;
    const LONGEST_ABSENCE: Duration = Duration::from_hours(72);
    const DAY: Duration = Duration::from_hours(24);

    pub(super) fn new(prompt: u32, allowance: Duration) -> Self {
        Self { prompt, allowance, ..Self::default() }
    }

    pub(super) fn lenient(prompt: u32, allowance: Duration) -> Self {
        Self { is_lenient: true, ..Self::new(prompt, allowance.min(Self::DAY)) }
    }

    pub fn is_overdue(&self) -> bool {
        self.is_overdue
    }

    pub(super) fn prompt(&self) -> u32 {
        self.prompt
    }

    pub fn allowance(&self) -> Duration {
        self.allowance
    }

    /// What is left of the allowance, once the clock runs.
    pub fn left(&self, now: Time) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.since(now))
    }

    pub fn is_running(&self) -> bool {
        self.deadline.is_some()
    }

    /// Whether its prompt has been tried for as long as it will be.
    pub(super) fn is_out_of_patience(&self, now: Time) -> bool {
        self.retry.is_some_and(|retry| retry.until <= now)
    }

    pub(super) fn waits_for(&self, prompt: u32) -> bool {
        !self.is_running() && prompt >= self.prompt
    }

    pub(super) fn start(&mut self, now: Time) {
        (self.deadline, self.retry) = (Some(now + self.allowance), None);
    }

    pub(super) fn plan_retry(&mut self, now: Time) {
        let patience = self.allowance.max(Self::LEAST_PATIENCE);
        let (wait, until) = match self.retry {
            Some(planned) if planned.next < planned.until => return,
            Some(last) => (patience / Self::RETRIES, last.until),
            None => (Self::FIRST_RETRY, now + patience),
        };
        self.retry = Some(Retry { next: until.min(now + wait), until });
    }

    /// When it next wants attention: for a retry, or for a reminder and then at the end.
    pub fn next_alarm(&self) -> Option<Time> {
        let early = match self {
            Self { reminded: true, .. } => Duration::ZERO,
            Self { is_overdue: true, .. } => Self::DAY,
            Self { is_lenient: true, .. } => Duration::ZERO,
            _ => self.allowance / 2,
        };
        self.deadline.map(|deadline| deadline - early).or(self.retry.map(|retry| retry.next))
    }

    pub(super) fn ring(&mut self, now: Time) -> Option<Alarm> {
        if now < self.next_alarm()? {
            return None;
        }
        if let Some(retry) = &mut self.retry {
            let is_patient = now < retry.until;
            // Once patience has run out, it rings again until the duel is decided.
            retry.next = if is_patient { retry.until } else { now + Self::FIRST_RETRY };
            return Some(if is_patient { Alarm::Resend } else { Alarm::Unreachable });
        }
        if self.is_lenient && !self.is_overdue {
            self.is_overdue = true;
            self.deadline = Some(self.deadline? - self.allowance + Self::LONGEST_ABSENCE);
            return Some(Alarm::Overdue);
        }
        self.reminded = true;
        let left = self.deadline?.since(now);
        Some(if left.is_zero() { Alarm::OutOfTime } else { Alarm::Reminder { left } })
    }
}
