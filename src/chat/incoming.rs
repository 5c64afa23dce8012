//! What people write and press.
//!
//! None of it has `Debug`: what a player types may be a secret, and must not reach a log.

use serde::{Deserialize, Serialize};

use super::{command::Said, outgoing::SendMode};
use crate::{
    game::{ChatId, Name, Player, Time},
    store::{Chat, MessageId, Surface, Thread},
    usecases::{Actor, User},
};

pub struct Message {
    pub origin: Origin,
    pub author: User,
    /// Sent as a group or a channel, so that the author is only a stand-in.
    pub sent_as: Option<StandIn>,
    /// It is the new text of an earlier message, and is dated when it was edited.
    pub is_edit: bool,
    pub is_forward: bool,
    pub dated: Time,
    pub said: Said,
    /// Whether it is a command with a bot's name on it.
    pub names_a_bot: bool,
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
    pub presser: User,
    pub data: String,
}

/// What someone has typed after `@bot`.
pub struct InlineQuery {
    pub id: String,
    pub user: User,
    pub text: String,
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
    pub thread: Option<Thread>,
    /// The message itself, or the one that carries the button.
    pub message: Option<MessageId>,
    #[serde(default)]
    pub is_forum: bool,
    /// The id of the inline message that carries the button.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inline: Option<String>,
}

impl Origin {
    /// A chat that is no forum, and no message in particular.
    pub fn chat(chat: ChatId, title: Name) -> Self {
        Self { chat, title, thread: None, message: None, is_forum: false, inline: None }
    }

    pub fn inline(id: String) -> Self {
        let chat = Self::chat(ChatId::of_inline_message(&id), Name::default());
        Self { inline: Some(id), ..chat }
    }

    /// None outside a forum, or if it isn't known.
    pub fn topic(&self) -> Option<i32> {
        const GENERAL: i32 = 1;
        match self.thread {
            Some(Thread::Topic(topic)) => Some(topic),
            _ => (self.is_forum && self.thread.is_none()).then_some(GENERAL),
        }
    }
}

impl Message {
    /// What it says, apart from its command.
    pub fn text(&self) -> &str {
        match &self.said {
            Said::Text(text) | Said::Command(_, text) => text,
            Said::UnknownCommand { .. } | Said::ForAnotherBot => "",
        }
    }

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

/// Whose request is being handled, and where the reply goes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Caller {
    pub player: Player,
    pub origin: Origin,
    /// The id of the button press, if it was one.
    pub press: Option<String>,
    /// Whether Telegram has just said that they are an admin of this chat.
    #[serde(skip)]
    pub is_admin: bool,
    #[serde(skip)]
    pub chat: Chat,
    /// Such a caller is heard only for a move that a duel waits for.
    #[serde(skip)]
    pub is_over_limit: bool,
    /// The message that theirs replies to.
    #[serde(skip)]
    pub reply_to: Option<MessageId>,
    /// Whom their message names, or else replies to, unless that is this bot.
    #[serde(skip)]
    pub points_at: Option<Other>,
    #[serde(skip)]
    pub sent_as: Option<StandIn>,
}

impl Caller {
    /// Until its chat is loaded, a caller speaks their own language.
    pub fn new(origin: &Origin, user: &User, press: Option<String>) -> Self {
        let mut chat = Chat::default();
        chat.settings.language = Some(user.language);
        let (player, origin) = (user.player.clone(), origin.clone());
        let (is_admin, is_over_limit, reply_to, points_at, sent_as) = Default::default();
        Self { player, origin, press, is_admin, chat, is_over_limit, reply_to, points_at, sent_as }
    }

    pub fn author_of(message: &Message) -> Self {
        let (reply_to, replied) = message.reply_to.clone().unzip();
        let points_at =
            message.mention.clone().or(replied).filter(|it| !matches!(it, Other::ThisBot));
        let (sent_as, is_admin) = (message.sent_as, message.sent_as == Some(StandIn::Group));
        let caller = Self::new(&message.origin, &message.author, None);
        Self { reply_to, points_at, sent_as, is_admin, ..caller }
    }

    pub fn here(&self) -> ChatId {
        self.origin.chat
    }

    pub fn in_group(&self) -> bool {
        self.here().is_group()
    }

    pub fn surface(&self) -> Surface {
        let Origin { chat, thread, title, inline, .. } = self.origin.clone();
        // Nobody can type into an inline message.
        Surface { has_keypad: inline.is_some(), inline, ..Surface::new(chat, thread, title) }
    }

    /// The topic to which the bot is confined, if the caller is in another.
    pub fn confined_to(&self) -> Option<i32> {
        let only = self.chat.settings.topic?;
        (self.origin.topic()? != only).then_some(only)
    }

    pub fn actor(&self) -> Actor {
        let (player, settings) = (self.player.clone(), self.chat.settings);
        Actor { player, surface: self.surface(), settings, is_admin: self.is_admin }
    }

    pub fn pressed_message(&self) -> Option<MessageId> {
        self.origin.message.filter(|_| self.press.is_some())
    }

    /// In a group a message is answered as a reply; in private there is no need to quote it.
    pub fn send_mode(&self) -> SendMode {
        let quoted = self.origin.message.filter(|_| self.in_group() && self.press.is_none());
        quoted.map_or(SendMode::New, SendMode::ReplyTo)
    }
}
