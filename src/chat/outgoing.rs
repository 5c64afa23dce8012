//! What the engine writes, the outbox keeps and the sender delivers.

use serde::{Deserialize, Serialize};

use crate::{
    chat::render::{Content, info::Asked},
    game::{ChatId, GameId, MessageId, PlayerId, Thread, Time},
};

/// An ever-rising number that also tells the time: microseconds since the epoch, or just after.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Serial(pub i64);

impl Serial {
    pub fn at(time: Time) -> Self {
        Self(time.0.saturating_mul(1000))
    }
}

/// A message with its address.
#[derive(Clone, Serialize, Deserialize)]
pub struct OutgoingMessage {
    pub id: Serial,
    pub chat: ChatId,
    #[serde(rename = "topic")]
    pub thread: Option<Thread>,
    #[serde(rename = "manner")]
    pub mode: SendMode,
    #[serde(rename = "post")]
    pub content: Content,
    /// A PNG, to which the content is the caption.
    #[serde(skip)]
    pub picture: Option<Vec<u8>>,
    pub notifies: bool,
    #[serde(rename = "weight")]
    pub priority: Priority,
    pub note: Option<Note>,
    /// The prompt's number, if a clock waits for this letter's delivery.
    pub prompt: Option<u32>,
    /// The one player that it is for or about, with whom it is forgotten.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<PlayerId>,
    /// The player whose action asked for it. None for a reminder, or what a deadline brought about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caused_by: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SendMode {
    New,
    ReplyTo(MessageId),
    InPlaceOf(MessageId),
}

/// What may become of a letter when its group's send budget is spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Priority {
    /// Always sent: results, corrections, round ends.
    Vital,
    /// Gives its place to the next plain board of its game.
    Board,
    /// Waits behind the games, and lapses after a few minutes: help, menus, leaderboards.
    Aside,
    /// The same, but it lapses sooner: a late refusal only confuses.
    Refusal,
}

/// What a reply to a message refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub game: GameId,
    pub step: usize,
    /// For a forced reply: who was asked, and for what.
    pub asked: Option<(PlayerId, Asked)>,
}

/// A change to the sender's queues.
pub enum OutboxChange {
    Send(OutgoingMessage),
    /// Replaces the letter with this id, unless it has gone.
    Amend(OutgoingMessage),
    Withdraw(ChatId, Serial),
}

/// The answer to a button press. It is sent once, from memory: a late one is of no use.
pub struct Toast {
    pub press: String,
    pub text: String,
    /// An alert stays until it is dismissed.
    pub alert: bool,
}

impl Toast {
    /// Only stops the button's spinner.
    pub fn empty(press: String) -> Self {
        Self { press, text: String::new(), alert: false }
    }
}

/// What became of a letter.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub letter: Serial,
    pub chat: ChatId,
    pub note: Option<Note>,
    pub prompt: Option<u32>,
    pub delivery: Delivery,
    pub at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(Option<MessageId>),
    /// It gave its place to a newer board, or lapsed.
    Skipped,
    /// Telegram wouldn't take this letter.
    Dropped,
    TopicClosed,
    ChatUnreachable,
}

impl OutgoingMessage {
    pub fn game(&self) -> Option<GameId> {
        self.note.map(|note| note.game)
    }

    pub fn report(&self, delivery: Delivery, at: Time) -> Report {
        Report {
            letter: self.id,
            chat: self.chat,
            note: self.note,
            prompt: self.prompt,
            delivery,
            at,
        }
    }
}
