//! What is stored beside a game: where it is shown, and what its players have begun to enter.

use serde::{Deserialize, Serialize};

use super::MessageId;
use crate::game::{ChatId, Name, PlayerId};

/// The part of a group in which a conversation takes place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Thread {
    /// A topic of a forum.
    Topic(i32),
    /// A thread that only a reply stays in, such as the comments under a channel's post.
    Replies { to: MessageId },
    /// One person's conversation in a channel's direct messages.
    DirectMessages { topic: i64 },
}

/// A chat or an inline message where a game is shown. Use cases look only at its chat.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, Default)]
pub struct Surface {
    pub chat: ChatId,
    pub thread: Option<Thread>,
    /// A group's title, to tell a player where to go back to.
    pub title: Name,
    /// Orders the games of a chat by when their boards were last shown.
    pub shown: i64,
    /// Whether one of its players has since been told here of another game's end or turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_not_latest: bool,
    /// The id by which an inline message is edited.
    pub inline: Option<String>,
    /// Numbers the boards sent here, so that a keypad on an old one can be told. Edits don't count.
    #[serde(default)]
    pub board: u32,
    /// The version of the game that its latest board shows.
    #[serde(default)]
    pub version: u64,
    /// The latest board, once it is known to have arrived.
    pub message: Option<MessageId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_keypad: bool,
    /// Whether the keeper has asked for the answers' buttons again, to correct one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_answers: bool,
}

impl Surface {
    pub fn new(chat: ChatId, thread: Option<Thread>, title: Name) -> Self {
        Self { chat, thread, title, ..Self::default() }
    }

    /// Message ids from before a migration mean nothing after it.
    pub fn move_to(&mut self, chat: ChatId) {
        (self.chat, self.message) = (chat, None);
    }

    pub fn private(player: PlayerId) -> Self {
        Self::new(player.private_chat(), None, Name::default())
    }
}

/// It is stored beside the game, and goes when the game ends.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerInput {
    pub player: PlayerId,
    /// The digits tapped on a chat's keypad, towards a guess and towards a secret.
    pub guess: Vec<u8>,
    pub secret: Vec<u8>,
    /// Whether they have tapped `🎯` once, and have been shown what it would claim.
    pub is_claiming: bool,
    /// Whether they have been asked if they really give up.
    pub is_quitting: bool,
    /// Whether their latest guess in a race was typed in its group.
    pub is_typing: bool,
    /// A move from a page that showed an older version of the game than this is stale.
    pub oldest_version: u64,
    /// That of their page's latest move, by which its retry is known.
    pub key: String,
    /// The version at which their page last asked for a hint.
    pub hint_version: Option<u64>,
    /// Only the page reads them.
    pub notes: String,
}
