//! Which chat sends next. Time is an argument.

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    time::Duration,
};

use super::{chat_queue::ChatQueue, queued::Queued, rate_limit::RateLimit, throttle::Throttle};
use crate::{
    chat::outgoing::{OutboxChange, OutgoingMessage},
    game::{ChatId, Time},
};

/// Telegram's limit on messages that nobody has just asked for.
const BULK_A_SECOND: usize = 30;
/// What one chat can add to the backlog, so that it can't make the bot stop listening to all.
const BACKLOG_OF_A_CHAT: usize = 100;

/// When a chat became ready to send, and a number that breaks ties.
type Turn = (Time, u64);

struct Chat {
    queue: ChatQueue,
    /// Kept through a failed call, so that the retry doesn't wait a second round.
    turn: Option<Turn>,
    wakes: Option<Time>,
}

#[derive(Default)]
pub struct Scheduler {
    flood_limits: bool,
    /// Only those with messages, or with sends that still count against a limit.
    chats: HashMap<ChatId, Chat>,
    /// The chats that may send now, and have a reply waiting; and those that have only bulk.
    replies: BTreeSet<(Turn, ChatId)>,
    bulk: BTreeSet<(Turn, ChatId)>,
    timers: BTreeSet<(Time, ChatId)>,
    turns: u64,
    bulk_limit: Option<RateLimit>,
    throttle: Throttle,
    skipped: Vec<OutgoingMessage>,
    depth: usize,
    backlog: usize,
}

impl Scheduler {
    pub fn new(flood_limits: bool) -> Self {
        let bulk_limit = flood_limits.then(|| RateLimit::per_second(BULK_A_SECOND));
        Self { flood_limits, bulk_limit, ..Self::default() }
    }

    pub fn accept(&mut self, change: OutboxChange, now: Time) {
        match change {
            OutboxChange::Send(message) => {
                let outdated = self.change(message.chat, now, |queue| queue.push(message, now));
                self.skipped.extend(outdated);
            }
            OutboxChange::Amend(message) => {
                self.change(message.chat, now, |queue| queue.amend(message));
            }
            OutboxChange::Withdraw(chat, id) => self.change(chat, now, |queue| queue.withdraw(id)),
        }
    }

    /// Brings up to date the chats whose pause is over, or whose messages have expired.
    pub fn wake(&mut self, now: Time) {
        while let Some(&(_, chat)) = self.timers.first().filter(|&&(wakes, _)| wakes <= now) {
            self.change(chat, now, |_| {});
        }
    }

    /// The next message that may go now. Its chat sends no other until it is finished or put back.
    pub fn take(&mut self, now: Time) -> Option<Queued> {
        self.wake(now);
        let (_, chat) = self.next_ready().filter(|&(opens, _)| opens <= now)?;
        let queued = self.change(chat, now, |queue| queue.pop(now))?;
        self.throttle.spend(now);
        if let (Some(limit), None) = (&mut self.bulk_limit, queued.member) {
            limit.spend(now);
        }
        Some(queued)
    }

    pub fn finish(&mut self, chat: ChatId, now: Time) {
        self.throttle.accepted(now);
        self.chats.entry(chat).and_modify(|chat| chat.turn = None);
        self.change(chat, now, |queue| queue.finish(now));
    }

    /// Pauses the message's chat, after which the message is tried again.
    pub fn put_back(&mut self, queued: Queued, pause: Duration, now: Time) {
        let chat = queued.message.chat;
        let outdated = self.change(chat, now, |queue| queue.put_back(queued, now + pause));
        self.skipped.extend(outdated);
    }

    /// Takes note of a 429. Returns whether it may be about the whole bot: one that comes right
    /// after a send to the same chat is that chat's own, and anyone can bring it about.
    pub fn note_429(&mut self, chat: ChatId, retry_after: Duration, now: Time) -> bool {
        let is_own = self.chats.get(&chat).is_some_and(|chat| chat.queue.has_just_sent(now));
        if !is_own {
            self.throttle.refused(chat, retry_after, now);
        }
        !is_own
    }

    /// Forgets a chat's message in flight, and all that wait behind it.
    pub fn clear(&mut self, chat: ChatId, now: Time) {
        self.change(chat, now, ChatQueue::clear);
    }

    /// Changes a chat's queue, and then files the chat where it now belongs.
    fn change<T>(&mut self, id: ChatId, now: Time, change: impl FnOnce(&mut ChatQueue) -> T) -> T {
        let new = || Chat { queue: ChatQueue::new(id, self.flood_limits), turn: None, wakes: None };
        let Chat { queue, turn, wakes } = self.chats.entry(id).or_insert_with(new);
        if let Some(turn) = *turn {
            self.replies.remove(&(turn, id));
            self.bulk.remove(&(turn, id));
        }
        if let Some(wakes) = wakes.take() {
            self.timers.remove(&(wakes, id));
        }

        self.depth -= queue.waiting().len();
        self.backlog -= backlog_of(queue);
        let result = change(queue);
        self.skipped.extend(queue.take_expired(now));
        self.depth += queue.waiting().len();
        self.backlog += backlog_of(queue);

        let opens = (!queue.is_sending()).then(|| queue.opens());
        *wakes = opens.filter(|&opens| now < opens).into_iter().chain(queue.next_expiry()).min();
        self.timers.extend(wakes.map(|wakes| (wakes, id)));
        if opens.is_some_and(|opens| opens <= now) {
            if queue.waiting().is_empty() {
                self.chats.remove(&id);
                return result;
            }
            self.turns += 1;
            let has_reply = queue.waiting().iter().any(|queued| queued.member.is_some());
            let ready = if has_reply { &mut self.replies } else { &mut self.bulk };
            ready.insert((*turn.get_or_insert((now, self.turns)), id));
        }
        result
    }

    /// The chat whose turn it is, and when the limits on all chats let it send.
    fn next_ready(&self) -> Option<(Time, ChatId)> {
        let bulk_opens = self.bulk_limit.as_ref().map_or(Time(0), RateLimit::opens);
        let reply = self.replies.first().map(|&(_, chat)| (Time(0), chat));
        let (opens, chat) = reply.or(self.bulk.first().map(|&(_, chat)| (bulk_opens, chat)))?;
        Some((opens.max(self.throttle.opens()), chat))
    }

    /// The messages that were replaced or have expired since this was last asked.
    pub fn take_skipped(&mut self) -> Vec<OutgoingMessage> {
        mem::take(&mut self.skipped)
    }

    pub fn next_wake(&self) -> Option<Time> {
        self.timers.first().copied().into_iter().chain(self.next_ready()).min().map(|(at, _)| at)
    }

    pub fn is_throttled(&self, now: Time) -> bool {
        self.throttle.is_on(now)
    }

    /// How many chats have a reply that their own limits would let go now.
    pub fn ready_replies(&self) -> usize {
        self.replies.len()
    }

    /// The longest that one of those chats has waited for its turn.
    pub fn reply_wait(&self, now: Time) -> Duration {
        self.replies.first().map_or(Duration::ZERO, |&((since, _), _)| now.since(since))
    }

    /// How many messages wait.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The memory that they hold, in messages of text.
    pub fn backlog(&self) -> usize {
        self.backlog
    }

    /// The age of the oldest message. It takes a look at every chat.
    pub fn longest_wait(&self, now: Time) -> Duration {
        let first = |chat: &Chat| Some(chat.queue.waiting().front()?.since);
        self.chats.values().filter_map(first).min().map_or(Duration::ZERO, |since| now.since(since))
    }
}

fn backlog_of(queue: &ChatQueue) -> usize {
    let sizes = queue.waiting().iter().take(BACKLOG_OF_A_CHAT).map(Queued::size);
    sizes.sum::<usize>().min(BACKLOG_OF_A_CHAT)
}
