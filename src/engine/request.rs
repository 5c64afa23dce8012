//! Everything that can be asked of the engine.

use std::sync::Arc;

use futures::future::BoxFuture;

use crate::{
    chat::{
        self, Context, Refusal,
        incoming::{InlineQuery, Message, Origin, Press},
        job::Job,
        outgoing::Report,
    },
    game::{ChatId, PlayerId, Snapshot},
    i18n::Language,
    store::Thread,
    usecases::{Actor, Command, Departure, Output},
};

/// The game that a request concerned, as its player may see it, or why it was refused.
pub type Outcome = Result<Option<Snapshot>, Refusal>;

/// A request from the Mini App, which reads and acts within the batch and keeps what it finds.
pub trait AppRequest: Send + Sync {
    fn player(&self) -> PlayerId;

    /// It is run again if its batch is.
    fn run<'a>(&'a self, ctx: &'a mut Context<'_>) -> BoxFuture<'a, chat::Result>;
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
    /// A member has left, or was removed or muted.
    Left {
        group: ChatId,
        player: PlayerId,
        by: PlayerId,
        how: Departure,
    },
    Migrated {
        from: ChatId,
        to: ChatId,
    },
    Report(Report),
    Done(Box<Job>, Output),
    /// Telegram has no backlog for us, so deadlines may fire. `after_gap` says that it was out of
    /// reach since the last tick.
    Tick {
        after_gap: bool,
    },
    /// From anywhere but a chat. With no actor, it is the system's.
    Command(Option<Box<Actor>>, Command),
    App(Arc<dyn AppRequest>),
    Ignored,
}
