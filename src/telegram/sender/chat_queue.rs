//! One chat's send queue and rate limit.
//!
//! Messages go in order, except in a group that is over its limit. There members take turns, and
//! only each game's messages stay in order.

use std::{
    collections::{HashSet, VecDeque},
    mem,
    time::Duration,
};

use super::{
    queued::Queued,
    rate_limit::{Member, Members, RateLimit},
};
use crate::{
    chat::outgoing::OutgoingMessage,
    game::{ChatId, Time},
    store::Serial,
};

const A_MINUTE_TO_A_GROUP: usize = 20;
const A_SECOND_TO_A_USER: usize = 15;
/// Paced messages go this far apart, after a burst of a few. That is at most 18 in any minute.
const PACE: Duration = Duration::from_secs(4);
const BURST: u32 = 3;

pub struct ChatQueue {
    waiting: VecDeque<Queued>,
    /// The member whose message is being sent. A chat has one call at a time.
    in_flight: Option<Member>,
    paused_until: Time,
    /// When the paced messages so far would all have gone, had there been no bursts.
    paced_until: Time,
    /// None when flood limits are off.
    limit: Option<RateLimit>,
    /// Only in a group with a limit.
    members: Option<Members>,
    /// From when more waits than the group's or a member's limit allows, until the queue is empty.
    congested: bool,
}

impl ChatQueue {
    pub fn new(chat: ChatId, flood_limits: bool) -> Self {
        let limit = match chat.is_group() {
            true => RateLimit::per_minute(A_MINUTE_TO_A_GROUP),
            false => RateLimit::per_second(A_SECOND_TO_A_USER),
        };
        Self {
            waiting: VecDeque::new(),
            in_flight: None,
            paused_until: Time(0),
            paced_until: Time(0),
            limit: flood_limits.then_some(limit),
            members: (flood_limits && chat.is_group()).then(Members::default),
            congested: false,
        }
    }

    /// Returns the message that the new one has made outdated, if there is one.
    pub fn push(&mut self, message: OutgoingMessage, now: Time) -> Option<OutgoingMessage> {
        self.waiting.push_back(Queued::new(message, now));
        self.note_congestion(now);
        let mut new = self.waiting.pop_back()?;
        let game = new.message.game();
        let last_of_game =
            game.and_then(|_| self.waiting.iter().rposition(|old| old.message.game() == game));
        let outdated = match new.edits() {
            Some(_) => self.waiting.iter().position(|old| old.edits() == new.edits()),
            None if new.is_paced() => self.waiting.iter().position(|old| {
                old.is_paced() && old.edits().is_none() && old.message.game() == game
            }),
            // Only the game's last, so that a board never overtakes a correction or a round's end.
            None => last_of_game.filter(|&last| {
                self.congested && new.is_new_board() && self.waiting[last].is_new_board()
            }),
        };
        let Some(at) = outdated else {
            self.waiting.push_back(new);
            return None;
        };
        let old = self.waiting.remove(at)?;
        // Or a member who is over their limit would hold up the message that theirs replaces.
        if old.member.is_some() && self.member_opens(old.member) <= now {
            new.member = old.member;
        }
        let skipped = new.replace(old);
        // A race's edits and answers take turns, or each would keep the other waiting.
        let would_overtake = !new.is_paced() && last_of_game.is_some_and(|last| last > at);
        self.waiting.insert(if would_overtake { self.waiting.len() } else { at }, new);
        Some(skipped)
    }

    pub fn amend(&mut self, message: OutgoingMessage) {
        if let Some(queued) = self.waiting.iter_mut().find(|old| old.message.id == message.id) {
            queued.message = message;
        }
    }

    pub fn withdraw(&mut self, id: Serial) {
        self.waiting.retain(|queued| queued.message.id != id);
    }

    /// The next message, which is then in flight until it is finished or put back.
    pub fn pop(&mut self, now: Time) -> Option<Queued> {
        let allowed = self.heads().filter(|(_, queued)| self.opens_for(queued) <= now);
        let turns = self.members.as_ref().filter(|_| self.congested);
        let (at, _) = allowed.min_by_key(|(_, queued)| {
            turns.map(|turns| (turns.last_turn(queued.member), queued.expires().is_some()))
        })?;
        let queued = self.waiting.remove(at)?;
        self.in_flight = Some(queued.member);
        if queued.is_paced() && self.members.is_some() {
            self.paced_until = self.paced_until.max(now) + PACE;
        }
        self.congested &= !self.waiting.is_empty();
        Some(queued)
    }

    /// The limits count from the answer, by when Telegram has surely counted the call.
    pub fn finish(&mut self, now: Time) {
        let Some(member) = self.in_flight.take() else { return };
        self.limit.iter_mut().for_each(|limit| limit.spend(now));
        if let Some(members) = &mut self.members {
            members.spend(member, now);
            members.forget_idle(now, |member| self.waiting.iter().any(|q| q.member == member));
        }
    }

    /// Returns the message instead if it is an edit, and a newer one has come meanwhile.
    pub fn put_back(&mut self, queued: Queued, until: Time) -> Option<OutgoingMessage> {
        (self.in_flight, self.paused_until) = (None, until);
        let is_newer = |new: &&mut Queued| new.edits().is_some() && new.edits() == queued.edits();
        if let Some(newer) = self.waiting.iter_mut().find(is_newer) {
            return Some(newer.replace(queued));
        }
        self.waiting.push_front(queued);
        None
    }

    /// Forgets the message in flight, and all that wait.
    pub fn clear(&mut self) {
        self.in_flight = None;
        self.waiting.clear();
    }

    pub fn take_expired(&mut self, now: Time) -> Vec<OutgoingMessage> {
        self.note_congestion(now);
        if self.next_expiry().is_none_or(|expiry| now < expiry) {
            return Vec::new();
        }
        let has_expired = |queued: &Queued| queued.expires().is_some_and(|expiry| expiry <= now);
        let (expired, kept) = mem::take(&mut self.waiting).into_iter().partition(has_expired);
        self.waiting = kept;
        self.congested = !self.waiting.is_empty();
        expired.into_iter().map(|queued| queued.message).collect()
    }

    pub fn next_expiry(&self) -> Option<Time> {
        self.congested.then(|| self.waiting.iter().filter_map(Queued::expires).min())?
    }

    /// When it may send again, or, with nothing to send, may be forgotten.
    pub fn opens(&self) -> Time {
        let members = self.heads().map(|(_, queued)| self.opens_for(queued)).min();
        let limits = self.limit.as_ref().map_or(Time(0), |limit| match members {
            Some(member) => member.max(limit.opens()),
            None => limit.resets(),
        });
        limits.max(self.paused_until)
    }

    pub fn waiting(&self) -> &VecDeque<Queued> {
        &self.waiting
    }

    pub fn is_sending(&self) -> bool {
        self.in_flight.is_some()
    }

    pub fn has_just_sent(&self, now: Time) -> bool {
        self.limit.as_ref().is_some_and(|limit| limit.has_just_sent(now))
    }

    /// The messages that may go before all others, with their positions.
    fn heads(&self) -> impl Iterator<Item = (usize, &Queued)> {
        let is_held = self.members.is_some() && self.waiting.front().is_some_and(Queued::is_paced);
        let reach = if self.congested || is_held { usize::MAX } else { 1 };
        let mut games = HashSet::new();
        let waiting = self.waiting.iter().enumerate().take(reach);
        waiting.filter(move |(_, queued)| queued.message.game().is_none_or(|id| games.insert(id)))
    }

    /// When its member's limit and the pace let a message go.
    fn opens_for(&self, queued: &Queued) -> Time {
        let pace = if queued.is_paced() { self.paced_until - PACE * (BURST - 1) } else { Time(0) };
        pace.max(self.member_opens(queued.member))
    }

    fn member_opens(&self, member: Member) -> Time {
        self.members.as_ref().map_or(Time(0), |members| members.opens(member))
    }

    fn note_congestion(&mut self, now: Time) {
        let (Some(limit), Some(members)) = (&self.limit, &self.members) else { return };
        let unsent = || self.waiting.iter().map(|queued| queued.member).chain(self.in_flight);
        let is_over =
            |member| members.left(member, now) < unsent().filter(|&m| m == member).count();
        self.congested = !self.waiting.is_empty()
            && (self.congested || limit.left(now) < unsent().count() || unsent().any(is_over));
    }
}
