//! At most so many sends in any stretch of time.

use std::{collections::VecDeque, time::Duration};

use crate::game::Time;

/// A sliding window: a token bucket would allow twice the limit at its edges.
pub struct RateLimit {
    most: usize,
    window: Duration,
    sends: VecDeque<Time>,
}

impl RateLimit {
    /// A little over a second, since calls don't all take equally long to arrive.
    const SECOND: Duration = Duration::from_millis(1100);

    pub fn per_second(most: usize) -> Self {
        Self { most, window: Self::SECOND, sends: VecDeque::new() }
    }

    pub fn per_minute(most: usize) -> Self {
        Self { most, window: Duration::from_mins(1), sends: VecDeque::new() }
    }

    pub fn spend(&mut self, now: Time) {
        if self.sends.len() == self.most {
            self.sends.pop_front();
        }
        self.sends.push_back(now);
    }

    pub fn left(&self, now: Time) -> usize {
        self.most - self.sends.iter().filter(|&&sent| now < sent + self.window).count()
    }

    pub fn has_just_sent(&self, now: Time) -> bool {
        self.sends.back().is_some_and(|&sent| now < sent + Self::SECOND)
    }

    /// When the next send is allowed.
    pub fn opens(&self) -> Time {
        let oldest = self.sends.front().filter(|_| self.sends.len() == self.most);
        oldest.map_or(Time(0), |&sent| sent + self.window)
    }

    /// When every send so far has left the window.
    pub fn resets(&self) -> Time {
        self.sends.back().map_or(Time(0), |&sent| sent + self.window)
    }
}
