//! Everything that can be asked of the engine.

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
