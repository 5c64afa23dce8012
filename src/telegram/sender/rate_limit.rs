//! At most so many sends in any stretch of time, and how a group's limit is shared among its members.

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use crate::game::{PlayerId, Time};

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

/// Of the group's 20, so that one member's flood always leaves room for the others.
const A_MINUTE_TO_A_MEMBER: usize = 15;

/// Who caused a message. Those that nobody caused take turns as one more member.
pub type Member = Option<PlayerId>;

struct Share {
    limit: RateLimit,
    last_turn: u64,
}

#[derive(Default)]
pub struct Members {
    shares: HashMap<Member, Share>,
    turns: u64,
}

impl Members {
    pub fn spend(&mut self, member: Member, now: Time) {
        let new = || Share { limit: RateLimit::per_minute(A_MINUTE_TO_A_MEMBER), last_turn: 0 };
        let share = self.shares.entry(member).or_insert_with(new);
        self.turns += 1;
        share.last_turn = self.turns;
        share.limit.spend(now);
    }

    /// Forgets those who have neither a recent send nor a turn to wait for.
    pub fn forget_idle(&mut self, now: Time, waits: impl Fn(Member) -> bool) {
        self.shares.retain(|&member, share| now < share.limit.resets() || waits(member));
    }

    pub fn left(&self, member: Member, now: Time) -> usize {
        self.shares.get(&member).map_or(A_MINUTE_TO_A_MEMBER, |share| share.limit.left(now))
    }

    /// When this member's next send is allowed.
    pub fn opens(&self, member: Member) -> Time {
        self.shares.get(&member).map_or(Time(0), |share| share.limit.opens())
    }

    /// Lowest for whoever has gone longest without a send.
    pub fn last_turn(&self, member: Member) -> u64 {
        self.shares.get(&member).map_or(0, |share| share.last_turn)
    }
}
