//! Which letter goes next. A lane exists only while its chat has letters or a budget in use, and
//! time is an argument.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    time::Duration,
};

use super::chat_queue::{Budget, ChatQueue, Queued, State};
use crate::{
    chat::outgoing::{OutboxChange, OutgoingMessage},
    game::{ChatId, Time},
};

const A_MINUTE_TO_A_GROUP: usize = 20;
const A_SECOND_IN_ALL: usize = 30;
/// Our own limit, so that one user's flood can't use up the second for everyone.
const A_SECOND_TO_A_USER: usize = 15;
/// A little over a second, since calls don't all take equally long to arrive.
const SECOND: Duration = Duration::from_millis(1100);

pub struct Scheduler {
    lanes: HashMap<ChatId, ChatQueue>,
    /// Chats take turns, so a busy one delays no other.
    ready: VecDeque<ChatId>,
    resting: BTreeSet<(Time, ChatId)>,
    /// None when flood limits are off.
    overall: Option<Budget>,
    skipped: Vec<OutgoingMessage>,
    depth: usize,
}

impl Scheduler {
    pub fn new(paced: bool) -> Self {
        Self {
            lanes: HashMap::new(),
            ready: VecDeque::new(),
            resting: BTreeSet::new(),
            overall: paced.then(|| Budget::new(A_SECOND_IN_ALL, SECOND)),
            skipped: Vec::new(),
            depth: 0,
        }
    }

    pub fn accept(&mut self, mail: OutboxChange, now: Time) {
        match mail {
            OutboxChange::Send(letter) => {
                self.change(letter.chat, now, |lane| lane.push(letter, now))
            }
            OutboxChange::Amend(letter) => self.change(letter.chat, now, |lane| {
                let id = letter.id;
                lane.waiting.iter_mut().find(|queued| queued.letter.id == id)?.letter = letter;
                None
            }),
            OutboxChange::Withdraw(chat, id) => self.change(chat, now, |lane| {
                lane.waiting.retain(|queued| queued.letter.id != id);
                None
            }),
        }
    }

    /// The next letter that may go now. Its chat sends no other until it is landed or put back.
    pub fn take(&mut self, now: Time) -> Option<Queued> {
        while let Some(&(_, chat)) = self.resting.first().filter(|&&(wakes, _)| wakes <= now) {
            self.change(chat, now, |_| None);
        }
        if self.overall.as_ref().is_some_and(|budget| now < budget.opens()) {
            return None;
        }
        loop {
            let chat = self.ready.pop_front()?;
            let lane = self.lanes.get_mut(&chat)?;
            lane.state = State::InFlight;
            let Some(queued) = lane.pop() else {
                self.release(chat, now, |_| {});
                continue;
            };
            self.depth -= 1;
            self.overall.iter_mut().for_each(|budget| budget.spend(now));
            return Some(queued);
        }
    }

    /// The budget counts from the answer, by when Telegram has surely counted the call.
    pub fn landed(&mut self, chat: ChatId, now: Time) {
        self.release(chat, now, |lane| lane.budget.iter_mut().for_each(|budget| budget.spend(now)));
    }

    pub fn put_back(&mut self, queued: Queued, pause: Duration, now: Time) {
        self.release(queued.letter.chat, now, |lane| {
            lane.not_before = now + pause;
            lane.waiting.push_front(queued);
        });
    }

    /// Lands a chat's letter, and forgets all that wait behind it.
    pub fn clear(&mut self, chat: ChatId, now: Time) {
        self.release(chat, now, |lane| lane.waiting.clear());
    }

    fn release(&mut self, chat: ChatId, now: Time, change: impl FnOnce(&mut ChatQueue)) {
        self.change(chat, now, |lane| {
            lane.state = State::Resting(now);
            change(lane);
            None
        });
    }

    /// Changes a lane, which may skip a letter, and then files the lane where it now belongs.
    fn change(
        &mut self,
        chat: ChatId,
        now: Time,
        change: impl FnOnce(&mut ChatQueue) -> Option<OutgoingMessage>,
    ) {
        let budget = || {
            self.overall.is_some().then(|| match chat.is_group() {
                true => Budget::new(A_MINUTE_TO_A_GROUP, Duration::from_mins(1)),
                false => Budget::new(A_SECOND_TO_A_USER, SECOND),
            })
        };
        let lane = self.lanes.entry(chat).or_insert_with(|| ChatQueue::new(budget()));
        if let State::Resting(wakes) = lane.state {
            self.resting.remove(&(wakes, chat));
        }
        self.depth -= lane.waiting.len();
        self.skipped.extend(change(lane));
        self.skipped.extend(lane.take_lapsed(now));
        self.depth += lane.waiting.len();

        match (lane.state, lane.wakes()) {
            (State::Ready | State::InFlight, _) => {}
            (_, wakes) if now < wakes => {
                lane.state = State::Resting(wakes);
                self.resting.insert((wakes, chat));
            }
            _ if lane.waiting.is_empty() => drop(self.lanes.remove(&chat)),
            _ => {
                lane.state = State::Ready;
                self.ready.push_back(chat);
            }
        }
    }

    /// The letters that gave their place, or lapsed, since this was last asked.
    pub fn take_skipped(&mut self) -> Vec<OutgoingMessage> {
        std::mem::take(&mut self.skipped)
    }

    pub fn next_wake(&self) -> Option<Time> {
        let overall = self.overall.as_ref().filter(|_| !self.ready.is_empty()).map(Budget::opens);
        self.resting.first().map(|&(wakes, _)| wakes).into_iter().chain(overall).min()
    }

    /// How many chats could send now.
    pub fn ready(&self) -> usize {
        self.ready.len()
    }

    /// How many letters wait.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn longest_wait(&self, now: Time) -> Duration {
        let oldest = self.lanes.values().filter_map(|lane| Some(lane.waiting.front()?.since)).min();
        oldest.map_or(Duration::ZERO, |since| now.since(since))
    }
}
