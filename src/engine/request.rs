//! Everything that can be asked of the engine.
//!
//! None of it has `Debug`: what a player types may be a secret, and must not reach a log.

use serde::{Deserialize, Serialize};

use super::{Job, Output};
use crate::{
    chat::{
        action::{Action, GameAction},
        command::Said,
        outgoing::{Note, Report},
    },
    game::{ChatId, GameId, MessageId, Name, Player, PlayerId, Thread, Time},
    i18n::Language,
    store::Wanted,
};

pub enum Request {
    Message(Message),
    Press(Press),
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
    Left {
        group: ChatId,
        player: PlayerId,
        by: PlayerId,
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
    Due(GameId),
    Ignored,
}

pub struct Message {
    pub origin: Origin,
    pub author: Person,
    /// Sent as a group or a channel, so that the author is only a stand-in.
    pub sent_as: Option<StandIn>,
    /// It is the new text of an earlier message, and is dated when it was edited.
    pub is_edit: bool,
    pub is_forward: bool,
    pub dated: Time,
    pub said: Said,
    /// The message that it replies to, and that message's author.
    pub reply_to: Option<(MessageId, Other)>,
    /// Someone without a username who is mentioned in it.
    pub mention: Option<Other>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StandIn {
    /// The group itself, which only its admins can write as.
    Group,
    Channel,
}

pub struct Press {
    pub id: String,
    pub origin: Origin,
    pub presser: Person,
    /// None if the data isn't ours.
    pub action: Option<Action>,
}

pub struct Person {
    pub player: Player,
    pub username: Option<String>,
    pub language: Language,
}

/// Someone whom a message points at.
#[derive(Clone)]
pub enum Other {
    Player(Player),
    ThisBot,
    /// Another bot, a channel or an anonymous admin.
    NoPlayer,
}

/// Where something was said or pressed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    pub chat: ChatId,
    pub title: Name,
    #[serde(rename = "topic")]
    pub thread: Option<Thread>,
    /// The message itself, or the one that carries the button.
    pub message: Option<MessageId>,
}

impl Request {
    /// Adds what handling it is likely to look up.
    pub(super) fn foresee(&self, wanted: &mut Wanted) {
        match self {
            Self::Message(message) if message.is_addressed() => {
                let chat = message.origin.chat;
                wanted.chats.push(chat);
                match message.reply_to {
                    Some((replied, _)) => wanted.notes.push((chat, replied)),
                    None => wanted.at_hand.push((message.author.player.id, chat)),
                }
            }
            Self::Press(press) => {
                wanted.chats.push(press.origin.chat);
                if let Some(Action::Game(game, _)) = press.action {
                    wanted.games.push(game);
                }
                if let Some(Action::Game(_, GameAction::Accept)) = press.action {
                    wanted.at_hand.push((press.presser.player.id, press.origin.chat));
                }
            }
            Self::Report(Report { note: Some(Note { game, .. }), prompt: Some(_), .. })
            | Self::Due(game) => {
                wanted.games.push(*game);
            }
            _ => {}
        }
    }
}

impl Message {
    /// Whether it is meant for the bot.
    pub fn is_addressed(&self) -> bool {
        match self.said {
            _ if !self.origin.chat.is_group() => true,
            Said::Command(..) | Said::UnknownCommand { for_us: true } => true,
            Said::UnknownCommand { for_us: false } | Said::ForAnotherBot => false,
            Said::Text(_) => matches!(self.reply_to, Some((_, Other::ThisBot))),
        }
    }
}
