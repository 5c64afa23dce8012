//! A message in a send queue: how long it may wait, and how often it is tried.

use std::time::Duration;

use super::rate_limit::Member;
use crate::{
    chat::outgoing::{OutgoingMessage, Priority, SendMode},
    game::Time,
    store::MessageId,
};

pub struct Queued {
    pub message: OutgoingMessage,
    pub since: Time,
    /// Whose share of a group's limit it uses: whoever caused it, or the message that it replaced.
    pub member: Member,
    failures: u32,
}

impl Queued {
    const MOST_FAILURES: u32 = 10;
    const LONGEST_PAUSE: Duration = Duration::from_secs(30);
    /// About what a message of text takes in memory, with its chat's queue.
    const BYTES: usize = 2000;

    pub fn new(message: OutgoingMessage, now: Time) -> Self {
        Self { member: message.caused_by, message, since: now, failures: 0 }
    }

    /// The pause before the next try, if there is to be one. A failure counts against the message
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

    /// When a congested group gives up on it; never if it must be sent.
    pub fn expires(&self) -> Option<Time> {
        match self.message.priority {
            Priority::Vital | Priority::Board | Priority::Paced => None,
            Priority::Aside => Some(self.since + Duration::from_mins(3)),
            Priority::Refusal => Some(self.since + Duration::from_secs(30)),
        }
    }

    /// The message that it edits.
    pub fn edits(&self) -> Option<MessageId> {
        match self.message.mode {
            SendMode::InPlaceOf(message) => Some(message),
            SendMode::New | SendMode::ReplyTo(_) => None,
        }
    }

    pub fn is_paced(&self) -> bool {
        self.message.priority == Priority::Paced
    }

    pub fn is_new_board(&self) -> bool {
        self.message.priority == Priority::Board && self.edits().is_none()
    }

    /// Takes over what an outdated message still had to do: to arrive, notify, or start a clock.
    pub fn replace(&mut self, outdated: Self) -> OutgoingMessage {
        if outdated.expires().is_none() {
            self.since = outdated.since;
            if self.expires().is_some() {
                self.message.priority = outdated.message.priority;
            }
        }
        self.message.notifies |= outdated.message.notifies;
        if self.message.game() == outdated.message.game() {
            self.message.prompt = self.message.prompt.or(outdated.message.prompt);
        }
        outdated.message
    }

    /// The memory that it holds, in messages of text.
    pub fn size(&self) -> usize {
        1 + self.message.picture.as_ref().map_or(0, |png| png.len() / Self::BYTES)
    }
}
