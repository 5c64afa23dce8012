//! How a group's rate limit is shared among its members.

use std::collections::HashMap;

use super::rate_limit::RateLimit;
use crate::game::{PlayerId, Time};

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
