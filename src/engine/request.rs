//! Everything that can be asked of the engine, and the way into it.

use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use super::monitor::Busy;
use crate::{
    chat::{
        incoming::{InlineQuery, Message, Origin, Press},
        job::Job,
        outgoing::Report,
    },
    game::{ChatId, PlayerId},
    i18n::Language,
    store::Thread,
    usecases::{
        Command, Output, Refusal, User,
        query::{Found, Query},
    },
};

/// A request from the Mini App.
pub struct PageRequest {
    pub user: User,
    pub ask: Ask,
}

pub enum Ask {
    /// It is answered with the game that it leads to.
    Command(Command),
    Query(Query),
}

/// What a page is told, once its request is committed.
pub struct Reply {
    /// That of its user's private chat, if it got that far.
    pub language: Option<Language>,
    pub found: Result<Found, Refusal>,
}

impl Default for Reply {
    fn default() -> Self {
        Self { language: None, found: Ok(Found::Nothing) }
    }
}

pub enum Request {
    Message(Message),
    Press(Press),
    InlineQuery(InlineQuery),
    /// The bot was added to a group.
    Added {
        origin: Origin,
        language: Language,
        /// A supergroup's `my_chat_member` may only mean that a group has got a new id.
        may_be_migration: bool,
    },
    /// The bot was removed from a group, or blocked in a private chat.
    Removed {
        chat: ChatId,
        by: PlayerId,
    },
    /// The bot may no longer write to a group.
    Muted {
        group: ChatId,
        by: PlayerId,
    },
    TopicClosed {
        group: ChatId,
        thread: Option<Thread>,
        by: PlayerId,
    },
    Joined {
        group: ChatId,
        players: Vec<PlayerId>,
    },

    Report(Report),
    Done(Box<Job>, Output),
    /// Telegram has no backlog for us, so deadlines may fire. `after_gap` says that it was out of
    /// reach since the last tick.
    Tick {
        after_gap: bool,
    },
    System(Command),
    Page(Box<PageRequest>),
    Ignored,
}

/// Gets the reply once a request is committed; dropped unsent if the engine stops first.
pub type Receipt = oneshot::Sender<Reply>;

pub struct Envelope {
    pub request: Request,
    /// Telegram's id for the update, and when it arrived.
    pub update: Option<(i64, Instant)>,
    pub receipts: Vec<Receipt>,
    /// None for a request that may be delayed to share a batch: nobody waits for what it leads to.
    pub busy: Option<Busy>,
}

/// Unbounded, since listeners wait for their receipts, and there is one report for each message.
#[derive(Clone)]
pub struct Inbox(pub mpsc::UnboundedSender<Envelope>);

impl Inbox {
    /// A send fails only once the engine has stopped, and then the whole service does.
    pub fn put(&self, envelope: Envelope) {
        let _ = self.0.send(envelope);
    }

    pub fn tell(&self, request: Request, busy: Option<Busy>) {
        self.put(Envelope { request, update: None, receipts: Vec::new(), busy });
    }

    /// Returns when the request, and all that was put in before it, is committed: with its
    /// reply, or with none if the engine stops first.
    pub async fn commit(&self, request: Request, busy: Busy) -> Option<Reply> {
        let (receipt, committed) = oneshot::channel();
        self.put(Envelope { request, update: None, receipts: vec![receipt], busy: Some(busy) });
        committed.await.ok()
    }
}
