//! One chat's queue, and its share of Telegram's patience.

use std::{collections::VecDeque, time::Duration};

use crate::{
    chat::outgoing::{OutgoingMessage, Priority},
    game::Time,
};

/// A letter that waits its turn.
pub struct Queued {
    pub letter: OutgoingMessage,
    pub since: Time,
    failures: u32,
}

impl Queued {
    const MOST_FAILURES: u32 = 10;
    const LONGEST_PAUSE: Duration = Duration::from_secs(30);

    /// The pause before the next try, if there is to be one. A failure counts against the letter
    /// only while Telegram answers our other calls.
    pub fn back_off(&mut self, telegram_is_up: bool) -> Option<Duration> {
        self.failures += u32::from(telegram_is_up);
        let pause =
            Duration::from_secs(1 << self.failures.saturating_sub(1)).min(Self::LONGEST_PAUSE);
        (self.failures < Self::MOST_FAILURES).then_some(pause)
    }

    pub fn is_hopeless(&self, now: Time) -> bool {
        now.since(self.since) > Duration::from_hours(24)
    }

    /// How long it is worth waiting for in a congested group; none if it must be sent.
    fn shelf_life(&self) -> Option<Duration> {
        match self.letter.priority {
            Priority::Vital | Priority::Board => None,
            Priority::Aside => Some(Duration::from_mins(3)),
            Priority::Refusal => Some(Duration::from_secs(30)),
        }
    }
}

/// At most so many sends in any stretch of time. A token bucket would allow twice that at its edges.
pub struct Budget {
    most: usize,
    window: Duration,
    sends: VecDeque<Time>,
}

impl Budget {
    pub fn new(most: usize, window: Duration) -> Self {
        Self { most, window, sends: VecDeque::new() }
    }

    pub fn spend(&mut self, now: Time) {
        if self.sends.len() == self.most {
            self.sends.pop_front();
        }
        self.sends.push_back(now);
    }

    fn left(&self, now: Time) -> usize {
        self.most - self.sends.iter().filter(|&&sent| now < sent + self.window).count()
    }

    /// When the next send is allowed.
    pub fn opens(&self) -> Time {
        let oldest = self.sends.front().filter(|_| self.sends.len() == self.most);
        oldest.map_or(Time(0), |&sent| sent + self.window)
    }

    /// When it will be as good as new.
    fn resets(&self) -> Time {
        self.sends.back().map_or(Time(0), |&sent| sent + self.window)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Ready,
    InFlight,
    Resting(Time),
}

pub struct ChatQueue {
    pub state: State,
    pub waiting: VecDeque<Queued>,
    pub not_before: Time,
    pub budget: Option<Budget>,
    /// From when more waits than a group's budget allows, until the queue has emptied.
    congested: bool,
}

impl ChatQueue {
    pub fn new(budget: Option<Budget>) -> Self {
        let state = State::Resting(Time(0));
        Self { state, waiting: VecDeque::new(), not_before: Time(0), budget, congested: false }
    }

    /// Returns the board that gave its place, if one did.
    pub fn push(&mut self, mut letter: OutgoingMessage, now: Time) -> Option<OutgoingMessage> {
        let ahead = self.waiting.len() + usize::from(self.state == State::InFlight);
        let is_spent = self.budget.as_ref().is_some_and(|budget| budget.left(now) <= ahead);
        let is_behind = is_spent || (self.congested && !self.waiting.is_empty());
        self.congested = is_behind && letter.chat.is_group();
        // Only the game's last letter, so that a board never overtakes a correction or a round's end.
        if self.congested
            && letter.priority == Priority::Board
            && let Some(last) =
                self.waiting.iter_mut().rfind(|queued| queued.letter.game() == letter.game())
            && last.letter.priority == Priority::Board
        {
            letter.notifies |= last.letter.notifies;
            return Some(std::mem::replace(&mut last.letter, letter));
        }
        self.waiting.push_back(Queued { letter, since: now, failures: 0 });
        None
    }

    pub fn pop(&mut self) -> Option<Queued> {
        let is_next = |queued: &Queued| !self.congested || queued.shelf_life().is_none();
        self.waiting.remove(self.waiting.iter().position(is_next).unwrap_or(0))
    }

    pub fn take_lapsed(&mut self, now: Time) -> Vec<OutgoingMessage> {
        if !self.congested {
            return Vec::new();
        }
        let has_lapsed = |queued: &Queued| {
            queued.shelf_life().is_some_and(|life| now.since(queued.since) > life)
        };
        let (lapsed, kept): (VecDeque<_>, _) = self.waiting.drain(..).partition(has_lapsed);
        self.waiting = kept;
        lapsed.into_iter().map(|queued| queued.letter).collect()
    }

    /// When it may send again, or, with nothing to send, may be forgotten.
    pub fn wakes(&self) -> Time {
        let budget = if self.waiting.is_empty() { Budget::resets } else { Budget::opens };
        self.budget.as_ref().map_or(Time(0), budget).max(self.not_before)
    }
}
